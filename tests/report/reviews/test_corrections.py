import shutil
import sys
from subprocess import run

import pytest

import mmtba
from mmtba.lesson import InputError
from mmtba.lesson.files import DATA
from mmtba.lesson.review import Edit
from mmtba.pipeline import run_again
from mmtba.report.handback.compose import compose
from mmtba.report.reviews import Conflict, apply, open_reviewed, sign, values_of
from tests.report.lines import line_edit

EXAMPLE = DATA / "examples" / "zh"


def signed(folder):
    seen = open_reviewed(folder)
    return sign(folder, "Li", seen.review.revision, seen.report_sha256)


def take_back(folder):
    fixes = values_of(open_reviewed(folder))["line"]
    apply(folder, [Edit(field="line", key=key, before=fix) for key, fix in fixes.items()])


def test_running_again_gives_the_report_that_was_signed(lesson):
    signed(lesson)
    report = run_again(lesson)
    assert (report.trainee, report.attempt) == ("李明", 2)
    assert open_reviewed(lesson).status == "signed"


def test_corrected_words_and_speakers_reach_later_stages_and_can_be_undone(lesson):
    before = open_reviewed(lesson).report
    line = next(each for each in before.utterances if "open_question" in each.moves)
    edits = [line_edit(lesson, 3, "你说得非常好！"), line_edit(lesson, line.id, {"speaker": "student"})]
    assert apply(lesson, edits).outdated
    after = run_again(lesson)
    assert (after.utterances[3].heard, after.utterances[3].corrected) == (before.utterances[3].text, True)
    assert after.utterances[3].moves != before.utterances[3].moves
    assert "open_question" not in after.utterances[line.id].moves
    assert not open_reviewed(lesson).outdated
    take_back(lesson)
    assert run_again(lesson) == before


def test_lines_are_added_split_removed_and_retimed_and_the_report_says_so(lesson):
    before = open_reviewed(lesson).report
    heard, answer = before.utterances, {"text": "我觉得是循环。", "speaker": "student"}
    split = heard[10].text[:2], {"text": heard[10].text[2:], "speaker": "student"}
    apply(lesson, [line_edit(lesson, 2), line_edit(lesson, 5, {}, answer | {"added": True})])
    run_again(lesson)  # the next edits still name lines as they were heard
    apply(lesson, [line_edit(lesson, 10, *split), line_edit(lesson, 20, {"end": heard[20].start + 0.5})])
    after = run_again(lesson)
    lines = after.utterances
    assert [line.id for line in lines if line.corrected] == [5, 10, 11, 21]
    assert (lines[5].text, lines[5].start, lines[5].added) == (answer["text"], heard[5].end, True)
    assert lines[10].text + lines[11].text == heard[10].text
    assert (lines[21].text, lines[21].end) == (heard[20].text, heard[20].start + 0.5)
    assert [line.text for line in after.removed_lines] == [heard[2].text]
    quoted = [x for d in after.dimensions for c in d.criteria for x in c.evidence if x.quote]
    assert quoted
    assert all(x.quote.strip("…") in lines[x.utterance].text for x in quoted if x.utterance is not None)
    page = (lesson / "report.html").read_text("utf-8")
    assert (page.count("指导教师补录"), page.count("指导教师已更正")) == (1, 3)
    assert f"{heard[2].text}</del>" in page
    assert "删除了 5 句" in compose(open_reviewed(lesson)).facts

    with pytest.raises(Conflict):  # a tab that has not seen the split
        apply(lesson, [line_edit(lesson, 10, "别的话").model_copy(update={"before": None})])
    take_back(lesson)
    assert run_again(lesson) == before


def test_untimed_steps_and_comments_stay_with_their_lines(tmp_path):
    source, folder = tmp_path / "lesson.txt", tmp_path / "report"
    source.write_text("".join(f"老师：我们来看第{n}个例子。\n" for n in range(30)), "utf-8")
    heard = mmtba.evaluate(source, output=folder).utterances
    steps = [
        {"title": "甲", "start": 0},
        {"title": "乙", "start": 10, "part": 1},
        {"title": "丙", "start": 20},
    ]
    added = {"text": "好。", "speaker": "student", "added": True}
    edits = [
        line_edit(folder, 1),
        line_edit(folder, 2),
        line_edit(folder, 10, {}, added),
        line_edit(folder, 20),
    ]
    note = Edit(field="note", key="a", value={"utterance": 15, "text": "这里"})
    apply(folder, [*edits, note, Edit(field="steps", value=steps)])
    report = run_again(folder)
    firsts = [report.utterances[phase.utterances[0]].text for phase in report.phases]
    assert firsts == [heard[0].text, "好。", heard[21].text]
    assert report.utterances[open_reviewed(folder).notes[0].utterance].text == heard[15].text

    apply(folder, [line_edit(folder, line.id) for line in heard])
    report = run_again(folder)
    assert (report.utterances, report.failures, len(report.removed_lines)) == ((), (), 30)
    take_back(folder)
    assert run_again(folder).utterances[10].text == heard[10].text


def test_corrections_follow_their_words_into_a_changed_transcript(lesson, tmp_path):
    before = open_reviewed(lesson).report.utterances
    apply(lesson, [line_edit(lesson, id, "改正") for id in (0, 9)])
    stale = line_edit(lesson, 5)
    changed = tmp_path / "transcript.srt"
    changed.write_text((EXAMPLE / "transcript.srt").read_text("utf-8").split("\n\n", 1)[1], "utf-8")
    report = mmtba.evaluate(changed, output=lesson)
    assert [each.heard for each in report.utterances if each.corrected] == [before[9].text]
    assert any("1 处更正未被采用" in warning for warning in report.warnings)
    assert len(apply(lesson, [Edit(field="overall", value="x")]).review.corrections.lines) == 2
    assert not open_reviewed(lesson).outdated
    moved = next(each.id for each in report.utterances if each.corrected)
    assert sorted(values_of(open_reviewed(lesson))["line"]) == ["-1", str(moved)]
    with pytest.raises(InputError, match="no longer has that line"):  # from a tab with the old transcript
        apply(lesson, [stale])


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


def test_an_added_line_stands_once_when_a_new_transcript_has_it(tmp_path):
    lines = ["00:00:01\tT\tWhy are they equal?", "00:00:09\tT\tGood.", "00:00:12\tT\tOpen your books."]
    source, folder = tmp_path / "lesson.txt", tmp_path / "out"
    source.write_text("\n".join(lines), encoding="utf-8")
    mmtba.evaluate(source, output=folder)
    answer = {"text": "Both are right angles.", "speaker": "student", "added": True, "start": 5}
    apply(folder, [line_edit(folder, 0, {}, answer)])
    lines.insert(1, "00:00:05\tT\tboth are right angels")
    source.write_text("\n".join(lines), encoding="utf-8")
    report = mmtba.evaluate(source, output=folder)
    assert [(x.text, x.speaker) for x in report.utterances[1:-1]] == [
        (answer["text"], "student"),
        ("Good.", "teacher"),
    ]
    assert list(values_of(open_reviewed(folder))["line"]) == ["1"]
    assert not apply(folder, [Edit(field="overall", value="Clear.")]).outdated
    apply(folder, [line_edit(folder, 2, "Very good.")])
    assert [x.text for x in run_again(folder).utterances[1:-1]] == [answer["text"], "Very good."]
