"""A roll as text, Markdown and BBCode, in which nothing that anyone wrote can act."""

import re
from collections.abc import Callable

from django.utils.translation import gettext as _

from campaigns.publishing.rolls import Roll
from tables.faces import faces_text
from tables.models import Entry

# Look-alikes, because forums share no escape, and an invisible character may be stripped from a post.
# These are a mention, Reddit's mention, and an address that could pass for the roll's own.
LIVE = re.compile(r"@|(?<=\bu)/|(?<=:)//|(?<=\bwww)\.", re.IGNORECASE)
INERT = str.maketrans("@/.", "\N{FULLWIDTH COMMERCIAL AT}\N{DIVISION SLASH}\N{ONE DOT LEADER}")
BBCODE = str.maketrans(
    {
        "[": "\N{FULLWIDTH LEFT SQUARE BRACKET}",
        "]": "\N{FULLWIDTH RIGHT SQUARE BRACKET}",
        # Some forums also read HTML, or Markdown's code.
        "<": "\N{FULLWIDTH LESS-THAN SIGN}",
        "`": "\N{FULLWIDTH GRAVE ACCENT}",
    }
)
MARKDOWN = re.compile(r"[\\`*_~|\[\]<>&#$^]|^[-+=]")
NUMBERED = re.compile(r"^(\d+)([.)])")


def _text(text: str) -> str:
    return LIVE.sub(lambda found: found[0].translate(INERT), " ".join(text.split()))


def _markdown(text: str) -> str:
    return NUMBERED.sub(r"\1\\\2", MARKDOWN.sub(r"\\\g<0>", _text(text)))


def _bbcode(text: str) -> str:
    return _text(text).translate(BBCODE)


def facts(roll: Roll) -> str:
    """Its faces, and what a reader must know of them."""
    entry = Entry(kind=roll.latest.kind, action=roll.latest.action, outcome=roll.told.outcome)
    faces = faces_text(entry, lambda die, face: _("d%(die)s: %(face)s") % {"die": die, "face": face})
    rerolled = any(not each.undone for each in roll.set_aside)
    marks = ((_("Rerolled"), rerolled), (_("Physical dice"), roll.physical), (_("Undone"), roll.undone))
    return " · ".join([faces, *(mark for mark, on in marks if on)])


def texts(roll: Roll, url: str) -> dict[str, str]:
    words, dice, label = roll.told.words, facts(roll), _("See the roll")

    def line(escape: Callable[[str], str], bold: str) -> str:
        name, text = escape(roll.latest.name), escape(words)
        rest = text.removeprefix(name)
        return bold % name + rest if rest != text and rest[:1] in (" ", ",", ":") else text

    return {
        "text": f"{_text(words)}\n{_text(dice)}\n{url}",
        "markdown": f"{line(_markdown, '**%s**')}  \n{_markdown(dice)} · [{label}]({url})",
        "bbcode": f"{line(_bbcode, '[b]%s[/b]')}\n{_bbcode(dice)} · [url={url}]{label}[/url]",
    }
