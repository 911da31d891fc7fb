import os
import unicodedata

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mmtba.batch.folders import name_folders
from mmtba.batch.lessons import Lesson, shown
from mmtba.batch.listed_parts import pair_with_parts
from mmtba.batch.names import natural, read_attempt, read_name
from mmtba.batch.pairing import pair_by_name
from mmtba.batch.scanning import Found, scan
from mmtba.lesson.job import Job
from tests.batch.cohorts import PLAN, TALK, make
from tests.recordings import FORMS, flash_and_beep, write_as


def paired(folder):
    """Each lesson's files, with ? before one that is held up and ! before a file that is not used."""
    pairing = pair_by_name(scan(folder, folder / "out"))
    lessons = {"?" * bool(x.doubt) + " + ".join(shown(p, folder) for p in x.files) for x in pairing.lessons}
    return lessons | {f"!{shown(file.path, folder)}" for file in pairing.unpaired}


@pytest.mark.parametrize(
    "expected",
    [
        # By name.
        ["张三.mp4 + 张三_教案.docx", "张三丰.mp4 + 张三丰的教学设计.pdf"],
        ["張三.MP4 + 张三（教案）.docx", "李四.mp4"],
        ["Li Wei.mp4 + Li Wei - plan (2).PDF", "Li Wei 2.mp4 + li_wei_2_plan.docx", "Li.mov + LiPlan.md"],
        ["Li Wei.mp4 + Li Wei.zh-CN.srt + Li Wei - Fractions - lesson plan FINAL.docx", "Al.mp4"],
        ["2021001_张三.mp4 + 张三教案.docx", "2021002_李四.mp4 + 2021002-一次函数.docx"],
        ["07_张三.mp4 + 7_教案.docx", "17_李四.mp4"],
        ["s1.mp4 + s1_plan.docx", "s10.mp4 + s10_plan.docx", "s11.mp4"],
        ["lesson1.mp4 + plan1.docx", "lesson2.mp4 + plan2.docx"],
        ["IMG_0042.MOV + IMG_0042_plan.docx", "IMG_0043.MOV"],
        [f"José.mp4 + {unicodedata.normalize('NFD', 'JOSÉ plan.docx')}", "Jo.mp4"],
        ["José García.mp4 + Jose Garcia - plan.docx", "Lê.mp4 + Lê.docx", "Le.mp4 + Le.docx"],
        ["张三_第1次.mp4 + 张三_第一次_教案.docx", "张三_第2次.mp4 + 张三_教案_第2次.docx"],
        ["张三.mp4 + 张三_学生机位.mp4 + 张三.docx", "Class 3.mp4"],
        ["lesson.mp4 + transcript.srt + plan.md"],
        ["张三.mp4 + 张三_教案.docx", "!张三_教学反思.docx", "!张三_课件.pptx", "!张三_一次函数.pdf"],
        ["张三.mp4 + 张三.docx", "!张三.jpg"],
        # Pages.
        ["张三.mp4 + 张三_教案_1.jpg + 张三_教案_2.HEIC + 张三_教案_10.jpg", "李四.mp4"],
        [
            "a.mp4 + a plan.jpg + a plan (2).jpg",
            "王五.mp4 + 王五第一页.png + 王五第二页.png + 王五第三页.png",
        ],
        ["张三/lesson1.mp4 + 张三/1.jpg + 张三/2.jpg"],
        # By folder.
        ["ann/lesson.mp4 + ann/lesson.srt + ann/plan.docx", "bo/lesson.mp4 + bo/week 3.pdf", "!cy/plan.docx"],
        ["张三/VID_20260301_0900.mp4 + 张三/教案/IMG_1.jpg + 张三/教案/IMG_2.jpg", "李四/一次函数.mp4"],
        ["videos/张三.mp4 + plans/张三.docx", "videos/李四.mp4 + plans/李四/1.jpg + plans/李四/2.jpg"],
        ["Camera 2/张三.mp4 + handed in/张三.docx", "Camera 2/李四.mp4"],
        ["week1/张三.mp4 + week1/张三.docx", "week2/张三.mp4 + week2/张三.docx", "week2/李四.mp4"],
        ["张三/一次函数.mp4", "!李四/一次函数.docx"],
        # A transcript without a video is a lesson.
        ["张三.mp4", "张三_2.srt", "李四.srt + 李四_教案.docx"],
        ["1班/张三.mp4", "1班/李四.srt"],
        # In parts.
        ["张三（上）.mp4 + 张三（中）.mp4 + 张三（下）.mp4 + 张三.srt + 张三_教案.docx", "李四.mp4"],
        ["Li part 1.mp4 + Li part 2.mov + Li plan.docx", "Al part 1.mp4 + Al part 2.mp4"],
        ["Li/part1.mp4 + Li/part2.mp4 + Li/plan.docx", "Al/part1.mp4 + Al/part2.mp4"],
        ["GH010123.MP4 + GH020123.MP4", "GH010124.MP4"],
        ["张三_第1次_上.mp4 + 张三_第1次_下.mp4", "张三_第2次_上.mp4 + 张三_第2次_下.mp4"],
        ["Li part 1.mp4 + Li part 1.docx", "Li part 2.mp4 + Li part 2.docx"],
        ["videos/Li part 1.mp4 + plans/Li part 1.docx", "videos/Li part 2.mp4 + plans/Li part 2.docx"],
        ["张三（上）.mp4 + 张三（上）教案.docx", "张三（下）.mp4 + 张三（下）教案.jpg"],
        ["Li part 1.mp4 + Li part 2.mp4 + Li part 1 plan.docx"],
        ["张三 part 1.mp4 + 张三 part 2.mp4 + 张三_1.jpg + 张三_2.jpg"],
        ["?张三（上）.mp4 + 张三（下）.mp4 + 张三（上）_转写.srt"],
        ["?videos/Li part 1.mp4 + videos/Li part 2.mp4 + subtitles/Li part 2.en.srt"],
        ["00001.MTS", "00002.MTS", "张三-1.mp4", "张三-2.mp4"],
        ["?Li part 1.mp4 + Li part 3.mp4"],
        ["?Li part 1.mp4 + Li part 2.mp4 + Li part 1.srt + Li part 2.srt"],
        ["?Li.mp4 + Li part 1.mp4 + Li part 2.mp4"],
        ["?Li part 1.mp4 + Li part 2.mp4 + Li class part 1.mp4 + Li class part 2.mp4"],
        # Never guessed.
        ["张三.mp4", "Li Wei.mp4", "!张三丰_教案.docx", "!Li Wei Ming plan.docx"],
        ["?张三.mp4 + 张三.docx + 张三.pdf", "李四.mp4"],
        ["?Li.mp4 + Li plan.pdf + Li plan (2).pdf"],
        ["?张三_1.mp4 + 张三_教案.docx", "?张三_2.mp4 + 张三_教案.docx"],
        ["?a/x.mp4 + a/plan.docx", "?a/y.mp4 + a/plan.docx"],
        ["?张三.mov + 张三.mp4"],
        ["?张三.mp4 + 张三.srt + 张三.vtt"],
        ["?张三.mp4 + 张三_2.jpg", "?张三2.mp4 + 张三_2.jpg"],
        ["a.mp4", "b.mp4", "c.mp4", "d.mp4", "e.mp4", "!教案.docx"],
    ],
    ids=lambda expected: ascii(expected[0])[:40],
)
def test_files_are_paired_as_people_name_them(tmp_path, expected):
    make(tmp_path, {name: "x" for line in expected for name in line.lstrip("?!").split(" + ")})
    assert paired(tmp_path) == set(expected)


