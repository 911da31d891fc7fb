"""Loads a transformers model and its adapter, for judging and for training alike."""

import hashlib
import json
from pathlib import Path
from typing import Any, Literal

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

from mmtba.lecture.judge.prompt import Prompt
from mmtba.lecture.judge.trained import Base, read_trained
from mmtba.lesson import StageError
from mmtba.lesson.files import MEGABYTE
from mmtba.lesson.store import digest
from mmtba.models.devices import core_count
from mmtba.models.judge_choice import ADAPTER_WEIGHTS


def load_tokenizer(folder: Path) -> Any:
    tokenizer = AutoTokenizer.from_pretrained(folder, local_files_only=True, trust_remote_code=False)
    if not tokenizer.chat_template:
        raise StageError("the model has no chat template. Name an instruct model")
    return tokenizer


def load_network(folder: Path, device: Literal["auto", "cpu", "cuda"], training: bool = True) -> Any:
    if device == "cuda" and not torch.cuda.is_available():
        raise StageError("this torch has no GPU. Run `python3 install.py --cuda`, or set the device to cpu")
    on_gpu = device != "cpu" and torch.cuda.is_available()
    torch.set_num_threads(min(torch.get_num_threads(), core_count()))
    # Emulated bfloat16 is several times slower than float32, and float16 overflows in training.
    native = torch.cuda.is_bf16_supported(False) if on_gpu else torch.cpu._is_avx512_bf16_supported()
    otherwise = torch.float16 if on_gpu and not training else torch.float32
    network = AutoModelForCausalLM.from_pretrained(
        folder,
        dtype=torch.bfloat16 if native else otherwise,
        local_files_only=True,
        trust_remote_code=False,
        use_safetensors=True,
    )
    return network.to("cuda" if on_gpu else "cpu").eval()


def context_of(network: Any, most: int) -> int:
    return min(most, getattr(network.config.get_text_config(), "max_position_embeddings", None) or most)


def chat_text(tokenizer: Any, prompt: Prompt, reply: str | None = None) -> str:
    turns = [("system", prompt.system), ("user", prompt.user), ("assistant", reply)]
    messages = [{"role": role, "content": content} for role, content in turns if content]
    return str(
        tokenizer.apply_chat_template(
            messages, tokenize=False, add_generation_prompt=reply is None, enable_thinking=False
        )
    )


def tokens_of(tokenizer: Any, text: str) -> list[int]:
    return list(tokenizer(text, add_special_tokens=False, verbose=False)["input_ids"])


def base_of(source: str, folder: Path, tokenizer: Any) -> Base:
    """The weights are told by each file's size and ends, since hashing gigabytes would slow every run."""
    weights = hashlib.sha256()
    for path in sorted(folder.glob("*.safetensors")):
        with path.open("rb") as file:
            weights.update(file.read(MEGABYTE))
            weights.update(str(file.seek(max(path.stat().st_size - MEGABYTE, 0))).encode())
            weights.update(file.read())
    return Base(
        name=source,
        weights=weights.hexdigest()[:24],
        tokenizer=digest(sorted(tokenizer.get_vocab().items())),
        chat_template=digest(json.dumps(tokenizer.chat_template)),
    )


def with_adapter(network: Any, adapter: Path, base: Base) -> Any:
    """peft only warns of weights that do not fit, and the result then behaves as the base model does."""
    from peft import PeftModel, get_peft_model_state_dict
    from safetensors import safe_open

    if (trained := read_trained(adapter)) and (difference := trained.base.difference(base)):
        raise StageError(
            f"the adapter was trained on {Path(trained.base.name).name}, and this model differs in its "
            f"{difference}. Name that model in judge.base, or train again"
        )
    tuned = PeftModel.from_pretrained(network, str(adapter))
    with safe_open(adapter / ADAPTER_WEIGHTS, "pt") as saved:
        odd = set(saved.keys()) ^ set(get_peft_model_state_dict(tuned, save_embedding_layers=False))
    if odd := {name for name in odd if "lora_" in name}:
        raise StageError(
            f"{len(odd)} of the adapter's weights are missing or fit no layer, such as {min(odd)}"
        )
    return tuned.eval()
