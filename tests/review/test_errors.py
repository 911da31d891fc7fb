"""Every error that a trainer can meet reads in Chinese, and asks for no terminal."""

import ast
import re
from itertools import product
from pathlib import Path

import pytest

import mmtba
from mmtba.lesson import InputError
from mmtba.report.explaining import explained
from mmtba.report.wording import Wording

PACKAGE = Path(mmtba.__file__).parent
# What reads her files, runs the stages and hands back. Models, graphs and settings of one's own are left out:
# whoever named those on a command line gets the program's own words.
REACHED = (
    *("corrections.py", "inputs.py", "perception.py", "watching.py", "classroom/second_camera.py"),
    *(f"{name}/**/*.py" for name in ("design", "lesson", "media", "report", "review", "speech")),
    *("lecture/rubric_file.py", "lecture/judge/__init__.py", "lecture/judge/reading.py", "vision/choice.py"),
    *("models/child.py", "models/named_sources.py", "models/server_connection.py", "models/weights.py"),
)
NEVER_SHOWN_ALONE = (
    "no file was given",
    "a plan is saved as YAML",
    "moviepy",
    "could not be written:",  # a clip
    "the key must stay outside",
    "--overwrite",
    "this is a file, not a folder",
    "--port",
    "1: 1 is not known",  # its option is a variable, so it is tried below
    "tokenizer.json",  # these two come inside "could not get the model"
    "CTranslate2's format",
)


def spellings(node, scopes):
    """What the expression may say, with 1 for each value that is not written in the code."""
    match node:
        case ast.Constant(value=str(text)):
            return [text]
        case ast.JoinedStr(values=parts):
            return ["".join(each) for each in product(*(spellings(part, scopes) for part in parts))]
        case ast.FormattedValue(value=ast.Name() as value):
            return spellings(value, scopes)
        case ast.IfExp(body=one, orelse=other):
            return spellings(one, scopes) + spellings(other, scopes)
        case ast.Name(id=name):
            given = [
                each
                for scope in scopes
                for each in ast.walk(scope)
                if isinstance(each, ast.Assign) and ast.unparse(each.targets[0]) == name
                if each.lineno < node.lineno
            ]
            if given:
                return spellings(max(given, key=lambda each: each.lineno).value, scopes)
    return ["1"]


def messages_in(path):
    tree = ast.parse(path.read_bytes())
    for call in ast.walk(tree):
        kind = ast.unparse(call.func) if isinstance(call, ast.Call) else ""
        if kind in ("InputError", "Busy") and len(call.args) >= 3:
            for source, problem, remedy in product(*(spellings(each, [tree]) for each in call.args[:3])):
                yield problem, str(InputError(source, problem, remedy))
        elif kind in ("StageError", "Died", "NoChineseFont"):
            yield from ((each, each) for each in spellings(call.args[0], [tree]))


def test_no_error_that_reaches_the_app_lacks_its_chinese():
    found = {
        message
        for pattern in REACHED
        for path in PACKAGE.glob(pattern)
        for problem, message in messages_in(path)
        if re.search("[a-z]{2}", problem) and not any(words in message for words in NEVER_SHOWN_ALONE)
    }
    assert len(found) > 80
    unknown = [message for message in sorted(found) if explained(message, Wording("zh"), "?") == "?"]
    assert unknown == [], "add these to templates/app/errors.yaml"
    for message, language in product(found, ("en", "zh")):
        assert not re.search(r"--[a-z]|`", explained(message, Wording(language)))


@pytest.mark.parametrize(
    ("message", "chinese"),
    [
        (
            "/a b/李 四.srt, line 12: ends at 1:00, before it starts at 1:05. Correct the time.",
            "李 四.srt 第 12 行：结束时间 1:00 早于开始时间 1:05，请改正。",
        ),
        ("--language: 'fr' is not known. Use zh or en.", "无法识别所选的学科或语言"),
        (
            "/c/ann/review.json, dimensions.0.score: Input should be less than 10. Compare.",
            "review.json 已损坏",
        ),
        ("error: OSError: [Errno 28] No space left on device: '/c/x'", "磁盘已满"),
        ("died: the process ended with status -9", "内存不足"),
        ("It was stopped after no progress for 30 min", "长时间没有进展"),
        (
            "could not get the model openai/whisper-small. Run `mmtba models` (x)",
            "模型 openai/whisper-small。",
        ),
    ],
)
def test_places_values_and_the_machines_troubles_are_told(message, chinese):
    assert chinese in explained(message, Wording("zh"))


def test_an_unforeseen_error_keeps_its_words_but_not_its_folders():
    told = explained("/home/a b/x.md, line 3: odd {x}. Mend it.", Wording("en"))
    assert told == "x.md, line 3: odd {x}. Mend it."
