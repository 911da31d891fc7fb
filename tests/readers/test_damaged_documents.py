"""A damaged transcript or plan is read soundly or refused, and never raises anything else."""

import json
import random
import zipfile
from contextlib import suppress
from io import BytesIO
from pathlib import Path

import openpyxl
import pytest
import yaml
from lxml import etree
from PIL import Image

from mmtba.design.reading import open_plan
from mmtba.design.saved import save_plan
from mmtba.lesson import InputError
from mmtba.speech.formats import read_transcript
from tests.design.converted import as_workbook
from tests.design.sample_plans import SAMPLES, saved
from tests.readers.damage import damaged_bytes, damaged_text
from tests.readers.documents import pdf

ROUNDS = 20
EXPORTS = yaml.safe_load((Path(__file__).parents[1] / "speech/exports.yaml").read_text(encoding="utf-8"))
ROWS = [["start", "end", "speaker", "text"], ["0:01", 4.5, "T", "Half of six?"], ["0:05", 7, "生", "三。"]]
WORDS = [{"word": "Half", "start": 1, "end": 1.5, "speaker": "A"}, {"word": "6"}]
TRANSCRIPTS = {name: export["text"] for name, export in EXPORTS.items()} | {
    "a.csv": "\n".join(",".join(map(str, row)) for row in ROWS),
    "a.srt": "1\n00:00:01,000 --> 00:00:04,000\n- T: Half<00:02.000> of six?\n- S: 3\n\n2\n0:05 --> 0:07\n好",
    "a.json": json.dumps({"segments": [{"start": 1, "end": 4, "text": "Half 6", "words": WORDS}]}),
}
_CONTENT = ("word/document.xml", "word/numbering.xml", "xl/worksheets/sheet1.xml")


def damaged(path, chance):
    """In an Office file, mostly the XML, as damage to the zip seldom gets past its checksums."""
    data = path.read_bytes()
    if path.suffix in {".pdf", ".png", ".jpg"} or chance.random() < 0.1:
        return damaged_bytes(data, chance)
    if path.suffix not in {".docx", ".xlsx"}:
        return damaged_text(data.decode(), chance).encode()
    with zipfile.ZipFile(path) as old, zipfile.ZipFile(result := BytesIO(), "w") as new:
        part = chance.choice([name for name in _CONTENT if name in old.namelist()])
        for name in old.namelist():
            new.writestr(name, _with_odd_values(old.read(name), chance) if name == part else old.read(name))
    return result.getvalue()


def _with_odd_values(xml, chance):
    """Texts and attributes change while the XML stays well-formed, as a rule."""
    root = etree.fromstring(xml)
    for element in chance.choices([one for one in root.iter() if one.text or one.attrib], k=3):
        with suppress(ValueError):  # a character that XML cannot hold
            if element.text:
                element.text = damaged_text(element.text, chance)
            elif element.attrib:
                name = chance.choice(element.keys())
                element.set(name, damaged_text(element.get(name) or "0", chance))
    return etree.tostring(root)


def check(original, read):
    chance, path = random.Random(original.name), original.with_stem("damaged")
    read(original)
    for _ in range(ROUNDS):
        path.write_bytes(damaged(original, chance))
        try:
            result = read(path)
        except InputError as error:
            assert path.name in str(error)
        else:
            assert type(result).model_validate_json(result.model_dump_json()) == result


def transcript(path):
    read = read_transcript(path)
    assert all(u.text and (u.start is None or 0 <= u.start <= u.end) for u in read.utterances)
    return read


def plan(path):
    source = open_plan([path])
    assert all(photo.load().shape[2] == 3 for photo in source.photos)
    assert all(step.title for step in source.typed.steps)
    return source.typed


@pytest.mark.parametrize("name", TRANSCRIPTS)
def test_transcripts(tmp_path, name):
    (tmp_path / name).write_text(TRANSCRIPTS[name], encoding="utf-8")
    check(tmp_path / name, transcript)


def test_a_transcript_in_a_workbook(tmp_path):
    workbook = openpyxl.Workbook()
    for row in ROWS:
        workbook.active.append(row)
    workbook.save(tmp_path / "a.xlsx")
    check(tmp_path / "a.xlsx", transcript)


@pytest.mark.parametrize(
    "name",
    [*(name for name in SAMPLES if "text" in SAMPLES[name]), "school form.docx", "automatic numbers.docx"],
)
def test_plans(tmp_path, name):
    check(saved(tmp_path, name), plan)


@pytest.mark.parametrize("suffix", [".xlsx", ".yaml", ".pdf", ".png", ".jpg"])
def test_plans_in_other_formats(tmp_path, suffix):
    source, path = open_plan([saved(tmp_path, "school form.docx")]), tmp_path / f"plan{suffix}"
    if suffix == ".xlsx":
        as_workbook(source.blocks, path)
    elif suffix == ".yaml":
        save_plan(path, source.typed, "0")
    elif suffix == ".pdf":
        path.write_bytes(
            pdf(b"BT /F 12 Tf 60 320 Td (1. Warm-up) Tj ET 50 300 200 50 re S 9 0 0 9 0 0 cm /I Do")
        )
    else:
        Image.linear_gradient("L").resize((40, 40)).save(path)
    check(path, plan)
