"""`mmtba judge review`, `dataset` and `score`."""

import json
import shutil

import pytest
from typer.testing import CliRunner

from mmtba.cli import app
from mmtba.lecture.judge import running, with_verdict
from mmtba.lecture.judge.reply import parse
from mmtba.lecture.judge.tuning.examples import read_examples, read_split
from mmtba.lecture.judge.tuning.mm_tba import reply_in
from mmtba.lecture.judge.verdict import Verdict
from mmtba.lesson import Evidence, InputError
from mmtba.lesson.judgement import Judgement
from mmtba.lesson.scores import Judged


def judge(*arguments):
    return CliRunner().invoke(app, ["judge", *map(str, arguments)], catch_exceptions=False).output


def mm_tba_file(path, lessons):
    """Made-up lessons in the layout of MM-TBA's file. Every third has 3 for its phases, and the rest 6."""
    turns = [
        (
            f"第{n}课。我们来看三角形。",
            f"教学环节：等级：C（{6 if n % 3 else 3}分），评价：平淡。\n总体评价：尚可。",
        )
        for n in lessons
    ]
    records = [
        {"conversations": [{"from": "human", "value": a}, {"from": "gpt", "value": b}]} for a, b in turns
    ]
    path.write_text(json.dumps(records, ensure_ascii=False), encoding="utf-8")
    return path


@pytest.fixture
def folder(report, rubric, tmp_path):
    evidence = (Evidence(note="", quote=report.utterances[8].text, utterance=8),)
    dimensions = {"phases": Judged(score=2, comment="By the model.", evidence=evidence)}
    verdict = Verdict(dimensions=dimensions, judgement=Judgement(model="m", overall="So so."), on_server=True)
    (tmp_path / "lesson").mkdir()
    (tmp_path / "lesson" / "report.json").write_text(with_verdict(report, verdict, rubric).model_dump_json())
    return tmp_path / "lesson"


def fill_in(folder, **changes):
    judge("review", folder)
    review = json.loads((folder / "review.json").read_text())
    review["dimensions"][0] |= {
        "score": 9,
        "comment": "By the trainer.",
        "quotes": ["who can tell the class"],
    }
    signed = {"reviewer": "Li", "signed": "2025-03-01"}
    (folder / "review.json").write_text(json.dumps(review | signed | changes), encoding="utf-16")


@pytest.mark.parametrize(
    ("written", "score"),
    [("对应的分数：7分", 7), ("分数: 7~8分", 7), ("0-5分", 2), ("分数：6.5", 6.5), ("70分", None)],
)
def test_mm_tbas_scores(written, score):
    reply = reply_in(f"评价如下：\n\n师生互动：等级：B（{written}），评价：提问3次。\n总体评价：尚可。")
    assert (reply and reply.marks["interaction"].score) == score


def test_the_real_file(real_data, tmp_path):
    judge("dataset", real_data / "mm-tba" / "lectures" / "finetune-train.json", "-o", tmp_path)
    train, held_out = read_split(tmp_path)
    assert sum(len(parse(each.reply).marks) == 4 for each in train + held_out) == 167


def test_both_layouts_hold_the_same_split_by_lesson(tmp_path):
    source = mm_tba_file(tmp_path / "a.json", [*range(30), *range(30)])
    assert "30 repeats" in judge("dataset", source, "-o", tmp_path / "sharegpt")
    judge("dataset", source, "--format", "alpaca", "-o", tmp_path / "alpaca")
    judge("dataset", mm_tba_file(tmp_path / "b.json", range(60)), "-o", tmp_path / "more")
    train, held_out = read_split(tmp_path / "sharegpt")
    assert (train, held_out) == read_split(tmp_path / "alpaca")
    assert len({*train, *held_out}) == 30 and 0 < len(held_out) < 15
    assert not set(held_out) & set(read_split(tmp_path / "more")[0])
    entry = json.loads((tmp_path / "alpaca" / "dataset_info.json").read_text())["mmtba_judge_train"]
    record = json.loads((tmp_path / "alpaca" / entry["file_name"]).read_bytes())[0]
    assert set(entry["columns"].values()) == set(record)
    with pytest.raises(InputError, match="already exists"):
        judge("dataset", source, "-o", tmp_path / "alpaca")


