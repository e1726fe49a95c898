"""What people write, as safe Markdown: no HTML, no images, and links only to the web and to mail."""

import re
from collections.abc import Sequence
from typing import Any

from django.utils.safestring import SafeString
from markdown_it import MarkdownIt
from markdown_it.token import Token

_LINKED = r"https?://|mailto:"


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return bool(re.match(_LINKED, url, re.IGNORECASE))


def _link(renderer: Any, tokens: Sequence[Token], index: int, options: Any, env: Any) -> str:
    tokens[index].attrs |= {"rel": "nofollow noopener noreferrer", "target": "_blank"}
    return renderer.renderToken(tokens, index, options, env)


_markdown = _Markdown("commonmark", {"html": False, "breaks": True}).enable("strikethrough")
# A link's definition would vanish from the text, and "[Mira]: hello" looks like one.
_markdown.disable(["image", "reference", "lheading", "code"])
_markdown.add_render_rule("link_open", _link)
# A writer's headings are no part of the page's outline.
_markdown.add_render_rule("heading_open", lambda *_rest: '<p class="name">')
_markdown.add_render_rule("heading_close", lambda *_rest: "</p>")


def as_html(text: str) -> SafeString:
    return SafeString(_markdown.render(text))


def as_quotation(text: str) -> str:
    """For a Markdown file, whose viewer may allow more. Whatever the text leaves open ends with the quotation."""
    text = text.replace("<", "&lt;").replace("![", "&#33;[")
    text = re.sub(rf"\](:|\((?!{_LINKED}))", r"]\\\1", text, flags=re.IGNORECASE)
    return "\n".join(f"> {line}  " if line.strip() else ">" for line in text.splitlines())
