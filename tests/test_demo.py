"""The demo lesson through the real pipeline, as the command runs it."""

import json
import os
import shutil
import subprocess
import sys
import time

import pytest

import mmtba
from mmtba import hearing, perception
from mmtba.lesson import GESTURE_LABELS

TRUE_STEP_STARTS = [0, 28.1, 85.2, 122.7, 136.9]


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    """Killed once a stage is saved, then run again with the hub out of reach."""
    folder = tmp_path_factory.mktemp("demo")
    subprocess.run([sys.executable, "-m", "mmtba", "models", "--config", "cpu"], check=True)
    command = [sys.executable, "-m", "mmtba", "demo", "--config", "cpu", "-o", folder]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as first:
        # No deeper: the run deletes the folder of speech's batches, which would break a walk through it.
        while not (saved := [*folder.glob("*/*/vision-*.json"), *folder.glob("*/*/speech-*.json")]):
            assert first.poll() is None
            time.sleep(0.05)
        first.kill()
    written_at = saved[0].stat().st_mtime_ns
    subprocess.run(command, check=True, env=os.environ | {"HF_HUB_OFFLINE": "1", "PIP_NO_INDEX": "1"})
    assert saved[0].stat().st_mtime_ns == written_at
    return folder


@pytest.fixture(scope="module")
def report(demo):
    return json.loads((demo / "report.json").read_text(encoding="utf-8"))


def test_every_module_reports(report):
    assert (report["format_version"], report["language"], report["failures"]) == (1, "en", [])
    assert report["duration"] == pytest.approx(160, abs=1)
    assert "pythagor" in report["topic"]["name"].lower()
    assert "hypotenuse" in [concept["name"] for concept in report["concepts"]]
    assert [step["start"] for step in report["plan"]["steps"]] == pytest.approx(TRUE_STEP_STARTS, abs=10)
    assert {utterance["step"] for utterance in report["utterances"]} == {0, 1, 2, 3, 4}
    assert len(report["gestures"]) > 150
    assert {gesture["label"] for gesture in report["gestures"]} == set(GESTURE_LABELS)
    assert len(report["strengths"]) == len(report["changes"]) == 2


def test_every_score_quotes_the_transcript_at_its_time(report):
    assert [d["id"] for d in report["dimensions"]] == ["phases", "content", "methods", "interaction"]
    for dimension in report["dimensions"]:
        quoted = [evidence for evidence in dimension["evidence"] if evidence["quote"]]
        assert 0 <= dimension["score"] <= 10 and quoted
        for evidence in quoted:
            utterance = report["utterances"][evidence["utterance"]]
            assert evidence["quote"] in utterance["text"] and evidence["start"] == utterance["start"]


def test_a_second_run_starts_no_model_even_with_a_moved_recording_and_no_plan(
    demo, report, examples, tmp_path, monkeypatch
):
    monkeypatch.setattr(perception, "run_in_child", None)
    monkeypatch.setattr(hearing, "run_in_child", None)
    folder = shutil.copytree(demo, tmp_path / "again")
    moved = shutil.copy(examples / "en" / "lesson.mp4", tmp_path / "renamed.mp4")
    again = mmtba.evaluate(moved, output=folder, config="cpu", report_language="zh")
    assert (again.failures, again.plan, again.dimensions[0].name) == ((), None, "教学环节")
    assert [u.text for u in again.utterances] == [u["text"] for u in report["utterances"]]


def test_an_untimed_transcript_keeps_its_speakers_and_gains_times(demo, report, examples, tmp_path):
    lines = report["utterances"]
    transcript = tmp_path / "typed.txt"
    transcript.write_text("\n".join(f"Teacher: {u['text']}" for u in lines), encoding="utf-8")
    folder = shutil.copytree(demo, tmp_path / "again")
    typed = mmtba.evaluate(examples / "en" / "lesson.mp4", transcript=transcript, output=folder, config="cpu")
    assert {u.speaker for u in typed.utterances} == {"teacher"}
    assert [u.start for u in typed.utterances] == pytest.approx([u["start"] for u in lines], abs=0.5)


def test_a_quote_seeks_the_video_after_the_folder_is_moved(demo, report, page, tmp_path):
    page.goto((shutil.copytree(demo, tmp_path / "sent") / "report.html").as_uri())
    page.wait_for_function("() => document.querySelector('#media').readyState > 0")
    evidence = report["changes"][0]["evidence"][0]
    page.locator("a.quote", has_text=evidence["quote"][:30]).first.click()
    assert page.evaluate("document.querySelector('#media').currentTime") == pytest.approx(
        evidence["start"], abs=3
    )
