"""Text and YAML as editors on Chinese and English systems save them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mmtba.lesson import InputError
from mmtba.lesson.files import read_text, read_yaml

ENGLISH = "T: Open your books at page six.\n"
MANDARIN = "师：同学们好，今天我们学习函数。\n"


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    path = tmp_path_factory.mktemp("files") / "mine.txt"

    def saved(content):
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return saved


@pytest.mark.parametrize("lines_above", [0, 10_000])
@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("上课。", "gbk"),
        ("导入\n新授\n小结", "gbk"),
        ("同學們好，今天我們學習函數。", "gbk"),
        ("𠮷老师：面积是6m²。", "gb18030"),
        ("It’s 5 × 3.", "gbk"),
        ("王老师: Sit down.", "gbk"),
        ("導入\n練習\n小結", "cp950"),
        ("同學們好，今天我們學習函數。", "cp950"),
        ("It’s your turn.", "cp1252"),
        ("Thanks, Zoë.", "cp1252"),
        ("Is ½ of 90° “half”?", "cp1252"),
        ('写上 <meta charset="utf-8">，网页就不会乱码。', "gbk"),
        ('写上 <meta charset="gb2312">，网页就不会乱码。', "utf-8"),
    ],
)
def test_a_few_characters_are_enough_to_tell_the_encoding(saved, text, encoding, lines_above):
    text = ENGLISH * lines_above + text
    assert read_text(saved(text.encode(encoding))) == text


@given(
    st.lists(st.text("aT:<0 é’×上课學。𠮷", min_size=1), min_size=1, max_size=5),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.sampled_from([("", "utf-8"), ("\ufeff", "utf-8"), ("\ufeff", "utf-16-le"), ("\ufeff", "utf-16-be")]),
)
def test_unicode_is_always_read_back(saved, lines, ending, form):
    mark, encoding = form
    assert read_text(saved((mark + ending.join(lines)).encode(encoding))) == "\n".join(lines)


@pytest.mark.parametrize(
    "content",
    [
        bytes(range(256)),
        MANDARIN.encode()[:-2],
        MANDARIN.encode("gbk") + b"\xba",
        MANDARIN.encode() + MANDARIN.encode("gbk"),
        "0–5 min: Warm-up\n5–15 min: Game".encode("gbk"),
    ],
)
def test_binary_broken_and_ambiguous_files_are_refused(saved, content):
    with pytest.raises(InputError, match=r"mine\.txt: this is not a text file"):
        read_text(saved(content))


DOUBLING = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))
BAD_YAML = [
    ("speech:\n  beam_size: 3\nspeech:\n  batch_size: 2", 'line 3: "speech" is given twice'),
    ("a:\n  - b: 1\n    b: 2", 'line 3: "b" is given twice'),
    ("a:\n\tb: 1", "line 2: not valid YAML"),
    ("a: 2024-13-45", "not valid YAML"),
    ("a: !!bool perhaps", "not valid YAML"),
    ("a: 0x" + "f" * 5000, "line 1: a number has over 1000 digits"),
    ("[" * 100_000, "nesting depth"),
    (DOUBLING, "200,000 values"),
    ("a: &a [*a]", "200,000 values"),
]


@pytest.mark.parametrize(("text", "message"), BAD_YAML, ids=[message for _, message in BAD_YAML])
def test_bad_yaml_is_refused(saved, text, message):
    with pytest.raises(InputError, match=message):
        read_yaml(saved(text))


def test_yaml_aliases_and_merges_work(saved):
    assert read_yaml(saved("a: &a {x: 1, y: 2}\nb: {<<: *a, y: 3}"))["b"] == {"x": 1, "y": 3}
    assert read_yaml(saved("# nothing yet")) is None
