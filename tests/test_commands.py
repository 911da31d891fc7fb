"""Exit statuses, messages and the output folder."""

import json
import os
import subprocess
import sys

import pytest

import mmtba
from mmtba import course
from mmtba.cli.progress import Pace
from mmtba.lesson import Grounding
from mmtba.report.folder import STAGES, claimed
from tests.recordings import demo_pictures, demo_sound, plain, write_recording


def run(*arguments, **environment):
    command = [sys.executable, "-m", "mmtba", *map(str, arguments)]
    return subprocess.run(
        command, capture_output=True, encoding="utf-8", env=os.environ | environment, check=False
    )


def saved_report(folder):
    return mmtba.Report.model_validate_json((folder / "report.json").read_bytes())


@pytest.fixture
def transcript(examples):
    return examples / "zh" / "transcript.srt"


def test_the_mandarin_example(examples, transcript, tmp_path):
    assert (
        run(
            "evaluate", transcript, "--plan", examples / "zh" / "plan.docx", "--judge", "none", "-o", tmp_path
        ).returncode
        == 0
    )
    report = saved_report(tmp_path)
    assert (report.language, report.subject, report.topic.name) == ("zh", "it", "二分查找")
    assert all(dimension.score is not None and dimension.evidence for dimension in report.dimensions)
    assert {utterance.speaker for utterance in report.utterances} == {"teacher", "student"}
    assert "二分查找" in (tmp_path / "report.html").read_text(encoding="utf-8")
    assert mmtba.evaluate(transcript, plan=examples / "zh" / "plan.docx") == report


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["{tmp}/absent.mp4"], "absent.mp4: cannot be read"),
        (["{tmp}"], "not a file"),
        (["{tmp}/empty.mp4"], "empty.mp4: the file is empty"),
        (["{tmp}/noise.mp4"], "noise.mp4: not a recording"),
        (["{plan}"], "--plan"),
        (["{srt}", "--plan", "{tmp}/absent.docx"], "absent.docx: cannot be read"),
        (["{srt}", "--transcript", "{srt}"], "a transcript already"),
        (["{srt}", "--rubric", "{tmp}/absent.yaml"], "absent.yaml: cannot be read"),
        (["{srt}", "--config", "tpu"], "tpu: cannot be read"),
        (["{srt}", "--language", "fr"], "Use zh or en"),
        (["{srt}", "--asr", "other"], "--asr"),
        (["{srt}", "--judge", "localhost:8000"], "--judge"),
        (["{srt}", "--gesture-model", "model.pt"], "model.pt"),
        (["{srt}", "-o", "{tmp}/noise.mp4"], "cannot write here"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(examples, transcript, tmp_path, arguments, message):
    (tmp_path / "empty.mp4").touch()
    (tmp_path / "noise.mp4").write_bytes(bytes(range(256)) * 9)
    names = {"tmp": tmp_path, "srt": transcript, "plan": examples / "zh" / "plan.docx"}
    result = run("evaluate", "-o", tmp_path / "out", *(part.format(**names) for part in arguments))
    assert result.returncode == 2
    assert message in result.stderr and result.stderr.count("\n") == 1
    assert not (tmp_path / "out").exists()


def test_when_speech_fails_the_rest_reports_with_status_1(tmp_path):
    video = write_recording(tmp_path / "lesson.mp4", demo_pictures(3), [(0, demo_sound(0, 3))])
    (tmp_path / "config.yaml").write_text("profile: cpu\nspeech: {model: ./nowhere}")
    result = run("evaluate", video, "--config", tmp_path / "config.yaml", "-o", tmp_path / "out")
    report = saved_report(tmp_path / "out")
    assert (
        result.returncode == 1 and "speech stage failed" in result.stderr and "Traceback" not in result.stderr
    )
    assert [failure.stage for failure in report.failures] == ["speech"]
    assert str(tmp_path) not in (tmp_path / "out" / "report.json").read_text(encoding="utf-8")
    assert len(report.gestures) == 3
    assert {dimension.comment for dimension in report.dimensions} == {"Speech recognition failed."}


def test_a_failed_stage_is_tried_again(transcript, tmp_path, monkeypatch):
    def broken(*arguments) -> Grounding:
        raise OSError(28, "No room", "/home/ann lee/lessons/graph.yaml")

    with monkeypatch.context() as patch:
        patch.setattr(course, "ground", broken)
        failed = mmtba.evaluate(transcript, output=tmp_path)
    assert [(f.stage, f.error) for f in failed.failures] == [
        ("concepts", "OSError: [Errno 28] No room: 'graph.yaml'")
    ]
    assert failed.dimensions[0].score is not None
    assert mmtba.evaluate(transcript, output=tmp_path).concepts


def test_damaged_saved_stages_are_redone(transcript, tmp_path):
    first = mmtba.evaluate(transcript, output=tmp_path)
    for path in (tmp_path / STAGES).rglob("*.json"):
        path.write_bytes(path.read_bytes()[:20])
    assert mmtba.evaluate(transcript, output=tmp_path) == first


def test_a_folder_used_again_keeps_nothing_of_the_earlier_lesson(transcript, tmp_path):
    video = write_recording(tmp_path / "first.mp4", [(0, plain(0)), (1, plain(0))])
    folder = tmp_path / "out"
    placed = folder / mmtba.evaluate(video, transcript=transcript, output=folder).recording.file
    original = video.read_bytes()
    video.write_bytes(b"another lesson, saved over it")
    assert placed.read_bytes() == original
    placed.with_suffix(".srt").write_text("the trainer's own")
    (tmp_path / "second.txt").write_text("Good morning.")
    mmtba.evaluate(tmp_path / "second.txt", output=folder)
    assert video.exists() and placed.with_suffix(".srt").exists() and not placed.exists()
    assert not any("二分".encode() in path.read_bytes() for path in folder.rglob("*") if path.is_file())


def test_two_runs_cannot_share_a_folder(transcript, tmp_path):
    with claimed(tmp_path):
        result = run("evaluate", transcript, "-o", tmp_path)
    assert result.returncode == 2 and "another run" in result.stderr


def test_plan_show_prints_the_fixed_shape(examples):
    plan = json.loads(run("plan", "show", examples / "en" / "plan.md", "--json").stdout)
    assert plan["title"] == "Pythagoras' theorem"
    assert plan["steps"][3] == {"title": "4. Practice", "planned_minutes": 1}


def test_doctor_names_what_is_missing(tmp_path):
    result = run("doctor", "--config", "cpu", MMTBA_MODELS=str(tmp_path))
    assert result.returncode == 1
    assert "speech on cpu in int8" in result.stdout
    assert "openai/whisper-small: run `mmtba models --config cpu`" in result.stdout


def test_doctor_names_a_missing_library_that_it_needs_itself():
    script = """
import sys
from mmtba import cli
sys.modules["filelock"] = None
cli.models._version = lambda name: None if name == "filelock" else "1"
cli.main()
"""
    result = subprocess.run(
        [sys.executable, "-c", script, "doctor"], capture_output=True, text=True, check=False
    )
    assert (result.returncode, result.stderr) == (1, "")
    assert result.stdout.endswith("Missing:\n  filelock: run `python3 install.py`\n")


def test_a_lesson_too_short_to_score_says_why_once(tmp_path):
    (tmp_path / "short.txt").write_text("Good morning, everyone.")
    result = run("evaluate", tmp_path / "short.txt", "-o", tmp_path)
    reason = saved_report(tmp_path).dimensions[0].comment
    assert result.stdout.splitlines() == [f"Not scored: {reason}", str(tmp_path / "report.html")]


def test_an_error_keeps_its_chinese_in_any_locale(tmp_path):
    assert "张三.mp4" in run("evaluate", "张三.mp4", "-o", tmp_path, PYTHONIOENCODING="cp1252").stderr


def test_time_left_is_not_fooled_by_batches_that_finish_together():
    pace = Pace(started=100)
    assert pace.left(105) == ""
    pace.note(0.1, now=159)
    pace.note(0.2, now=160)
    assert [pace.left(now) for now in (160, 370, 500)] == ["about 4 min left", "about 30 s left", ""]


@pytest.mark.parametrize(
    ("heading", "title"),
    [
        ("《二分查找》教学设计", "《二分查找》"),
        ("Lesson plan: Binary search", "Binary search"),
        ("Lesson planning for beginners", "Lesson planning for beginners"),
        ("教案", "talk"),
    ],
)
def test_the_report_is_not_headed_as_a_plan(tmp_path, heading, title):
    (tmp_path / "talk.txt").write_text("Good morning, everyone.")
    (tmp_path / "plan.md").write_text(f"# {heading}\n\n## 1. Opening\n\n## 2. Practice", encoding="utf-8")
    assert mmtba.evaluate(tmp_path / "talk.txt", plan=tmp_path / "plan.md").title == title


def test_the_command_imports_nothing_heavy_and_telemetry_is_off_first():
    script = "import os, sys, mmtba.cli; print(*sys.modules, os.environ['LANGSMITH_TRACING'])"
    environment = os.environ | {"LANGSMITH_TRACING": "true"}
    *modules, tracing = subprocess.check_output(
        [sys.executable, "-c", script], env=environment, text=True
    ).split()
    assert tracing == "false"
    assert not {"numpy", "pydantic", "av", "torch", "spacy", "openvino", "onnxruntime"} & set(modules)


def test_another_lessons_plan_is_named_once_and_scores_nothing(examples, transcript):
    without, wrong = mmtba.evaluate(transcript), mmtba.evaluate(transcript, plan=examples / "en" / "plan.md")
    assert {step.status for step in wrong.plan.steps} == {"unlinked"}
    assert wrong.warnings[1:] == without.warnings and "教案" in wrong.warnings[0]
    assert (wrong.title, wrong.topic) == (without.title, without.topic)
    assert [d.score for d in wrong.dimensions] == [d.score for d in without.dimensions]


def test_a_wrong_plan_does_not_stay_in_the_folder(examples, transcript, tmp_path):
    mmtba.evaluate(transcript, plan=examples / "en" / "plan.md", output=tmp_path)
    mmtba.evaluate(transcript, output=tmp_path)
    assert not any(b"Pythagoras" in path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow no such name")
def test_a_file_name_that_is_not_utf_8(transcript, tmp_path):
    renamed = tmp_path / os.fsdecode("张三.srt".encode("gbk"))
    renamed.write_bytes(transcript.read_bytes())
    report = mmtba.evaluate(renamed, output=tmp_path / "out")
    assert saved_report(tmp_path / "out") == report and report.provenance.inputs[0].endswith(".srt")


def test_a_file_cut_short_is_not_blamed_for_its_missing_end(examples, tmp_path):
    whole = (examples / "en" / "lesson.mp4").read_bytes()
    (tmp_path / "cut.mp4").write_bytes(whole[: len(whole) * 6 // 10])
    report = mmtba.evaluate(tmp_path / "cut.mp4", plan=examples / "en" / "plan.md", config="cpu")
    criteria = {criterion.id: criterion.score for d in report.dimensions for criterion in d.criteria}
    assert 70 < report.duration < 120 and "cut short" in report.warnings[0]
    assert criteria["opening"] is not None
    assert criteria["closing"] is criteria["coverage"] is criteria["plan_steps"] is None
    assert {step.status for step in report.plan.steps} == {"unlinked"}
