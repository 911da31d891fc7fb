import os
from functools import partial
from operator import methodcaller

import pytest

from mmtba.lesson import StageError
from mmtba.models.child import run_in_child


def test_progress_and_the_result_come_back():
    seen = []
    assert run_in_child(methodcaller("__call__", 0.5), seen.append) is None
    assert seen == [0, 0.5, 1]
    assert run_in_child(callable, seen.append) is True


def test_what_a_library_prints_does_not_disturb_the_result():
    assert run_in_child(partial(print, "chatter", flush=True), lambda done: None) is None


def test_an_exception_becomes_one_line():
    with pytest.raises(StageError, match=r"^TypeError: object of type"):
        run_in_child(len, lambda done: None)


class Dying:
    def __reduce__(self):
        return os._exit, (7,)


def test_a_process_that_dies_is_an_error_in_the_parent():
    with pytest.raises(StageError, match="ended with status 7"):
        run_in_child(Dying(), lambda done: None)


FORKING = """
import multiprocessing
forked = multiprocessing.get_context("fork").Process(target=int)
forked.start()
forked.join(60)
forked.kill()
assert forked.exitcode == 0
"""


class Running:
    """As it is unpickled, so that the child needs no module of the tests."""

    def __init__(self, code):
        self.code = code

    def __reduce__(self):
        return eval, (f"exec({self.code!r}, {{}}) or callable",)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="nothing forks here")
def test_a_library_may_fork_as_torchs_data_loader_does():
    assert run_in_child(Running(FORKING), lambda done: None) is True


def test_a_library_that_reads_standard_input_finds_it_empty():
    assert run_in_child(Running("import sys; assert sys.stdin.read() == ''"), lambda done: None) is True


@pytest.mark.parametrize("code_page", ["gbk", "cp1252"])
def test_last_words_keep_their_chinese(monkeypatch, code_page):
    monkeypatch.setenv("PYTHONIOENCODING", code_page)
    with pytest.raises(StageError, match=r"status 3\. 找不到模型"):
        run_in_child(Running("import os; print('找不到模型', flush=True); os._exit(3)"), lambda done: None)
