import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from mmtba.classroom.datasets.coco import read_coco
from mmtba.classroom.datasets.images import image_size, read_image
from mmtba.classroom.datasets.layouts import read_dataset, read_datasets
from mmtba.classroom.datasets.names import class_name
from mmtba.classroom.datasets.types import BadFiles, Findings
from mmtba.classroom.datasets.yolo import read_labels
from mmtba.lesson import InputError
from mmtba.lesson.classes import EDUNET

LINE = "0 0.5 0.5 0.25 0.5"
CORNERS = (48, 18, 80, 54)


def read(path):
    findings = Findings()
    dataset = read_dataset(path, findings)
    findings.settle(dataset.name)
    return dataset


def test_each_part_has_its_own_numbering_and_knows_only_its_own_classes(tmp_path, put):
    parts = {
        "SCB_BowTurnHead/SCB_BowTurnHead": ("SCB_BowTurnHead/data.yaml", "names: [BowHead, TurnHead]"),
        "Teacher-2": ("Teacher.yaml", "nc: 2\nnames: {1: On-stage interaction, 0: blackBoard}"),
        "Handrise": ("Handrise/Handrise.yaml", "names: ['hand-raising']"),
    }
    for folder, (yaml, text) in parts.items():
        put(tmp_path / yaml, text)
        put(tmp_path / folder / "images/val/1.jpg")
        put(tmp_path / folder / "labels/val/1.txt", LINE)
    put(tmp_path / "Handrise/exp/results.png")
    put(tmp_path / "__MACOSX/Handrise/images/val/1.jpg")
    images = read(tmp_path).examples
    assert {image.boxes[0].label: image.known for image in images} == {
        "bow the head": {"bow the head", "turn the head"},
        "blackboard": {"blackboard", "on-stage interaction"},
        "hand-raising": {"hand-raising"},
    }
    assert [(image.split, image.boxes[0].xyxy) for image in images] == [("val", CORNERS)] * 3
    assert len(read(tmp_path / "Teacher.yaml").examples) == 1
    assert read(tmp_path / "SCB_BowTurnHead/SCB_BowTurnHead").examples[0].boxes[0].label == "bow the head"


def test_a_part_never_borrows_the_names_of_another(tmp_path, put):
    put(tmp_path / "first.yaml", "names: [read]")
    for part in ("first", "second"):
        put(tmp_path / part / "images/train/1.jpg")
        put(tmp_path / part / "labels/train/1.txt", LINE)
    with pytest.raises(InputError, match="second: no YAML names"):
        read(tmp_path)


@pytest.mark.parametrize(
    ("picture", "label", "names", "split"),
    [
        ("valid/images/a.JPG", "valid/labels/a.txt", "data.yaml", "val"),
        ("images/a.jpg", "labels/a.txt", "data.yml", None),
        ("images/train2017/room/a.jpg", "labels/train2017/room/a.txt", "labels/classes.txt", "train"),
        ("a.jpg", "a.txt", "classes.txt", None),
        ("test/images/val/a.jpg", "test/labels/val/a.txt", "test/data.yaml", "val"),
    ],
)
def test_the_layouts_of_labelling_tools(tmp_path, put, picture, label, names, split):
    put(tmp_path / picture)
    put(tmp_path / label, LINE)
    put(tmp_path / names, "Reading\n" if names.endswith("txt") else "names: [Reading]")
    (image,) = read(tmp_path).examples
    assert (image.split, image.boxes[0].label) == (split, "read")


@pytest.mark.parametrize(
    "text",
    [
        f"\ufeff{LINE}\r\n\r\n",
        "0\t0.5\t0.5\t0.25\t0.5",
        "0,0.5,0.5,0.25,0.5",
        "0.0; 0,5; 0,5; 0,25; 5e-1",
        f"# a comment\n{LINE}",
        "0 0.375 0.25 0.625 0.25 0.625 0.75",
    ],
)
def test_spellings_of_a_label(tmp_path, put, text):
    assert list(read_labels(put(tmp_path / "a.txt", text), {0: "read"})) == [
        ("read", (0.375, 0.25, 0.625, 0.75))
    ]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("3 0.5 0.5 0.2 0.2", "no class 3.*own numbering"),
        ("0 64 36 32 36", "not in fractions"),
        ("0 0.5 0.5 0.2", "4 numbers"),
        ("0 0.5 0.5 0.2 0.2 0.9", "6 numbers"),
        ("read 0.5 0.5 0.2 0.2", "not a row of numbers"),
        ("0 nan 0.5 0.2 0.2", "not a row of numbers"),
        ("0 0.5 0.5 -0.2 0.2", "negative"),
    ],
)
def test_a_bad_line_is_named_and_costs_only_its_picture(tmp_path, put, line, message):
    put(tmp_path / "data.yaml", "names: [read]")
    for name, text in (("a", f"{LINE}\n{line}"), ("b", LINE), ("c", "")):
        put(tmp_path / f"images/{name}.jpg")
        put(tmp_path / f"labels/{name}.txt", text)
    with pytest.raises(BadFiles, match="--skip-bad") as bad:
        read(tmp_path)
    assert re.search(f"a.txt, line 2: .*{message}", str(bad.value.errors[0]))
    assert [len(image.boxes) for image in read_dataset(tmp_path, Findings()).examples] == [1, 0]


@given(st.text("0123456789 .,;-e\n#", max_size=40))
def test_any_label_file_gives_boxes_inside_the_picture_or_a_message(tmp_path_factory, put, text):
    path = put(tmp_path_factory.getbasetemp() / "any.txt", f"0 {text}")
    try:
        boxes = [xyxy for _, xyxy in read_labels(path, {0: "read"})]
    except InputError as error:
        assert "line" in str(error)
    else:
        assert all(0 <= left <= right <= 1 and 0 <= top <= bottom <= 1 for left, top, right, bottom in boxes)


