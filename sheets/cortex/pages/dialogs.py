"""The rarer moves. Each dialog is rendered when it is asked for, so that the sheet stays light."""

from collections.abc import Callable
from functools import partial

from dice.services import cortex
from sheets.chances import percent
from sheets.cortex.actions.statements import check_session_over
from sheets.cortex.documents import sees_roll
from sheets.cortex.fields import choice_of
from sheets.cortex.house_rules import BORROWED
from sheets.cortex.pages import progress
from sheets.cortex.pages.hitches import hitches
from sheets.cortex.pages.parts import difficulties, opportunities, shown_others, stress_names
from sheets.cortex.scene_store import scene_of
from sheets.cortex.store import KEY, prefetch_sheets, sheet_of
from sheets.cortex.words.lines import phrase, sentences
from sheets.cortex.words.terms import stress_title
from sheets.models import Character
from sheets.selectors import seen_at
from sheets.viewer import Viewer
from tables.registry import Data


def _follows(outcome: Data, character: Character) -> str:
    return " ".join(sentences(outcome["consequences"], known=character.name))


def _fellows(character: Character, viewer: Viewer) -> list[Character]:
    """Those with whom a contest or a recovery gives nothing away."""
    seen = [] if character.hidden else seen_at(character.table, viewer.user_id)
    return [each for each in seen if each.system == KEY and each.id != character.id and not each.hidden]


def _harms(sheet: cortex.Sheet) -> list[Data]:
    held: list[tuple[str, cortex.Stress | cortex.Trauma]] = [("stress", each) for each in sheet.stress]
    held += [("trauma", each) for each in sheet.trauma]
    return [{"set": set, "key": each.name, "title": stress_title(each.name), "die": each.die} for set, each in held]


def _stresses(character: Character, viewer: Viewer) -> Data:
    return {"stresses": stress_names(character), "ladder": cortex.STRESS_LADDER}


def rest(character: Character, viewer: Viewer, keep: Data | None = None) -> Data:
    """A rest first settles an open roll: as `keep` reads it, or as suggested."""
    sheet, context = sheet_of(character), {}
    if sheet.open_roll and sees_roll(character, viewer):
        settle = partial(cortex.preview_settled, sheet, scene=scene_of(character.table), others=shown_others(character))
        choice = choice_of(keep if keep and keep.get("roll") == character.cortex.roll_id else {})
        settled = settle() if cortex.why_not(partial(settle, choice)) else settle(choice)
        test = sheet.open_roll.test
        opposed = test and (test.kind == "defence" or (test.contest and test.contest.dice))
        sheet = settled.sheet
        context["roll"] = {
            "total": settled.outcome["total"],
            "follows": _follows(settled.outcome, character),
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


def give_in(character: Character, viewer: Viewer) -> Data:
    sheet = sheet_of(character)

    def price(stress: str | None) -> str:
        return _follows(cortex.give_in(sheet, stress=stress).outcome, character)

    ways = [each | {"price": price(each["key"])} for each in stress_names(character)]
    return {
        "price": price(None),
        # Where the stress named makes no difference, there is nothing to choose.
        "ways": [way for way in ways if way["price"] != price(None)],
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


def call_test(character: Character, viewer: Viewer) -> Data:
    burdens = _harms(sheet_of(character)) if viewer.gm and BORROWED.on(character.table) else []
    return _stresses(character, viewer) | {"difficulties": difficulties(), "burdens": burdens}


def contest(character: Character, viewer: Viewer) -> Data:
    return _stresses(character, viewer) | {"rivals": _fellows(character, viewer)}


def recovery(character: Character, viewer: Viewer) -> Data:
    others = [each for each in _fellows(character, viewer) if viewer.gm or each.owner_id == viewer.user_id]
    prefetch_sheets(others)
    patients = [{"patient": each, "harms": _harms(sheet_of(each))} for each in (character, *others)]
    return {"patients": [each for each in patients if each["harms"]]}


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
    "take_stress": _stresses,
    "special_stress": _stresses,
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
        )
    },
}