@pytest.mark.parametrize(
    ("changes", "taken", "warning"),
    [
        ({}, (9, "By the trainer."), ""),
        ({"signed": None}, (2, "By the model."), "not signed"),
        ({"report_sha256": "0"}, (2, "By the model."), "has changed"),
    ],
)
def test_only_a_signed_review_of_this_report_is_taken(folder, tmp_path, changes, taken, warning):
    fill_in(folder, **changes)
    assert warning in judge("dataset", tmp_path, "-o", tmp_path / "data")
    (example,) = read_examples(tmp_path / "data" / "train.json")
    mark = parse(example.reply).marks["phases"]
    assert (mark.score, mark.comment) == taken and mark.quotes[0] in example.prompt.user


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"reviewer": " "}, "reviewer's name"),
        ({"dimensions": [{"id": "phases", "score": 11}]}, "dimensions.0.score"),
        ({"dimensions": [{"id": "style"}]}, "no dimension 'style'"),
        ({"signed": None}, "no graded lesson"),
    ],
)
def test_a_review_that_cannot_be_used(folder, tmp_path, changes, message):
    fill_in(folder, **changes)
    with pytest.raises(InputError, match=message):
        judge("dataset", folder, "--reviews-only", "-o", tmp_path / "data")


@pytest.mark.parametrize("text", ["[", "[]", "7", '{"instruction": 1, "output": "a"}', '{"messages": [1]}'])
def test_a_file_that_holds_no_examples(tmp_path, text):
    (tmp_path / "a.json").write_text(text)
    with pytest.raises(InputError, match=r"a\.json"):
        read_examples(tmp_path / "a.json")


def test_json_lines_of_messages(tmp_path):
    turns = [{"role": role, "content": role} for role in ("system", "user", "assistant")]
    (tmp_path / "a.jsonl").write_text(f"{json.dumps({'messages': turns})}\n\n" * 2)
    assert [(x.prompt.system, x.reply) for x in read_examples(tmp_path / "a.jsonl")] == [
        ("system", "assistant")
    ] * 2


def test_score_beside_a_constant(tmp_path, monkeypatch):
    judge("dataset", mm_tba_file(tmp_path / "a.json", range(90)), "--held-out", 0.5, "-o", tmp_path / "data")
    held_out = {each.prompt: each.reply for each in read_split(tmp_path / "data")[1]}
    low = sum(parse(reply).marks["phases"].score == 3 for reply in held_out.values())

    class Knowing:
        picks_quotes = False

        def ask(self, prompt, schema):
            return held_out[prompt]

    monkeypatch.setattr(running, "run", lambda judge, work, _: work(Knowing(), lambda done: None))
    arguments = "score", tmp_path / "data", "--judge", "some/model"
    result = json.loads(judge(*arguments, "--json"))
    assert result["constants"] == {"phases": 6}
    row = result["rows"][0]
    assert (row["error"], row["constant_error"], row["correlation"]) == pytest.approx(
        (0, 3 * low / len(held_out), 1)
    )
    assert "It beats a constant" in judge(*arguments)
    assert "Too few lessons" in judge(*arguments, "--limit", 2)


def test_a_signed_review_that_cannot_be_used_is_not_called_unsigned(folder, tmp_path):
    fill_in(shutil.copytree(folder, tmp_path / "bare"), dimensions=[])
    fill_in(folder)
    said = judge("dataset", tmp_path, "--reviews-only", "-o", tmp_path / "data")
    assert "both a score and a comment" in said and "no signed review" not in said
