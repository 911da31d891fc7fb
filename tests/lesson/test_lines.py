"""A heard line becomes zero or more lines."""

import random

import pytest

from mmtba.lesson import Transcript, Utterance
from mmtba.lesson.lines import LineFix, Places, Said, as_heard, located, noting_missed, rewritten
from mmtba.lesson.talk import Word

WORDS = ["why", "is", "it", "so?", "因为", "相等。", "3", "…", "Yes,"]


def transcript(chance, timed):
    lines, now = [], 0.0
    for id in range(chance.randrange(1, 12)):
        texts = chance.choices(WORDS, k=chance.randrange(1, 7))
        words = []
        for text in texts:
            start = now + chance.choice([0, 0.1, 2])
            words.append(Word(text=text, start=start, end=(now := start + chance.uniform(0.1, 0.5))))
        times = {"start": words[0].start, "end": now, "words": words * chance.randrange(2)} if timed else {}
        speaker = chance.choice(["teacher", "student", "unknown"])
        lines.append(Utterance(id=id, text=" ".join(texts), speaker=speaker, row=id + 1, **times))
    return Transcript(language="en", utterances=lines)


def fix_of(line, *lines):
    return LineFix(id=line.id, start=line.start, heard=line.text, lines=lines)


def random_fix(chance, line):
    cuts = sorted(chance.choices(range(len(line.text)), k=chance.randrange(3)))
    texts = [line.text[a:b] for a, b in zip([0, *cuts], [*cuts, None], strict=True)]
    texts = [chance.choice([text, text, "other words"]) for text in texts if text.strip()]
    lines = [{"text": text} for text in texts if chance.random() < 0.8]
    for _ in range(chance.choice([0, 0, 1, 2])):
        lines.insert(chance.randint(0, len(lines)), {"text": "An answer.", "added": True})
    for each in lines:
        start = chance.uniform(0, 40)
        each |= chance.choice([{}, {}, {"start": start}, {"end": start}, {"start": start, "end": start + 1}])
        each |= chance.choice([{}, {"speaker": "student"}])
    parts = chance.sample(range(9), len(lines))
    return fix_of(line, *(Said(part=part, **each) for part, each in zip(parts, lines, strict=True)))


@pytest.mark.parametrize("timed", [True, False])
def test_any_corrections_give_a_sound_transcript_from_which_the_heard_one_comes_back(timed):
    chance = random.Random(0)
    for _ in range(400):
        words = transcript(chance, timed)
        heard = words.utterances
        fixes = {line.id: random_fix(chance, line) for line in heard if chance.random() < 0.5}
        assert located(chance.sample([*fixes.values()], len(fixes)), heard) == fixes
        after = rewritten(words, fixes)
        lines, places = after.utterances, Places(after.utterances)

        assert [line.id for line in lines] == [*range(len(lines))]
        assert len(lines) == sum(len(fixes[x.id].lines) if x.id in fixes else 1 for x in heard)
        if timed:
            assert [line.start for line in lines] == sorted(line.start for line in lines)
            assert all(0 <= line.start <= line.end for line in lines)
        else:
            assert {None} >= {time for line in lines for time in (line.start, line.end)}
            assert [line.place[0] for line in lines] == sorted(line.place[0] for line in lines)
        back = as_heard(lines, after.replaced)
        told = {"id", "start", "end", "speaker", "text"}
        assert [x.model_dump(include=told) for x in back] == [x.model_dump(include=told) for x in heard]

        for line in heard:
            if line.id not in fixes:
                kept = lines[places.id_of(line.id, 0)]
                assert kept.model_copy(update={"id": line.id, "origin": None}) == line
                continue
            assert places.id_of(line.id, 99) in range(len(lines) or 1)
            for said in fixes[line.id].lines:
                made = lines[places.id_of(line.id, said.part)]
                assert (made.text, made.added) == (" ".join(said.text.split()), said.added)
                assert made.speaker == (said.speaker or ("unknown" if said.added else line.speaker))
                assert not timed or (said.start in (None, made.start) and said.end in (None, made.end))
                is_as_heard = made.model_dump(include=told - {"id"}) == line.model_dump(include=told - {"id"})
                assert made.corrected or (is_as_heard and not said.added)


