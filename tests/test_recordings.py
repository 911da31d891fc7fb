"""Parts, damage and odd names, from the files to the report. A transcript stands in for recognition."""

import os
import shutil

import numpy as np
import pytest

import mmtba
from mmtba import pipeline
from mmtba.batch import evaluate_folder
from mmtba.batch.folder_run import _pair
from mmtba.batch.folders import name_folders, origins_in
from mmtba.batch.stamps import inputs_stamp, stat_of
from mmtba.hearing import _as_far_as
from mmtba.lesson import InputError, Transcript, Utterance
from mmtba.lesson.batch import Origin, write_origin
from mmtba.lesson.job import Job
from mmtba.lesson.store import digest
from mmtba.media import container, joining
from mmtba.media.container import probe
from mmtba.media.sound import SAMPLE_RATE, read_sound
from mmtba.report.reviews import apply
from mmtba.report.saved import read_report
from tests.recordings import flash_and_beep, tone, write_as, write_wav
from tests.report.lines import line_edit

SOUND = np.r_[tone(4, 300), tone(4, 400), tone(4, 500)]
LINES = ["T: Good morning. What is a fraction?", "S: A part of a whole.", "T: Good. That is all for today."]


@pytest.fixture
def said(tmp_path):
    cues = (f"{n + 1}\n00:00:{4 * n:02},000 --> 00:00:{4 * n + 3:02},000\n{x}\n" for n, x in enumerate(LINES))
    (path := tmp_path / "Ann.srt").write_text("\n".join(cues))
    return path


@pytest.fixture
def parts(tmp_path):
    halves = np.split(SOUND, [5 * SAMPLE_RATE])
    return [write_wav(tmp_path / f"Ann part {n}.wav", half) for n, half in enumerate(halves, 1)]


def heard_in(folder):
    path = folder / read_report(folder).recording.file
    return read_sound(path, probe(path))


def test_parts_give_the_whole_files_report_and_are_read_once(tmp_path, parts, said, monkeypatch):
    whole = mmtba.evaluate(write_wav(tmp_path / "Ann.wav", SOUND), transcript=said, output=tmp_path / "whole")
    options = {"transcript": said, "output": (folder := tmp_path / "parts")}
    report = mmtba.evaluate(parts[::-1], **options)
    apart = {"warnings", "recording", "provenance"}
    assert report.model_dump(exclude=apart) == whole.model_dump(exclude=apart)
    assert report.warnings == ("The recording was joined from 2 parts, which meet at 0:05.", *whole.warnings)
    assert np.array_equal(heard_in(folder), heard_in(tmp_path / "whole"))

    with monkeypatch.context() as patch:
        patch.delattr(container, "measure")
        patch.delattr(joining, "join")
        patch.delattr("mmtba.inputs.file_digest")
        assert mmtba.evaluate(parts, **options) == report
        assert mmtba.evaluate(tmp_path / "Ann.wav", transcript=said, output=tmp_path / "whole") == whole
    (folder / report.recording.file).write_bytes(b"damaged")
    assert mmtba.evaluate(parts, **options) == report

    apply(folder, [line_edit(folder, 0, "Hello.")])
    other = [write_wav(tmp_path / f"Bo part {n}.wav", tone(n)) for n in (1, 2)]
    with pytest.raises(InputError, match="review of another lesson"):
        mmtba.evaluate(other, **options)
    assert len(list((folder / "report_files").iterdir())) == 1
    for part in parts:
        part.unlink()
    corrected = pipeline.run_again(folder)
    assert (corrected.utterances[0].text, corrected.title) == ("Hello.", "Ann")
    assert (corrected.recording, corrected.warnings) == (report.recording, report.warnings)


def test_a_part_alone_is_said_to_be_one(tmp_path, parts, said):
    report = mmtba.evaluate(parts[0], transcript=said, output=tmp_path / "out")
    assert "may be one part of a lesson" in report.warnings[0]
    assert pipeline.run_again(tmp_path / "out") == report
    with pytest.raises(InputError, match="only a recording can come in parts"):
        mmtba.evaluate([parts[0], said])


def test_a_batch_joins_parts_and_notices_a_change_in_any(tmp_path, parts, said):
    def run():
        [task] = evaluate_folder(tmp_path, tmp_path / "out", no_copies=True, workers=1).lessons
        return task.name, task.status

    assert [run(), run()] == [("Ann", "done"), ("Ann", "unchanged")]
    assert read_report(tmp_path / "out" / "Ann").duration == 12
    for part in parts:
        part.unlink()
    assert run() == ("Ann", "unchanged")
    for part, seconds in zip(parts, (5, 9), strict=True):
        write_wav(part, tone(seconds))
    (tmp_path / "roster.csv").write_text("trainee,video\nAnn,Ann part 1.wav\n")
    [task] = evaluate_folder(tmp_path, tmp_path / "out", no_copies=True, dry_run=True).lessons
    assert (task.status, task.job.sources) == ("waiting", tuple(parts))


