"""A small valid file for each reader of tables, graphs, settings and labels, with Chinese in it."""

import io
import json
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from PIL import Image

from mmtba.batch.roster_table import read_roster
from mmtba.classroom.datasets.layouts import read_dataset
from mmtba.classroom.datasets.types import BoxImage, Findings
from mmtba.classroom.training.predictions import read_predictions
from mmtba.cli.talk_table import read_table
from mmtba.gestures.annotation.files import read_sheet
from mmtba.gestures.annotation.via import read_project
from mmtba.gestures.ava import folder as ava
from mmtba.gestures.ava.rows import read_detections
from mmtba.knowledge import strands
from mmtba.knowledge.checks import check
from mmtba.knowledge.exchange.files import read_graph
from mmtba.knowledge.exchange.tables import Target
from mmtba.lecture.calibration.names import Reports
from mmtba.lecture.calibration.sheet import read_grades
from mmtba.lecture.coding.training import corpora, labelled
from mmtba.lecture.judge.tuning.examples import read_examples
from mmtba.lecture.rubric_file import load_rubric
from mmtba.lesson import InputError
from mmtba.models.settings import load_settings
from mmtba.report.reviews.keeping import read_review


@dataclass(frozen=True)
class Sample:
    name: str
    text: str
    read: Callable[[Path], object]  # gives what the file says, without where it says it
    holds: str  # is in the repr of that
    beside: dict[str, str | bytes] = field(default_factory=dict)

    def write(self, folder, content=None):
        for name, data in {**self.beside, self.name: self.text if content is None else content}.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
        return folder / self.name


def roster(path):
    return [(x.trainee, x.video, x.plan, x.subject, x.attempt) for x in read_roster(path)]


def rubric(path):
    read = load_rubric(path)
    weights = {
        (each.id, each.name.zh): [(x.id, x.weight, x.bands) for x in each.criteria.values()]
        for each in read.dimensions.values()
    }
    return read.name, read.grades, read.decimals, weights


_shipped_rubric = cache(lambda: load_rubric(None))


def grades(path):
    reports, warnings = Reports({Path(name): [name] for name in ("王芳-1", "李明-1", "张伟-2")}), []
    read = read_grades(path, _shipped_rubric(), reports, None, warnings.append)
    return [(x.report.name, x.teacher, sorted(x.marks.items())) for x in read], len(warnings)


def graph(path):
    findings = strands.Findings()
    filed = read_graph(path, Target(), [], findings)
    strands.stop_at(findings.faults or check(filed))
    return [
        (x.strand.subject, [e.model_dump(exclude_defaults=True) for e in x.strand.concepts]) for x in filed
    ]


def ava_set(path):
    dataset, findings = ava.read_dataset(path.parent)
    if errors := [x for x in findings if x.level == "error"]:
        raise InputError(errors[0].file, errors[0].problem, errors[0].remedy, errors[0].place)
    splits = [
        ([(*x.key, x.box, x.action, x.person) for x in s.labels], sorted(s.excluded)) for s in dataset.splits
    ]
    return dataset.actions, splits, {video: dataset.teachers.get(video) for video in dataset.splits[0].videos}


def via(path):
    saved = read_project(path)
    return saved.classes, {
        name: [(x.pixels, sorted(x.labels)) for x in r] for name, r in saved.regions.items()
    }


def boxes(path):
    findings = Findings()
    dataset = read_dataset(path.parent.parent if path.parent.name == "labels" else path.parent, findings)
    if findings.errors:
        raise findings.errors[0]
    return [(x.path.name, sorted(x.known), x.boxes) for x in dataset.examples]


def found_boxes(path):
    return read_predictions(path, [BoxImage(Path("一.png"), 64, 48, (), frozenset())], Findings())


def picture(size=(64, 48), kind="PNG"):
    file = io.BytesIO()
    Image.new("RGB", size, "grey").save(file, kind)
    return file.getvalue()


def as_json(data):
    return json.dumps(data, ensure_ascii=False, indent=1) + "\n"


