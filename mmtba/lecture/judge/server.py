"""A judge on an OpenAI-compatible server. For a child process only, since it clears the environment."""

import math
import re
from typing import Any

import openai
from langchain_core.messages import AIMessage, HumanMessage, SystemMessage
from langchain_openai import ChatOpenAI
from pydantic import SecretStr

from mmtba.lecture.judge.prompt import Prompt
from mmtba.lecture.judge.reading import TooLong
from mmtba.lecture.judge.reply import Schema
from mmtba.models.judge_choice import KEY_VARIABLE, Server
from mmtba.models.server_connection import Body, Connection, Dialects

_OVER_CONTEXT = re.compile(
    r"context[ _](?:length|size|window)|maximum context|too (?:long|many tokens)", re.I
)
_SMALLEST_CONTEXT = 512  # a smaller count is a server's placeholder


class ServedModel:
    picks_quotes = False  # hosted services limit the size of a schema

    def __init__(self, server: Server) -> None:
        settings = server.settings
        self.prompt_tokens = settings.context_tokens - settings.reply_tokens
        self._reply_tokens = settings.reply_tokens
        self._connection = _connection(server)
        options = self._connection.options()
        options["api_key"] = SecretStr(options["api_key"])
        self._chat = ChatOpenAI(model=server.name or "default", use_responses_api=False, **options)
        self._dialects = Dialects()

    def count(self, text: str) -> int:
        """On the high side. The server's tokenizer is not known, and tiktoken would download another's."""
        narrow, wide = _characters(text)
        return math.ceil(narrow / 3.5 + 1.2 * wide)

    def ask(self, prompt: Prompt, schema: Schema) -> str | None:
        with self._connection.explained(TooLong):
            reply = self._invoke(prompt, schema)
        usage, text = reply.usage_metadata, prompt.system + prompt.user
        if usage and self._was_cut(usage["input_tokens"], text):
            raise TooLong
        if reply.response_metadata.get("finish_reason") not in ("length", "content_filter"):
            return self._connection.without_key(reply.text)
        if usage and usage["input_tokens"] >= _SMALLEST_CONTEXT and self._filled_context(usage):
            raise TooLong
        return None

    def _invoke(self, prompt: Prompt, schema: Schema) -> AIMessage:
        shape = {"type": "json_schema", "json_schema": {"name": "grades", "strict": True, "schema": schema}}
        usual = {"temperature": 0, "max_tokens": self._reply_tokens}
        bodies: list[Body] = [
            usual | {"response_format": shape},
            usual | {"response_format": {"type": "json_object"}},
            usual,
            {"max_completion_tokens": self._reply_tokens, "response_format": shape},
        ]
        messages = [SystemMessage(prompt.system), HumanMessage(prompt.user)]

        def send(body: Body) -> AIMessage:
            try:
                return self._chat.invoke(messages, extra_body=body)
            except openai.APIStatusError as error:
                if error.status_code == 413 or _OVER_CONTEXT.search(str(error)):
                    raise TooLong from None
                raise

        return self._dialects.ask(send, bodies)

    def _was_cut(self, read: int, text: str) -> bool:
        """Ollama cuts a prompt to its context, or half of it, and shows that only in this count."""
        if not _SMALLEST_CONTEXT <= read < self.count(text):
            return False
        narrow, wide = _characters(text)
        return read < narrow / 6 + 0.45 * wide or _near_a_power_of_two(read)

    def _filled_context(self, usage: Any) -> bool:
        return bool(
            usage["output_tokens"] < self._reply_tokens and _near_a_power_of_two(usage["total_tokens"])
        )


def served_name(server: Server) -> str:
    """For an address that names no model."""
    return _connection(server).only_model()


def _connection(server: Server) -> Connection:
    return Connection(
        server.url, KEY_VARIABLE, server.settings.timeout_seconds, "Raise judge.timeout_seconds"
    )


def _characters(text: str) -> tuple[int, int]:
    narrow = len(text.encode("ascii", "ignore"))
    return narrow, len(text) - narrow


def _near_a_power_of_two(tokens: int) -> bool:
    return abs(tokens - 2 ** round(math.log2(tokens))) <= 4
