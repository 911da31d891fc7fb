from datetime import time, timedelta

import openpyxl
import pytest

from mmtba.lesson import InputError
from mmtba.speech.formats import read_transcript

T, S, U = "teacher", "student", "unknown"
ASK, ANSWER, PRAISE = "What is half of six", "三", "Well done"


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "lesson.csv"
        path.write_text(content.format(a=ASK, b=ANSWER, c=PRAISE), encoding="utf-8")
        return read_transcript(path)

    return read


@pytest.fixture
def read_workbook(tmp_path):
    def read(sheets, formats=None):
        workbook = openpyxl.Workbook()
        for name, rows in sheets.items():
            sheet = workbook.create_sheet(name)
            for row in rows:
                sheet.append(row)
            for cell, number_format in (formats or {}).items():
                sheet[cell].number_format = number_format
        workbook.save(tmp_path / "lesson.xlsx")
        return read_transcript(tmp_path / "lesson.xlsx")

    return read


@pytest.mark.parametrize(
    ("table", "rows"),
    [
        ("speaker,text\nT,{a}\nS,{b}\nT,{c}", [2, 3, 4]),
        ("T,{a}\nS,{b}\nT,{c}", [1, 2, 3]),
        ("{a};老师\n{b};生1\n{c};老师", [1, 2, 3]),
        ("Transcript,\n,\n發言內容,說話人\n{a},师\n\n{b},生\n{c},师", [4, 6, 7]),
        ("Transcript\nT,{a}\nS,{b}\nT,{c}", [2, 3, 4]),
        ("sep=;\nNo.;Name;Role;Text\n1;Ana;T;{a}\n2;Bo;S;{b}\n3;Ana;T;{c}", [3, 4, 5]),
        ("1,T,{a}\n2,S,{b}\n3,T,{c}", [1, 2, 3]),
        ("Ana,{a}\nBo,{b}\nAna,{c}", [1, 2, 3]),
        ("Speaker,What I heard\nT,{a}\nS,{b}\nT,{c}", [2, 3, 4]),
        ("Wer,Was\nT,{a}\nS,{b}\nT,{c}", [2, 3, 4]),
        ("Type,Content\nT,{a}\n（学生在练习）,\nS,{b}\nType,Content\nT,{c}", [2, 4, 6]),
        ("text\nT: {a}\nS: {b}\nT: {c}", [2, 3, 4]),
        ('speaker, text\nT, "{a}"\nS, "{b}" \nT, "Well\ndone"', [2, 3, 4]),
        ("Speaker,Sentence,Teacher Tag,Student Tag\nT,{a},1,\nS,{b},,2\nT,{c},1,", [2, 3, 4]),
        ('step,text\nOpen,"T: {a}\nS: {b}"\nClose,T: {c}', [2, 2, 3]),
        ("说话人，内容\n师，{a}\n生，{b}\n师，{c}", [2, 3, 4]),
    ],
)
def test_untimed_tables(read, table, rows):
    expected = list(zip(rows, [None] * 3, [T, S, T], [ASK, ANSWER, PRAISE], strict=True))
    assert [(u.row, u.start, u.speaker, u.text) for u in read(table).utterances] == expected


@pytest.mark.parametrize(
    "table",
    [
        "start,end,speaker,text\n3,6.5,T,{a}\n60,62,S,{b}",
        "start\tend\ttext\n3000\t6500\t{a}\n60000\t62000\t{b}",
        "start,end,text\n3000.0,6 500,{a}\n60000.0,62 000,{b}",
        'Start (ms),End (ms),Text\n"3,000","6,500",{a}\n"60,000","62,000",{b}',
        "text;end_time;start_time\n{a};6,5;3\n{b};62;60",
        "时间,内容\n0:03-0:06.5,{a}\n1分~1分2秒,{b}",
        "start,duration,text\n3,3.5,{a}\n60,2,{b}",
        "0:06.5,{a},0:03,T\n1:02,{b},1:00,S",
        "3,6.5,T,{a}\n60,62,S,{b}",
    ],
)
def test_timed_tables(read, table):
    assert [(u.start, u.end, u.text) for u in read(table).utterances] == [(3, 6.5, ASK), (60, 62, ANSWER)]


@pytest.mark.parametrize("header", ["speaker,text\n", ""])
def test_unquoted_commas_stay_in_the_text(read, header):
    texts = [u.text for u in read(header + "T,Now, class, add 1,000.\nS,Done.").utterances]
    assert texts == ["Now, class, add 1,000.", "Done."]


@pytest.mark.parametrize("header", ["speaker,text\n", ""])
@pytest.mark.parametrize(
    ("separator", "cell"), [(",", "one\ttwo\nsix"), (";", "one\n\ttwo\tsix"), ("\t", "one\ttwo\nsix")]
)
def test_a_quoted_cell_may_hold_tabs_and_line_breaks(read, header, separator, cell):
    transcript = read(f'{header}T,"{cell}"\nS,Done.\n'.replace(",", separator))
    assert [u.text.split() for u in transcript.utterances] == [["one", "two", "six"], ["Done."]]


