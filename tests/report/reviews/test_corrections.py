import shutil
import sys
from subprocess import run

import pytest

import mmtba
from mmtba.lesson import InputError
from mmtba.lesson.files import DATA
from mmtba.lesson.review import Edit
from mmtba.pipeline import run_again
from mmtba.report.reviews import apply, open_reviewed, sign

EXAMPLE = DATA / "examples" / "zh"


def signed(folder):
    seen = open_reviewed(folder)
    return sign(folder, "Li", seen.review.revision, seen.report_sha256)


def test_running_again_gives_the_report_that_was_signed(lesson):
    signed(lesson)
    report = run_again(lesson)
    assert (report.trainee, report.attempt) == ("李明", 2)
    assert open_reviewed(lesson).status == "signed"


def test_corrected_words_and_speakers_reach_later_stages_and_can_be_undone(lesson):
    before = open_reviewed(lesson).report
    line = next(each for each in before.utterances if "open_question" in each.moves)
    edits = [
        Edit(field="text", key="3", value="你说得非常好！"),
        Edit(field="speaker", key=str(line.id), value="student"),
    ]
    assert apply(lesson, edits).outdated
    after = run_again(lesson)
    assert (after.utterances[3].heard, after.utterances[3].corrected) == (before.utterances[3].text, True)
    assert after.utterances[3].moves != before.utterances[3].moves
    assert "open_question" not in after.utterances[line.id].moves
    assert not open_reviewed(lesson).outdated
    apply(lesson, [Edit(field=x.field, key=x.key, before=x.value) for x in edits])
    assert run_again(lesson) == before


def test_corrections_follow_their_words_into_a_changed_transcript(lesson, tmp_path):
    before = open_reviewed(lesson).report.utterances
    apply(lesson, [Edit(field="text", key=key, value="改正") for key in ("0", "9")])
    changed = tmp_path / "transcript.srt"
    changed.write_text((EXAMPLE / "transcript.srt").read_text("utf-8").split("\n\n", 1)[1], "utf-8")
    report = mmtba.evaluate(changed, output=lesson)
    assert [each.heard for each in report.utterances if each.corrected] == [before[9].text]
    assert any("1 处更正未被采用" in warning for warning in report.warnings)
    assert len(apply(lesson, [Edit(field="overall", value="x")]).review.corrections.lines) == 2
    assert not open_reviewed(lesson).outdated


def test_another_lesson_does_not_inherit_the_review(lesson, tmp_path):
    signed(lesson)
    other = tmp_path / "other.txt"
    other.write_text("Today we add fractions.")
    with pytest.raises(InputError, match="review of another lesson"):
        mmtba.evaluate(other, output=lesson)
    assert open_reviewed(lesson).status == "signed"


def test_steps_and_boundaries(lesson):
    steps = [step.model_dump() for step in open_reviewed(lesson).steps]
    steps[1] |= {"title": "认识循环", "start": 90.0}
    steps[2] |= {"start": 300.0}
    steps[3] |= {"skipped": True}
    apply(lesson, [Edit(field="steps", value=steps)])
    report = run_again(lesson)
    first, second, _, skipped, _ = report.plan.steps
    assert (first.end, second.title, second.start, second.end, second.confidence) == (
        90,
        "认识循环",
        90,
        300,
        1,
    )
    assert (skipped.status, skipped.corrected) == ("not_found", True)
    assert {each.step for each in report.utterances if 90 <= each.start < 299} == {1}
    without_plan = mmtba.evaluate(EXAMPLE / "transcript.srt", output=lesson)
    assert any("教案已更换" in warning for warning in without_plan.warnings)


def test_corrected_phases_are_not_scored_as_a_plan(tmp_path):
    before = mmtba.evaluate(EXAMPLE / "transcript.srt", output=tmp_path)
    steps = [step.model_dump() for step in open_reviewed(tmp_path).steps]
    steps[1]["start"] = 100.0
    apply(tmp_path, [Edit(field="steps", value=steps)])
    after = run_again(tmp_path)
    assert (after.plan, after.phases[1].start) == (None, 100)
    assert after.dimensions == before.dimensions


def test_signed_reviews_feed_calibrate_and_the_judges_dataset(lesson, tmp_path):
    cohort = tmp_path / "cohort"
    for number in range(12):
        folder = shutil.copytree(lesson, cohort / str(number), ignore=shutil.ignore_patterns(".*"))
        report = folder / "report.json"
        report.write_text(report.read_text("utf-8").replace("李明", f"学生{number}"), "utf-8")
        apply(
            folder,
            [
                Edit(field="score", key="phases", value=number % 3),
                Edit(field="comment", key="phases", value="教师的评语"),
            ],
        )
        signed(folder)
    apply(folder, [Edit(field="overall", value="Later")])

    def mmtba_(*arguments):
        done = run([sys.executable, "-m", "mmtba", *arguments], capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stderr
        return done.stdout + done.stderr

    said = mmtba_("calibrate", cohort)
    assert "11 of 12 reports have grades" in said
    assert "changed since it was signed" in said
    assert "33 of 44 scores as drafted" in said
    assert said.count("mostly signed unchanged") == 3
    mmtba_("judge", "dataset", cohort, "-o", tmp_path / "data", "--held-out", "0")
    assert "教师的评语" in (tmp_path / "data" / "train.json").read_text("utf-8")
