"""Plain text, subtitles and JSON."""

import json

import pytest

from mmtba.lesson import InputError
from mmtba.speech.formats import read_transcript

T, S, U = "teacher", "student", "unknown"


@pytest.fixture
def read(tmp_path):
    def read(content, suffix=".txt"):
        path = tmp_path / f"lesson{suffix}"
        path.write_text(content, encoding="utf-8")
        return read_transcript(path)

    return read


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("T: Ready? Go.\n\nS: Yes.", [(1, T, "Ready?"), (1, T, "Go."), (3, S, "Yes.")]),
        ("老师：算一算。\n解：x=3。\n生1：对。", [(1, T, "算一算。"), (2, T, "解：x=3。"), (3, S, "对。")]),
        ("师：几？生：三。师：对。", [(1, T, "几？"), (1, S, "三。"), (1, T, "对。")]),
        ("【王老师】上課。\n生（齐）：好。\n李明：到。", [(1, T, "上課。"), (2, S, "好。"), (3, S, "到。")]),
        ("Teacher:\nWhy?\nStudent 2:\nNo idea.", [(2, T, "Why?"), (4, S, "No idea.")]),
        ("Fractions\nT: Hi.\nNote: halves.", [(2, T, "Hi."), (3, T, "Note: halves.")]),
        ("Note: add.\nNote: halve.", [(1, U, "Note: add."), (2, U, "Note: halve.")]),
        ("Square: four.\nKite: four.", [(1, U, "Square: four."), (2, U, "Kite: four.")]),
        (
            "解：x=1。\n答：一个。\n解：y=2。",
            [(1, U, "解：x=1。"), (2, U, "答：一个。"), (3, U, "解：y=2。")],
        ),
        (
            "Ana: Hi.\nBo: Open your books.\nAna: OK.",
            [(1, S, "Hi."), (2, T, "Open your books."), (3, S, "OK.")],
        ),
        ("T:\tAdd\xa0two.\nThen halve.\nS:\tOK.", [(1, T, "Add two."), (2, T, "Then halve."), (3, S, "OK.")]),
        ("师 好。\n二、新授\n生答：对。\n师追问：几？", [(1, T, "好。"), (3, S, "对。"), (4, T, "几？")]),
        ("T - Go.\nS - 3 is left.\nS - Yes.", [(1, T, "Go."), (2, T, "S - 3 is left."), (3, S, "Yes.")]),
        ("T: Hi.\nbo.li: Hi.\nbo.li: Bye.", [(1, T, "Hi."), (2, S, "Hi."), (3, S, "Bye.")]),
        ("老师，我来。\n同学们，请坐。", [(1, U, "老师，我来。"), (2, U, "同学们，请坐。")]),
        ("Teacher: Ms Lee\nClass: 7B\nOpen your books.", [(3, U, "Open your books.")]),
        ("课题：函数\n授课教师：王芳\n教师：上课\n学生：老师好", [(3, T, "上课"), (4, S, "老师好")]),
        ("Teacher: Hello\nClass: Hello", [(1, T, "Hello"), (2, S, "Hello")]),
        ("T;Ready?\nS;Yes, sir.", [(1, T, "Ready?"), (2, S, "Yes, sir.")]),
        ("We go at 9:30\nWe stop at 10:30", [(1, U, "We go at 9:30"), (2, U, "We stop at 10:30")]),
        ("SPEAKER_00: Hi.\nSPEAKER_00: Bye.", [(1, U, "Hi."), (2, U, "Bye.")]),
        ("T: Good. (laughs)\nS: (inaudible)\nS: (3, -2)", [(1, T, "Good."), (3, S, "(3, -2)")]),
        ("师：好。（学生练习。教师巡视。）\n生：（2，根号三）", [(1, T, "好。"), (2, S, "（2，根号三）")]),
        ("T: When?\nS: 3:30\nS: 4:15 now", [(1, T, "When?"), (2, S, "3:30"), (3, S, "4:15 now")]),
        ("老师：几比几？\n李明：3:10", [(1, T, "几比几？"), (2, S, "3:10")]),
        (
            "王：请坐。\n生：好。\n王：看。\n生：嗯。",
            [(1, T, "请坐。"), (2, S, "好。"), (3, T, "看。"), (4, S, "嗯。")],
        ),
        ("师：算。\n设：甲。\n设：乙。", [(1, T, "算。"), (2, T, "设：甲。"), (3, T, "设：乙。")]),
        ("Mrs. Lee: Why?\nBo: It is twice six.", [(1, T, "Why?"), (2, S, "It is twice six.")]),
        (
            "T. Why?\nS1 It is six.\nT Good.\nS?: Oh.",
            [(1, T, "Why?"), (2, S, "It is six."), (3, T, "Good."), (4, S, "Oh.")],
        ),
        ("师；上课\n生∶好", [(1, T, "上课"), (2, S, "好")]),
        ("Teacher\nRead it (all)\nStudent\nNo.", [(2, T, "Read it (all)"), (4, S, "No.")]),
        ("学生\n老师\n老师\n请讲", [(2, S, "老师"), (4, T, "请讲")]),
        ("T: Type s[10:20]. [00:00:05]\nS: Done. #00:00:09-1#", [(1, T, "Type s[10:20]."), (2, S, "Done.")]),
        ("3:10 is a ratio.\nWe stop at 10:30", [(1, U, "3:10 is a ratio."), (2, U, "We stop at 10:30")]),
    ],
)
def test_untimed_text(read, text, expected):
    transcript = read(text)
    assert [(u.row, u.speaker, u.text) for u in transcript.utterances] == expected
    assert not transcript.timed