def test_a_camcorders_files_are_one_lesson_only_where_a_full_ones_clock_runs_on(tmp_path, monkeypatch):
    for number, start in enumerate([1, 3, 5, 1], 1):
        write_as(tmp_path / f"0000{number}.MTS", *flash_and_beep(2, 1), **FORMS["a.mts"], start=start)
    lessons = pair_by_name(scan(tmp_path, tmp_path / "out")).lessons
    assert [lesson.job.may_be_part for lesson in lessons] == [True, True, True, False]
    monkeypatch.setattr("mmtba.batch.parts._FILE_LIMITS", [(tmp_path / "00001.MTS").stat().st_size + 400])
    assert paired(tmp_path) == {"00001.MTS + 00002.MTS + 00003.MTS", "00004.MTS"}
    make(tmp_path, {"00001.docx": "x", "00003.docx": "x"})
    assert paired(tmp_path) == {"00001.MTS + 00001.docx", "00002.MTS", "00003.MTS + 00003.docx", "00004.MTS"}


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (["Li part 1.mp4,"], ["Li part 1.mp4 + Li part 2.mp4"]),
        (["Li part 1.mp4,Li part 1.srt"], ["?Li part 1.mp4 + Li part 1.srt"]),
        (["Al part 1.mp4,"], ["?Al part 1.mp4"]),
        (
            ["Li part 1.mp4,Li part 1.srt", "Li part 2.mp4,"],
            ["Li part 1.mp4 + Li part 1.srt", "Li part 2.mp4"],
        ),
    ],
)
def test_a_roster_gets_the_parts_that_it_leaves_out(tmp_path, rows, expected):
    names = ["Li part 1.mp4", "Li part 2.mp4", "Al part 1.mp4", "Al part 3.mp4"]
    names += [row.split(",")[1] for row in rows if row.endswith(".srt")]
    roster = "video,transcript,plan\n" if len(rows) == 1 else "video,transcript\n"
    make(tmp_path, dict.fromkeys(names, "x") | {"roster.csv": roster + "\n".join(rows)})
    lessons = pair_with_parts(tmp_path / "roster.csv", tmp_path, scan(tmp_path, tmp_path / "out")).lessons
    assert ["?" * x.job.may_be_part + " + ".join(path.name for path in x.files) for x in lessons] == expected
    assert not any(lesson.doubt for lesson in lessons)


