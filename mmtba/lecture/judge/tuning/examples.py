"""Examples as LLaMA-Factory lays them out: ShareGPT or Alpaca, as a JSON list or JSON lines."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import JsonValue

from mmtba.lecture.judge.prompt import Prompt
from mmtba.lesson import InputError
from mmtba.lesson.json_files import read_json

Layout = Literal["sharegpt", "alpaca"]
TRAIN, HELD_OUT = "train.json", "held-out.json"
_ROLES = {"human": "user", "gpt": "assistant"}
_REMEDY = "Give each record one prompt and one reply, as ShareGPT or Alpaca; see docs/judge.md"


@dataclass(frozen=True)
class Example:
    prompt: Prompt
    reply: str

    def record(self, layout: Layout) -> dict[str, JsonValue]:
        system, user = self.prompt.system, self.prompt.user
        if layout == "alpaca":
            return {"system": system, "instruction": user, "input": "", "output": self.reply}
        turns: JsonValue = [{"from": "human", "value": user}, {"from": "gpt", "value": self.reply}]
        return {"system": system, "conversations": turns}


def description(file_name: str, layout: Layout) -> dict[str, JsonValue]:
    """A file's entry in dataset_info.json. LLaMA-Factory ignores `system` unless it is listed."""
    columns: dict[str, JsonValue] = {"messages": "conversations"}
    if layout == "alpaca":
        columns = {"prompt": "instruction", "query": "input", "response": "output"}
    return {"file_name": file_name, "formatting": layout, "columns": columns | {"system": "system"}}


def read_split(data: Path) -> tuple[list[Example], list[Example]]:
    """To train on, and held out. A single file has none held out."""
    if not data.is_dir():
        return read_examples(data), []
    return read_examples(data / TRAIN), read_examples(data / HELD_OUT) if (data / HELD_OUT).exists() else []


def read_examples(path: Path) -> list[Example]:
    data = read_json(path)
    examples = []
    for number, record in enumerate(data if isinstance(data, list) else [data], 1):
        if (example := _example(record)) is None:
            raise InputError(path, "this is not a prompt with its reply", _REMEDY, f"record {number}")
        examples.append(example)
    if not examples:
        raise InputError(path, "it holds no examples", _REMEDY)
    return examples


def _example(record: object) -> Example | None:
    if not isinstance(record, dict) or record.get("history"):
        return None
    system = record.get("system") or ""
    if "instruction" in record:
        parts, reply = [record["instruction"] or "", record.get("input") or ""], record.get("output")
    else:
        given = record.get("conversations") or record.get("messages")
        if not isinstance(given, list) or not all(isinstance(turn, dict) for turn in given):
            return None
        roles = [str(turn.get("from") or turn.get("role")).lower() for turn in given]
        texts = [turn.get("value", turn.get("content")) for turn in given]
        if roles[:1] == ["system"]:
            system, roles, texts = texts[0], roles[1:], texts[1:]
        if [_ROLES.get(role, role) for role in roles] != ["user", "assistant"]:
            return None
        parts, reply = texts[:1], texts[1]
    if not isinstance(reply, str) or not all(isinstance(text, str) for text in (system, *parts)):
        return None
    user = "\n".join(filter(None, parts))
    return Example(Prompt(_sound(system), _sound(user)), _sound(reply)) if user and reply.strip() else None


def _sound(text: str) -> str:
    """JSON can spell half of a surrogate pair, which no tokenizer takes."""
    return text.encode(errors="replace").decode()