@pytest.mark.parametrize(
    "layout",
    [
        "[00:00:{t}] {who}: {text}",
        "0:{t} {who}：{text}",
        "0分{t}秒 {who}：{text}",
        "[00:{t}.00]{who}: {text}",
        "{who}: 0:{t} {text}",
        "00:00:{t}\t{who}\t{text}",
        "0:{t}\t{who}: {text}",
        "{who}   0:{t}\n{text}\n",
        "{who}(00:00:{t}): {text}",
        "{who} [0:{t}] {text}",
        "{who} 00:00:{t} {text}",
        "{who}\t0:{t}\n{text}",
        "[{who}] 00:00:{t}\n{text}",
        "00:00:{t} {who}\n{text}",
        "0:{t}\n{who}\n{text}",
        "[{t}.00s -> {t}.90s] {who}: {text}",
        "0:00:{t}.000,0:00:{t}.900\n{who}: {text}",
        "0:0:{t}.0 --> 0:0:{t}.0\n{who}\n{text}",
    ],
)
@pytest.mark.parametrize(
    "names", [("T", "SN"), ("Ana Ruiz", "Bo Li"), ("说话人 1", "说话人 2"), ("王芳", "李明")]
)
def test_timed_layouts(read, layout, names):
    turns = [(10, 0, "What is half of six?"), (12, 1, "Three."), (13, 0, "Good.")]
    text = "\n".join(layout.format(t=t, who=names[who], text=text) for t, who, text in turns)
    assert [(u.start, u.speaker, u.text) for u in read(text).utterances] == [
        (t, (T, S)[who], text) for t, who, text in turns
    ]


def test_starts_alone_do_not_stretch_talk_over_silence(read):
    first, second, third = read("[0:00] Count to ten now.\n[0:01] Work alone.\n[9:00] Stop.").utterances
    assert first.end == 1
    assert 1 < second.end < 4
    assert 540 < third.end < 542


def test_timss_codes_and_unquoted_quotes(read):
    lines = ['T\t"Half, he said', "SN\tYes.", 'Ss\tNo"', "E\tBye.", "O\tPhone.", "B\tTotal", "O\t[Bell]"]
    transcript = read("".join(f"00:00:0{n}\t{line}\r\n" for n, line in enumerate(lines)) + "Ê\n")
    assert [u.speaker for u in transcript.utterances] == [T, S, S, S, U]
    assert transcript.utterances[0].text == '"Half, he said'
    assert ["board" in warning.en for warning in transcript.warnings] == [True]


@pytest.mark.parametrize(
    ("text", "starts", "warning"),
    [
        ("[09:30:00] Hi.\n[09:30:04] Sit.", [0, 4], "times of day"),
        ("[01:00:00] Hi.\n[01:00:04] Sit.", [3600, 3604], "begins at 1:00:00"),
        ("[0:00] T: Hi.\nS: Hi.\n[0:02] T: Sit.", [0, 1, 2], "line 2: no time is given"),
        ("T: Hi.\n[0:02] S: Hi.\nT: Sit.", [None] * 3, "line 2: the only time"),
        ("T: Hi. [00:02]\nS: Hi. [00:04]", [None] * 2, "lines 1, 2: a time within or after"),
        ("0:00\nhi\nHalves\n0:02\nsit\n0:04\ngo", [0, 2, 4], "line 3: taken as a heading"),
        ("A: Sit down.\nB: Hi.\nA: Go.", [None] * 3, '"A" says most'),
        ("May 3, 2024, 9:00AM\nT  0:03\nHi.\nS  0:05\nHi.", [3, 5], "line 1: taken as a heading"),
        ("Lesson 4\n[0:00] Hi.\n[0:02] Sit.", [0, 2], "line 1: taken as a heading"),
    ],
)
def test_inferences_are_announced(read, text, starts, warning):
    transcript = read(text)
    assert [u.start for u in transcript.utterances] == starts
    assert [warning in each.en for each in transcript.warnings] == [True]