def test_what_may_be_half_a_lesson_is_marked(tmp_path):
    doubted = [
        "张三-1.mp4",
        "张三-2.mp4",
        "Tom.mp4",
        "Tom (2).mp4",
        "Bo part 2.mp4",
        "Cy.mp4",
        "Cy part 2.mp4",
    ]
    doubted += ["Ann/00001.MTS", "Ann/00002.MTS", "王五/VID_20270301_0900.mp4", "王五/VID_20270301_0912.mp4"]
    others = ["week 1/00001.MTS", "week 1/00002.MTS", "李四_第1次.mp4", "李四_第2次.mp4", "GH010123.MP4"]
    others += ["Li 1.mp4", "Li 1.docx", "Li 2.mp4", "Li 2.docx", *(f"trainee {n}.mp4" for n in range(1, 9))]
    lessons = pair_by_name(
        scan(make(tmp_path, dict.fromkeys(doubted + others, "x")), tmp_path / "out")
    ).lessons
    assert {shown(x.job.source, tmp_path) for x in lessons if x.job.may_be_part} == set(doubted)


def test_a_cameras_full_file_and_the_next_may_be_parts(tmp_path):
    sizes = {"DJI_0001.MP4": 4_090_000_000, "DJI_0002.MP4": 10**9, "DJI_0003.MP4": 2_120_000_000}
    files = [Found(tmp_path / name, (name,), "recording", size=size) for name, size in sizes.items()]
    assert [lesson.job.may_be_part for lesson in pair_by_name(files).lessons] == [True, True, False]


def test_a_text_or_workbook_is_plan_or_transcript_by_what_it_holds(tmp_path):
    texts = {"a.txt": PLAN, "b.txt": TALK, "c.txt": "Fractions\nDecimals", "notes.txt": "Room 12"}
    make(tmp_path, texts | dict.fromkeys(["a.mp4", "b.mp4", "c.mp4", "d.mp4", "e.mp4"], "x"))
    for name, text in (("d.xlsx", PLAN), ("e.xlsx", TALK)):
        workbook = openpyxl.Workbook()
        for line in text.splitlines():
            workbook.active.append(line.split("："))
        workbook.save(tmp_path / name)
    pairing = pair_by_name(scan(tmp_path, tmp_path / "out"))
    jobs = [(bool(x.job.plan), bool(x.job.transcript), x.ambiguous) for x in pairing.lessons]
    plan, transcript, unsure = (True, False, False), (False, True, False), (False, False, True)
    assert jobs == [plan, transcript, unsure, plan, transcript]
    assert [file.path.name for file in pairing.unpaired] == ["notes.txt"]


