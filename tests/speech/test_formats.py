"""What holds for every format: refusals, limits, round trips and real files."""

import csv
import io
import json
import subprocess
import sys
from collections import Counter

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from mmtba.lesson import InputError
from mmtba.speech.formats import TRANSCRIPT_SUFFIXES, read_transcript

reusing_folder = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


def read(folder, name, content):
    path = folder / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_transcript(path)


REFUSED = [
    ("a.docx", "T: Hello.", r"Save it as plain text \(.txt\)"),
    ("a.md", "T: Hello.", r"Save it as plain text \(.txt\)"),
    ("a.lrc", "T: Hello.", "one of .csv"),
    ("chat.txt", "10:02:03 From Ana to Everyone:\n\tHi\n10:02:08 From Bo to Ana:\n\tHi", "meeting's chat"),
    ("a.txt", "", "empty"),
    ("a.txt", " \n\n", "blank"),
    ("a.txt", b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 4, "not a text file"),
    ("a.txt", "T: Hello.\x01\x02\x03", "not a plain text file"),
    ("a.txt", "%PDF-1.4\n1 0 obj", "not a plain text file"),
    ("a.xlsx", "speaker,text\n", "damaged"),
    ("a.srt", "Just some words.", "no subtitle times"),
    ("report.json", '{"format_version": 1, "dimensions": [], "utterances": []}', "a report, not a"),
    ("a.json", '{"name": "x"}', "not a transcript"),
    ("a.json", '{\n"segments": [', "line 2: not valid JSON"),
    ("a.json", "[" * 100_000, "not a transcript"),
    ("a.json", '[{"start": -1, "end": 2, "text": "Hi"}]', r"segments\.0\.start"),
    ("a.json", '[{"text": "Hi \\ud800"}]', r"segments\.0\.text"),
    ("a.txt", "[Script Info]\nTitle: Halves", "Export them as .srt"),
    ("a.csv", "1,2,3\n4,9,6\n", "no column"),
    ("a.csv", "name,score\nAna,7\nBo,9\n", "no column of spoken text"),
    ("a.csv", "id,name,comment\n1,Ana,good\n2,Bo,fine\n", "no column of spoken"),
    ("cohort.csv", "lesson,phases,content\nA,7,8\nB,6,6\n", "no column of"),
    ("a.csv", "T," + "a," * 500_000, "2,000 cells"),
    ("a.txt", "Hello.\n" * 50_001, "50,000"),
    ("a.csv", "T,Hello.\n" * 50_001, "50,000"),
    ("a.json", '[{"text": "a", "words": [' + "{}," * 510_000 + "{}]}]", "50,000"),
    ("a.txt", "师：好。" * 510_000, "12 hours"),
    ("a.txt", "我们看黑板。" * 40_000, "12 hours"),
    ("a.txt", "[00:00:01] Hello.\n[13:00:00] Bye.", "line 2: 13:00:00 is past the limit of 12 hours"),
]


@pytest.mark.parametrize(("name", "content", "message"), REFUSED, ids=[case[2] for case in REFUSED])
def test_refusals_are_clear(tmp_path, name, content, message):
    with pytest.raises(InputError, match=message) as refusal:
        read(tmp_path, name, content)
    assert name in str(refusal.value)


@pytest.mark.parametrize(
    ("name", "content"),
    [("a.vtt", "WEBVTT\n"), ("a.json", '{"segments": []}'), ("a.txt", "[Music]\n（掌声）\n♪ ♪")],
)
def test_a_transcript_of_silence_is_empty_and_says_so(tmp_path, name, content):
    transcript = read(tmp_path, name, content)
    assert (transcript.language, transcript.utterances) == (None, ())
    assert "no speech" in transcript.warnings[0].en


def stamp(milliseconds, mark="."):
    seconds = milliseconds // 1000
    return f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}{mark}{milliseconds % 1000:03}"


def as_table(turns, delimiter):
    file = io.StringIO()
    rows = [(text, stamp(end), who, stamp(start)) for start, end, who, text in turns]
    csv.writer(file, delimiter=delimiter).writerows([("text", "end", "speaker", "start"), *rows])
    return file.getvalue()


