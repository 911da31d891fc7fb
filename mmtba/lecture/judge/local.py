"""A judge on this machine: a transformers model as a LangChain chat model, held to a JSON schema."""

from functools import partial
from pathlib import Path
from typing import Any

import llguidance
import llguidance.hf
import numpy as np
import torch
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from transformers.modeling_outputs import CausalLMOutputWithPast

from mmtba.lecture.judge.network import (
    base_of,
    chat_text,
    context_of,
    load_network,
    load_tokenizer,
    tokens_of,
    with_adapter,
)
from mmtba.lecture.judge.prompt import Prompt
from mmtba.lecture.judge.reading import TooLong
from mmtba.lecture.judge.reply import Schema
from mmtba.lesson import StageError
from mmtba.models.judge_choice import Local
from mmtba.models.placement import Placement

# As json.dumps writes it, and so as the training data has it. Free whitespace lets a model stall.
_LAYOUT: Any = {"whitespace_flexible": False, "item_separator": ", ", "key_separator": ": "}
# transformers renamed it during version 5.
_CACHE = "cache" if "cache" in CausalLMOutputWithPast.__dataclass_fields__ else "past_key_values"
_READ_AT_ONCE = 1024  # tokens; bounds the memory that a long prompt takes


class ConstrainedChat(BaseChatModel):
    """Greedy, so that two runs agree. langchain-huggingface's wrapper cannot constrain its output."""

    network: Any
    tokenizer: Any
    vocabulary: Any  # the tokenizer, as llguidance needs it
    context_tokens: int
    reply_tokens: int
    use: Any  # how many tokens are read at once

    @property
    def _llm_type(self) -> str:
        return "mmtba-transformers"

    def _generate(
        self,
        messages: list[BaseMessage],
        stop: list[str] | None = None,
        run_manager: Any = None,
        **options: Any,
    ) -> ChatResult:
        system, user = (message.text for message in messages)
        unread = tokens_of(self.tokenizer, chat_text(self.tokenizer, Prompt(system, user)))
        if len(unread) + self.reply_tokens > self.context_tokens:
            raise TooLong
        # Running out of memory leaves the cache half written, so each attempt starts afresh.
        return self.use.fitting(partial(self._reply, unread, options["schema"]), _READ_AT_ONCE)

    @torch.inference_mode()
    def _reply(self, prompt: list[int], schema: Schema, at_once: int) -> ChatResult:
        unread = list(prompt)
        grammar = llguidance.LLMatcher.grammar_from_json_schema(schema, overrides=_LAYOUT)
        matcher = llguidance.LLMatcher(self.vocabulary, grammar, log_level=0)
        reply: list[int] = []
        memory = None
        while not matcher.is_stopped() and len(reply) < self.reply_tokens:
            # What the schema leaves no choice about is read in one pass, with the token before it.
            chosen = matcher.compute_ff_tokens()
            if not chosen:
                for at in range(0, len(unread), at_once):
                    given = torch.tensor([unread[at : at + at_once]], device=self.network.device)
                    output = self.network(given, use_cache=True, logits_to_keep=1, **{_CACHE: memory})
                    memory = output[_CACHE]
                scores = output.logits[0, -1].float().cpu().numpy()
                if np.isnan(scores).any():
                    raise StageError("its scores are not numbers. Set judge.device to cpu")
                allowed = np.frombuffer(matcher.compute_logit_bias(), np.uint8)[: len(scores)] > 0
                chosen, unread = [int(np.where(allowed, scores, -np.inf).argmax())], []
            matcher.consume_tokens(chosen)
            unread += chosen
            reply += chosen
        if matcher.is_error():
            raise StageError(f"its reply could not be constrained ({matcher.get_error()[:100]})")
        finish = {"finish_reason": "stop" if matcher.is_stopped() else "length"}
        message = AIMessage(self.vocabulary.decode_str(reply), response_metadata=finish)
        return ChatResult(generations=[ChatGeneration(message=message)])


class LocalModel:
    picks_quotes = True

    def __init__(self, judge: Local, folder: Path) -> None:
        settings, tokenizer = judge.settings, load_tokenizer(folder)
        network = load_network(folder, settings.device, training=False)
        context = context_of(network, settings.context_tokens)
        size = max(network.get_output_embeddings().weight.shape[0], len(tokenizer))
        if judge.adapter:
            network = with_adapter(network, judge.adapter, base_of(judge.source, folder, tokenizer))
        self.prompt_tokens = context - settings.reply_tokens
        self._chat = ConstrainedChat(
            network=network,
            tokenizer=tokenizer,
            vocabulary=llguidance.hf.from_tokenizer(tokenizer, n_vocab=size),
            context_tokens=context,
            reply_tokens=settings.reply_tokens,
            use=Placement().use("judge", _READ_AT_ONCE),
        )

    def count(self, text: str) -> int:
        return len(tokens_of(self._chat.tokenizer, text))

    def ask(self, prompt: Prompt, schema: Schema) -> str | None:
        reply = self._chat.invoke([SystemMessage(prompt.system), HumanMessage(prompt.user)], schema=schema)
        return reply.text if reply.response_metadata["finish_reason"] == "stop" else None