def test_hidden_files_and_earlier_reports_are_passed_over(tmp_path):
    clutter = ["._a.mp4", "~$a.docx", "Thumbs.db", "__MACOSX/a.mp4", "out/a/report_files/recording-1.mp4"]
    clutter += ["old/report.json", "old/report.html", "old/report_files/recording-1.mp4", "old/clips/1.mp4"]
    clutter += ["last term/.mmtba-batch/record.json", "last term/cohort.csv"]
    clutter += ["b/report.json", "b/report.html", "b/plan.yaml", "b/report.pdf"]
    make(tmp_path, dict.fromkeys(["a.mp4", "a.docx", "b/b.mp4", *clutter], "x"))
    (tmp_path / "b" / "loop").symlink_to(tmp_path)
    assert paired(tmp_path) == {"a.mp4 + a.docx", "b/b.mp4"}


@pytest.mark.parametrize(
    ("file", "whose"),
    [
        ("张三.mp4", (None, None)),
        ("张三/lesson.mp4", ("张三", None)),
        ("Noah Smith 2nd attempt.mp4", ("Noah Smith", 2)),
        ("Noah Smith - Second Attempt.mp4", ("Noah Smith", 2)),
        ("张三_第二次.mp4", ("张三", 2)),
        ("Li Wei (Attempt 3).mp4", ("Li Wei", 3)),
        ("class 1/Ann/take 2/video.mp4", ("Ann", 2)),
        ("week 1/lesson.mp4", (None, None)),
        ("Week_02/attempt 2.mp4", (None, 2)),
        ("Group B/20270301/IMG_0042.mp4", (None, None)),
        ("2027春 实习/第三周/录像.mp4", (None, None)),
        ("Ann/Week 3 Monday/lesson.mp4", ("Ann", None)),
        ("周一鸣/3月5日/录像.mp4", ("周一鸣", None)),
        ("Tom Weeks/lesson.mp4", ("Tom Weeks", None)),
        ("2021001/lesson.mp4", ("2021001", None)),
    ],
)
def test_trainee_and_attempt_come_only_from_names_that_give_them(tmp_path, file, whose):
    [lesson] = pair_by_name(scan(make(tmp_path, {file: "x"}), tmp_path / "out")).lessons
    assert (lesson.job.trainee, lesson.job.attempt) == whose


def test_an_unmarked_lesson_is_the_first_attempt_of_the_one_who_has_a_second(tmp_path):
    files = ["Tom.mp4", "Tom (attempt 2).mp4", "a/Li.mp4", "b/Li.mp4", "Li 第2次.mp4", "Al.mp4"]
    lessons = pair_by_name(scan(make(tmp_path, dict.fromkeys(files, "x")), tmp_path / "out")).lessons
    firsts = {x.job.source.name: x.job.trainee for x in lessons if x.job.attempt == 1}
    assert firsts == {"Tom.mp4": "Tom"}


def test_folders_are_named_so_that_windows_takes_them(tmp_path):
    stems = [
        "index.html",
        "CON",
        "a:b?",
        "a_b_",
        "dots..",
        "长" * 80,
        os.fsdecode(b"\xd5\xc5\xc8\xfd"),
        "x/Li",
        "y/LI",
    ]
    lessons = [Lesson(Job(tmp_path / f"{stem}.mp4")) for stem in stems]
    assert [place.name for place in name_folders(lessons, tmp_path, tmp_path / "out", {})] == [
        *["index.html-2", "CON_", "a_b_", "a_b_-2", "dots._", "长" * 66, "____", "x-Li", "y-LI"]
    ]


@given(st.text(max_size=40))
def test_any_name_can_be_read_and_sorted(stem):
    assert all(read_name(stem).parts)
    assert natural(f"{stem} 2") < natural(f"{stem} 10")
    assert read_attempt(stem) in (None, *range(1, 100))


@given(
    st.lists(st.text("张三丰李四", min_size=1, max_size=3), unique=True, min_size=2, max_size=5), st.data()
)
def test_nobody_gets_the_plan_of_someone_whose_name_is_alike(tmp_path_factory, names, data):
    filmed = data.draw(st.sets(st.sampled_from(names), min_size=1))
    planned = data.draw(st.sets(st.sampled_from(names)))
    files = [f"{name}.mp4" for name in filmed] + [f"{name}教案.docx" for name in planned]
    folder = make(tmp_path_factory.mktemp("cohort"), dict.fromkeys(files, "x"))
    for lesson in pair_by_name(scan(folder, folder / "out")).lessons:
        name = lesson.job.source.stem
        assert [path.name for path in lesson.job.plan] == [f"{name}教案.docx"] * (name in planned)
