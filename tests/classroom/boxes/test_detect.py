import json

import numpy as np
import pytest
from PIL import Image
from typer.testing import CliRunner

from mmtba.classroom.boxes import shipped
from mmtba.classroom.boxes.folder import pictures_in, require_writable
from mmtba.classroom.plugins import open_model
from mmtba.cli import app
from mmtba.lesson import InputError
from mmtba.lesson.classes import BOX_CLASSES
from mmtba.media.container import probe
from mmtba.media.picture import frame_at
from mmtba.models import image_encoder
from mmtba.models.settings import load_settings
from mmtba.vision.people import resized
from tests.recordings import demo_pictures


def test_detect_gives_upright_pixels_and_names_what_it_cannot_read(tmp_path):
    picture, folder, output = (
        Image.fromarray(demo_pictures(0.1)[0][1]),
        tmp_path / "in",
        tmp_path / "out.json",
    )
    (folder / "第二天").mkdir(parents=True)
    picture.save(folder / "plain.PNG")
    sideways = Image.Exif()
    sideways[0x0112] = 6
    large = picture.resize((picture.width * 3, picture.height * 3))
    large.rotate(90, expand=True).save(folder / "第二天" / "phone.jpg", exif=sideways)
    Image.new("L", picture.size).save(folder / "black.png")
    Image.new("RGB", (3000, 4)).save(folder / "line.png")
    (folder / "broken.jpg").write_bytes(b"not a picture")
    result = CliRunner().invoke(
        app, ["classroom", "detect", str(folder), "-o", str(output), "--config", "cpu"]
    )
    assert result.exit_code == 0, result.output
    assert all(words in result.output for words in ("broken.jpg", "line.png", "2 could not be read"))
    rows = json.loads(output.read_text(encoding="utf-8"))
    assert all(list(row) == ["file_name", "label", "bbox", "score"] for row in rows)
    assert {row["label"] for row in rows} <= {*BOX_CLASSES, "teacher", "blackboard", "screen"}
    teachers = {
        row["file_name"]: row["bbox"] for row in rows if row["label"] == "teacher" and row["score"] > 0.5
    }
    assert teachers.keys() == {"plain.PNG", "第二天/phone.jpg"}
    assert np.array(teachers["第二天/phone.jpg"]) / 3 == pytest.approx(teachers["plain.PNG"], abs=15)
    require_writable(output)


@pytest.mark.parametrize("text", ['{"images": []}', '[{"file_name": "a.jpg", "width": 3}]', "notes"])
def test_a_file_of_the_user_is_not_replaced(tmp_path, text):
    (tmp_path / "labels.json").write_text(text)
    with pytest.raises(InputError, match="did not write it"):
        require_writable(tmp_path / "labels.json")


def test_a_folder_without_pictures_is_refused(tmp_path):
    (tmp_path / "._shadow.jpg").write_bytes(b"x")
    for folder, cause in ((tmp_path, "no pictures"), (tmp_path / "gone", "no such folder")):
        with pytest.raises(InputError, match=cause):
            pictures_in(folder)


def test_the_shipped_head_opens_as_a_trained_one_and_has_a_standing_for_each_class():
    assert open_model(str(shipped.PATH), load_settings("cpu")).claims == shipped.claims()
    validated = {claim.name: claim.validated for claim in shipped.claims()}
    assert validated.keys() >= set(BOX_CLASSES)
    assert validated["hand-raising"] and not validated["bow the head"]


def test_the_converted_encoder_agrees_with_transformers(tmp_path, monkeypatch):
    import torch
    from transformers import Dinov2Model

    monkeypatch.setenv("MMTBA_MODELS", str(tmp_path))
    square = resized(demo_pictures(0.1)[0][1], (140, 140))
    scaled = (square / 255 - [0.485, 0.456, 0.406]) / [0.229, 0.224, 0.225]
    published = Dinov2Model.from_pretrained(image_encoder.WEIGHTS.source)
    with torch.no_grad():
        states = published(torch.tensor(scaled).float().permute(2, 0, 1)[None], output_hidden_states=True)
    expected = torch.nn.functional.layer_norm(states.hidden_states[11][0, 1:], [image_encoder.WIDTH]).numpy()
    # int8 costs about 0.01, and the layer before or after gives under 0.7.
    assert np.corrcoef(image_encoder.ImageEncoder().patches(square).ravel(), expected.ravel())[0, 1] > 0.97


def test_a_third_real_room_has_pupils_at_work_and_no_teacher(real_data):
    path = real_data / "video" / "pupils-no-teacher.mp4"
    sight = shipped.shipped_finder(load_settings("cpu").vision)(frame_at(path, probe(path), 1).rgb)
    doings = [person.doing for person in sight.people]
    assert len(doings) >= 10 and "teacher" not in doings and doings.count("hand-raising") < 3
    assert sum(map(doings.count, ("read", "write", "bow the head"))) >= 5
