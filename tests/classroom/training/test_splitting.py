from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from mmtba.classroom.datasets.layouts import read_dataset
from mmtba.classroom.datasets.types import Findings, Labelled
from mmtba.classroom.training.cache import Cache
from mmtba.classroom.training.likeness import fingerprinted, named_sources
from mmtba.classroom.training.splitting import Choice, divide
from mmtba.lesson import InputError


def divided(root, **choice):
    dataset, prints = fingerprinted(
        read_dataset(root, Findings()), Cache(None), Findings(), lambda done: None
    )
    division = divide(dataset, prints, Choice(**choice))
    names = (
        {dataset.examples[index].path.stem for index in part} for part in (division.train, division.held_out)
    )
    return division, *names


def test_a_picture_in_the_val_of_another_part_is_not_trained_on(tmp_path, put):
    pictures = {
        "a/images/train/same": 1,
        "a/images/train/other": 2,
        "b/images/val/held": 1,
        "b/images/val/also": 3,
    }
    for name, room in pictures.items():
        put(tmp_path / f"{name}.png", room=room)
        put(tmp_path / f"{name.replace('images', 'labels')}.txt", "0 0.5 0.5 0.2 0.2")
        put(tmp_path / name[0] / "data.yaml", "names: [read]")
    Image.open(tmp_path / "b/images/val/also.png").save(
        tmp_path / "a/images/train/resaved.jpg", quality=98, subsampling=0
    )
    division, train, held_out = divided(tmp_path)
    assert (train, held_out) == ({"other"}, {"held", "also"})
    assert len(division.unseen) == 2 and division.notes[0].startswith("2 training files")


def test_a_split_within_rooms_is_called_a_leak_and_can_be_redone(tmp_path, put):
    for number in range(40):
        folder = tmp_path / ("teach", "guide")[number % 2] / ("val" if number >= 30 else "train")
        put(folder / f"{number}.png", room=number // 2 % 5, shot=number)
    division, *_ = divided(tmp_path)
    assert not division.unseen and "leaks: 10 of 10" in division.notes[-1]
    division, train, held_out = divided(tmp_path, resplit=True)
    assert (division.method, len(held_out)) == ("scenes", 8) and "may leak" in division.notes[-1]
    assert not {int(name) // 2 % 5 for name in train} & {int(name) // 2 % 5 for name in held_out}


def test_rooms_that_chain_by_chance_are_still_divided(tmp_path, room):
    """A picture differs from the last by a tenth, and a new room by about a quarter."""
    rgb, random = room(0), np.random.default_rng(0)
    for number in range(60):
        changed = random.random((18, 32, 1)) < (0.1 if number % 10 else 0.27)
        rgb = np.where(changed.repeat(4, 0).repeat(4, 1), room(number), rgb)
        (folder := tmp_path / ("teach", "guide")[number % 2]).mkdir(exist_ok=True)
        Image.fromarray(rgb).save(folder / f"{number}.png")
    division, *_ = divided(tmp_path)
    assert division.method == "scenes" and len(division.unseen) >= 5


def test_one_room_is_split_by_order_and_validates_nothing(tmp_path, put):
    for number in range(1, 21):
        put(tmp_path / ("teach", "guide")[number % 2] / f"{number}.png", shot=number)
    division, _, held_out = divided(tmp_path)
    assert (division.method, held_out) == ("order", {"17", "18", "19", "20"})
    assert not division.unseen


def test_a_named_source_is_held_out_whole_however_it_looks(tmp_path, put):
    for number in range(12):
        put(tmp_path / ("teach", "guide")[number % 2] / f"lesson{number % 3}_{number}.png", room=number)
    division, _, held_out = divided(tmp_path, sources=("Lesson1",))
    assert held_out == {"lesson1_1", "lesson1_4", "lesson1_7", "lesson1_10"} and not division.notes
    with pytest.raises(InputError, match="such as lesson0, lesson1"):
        divided(tmp_path, sources=("room9",))


def test_names_that_tell_no_source():
    names = [
        ("hand raise", "HandRaise_005"),
        ("hand raise", "IMG_0042"),
        ("talking", "TK (1)"),
        ("talking", "TK (2)"),
    ]
    names += [("hand raise", "3000001"), ("hand raise", "school2_frame_17")]
    examples = [Labelled(Path(f"{stem}.mp4"), "edunet", label) for label, stem in names]
    assert named_sources(examples) == [None] * 5 + ["school2"]
