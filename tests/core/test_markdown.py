import re

import pytest
from django.utils.html import escape
from markdown_it import MarkdownIt

from core.markdown import as_html, as_quotation

UNSAFE = [
    "<script>alert(1)</script> <img src=x onerror=alert(1)>",
    "![x](https://pictures.example/x.png)",
    "\\\\![x](https://pictures.example/x.png) \\<b>",
    "[x](javascript:alert(1)) [y](data:text/html,x) [z](/account/delete/) <javascript:alert(1)>",
    "![x][ref] [y][ref]\n\n[ref]: javascript:alert(1)",
]


def tags(html):
    return set(re.findall(r"<(\w+)", html))


def test_emphasis_quotations_lists_and_line_breaks_are_kept():
    html = as_html("I **run**, ~~fast~~.\nThen:\n\n> *stop*\n\n- one\n\n# Later")
    assert tags(html) == {"p", "strong", "s", "br", "blockquote", "em", "ul", "li"}
    assert '<p class="name">Later</p>' in html


def test_a_link_goes_to_the_web_and_tells_nothing_of_where_it_was():
    link = '<a href="https://maps.example/a" rel="nofollow noopener noreferrer" target="_blank">map</a>'
    assert link in as_html("[map](https://maps.example/a)")


def test_what_looks_like_a_links_definition_stays_in_sight():
    assert "[Mira]: https://maps.example" in as_html("[Mira]: https://maps.example")


@pytest.mark.parametrize("text", UNSAFE)
def test_no_html_no_image_and_no_other_link_gets_through(text):
    # A file's viewer may allow everything.
    viewer = MarkdownIt("commonmark")
    viewer.validateLink = lambda url: True
    for html in (as_html(text), viewer.render(as_quotation(text))):
        assert tags(html) <= {"p", "a", "br", "blockquote"}
        assert all(link.startswith("https://") for link in re.findall(r'href="(.*?)"', html))


def test_an_open_fence_does_not_swallow_the_rest_of_a_file():
    assert "<h2>Next</h2>" in MarkdownIt().render(as_quotation("```\ncode") + "\n\n## Next")


@pytest.mark.parametrize("text", ["+", "#", ">", "2*3*4", "- " * 12 + "deep"])
def test_what_markdown_would_swallow_shows_as_typed(text):
    assert as_html(text).strip() == f"<p>{escape(text)}</p>"


def test_a_title_between_tildes_is_no_fence_on_a_page_or_in_a_file():
    text = "~~~ Chapter two ~~~\nIt **rained**."
    for html in (as_html(text), MarkdownIt().render(as_quotation(text))):
        assert "~~~ Chapter two ~~~" in html
        assert "<strong>rained</strong>" in html


def test_a_fence_keeps_the_words_of_its_first_line():
    assert as_html("It reads:\n```Keep out\n*or else*\n```").endswith("<pre><code>Keep out\n*or else*\n</code></pre>\n")