AVA = {
    "train.csv": "王芳1,2,0.25,0.125,0.5,0.875,1,0\n王芳1,3,0.25,0.125,0.75,0.875,2,0\n"
    "李明1,2,0.1,0.2,0.6,0.9,2,1\n",
    "action_list.pbtxt": 'item {\n  name: "指示"\n  id: 1\n}\nitem {\n  name: "书写"\n  id: 2\n}\n',
    "train_excluded_timestamps.csv": "王芳1,0003\n李明1,0002\n",
    "teachers.csv": "video,teacher\n王芳1,王芳\n李明1,李明\n",
}
YOLO = {
    "images/一.png": picture(),
    "labels/一.txt": "0 0.5 0.5 0.25 0.5\n1 0.25 0.25 0.125 0.25\n",
}
YOLO_NAMES = "nc: 2\nnames:\n  - 举手\n  - 睡觉\n"
GRAPHML = """<?xml version="1.0" encoding="UTF-8"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
  <key id="d0" for="node" attr.name="name" attr.type="string"/>
  <key id="d1" for="edge" attr.name="relation" attr.type="string"/>
  <graph edgedefault="directed">
    <node id="a"><data key="d0">力学</data></node>
    <node id="b"><data key="d0">重力</data></node>
    <node id="c"><data key="d0">摩擦力</data></node>
    <edge source="a" target="b"><data key="d1">包含</data></edge>
    <edge source="c" target="b"><data key="d1">依赖</data></edge>
  </graph>
</graphml>
"""
GRAPH = """format_version: 1
subject: physics
strand: {en: Mechanics, zh: 力学}
source: 教材
concepts:
  - id: force
    name: {en: force, zh: 作用力}
    level: junior
    contains: [gravity]
  - id: gravity
    name: {en: gravity, zh: 重力}
    aliases: [weight, 重量]
"""
RUBRIC = """format_version: 2
name: 试讲评价表
decimals: 1
grades: {优: 9, 良: 7.5, 差: 0}
dimensions:
  - id: phases
    name: 教学环节
    criteria:
      - id: opening
        weight: 2.5
        bands: {0: 3, 1: 8, 2: 10}
  - id: interaction
"""
VIA = {
    "attribute": {"1": {"anchor_id": "FILE1_Z0_XY1", "type": 3, "options": {"0": "指示", "1": "书写"}}},
    "file": {"1": {"fname": "王芳1_000002.jpg"}},
    "view": {"1": {"fid_list": ["1"]}},
    "metadata": {"1_a": {"vid": "1", "z": [], "xy": [2, 10, 20, 30.5, 40], "av": {"1": "1"}}},
}
COCO = {
    "images": [{"id": 1, "file_name": "一.png", "width": 64, "height": 48}],
    "categories": [{"id": 1, "name": "举手"}, {"id": 2, "name": "睡觉"}],
    "annotations": [{"image_id": 1, "category_id": 2, "bbox": [4, 8, 16.5, 20], "iscrowd": 0}],
}
REVIEW = {
    "report_sha256": "ab12",
    "reviewer": "陈老师",
    "signed": "2026-03-14T09:30:00+08:00",
    "dimensions": [{"id": "phases", "score": 7.5, "comment": "导入自然", "quotes": ["大家好"]}],
}
CHAT = {
    "conversations": [{"from": "human", "value": "请评价这节课。"}, {"from": "gpt", "value": "导入自然。"}]
}
ALPACA = {"instruction": "请评价这节课。", "input": "同学们好", "output": "导入自然。"}

