"""The judge in the report, and on its page."""

import json
import shutil

import pytest

import mmtba
from mmtba.lecture import MOVE_NAMES
from mmtba.lecture.judge import choose_judge, with_verdict
from mmtba.lecture.judge.verdict import Verdict
from mmtba.lesson import Evidence, InputError
from mmtba.lesson.judgement import Judgement, Recommendation
from mmtba.lesson.scores import Judged
from mmtba.models import named_sources
from mmtba.models.settings import load_settings
from mmtba.pipeline import run_again
from mmtba.report.html import render_html

MARKUP = "<img src=x onerror=alert(1)>"


def verdict_of(report, **scores):
    said = report.utterances[8]
    evidence = (Evidence(note="", quote=said.text, utterance=said.id, start=said.start, end=said.end),)
    advice = (Recommendation(text=MARKUP, evidence=evidence),)
    judgement = Judgement(
        model="m", overall=MARKUP, recommendations=advice, parts=2, dropped_quotes=1, withheld=evidence
    )
    dimensions = {name: Judged(score=x, comment=MARKUP, evidence=evidence) for name, x in scores.items()}
    return Verdict(dimensions=dimensions, judgement=judgement, on_server=False)


def test_it_is_on_in_the_gpu_profile_alone():
    assert choose_judge(load_settings("cpu").judge) is None
    assert choose_judge(load_settings("gpu").judge).source.startswith("Qwen/")
    assert choose_judge(load_settings("gpu").judge, "None") is None


@pytest.mark.parametrize(
    ("measured", "judged", "expected"),
    [
        (6, 7, (6.5, "C", False)),
        (6, 8, (7, "B", True)),
        (9, 2, (5.5, "D", True)),
        (None, 8, (None, None, False)),
    ],
)
def test_the_draft_is_the_mean(report, rubric, measured, judged, expected):
    first = report.dimensions[0].model_copy(update={"measured": measured, "score": measured, "grade": None})
    report = report.model_copy(update={"dimensions": (first, *report.dimensions[1:])})
    after = with_verdict(report, verdict_of(report, phases=judged), rubric)
    drafted = after.dimensions[0]
    assert (drafted.score, drafted.grade, drafted.flagged) == expected and drafted.measured == measured
    assert after.dimensions[1:] == report.dimensions[1:]
    assert len(after.not_measured) == len(report.not_measured) + 3
    assert any(first.name in warning for warning in after.warnings) == drafted.flagged


def test_the_page(page, report_of, script, rubric, tmp_path):
    report = report_of(script, "en" if script[0].isascii() else "zh")
    judged = with_verdict(report, verdict_of(report, phases=0), rubric)
    (tmp_path / "report.html").write_text(render_html(judged, MOVE_NAMES), encoding="utf-8")
    page.set_viewport_size({"width": 375, "height": 700})
    page.goto((tmp_path / "report.html").as_uri())
    assert page.locator("#summary .flag").count() == page.locator(".judged.flagged").count() == 1
    assert page.locator(".judged a.quote").get_attribute("href") == "#u8"
    assert page.locator("#judgement").inner_text().count(MARKUP) == 2
    assert page.evaluate("document.documentElement.scrollWidth") <= 375


def test_evaluate_keeps_the_measured_scores_until_the_server_answers(server, scripts, tmp_path):
    lesson = tmp_path / "lesson.txt"
    lesson.write_text("\n".join(scripts["en"]), encoding="utf-8")
    answer, server.answer = server.answer, lambda body: "I would rather not."
    failed = mmtba.evaluate(lesson, judge=f"{server.url}#mock", output=tmp_path / "out")
    assert [failure.stage for failure in failed.failures] == ["judge"] and failed.judgement is None
    assert all(each.score == each.measured is not None for each in failed.dimensions)
    assert "measured ones" in failed.not_measured[-1].why

    server.answer = answer
    mmtba.evaluate(lesson, judge=f"{server.url}#mock", output=tmp_path / "out")
    saved = (tmp_path / "out" / "report.json").read_text(encoding="utf-8")
    assert [x["score"] for x in json.loads(saved)["dimensions"]] == [
        (x.score + 7) / 2 for x in failed.dimensions
    ]
    assert "Wait longer here." in saved and server.url not in saved


def test_a_correction_asks_the_judge_again_only_for_the_user_who_named_it(
    server, scripts, tmp_path, monkeypatch
):
    lesson = tmp_path / "lesson.txt"
    lesson.write_text("\n".join(scripts["en"]), encoding="utf-8")
    judged = mmtba.evaluate(lesson, judge=f"{server.url}#mock", output=tmp_path / "out")
    assert run_again(tmp_path / "out").judgement == judged.judgement is not None

    shutil.rmtree(tmp_path / "out" / ".mmtba-stages")
    server.asked.clear()
    monkeypatch.setattr(named_sources, "user_state_path", lambda name: tmp_path / "a colleague's")
    with pytest.raises(InputError, match="you have not named"):
        run_again(tmp_path / "out")
    assert server.asked == []
