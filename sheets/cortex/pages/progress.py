"""Milestones, session records and the price list on a sheet (P21)."""

from collections.abc import Callable
from functools import partial

from dice.services import Invalid, cortex
from sheets.cortex.house_rules import BORROWED, require_borrowed
from sheets.cortex.progress_documents import TRIGGERS, with_titles
from sheets.cortex.rulesets import RULESET, ruleset_of
from sheets.cortex.store import sheet_of
from sheets.cortex.words.progress import cost_title, price_title, session_title
from sheets.games import Panel
from sheets.models import Character
from sheets.viewer import Viewer
from tables.registry import Data

SHEET, TRAITS = "cortex.cortexsheet", "cortex.trait"
# The journal, an app above this one, keeps it.
SESSION_TITLE = "journal.session.title"
# How many of the sessions that are not spent stay in view. The others fold away.
SESSIONS_IN_VIEW = 3


def milestones(character: Character, viewer: Viewer) -> Data:
    in_use = ruleset_of(character.table).advancement == "milestones"
    if not (in_use or character.cortex.milestones or character.cortex.xp):
        return {"shown": False}
    sheet = sheet_of(character)

    def triggers(milestone: cortex.Milestone) -> list[Data]:
        tick = partial(cortex.tick_milestone, sheet, milestone.id)
        return [
            {"xp": xp, "field": field, "text": text, "refusal": cortex.why_not(partial(tick, xp))}
            for (xp, field), text in zip(TRIGGERS.items(), milestone.triggers, strict=True)
        ]

    return {
        "shown": True,
        "in_use": in_use,
        "xp": sheet.xp,
        "no_less": cortex.why_not(partial(cortex.change_xp, sheet, -1)),
        "milestones": [{"milestone": each, "triggers": triggers(each)} for each in sheet.milestones],
        "has_room": len(sheet.milestones) < cortex.MAX_MILESTONES,
        "borrowed": BORROWED.on(character.table),
    }


def sessions(character: Character, viewer: Viewer) -> Data:
    in_use = ruleset_of(character.table).advancement == "sessions"
    if not (in_use or character.cortex.sessions):
        return {"shown": False}
    # The journal is no business of a share link's.
    sheet = with_titles(sheet_of(character), character.table) if viewer.user_id else sheet_of(character)
    rows: list[Data] = [
        {"record": each, "title": session_title(each.number, each.title)} for each in reversed(sheet.sessions)
    ]
    in_view = _in_view(rows)
    return {
        "shown": True,
        "in_use": in_use,
        "rows": rows,
        "in_view": in_view,
        "folded": [row for row in rows if row not in in_view],
        "unspent": sum(not each.spent for each in sheet.sessions),
        "borrowed": BORROWED.on(character.table),
    }


def _in_view(rows: list[Data]) -> list[Data]:
    """The latest that are not spent, so that a row stays where it is once recalled; and always one that can be."""
    unspent = [row for row in rows if not row["record"].spent]
    latest, ready = unspent[:SESSIONS_IN_VIEW], [row for row in unspent if not row["record"].recalled]
    return latest + [row for row in ready[:1] if row not in latest]


def _offer(sheet: cortex.Sheet, price: cortex.Price, affordable: tuple[cortex.Price, ...]) -> Data:
    traits, lacking = cortex.traits_for(sheet, price), price.cost - cortex.funds(sheet)
    names = {each.id: each.name for each in sheet.traits}
    return {
        "price": price,
        "title": price_title(price, sheet.ruleset),
        "cost": cost_title(price.cost, sheet.ruleset),
        "affordable": price in affordable,
        "lacking": cost_title(lacking, sheet.ruleset) if lacking > 0 else "",
        "traits": [
            {"trait": each, "parent": names.get(each.parent), "after": cortex.shifted(each.die, 1)} for each in traits
        ],
        "locked": [(each, sfx) for each in traits for sfx in each.sfx if sfx.locked],
    }


def buy_advance(character: Character, viewer: Viewer) -> Data:
    require_borrowed(character.table)
    sheet = sheet_of(character)
    if not sheet.ruleset.has_prices:
        raise Invalid("no_prices", rule="P21")
    affordable = cortex.affordable(sheet)
    offers = [_offer(sheet, price, affordable) for price in cortex.price_list(sheet.ruleset)]
    return {
        "funds": cost_title(cortex.funds(sheet), sheet.ruleset),
        "spends_sessions": sheet.ruleset.advancement == "sessions",
        "offers": offers,
        "only_one": len(affordable) == 1,
    }


_MILESTONES = frozenset({f"{SHEET}.milestones", f"{SHEET}.xp", RULESET})
_SESSIONS = frozenset({f"{SHEET}.sessions", SESSION_TITLE, RULESET})

PANELS = (
    Panel("cortex/milestones.html", milestones, _MILESTONES),
    Panel("cortex/sessions.html", sessions, _SESSIONS),
)
EDITORS = (
    Panel("cortex/edit/milestones.html", milestones, _MILESTONES),
    Panel("cortex/edit/sessions.html", sessions, _SESSIONS),
)
DIALOGS: dict[str, Callable[[Character, Viewer], Data]] = {"buy_advance": buy_advance}
ADVANCEMENT = Panel(
    "cortex/advancement.html",
    watches=frozenset(
        {
            *(f"{SHEET}.{field}" for field in ("growth", "can_reevaluate", "xp", "sessions")),
            *(f"{TRAITS}.{field}" for field in ("die", "challenged", "set", "parent")),
            RULESET,
        }
    ),
)