@pytest.mark.parametrize(
    ("cue", "expected"),
    [
        ("One two three.\nFour.", [(1, 4, U, "One two three."), (4, 5, U, "Four.")]),
        ("我们来看\n这道题", [(1, 5, U, "我们来看这道题")]),
        ('{\\an8}<font color="red"><i>a<b and c>d</i></font> &amp; e', [(1, 5, U, "a<b and c>d & e")]),
        ("- Why?\n- Habit.", [(1, 3, U, "Why?"), (3, 5, U, "Habit.")]),
        ("-3", [(1, 5, U, "-3")]),
        ("T: Why?\nS: Habit.", [(1, 3, T, "Why?"), (3, 5, S, "Habit.")]),
        ("<v Teacher>Why?</v> <v.loud Pupil>Habit.</v>", [(1, 3, T, "Why?"), (3, 5, S, "Habit.")]),
        ("[SPEAKER_00]: A --> B", [(1, 5, U, "A --> B")]),
        ("[Music]\n>> Hello.", [(1, 5, U, "Hello.")]),
    ],
)
@pytest.mark.parametrize(("suffix", "top"), [(".srt", "1"), (".vtt", "WEBVTT\n"), (".txt", "1")])
def test_one_cue(read, suffix, top, cue, expected):
    utterances = read(f"{top}\n00:00:01.000 --> 00:00:05.000\n{cue}\n", suffix).utterances
    assert [(u.start, u.end, u.speaker, u.text) for u in utterances] == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1\n{a}\nSeven\n\n2\n{b}\n7\n\n3\n{c}\n7\n\n4", [(3, "Seven"), (7, "7"), (11, "7")]),
        ("1\n{a}\n8\n2\n{b}\n9", [(3, "8"), (6, "9")]),
        ("1\n\n{a}\n\nHi\n\n\n2\n\n{b}\n\nBye", [(5, "Hi"), (12, "Bye")]),
        ("1\n{a}\n\n2\n{b}\nBye", [(6, "Bye")]),
        ("WEBVTT\n\n{a}\nHi\n\nNOTE check\nthis\n\nid-2\n{b} line:0\nBye", [(4, "Hi"), (11, "Bye")]),
        ("{a}\n \nso<00:01.500><c> we</c>\n\n{b}\nso we\n \n\n{c}\nso we\nadd", [(3, "so we"), (11, "add")]),
        ("{a}\none\n\n{b}\none\ntwo\n\n{c}\ntwo\nthree", [(2, "one"), (6, "two"), (10, "three")]),
        ("{a}\n你好\nHello\n\n{b}\n请坐\nSit down", [(2, "你好"), (6, "请坐")]),
        ("{a} align:start line:-1,end Hi\n\n{b} X1:10 X2:20\nBye", [(1, "Hi"), (4, "Bye")]),
        ("{a}\nHi\n\n{a}\nHi\n\n{b}\nHi", [(2, "Hi"), (8, "Hi")]),
        ("{b}\nLater\n\n{a}\nSooner", [(5, "Sooner"), (2, "Later")]),
    ],
)
def test_cue_structure(read, text, expected):
    times = {name: f"00:0{n}.000 --> 00:0{n + 1}.000" for n, name in enumerate("abc", 1)}
    assert [(u.row, u.text) for u in read(text.format(**times), ".vtt").utterances] == expected


@pytest.mark.parametrize(
    ("times", "message"),
    [
        ("00:09:0x,000 --> 00:09:04,000", "line 6: cannot read the times"),
        ("00.09.03,000 --> 00.09.04,000", "line 6: cannot read the times"),
        ("00:09:03,000", "line 6: cannot read the times"),
        ("00:09:05,000 --> 00:09:04,000", "line 7: ends at 9:04, before it starts"),
        ("00:00:01,000 --> 00:00:02,000", "line 7: the time goes back from 9:00 to 0:01"),
    ],
)
def test_bad_cue_times_name_their_line(read, times, message):
    with pytest.raises(InputError, match=message):
        read(f"1\n00:09:00,000 --> 00:09:02,000\nHi\n\n2\n{times}\nBye\n", ".srt")


