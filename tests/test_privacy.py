"""With the models at hand, nothing opens a connection. strace sees native code and child processes too."""

import json
import os
import shutil
import socket
import subprocess
import sys
from importlib.util import find_spec

import pytest
from PIL import Image, ImageDraw, ImageFont

from mmtba.models.weights import models_folder
from tests.recordings import demo_pictures, demo_sound, write_recording

needs_strace = pytest.mark.skipif(not shutil.which("strace"), reason="needs strace")
TELEMETRY_ON = {
    "DO_NOT_TRACK": "0",
    "HF_HUB_DISABLE_TELEMETRY": "0",
    "ORT_DISABLE_TELEMETRY": "0",
    "OPENVINO_TELEMETRY_OPTOUT": "0",
    "PYANNOTE_METRICS_ENABLED": "1",
    "LANGSMITH_TRACING": "true",
    "LANGSMITH_TRACING_V2": "true",
    "LANGCHAIN_TRACING": "true",
    "LANGCHAIN_TRACING_V2": "true",
}


@pytest.fixture
def connections(tmp_path):
    """Runs Python as a new user with no hub cache. Each attempt to connect is noted, and refused."""
    home, log = tmp_path / "张 老师", tmp_path / "calls.log"
    home.mkdir()
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("HF_", "XDG_"))}
    kept.pop("CI", None)  # some libraries are silent there
    calls = ["-e", "trace=connect,sendto,sendmsg,sendmmsg", "-e", "inject=connect:error=ENETUNREACH"]

    def run(*arguments, **more):
        command = ["strace", "-f", "--seccomp-bpf", "-o", log, *calls, sys.executable, *arguments]
        subprocess.run(command, check=True, env=kept | TELEMETRY_ON | {"HOME": str(home)} | more)
        return [line for line in log.read_text(encoding="utf-8").splitlines() if "AF_INET" in line]

    return run


@needs_strace
def test_the_watch_sees_a_connection_by_a_program_that_is_not_python(connections):
    with socket.create_server(("127.0.0.1", 0)) as server:
        port = server.getsockname()[1]
        script = f"import subprocess; subprocess.run(['bash', '-c', ': </dev/tcp/127.0.0.1/{port}'])"
        (seen,) = connections("-c", script)
    assert f"htons({port})" in seen


@needs_strace
def test_a_lesson_and_its_pdf_need_no_network_with_models_copied_from_elsewhere(connections, tmp_path):
    options = ["--config", "cpu", *(["--asr", "whisperx"] if find_spec("whisperx") else [])]
    # Its status may count a Mandarin aligner that could not be had, which this lesson does not need.
    subprocess.run([sys.executable, "-m", "mmtba", "models", *options], check=False)
    (copied := tmp_path / "模型 folder").symlink_to(models_folder())
    lesson = write_recording(tmp_path / "lesson.mp4", demo_pictures(7), [(0, demo_sound(0, 7))])
    photo = Image.new("RGB", (640, 260), "white")
    steps = "Procedure\n1. Opening (5 min)\n2. Practice (20 min)"
    ImageDraw.Draw(photo).text((40, 30), steps, "black", ImageFont.load_default(36), spacing=24)
    photo.save(plan := tmp_path / "plan.jpg")
    folder, pdf = tmp_path / "报告", tmp_path / "report.pdf"

    evaluate = ["evaluate", lesson, "--plan", plan, "-o", folder, *options]
    for command in (evaluate, ["export", folder, "-o", pdf]):
        assert connections("-m", "mmtba", *command, MMTBA_MODELS=str(copied)) == []

    report = json.loads((folder / "report.json").read_bytes())
    assert "morning" in report["utterances"][0]["text"].lower()
    assert [step["planned_minutes"] for step in report["plan"]["steps"]] == [5, 20]
    assert report["gestures"] and pdf.read_bytes().startswith(b"%PDF")


def test_importing_mmtba_overrules_every_telemetry_switch():
    script = "import json, os, mmtba; print(json.dumps(dict(os.environ)))"
    after = json.loads(subprocess.check_output([sys.executable, "-c", script], env=os.environ | TELEMETRY_ON))
    off = {"0": "1", "1": "0", "true": "false"}
    assert {name: after[name] for name in TELEMETRY_ON} == {x: off[on] for x, on in TELEMETRY_ON.items()}
