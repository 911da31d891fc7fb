"""Files that could pass for saying something else."""

import gzip

import pytest
from PIL import ExifTags, Image

from mmtba.batch.roster import pair_by_roster
from mmtba.batch.scanning import scan
from mmtba.classroom.boxes.folder import pictures_in
from mmtba.classroom.datasets.images import image_size, read_image
from mmtba.classroom.datasets.layouts import read_dataset
from mmtba.classroom.datasets.types import Findings
from mmtba.design import read_plan
from mmtba.gestures.ava import folder as ava
from mmtba.gestures.ava.check import check_labels
from mmtba.knowledge.exchange import review
from mmtba.lecture.coding.training.corpora import records
from mmtba.lesson import InputError
from mmtba.lesson.job import MAX_ATTEMPT
from tests.readers.samples import GRAPH, GRAPHML, RUBRIC, SAMPLES

BOX = "a,2,0.1,0.2,0.6,0.9,2"
NESTED = '<node id="d"><graph edgedefault="directed"><node id="e"/></graph></node><edge'
READ = [
    ("grades", "课例,教学环节（评委甲）,教学环节（评委乙）\n王芳-1,6,9\n", "('phases', (7.5, 7.5))"),
    ("grades", "课例,教学环节等级,教学环节得分\n王芳-1,B,8\n", "('phases', (8.0, 8.0))"),
    ("talk", "说话人,文本\n生,三\n", "Row(text='三', by_pupil=True)"),
    ("talk", "说话人,speaker,text\n王芳,S,三\n", "Row(text='三', by_pupil=True)"),
    ("corpus", "Label,Text\n2.0,再想一想\n", "('再想一想', 2)"),
    ("uptake", "obs_id;student_text;teacher_text;uptake\n7;是三;对;1,5\n", "(0.75,)"),
    ("uptake", "obs_id,student_text,teacher_text,uptake\nTotal,,,2\n7,a,b,1\n", "[('b', "),
    ("teachers sheet", "```csv\nvideo,teacher\na.mp4,Li\n```\n", "[('a.mp4', 'Li')]"),
    ("written moves", "pupil,text,moves\n,真棒,Praise，opening\n", "'真棒'"),
    ("ava teachers", "王芳1.MP4,王芳\nclips\\李明1.mp4,李明\n", "{'王芳1': '王芳', '李明1': '李明'}"),
    ("ava teachers", "教师,视频\n王芳,王芳1\n", "{'王芳1': '王芳', '李明1': None}"),
    ("ava excluded", "second,video,why\n3,王芳1,暗\n2,李明1,\n", "second=2), Key(video='王芳1', second=3)"),
    ("ava labels", "视频,秒,x1,x2,y1,y2,动作\na,2,0.1,0.6,0.2,0.9,2\n", "(0.1, 0.2, 0.6, 0.9)"),
    ("ava detections", f"video,second,x1,y1,x2,y2,action,person,score\n{BOX},1,0.25\n", "score=0.25"),
    (
        "ava label map",
        "item { name：“指示” id：1 }\nitem { name: '书写' id: 2 }",
        "Action(id=1, name='指示')",
    ),
]
REFUSED = [
    ("roster", "name,video,plan\n王芳,a.mp4,1.jpg,2.jpg\n", "row 2: more cells"),
    ("teachers sheet", "video,teacher\na.mp4,Wang, Fang\n", "row 2: more cells"),
    ("teachers sheet", "video,teacher,Teacher\na.mp4,Li,Wang\n", "two columns"),
    ("written moves", "pupil,text,moves\n,Well, done,praise\n", "row 2: more cells"),
    ("written moves", "pupil,text,moves\n,,praise\n", "row 2: it has no text"),
    ("corpus", "text,label\n好,9\n", 'row 2: the label is "9"'),
    ("corpus", "text,label\n", "only a header"),
    ("uptake", "obs_id,student_text,teacher_text,uptake\n7,a,b,nan\n", 'the uptake is "nan"'),
    ("ava teachers", "王芳1,王芳\n王芳1,李明\n", "line 2: 王芳1 has two teachers"),
    ("ava labels", f"video,second,x,y,w,h,action\n{BOX}\n", "other columns than AVA's"),
    ("ava labels", "#NAME?,2,0.1,0.2,0.6,0.9,2,0\n", "for a formula"),
    ("ava label map", 'item { name: "a" id: 1\nitem { name: "b" id: 2 }', "line 2: a class is not closed"),
    ("graphml", GRAPHML.replace("<edge", NESTED, 1), "one inside a node"),
    ("yolo names", "names: [sleep, off]\n", "Put it in quotes"),
    ("rubric", RUBRIC.replace("interaction", "0x" + "f" * 5000), "line 12"),
]


