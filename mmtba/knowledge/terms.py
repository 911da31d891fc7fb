"""Text as tokens, and the ways one term may be written."""

import re
from itertools import product
from math import prod

from mmtba.lesson.text import HAN, plain

Tokens = tuple[str, ...]

# A Chinese character is a token, since a word segmenter would split term and sentence differently.
# Hyphens and enumeration commas are skipped; other punctuation is a token that no term can span.
_TOKEN = re.compile(r"[a-z]+(?:'[a-z]+)?|\d+|[^\s\-‐、·'\"“”]|\n")

_CHINESE_ALTERNATIVES = {
    "的": ("",),
    "与": ("和", "跟"),
    "图像": ("图象",),
    "节点": ("结点",),
    # Speech recognisers write these numerals as digits.
    "一元": ("1元",),
    "二元": ("2元",),
    "一次": ("1次",),
    "二次": ("2次",),
    "三元": ("3元",),
    "二进": ("2进",),
    "十进": ("10进",),
}
_CHINESE_PARTS = re.compile(f"({'|'.join(_CHINESE_ALTERNATIVES)})")
# Normalising may lengthen or shorten the text only at characters outside these ranges.
_RARE = re.compile(f"[^\0-~{HAN}，。？！、；：]")
_BRITISH = re.compile(r"(?<=\w{3})is(?=(?:e|es|ed|ing|ation)$)")
_IRREGULAR_PLURALS = {
    "axis": "axes",
    "basis": "bases",
    "formula": "formulae",
    "hypothesis": "hypotheses",
    "index": "indices",
    "leaf": "leaves",
    "locus": "loci",
    "matrix": "matrices",
    "polyhedron": "polyhedra",
    "radius": "radii",
    "vertex": "vertices",
}


def tokens(text: str) -> Tokens:
    """Lower case, half-width, Simplified and in American spelling, so that terms and speech agree."""
    return tuple(map(_american, _TOKEN.findall(plain(text))))


def folded(text: str) -> str:
    """As `plain`, but with every character in its place."""
    whole = plain(text)
    if len(whole) == len(text) and all(len(plain(rare)) == 1 for rare in set(_RARE.findall(text))):
        return whole
    forms = {one: form for one in set(text) if len(form := plain(one)) == 1}
    return text.translate(str.maketrans(forms))


def placed_tokens(folded_text: str) -> tuple[Tokens, list[tuple[int, int]]]:
    """The tokens, and the characters that each spans."""
    found = list(_TOKEN.finditer(folded_text))
    return tuple(_american(match[0]) for match in found), [match.span() for match in found]


def _american(word: str) -> str:
    return _BRITISH.sub("iz", word).replace("centre", "center") if len(word) > 5 else word


def spellings(term: str) -> set[Tokens]:
    """The term as written, with its plurals or with its interchangeable Chinese parts."""
    if not term.isascii():
        choices = [(part, *_CHINESE_ALTERNATIVES.get(part, ())) for part in _CHINESE_PARTS.split(term)]
        return {tokens("".join(parts)) for parts in product(*choices)}
    words = tokens(term)
    heads = {len(words) - 1, words.index("of") - 1 if "of" in words[1:] else len(words) - 1}
    return {words} | {(*words[:i], plural, *words[i + 1 :]) for i in heads for plural in _plurals(words[i])}


def spelling_count(term: str) -> int:
    """Of a Chinese term, without writing them out."""
    return prod(1 + len(_CHINESE_ALTERNATIVES[part]) for part in _CHINESE_PARTS.findall(term))


def conjugated(verb: str) -> set[str]:
    """A regular English verb's forms."""
    stem = verb.removesuffix("e")
    before_ending = verb[:-1] + "i" if verb.endswith("y") else stem
    doubled = [stem + stem[-1]] if re.search(r"[^aeiou][aeiou][bglpt]$", verb) else []
    forms = [before_ending + "ed", stem + "ing", *(s + ending for s in doubled for ending in ("ed", "ing"))]
    return {verb, *_plurals(verb), *forms}


def _plurals(word: str) -> list[str]:
    if len(word) < 3:
        return []
    if word.endswith(("s", "x", "ch", "sh")):
        regular = word + "es"
    elif word.endswith("y") and word[-2] not in "aeiou":
        regular = word[:-1] + "ies"
    else:
        regular = word + "s"
    return [regular, _IRREGULAR_PLURALS.get(word, regular)]
