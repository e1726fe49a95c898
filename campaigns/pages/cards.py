"""A card for each character on the table page: one frame, with each game's part inside."""

from django.utils.safestring import SafeString

from accounts.models import User
from campaigns.selectors import members_of
from core.rendering import render_html
from sheets.games import GAMES, games_for, games_on
from sheets.models import Character, PrivateNote
from sheets.panels import render_panel
from sheets.viewer import may_take, returns_to, viewer_of
from tables.models import Role
from tables.pages.live import News

PRIVATE = (PrivateNote._meta.label_lower, "private-note")


def in_order(characters: list[Character], user: User) -> list[Character]:
    """Those who wait for the reader come first, then the party with the reader's own at its head.

    After them are hirelings, those on offer, the NPCs, and those who are gone.
    """

    def place(each: Character) -> tuple[bool, ...]:
        game, gm = GAMES[each.system], each.table.role == Role.GM
        waits = returns_to(each, user) or (gm and each.status in game.waiting)
        return (
            not waits,
            each.status in game.gone,
            each.npc or each.hidden,
            each.offered,
            each.hireling,
            each.owner_id != user.id or gm,
        )

    return sorted(characters, key=place)


def card_is_stale(character: Character, news: News) -> bool:
    watched = {name for game in games_for(character.system) if game.card for name in game.card.watches}
    on_the_sheet = any(not name.startswith(PRIVATE) for name in news.about(character.id))
    return bool(on_the_sheet or news.changed(character.id) or news.about(character.table_id) & watched)


def render_card(character: Character, user: User) -> SafeString:
    viewer, game = viewer_of(character, user), GAMES[character.system]
    player = next((each for each in members_of(character.table) if each.user.id == character.owner_id), None)
    parts = [render_panel(each.card, character, viewer) for each in games_on(character) if each.card]
    context = {
        "character": character,
        "table": character.table,
        "viewer": viewer,
        "player": player,
        "status": game.statuses.get(character.status),
        "takeable": may_take(character, user),
        "parts": parts,
    }
    return render_html("campaigns/card.html", context)
