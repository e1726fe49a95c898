"""A character and a log for people to read: Markdown and CSV, in the active language."""

import csv
import re
import textwrap
from io import StringIO

from django.utils.formats import get_format
from django.utils.translation import gettext as _

from accounts.models import User
from campaigns.journal.selectors import sessions_of, with_notes
from campaigns.journal.summary import worded
from core.files.queueing import throttled
from core.markdown import as_quotation
from sheets.games import GAMES, games_on
from sheets.models import Character
from sheets.ordinary import documents as saved_rolls
from sheets.selectors import private_note
from tables import log
from tables.faces import faces_text
from tables.models import Entry, Table
from tables.registry import action_of
from transfer.downloads import Download
from transfer.log_export import CHUNK, entries_for

_MARKUP = re.compile(r"[\\`*_\[\]<>|~&#$]|^[-+=:]")
_NUMBERED = re.compile(r"^(\d{1,9})([.)])")
# Spreadsheets skip blanks before a formula, and some read the full-width signs as the plain ones.
_FORMULA = re.compile(r"[\t\r\n]|[\s\x00-\x1f\ufeff]*[-+=@－＋＝＠]")


def escaped(text: str, indent: str = "") -> str:
    """Text that Markdown shows as it was typed, with its line breaks."""
    lines = [_MARKUP.sub(r"\\\g<0>", each.strip()) for each in text.splitlines()]
    joined = "\n".join(_NUMBERED.sub(r"\1\\\2", each) for each in lines).strip()
    return re.sub(r"(?<!\n)\n(?!\n)", "  \n", joined).replace("\n", f"\n{indent}")


def cell(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) else text


def outline_of(character: Character) -> list[tuple[str, list[str]]]:
    parts = [(heading, lines) for game in games_on(character) for heading, lines in game.outline(character) if lines]
    return parts + saved_rolls.outline(character)


def character_markdown(user: User, character: Character) -> Download:
    game = GAMES[character.system]
    about = filter(None, [game.title, game.statuses.get(character.status)])
    blocks = [f"# {escaped(character.name)}", " · ".join(map(str, about))]
    for heading, lines in outline_of(character):
        blocks += [f"## {escaped(str(heading))}", "\n".join(f"- {escaped(str(each), '  ')}" for each in lines)]
    note = private_note(character, user.id)
    for heading, text in ((_("Notes"), character.notes), (_("Private notes"), note.text if note else "")):
        if text:
            blocks += [f"## {heading}", escaped(text)]
    return Download(character.name, "md", ("\n\n".join(blocks) + "\n").encode())


def log_markdown(user: User, table: Table) -> Download:
    # By their entries' ids, so that a roll can give way to its keeping.
    blocks, day = {"": f"# {escaped(table.name)}\n\n{_('Times are in UTC.')}"}, None
    for entry in throttled(entries_for(user, table).iterator(CHUNK)):
        if entry.created.date() != day:
            day = entry.created.date()
            blocks[f"day of {entry.id}"] = f"\n## {day.isoformat()}\n"
        if (earlier := log.continued(entry)) and not entry.undone:
            blocks.pop(earlier["entry"] or entry.id, None)
        blocks[entry.id] = _item(entry)
    return Download(table.name, "md", (re.sub("\n{3,}", "\n\n", "\n".join(blocks.values())) + "\n").encode())


def _item(entry: Entry) -> str:
    text, prose = escaped(" ".join(log.item_words(entry).split())), as_quotation(log.prose(entry))
    if (action := action_of(entry)).heading and not entry.undone:
        return f"\n### {text}\n\n{prose}\n\n{escaped(action.details(entry)) if action.details else ''}\n"
    remarks = [each for each in (_faces(entry), *(name for name, on in _marks(entry) if on)) if each]
    said = f"~~{text}~~" if entry.undone else text
    item = f"- {entry.created:%H:%M} {said}" + (f" ({'; '.join(remarks)})" if remarks else "")
    return f"{item}\n{textwrap.indent(prose, '  ')}" if prose else item


def journal_markdown(user: User, table: Table) -> Download:
    blocks = [f"# {escaped(table.name)}"]
    for session in throttled(with_notes(sessions_of(table)).iterator(CHUNK // 10)):
        blocks += [f"## {escaped(session.heading)}", session.started.date().isoformat(), as_quotation(session.recap)]
        for section in worded(session.summary):
            blocks += [f"### {section['title']}", "\n".join(f"- {escaped(each, '  ')}" for each in section["lines"])]
        for note in session.notes.all():
            blocks += [f"### {escaped(note.author_name)}", as_quotation(note.text)]
    return Download(f"{table.name} {_('Journal')}", "md", ("\n\n".join(filter(None, blocks)) + "\n").encode())


def log_csv(user: User, table: Table) -> Download:
    # Where the comma is the decimal mark, Excel splits columns at semicolons.
    separator = ";" if get_format("DECIMAL_SEPARATOR") == "," else ","
    writer = csv.writer(content := StringIO(), delimiter=separator, quoting=csv.QUOTE_ALL)
    titles = [_("Time (UTC)"), _("Player"), _("Character"), _("Action"), _("What happened"), _("Faces")]
    writer.writerow(["#", *titles, *(name for name, _on in _marks(Entry()))])
    for entry in throttled(entries_for(user, table).iterator(CHUNK)):
        texts = (entry.actor_name, entry.character_name, entry.action, log.words(entry), _faces(entry))
        marks = (int(on) for _name, on in _marks(entry))
        writer.writerow([entry.sequence, f"{entry.created:%Y-%m-%d %H:%M:%S}", *map(cell, texts), *marks])
    # Without the byte order mark Excel takes UTF-8 for a local code page.
    return Download(table.name, "csv", content.getvalue().encode("utf-8-sig"))


def _marks(entry: Entry) -> list[tuple[str, bool]]:
    physical = entry.physical or bool(log.continued(entry).get("physical"))
    return [(_("Physical dice"), physical), (_("Secret"), entry.secret), (_("Undone"), entry.undone)]


def _faces(entry: Entry) -> str:
    if not (entry.thrown or log.continued(entry)):
        return ""
    return faces_text(entry, lambda die, face: _("d%(die)s: %(face)s") % {"die": die, "face": face})
