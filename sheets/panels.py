"""Rendering a sheet, whole or only the panels that changed."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from typing import Any

from django.utils.safestring import SafeString

from core.rendering import render_html
from dice.services import Refusal
from sheets.games import GAMES, Panel, games_for
from sheets.models import Character
from sheets.ordinary import panels as ordinary
from sheets.scenes.panels import BESIDE_SHEET, ON_A_PHONE
from sheets.selectors import private_note
from sheets.subjects import CHARACTERS
from sheets.viewer import Viewer, viewer_of
from tables.pages.live import ALL_NEW, News, Reader, live_page
from tables.registry import Data

# Every panel is rendered again when the character's own row changes, so this names nothing more.
ONLY_THE_CHARACTER = frozenset({"edit"})


def _heading(character: Character, viewer: Viewer) -> Data:
    game = GAMES[character.system]
    return {"game": game, "status": game.statuses.get(character.status)}


def _in_heading(character: Character) -> dict[str, Panel]:
    game = GAMES[character.system]
    places = {"beside_name": game.beside_name, "in_menu": game.in_menu}
    return {place: panel for place, panel in places.items() if panel}


def _heading_in_play(character: Character, viewer: Viewer) -> Data:
    parts = {place: render_panel(panel, character, viewer) for place, panel in _in_heading(character).items()}
    return _heading(character, viewer) | parts


def _notes(character: Character, viewer: Viewer) -> Data:
    note = private_note(character, viewer.user_id) if viewer.user_id else None
    return {"private_note": note.text if note else ""}


HEADING = Panel("sheets/heading.html", _heading_in_play, ONLY_THE_CHARACTER)
EDITED_HEADING = Panel("sheets/edited_heading.html", _heading, ONLY_THE_CHARACTER)
NOTES = Panel("sheets/notes.html", _notes, frozenset({"sheets.privatenote"}))

MESSAGE = Panel("sheets/message.html", watches=ONLY_THE_CHARACTER)
# What a campaign has to say at the top of each of its sheets. The apps above this one add to it.
ABOVE_SHEET: list[Panel] = []


def render_panel(panel: Panel, subject: Any, viewer: Viewer) -> SafeString:
    return render_part(panel.template, panel.context(subject, viewer), subject, viewer)


def render_part(template: str, context: Data, subject: Any, viewer: Viewer) -> SafeString:
    """As a panel is rendered, for a context that is already made."""
    context = {"viewer": viewer, "table": subject.table, **context}
    if isinstance(subject, Character):
        context["character"] = subject
    return render_html(template, context)


def render_changed(
    panels: Iterable[Panel], character: Character, viewer: Viewer, news: News = ALL_NEW
) -> list[SafeString]:
    changed = news.about(character.id, character.table_id)
    # The character's own row holds its owner and its status, which any panel may turn on.
    everything = news.everything or news.changed(character.id)
    stale = [panel for panel in panels if everything or (changed & panel.watches if panel.watches else changed)]
    return [render_panel(panel if everything else panel.again or panel, character, viewer) for panel in stale]


def playing(character: Character) -> list[Panel]:
    own, body = GAMES[character.system], [panel for game in games_for(character.system) for panel in game.panels]
    body.insert(0 if own.needs_ordinary_dice else len(body), ordinary.ON_SHEET)
    return [*body, NOTES, *own.dock]


def around(character: Character) -> dict[str, list[Panel]]:
    """What a sheet in play shows of its campaign, by its place on the page."""
    return (
        {"above": [*ABOVE_SHEET, ON_A_PHONE], "beside": [BESIDE_SHEET], "message": [MESSAGE]}
        if character.table.shared
        else {}
    )


def editing(character: Character) -> list[Panel]:
    return [*(panel for game in games_for(character.system) for panel in game.editors), ordinary.EDITOR, NOTES]


@live_page("sheet", CHARACTERS)
def sheet_page(reader: Reader, character: Character, news: News) -> list[SafeString]:
    game, viewer = GAMES[character.system], replace(viewer_of(character, reader.user), dialog=reader.dialog)
    panels = [HEADING, *_in_heading(character).values(), *playing(character)]
    panels += chain(*around(character).values())
    parts = render_changed(panels, character, viewer, news)
    if parts and reader.tray is not None and viewer.can_act:
        # The click has counted by now. A tray that cannot be read asks again, and hears why.
        with suppress(Refusal):
            parts.append(game.render_tray(character, viewer, reader.tray))
    return parts


@live_page("editor", CHARACTERS)
def editor_page(reader: Reader, character: Character, news: News) -> list[SafeString]:
    return render_changed([EDITED_HEADING, *editing(character)], character, viewer_of(character, reader.user), news)