def coco(name="a.jpg", width=128, height=72, **changes):
    box = {"image_id": 7, "category_id": 5, "bbox": [48, 18, 32, 36]} | changes
    categories = [{"id": 5, "name": "raise_hand"}, {"id": 1, "name": "Using_Phone"}]
    images = [{"id": 7, "file_name": name, "width": width, "height": height}]
    return json.dumps({"images": images, "annotations": [box], "categories": categories})


@pytest.mark.parametrize(
    ("file", "picture", "text", "split"),
    [
        ("room.json", "room/a.jpg", coco(), None),
        ("annotations/instances_val2017.json", "val2017/a.jpg", coco(), "val"),
        ("train/_annotations.coco.json", "train/a.jpg", coco("C:\\shots\\a.jpg"), "train"),
        ("labels.json", "images/a.jpg", coco(width=256, height=144, bbox=[96, 36, 64, 72]), None),
    ],
)
def test_coco(tmp_path, put, file, picture, text, split):
    put(tmp_path / file, text)
    put(tmp_path / picture)
    (image,) = read(tmp_path).examples
    assert (image.path, image.split, image.boxes[0].xyxy) == (tmp_path / picture, split, CORNERS)
    assert image.known == {"hand-raising", "using phone"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (coco("b.jpg"), "'b.jpg' is missing"),
        (coco(category_id=9), "annotations.0: there is no category 9"),
        (coco(bbox=[1, 2, 3]), "annotations.0.bbox"),
        (coco(bbox=[0.1, 0.1, 0.2, 0.2]), "fractions"),
        (coco(width=72, height=128), "labelled as 72x128"),
    ],
)
def test_bad_coco(tmp_path, put, text, message):
    put(tmp_path / "a.jpg")
    with pytest.raises(InputError, match=message):
        read_coco(put(tmp_path / "labels.json", text))


def test_the_real_rooms(real_data):
    images = read(real_data / "pupils").examples
    assert (len(images), sum(len(image.boxes) for image in images)) == (290, 6353)
    assert images[0].known > {"hand-raising", "read", "write", "discuss", "turn the head", "stand"}
    assert len({image.source for image in images}) == 2


def test_size_and_picture_are_both_upright(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.new("RGB", (40, 20)).save(path := tmp_path / "phone.jpg", exif=exif)
    assert image_size(path) == read_image(path).shape[1::-1] == (20, 40)


@pytest.mark.parametrize(
    "places",
    [
        {
            "SCB/讲授/讲授/val": ("teacher", "teach", "val"),
            "SCB/学生举手/train": ("students", "hand-raising", "train"),
        },
        {
            "val/教师/其它": ("teacher", "others", "val"),
            "val/学生/板书": ("students", "student blackboard-writing", "val"),
        },
        {"Patrol/room1": ("teacher", "patrol", None), "others": ("teacher", "others", None)},
        {
            "answer": ("teacher", "answer", None),
            "Answering_Questions": ("students", "answering questions", None),
        },
        {"set/listen": ("students", "listen", None), "set/Singing": ("students", "singing", None)},
    ],
)
def test_class_folders(tmp_path, put, places):
    expected = {put(tmp_path / folder / "1.jpg"): place for folder, place in places.items()}
    dataset = read(tmp_path)
    assert dataset.kind == "frames"
    assert {each.path: (each.family, each.label, each.split) for each in dataset.examples} == expected


def test_a_folder_that_could_be_of_either_family_is_left_out_aloud(tmp_path, put):
    for folder in ("teach", "listen", "others"):
        put(tmp_path / folder / "1.jpg")
    findings = Findings()
    assert {each.label for each in read_dataset(tmp_path, findings).examples} == {"teach", "listen"}
    assert "under teacher/ or students/" in findings.notes[0]


def test_edunet_is_labelled_by_folder(tmp_path, put):
    folders = (
        "Arguing,Clapping,Eating_in_Classroom,Explaining the Subject,Gossip,HandRaise,Hitting,Holding_Book,"
        "Holding Mobile Phone,HoldingStick,Reading_Book,Sitting on Chair,Sitting_on_Desk,Slapping,Sleeping,"
        "16_Standing,Talking,Walking_in_Classroom,Writing_On_Board,Writing on Textbook"
    )
    for folder in folders.split(","):
        put(tmp_path / "EduNet" / folder / "Hitting_005.mp4", "not opened yet")
    dataset = read(tmp_path)
    assert dataset.kind == "clips"
    assert sorted(each.label for each in dataset.examples) == sorted(EDUNET)
    assert class_name("edunet", "Throwing_Chalk") == "throwing chalk"


def test_what_is_no_dataset(tmp_path, put):
    put(tmp_path / "zipped/讲授.zip", "PK")
    put(tmp_path / "bare/images/train/1.jpg")
    put(tmp_path / "loose/1.jpg")
    put(tmp_path / "frames/teach/1.jpg")
    put(tmp_path / "clips/Talking/1.mp4", "x")
    for names, message in (
        (["zipped"], "only archives"),
        (["zipped/讲授.zip"], "Unpack it"),
        (["bare"], "no labels"),
        (["loose"], "nothing in it is labelled"),
        (["absent"], "cannot be read"),
        (["frames", "clips"], "one kind at a time"),
    ):
        with pytest.raises(InputError, match=message):
            read_datasets([tmp_path / name for name in names], Findings())
