"""What the table is waiting on this character for, and how their contest ended."""

from dataclasses import replace
from functools import partial

from dice.services import Refusal, cortex
from sheets.cortex.documents import seen_test, sees_roll
from sheets.cortex.house_rules import BORROWED
from sheets.cortex.models import Challenge
from sheets.cortex.pages.parts import complication_chips
from sheets.cortex.scene_store import scene_of
from sheets.cortex.store import check_turn, sheet_of, tests_at
from sheets.cortex.words.calls import call, contest_result, your_action
from sheets.models import Character
from sheets.viewer import Viewer
from tables.models import Table
from tables.registry import Data


def aftermath(character: Character, viewer: Viewer) -> Data | None:
    """The last test's 1s, which can still be bought."""
    offered = viewer.can_act and not character.cortex.open_roll and BORROWED.on(character.table)
    return character.cortex.aftermath if offered and sees_roll(character, viewer) else None


def attacks(table: Table) -> dict[str, Refusal]:
    """For each Challenge whose attack is unsettled, why nobody can take a turn."""
    marked = [row.id for row in table.rows(Challenge) if row.attacking] if table.shared else []
    found = {
        id: cortex.why_not(partial(cortex.check_no_attack, scene_of(table).challenge(id), tests_at(table)))
        for id in marked
    }
    return {id: refusal for id, refusal in found.items() if refusal}


def turn_held(test: cortex.Test | None, table: Table) -> Refusal | None:
    """Why a turn that is under way must wait."""
    return cortex.why_not(partial(check_turn, test, table))


def prompt(character: Character, viewer: Viewer) -> Data:
    if not viewer.user_id:
        return {}
    sheet, told = sheet_of(character), sees_roll(character, viewer)
    test = None if sheet.open_roll and told else sheet.test
    scene = scene_of(character.table)
    waits = attacks(character.table)
    context: Data = {
        "test": test,
        "has_terms": not sheet.ruleset.hack,
        # A turn takes one click, unless something could apply to it.
        "asks_terms": bool(complication_chips(sheet, scene) or cortex.running_timed_tests(scene)),
        "challenges": [
            {
                "challenge": challenge,
                "acted": not cortex.yet_to_act(challenge, [sheet.id]),
                "wait": waits.get(challenge.id),
            }
            for challenge in scene.challenges
            if challenge.status == "active" and not (sheet.test and sheet.test.challenge_id == challenge.id)
        ],
    }
    context["challenges"].sort(key=lambda row: bool(row["acted"] or row["wait"]))
    has_turn = viewer.owns and viewer.can_act and scene.turn_order and scene.turn_order.current == character.id
    # A test, an open roll or a Challenge that is yet to be faced already says what to do with it.
    is_busy = test or sheet.open_roll or any(not (row["acted"] or row["wait"]) for row in context["challenges"])
    context["has_turn"] = has_turn and not is_busy
    # Only a contest with the GM's pool can have been rolled in secret.
    if sheet.contest_end and (told or sheet.contest_end.rival_id):
        context["ended"] = contest_result(sheet.contest_end, character.name)
    if test:
        seen = seen_test(test, told=told)
        acts = viewer.can_act and seen.get("acts")
        context["call"] = your_action(seen) if acts else call(seen, character.name, on_sheet=True)
        context["held"] = held = turn_held(test, character.table)
        context["no_giving_in"] = held or cortex.why_not(lambda: cortex.give_in(replace(sheet, open_roll=None)))
    return context
