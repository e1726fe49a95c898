"""The rarer moves. Each dialog is rendered when it is asked for, so that the sheet stays light."""

from collections.abc import Callable
from functools import partial

from dice.services import cortex
from sheets.chances import percent
from sheets.cortex.actions.statements import check_session_over
from sheets.cortex.choices import choice_of
from sheets.cortex.documents import sees_roll
from sheets.cortex.house_rules import BORROWED
from sheets.cortex.pages import progress
from sheets.cortex.pages.calls import call_test, contest, give_in, harms, recovery
from sheets.cortex.pages.helping import helping
from sheets.cortex.pages.hitches import hitches
from sheets.cortex.pages.parts import follows, opportunities, shown_others
from sheets.cortex.scene_store import scene_of
from sheets.cortex.store import sheet_of
from sheets.cortex.words.lines import phrase
from sheets.cortex.words.terms import stress_title
from sheets.models import Character
from sheets.viewer import Viewer
from tables.registry import Data


def rest(character: Character, viewer: Viewer, keep: Data | None = None) -> Data:
    """A rest first settles an open roll: as `keep` reads it, or as suggested."""
    sheet, context = sheet_of(character), {}
    if sheet.open_roll and sees_roll(character, viewer):
        settle = partial(cortex.preview_settled, sheet, scene=scene_of(character.table), others=shown_others(character))
        choice = choice_of(keep if keep and keep.get("roll") == character.cortex.roll_id else {})
        settled = settle() if cortex.why_not(partial(settle, choice)) else settle(choice)
        test = sheet.open_roll.test
        opposed = test and test.is_answered
        sheet = settled.sheet
        context["roll"] = {
            "total": settled.outcome["total"],
            "follows": follows(settled.outcome, character),
            "unanswered": opposed and settled.outcome["success"] is not False,
        }
    choices = cortex.growth_choices(sheet) if cortex.rest_needs_choice(sheet) else ()
    consequences = cortex.preview_rest(sheet)["consequences"]
    # The first is the die that goes to Growth, which the player is about to choose.
    if choices and consequences[0]["kind"] == "growth_gained":
        consequences = consequences[1:]
    return context | {
        "choices": [{"stress": each, "title": stress_title(each.name)} for each in choices],
        "changes": list(map(phrase, consequences)),
    }


def reevaluate(character: Character, viewer: Viewer) -> Data:
    sheet = sheet_of(character)
    rises: dict[str, Data] = {}
    for swap in cortex.reevaluations(sheet):
        done = cortex.reevaluate(sheet, raised=swap.raised.id, lowered=swap.lowered.id).outcome["consequences"]
        rise = rises.setdefault(swap.raised.id, {"title": phrase(done[0]), "falls": []})
        rise["falls"].append({"swap": swap, "title": phrase(done[1])})
    return {"rises": list(rises.values()), "used": not sheet.can_reevaluate}


def advance(character: Character, viewer: Viewer) -> Data:
    sheet, found = sheet_of(character), []
    for trait in sheet.traits:
        odds = partial(cortex.advancement_odds, sheet, trait.set, trait.id)
        if cortex.why_not(odds) is None:
            found.append({"trait": trait, "chance": percent(odds().success, places=0)})
    return {"traits": found, "growth": sheet.growth}


def opportunity(character: Character, viewer: Viewer) -> Data:
    return {"targets": opportunities(sheet_of(character), scene_of(character.table))}


def statements(character: Character, viewer: Viewer) -> Data:
    check_session_over(character, gm=viewer.gm)
    sheet = sheet_of(character)
    rows = [
        {
            "trait": trait,
            "back": cortex.shifted(trait.current, trait.challenged),
            "kept": cortex.shifted(trait.die, -1),
            "rivals": cortex.could_rise(sheet, trait),
        }
        for trait in sheet.traits
        if trait.challenged
    ]
    return {"challenged": rows}


def shutdown(character: Character, viewer: Viewer) -> Data:
    sheet = sheet_of(character)
    sets = (
        (each.title, [t for t in sheet.traits_in(each.key) if not sheet.is_shut_down(t)]) for each in sheet.ruleset.sets
    )
    return {"sets": [(title, traits) for title, traits in sets if traits]}


def scene_asset(character: Character, viewer: Viewer) -> Data:
    return {"ladder": cortex.LADDER, "borrowed": BORROWED.on(character.table)}


DIALOGS: dict[str, Callable[[Character, Viewer], Data]] = {
    "take_stress": harms,
    "special_stress": harms,
    "complication": harms,
    **progress.DIALOGS,
    **{
        each.__name__: each
        for each in (
            rest,
            give_in,
            reevaluate,
            advance,
            call_test,
            contest,
            recovery,
            opportunity,
            hitches,
            scene_asset,
            statements,
            shutdown,
            helping,
        )
    },
}
