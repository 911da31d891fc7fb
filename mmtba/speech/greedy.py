"""Picks Whisper's next token: the likeliest that its grammar of text and timestamps allows."""

import math

import numpy as np
from faster_whisper.tokenizer import Tokenizer

from mmtba.lesson import StageError
from mmtba.speech.whisper import LONGEST_REPEAT, REPETITION_PENALTY, Floats

_LATEST_FIRST_STAMP = 50  # one second


def softmax(logits: Floats) -> Floats:
    odds = np.exp(logits - logits.max())
    return odds / odds.sum()


class Hypothesis:
    """One window's tokens so far."""

    def __init__(
        self, tokenizer: Tokenizer, suppressed: list[int], stamped: bool, no_loops: bool, begun: bool = False
    ) -> None:
        """`begun`: the prompt ends in some of the window's text, so there may be no more."""
        self._end, self._zero = tokenizer.eot, tokenizer.timestamp_begin
        self._blank = [] if begun else [*tokenizer.encode(" "), self._end]
        self._suppressed, self._stamped, self._no_loops = suppressed, stamped, no_loops
        self.tokens: list[int] = []
        self.chances: list[float] = []  # of each token
        self.ended = False
        self._total = 0.0

    @property
    def log_probability(self) -> float:
        return self._total / (len(self.tokens) + 1)

    def extend(self, logits: Floats) -> None:
        """Takes one token, or ends. It changes `logits`."""
        logits[self._suppressed] = logits[self._end + 1 : self._zero] = -np.inf
        if not self.tokens:
            logits[self._blank] = -np.inf
        if self._no_loops:
            self._discourage_repeats(logits)
        if self._stamped:
            self._order_stamps(logits)
        else:
            logits[self._zero :] = -np.inf
        odds = softmax(logits)
        # A pause's odds are spread over neighbouring stamps, so they compete with the best word together.
        if odds[self._zero :].sum() > odds[: self._zero].max():
            odds[: self._zero] = 0
        token = int(odds.argmax())
        if np.isnan(odds[token]):
            raise StageError("the speech model's numbers overflowed. Try --asr faster-whisper")
        chance = float(odds[token] / odds.sum())
        self._total += math.log(chance)
        self.ended = token == self._end
        if not self.ended:
            self.tokens.append(token)
            self.chances.append(chance)

    def _order_stamps(self, logits: Floats) -> None:
        """Each stretch of text lies between two stamps, and time never runs back."""
        zero, tokens = self._zero, self.tokens
        if not tokens:
            logits[:zero] = logits[zero + _LATEST_FIRST_STAMP + 1 :] = -np.inf
            return
        latest = max(tokens)
        if tokens[-1] < zero:
            logits[zero : latest + 1] = -np.inf
        elif len(tokens) > 1 and tokens[-2] < zero:  # a stretch has closed: open another, or end
            logits[: self._end] = logits[zero:latest] = -np.inf
        else:
            logits[zero:] = -np.inf

    def _discourage_repeats(self, logits: Floats) -> None:
        tokens = self.tokens
        said = logits[tokens]
        logits[tokens] = np.where(said < 0, said * REPETITION_PENALTY, said / REPETITION_PENALTY)
        for place in range(LONGEST_REPEAT, len(tokens)):
            if tokens[place - LONGEST_REPEAT : place] == tokens[-LONGEST_REPEAT:]:
                logits[tokens[place]] = -np.inf
