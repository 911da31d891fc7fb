"""A review stays with its own lesson, keeps the trainer's words, and is signed only as it was signed."""

import errno
import json
import os
from pathlib import Path

import pytest

from mmtba import corrections
from mmtba.inputs import read_inputs
from mmtba.lesson import InputError
from mmtba.lesson.job import Job
from mmtba.lesson.review import Edit
from mmtba.pipeline import run
from mmtba.report.handback.compose import compose
from mmtba.report.kept import kept_job
from mmtba.report.reviews import apply, open_reviewed, sign


def rewrite(path, change):
    data = json.loads(path.read_bytes())
    change(data)
    path.write_text(json.dumps(data))


def replace_recording(lesson):
    rewrite(lesson / "report.json", lambda report: report["provenance"]["digests"].update(source="another"))


def test_reworded_advice_is_handed_back_where_she_put_it_whatever_the_report_becomes(lesson):
    change = open_reviewed(lesson).changes[0]
    apply(lesson, [Edit(field="advice", key=change.title, value="多等三秒")])
    rewrite(lesson / "report.json", lambda report: report.update(changes=[]))
    handed = {section.id: section for section in compose(open_reviewed(lesson)).opening}
    assert [(x.head, x.passages[0].text, x.by_trainer) for x in handed["changes"].entries] == [
        (change.title, "多等三秒", True)
    ]
    reviewed = apply(lesson, [Edit(field="advice", key=change.title, before="多等三秒", value="五秒")])
    assert [each.text for each in reviewed.changes] == ["五秒"]


@pytest.mark.parametrize("edit", [{"overall": "Typed in"}, {"dimensions": [{"id": "phases", "score": 10}]}])
def test_a_change_typed_into_a_signed_review_shows(lesson, edit):
    assert sign(lesson, "Li", 0, open_reviewed(lesson).report_sha256).status == "signed"
    rewrite(lesson / "review.json", lambda review: review.update(edit))
    assert open_reviewed(lesson).status == "changed"


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize(
    ("name", "trainee", "is_hers"),
    [
        ("transcript.txt", None, True),
        ("transcript.srt", "李 明", True),
        ("transcript.srt", "王芳", False),
        ("other.srt", None, False),
    ],
)
def test_other_bytes_take_over_a_review_only_under_its_name_and_trainee(
    lesson, examples, name, trainee, is_hers, version
):
    apply(lesson, [Edit(field="score", key="phases", value=3)])
    if version == 1:
        (lesson / "review.json").write_text('{"format_version": 1, "report_sha256": "0"}')
    put_there = read_inputs(Job(kept_job(lesson).source, name=name, trainee=trainee))  # as by the app
    corrections.with_review(put_there, lesson, "other bytes")
    inputs = read_inputs(Job(examples / "zh" / "transcript.srt", name=name, trainee=trainee))
    if is_hers:
        corrections.with_review(inputs, lesson, "other bytes")
    else:
        with pytest.raises(InputError, match="review of another lesson"):
            corrections.with_review(inputs, lesson, "other bytes")


def test_boundaries_and_confirmed_moments_do_not_pass_to_another_recording(lesson):
    steps = [step.model_dump() for step in open_reviewed(lesson).steps]
    steps[1] |= {"title": "认识循环", "start": 90.0}
    apply(lesson, [Edit(field="steps", value=steps), Edit(field="moment", key="hitting-10", value=True)])
    replace_recording(lesson)
    reviewed = open_reviewed(lesson)
    assert (reviewed.steps[1].title, reviewed.steps[1].start) == ("认识循环", None)
    assert reviewed.review.moments == {}
    assert reviewed.recording_replaced
    after = apply(lesson, [Edit(field="overall", value="x")])
    assert (after.steps[1].start, after.review.moments) == (None, {})


@pytest.mark.parametrize("full_at", range(3))
def test_a_full_disk_leaves_the_report_with_its_page_and_its_job(lesson, monkeypatch, full_at):
    names = ("report.json", "report.html", ".mmtba-inputs/job.json")
    before, opened, writes = [(lesson / name).read_bytes() for name in names], Path.open, iter(range(99))

    def open_on_full_disk(path, mode="r", *rest, **options):
        if "w" in mode and path.parent in (lesson, lesson / ".mmtba-inputs") and next(writes) == full_at:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        return opened(path, mode, *rest, **options)

    job = Job(**vars(kept_job(lesson)) | {"trainee": "王芳"})
    monkeypatch.setattr(Path, "open", open_on_full_disk)
    with pytest.raises(OSError, match="No space"):
        run(job, lesson)
    assert [(lesson / name).read_bytes() for name in names] == before


def test_a_folder_named_like_a_shipped_rubric_is_not_taken_for_it(tmp_path, monkeypatch):
    (tmp_path / "micro-teaching").mkdir()
    monkeypatch.chdir(tmp_path)
    assert Job(Path("a.mp4"), rubric="micro-teaching").absolute().rubric == "micro-teaching"


def test_a_playable_copy_does_not_outlive_its_recording(lesson):
    (copy := lesson / ".mmtba-playable" / "of another lesson").parent.mkdir()
    copy.write_text("a film")
    run(kept_job(lesson), lesson)
    assert not copy.exists()
