"""What people write, as safe Markdown: no HTML, no images, and links only to the web and to mail."""

import re
from collections.abc import Sequence
from typing import Any

from django.template.defaultfilters import linebreaksbr
from django.utils.html import format_html
from django.utils.safestring import SafeString
from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, fence
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

_TIMES = re.compile(r"\d\*\d")
_LINKED = r"https?://|mailto:"


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return bool(re.match(_LINKED, url, re.IGNORECASE))


def _link(renderer: Any, tokens: Sequence[Token], index: int, options: Any, env: Any) -> str:
    tokens[index].attrs |= {"rel": "nofollow noopener noreferrer", "target": "_blank"}
    return renderer.renderToken(tokens, index, options, env)


def _product(state: StateInline, silent: bool) -> bool:
    """Takes the star of 2*3 as text."""
    if not (state.pos and _TIMES.match(state.src, state.pos - 1)):
        return False
    state.pending += "" if silent else "*"
    state.pos += 1
    return True


def _backtick_fence(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """People set a title between tildes. What follows the backticks is no language here, so it stays in sight."""
    if not (state.src.startswith("`", state.bMarks[start] + state.tShift[start]) and fence(state, start, end, silent)):
        return False
    if not silent and (code := state.tokens[-1]).info:
        code.content, code.info = f"{code.info.strip()}\n{code.content}", ""
    return True


_markdown = _Markdown("commonmark", {"html": False, "breaks": True}).enable("strikethrough")
# A link's definition would vanish from the text, and "[Mira]: hello" looks like one.
_markdown.disable(["image", "reference", "lheading", "code"])
_markdown.block.ruler.at("fence", _backtick_fence, {"alt": ["paragraph", "blockquote", "list"]})
_markdown.inline.ruler.before("emphasis", "product", _product)
_markdown.add_render_rule("link_open", _link)
# A writer's headings are no part of the page's outline.
_markdown.add_render_rule("heading_open", lambda *_rest: '<p class="name">')
_markdown.add_render_rule("heading_close", lambda *_rest: "</p>")


def as_html(text: str) -> SafeString:
    tokens = _markdown.parse(text)
    # A lone "+" would be an empty list, and the parser drops what is nested too deep.
    too_deep = any(token.level >= _markdown.options["maxNesting"] - 2 for token in tokens)
    if text and (too_deep or not any(token.content for token in tokens)):
        return format_html("<p>{}</p>", linebreaksbr(text))
    return SafeString(_markdown.renderer.render(tokens, _markdown.options, {}))


def as_quotation(text: str) -> str:
    """For a Markdown file, whose viewer may allow more. Whatever the text leaves open ends with the quotation."""
    text = text.replace("<", "&lt;").replace("![", "&#33;[").replace("~~~", "&#126;" * 3)
    text = re.sub(rf"\](:|\((?!{_LINKED}))", r"]\\\1", text, flags=re.IGNORECASE)
    return "\n".join(f"> {line}  " if line.strip() else ">" for line in text.splitlines())
