"""The label map, `action_list.pbtxt`: read leniently, and written in the one layout that mmaction2 reads."""

import re
from collections.abc import Iterable
from pathlib import Path

from mmtba.gestures.ava.types import Action
from mmtba.lesson import GESTURE_LABELS, GestureLabel, InputError
from mmtba.lesson.files import MEGABYTE, read_text, write_text

MAX_ACTION_ID = 1000
LONGEST_NAME = 200
# MM-TBA's own ids and names, in the order of GESTURE_LABELS.
MMTBA_ACTIONS = (
    *(
        Action(number, f"{name} Gesture")
        for number, name in enumerate(("Pointing", "Beat", "Descriptive", "Writing", "Interactive"), 1)
    ),
    Action(6, "Normal"),
)
_OTHER_NAMES: dict[str, GestureLabel] = {"interactive": "interacting", "normal": "neutral"}
_TOKEN = re.compile(
    r"""\#[^\n]*|(?P<end>\})|\b(?:label_)?id\s*[:：]\s*(?P<id>-?\d{1,9})(?![\w.])|\bname\s*[:：]\s*"""
    r"""(?:"(?P<double>[^"\n]*)"|'(?P<single>[^'\n]*)'|“(?P<curly>[^“”\n]*)”)""",
    re.IGNORECASE,
)
_LAYOUT = 'Write each class as item { name: "pointing" id: 1 }'
_RUN_TOGETHER = "a class is not closed before the next", _LAYOUT


def gesture_label(name: str) -> GestureLabel | None:
    """Which of the six gestures a class name stands for, in our spelling or MM-TBA's."""
    word = re.sub(r"[\s_-]*gestures?$", "", name.strip().lower())
    return next((label for label in GESTURE_LABELS if label == word), _OTHER_NAMES.get(word))


def read_actions(path: Path) -> tuple[Action, ...]:
    text = read_text(path, MEGABYTE)
    actions: dict[int, Action] = {}
    name, number = "", None
    for token in _TOKEN.finditer(text):
        problem = None
        if token["end"]:
            if not (problem := _problem(name, number, actions)):
                assert number is not None
                actions[number] = Action(number, name)
                name, number = "", None
        elif token["id"]:
            problem = None if number in (None, int(token["id"])) else _RUN_TOGETHER
            number = int(token["id"])
        elif token.lastgroup:
            problem = _RUN_TOGETHER if name else None
            name = token[token.lastgroup].strip()
        if problem:
            raise InputError(path, *problem, f"line {text.count(chr(10), 0, token.start()) + 1}")
    if not actions or name or number is not None:
        raise InputError(path, "the last class is not closed" if actions else "it names no class", _LAYOUT)
    return tuple(actions[number] for number in sorted(actions))


def _problem(name: str, number: int | None, earlier: dict[int, Action]) -> tuple[str, str] | None:
    if not name or number is None:
        return "a class lacks its name or id", _LAYOUT
    if len(name) > LONGEST_NAME:
        return f"a name is over the limit of {LONGEST_NAME} characters", "Shorten it"
    if not 1 <= number <= MAX_ACTION_ID:
        return f'"{name}" has id {number}', f"Number classes from 1 to at most {MAX_ACTION_ID}; 0 is reserved"
    if number in earlier or any(action.name == name for action in earlier.values()):
        return f'id {number} or the name "{name}" is given twice', "Give each class its own id and name"
    return None


def write_actions(path: Path, actions: Iterable[Action]) -> None:
    named = ((" ".join(action.name.replace('"', "'").split()), action.id) for action in actions)
    write_text(path, "".join(f'item {{\n  name: "{name}"\n  id: {number}\n}}\n' for name, number in named))


def mmaction2_reads(path: Path, actions: Iterable[Action]) -> bool:
    """Its reader matches the starts of lines, and finds no class and no error in any other layout."""
    strict = re.findall(r'^  name: *"[^"\n]*".*\n  (?:label_)?id: +(\d+) *$', read_text(path), re.MULTILINE)
    return set(map(int, strict)) == {action.id for action in actions}
