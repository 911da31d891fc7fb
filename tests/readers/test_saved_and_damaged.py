"""Every reader of tables, graphs, settings and labels, on files as they are saved and as they go wrong."""

import csv
import io
import pickle
import random
import re
from contextlib import suppress

import numpy as np
import pytest

from mmtba.classroom.datasets.images import image_size, read_image
from mmtba.gestures.ava.proposals import read_proposals
from mmtba.lesson import InputError
from tests.readers.damage import damaged_bytes, damaged_text
from tests.readers.samples import SAMPLES, picture

ANY_FILE = {
    "GBK": lambda text: text.encode("gbk"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "big-endian UTF-16": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "Notepad": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "blank lines around": lambda text: f"\n{text}\n\n",
    "no last line break": str.rstrip,
}
TABLES = {
    "semicolons": lambda rows: as_csv(rows, delimiter=";"),
    "tabs": lambda rows: as_csv(rows, delimiter="\t"),
    "quoted": lambda rows: as_csv(rows, quoting=csv.QUOTE_ALL),
    "a title": lambda rows: as_csv([["第一学期"] + [""] * (len(rows[0]) - 1), *rows]),
    "empty columns": lambda rows: as_csv([[*row, "", ""] for row in rows]),
}
WITHOUT_HEADER = ("ava labels", "ava excluded", "ava detections")


def as_csv(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def saved_forms(name):
    text = SAMPLES[name].text
    forms = {form: save(text) for form, save in ANY_FILE.items()}
    if SAMPLES[name].name.endswith(".csv"):
        rows = list(csv.reader(io.StringIO(text)))
        forms |= {form: save(rows) for form, save in TABLES.items()}
        if name not in WITHOUT_HEADER:
            forms["columns reversed"] = as_csv([row[::-1] for row in rows])
    return forms


@pytest.mark.parametrize("name", SAMPLES)
def test_however_it_was_saved_it_says_the_same(name, tmp_path):
    sample = SAMPLES[name]
    expected = sample.read(sample.write(tmp_path))
    assert sample.holds in repr(expected)
    for form, content in saved_forms(name).items():
        assert sample.read(sample.write(tmp_path, content)) == expected, form


@pytest.mark.parametrize("name", SAMPLES)
def test_utf16_without_its_mark_is_read_or_refused(name, tmp_path):
    sample = SAMPLES[name]
    expected = sample.read(sample.write(tmp_path))
    for encoding in ("utf-16-le", "utf-16-be"):
        try:
            assert sample.read(sample.write(tmp_path, sample.text.encode(encoding))) == expected
        except InputError as error:
            assert "UTF-8" in str(error)


@pytest.mark.parametrize("name", SAMPLES)
def test_damage_gives_finite_numbers_or_a_message(name, tmp_path):
    sample, chance, refused = SAMPLES[name], random.Random(name), 0
    path = sample.write(tmp_path)
    for _ in range(80):
        path.write_text(damaged := damaged_text(sample.text, chance), encoding="utf-8")
        try:
            assert not re.search(r"[ (=]-?(nan|inf)[,)}]", repr(sample.read(path))), damaged
        except InputError as error:
            assert str(tmp_path) in str(error), damaged
            refused += 1
    assert refused


@pytest.mark.parametrize("protocol", [0, 2, 5])
def test_damaged_proposals_give_boxes_or_a_message(protocol, tmp_path):
    whole = pickle.dumps({f"王芳,{n:04d}": np.full((1, 5), 0.5) for n in range(40)}, protocol)
    path, chance = tmp_path / "proposals.pkl", random.Random(protocol)
    for _ in range(150):
        path.write_bytes(damaged_bytes(whole, chance))
        with suppress(InputError):
            assert all(
                x.shape[1] == 5 and ((x >= 0) & (x <= 1)).all() for x in read_proposals(path)[0].values()
            )


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_damaged_picture_gives_pixels_of_its_size_or_a_message(kind, tmp_path):
    path, chance = tmp_path / "room.jpg", random.Random(kind)
    for _ in range(60):
        path.write_bytes(damaged_bytes(picture(kind=kind), chance))
        with suppress(InputError):
            assert read_image(path).shape == (*image_size(path)[::-1], 3)