@pytest.mark.parametrize(
    "times", ["00:00:01，500 --> 00:00:04，250", "00:00:01:500 --> ００：００：０４．２５０"]
)
def test_cue_times_typed_with_other_marks(read, times):
    assert [(u.start, u.end) for u in read(f"1\n{times}\n上课。", ".srt").utterances] == [(1.5, 4.25)]


@pytest.mark.parametrize("between", ["\v学生：", "\u2028学生：", "\n学生；", "\n学生1∶"])
def test_a_turn_after_a_soft_line_break_or_a_mistyped_colon(read, between):
    utterances = read(f"老师：六的一半{between}三").utterances
    assert [(u.speaker, u.text) for u in utterances] == [(T, "六的一半"), (S, "三")]


def test_json_sentences_take_their_words_times(read):
    words = [
        {"word": "Add", "start": 1, "end": 2, "speaker": "SPEAKER_01"},
        {"word": "12.", "start": float("nan")},
        {"word": " Why?", "start": 3, "end": 4},
    ]
    segments = [
        {"start": 1, "end": 9, "text": " Add 12. Why?", "words": words},
        {"start": "0:10", "end": 12, "text": "Hm. No.", "speaker": "SPEAKER_00", "words": [{"word": "Hm."}]},
    ]
    utterances = read(json.dumps({"segments": segments}), ".json").utterances
    assert [(u.start, u.end, u.speaker, u.row, len(u.words)) for u in utterances] == [
        (1, 3, T, None, 2),
        (3, 4, T, None, 1),
        (10, 11, S, None, 0),
        (11, 12, S, None, 0),
    ]


def test_json_with_an_end_but_no_start(read):
    segments = [{"end": 7, "text": "Good morning."}, {"start": 8, "end": 9, "text": "Three."}]
    first, second = read(json.dumps(segments), ".json").utterances
    assert first.start < first.end <= second.start


def test_json_text_rewritten_by_hand_keeps_its_segments_time(read):
    words = [{"word": "Have", "start": 1, "end": 2}, {"word": "a", "start": 2, "end": 2.1}]
    segment = {"start": 1, "end": 4, "text": "Halve all of them.", "words": words}
    assert [(u.start, u.end, u.words) for u in read(json.dumps([segment]), ".json").utterances] == [
        (1, 4, ())
    ]


@pytest.mark.parametrize(
    ("data", "warnings"),
    [
        ({"text": "Hello."}, []),
        ({"language": "fr", "segments": [{"text": "Hello."}]}, ['is in "fr"']),
        ([{"startTime": 3, "text": "Hello."}], ["read as untimed"]),
    ],
)
def test_untimed_json(read, data, warnings):
    transcript = read(json.dumps(data), ".json")
    assert [(u.start, u.text) for u in transcript.utterances] == [(None, "Hello.")]
    assert all(part in warning.en for part, warning in zip(warnings, transcript.warnings, strict=True))


def test_a_line_above_the_first_time_of_day_does_not_start_before_the_lesson(read):
    utterances = read("T: Good morning.\n[09:05:00] T: Sit down.\n[09:05:10] S: Here.").utterances
    assert (utterances[0].start, utterances[2].start) == (0, 10)


@pytest.mark.parametrize(("above", "more"), [("Halving\nClass 7B\nMarch\nRoom 4\n", ""), ("", "|Seen")])
def test_a_table_of_names_is_noticed_below_titles_or_with_other_columns(read, above, more):
    rows = ["Time|Speaker|Text", "0:03|Ana Ruiz|What is half of six?", "0:08|Bo Li|Three."]
    utterances = read(above + "".join(f"{row}{more}\n" for row in rows)).utterances
    assert [(u.start, u.speaker, u.text) for u in utterances] == [
        (3, T, "What is half of six?"),
        (8, S, "Three."),
    ]


def test_a_terminals_colours_are_no_part_of_the_words(read):
    utterances = read("\x1b[32mT: Half of \x1b[38;5;71msix?\x1b[0m\nS: Three.").utterances
    assert [(u.speaker, u.text) for u in utterances] == [(T, "Half of six?"), (S, "Three.")]