def graded_alone(part):
    origin = Origin(source=part.as_uri(), within=part.name, sample="")
    write_origin(folder := part.parent / "out" / part.stem, origin)
    return folder


def test_parts_that_were_graded_apart_stay_apart(tmp_path, parts):
    first, _ = map(graded_alone, parts)
    assert [x.job.sources for x in _pair(tmp_path, first.parent, None).lessons] == [(x,) for x in parts]
    shutil.rmtree(first)
    lessons = _pair(tmp_path, first.parent, None).lessons
    assert [lesson.job.sources for lesson in lessons] == [tuple(parts)]
    assert name_folders(lessons, tmp_path, first.parent, origins_in(first.parent)) == [("Ann", "Ann part 2")]


def test_a_part_that_was_reviewed_alone_keeps_its_review_and_its_given_copy(tmp_path, parts, said):
    options = {"transcript": said, "output": (folder := tmp_path / "out")}
    copy = folder / mmtba.evaluate(parts[0], **options).recording.file
    apply(folder, [line_edit(folder, 0, "Hello.")])
    report = mmtba.evaluate([copy, parts[1]], **options)
    assert (report.duration, report.utterances[0].text) == (12, "Hello.") and copy.exists()


def test_a_batch_of_an_earlier_release_is_not_taken_for_changed(said):
    fields = "plan=(), transcript=None, subject=None, graph=(), language=None, report_language=None, "
    fields += "rubric=None, config=None, asr=None, judge=None, gesture_model=None, teacher=None, "
    fields += "class_video=None, class_offset=None, classroom_model=(), trainee=None, attempt=None, "
    then = f"Job(source={said!a}, {fields}no_copies=False, name=None, class_name=None)"
    assert inputs_stamp(Job(said, may_be_part=True), "") == digest(then, "", [stat_of(said)])


def test_the_chosen_track_is_the_one_beside_the_report(tmp_path, said):
    [beep] = flash_and_beep()[1]
    path = write_as(tmp_path / "two.mkv", (), [beep, beep[::-1]])
    report = mmtba.evaluate(path, transcript=said, sound_track=2, output=tmp_path / "out")
    assert report.warnings[0] == "The recording has 2 sound tracks. Track 2 was used."
    assert heard_in(tmp_path / "out")[:SAMPLE_RATE].std() > 3000
    assert pipeline.run_again(tmp_path / "out") == report


def test_a_transcript_counts_only_as_far_as_a_broken_recording_goes(tmp_path, examples):
    path = write_wav(tmp_path / "cut.wav", np.zeros(200 * SAMPLE_RATE))
    os.truncate(path, 44 + 2 * 100 * SAMPLE_RATE)
    example = examples / "zh"
    report = mmtba.evaluate(path, example / "plan.docx", transcript=example / "transcript.srt")
    scores = {criterion.id: criterion.score for each in report.dimensions for criterion in each.criteria}
    assert report.duration == 100 and 90 < report.utterances[-1].end <= 100
    assert scores["opening"] is not None and scores["closing"] is scores["plan_steps"] is None
    assert {step.status for step in report.plan.steps} == {"unlinked"}
    assert "1:40" in report.warnings[0] and any("转写稿只采用到此处" in each for each in report.warnings)


def test_a_transcript_that_cannot_be_placed_gives_way_to_what_was_heard():
    written = Transcript(language="en", utterances=(Utterance(id=0, text="All of it."),))
    heard = Transcript(language="en", utterances=(Utterance(id=0, start=0, end=1, text="Some."),))
    used = _as_far_as(5, written, heard)
    assert used.utterances == heard.utterances and "is not used" in used.warnings[0].en


@pytest.mark.parametrize(
    "name",
    [
        "-i lesson1:a 100%d %20 #1 ?.wav",
        '"it\'s" <b> & 一次函数 🎓.WAV',
        os.fsdecode("张三".encode("gbk")) + ".wav",
        "长" * 83 + ".wav",
        "no suffix",
        "Dr. " + "x" * 250,
    ],
    ids=range(6),
)
@pytest.mark.skipif(os.name == "nt", reason="Windows allows none of these names")
def test_any_file_name_will_do(tmp_path, said, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    clean = mmtba.evaluate(write_wav(tmp_path / "clean.wav", SOUND), transcript=said, output="out")
    shutil.rmtree("out/report_files")
    report = mmtba.evaluate(shutil.copy("clean.wav", name), transcript=said, output="out")
    apart = {"title", "recording", "provenance"}
    assert report.model_dump(exclude=apart) == clean.model_dump(exclude=apart)
    assert len(heard_in(tmp_path / "out")) == len(SOUND)
    assert pipeline.run_again(tmp_path / "out") == report
