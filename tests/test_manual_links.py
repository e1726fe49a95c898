"""The README, the changelog and the manual lead only to what exists, and to every page."""

import re
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

from markdown_it import MarkdownIt

ROOT = Path(__file__).resolve().parents[1]
README = ROOT / "README.md"
PAGES = {README, ROOT / "CHANGELOG.md", *(ROOT / "docs").rglob("*.md")}


@cache
def tokens(page):
    return MarkdownIt("js-default").parse(page.read_text(encoding="utf-8"))


def anchors(page):
    """As GitHub makes them from headings."""
    parsed = tokens(page)
    headings = [parsed[place + 1].content for place, token in enumerate(parsed) if token.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    """The file and the anchor of each relative link and picture."""
    for token in tokens(page):
        for child in token.children or ():
            if address := child.attrGet("href") or child.attrGet("src"):
                url = urlsplit(address)
                if not url.scheme:
                    yield (page.parent / url.path).resolve() if url.path else page, url.fragment


def test_every_link_leads_to_a_file_and_a_heading():
    broken = [
        f"{page.relative_to(ROOT)}: {target}#{anchor}"
        for page in sorted(PAGES)
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert broken == []


def test_every_page_is_reached_from_the_readme():
    reached, found = set(), {README}
    while found:
        reached |= found
        found = ({target for page in found for target, _ in links(page)} & PAGES) - reached
    assert reached == PAGES
