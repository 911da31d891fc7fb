import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
import torch

from mmtba.gestures.slowfast import detector, folded
from mmtba.gestures.slowfast.checkpoint import write_model
from mmtba.gestures.slowfast.detector import FOR_CPU, FOR_GPU, Detector, Moment
from mmtba.gestures.slowfast.footage import read_pictures, window
from mmtba.gestures.slowfast.lesson import probabilities
from mmtba.gestures.slowfast.model import Preprocessing
from mmtba.gestures.slowfast.roi import roi_align
from mmtba.gestures.slowfast.stock import stock_scores
from mmtba.lesson import InputError
from mmtba.models.placement import placed
from tests.recordings import plain, write_recording

CPU = torch.device("cpu")
LEFT, MIDDLE = (0.0, 0.1, 0.1, 0.8), (0.47, 0.2, 0.52, 1.0)


@pytest.fixture(scope="module")
def wide(tmp_path_factory):
    random = np.random.default_rng(0)
    pictures = [(i / 15, random.integers(0, 60 + 3 * i, (32, 426, 3), np.uint8)) for i in range(60)]
    return write_recording(tmp_path_factory.mktemp("wide") / "wide.mp4", pictures)


def test_roi_align_is_torchvisions():
    operators = pytest.importorskip("torchvision.ops")
    torch.manual_seed(0)
    features, corners = torch.randn(2, 3, 16, 29), torch.rand(200, 2, 2).sort(1).values * 1.2 - 0.1
    rois = torch.cat([torch.randint(2, (200, 1)), (corners * torch.tensor([455, 256])).flatten(1)], 1)
    theirs = operators.roi_align(features, rois, 8, 1 / 16, sampling_ratio=0, aligned=True)
    torch.testing.assert_close(roi_align(features, rois, 8, 1 / 16), theirs, atol=2e-5, rtol=0)


def test_roi_align_reads_a_ramp_at_the_middle_of_each_cell():
    ramp = torch.arange(20.0).expand(1, 1, 6, 20)
    cells = roi_align(ramp, torch.tensor([[0, 32, 16, 288, 64.0]]), 8, 1 / 16)
    torch.testing.assert_close(cells[0, 0, 0], 2.5 + 2 * torch.arange(8.0))


@pytest.mark.parametrize(
    "variant, pool, batching, fused",
    [
        ("4x16", "avg", FOR_CPU, True),
        ("8x8", "max", FOR_GPU, False),
        ("4x16", "max", replace(FOR_CPU, together=2), False),
    ],
)
def test_on_whole_pictures_the_detector_is_the_stock_loop(
    small_model, wide, variant, pool, batching, fused, monkeypatch
):
    if not fused:
        monkeypatch.setattr(folded, "_can_fuse", lambda dtype: False)
    model = small_model(variant, pool=pool)
    moments = [Moment(0, (MIDDLE,)), Moment(30, (LEFT, MIDDLE)), Moment(60, (LEFT,)), Moment(120, (MIDDLE,))]
    jobs = [(wide, moments), (wide, []), (wide, moments[2:3])]
    found = np.concatenate(list(Detector(model, CPU, "float32", batching).scores(jobs)))
    np.testing.assert_allclose(found, np.concatenate(list(stock_scores(model, jobs, CPU))), atol=2e-6)
    assert abs(found[0] - found[2]).max() > 1e-3


def test_a_crop_wider_than_the_network_sees_changes_nothing(small_model, wide):
    model, jobs = (
        small_model(blocks=(1, 1, 1, 1), margin=80),
        [(wide, [Moment(30, (MIDDLE,)), Moment(60, (LEFT,))])],
    )
    stock = list(stock_scores(model, jobs, CPU))
    np.testing.assert_allclose(list(Detector(model, CPU, "float32").scores(jobs)), stock, atol=2e-6)
    np.testing.assert_allclose(list(Detector(model, CPU, "auto").scores(jobs)), stock, atol=0.02)
    tight = replace(model, preprocessing=Preprocessing(32, margin=0))
    assert not np.allclose(list(Detector(tight, CPU, "float32").scores(jobs)), stock, atol=1e-4)


