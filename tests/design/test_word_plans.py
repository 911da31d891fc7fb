"""Word documents: styles, automatic numbering and the tables that schools hand out as templates."""

import json
import struct
import zlib
from io import BytesIO

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from mmtba.design import read_plan
from mmtba.lesson import InputError
from tests.design.sample_plans import LEFT, UP, add_list, add_table, number


@pytest.fixture
def document():
    return docx.Document()


@pytest.fixture
def read(tmp_path, document):
    def saved_and_read():
        document.save(tmp_path / "plan.docx")
        return read_plan([tmp_path / "plan.docx"])

    return saved_and_read


def add_item(document, text, list_id):
    number(document.add_paragraph(text), list_id)


def steps_of(plan):
    return [(step.title, step.planned_minutes) for step in plan.steps]


TABLES = {
    "merged steps": (
        [
            ["教学环节", "教师活动", "学生活动", "设计意图", "时间"],
            ["情境\n导入", "出示天平", "观察", "激趣", "5"],
            ["称一称", "示范", "操作", "体验", "10分钟"],
            [UP, "巡视", "记录", UP, "8′"],
            ["小结", "提问", "回答", "梳理", "约两分钟"],
        ],
        [("情境导入", 5), ("称一称", 18), ("小结", 2)],
    ),
    "whole plan in one table": (
        [
            ["课题", "千克与克", "课时", "1"],
            ["教学目标", "1.认识千克\n2.会用秤", LEFT, LEFT],
            ["教\n学\n过\n程", "环节", "师生活动", "时间"],
            [UP, "掂一掂", "掂盐袋", "10"],
            [UP, "称一称", "称水果", "25"],
            ["板书设计", "1千克=1000克", LEFT, LEFT],
        ],
        [("掂一掂", 10), ("称一称", 25)],
    ),
    "outline in one cell": (
        [
            ["课题", "千克与克"],
            ["教学过程", "一、导入（5分钟）\n1.猜重量\n2.掂一掂\n二、称水果（30分钟）"],
            ["教学反思", "一、秤太少"],
        ],
        [("一、导入", 5), ("二、称水果", 30)],
    ),
    "outline in the teacher's column": (
        [
            ["教师活动", "学生活动", "设计意图"],
            ["一、导入\n出示天平\n二、称水果\n1.示范\n三、小结", "1.观察\n2.操作", "激趣"],
        ],
        [("一、导入", None), ("二、称水果", None), ("三、小结", None)],
    ),
    "outline beside a margin for notes": (
        [["教学过程", "二次备课"], ["一、掂盐袋\n说感受\n二、称水果\n读刻度", "补充视频"]],
        [("一、掂盐袋", None), ("二、称水果", None)],
    ),
    "rows across the table": (
        [
            ["环节一：掂盐袋（8分钟）", LEFT],
            ["教师活动", "学生活动"],
            ["发盐袋", "掂一掂"],
            ["设计意图：建立量感", LEFT],
            ["环节二：称水果（20分钟）", LEFT],
            ["教师活动", "学生活动"],
            ["示范", "操作"],
        ],
        [("环节一：掂盐袋", 8), ("环节二：称水果", 20)],
    ),
    "no header": (
        [
            ["Starter (5 min)", "Guess the mass"],
            ["Weighing fruit (25 min)", "Read scales"],
            ["Plenary", "Share"],
        ],
        [("Starter", 5), ("Weighing fruit", 25), ("Plenary", None)],
    ),
    "form with a row for each step": (
        [
            ["Topic", "Mass"],
            ["Objectives", "Read a scale"],
            ["Introduction\n(5 minutes)", "Guess the mass."],
            ["Guided practice\n(15 minutes)", "1. Weigh apples.\n2. Weigh pears."],
            ["Closure\n(5 minutes)", "Share."],
            ["Assessment", "Observe."],
        ],
        [("Introduction", 5), ("Guided practice", 15), ("Closure", 5)],
    ),
    "stages and aims": (
        [
            ["Timing", "Stage", "Stage aim", "Procedure", "Interaction"],
            ["5'", "Lead-in", "To engage", "Show scales.", "T-Ss"],
            ["10'", "Assessment", "To check", "Quiz.", "S"],
        ],
        [("Lead-in", 5), ("Assessment", 10)],
    ),
    "process as the column of steps": (
        [
            ["教学过程", "教学内容", "设计意图"],
            ["掂一掂", "掂盐袋，说感受。", "量感"],
            ["称一称", "称水果。", "操作"],
        ],
        [("掂一掂", None), ("称一称", None)],
    ),
}


@pytest.mark.parametrize("name", TABLES)
def test_tables(document, read, name):
    rows, expected = TABLES[name]
    add_table(document, rows)
    assert steps_of(read()) == expected


def test_a_form_gives_its_title_objectives_and_content(document, read):
    add_table(document, TABLES["whole plan in one table"][0])
    plan = read()
    assert (plan.title, plan.objectives) == ("千克与克", ("认识千克", "会用秤"))
    assert [step.content for step in plan.steps] == ["掂盐袋", "称水果"]


def test_a_table_of_steps_inside_a_form(document, read):
    form = add_table(document, [["课题", "质量"], ["教学过程", ""]])
    rows, expected = TABLES["merged steps"]
    add_table(form.cell(1, 1), rows)
    assert steps_of(read()) == expected


