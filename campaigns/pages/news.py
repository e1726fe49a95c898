"""Which parts of a campaign's pages the news has made stale."""

from campaigns.actions.invitations import join
from campaigns.actions.moving import arrive, bring, take_out
from sheets.games import Panel
from sheets.models import Character
from sheets.selectors import seen_at
from tables.models import Audience, Role, Table
from tables.pages.live import News
from tables.registry import Data

COMINGS_AND_GOINGS = {action.name for action in (join, arrive, bring, take_out)}
# A character's fields that change in play. Any other may change who sees it, or where.
IN_PLAY = {"notes", "portrait_id"}


def _recasts(changed: Data) -> bool:
    in_play = changed["after"] is not None and changed["after"].keys() <= IN_PLAY
    return changed["model"] == Character._meta.label_lower and not in_play


def recast(news: News) -> bool:
    """Whether anything changed about who is at the table."""
    return news.everything or any(
        entry.action in COMINGS_AND_GOINGS or any(map(_recasts, entry.changes)) for entry in news.entries
    )


def _seen_ids(table: Table, user_id: str, news: News) -> set[str]:
    """A player's page must not even stir when a hidden character moves."""
    if table.role == Role.GM or all(entry.audience == Audience.TABLE for entry in news.entries):
        return news.ids
    return {table.id, *(each.id for each in seen_at(table, user_id))}


def is_stale(panel: Panel, table: Table, user_id: str, news: News) -> bool:
    """For a panel that is about the whole table."""
    if recast(news):
        return True
    changed = news.about(*_seen_ids(table, user_id, news))
    changed |= {entry.action for entry in news.entries if not entry.character_id}
    watches = panel.watches if table.role == Role.GM else panel.watches | panel.watches_for_players
    return bool(changed & {*watches, Character._meta.label_lower} if watches else changed)