def test_quotation_marks_in_the_speech_of_a_tab_separated_file_join_no_rows(read):
    transcript = read('text\tspeaker\n"Half of six\tT\nis three"\tS\n')
    assert [(u.speaker, u.text) for u in transcript.utterances] == [(T, '"Half of six'), (S, 'is three"')]


@pytest.mark.parametrize(
    ("table", "speakers", "warning"),
    [
        ("T,{a}\n,{c}\nS,{b}\n,{b}", [T, T, S, S], None),
        ("T,{a}\nT,{c}\n,{b}", [T, T, U], "row 3: no speaker"),
        ("T,{a}\nS,{b}\n" + "\n" * 20 + ",{a}\n,{c}", [T, S], "rows 23, 24: left out"),
        ("speaker,text\nT,{a}\n{a},\nS,{b}", [T, S], "row 3: left out"),
        ("speaker,text\nT,{a}\nAna,{b}", [T, S], "taken as students: Ana"),
        ("speaker,text\nAna,{a}\nAna,{b}", [U, U], None),
        ("time,text\n3000,{a}\n9000,{b}", [U, U], "milliseconds"),
    ],
)
def test_speakers_and_warnings(read, table, speakers, warning):
    transcript = read(table)
    assert [u.speaker for u in transcript.utterances] == speakers
    assert [warning in each.en for each in transcript.warnings] == [True] * bool(warning)


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("time,text\n0:01,{a}\nlater,{b}", 'row 3: "later" is not a time'),
        ('speaker,text\nT,"{a}\nS,{b}', "row 2: not valid CSV"),
        ("text,speaker\nNow, add,T\n{b},S", "row 2: 3 cells where 2"),
        ("T,{a},Six halved is what\nS,{b},Three", "column 2 or 3"),
        ("time,teacher,student\n0:01,{a},\n0:05,,{b}", "separate columns"),
        ("教师,学生\n同学们好,老师早\n请坐,好的", "separate columns"),
        ("time,text\n9:00," + "{a}. " * 20 + "\n9:01,{c}", "hours:minutes:seconds"),
    ],
)
def test_ambiguous_tables_are_refused(read, table, message):
    with pytest.raises(InputError, match=message):
        read(table)


@pytest.mark.parametrize(
    ("first", "second", "formats"),
    [
        (time(0, 1, 30), timedelta(minutes=25, seconds=10), {}),
        (time(0, 1, 30), "25:10", {"A2": "mm:ss"}),
        (time(1, 30), timedelta(hours=25, minutes=10), {"A2": "h:mm"}),  # typed as 1:30 and 25:10
        (time(1, 30), timedelta(hours=25, minutes=10), {"A2": "h:mm", "A3": "h:mm"}),
        (time(1, 30), timedelta(hours=25, minutes=10), {}),  # the same, shown as 1:30:00
        (90, 1510.0, {}),
    ],
)
def test_excel_times(read_workbook, first, second, formats):
    rows = [("时间", "说话人", "内容"), (first, "T", ASK), (second, "S", 4.8)]
    utterances = read_workbook({"a": rows}, formats).utterances
    assert [(u.row, u.start, u.text) for u in utterances] == [(2, 90, ASK), (3, 1510, "4.8")]


@pytest.mark.parametrize(
    ("saved", "starts", "slipped"),
    [
        (["00:08:00", "06:14:00"], [8, 374], True),
        (["00:08:00", "25:10:00"], [8, 1510], True),
        (["00:08:00", "12:00:00", "1900-01-01 01:10:00", "01:00:30"], [8, 720, 1510, 3630], True),
        (["00:08:00", "00:45:00"], [480, 2700], False),
        (["0:08", "23:59", "24:00:00", "1:02:00"], [8, 1439, 1440, 3720], False),
    ],
)
def test_minutes_and_seconds_that_excel_saved_as_hours_and_minutes(read, saved, starts, slipped):
    transcript = read("time,text\n" + "".join(f"{time},{{a}}\n" for time in saved))
    assert [u.start for u in transcript.utterances] == starts
    assert ["Excel" in warning.en for warning in transcript.warnings] == [True] * slipped


def test_the_sheet_with_speakers_is_chosen(read_workbook):
    transcript = read_workbook(
        {"cover": [("Year 7, Monday",)], "talk": [(), (None, "T", ASK), (None, "S", 0)]}
    )
    assert [(u.row, u.speaker, u.text) for u in transcript.utterances] == [(2, T, ASK), (3, S, "0")]
    assert '"talk"' in transcript.warnings[0].en
