from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")

pytest_plugins = ["tests.browser"]

ROOT = Path(__file__).parent.parent


@pytest.fixture(scope="session", autouse=True)
def own_state(tmp_path_factory):
    """The tests' servers and launches stay out of the user's own records."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
        yield


@pytest.fixture(scope="session")
def real_data():
    """Third-party recordings, transcripts and plans, which may not be committed."""
    folder = ROOT.parent / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("needs the real data in ../shared/data")
    return folder


@pytest.fixture(scope="session")
def examples():
    return ROOT / "examples"
