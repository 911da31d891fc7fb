"""A trainer's corrections to the transcript: a heard line becomes zero or more lines.

That renumbers the utterances, so whatever a review points at, it names by its place: see `Utterance.place`.
"""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from itertools import accumulate
from typing import Annotated, Any, Self

from pydantic import Field, StringConstraints, model_validator

from mmtba.lesson.base import Frozen, Text
from mmtba.lesson.talk import Speaker, Transcript, Utterance, Word
from mmtba.lesson.text import language_of, plain_letters, spoken_minutes

Line = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=5000)]
MAX_PARTS = 200
_SAME_MOMENT_SECONDS = 5
_SAME_MOMENT_LINES = 2  # where there are no times
_SAME_WORDS = 0.8  # the share of their letters
_SHORTEST_SECONDS = 0.3
_SILENCE = (Utterance(id=0, start=0, end=0, text=""),)  # where nothing was heard, added lines belong to this
_ALL_TYPED = Text(
    en="No speech was heard. The transcript holds only the lines that the trainer added.",
    zh="未听到讲话，转写稿中只有指导教师补录的语句。",
)


class Said(Frozen):
    """None stands for the program's speaker or time."""

    part: int = Field(default=0, ge=0)
    text: Line
    speaker: Speaker | None = None
    start: float | None = Field(default=None, ge=0)
    end: float | None = Field(default=None, gt=0)
    added: bool = False  # it is no part of what was heard

    @model_validator(mode="after")
    def _is_sound(self) -> Self:
        if self.start is not None and self.end is not None and self.end <= self.start:
            raise ValueError("a line must end after it starts")
        return self


class LineFix(Frozen):
    id: int = Field(ge=0)  # as heard. By this, its start and its words, the line is found again
    start: float | None = None
    heard: str
    lines: Annotated[tuple[Said, ...], Field(max_length=MAX_PARTS)]
    missed: tuple[int, ...] = ()  # the added parts that no heard line was like, when they were added

    @property
    def as_edited(self) -> dict[str, Any]:
        """What the trainer gave."""
        return self.model_dump(mode="json", exclude={"missed"})

    @model_validator(mode="after")
    def _is_sound(self) -> Self:
        if len({said.part for said in self.lines}) < len(self.lines):
            raise ValueError("two lines have one part number")
        return self


def located(fixes: Sequence[LineFix], heard: Sequence[Utterance]) -> dict[int, LineFix]:
    """By today's ids, as another recognition numbers anew. One that is no longer heard has a negative key."""
    saying: dict[str, list[Utterance]] = {}
    for line in (heard or _SILENCE) if fixes else ():
        saying.setdefault(line.text, []).append(line)
    pairs = (
        (apart, abs(line.id - fix.id), line.id, index)
        for index, fix in enumerate(fixes)
        for line in saying.get(fix.heard, ())
        if (apart := 0 if line.start is None or fix.start is None else abs(line.start - fix.start))
        <= _SAME_MOMENT_SECONDS
    )
    found, left = dict[int, LineFix](), dict(enumerate(fixes))
    for _, _, id, index in sorted(pairs):
        if id not in found and index in left:
            found[id] = left.pop(index)
    for fix in left.values():
        key = -1 - fix.id
        while key in found:
            key -= 1
        found[key] = fix
    return _without_doubles(found, heard)


def noting_missed(fix: LineFix, before: LineFix | None, heard: Sequence[Utterance]) -> LineFix:
    """A pupil's answer that was added beside the teacher's echo of it must never be taken for that echo."""
    known = {said.part: said.part in before.missed for said in before.lines if said.added} if before else {}
    added = (said for said in fix.lines if said.added)
    missed = (x.part for x in added if (known[x.part] if x.part in known else not _alike(x, fix, heard)))
    return fix.model_copy(update={"missed": tuple(missed)})


def _without_doubles(found: dict[int, LineFix], heard: Sequence[Utterance]) -> dict[int, LineFix]:
    """An added line that another recognition hears becomes the correction of what is heard."""
    for key, fix in list(found.items()):
        kept = list(fix.lines)
        for said in (said for said in fix.lines if said.added and said.part in fix.missed):
            if line := next((x for x in _alike(said, fix, heard) if x.id not in found), None):
                lines = (Said(text=said.text, speaker=said.speaker),)
                found[line.id] = LineFix(id=line.id, start=line.start, heard=line.text, lines=lines)
                kept.remove(said)
        if len(kept) < len(fix.lines):
            found[key] = fix.model_copy(update={"lines": tuple(kept)})
            if kept == ([Said.model_construct(text=fix.heard)] if fix.heard else []):
                del found[key]
    return found


def _alike(said: Said, fix: LineFix, heard: Sequence[Utterance]) -> list[Utterance]:
    """The heard lines that say about the same at about the same moment, nearest first."""
    moment = next((time for time in (said.start, said.end, fix.start) if time is not None), None)

    def distance(line: Utterance) -> float:
        if moment is None or line.start is None:
            return abs(line.id - fix.id) / _SAME_MOMENT_LINES
        return abs(line.start - moment) / _SAME_MOMENT_SECONDS

    near = sorted((line for line in heard if distance(line) <= 1), key=distance)
    typed = plain_letters(said.text)
    return [x for x in near if SequenceMatcher(None, plain_letters(x.text), typed).ratio() >= _SAME_WORDS]


