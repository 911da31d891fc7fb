import pytest
from hypothesis import given
from hypothesis import strategies as st

from mmtba.design.numerals import chinese
from mmtba.design.reading.minutes import MAX_MINUTES, planned_minutes, split_time, time_in_cell


def parsed(text):
    before, time, after = split_time(text)
    return before or after, planned_minutes([time])[0]


@pytest.mark.parametrize(
    ("text", "title", "minutes"),
    [
        ("导入（5分钟）", "导入", 5),
        ("导入（约五分钟）", "导入", 5),
        ("导入（预计用时：１２分钟左右）", "导入", 12),
        ("导入5分钟", "导入", 5),
        ("导入 两分钟", "导入", 2),
        ("导入（1分30秒）", "导入", 1.5),
        ("导入（3～5分钟）", "导入", 4),
        ("实验（半小时）", "实验", 30),
        ("认识1分钟（10分钟）", "认识1分钟", 10),
        ("Hook (2,5 min)", "Hook", 2.5),
        ("Hook 5'", "Hook", 5),
        ("Hook [approx. 2.5 mins.]", "Hook", 2.5),
        ("Hook (twenty-five minutes)", "Hook", 25),
        ("5-minute hook", "hook", 5),
        ("0-5 min Hook", "Hook", 5),
        ("Lab: 10–15 minutes", "Lab", 12.5),
        ("Lab (1 hour 15 min)", "Lab", 75),
        ("Lab (pairs, 10 min)", "Lab (pairs)", 10),
    ],
)
def test_times_are_taken_out_of_titles(text, title, minutes):
    assert parsed(text) == (title, minutes)


@pytest.mark.parametrize(
    "text",
    [
        "1分钟有多长",
        "体验一分钟",
        "认识三分之一",
        "十分重要",
        "Run for 5 minutes",
        "3 minus 2",
        "Lab (0 min)",
        "Cut 5 m",
        "1:20 is the scale",
        "3:12 的比值",
        "Exercises 3.10-3.15",
    ],
)
def test_other_numbers_are_left_alone(text):
    assert parsed(text) == (text, None)


@pytest.mark.parametrize(
    ("cells", "minutes"),
    [
        (["0-5", "5-15", "15-40"], [5, 10, 25]),
        (["1-5", "6-15", "16-40"], [5, 10, 25]),
        (["5-10", "10-15"], [7.5, 12.5]),
        (["3-5", "15-20", "8"], [4, 17.5, 8]),
        (["00:00-02:30", "02:30-40:00"], [2.5, 37.5]),
        (["12:40-12:50", "12:50-1:20"], [10, 30]),
        (["12:45", "12:55", "1:20"], [10, 25, None]),
        (["9.50", "10.05", "10.30-10.40"], [15, 25, 10]),
        (["0:00", "1:00", "3:30"], [1, 2.5, None]),
        (["2:00", "8:00"], [2, 8]),
        (["0:30", "5", "1.50"], [0.5, 5, 1.5]),
        (["5E+00", "1.25E+01", "1E+99"], [5, 12.5, None]),
        (["5", "", "课后"], [5, None, None]),
        (["3 2", "10分钟+5分钟", "2 min 4.5 min"], [5, 15, 6.5]),
        (["12,5", "5'30\"", "2分30秒", "1/2"], [12.5, 5.5, 2.5, None]),
    ],
)
def test_ranges_are_read_in_the_light_of_the_whole_plan(cells, minutes):
    assert planned_minutes([time_in_cell(cell) for cell in cells]) == minutes


@given(
    st.integers(1, 99),
    st.sampled_from([str, chinese]),
    st.sampled_from(["{}分钟", "约{}分钟", "{} min", "{}mins", "about {} minutes", "{}′"]),
    st.sampled_from(["{title}（{time}）", "{title} ({time})", "{time}: {title}", "{title} — {time}"]),
    st.sampled_from(["巩固练习", "Guided practice", "例2", "Unit 3 review"]),
)
def test_any_spelling_gives_back_title_and_minutes(minutes, spell, unit, layout, title):
    assert parsed(layout.format(title=title, time=unit.format(spell(minutes)))) == (title, minutes)


@given(
    st.lists(st.sampled_from([*"0159 -:.()（）,'十五约", "分钟", "min", "小时", "秒", "lab"])).map("".join)
)
def test_any_text_gives_a_possible_time_or_is_untouched(text):
    before, time, after = split_time(text)
    if time is None:
        assert (before, after) == (text, "")
    else:
        assert 0 < planned_minutes([time])[0] <= MAX_MINUTES


def test_lengths_of_under_a_minute_are_hours_and_minutes():
    assert planned_minutes([time_in_cell(cell) for cell in ("0:05", "0:20", "0:10", "0:05")]) == [
        5,
        20,
        10,
        5,
    ]