def test_a_split_between_words_keeps_their_times_and_the_pause():
    chance = random.Random(1)
    for line in (line for _ in range(100) for line in transcript(chance, True).utterances):
        if len(line.words) < 2 or "…" in line.text:
            continue
        at = chance.randrange(1, len(line.words))
        texts = [" ".join(word.text for word in half) for half in (line.words[:at], line.words[at:])]
        fix = fix_of(line, Said(text=texts[0]), Said(part=1, text=texts[1]))
        first, second = rewritten(Transcript(language="en", utterances=[line]), {line.id: fix}).utterances
        assert (first.start, second.end) == (line.start, line.end)
        assert (first.end, second.start) == pytest.approx(
            (line.words[at - 1].end, line.words[at].start), abs=0.001
        )


def test_a_split_finds_the_pause_though_the_words_were_corrected():
    times = [(0, 1), (1, 2), (2, 3), (7, 8), (8, 9)]
    words = [Word(text=x, start=a, end=b) for x, (a, b) in zip("为什么相等", times, strict=True)]
    line = Utterance(id=0, start=0, end=9, text="为什么相等", words=words)
    fix = fix_of(line, Said(text="那么这是为什么？"), Said(part=1, text="相等。"))
    lines = rewritten(Transcript(language="zh", utterances=[line]), {0: fix}).utterances
    assert [(each.start, each.end) for each in lines] == [(0, 3), (7, 9)]


def test_repeated_lines_are_told_apart_by_time_after_another_recognition():
    def heard(*starts):
        return [Utterance(id=id, start=at, end=at + 1, text="Thank you.") for id, at in enumerate(starts)]

    fixes = [fix_of(line) for line in heard(10, 12, 60)]
    assert located(fixes, heard(1, 8, 10.2, 11.9)) == {2: fixes[0], 3: fixes[1], -3: fixes[2]}


def recognised(*lines, timed=True):
    times = [{"start": at, "end": at + 1} if timed else {} for at, _ in lines]
    utterances = [Utterance(id=id, text=text, **times[id]) for id, (_, text) in enumerate(lines)]
    return Transcript(language="en", utterances=utterances)


def with_answer(first, second, answer):
    """The second recognition, after the answer was added to the first."""
    asked = first.utterances[0]
    added = Said(part=1, text=answer, speaker="student", added=True, start=asked.start and 3)
    fix = noting_missed(fix_of(asked, Said(text=asked.text), added), None, first.utterances)
    found = located([fix], second.utterances)
    return [(line.text, line.speaker) for line in rewritten(second, found).utterances]


@pytest.mark.parametrize("timed", [True, False])
@pytest.mark.parametrize("asked", ["Why?", "And why?"])
@pytest.mark.parametrize(
    ("typed", "heard"), [("They are equal.", "they're equal"), ("因为它们相等。", "因为他们相等")]
)
def test_an_added_line_that_another_recognition_hears_stands_once(timed, asked, typed, heard):
    first = recognised((1, "Why?"), (6, "Good."), (9, "So."), (60, heard), timed=timed)
    second = recognised((1, asked), (3.4, heard), (6, "Good."), (9, "So."), (60, heard), timed=timed)
    lines = with_answer(first, second, typed)
    assert [text for text, _ in lines] == [asked, typed, "Good.", "So.", heard]
    assert lines[1][1] == "student"


def test_an_added_answer_is_not_taken_for_the_teachers_echo():
    words = recognised((1, "How many?"), (3.2, "Four."))
    assert [text for text, _ in with_answer(words, words, "Four.")] == ["How many?", "Four.", "Four."]
