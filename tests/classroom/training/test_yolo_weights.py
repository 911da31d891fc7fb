"""Real ONNX files whose network gives a fixed answer. benchmarks/classroom_training_onnx.py trains one."""

import json
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mmtba.classroom.datasets.layouts import read_dataset
from mmtba.classroom.datasets.types import Findings
from mmtba.classroom.plugins import open_models
from mmtba.classroom.plugins.yolo_model import open_yolo
from mmtba.classroom.training.recording import score_and_record
from mmtba.lesson import InputError
from mmtba.models.settings import load_settings

# A 128x72 picture lies at half its size in the network's 64x64, under 14 rows of padding.
CXCYWH, XYXY, IN_PICTURE = [32, 32, 16, 18], [24, 23, 40, 41], (48, 18, 80, 54)
TWO = ["BowHead", "TurnHead"]


def field(number, *parts):
    """Protobuf: a whole number, or the bytes of a text or a message."""

    def varint(value):
        return bytes([value]) if value < 128 else bytes([value & 127 | 128]) + varint(value >> 7)

    if isinstance(parts[0], int):
        return varint(number << 3) + varint(parts[0])
    data = b"".join(part.encode() if isinstance(part, str) else part for part in parts)
    return varint(number << 3 | 2) + varint(len(data)) + data


def onnx(output, picture=(1, 3, 64, 64), **notes):
    def value(number, name, shape):
        sizes = [field(1, field(1, size) if size else field(2, "open")) for size in shape]
        return field(number, field(1, name), field(2, field(1, field(1, 1), field(2, *sizes))))

    output = np.array(output, "<f4")
    fixed = field(
        5,
        *(field(1, size) for size in output.shape),
        field(2, 1),
        field(8, "fixed"),
        field(9, output.tobytes()),
    )
    node = field(1, field(1, "fixed"), field(2, "output"), field(4, "Identity"))
    graph = field(
        7, node, field(2, "g"), fixed, value(11, "images", picture), value(12, "output", output.shape)
    )
    entries = (field(14, field(1, key), field(2, str(text))) for key, text in notes.items())
    return b"".join([field(1, 8), graph, field(8, field(2, 13)), *entries])


def saved(folder, output, **options):
    (folder / "best.onnx").write_bytes(onnx(output, **options))
    return folder / "best.onnx"


@pytest.mark.parametrize(
    ("names", "output", "label"),
    [
        (TWO, [[[*CXCYWH, 0.9, 0, 1], [33, 32, 16, 18, 0.8, 0, 0.9]]], "turn the head"),
        (TWO, np.transpose([[[*CXCYWH, 0, 0.9], [33, 32, 16, 18, 0, 0.7]]], (0, 2, 1)), "turn the head"),
        (TWO, [[[*XYXY, 0.9, 1], [0] * 6]], "turn the head"),
        (TWO, [[0, *XYXY, 1, 0.9]], "turn the head"),
        (["discuss"], [[[*CXCYWH, 0.9, 0.98]]], "discuss"),
        (["discuss"], [[[*CXCYWH, 0.9, 1]]], "discuss"),
        (["discuss"], [[[*XYXY, 0.9, 0]]], "discuss"),
    ],
    ids=["v5", "v8", "v10", "v7 end to end", "v5 of one class", "v5 saturated", "v10 of one class"],
)
def test_every_layout_gives_the_same_box(tmp_path, room, names, output, label):
    (found,) = open_yolo(saved(tmp_path, output, names=dict(enumerate(names)))).load()(room(0)).found
    assert (found.label, found.xyxy, found.score) == (label, IN_PICTURE, pytest.approx(0.9))


def test_an_open_size_is_taken_from_the_notes_and_names_from_a_yaml(tmp_path, put, room):
    path = saved(tmp_path, [[[*XYXY, 0.9, 0]]], picture=(0, 3, 0, 0), imgsz=[64, 64], names=["0"])
    put(tmp_path / "best.yaml", "names: [举手]")
    (found,) = open_yolo(path).load()(room(0)).found
    assert (found.label, found.xyxy) == ("hand-raising", IN_PICTURE)


@pytest.mark.parametrize(
    ("shape", "options", "message"),
    [
        ((1, 9, 7), {}, "best.yaml beside it"),
        ((1, 9, 8), {"names": TWO}, "1x9x8 is not YOLO's for 2 classes"),
        ((1, 3, 2, 2, 7), {"names": TWO}, "--grid"),
        ((1, 9, 7), {"names": TWO, "picture": (8, 3, 64, 64)}, "batch size of 1"),
        ((1, 9, 7), {"names": TWO, "task": "pose"}, "detects boxes"),
        ((1, 9, 7), {"names": ["cat", "using phone"]}, "none of its classes"),
    ],
)
def test_weights_that_cannot_serve_are_refused_on_opening(tmp_path, shape, options, message):
    with pytest.raises(InputError, match=message):
        open_models([str(saved(tmp_path, np.zeros(shape), **options))], load_settings("cpu"))


@given(st.integers(0, 250), st.binary(max_size=3), st.booleans())
def test_a_damaged_file_opens_or_gives_a_message(tmp_path_factory, at, damage, cut):
    whole, path = onnx([[[*XYXY, 0.9, 1]]], names=TWO), tmp_path_factory.getbasetemp() / "damaged.onnx"
    path.write_bytes(whole[:at] + damage + (b"" if cut else whole[at + len(damage) :]))
    with suppress(InputError):
        assert open_yolo(path).names


def test_recorded_figures_give_a_standing_to_these_weights_alone(tmp_path, put):
    put(tmp_path / "set/data.yaml", json.dumps({"names": TWO}))
    for number in range(22):
        split = "val" if number else "train"
        put(tmp_path / f"set/images/{split}/{number}.png", room=number // 2)
        put(tmp_path / f"set/labels/{split}/{number}.txt", "1 0.5 0.5 0.25 0.5")
    path = saved(tmp_path, [[[*XYXY, 0.9, 1]]], names=TWO)
    assert not any(claim.validated for claim in open_yolo(path).claims)
    score_and_record(
        read_dataset(tmp_path / "set", Findings()), open_yolo(path), None, Findings(), lambda *_: None
    )
    bowed, turned = open_yolo(path).claims
    assert not bowed.validated and turned.validated
    assert (
        turned.note.en == "AP50 1.00 on 20 held-out examples of set."
    )  # one more is a copy of the training picture
    with pytest.raises(InputError, match="other weights"):
        open_yolo(saved(tmp_path, [[[*XYXY, 0.5, 1]]], names=TWO))
