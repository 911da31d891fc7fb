import pytest

from mmtba.batch.checking import Checked
from mmtba.batch.estimate import Setup, Timings
from mmtba.lesson.job import Job

VIDEO, TEXT = Checked(sound=2400, picture=2400, minutes=40), Checked(minutes=10)


def timings(output, machine="here", workers=2, gpus=False, **options):
    return Timings(output, Job(output, config="cpu", **options), lambda: Setup(machine, workers, 8, gpus))


def test_it_says_what_it_leaves_out(tmp_path):
    assert timings(tmp_path).estimate([VIDEO]).left_out == ()
    judge, gpus = timings(tmp_path, gpus=True, judge="a/model").estimate([VIDEO]).left_out
    assert ("judge" in judge, "GPUs" in gpus) == (True, True)
    assert timings(tmp_path, gpus=True, judge="none").estimate([TEXT]).left_out == ()


def test_it_learns_from_like_lessons_on_the_same_machine_and_models(tmp_path):
    first = timings(tmp_path, judge="a/model")
    before = first.estimate([VIDEO] * 100)
    for seconds in (90_000, 2900, 3000, 3100):  # a worker's first loads the models
        first.note(VIDEO, seconds, hand=1)
    first.save()
    after = timings(tmp_path, judge="a/model").estimate([VIDEO] * 100)
    assert before.high < after.low < 100 * 3000 / 2 < after.high < 2 * after.low
    assert (after.timed, after.left_out) == (100, ())
    mixed = timings(tmp_path, judge="a/model").estimate([VIDEO, TEXT])
    assert (mixed.timed, len(mixed.left_out)) == (1, 1)
    for other in (timings(tmp_path), timings(tmp_path, machine="there", judge="a/model")):
        assert other.estimate([VIDEO]).timed == 0


@pytest.mark.parametrize("workers", [1, 2, 50])
def test_no_number_of_workers_beats_the_longest_lesson(tmp_path, workers):
    alone = timings(tmp_path, workers=1).estimate([VIDEO])
    assert timings(tmp_path, workers=workers).estimate([VIDEO, TEXT]).low >= alone.low
