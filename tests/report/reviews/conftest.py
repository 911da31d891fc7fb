import shutil

import pytest

import mmtba
from mmtba.lesson.files import DATA

EXAMPLE = DATA / "examples" / "zh"


@pytest.fixture(scope="session")
def _made(tmp_path_factory):
    """Its originals are gone, and it is moved before use: the folder must do without both."""
    given, folder = tmp_path_factory.mktemp("given"), tmp_path_factory.mktemp("made")
    transcript, plan = (shutil.copy(EXAMPLE / name, given) for name in ("transcript.srt", "plan.docx"))
    mmtba.evaluate(transcript, plan=plan, output=folder, trainee="李明", attempt=2)
    shutil.rmtree(given)
    return folder


@pytest.fixture
def lesson(_made, tmp_path):
    return shutil.copytree(_made, tmp_path / "lesson")
