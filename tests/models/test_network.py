"""The GPU's code against OpenVINO, with the real weights. `torch-cpu` runs it, in float16, without a GPU."""

import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import cv2
import numpy as np
import openvino
import openvino.opset13 as ops
import pytest
import torch

from mmtba.media.picture import Frame
from mmtba.models import character_model, embeddings, ocr, placement, runtime, weights
from mmtba.models.image_encoder import ImageEncoder
from mmtba.models.network import Network
from mmtba.models.settings import load_settings
from mmtba.models.torch_graph import TorchGraph
from mmtba.speech.voices.encoding import voice_vectors
from mmtba.vision.people import PersonDetector, resized
from mmtba.vision.pose import Crop, PoseEstimator
from tests.recordings import demo_pictures, demo_sound

VISION = load_settings("cpu").vision
needs_cuda = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs an NVIDIA GPU and torch for it")


@pytest.fixture(params=["torch-cpu", pytest.param("cuda", marks=needs_cuda)])
def both(request):
    """A function's result on OpenVINO and then on the device, where the CPU must not have taken over."""

    def run(function):
        with placement.placed(request.param) as stage:
            there = function()
        assert stage.uses and not any(use.trouble for use in stage.uses.values()), stage.uses
        return function(), there

    threads = torch.get_num_threads()
    torch.set_num_threads(1)  # float16 convolutions are many small steps, at which threads only wait
    yield run
    torch.set_num_threads(threads)


@pytest.fixture
def in_float32(monkeypatch):
    """OpenVINO otherwise takes bfloat16 where a processor has it, which is coarser than float16."""
    monkeypatch.setattr(runtime, "compiled", partial(runtime.compiled, INFERENCE_PRECISION_HINT="f32"))


@pytest.fixture(scope="module")
def picture():
    return demo_pictures(0.1)[0][1]


def cosines(a, b):
    return (a * b).sum(-1) / np.linalg.norm(a, axis=-1) / np.linalg.norm(b, axis=-1)


def test_the_detector_finds_the_same_person(both, in_float32, picture):
    detect = PersonDetector(weights.detector(VISION).fetch(), 256)
    found = both(lambda: detect.guesses_in([picture[:, :640], picture[:, 639::-1]], (192, 216)))
    for ours, theirs in zip(*found, strict=True):
        assert len(ours.sure().people) == 1
        np.testing.assert_allclose(theirs.sure().people, ours.sure().people, atol=4)


def test_the_pose_is_the_same(both, in_float32, picture):
    estimate = PoseEstimator(weights.pose(VISION).fetch())
    crops = [Crop(270, 440, 700), Crop(280, 450, 760)]
    ours, theirs = both(
        lambda: [body.landmarks[:33, :2] for body in estimate.bodies_in(Frame(0, picture), crops)]
    )
    assert len(ours) == 2
    assert np.abs(np.subtract(ours, theirs)).mean() < 0.7


def test_lines_of_different_widths_are_read_the_same(both):
    page, lines = np.full((160, 192, 3), 255, np.uint8), ["Area", "Page 12", "Page 35"]
    for row, line in enumerate(lines):
        cv2.putText(page, line, (10, 40 + 50 * row), cv2.FONT_HERSHEY_SIMPLEX, 1, (0, 0, 0), 2)
    ours, theirs = both(lambda: [line.text for line in ocr.recognise(page, ocr.detect(page))])
    assert ours == theirs == lines


def test_patches_are_described_the_same(both, picture):
    encoder, squares = (
        ImageEncoder(),
        [resized(part, (70, 70)) for part in (picture, picture[100:400, 150:400])],
    )
    ours, theirs = both(lambda: np.array(list(encoder.patches_of(squares, 5))))
    assert cosines(ours, theirs).mean() > 0.99 > cosines(*ours).mean()


def test_texts_of_different_lengths_mean_the_same(both):
    ours, theirs = both(lambda: embeddings.embed(["Why?", "直角三角形的斜边最长。" * 5, "Open your books."]))
    assert cosines(ours, theirs).min() > 0.999


