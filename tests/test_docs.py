"""Every relative link in the documentation leads to a file, and to a heading in it."""

import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parent.parent
PATTERNS = "*.md", "docs/*.md", "examples/README.md", "benchmarks/**/*.md", "mmtba/**/*.md"
PAGES = sorted(page for pattern in PATTERNS for page in ROOT.glob(pattern))


def tokens_of(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def links_of(page):
    inline = (child for token in tokens_of(page) for child in token.children or ())
    return [link for child in inline if (link := child.attrGet("href") or child.attrGet("src"))]


def anchors_of(page):
    """As GitHub names them."""
    tokens = tokens_of(page)
    titles = (tokens[at + 1].content for at, token in enumerate(tokens) if token.type == "heading_open")
    return {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles}


def broken_links(page):
    for link in links_of(page):
        parts = urlsplit(link)
        if parts.scheme:
            continue
        target = page.parent / unquote(parts.path) if parts.path else page
        if not target.exists() or (parts.fragment and unquote(parts.fragment) not in anchors_of(target)):
            yield link


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_lead_somewhere(page):
    assert list(broken_links(page)) == []


def test_a_missing_file_or_heading_is_found(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("# Pupils' boxes\n\n[a](#pupils-boxes) [b](#gone) ![c](gone.png)", encoding="utf-8")
    assert list(broken_links(page)) == ["#gone", "gone.png"]