WRITERS = {
    "a.srt": lambda turns: "".join(
        f"{n}\n{stamp(start, ',')} --> {stamp(end, ',')}\n{who}: {text}\n\n"
        for n, (start, end, who, text) in enumerate(turns, 1)
    ),
    "a.vtt": lambda turns: (
        "WEBVTT\n\n" + "".join(f"{stamp(a)} --> {stamp(b)}\n<v {who}>{text}\n\n" for a, b, who, text in turns)
    ),
    "a.json": lambda turns: json.dumps(
        [{"start": a / 1000, "end": b / 1000, "speaker": who, "text": text} for a, b, who, text in turns]
    ),
    "a.txt": lambda turns: "".join(f"[{stamp(a)} - {stamp(b)}] {who}: {text}\n" for a, b, who, text in turns),
    "a.csv": lambda turns: as_table(turns, ","),
    "semicolons.csv": lambda turns: as_table(turns, ";"),
    "a.tsv": lambda turns: as_table(turns, "\t"),
}
SAID = [
    "42",
    "（3，-2）",
    "Note: a<b; c>d.",
    '"Half," she said.',
    "解：x=3.5。",
    "3:10",
    "text",
    "這是函數？",
]


@pytest.mark.parametrize("name", WRITERS)
@reusing_folder
@given(
    st.lists(
        st.tuples(st.integers(1000, 99_999), st.sampled_from(["teacher", "student"]), st.sampled_from(SAID)),
        min_size=1,
        max_size=6,
    )
)
def test_round_trip(tmp_path, name, lengths):
    turns, now = [], 0
    for length, who, text in lengths:
        turns.append((now, now + length, who, text))
        now += length + 250
    utterances = read(tmp_path, name, WRITERS[name](turns)).utterances
    assert [(round(u.start * 1000), round(u.end * 1000), u.speaker, u.text) for u in utterances] == turns
    assert [u.id for u in utterances] == list(range(len(turns)))


SCRAPS = [
    "\n",
    "\n\n",
    "\t",
    ",",
    ";",
    '"',
    " ",
    ":",
    "T",
    "S",
    "生1：",
    "Ana",
    "text",
    "start",
    "end",
    "1",
    ".",
]
SCRAPS += [
    "0:05",
    "[0:01]",
    "00:00:01,000 --> 00:00:02,000\n",
    "<v A>",
    "<00:01.500>",
    "(Music)",
    "好。",
    "- ",
]


@pytest.mark.parametrize("suffix", sorted(TRANSCRIPT_SUFFIXES - {".xlsx", ".json"}))
@reusing_folder
@given(st.lists(st.sampled_from(SCRAPS), max_size=25).map("".join))
def test_any_text_is_read_soundly_or_refused(tmp_path, suffix, text):
    try:
        utterances = read(tmp_path, f"a{suffix}", text).utterances
    except InputError:
        return
    assert len({u.start is None for u in utterances} | {u.end is None for u in utterances}) <= 1
    assert all(u.text and (u.start is None or 0 <= u.start <= u.end) for u in utterances)


def test_importing_leaves_openpyxl_alone():
    code = "import sys, mmtba.speech.formats; sys.exit('openpyxl' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize(
    ("file", "language", "timed", "speakers", "last_row"),
    [
        ("subtitles/course-en.srt", "en", True, {"unknown"}, 391),
        ("subtitles/course-zh.srt", "zh", True, {"unknown"}, 443),
        ("subtitles/teams.vtt", "en", True, {"teacher", "student", "unknown"}, 57),
        ("subtitles/youtube-auto.vtt", "en", True, {"unknown"}, 1119),
        ("subtitles/whisperx-aligned.json", "en", True, {"unknown"}, None),
        ("timss/Math JP4 transcript.txt", "en", True, {"teacher", "student"}, 740),
        ("mm-tba/lessons/20/speech_text.xlsx", "zh", False, {"teacher", "student"}, 43),
        ("mm-tba/lessons/21/speech_text.xlsx", "zh", False, {"teacher", "student"}, 142),
    ],
)
def test_real_files(real_data, file, language, timed, speakers, last_row):
    transcript = read_transcript(real_data / file)
    assert (transcript.language, transcript.timed) == (language, timed)
    assert {u.speaker for u in transcript.utterances} == speakers
    assert transcript.utterances[-1].row == last_row


def test_real_rolling_captions_are_read_once(real_data):
    utterances = read_transcript(real_data / "subtitles/youtube-auto.vtt").utterances
    assert max(Counter(u.text for u in utterances if len(u.words) > 4).values()) == 1


def test_real_prose_loses_nothing(real_data):
    for path in sorted((real_data / "mm-tba/lectures/transcripts").iterdir())[::8]:
        said = "".join(u.text for u in read_transcript(path).utterances)
        assert "".join(said.split()) == "".join(path.read_text(encoding="utf-8").split())
