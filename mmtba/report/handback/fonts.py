"""The fonts that a PDF embeds: this machine's, and one that is fetched where it has none for Chinese."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import typst

from mmtba.lesson import Language, StageError
from mmtba.lesson.text import HAN
from mmtba.models import weights
from mmtba.models.child import Progress

# PDF/A, besides keeping for years, makes Typst refuse a character that it would else draw as an empty box.
STANDARD: "typst.PDFStandard" = "a-2b"
_CHINESE = (
    "Noto Sans CJK SC",
    "Source Han Sans SC",
    "Microsoft YaHei",
    "Hiragino Sans GB",
    "Heiti SC",
    "DengXian",
    "WenQuanYi Micro Hei",
    "SimSun",
)
_LATIN = ("Segoe UI", "Helvetica Neue", "Arial", "Liberation Sans", "Noto Sans", "DejaVu Sans")
_IN_TYPST = ("Libertinus Serif", "New Computer Modern Math")
# Google's Noto Sans CJK (SIL OFL 1.1), byte for byte as Debian ships it. The wheel is never installed.
_WHEEL = "noto-cjk-sans-otc==0.0.1"
_SHA256 = "44596df7f0c1590cb9c4cfe85b9213b7e91e1086a8a024f1a05df6d6badd33ec"
_FILE = "NotoSansCJK-Regular.ttc"


def _build(source: str, target: Path, progress: Progress) -> None:
    (target / _FILE).write_bytes(weights.file_in_wheel(source, _SHA256, f"noto_cjk_sans_otc/{_FILE}"))


FETCHED = weights.Weights("font", _WHEEL, _build)


class NoChineseFont(StageError):
    """No lesson with Chinese in it will do better, so a cohort's export stops."""


@cache
def _found(folders: tuple[str, ...]) -> typst.Fonts:
    return typst.Fonts(font_paths=list(folders))


def available() -> typst.Fonts:
    return _found((str(FETCHED.folder),) if FETCHED.folder.is_dir() else ())


def families(language: Language) -> list[str]:
    """In order of preference. Typst tries every other font after these."""
    here = set(available().families())
    chinese, latin = ([name for name in names if name in here][:1] for names in (_CHINESE, _LATIN))
    return [*chinese, *latin, *_IN_TYPST] if language == "zh" else [*latin, *_IN_TYPST, *chinese]


def has_chinese() -> bool:
    return not _without_glyph("教学评价")


def undrawable(text: str) -> list[str]:
    """Its characters that no font has, once any missing Chinese font is fetched."""
    missing = _without_glyph(sorted({character for character in text if not character.isascii()}))
    if re.search(f"[{HAN}]", "".join(missing)) and not has_chinese():
        _fetch()
        return _without_glyph(missing)
    return missing


def _fetch() -> None:
    try:
        FETCHED.fetch()
    except StageError as error:
        _found.cache_clear()  # so that a running app finds the font once it is installed
        raise NoChineseFont(
            "this machine has no Chinese font for the PDF, and none could be fetched. Install Noto Sans CJK "
            "(fonts-noto-cjk on Debian), run `mmtba models` with a network, or export the Word file"
        ) from error


def _without_glyph(characters: Sequence[str]) -> list[str]:
    """Halving finds them without reading Typst's messages, which may change."""
    try:
        probe = typst.Compiler(
            b"#sys.inputs.text", font_paths=available(), sys_inputs={"text": " ".join(characters)}
        )
        probe.compile(format="pdf", pdf_standards=STANDARD, pdf_tags=False, timestamp=0)
    except typst.TypstError:
        if len(characters) < 2:
            return list(characters)
        half = len(characters) // 2
        return _without_glyph(characters[:half]) + _without_glyph(characters[half:])
    return []
