"""The commands, on synthetic sets. But for the last test, a patch's colour stands in for the encoder."""

import json
import pickle
import subprocess
import sys

import numpy as np
import pytest
import typer
from typer.testing import CliRunner

from mmtba.classroom.datasets.types import Box, BoxImage
from mmtba.classroom.plugins import open_model, open_models
from mmtba.classroom.training.box_learner import BoxLearner
from mmtba.classroom.training.card import ClassCard, HeldOut
from mmtba.classroom.training.model_file import read_arrays, read_card, write_model
from mmtba.cli import classroom_training
from mmtba.lesson import InputError
from mmtba.models import image_encoder
from mmtba.models.settings import load_settings
from mmtba.models.weights import Weights
from tests.recordings import write_recording

COLOURS = {"teach": (250, 0, 0), "patrol": (0, 0, 250)}
SETTINGS = load_settings("cpu")


def run(*arguments):
    app = typer.Typer()
    classroom_training.register(app)
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    return json.loads(result.stdout) if "--json" in arguments else result.stdout


@pytest.fixture
def encoded(monkeypatch):
    """The pictures that the stand-in encoder was given."""
    seen = []

    def vectors(self, pictures):
        seen.extend(pictures)
        return np.array(
            [np.resize(rgb[len(rgb) // 2, rgb.shape[1] // 2] / 255, 768) for rgb in pictures], "f"
        )

    monkeypatch.setattr(Weights, "fetch", lambda *_: None)
    monkeypatch.setattr(image_encoder.ImageEncoder, "patches", lambda self, rgb: self.vectors([rgb])[:, :384])
    monkeypatch.setattr(image_encoder.ImageEncoder, "vectors", vectors)
    return seen


@pytest.fixture(scope="module")
def frames(tmp_path_factory, put):
    root = tmp_path_factory.mktemp("frames")
    for name, colour in COLOURS.items():
        for room, shots in enumerate((4, 4, 20 if name == "teach" else 10)):
            for shot in range(shots):
                put(root / name / f"room{room}" / f"{shot}.png", room=room, colour=colour, shot=shot)
    return root


def test_frames_are_trained_scored_and_plugged_in(tmp_path, frames, encoded, room):
    path = tmp_path / "model.safetensors"
    summary = run("train", frames, "-o", path, "--hold-out", "room2", "--json")
    assert (summary["scores"][0]["accuracy"], summary["scores"][0]["majority"]) == (1, 2 / 3)
    assert {each["name"]: each["why_not"] for each in summary["classes"]} == {
        "teach": None,
        "patrol": "fewer than 20 examples",
    }
    printed = run("score", frames, "--classroom-model", path)
    assert "30 pictures" in printed and "trained on 16 of these files, which were left out" in printed
    model = pickle.loads(pickle.dumps(open_models([str(path)] * 2, SETTINGS)))[0]
    assert [(claim.name, claim.validated) for claim in model.claims] == [("teach", True), ("patrol", False)]
    assert [score.name for score in model.load()([room(9, COLOURS["patrol"])])] == ["patrol"]
    with pytest.raises(InputError, match="this file exists"):
        run("train", frames, "-o", path)


def test_a_stopped_run_describes_nothing_twice(tmp_path, frames, encoded, monkeypatch):
    vectors = image_encoder.ImageEncoder.vectors
    with monkeypatch.context() as stopping, pytest.raises(ZeroDivisionError):
        stopping.setattr(
            image_encoder.ImageEncoder,
            "vectors",
            lambda *given: 1 / (20 - len(encoded)) * 0 + vectors(*given),
        )
        run("train", frames, "-o", tmp_path / "model.safetensors")
    assert len(encoded) == 20 and not (tmp_path / "model.safetensors").exists()
    run("train", frames, "-o", tmp_path / "model.safetensors")
    assert len(encoded) == 46


def test_a_damaged_file_stops_the_run_unless_it_may_be_skipped(tmp_path, put, encoded):
    for number in range(10):
        put(tmp_path / "set" / list(COLOURS)[number % 2] / f"{number}.png", room=number)
    (tmp_path / "set/teach/cut.jpg").write_bytes(b"\xff\xd8")
    with pytest.raises(InputError, match="--skip-bad"):
        run("train", tmp_path / "set", "-o", tmp_path / "model")
    assert not encoded
    assert "cut.jpg: the picture is damaged" in run(
        "train", tmp_path / "set", "-o", tmp_path / "model", "--skip-bad"
    )


def test_clips_are_told_by_motion_and_an_unvalidated_accusation_never_comes_out(tmp_path, room, encoded):
    def clip(number, step):
        return [moved(number, step * second) for second in range(4)]

    def moved(number, by):
        rgb = room(number)
        rgb[:28, :56] = np.roll(rgb, by, 1)[:28, :56]
        return rgb

    for number in range(10):
        for name, step in (("Hitting", 3), ("Standing", 0)):
            (tmp_path / "set" / name).mkdir(parents=True, exist_ok=True)
            write_recording(
                tmp_path / "set" / name / f"{name}_{number:03}.mp4", list(enumerate(clip(number, step)))
            )
    summary = run("train", tmp_path / "set", "-o", path := tmp_path / "model", "--json")
    assert summary["scores"][0]["accuracy"] == 1 and "may leak" in summary["notes"][0]
    model = open_model(str(path), SETTINGS)
    assert [score.name for score in model.load_whole(quick=False)(clip(99, 3))] == ["hitting"]
    assert model.load()(clip(99, 3)) == []
    assert [score.name for score in model.load()(clip(99, 0))] == ["standing"]


@pytest.mark.parametrize(
    ("name", "changes", "why"),
    [
        ("talking", {"precision": 0.7, "scenes": 1}, None),
        ("talking", {"f1": 0.55}, "F1 under 0.60"),
        ("talking", {"chance": 0.75}, "F1 under 0.85"),
        ("talking", {"files": 9}, "in fewer than 10 pictures"),
        ("hitting", {}, None),
        ("hitting", {"examples": 19}, "fewer than 20 examples"),
        ("hitting", {"precision": 0.7}, "precision under 0.80"),
        ("hitting", {"scenes": 2}, "fewer than 3 scenes"),
    ],
)
def test_the_bar(name, changes, why):
    figures = {
        "examples": 20,
        "scenes": 3,
        "precision": 0.8,
        "recall": 0.8,
        "f1": 0.8,
        "chance": 0.1,
    } | changes
    claim = ClassCard(family="edunet", name=name, held_out=HeldOut(**figures)).claim("EduNet")
    assert claim.validated == (why is None) and claim.note.en.endswith(f"{why or 'EduNet'}.")


def test_files_that_are_no_model_of_ours(tmp_path, frames, encoded):
    run("train", frames, "-o", path := tmp_path / "model")
    card, arrays = read_card(path), read_arrays(path)
    write_model(tmp_path / "newer", card.model_copy(update={"format_version": 2}), arrays)
    write_model(tmp_path / "elsewhere", card.model_copy(update={"built_on": "another encoder"}), arrays)
    write_model(tmp_path / "narrow", card, {"teacher": arrays["teacher"][:5]})
    write_model(tmp_path / "twin", card, {"teacher": arrays["teacher"]})
    (tmp_path / "cut").write_bytes(path.read_bytes()[:-9])
    (tmp_path / "best.pt").write_bytes(b"PK")
    for names, message in (
        (["newer"], "another version"),
        (["elsewhere"], "Train it again"),
        (["narrow"], "do not match"),
        (["cut"], "cut short"),
        (["best.pt"], "format=onnx"),
        (["model", "twin"], "both give the teacher states"),
    ):
        with pytest.raises(InputError, match=message):
            open_models([str(tmp_path / name) for name in names], SETTINGS)


def test_predictions_are_scored_on_the_split_that_they_name(tmp_path, put):
    put(tmp_path / "set/data.yaml", "names: [hand-raising, read]")
    for number, split in enumerate(("train", "val")):
        put(tmp_path / f"set/images/{split}/1.png", room=number)
        put(tmp_path / f"set/labels/{split}/1.txt", "0 0.5 0.5 0.25 0.5\n1 0.1 0.1 0.1 0.1")

    def scored(name, *options):
        rows = [{"file_name": name, "label": "HandRaise", "bbox": [48, 18, 32, 36], "score": 0.4}]
        found = put(tmp_path / "found.json", json.dumps(rows))
        return run("score", tmp_path / "set", "--predictions", found, "--json", *options)["scores"][0]

    assert [row["ap50"] for row in scored("1.png")["classes"]] == [1, 0]
    assert scored("val\\1.png", "--split", "all")["classes"][0]["recall"] == 0.5
    with pytest.raises(InputError, match="none of its pictures"):
        scored("train/1.png")
    with pytest.raises(InputError, match="may be"):
        scored("1.png", "--split", "all")


def test_a_sample_of_boxes_spares_the_rare_classes(tmp_path):
    def image(label):
        return BoxImage(tmp_path, 9, 9, (Box(label, (0, 0, 1, 1)),), frozenset({"read", "stand"}))

    images = [image("read")] * 500 + [image("stand")] * 3
    chosen = BoxLearner(SETTINGS.vision, 10).chosen(images, range(503), training=True)
    assert len(chosen) == 10 and chosen[-3:] == [500, 501, 502]


def test_the_real_encoder_through_the_command_and_a_light_opener(tmp_path, frames):
    command = [
        "-m",
        "mmtba",
        "classroom",
        "train",
        frames,
        "-o",
        tmp_path / "model",
        "--hold-out",
        "room2",
        "--json",
    ]
    trained = subprocess.run([sys.executable, *command], capture_output=True, check=True)
    assert json.loads(trained.stdout)["scores"][0]["accuracy"] > 0.9
    opening = (
        "import sys; from mmtba.classroom.plugins import open_models; from mmtba.models.settings import *;"
        "open_models([sys.argv[1]], load_settings('cpu'));"
        "print(*{'torch', 'openvino', 'sklearn', 'scipy', 'openai', 'cv2'} & set(sys.modules))"
    )
    opened = subprocess.run(
        [sys.executable, "-c", opening, tmp_path / "model"], capture_output=True, check=True
    )
    assert opened.stdout.strip() == b""
