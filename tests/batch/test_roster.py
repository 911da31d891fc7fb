import openpyxl
import pytest

from mmtba.batch.lessons import shown
from mmtba.batch.roster import pair_by_roster
from mmtba.batch.roster_table import find_roster
from mmtba.batch.scanning import scan
from mmtba.lesson import InputError
from tests.batch.cohorts import make

FILES = ["v/001.MP4", "v/002.mp4", "v/pupils.mp4", "p/a, b.docx", "p/1.jpg", "p/2.jpg", "t.srt", "002.docx"]


def listed(folder, text=None):
    make(folder, dict.fromkeys(FILES, "x") | ({"list.csv": text} if text else {}))
    files = scan(folder, folder / "out")
    return pair_by_roster(find_roster(folder, files), folder, files)


def described(pairing, folder):
    return [
        (x.job.trainee, x.job.subject, x.job.attempt, [shown(path, folder) for path in x.files])
        for x in pairing.lessons
    ]


EXPECTED = [
    ("张三", "数学", 1, ["v/001.MP4", "v/pupils.mp4", "p/a, b.docx"]),
    ("张三", None, 2, ["v/002.mp4", "p/1.jpg", "p/2.jpg"]),
    ("Li Wei", "it", None, ["t.srt"]),
]


@pytest.mark.parametrize(
    "text",
    [
        "trainee,video,plan,subject,attempt,transcript,class video\n"
        '张三,v/001.MP4,"p/a, b.docx",数学,1,,v/pupils.mp4\n'
        "张三,v/002.mp4,p/1.jpg; p/2.jpg,,2,,\nLi Wei,,,it,,t.srt,\n",
        "2026 秋试讲名单\n\n序号;姓名;视频文件（必填）;教案;学科;第几次;转写稿;学生机位\n"
        "1; 张三 ;1;a, b;数学;第一次;-;pupils\n"
        ";;;;\n2;张三;v\\002.MP4;1.jpg、2.jpg;;2.0;;\n3;Li Wei;无;;it;;T.SRT;\n4;;;;;;;\n合计;3",
    ],
)
def test_a_roster_in_the_folder_is_noticed_and_read_as_typed(tmp_path, text):
    pairing = listed(tmp_path, text)
    assert described(pairing, tmp_path) == EXPECTED
    assert [file.path.name for file in pairing.unpaired] == ["002.docx"]


def test_each_sheet_of_a_workbook_counts_and_a_missing_column_is_paired_by_name(tmp_path):
    workbook = openpyxl.Workbook()
    for sheet, row in ((workbook.active, [7, "张三", "001.mp4"]), (workbook.create_sheet(), [8, "张三", 2])):
        sheet.append(["学号", "姓名", "录像"])
        sheet.append(row)
    workbook.save(tmp_path / "Book1.xlsx")
    assert described(listed(tmp_path), tmp_path) == [
        ("张三 7", None, None, ["v/001.MP4"]),
        ("张三 8", None, None, ["v/002.mp4", "002.docx"]),
    ]


@pytest.mark.parametrize(
    ("rows", "why"),
    [
        ("a,003.mp4,,", 'row 3: there is no file "003.mp4"'),
        ("a,001.mp4,gone.docx,", 'row 3: there is no file "gone.docx"'),
        ("a,,,", "row 3: it names no video"),
        ("a,001.mp4,,last", 'row 3: the attempt "last"'),
        ("a,001.mp4,,\nb,v/001.MP4,,", "rows 3, 4: they name the same file"),
        ("a,x.mp4,,", '"x.mp4" could be one/x.mp4, two/x.mp4'),
    ],
)
def test_a_wrong_row_costs_only_its_lesson(tmp_path, rows, why):
    make(tmp_path, {"one/x.mp4": "x", "two/x.mp4": "x"})
    sound, wrong = listed(tmp_path, f"name,video,plan,attempt\nz,002.mp4,,\n{rows}").lessons
    assert sound.doubt is None
    assert why in wrong.doubt.en


def test_a_transcript_or_class_list_is_no_roster_and_two_rosters_are_refused(tmp_path):
    make(tmp_path, {"a.csv": "name,transcript\nT,Hello\n", "名单.csv": "学号,姓名\n1,张三\n"})
    assert find_roster(tmp_path, scan(tmp_path, tmp_path / "out")) is None
    make(tmp_path, dict.fromkeys(["x.csv", "y.csv"], "trainee,video\na,a.mp4\n"))
    with pytest.raises(InputError, match=r"x\.csv and y\.csv could each be the roster"):
        find_roster(tmp_path, scan(tmp_path, tmp_path / "out"))