def test_a_lessons_seconds_are_judged_round_their_middle(small_model, wide):
    model = small_model()
    found = probabilities(wide, {3: LEFT, 1: MIDDLE}, model)
    stock = stock_scores(model, [(wide, [Moment(45, (MIDDLE,)), Moment(105, (LEFT,))])], CPU)
    np.testing.assert_allclose([found[1], found[3]], np.concatenate(list(stock)), atol=0.02)
    assert probabilities(wide, {}, model) == {}


def test_window():
    assert window(60) == list(range(29, 93, 2)) and window(0)[14:18] == [0, 0, 1, 3]
    assert window(60, 2) == window(60) + window(90)[-15:]


@pytest.mark.parametrize("suffix", [".mp4", ".ts"])
def test_frames_go_by_timestamps_across_seeks_and_past_the_end(tmp_path, suffix):
    times = np.cumsum([0, *np.random.default_rng(0).choice([0.034, 0.1, 0.2], 400)]).round(3)
    levels = 20 + 12 * (np.arange(len(times)) % 18)
    path = write_recording(
        tmp_path / f"uneven{suffix}", [(t, plain(v, (32, 48))) for t, v in zip(times, levels, strict=True)]
    )
    frames = [0, 0, 1, 7, 30, 31, 500, 502, 1100, 1101, 5000]
    expected = levels[np.searchsorted(np.floor(times * 30 + 0.501), frames, "right") - 1]
    for threads in (0, 3):
        np.testing.assert_allclose(
            [p.mean() for p in read_pictures(path, frames, 32, threads)], expected, atol=4
        )


@pytest.mark.parametrize("turns", range(4))
def test_pictures_are_upright_with_square_pixels(tmp_path, turns):
    stored = plain(0, (32, 32))
    stored[:16, :16] = 255
    path = write_recording(
        tmp_path / "phone.mp4", [(0, stored), (1, stored)], rotation=90 * turns, pixel_aspect=2
    )
    (picture,) = read_pictures(path, [0], 32)
    assert np.abs(picture - np.rot90(stored.repeat(2, 1), turns).astype(int)).mean() < 8


def test_a_file_that_is_no_video_is_named(small_model, tmp_path):
    (path := tmp_path / "lesson.mp4").write_text("not a video")
    with pytest.raises(InputError, match=r"lesson\.mp4"):
        probabilities(path, {0: LEFT}, small_model())


def test_the_benchmark_runs_with_only_torch_numpy_and_pyav(small_model, wide, tmp_path, examples):
    write_model(tmp_path / "model.pth", small_model(margin=32))
    script = """
import runpy, sys
from importlib import metadata
import av, numpy, torch
present = {name.partition(".")[0] for name in sys.modules} | {"mmtba", "benchmarks", "sympy", "mpmath"}
sys.modules.update({name: None for name in metadata.packages_distributions() if name not in present})
assert sys.modules["pydantic"] is None and sys.modules["cv2"] is None
runpy.run_module("benchmarks.slowfast", run_name="__main__")
"""
    options = [wide, "--model", tmp_path / "model.pth", "--seconds", "2", "--threads", "1"]
    ran = subprocess.run(
        [sys.executable, "-c", script, *options], cwd=examples.parent, capture_output=True, text=True
    )
    assert "margin 32, float32" in ran.stdout and not ran.returncode, ran.stderr


@pytest.mark.parametrize(("fits", "batch", "trouble"), [(2, 2, None), (0, 1, "memory")])
def test_a_lesson_is_scored_alike_when_the_gpus_memory_runs_out(
    small_model, wide, monkeypatch, fits, batch, trouble
):
    model, boxes, run = small_model(), {0: LEFT, 1: MIDDLE, 2: LEFT, 3: MIDDLE}, folded.Folded.__call__

    def cramped(network, strip, rois, together, trim):
        if together == FOR_GPU.together and len(rois) > fits:
            raise torch.OutOfMemoryError("CUDA out of memory")
        return run(network, strip, rois, together, trim)

    monkeypatch.setattr(folded, "has_bfloat16", lambda: False)
    monkeypatch.setattr(detector, "has_bfloat16", lambda: False)
    expected = probabilities(wide, boxes, model)
    monkeypatch.setattr(folded.Folded, "__call__", cramped)
    with placed("torch-cpu") as stage:
        found = probabilities(wide, boxes, model)
    np.testing.assert_allclose(list(found.values()), list(expected.values()), atol=1e-5)
    assert (stage.uses["SlowFast"].batch, stage.uses["SlowFast"].trouble) == (batch, trouble)