def rewritten(words: Transcript, fixes: Mapping[int, LineFix]) -> Transcript:
    heard = words.utterances or _SILENCE
    replaced = tuple(line.model_copy(update={"words": ()}) for line in heard if line.id in fixes)
    if not replaced:
        return words
    lines = [
        made.model_copy(update={"origin": line.id})
        for line in heard
        for made in (_made_from(line, fixes[line.id].lines) if line.id in fixes else [line])
    ]
    lines.sort(key=lambda line: line.start or 0)
    numbered = tuple(line.model_copy(update={"id": id}) for id, line in enumerate(lines))
    if lines and not words.utterances:
        language = words.language or language_of(" ".join(line.text for line in lines))
        words = words.model_copy(update={"language": language, "warnings": (_ALL_TYPED, *words.warnings)})
    return words.model_copy(update={"utterances": numbered, "replaced": replaced})


def as_heard(utterances: Sequence[Utterance], replaced: Sequence[Utterance]) -> Sequence[Utterance]:
    """The lines that `rewritten` was given, by id."""
    if not replaced:
        return utterances or _SILENCE
    lines = {line.place[0]: line.model_copy(update={"id": line.place[0]}) for line in utterances}
    return sorted((lines | {line.id: line for line in replaced}).values(), key=lambda line: line.id)


class Places:
    """Finds today's id of a line. For one that was removed, it finds a neighbour."""

    def __init__(self, utterances: Sequence[Utterance]) -> None:
        self._ids = {line.place: line.id for line in utterances}
        self._origins = sorted((line.place[0], line.id) for line in utterances)

    def id_of(self, origin: int, part: int) -> int:
        if (origin, part) in self._ids or not self._origins:
            return self._ids.get((origin, part), 0)
        return self._origins[min(bisect_left(self._origins, (origin, 0)), len(self._origins) - 1)][1]


def _made_from(heard: Utterance, lines: Sequence[Said]) -> Iterator[Utterance]:
    own = [said.text for said in lines if not said.added]
    shares, last_end = iter(_shares(heard, own)), heard.start
    for said in lines:
        text = " ".join(said.text.split())
        same_words = not said.added and text == " ".join(heard.text.split())
        changes: dict[str, object] = {"part": said.part, "added": said.added}
        if not same_words:  # the words' times were those of other words
            changes |= {"text": text, "heard": None if said.added else heard.text, "words": ()}
        if said.speaker or said.added:
            changes |= {"speaker": said.speaker or "unknown", "guessed": None}
        times = heard.start, heard.end
        if last_end is not None:
            times = _times(said, None if said.added else next(shares), last_end)
            last_end = times[1]
        if times != (heard.start, heard.end):
            changes |= {"start": times[0], "end": times[1], "words": ()}
        changes["corrected"] = bool(said.speaker) or "words" in changes
        yield heard.model_copy(update=changes)


def _times(said: Said, share: tuple[float, float] | None, last_end: float) -> tuple[float, float]:
    """Where one end is missing or contradicts the trainer's, the line lasts as long as it takes to say."""
    if share and said.start is None and said.end is None:
        return share
    start, end = share or (last_end if said.end is None else None, None)
    start, end = start if said.start is None else said.start, said.end or end
    length = max(60 * spoken_minutes(said.text), _SHORTEST_SECONDS)
    if said.end and (start is None or start >= said.end):
        return round(max(0, said.end - length), 2), said.end
    start = start or 0
    return start, end if end and end > start else round(start + length, 2)


def _shares(heard: Utterance, texts: Sequence[str]) -> list[tuple[float, float]]:
    """The line's time, cut where its words are. So the pause before an answer stays a pause."""
    if heard.start is None or heard.end is None or not texts:
        return []
    words = [word for word in heard.words if _letters(word.text)]
    words = words or [Word(text=_letters(heard.text) or " ", start=heard.start, end=heard.end)]
    spelled = [_letters(word.text) or " " for word in words]
    spans = [
        [word.start + (word.end - word.start) * edge / len(letters) for edge in (n, n + 1)]
        for word, letters in zip(words, spelled, strict=True)
        for n in range(len(letters))
    ]
    typed = [*map(_letters, texts)]
    matches = SequenceMatcher(None, "".join(spelled), "".join(typed)).get_matching_blocks()
    edges = [heard.start]
    for cut in accumulate(map(len, typed[:-1])):
        old, new, _ = max((match for match in matches[:-1] if match.b <= cut), default=(0, 0, 0))
        letter = min(old + cut - new, next(match.a for match in matches if match.b > cut or not match.size))
        before, after = spans[max(letter - 1, 0)], spans[min(letter, len(spans) - 1)]
        for edge in (before[1], after[0]) if before is not after else [sum(before) / 2] * 2:
            edges.append(min(max(round(edge, 3), edges[-1]), heard.end))
    return list(zip(edges[::2], [*edges[1::2], heard.end], strict=True))


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.lower()))