@pytest.mark.parametrize(("name", "text", "holds"), READ)
def test_read_as_meant(name, text, holds, tmp_path):
    assert holds in repr(SAMPLES[name].read(SAMPLES[name].write(tmp_path, text)))


@pytest.mark.parametrize(("name", "text", "message"), REFUSED, ids=[each[2] for each in REFUSED])
def test_refused_with_its_cause(name, text, message, tmp_path):
    with pytest.raises(InputError, match=message):
        SAMPLES[name].read(SAMPLES[name].write(tmp_path, text))


def test_a_teacher_in_two_splits_is_found_however_typed_and_a_video_without_one_is_named(tmp_path):
    SAMPLES["ava teachers"].write(tmp_path, "王芳1,Li Na\n7.mp4,LI  NA\n").rename(tmp_path / "Teachers.CSV")
    (tmp_path / "val.csv").write_text("007,2,0.3,0.3,0.4,0.4,1,0\n")
    dataset, findings = ava.read_dataset(tmp_path)
    leaks = [(x.level, x.problem) for x in (*findings, *check_labels(dataset)) if x.kind == "leak"]
    assert leaks == [
        ("warning", "it names no teacher for 1 videos, such as 李明1"),
        ("error", "train holds the same teachers: Li Na"),
    ]


def test_aliases_that_a_chinese_comma_joins_are_pointed_out(tmp_path):
    path = SAMPLES["graph yaml"].write(tmp_path, GRAPH.replace("weight, 重量", "地心引力，重量"))
    assert review([path]).assumed == [
        '"地心引力，重量" is taken as one term. In YAML only "," divides a list.'
    ]


@pytest.mark.parametrize(
    "content", [b"text\n", gzip.compress(b"text\nwhy\n" * 9)[:-9], gzip.compress(b"\xce")]
)
def test_a_damaged_packed_corpus(content, tmp_path):
    (tmp_path / "train.csv.gz").write_bytes(content)
    with pytest.raises(InputError, match="Pack it again"):
        records(tmp_path / "train.csv.gz", "text")


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp", "tif"])
def test_a_turned_picture_has_the_size_of_its_pixels(suffix, tmp_path):
    exif, path = Image.Exif(), tmp_path / f"room.{suffix}"
    exif[ExifTags.Base.Orientation] = 6
    Image.new("RGB", (64, 32)).save(path, exif=exif)
    assert image_size(path) == read_image(path).shape[1::-1] == (32, 64)


def test_32_bits_of_grey_are_not_read_as_black(tmp_path):
    Image.new("F", (64, 32), 0.5).save(tmp_path / "room.tif")
    with pytest.raises(InputError, match="of a kind that is not read"):
        read_image(tmp_path / "room.tif")


def test_a_phones_heic_pictures_are_not_passed_over_in_silence(tmp_path):
    SAMPLES["yolo classes"].write(tmp_path).rename(tmp_path / "Classes.TXT")
    (tmp_path / "images" / "IMG_1.HEIC").write_bytes(b"\0\0\0\x18ftypheic")
    findings = Findings()
    assert len(read_dataset(tmp_path, findings).examples) == 1
    assert "IMG_1.HEIC" in findings.notes[0]
    assert tmp_path / "images" / "IMG_1.HEIC" in pictures_in(tmp_path)  # and then warned of as unreadable


@pytest.mark.parametrize("cell", ["{}", "第{}次", "Attempt {}"])
def test_a_roster_takes_every_attempt_that_the_command_takes(cell, tmp_path):
    rows = [f"{n}.mp4,{cell.format(n)}" for n in (MAX_ATTEMPT, MAX_ATTEMPT + 1)]
    roster = SAMPLES["roster"].write(tmp_path, "\n".join(["video,attempt", *rows]))
    for row in rows:
        (tmp_path / row.partition(",")[0]).write_bytes(b"x")
    last, beyond = pair_by_roster(roster, tmp_path, scan(tmp_path, tmp_path / "out")).lessons
    assert (last.job.attempt, last.doubt) == (MAX_ATTEMPT, None)
    assert f"from 1 to {MAX_ATTEMPT}" in beyond.doubt.en


def test_a_plan_saved_from_a_terminal_loses_its_colours(tmp_path):
    (tmp_path / "plan.md").write_text("\x1b[1m## 1. Opening (5 min)\x1b[0m\n\n## 2. Practice (9 min)\n")
    steps = read_plan([tmp_path / "plan.md"]).steps
    assert [(step.title, step.planned_minutes) for step in steps] == [("1. Opening", 5), ("2. Practice", 9)]
