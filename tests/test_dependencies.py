"""What an install brings along, and what the libraries may do."""

import re
import subprocess
import sys
from importlib.metadata import requires
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

KEPT_OUT = {
    "ultralytics",  # AGPL, and it reports each use
    "mediapipe",  # its native telemetry has no switch
    "zh-core-web-sm",  # spaCy publishes no pipeline under these names on PyPI
    "en-core-web-sm",
    "pyannote-audio",  # its models need a token
    "whisperx",  # these three pin old releases of torch, NumPy or Pillow
    "mmaction2",
    "moviepy",
}


def test_a_plain_install_needs_nothing_that_is_kept_out():
    needed = ["mmtba"]
    for name in needed:  # the list grows as it is read
        for each in map(Requirement, requires(name) or ()):
            applies = each.marker is None or each.marker.evaluate({"extra": ""})
            if applies and (other := canonicalize_name(each.name)) not in needed:
                assert other not in KEPT_OUT, name
                needed.append(other)
    assert "spacy" in needed


def test_torch_never_unpickles_code():
    unsafe = re.compile(r"torch\.load\((?!.*weights_only=True)|NO_WEIGHTS_ONLY|torch\.hub\.load\(")
    sources = (Path(__file__).parent.parent / "mmtba").rglob("*.py")
    assert [path for path in sources if unsafe.search(path.read_text(encoding="utf-8"))] == []


def test_moviepy_reads_no_env_file(tmp_path):
    pytest.importorskip("moviepy")
    (tmp_path / ".env").write_text("MMTBA_FROM_ENV_FILE=1\n")
    script = "import os; from mmtba.media.cutting import _moviepy; _moviepy(); print(*os.environ)"
    assert b"MMTBA_FROM_ENV_FILE" not in subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path)
