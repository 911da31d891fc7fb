"""A warning ends by telling the trainer what to do about it. The trainee needs only what is wrong."""

import re
from itertools import takewhile

_CLAUSE_END = re.compile(r"(?<=[.;] )|(?<=[。；])")
_FOR_THE_TRAINER = re.compile(
    r"(?<![\w-])--[a-z]|`mmtba |plan\.yaml|\bin the app\b|网页应用"
    r"|^Judge and measurements are|^语言模型评分与测量得分相差"
)


def without_remedy(text: str) -> str:
    """Up to the first clause that names an option, a command or the app. Empty if that is the first."""
    kept = "".join(takewhile(lambda clause: not _FOR_THE_TRAINER.search(clause), _CLAUSE_END.split(text)))
    return text if kept == text else re.sub("；$", "。", re.sub(";$", ".", kept.rstrip()))