def test_a_table_inside_a_step_is_its_content(document, read):
    for text in ("教学过程", "一、导入", "二、做实验"):
        document.add_paragraph(text)
    add_table(document, [["步骤", "内容"], ["加水", "100毫升"], ["搅拌", "至溶解"]])
    plan = read()
    assert steps_of(plan) == [("一、导入", None), ("二、做实验", None)]
    assert "搅拌" in plan.steps[1].content


def test_numbering_that_is_partly_automatic(document, read):
    add_list(document, 90, "chineseCounting", "%1、", start=2)
    add_list(document, 91, "decimal", "(%1)")
    document.add_paragraph("教学过程")
    document.add_paragraph("一、导入")
    for text, list_id in [("折纸", 90), ("对折", 91), ("再对折", 91), ("涂色", 90)]:
        add_item(document, text, list_id)
    document.add_paragraph("四、小结")
    plan = read()
    assert [step.title for step in plan.steps] == ["一、导入", "二、折纸", "三、涂色", "四、小结"]
    assert plan.steps[1].content == "(1) 对折\n(2) 再对折"


def test_styles_carry_headings_bullets_and_numbers(document, read):
    document.add_heading("Symmetry", 0)
    document.add_heading("Objectives", 1)
    document.add_paragraph("Find mirror lines", "List Bullet")
    document.add_heading("Procedure", 1)
    document.add_paragraph("Ink blots (10 min)", "List Number")
    document.add_paragraph("Mirrors (20 min)", "List Number")
    plan = read()
    assert (plan.title, plan.objectives) == ("Symmetry", ("Find mirror lines",))
    assert steps_of(plan) == [("1. Ink blots", 10), ("2. Mirrors", 20)]


def test_bold_beginnings_are_titles(document, read):
    for bold, rest in [
        ("Procedure", ""),
        ("Ink blots", " Pupils fold wet paper"),
        ("Mirrors:", " find lines"),
    ]:
        paragraph = document.add_paragraph()
        paragraph.add_run(bold).bold = True
        paragraph.add_run(rest)
    steps = read().steps
    assert [(step.title, step.content) for step in steps] == [
        ("Ink blots", "Pupils fold wet paper"),
        ("Mirrors", "find lines"),
    ]


def test_tracked_changes_are_read_as_accepted(document, read):
    document.add_paragraph("教学过程\n一、导入")
    paragraph = document.add_paragraph("二、")._p
    paragraph.append(parse_xml(f"<w:del {nsdecls('w')}><w:r><w:delText>旧</w:delText></w:r></w:del>"))
    paragraph.append(parse_xml(f"<w:ins {nsdecls('w')}><w:r><w:t>剪纸</w:t></w:r></w:ins>"))
    assert [step.title for step in read().steps] == ["一、导入", "二、剪纸"]


def test_a_deleted_step_takes_no_automatic_number(document, read):
    add_list(document, 91, "chineseCounting", "%1、")
    document.add_paragraph("教学过程")
    paragraphs = [document.add_paragraph(text) for text in ("导入", "", "小结")]
    for paragraph in paragraphs:
        number(paragraph, 91)
    paragraphs[1]._p.pPr.append(parse_xml(f"<w:rPr {nsdecls('w')}><w:del/></w:rPr>"))
    assert [step.title for step in read().steps] == ["一、导入", "二、小结"]


def test_a_text_box_is_read_once(document, read):
    box = "<w:txbxContent><w:p><w:r><w:t>二、剪纸</w:t></w:r></w:p></w:txbxContent>"
    spaces = f'{nsdecls("w")} xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
    both = f"<mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback>"
    run = document.add_paragraph("教学过程\n一、导入").add_run()._r
    run.append(parse_xml(f"<mc:AlternateContent {spaces}>{both}</mc:AlternateContent>"))
    assert [step.title for step in read().steps] == ["一、导入", "二、剪纸"]


def test_a_web_page_wrapped_in_a_docx_is_not_taken_for_an_empty_plan(document, read):
    document.element.body.insert(0, parse_xml(f"<w:altChunk {nsdecls('w')}/>"))
    with pytest.raises(InputError, match="attached web page"):
        read()


def test_pictures_too_small_to_read_give_a_warning_and_no_steps(document, read):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = b"IHDR" + struct.pack(">IIBBBBB", 1, 1, 8, 0, 0, 0, 0)
    pixel = b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(b"IDAT" + zlib.compress(b"\0\0")) + chunk(b"IEND")
    document.add_picture(BytesIO(pixel))
    plan = read()
    assert plan.steps == ()
    assert ["too small to read" in warning.en for warning in plan.warnings] == [True]


def test_tables_nested_too_deep_are_refused(document, read):
    parent = document
    for _ in range(9):
        parent = parent.add_table(1, 1).cell(0, 0)
    with pytest.raises(InputError, match="nested more than 8 deep"):
        read()


def test_real_plans_give_their_labelled_steps(real_data):
    labels = json.loads((real_data / "plans" / "steps.json").read_text(encoding="utf-8"))
    typed = [name for name in labels if "typed" in name or "/20/" in name]
    assert len(typed) == 13
    for name in typed:
        found = [
            (title.replace(" ", ""), minutes) for title, minutes in steps_of(read_plan([real_data / name]))
        ]
        assert found == [(step["title"].replace(" ", ""), step["minutes"]) for step in labels[name]["steps"]]
