"""Asks a vision-language model for SCB's whole-frame states, and takes only a clear answer."""

import base64
import json
import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from io import BytesIO
from typing import Any

import openai
from PIL import Image

from mmtba.classroom.datasets.names import papers_name
from mmtba.classroom.plugin import Score
from mmtba.classroom.plugins.served_model import FAMILIES, KEY_VARIABLE, ServedModel
from mmtba.lesson import StageError
from mmtba.lesson.classes import Family
from mmtba.media.picture import Rgb
from mmtba.models.server_connection import Body, Connection, Dialects

UNSEEN = "not visible"
_MEANINGS: Mapping[Family, Mapping[str, str]] = {
    "teacher": {
        "teach": "only the teacher stands, and explains",
        "guide": "bends down to one student",
        "answer": "the teacher and one student both stand",
        "on-stage interaction": "is at the front with a student",
        "blackboard-writing": "writes on the board",
        "patrol": "walks among the desks",
        "others": "anything else",
        UNSEEN: "no teacher is in the picture",
    },
    "students": {
        "listen": "they sit and look at the teacher or the board",
        "read and write": "they read or write at their desks",
        "hand-raising": "three or more raise a hand",
        "answering questions": "one stands to answer",
        "discuss": "they talk in pairs or groups",
        "reading aloud": "they read aloud together",
        "on-stage presentation": "only students are at the front",
        "student blackboard-writing": "a student writes on the board",
        "others": "anything else",
        UNSEEN: "no students are in the picture",
    },
}
PROMPT = "\n".join(
    [
        "This is a picture of a classroom. Faces are blurred. Choose one class for each key.",
        *(
            f"{family}: " + "; ".join(f'"{name}" ({meaning})' for name, meaning in meanings.items())
            for family, meanings in _MEANINGS.items()
        ),
        'Reply with JSON only: {"teacher": "CLASS", "students": "CLASS"}',
    ]
)
_SCHEMA = {
    "type": "object",
    "properties": {family: {"type": "string", "enum": list(names)} for family, names in _MEANINGS.items()},
    "required": list(_MEANINGS),
    "additionalProperties": False,
}
_SHAPED = {
    "response_format": {
        "type": "json_schema",
        "json_schema": {"name": "states", "strict": True, "schema": _SCHEMA},
    }
}
_BRIEF = {"temperature": 0, "max_tokens": 300}
_BODIES: tuple[Body, ...] = (_BRIEF | _SHAPED, _BRIEF, {"max_completion_tokens": 4000} | _SHAPED)
_WRAPPING = re.compile(r"(?:.*</think>)?\s*(?:```(?:json)?)?(.*)", re.DOTALL)
_LONGEST_REPLY = 20_000
_LONGEST_SIDE = 1024
_TIMEOUT_SECONDS = 120
_MOST_UNCLEAR = 5  # replies in a row


class Asker:
    def __init__(self, model: ServedModel, blurred: Callable[[Rgb], Rgb]) -> None:
        self._connection = Connection(model.url, KEY_VARIABLE, _TIMEOUT_SECONDS, "Use a smaller model")
        self._client = openai.OpenAI(**self._connection.options())
        self._model = model.model or self._connection.only_model()
        self._blurred, self._dialects, self._unclear = blurred, Dialects(), 0

    def __call__(self, pictures: Sequence[Rgb]) -> list[Score]:
        address = _data_address(self._blurred(pictures[len(pictures) // 2]))
        content = [{"type": "image_url", "image_url": {"url": address}}, {"type": "text", "text": PROMPT}]
        with self._connection.explained():
            scores = states_in(self._dialects.ask(partial(self._reply, content), _BODIES))
        self._unclear = self._unclear + 1 if scores is None else 0
        if self._unclear >= _MOST_UNCLEAR:
            problem = f"the model named no class in {_MOST_UNCLEAR} replies in a row"
            raise StageError(
                f"{problem}. Use one that sees pictures, on a server that enforces a JSON schema"
            )
        return scores or []

    def _reply(self, content: Any, body: Body) -> str:
        completion = self._client.chat.completions.create(
            model=self._model, messages=[{"role": "user", "content": content}], extra_body=body
        )
        return str(completion.choices[0].message.content or "")


def states_in(reply: str) -> list[Score] | None:
    """None unless the whole reply is the object that was asked for. A class named in passing is no answer."""
    unwrapped = _WRAPPING.match(reply[:_LONGEST_REPLY])
    try:
        answer = json.loads(unwrapped[1].strip().removesuffix("```") if unwrapped else "")
    except (ValueError, RecursionError):
        return None
    if not isinstance(answer, dict) or not all(isinstance(answer.get(family), str) for family in FAMILIES):
        return None
    names = {
        family: papers_name(family, answer[family]) for family in FAMILIES if answer[family].lower() != UNSEEN
    }
    if None in names.values():
        return None
    return [Score(family=family, name=name, score=1) for family, name in names.items() if name]


def _data_address(rgb: Rgb) -> str:
    image, jpeg = Image.fromarray(rgb), BytesIO()
    image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    image.save(jpeg, "JPEG", quality=85)
    return f"data:image/jpeg;base64,{base64.b64encode(jpeg.getvalue()).decode()}"
