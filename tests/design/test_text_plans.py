"""Plans in the shapes that teachers write them, as text and Markdown."""

from pathlib import Path
from textwrap import dedent

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from mmtba.design import read_plan

CASES = yaml.safe_load(Path(__file__).with_name("plans.yaml").read_text(encoding="utf-8"))
PLANS = {name: (case["text"], list(map(tuple, case["steps"]))) for name, case in CASES.items()}


def written(folder, name, text, encoding="utf-8"):
    path = folder / name
    path.write_bytes(dedent(text).encode(encoding))
    return path


def steps_of(plan):
    return [(step.title, step.planned_minutes) for step in plan.steps]


@pytest.mark.parametrize("name", PLANS)
def test_steps_and_minutes(tmp_path, name):
    text, expected = PLANS[name]
    assert steps_of(read_plan([written(tmp_path, name, text)])) == expected


@pytest.mark.parametrize("encoding", ["gbk", "gb18030", "utf-16", "utf-8-sig"])
@pytest.mark.parametrize("name", ["chinese outline.txt", "bare titles.txt"])
def test_encodings_that_windows_saves(tmp_path, name, encoding):
    text, expected = PLANS[name]
    path = written(tmp_path, name, dedent(text).replace("\n", "\r\n"), encoding)
    assert steps_of(read_plan([path])) == expected


@pytest.mark.parametrize(
    "text",
    [
        'Stage\tActivity\tMinutes\nWarm-up\t"Say ""go"", then\ncount"\t5\nPractice\tPage 12\t15',
        '"Stage"\t"Activity"\t"Minutes"\n"Warm-up"\t"Say ""go"", then\ncount"\t"5"\n"Practice"\t""\t"15"',
        'Stage,Activity,Minutes\nWarm-up,"Say ""go"", then\ncount",5\nPractice,Page 12,15',
        '```text\nStage|Activity|Minutes\nWarm-up|Say "go", then<br>count|５\nPractice|Page 12|１５\n```',
        '９：００-９：０５ Warm-up\vSay "go", then\u2028count\n９：０５-９：２０ Ｐｒａｃｔｉｃｅ',
    ],
)
def test_a_timetable_as_spreadsheets_and_chinese_keyboards_write_it(tmp_path, text):
    plan = read_plan([written(tmp_path, "plan.txt", text)])
    assert steps_of(plan) == [("Warm-up", 5), ("Practice", 15)]
    assert (plan.title, plan.steps[0].content) == (None, 'Say "go", then\ncount')


def test_a_step_keeps_its_own_content(tmp_path):
    steps = read_plan([written(tmp_path, "plan.txt", PLANS["chinese outline.txt"][0])]).steps
    assert [step.content for step in steps] == [
        "1.出示红领巾\n2.怎样求它的面积？",
        "1.复习平移\n2.练习旋转",
        "",
    ]


def test_a_timetable_takes_content_from_the_notes_below_it(tmp_path):
    text = """\
        | Duration | Description |
        |---|---|
        | 5 minutes | Do now |
        | 30 minutes | Lab |

        ## 1. Do now
        Predict the output.
        ## 2. Lab
        Write a dice game.
        """
    steps = read_plan([written(tmp_path, "plan.md", text)]).steps
    assert [step.content.splitlines()[-1] for step in steps] == ["Predict the output.", "Write a dice game."]


@pytest.mark.parametrize(
    ("text", "title", "objectives", "key", "difficult"),
    [
        (
            "数学教案\n课题：圆的周长\n教学目标：\n（一）知识与技能\n①认识圆周率②会算周长\n教学重难点\n重点：公式\n难点：化曲为直",
            "圆的周长",
            ("认识圆周率", "会算周长"),
            ("公式",),
            ("化曲为直",),
        ),
        ("比例\n教学重难点：重点是比例的意义，难点是解比例。", "比例", (), ("比例的意义",), ("解比例",)),
        ("比例\n重点：比例的意义；难点：解比例", "比例", (), ("比例的意义",), ("解比例",)),
        (
            "# Lesson Plan\n## Slope\n**Learning objectives**\n\nStudents will be able to:\n- find a slope\n"
            "- compare slopes\n\nKey point: rise over run\n\nCommon misconceptions: run over rise",
            "Slope",
            ("find a slope", "compare slopes"),
            ("rise over run",),
            ("run over rise",),
        ),
    ],
)
def test_front_matter(tmp_path, text, title, objectives, key, difficult):
    plan = read_plan([written(tmp_path, "plan.md", text)])
    assert (plan.title, plan.objectives) == (title, objectives)
    assert (plan.key_points, plan.difficult_points) == (key, difficult)


@pytest.mark.parametrize("text", ["-\n例1\n练习\n小结", "教学过程：例1 → ： → 练习 → 小结"])
def test_punctuation_alone_is_no_step(tmp_path, text):
    plan = read_plan([written(tmp_path, "plan.txt", text)])
    assert [step.title for step in plan.steps] == ["例1", "练习", "小结"]


def test_files_are_consecutive_parts(tmp_path):
    first = written(tmp_path, "1.txt", "周长\n教学过程\n一、导入\n二、绕一绕")
    second = written(tmp_path, "2.md", "用线绕圆片。\n\n三、小结")
    plan = read_plan([first, second])
    assert [step.title for step in plan.steps] == ["一、导入", "二、绕一绕", "三、小结"]
    assert plan.steps[1].content == "用线绕圆片。"


def test_several_periods_are_pointed_out(tmp_path):
    text = "教学过程\n第一课时\n一、导入\n二、剪纸\n第二课时\n一、复习\n二、拼图"
    plan = read_plan([written(tmp_path, "plan.txt", text)])
    assert len(plan.steps) == 4
    assert "more than one period" in plan.warnings[0].en


@pytest.mark.parametrize(
    "text",
    [
        "Shopping\n1. Milk\n2. Bread\n3. Eggs",
        "教学目标\n1.复习乘法\n2.巩固口诀\n3.总结规律",
        "Objectives\n- Review fractions\n- Practice adding\nMaterials\n- Dice",
        "教学过程\n略",
        "We will talk about circles and then try a few problems.",
        "会议记录\n一、出席人员\n二、经费\n三、其他事项",
    ],
)
def test_steps_are_never_invented(tmp_path, text):
    plan = read_plan([written(tmp_path, "plan.txt", text)])
    assert plan.steps == ()
    assert "No steps were found" in plan.warnings[0].en


LINES = sorted({line for text, _ in PLANS.values() for line in dedent(text).splitlines()})


@given(st.lists(st.sampled_from(LINES), max_size=40), st.sampled_from(["plan.txt", "plan.md"]))
def test_any_jumble_of_lines_gives_titled_steps_or_a_warning(tmp_path_factory, lines, name):
    plan = read_plan([written(tmp_path_factory.getbasetemp(), name, "\n".join(["Plan", *lines]))])
    assert plan.steps or plan.warnings
    assert all(step.title and (step.planned_minutes or 1) > 0 for step in plan.steps)