SAMPLES = {
    "roster": Sample(
        "roster.csv",
        "姓名,视频,教案,学科,次数\n王芳,王芳.mp4,王芳.docx,数学,1\n李明,李明.mp4,李明.docx,信息技术,2\n",
        roster,
        "('李明', '李明.mp4', '李明.docx', '信息技术', '2')",
    ),
    "short roster": Sample("roster.csv", "name,video\n王芳,a.mp4\n", roster, "('王芳', 'a.mp4'"),
    "rubric": Sample("rubric.yaml", RUBRIC, rubric, "{'优': 9.0, '良': 7.5, '差': 0.0}"),
    "settings": Sample(
        "settings.yaml",
        "profile: cpu\nspeech:\n  model: 模型/语音\n  prime: false\nvision:\n  recheck_seconds: 2.5\n",
        lambda path: load_settings(path).shown(),
        "'speech.model': '模型/语音'",
    ),
    "grades": Sample(
        "grades.csv",
        "课例,教师,教学环节,师生互动\n王芳-1,王芳,7.5,良\n李明-1,李明,8,B\n张伟-2,张伟,6.5,A\n",
        grades,
        "('phases', (7.5, 7.5))",
    ),
    "talk": Sample(
        "talk.csv",
        "speaker,text\n师,为什么要先通分？\n生,因为分母不同\nT,Can you say more?\n",
        lambda path: read_table(path).rows,
        "因为分母不同",
    ),
    "corpus": Sample(
        "dialogid/train.csv",
        "text,label\n大家看黑板,1\n你真棒,0\n再想一想,2\n",
        lambda path: [
            (x.sentence.text, x.class_in("dialogid")) for x in corpora.dialogid(path.parent.parent)
        ],
        "('再想一想', 2)",
        {"dialogid/dev.csv": "text,label\n好,1\n"},
    ),
    "uptake": Sample(
        "uptake/uptake_data.csv",
        "obs_id,student_text,teacher_text,uptake\n7,是三,为什么是三,1.5\n8,不知道,坐下,0.5\n",
        lambda path: [(x.sentence.text, x.targets, x.part) for x in corpora.uptake(path.parent.parent)],
        "('为什么是三', {'uptake': (0.75,)}",
    ),
    "written moves": Sample(
        "moves-written.csv",
        "pupil,text,moves\n是三,你真棒,praise\n,大家看黑板,\n",
        lambda path: [(x.sentence.pupil, x.sentence.text, x.targets) for x in labelled.written(path.parent)],
        "('是三', '你真棒'",
    ),
    "sharegpt": Sample("train.json", as_json([CHAT, CHAT]), read_examples, "导入自然。"),
    "alpaca": Sample(
        "train.jsonl", 2 * (json.dumps(ALPACA, ensure_ascii=False) + "\n"), read_examples, "同学们好"
    ),
    "graph sheet": Sample(
        "物理.csv",
        "名称,学段,属于,前置知识,别名\n力学,初中,,,\n重力,初中,力学,,重量\n摩擦力,高中,力学,重力,阻力\n",
        graph,
        "'prerequisites': ('重力',)",
    ),
    "graph yaml": Sample("physics.yaml", GRAPH, graph, "'aliases': ('weight', '重量')"),
    "graphml": Sample("物理.graphml", GRAPHML, graph, "'prerequisites': ('重力',)"),
    "ava labels": Sample(
        "train.csv", AVA["train.csv"], ava_set, "('李明1', 2, (0.1, 0.2, 0.6, 0.9), 2, 1)", AVA
    ),
    "ava label map": Sample("action_list.pbtxt", AVA["action_list.pbtxt"], ava_set, "name='书写'", AVA),
    "ava excluded": Sample(
        "train_excluded_timestamps.csv",
        AVA["train_excluded_timestamps.csv"],
        ava_set,
        "'王芳1', second=3",
        AVA,
    ),
    "ava teachers": Sample("teachers.csv", AVA["teachers.csv"], ava_set, "'李明1': '李明'", AVA),
    "ava detections": Sample(
        "found.csv",
        "王芳1,2,0.25,0.125,0.5,0.875,1,0.75\n李明1,2,0.1,0.2,0.6,0.9,2,0.5\n",
        read_detections,
        "action=1, score=0.75",
    ),
    "teachers sheet": Sample(
        "teachers.csv",
        "视频,教师\n王芳1.mp4,王芳\n李明1.mp4,李明\n",
        lambda path: [(row["video"], row["teacher"]) for row in read_sheet(path, ("video", "teacher"))],
        "('李明1.mp4', '李明')",
    ),
    "via": Sample("project.json", as_json(VIA), via, "((10.0, 20.0, 40.5, 60.0), ['writing'])"),
    "coco": Sample(
        "train.json", as_json(COCO), boxes, "label='睡觉', xyxy=(4.0, 8.0, 20.5", {"一.png": picture()}
    ),
    "found boxes": Sample(
        "found.json",
        as_json([{"file_name": "一.png", "label": "睡觉", "bbox": [4, 8, 16.5, 20], "score": 0.75}]),
        found_boxes,
        "xyxy=(4.0, 8.0, 20.5, 28.0), score=0.75",
    ),
    "yolo labels": Sample(
        "labels/一.txt", YOLO["labels/一.txt"], boxes, "xyxy=(24.0, 12.0", YOLO | {"data.yaml": YOLO_NAMES}
    ),
    "yolo names": Sample("data.yaml", YOLO_NAMES, boxes, "label='睡觉'", YOLO),
    "yolo classes": Sample("classes.txt", "举手\n睡觉\n", boxes, "label='睡觉'", YOLO),
    "review": Sample(
        "review.json", as_json(REVIEW), lambda path: read_review(path.parent), "score=7.5, comment='导入自然'"
    ),
}