def test_the_same_character_fills_a_blank(both):
    model = character_model.CharacterModel(character_model.WEIGHTS.fetch())
    texts = [f"直角三{character_model.BLANK}形", f"请同学{character_model.BLANK}把课本打开。"]
    for found in both(lambda: list(model.expectations(texts))):
        assert [model.logits(rows[3], "脚角门们").argmax() for rows in found] == [1, 3]


def test_voices_are_the_same(both):
    clips = [demo_sound(1, 2.6), demo_sound(13, 14.6), demo_sound(4, 5)]
    ours, theirs = both(lambda: voice_vectors(clips))
    assert cosines(ours, theirs).min() > 0.995


def tripling(then=ops.relu):
    x = ops.parameter([1, 2], np.float32)
    model = openvino.Model([then(ops.matmul(x, 3 * np.eye(2, dtype=np.float32), False, False))], [x])
    return Network("net", lambda: model, 8, INFERENCE_PRECISION_HINT="f32")


def items(*values):
    return [(np.full((1, 2), value, np.float32),) for value in values]


def firsts(results):
    return [outputs[0][0, 0] for outputs in results]


@pytest.fixture
def before_each_batch(monkeypatch):
    run = TorchGraph.__call__

    def patch(hook):
        monkeypatch.setattr(
            TorchGraph, "__call__", lambda graph, batch: hook(len(batch)) or run(graph, batch)
        )

    return patch


@pytest.mark.parametrize(("fits", "batch", "trouble"), [(8, 8, None), (3, 2, None), (0, 1, "memory")])
def test_the_results_are_whole_however_little_memory_there_is(before_each_batch, fits, batch, trouble):
    def allocate(size):
        if size > fits:
            raise torch.OutOfMemoryError("CUDA out of memory")

    before_each_batch(allocate)
    with placement.placed("torch-cpu") as stage:
        assert firsts(tripling().each(items(*range(11)))) == list(range(0, 33, 3))
    assert (stage.uses["net"].batch, stage.uses["net"].trouble) == (batch, trouble)


@pytest.mark.parametrize(
    ("device", "last", "value", "trouble"),
    [
        ("torch-cpu", ops.relu, 30_000, "overflow"),
        ("torch-cpu", ops.abs, 2, "failed"),
        ("cuda", ops.relu, 2, "no_cuda"),
    ],
)
def test_the_cpu_takes_over_for_that_stage_alone(monkeypatch, device, last, value, trouble):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    network = tripling(last)
    with placement.placed(device) as stage:
        assert firsts(network.each(items(1, value))) == [3, 3 * value]
    assert stage.uses["net"].trouble == trouble
    with placement.placed(device) as later:
        assert later.use("net", 8).trouble is None


def test_calls_that_come_during_a_batch_make_up_the_next(before_each_batch):
    network, sizes, begun = tripling(), [], threading.Event()

    def hold_the_first(size):
        sizes.append(size)
        begun.set()
        while len(sizes) == 1 and len(network._waiting) < 5:
            threading.Event().wait(0.005)

    def call_from_threads():
        with ThreadPoolExecutor(6) as pool:
            first = pool.submit(network, *items(0)[0])
            assert begun.wait(60)
            rest = list(pool.map(lambda inputs: network(*inputs), items(1, 2, 3, 4, 5)))
        return [first.result(), *rest]

    before_each_batch(hold_the_first)
    results, _ = placement.run_placed("torch-cpu", call_from_threads)
    assert (firsts(results), sizes) == ([0, 3, 6, 9, 12, 15], [1, 5])


def test_threads_share_a_network_on_the_cpu():
    network = tripling()
    with ThreadPoolExecutor(4) as pool:
        assert firsts(pool.map(lambda inputs: network(*inputs), items(*range(400)))) == list(
            range(0, 1200, 3)
        )


def test_the_cpu_needs_no_torch():
    embeddings.WEIGHTS.fetch()
    script = "import sys, mmtba.models.embeddings as e; e.embed(['a']); sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
