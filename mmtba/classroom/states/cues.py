"""What the words say about the class: when the teacher asks for reading or applause."""

import re
from collections.abc import Iterator

from mmtba.classroom.states.seconds import Span
from mmtba.lesson import Frozen, Transcript, Utterance
from mmtba.lesson.text import plain

ANSWERED_WITHIN = 6  # seconds

_READ = re.compile(
    r"齐读|朗读|诵读|跟读|齐声|读出[来声]|念出来|预备[, ]?起|跟着?(我|老师)[读念]"
    r"|(一起|一块儿?|一齐|大声地?|放声)[再来]{0,2}(把[^,.。?]{1,12})?[读念]|[读念]一[下遍读念]"
    r"|\b(read|say|recite)\b[^.?!]{0,50}\b(aloud|out loud|together|with me|after me|in unison)\b"
    r"|\bread (it |this |that |them )?out\b|\brepeat after me\b|\ball together now\b"
    r"|\bread\b[^.?!]{0,40}\b(for|to) (us|me|the class)\b"
)
_SILENTLY = re.compile(r"默读|默念|不出声|心里|\b(silently|quietly|yourself|yourselves|in your head)\b")
_CLAP = re.compile(
    r"掌声|鼓鼓?掌|鼓个掌|\b(applause|a big hand|clap for|a clap|give (him|her|them) a hand)\b"
)


class Cues(Frozen):
    """The teacher's sentences that ask for a sound."""

    reading: tuple[Span, ...] = ()
    clapping: tuple[Span, ...] = ()


def timed_lines(talk: Transcript) -> Iterator[tuple[Span, Utterance]]:
    for line in talk.utterances:
        if line.start is not None and line.end is not None:
            yield (line.start, line.end), line


def find_cues(talk: Transcript) -> Cues:
    said = [(span, plain(line.text)) for span, line in timed_lines(talk) if line.speaker != "student"]
    return Cues(
        reading=tuple(span for span, text in said if _READ.search(text) and not _SILENTLY.search(text)),
        clapping=tuple(span for span, text in said if _CLAP.search(text)),
    )


def read_out(talk: Transcript) -> Iterator[Span]:
    """The pupils' turn that follows a cue to read, where the transcript has it."""
    asked, until = set(find_cues(talk).reading), None
    for span, line in timed_lines(talk):
        if line.speaker != "student":
            until = span[1] + ANSWERED_WITHIN if span in asked else None
        elif until is not None and span[0] <= until:
            yield span
            until = span[1] + ANSWERED_WITHIN
