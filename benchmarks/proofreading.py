"""What proofreading mends and spoils in real lessons' sentences, with synthetic doubts and homophones.

No Mandarin lesson here has both sound and a reference text. So characters are doubted at random, as often as
Whisper doubts right ones in read speech, and some are first swapped for another of the same syllable.
"""

import argparse
import random
from collections import Counter, defaultdict
from pathlib import Path

from mmtba.lesson.sounds import toneless
from mmtba.lesson.text import simplified
from mmtba.models.devices import core_count
from mmtba.speech.formats import read_transcript
from mmtba.speech.proofreading import proofreader
from mmtba.speech.windows import Heard

DOUBTED, SWAPPED = 0.13, 0.03


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", type=Path, default=Path("../shared/data"))
    parser.add_argument("--sentences", type=int, default=500)
    given, chance = parser.parse_args(), random.Random(0)
    held_out = sorted(given.data.glob("mm-tba/lessons/*/speech_text.xlsx"))[1::2]  # the rest set the margin
    said = [simplified(line.text) for path in held_out for line in read_transcript(path).utterances]
    alike = defaultdict(list)  # with repeats, so that common characters are drawn more often
    for character in "".join(said):
        alike[toneless(character)].append(character)
    proofread, counts = proofreader(1, core_count()), Counter()
    for sentence in chance.sample([text for text in said if 8 < len(text) < 50], given.sentences):
        words = []
        for character in sentence:
            draw = chance.random() if toneless(character) else 1
            pool = alike[toneless(character)] if draw < SWAPPED else []
            others = [other for other in pool if other != character]
            odds = chance.uniform(0.2, 0.8) if draw < DOUBTED + SWAPPED else 0.99
            words.append(Heard(text=chance.choice(others or [character]), start=0, end=0, chance=odds))
        for right, before, after in zip(sentence, words, proofread(words), strict=True):
            counts[before.text == right, after.text == right] += 1
    mended, spoilt = counts[False, True], counts[True, False]
    print(f"{len(held_out)} lessons: {mended} of {mended + counts[False, False]} wrong characters mended")
    print(f"{spoilt} of {spoilt + counts[True, True]} right characters spoilt")


if __name__ == "__main__":
    main()
