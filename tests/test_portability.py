"""What Windows, macOS and notebooks do differently, as far as it can be shown on any system."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from mmtba.lecture.coding.adapter import SHIPPED, load_adapter
from mmtba.lesson import renaming
from mmtba.lesson.file_names import folded, safe_name
from mmtba.lesson.files import write_text

ROOT = Path(__file__).parent.parent
in_a_clone = pytest.mark.skipif(not (ROOT / ".git").exists(), reason="needs a clone")


def git(*arguments):
    return subprocess.check_output(["git", "-C", ROOT, *arguments], encoding="utf-8")


@in_a_clone
def test_every_system_can_hold_the_projects_files():
    paths = git("ls-files", "-z").rstrip("\0").split("\0")
    assert len({folded(path) for path in paths}) == len(set(paths))
    assert max(map(len, paths)) < 130  # half of what Windows allows, with the folder of the clone
    names = {name.removeprefix(".") for path in paths for name in path.split("/")}
    assert [name for name in names if safe_name(name) != name] == []


@in_a_clone
def test_the_adapter_loads_as_git_for_windows_checks_it_out(tmp_path):
    files = git("ls-files", SHIPPED).split()
    git("-c", "core.autocrlf=true", "checkout-index", f"--prefix={tmp_path.as_posix()}/", *files)
    assert load_adapter(tmp_path / SHIPPED.relative_to(ROOT)).digest == load_adapter().digest


@pytest.mark.parametrize("refusals", [2, 3])
def test_renaming_waits_a_while_for_a_reader(tmp_path, monkeypatch, refusals):
    left, replace = [PermissionError()] * refusals, Path.replace

    def held_open(source, target):
        if left:
            raise left.pop()
        replace(source, target)

    monkeypatch.setattr(renaming, "_PAUSES", (0, 0))
    monkeypatch.setattr(Path, "replace", held_open)
    old = tmp_path / "old"
    old.write_bytes(b"old")
    if refusals == 3:
        with pytest.raises(PermissionError):
            write_text(old, "new")
        assert old.read_bytes() == b"old"
    write_text(old, "new")
    assert old.read_bytes() == b"new"


NOTEBOOK = """
import asyncio, pathlib, sys
from mmtba.models.child import run_in_child

print("begun")
sys.path.append(pathlib.Path("helpers"))

async def cell():
    print(run_in_child(callable, lambda done: None))

asyncio.run(cell())
"""


def test_a_script_needs_no_main_guard_and_may_have_a_notebooks_loop_and_path(tmp_path):
    (script := tmp_path / "我的 脚本.py").write_text(NOTEBOOK, encoding="utf-8")
    assert subprocess.check_output([sys.executable, script]).split() == [b"begun", b"True"]


@pytest.fixture(scope="module")
def sources():
    return {path: path.read_text(encoding="utf-8") for path in (ROOT / "mmtba").rglob("*.py")}


def test_no_module_needs_unix_or_fork(sources):
    unix = re.compile(
        r"(?:import|from) (?:fcntl|resource|pwd|grp|termios|multiprocessing)\b|ProcessPool"
        r"|os\.(?:fork|killpg|setsid|getuid|geteuid|symlink)\b|symlink_to|pass_fds|preexec_fn|SIG(?:KILL|ALRM)"
        r"|[\"']/tmp\b"
    )
    assert {path: found for path, text in sources.items() if (found := unix.findall(text))} == {}


def test_opencv_is_given_no_paths(sources):
    """On Windows it cannot open a Chinese one. Its decoder of videos also has its own rule for rotation."""
    assert [path for path, text in sources.items() if re.search(r"imread|imwrite|VideoCapture", text)] == []


def test_no_text_file_is_opened_in_the_systems_encoding(sources):
    call = re.compile(r"""\.(?:read|write)_text\(|(?:\bopen|\.open)\((?:\)|["'][rwxa]["'])""")
    lines = (line for text in sources.values() for line in text.splitlines())
    assert [line for line in lines if call.search(line) and "encoding=" not in line] == []
