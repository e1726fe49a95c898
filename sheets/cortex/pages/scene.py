"""Cortex's part of the table page and of a campaign's settings."""

from dice.services import Refusal, cortex
from sheets.cortex.actions.challenges import taking_turns
from sheets.cortex.house_rules import BORROWED, STRESSES, basic_stresses
from sheets.cortex.models import Stress
from sheets.cortex.pages.prompt import attacks
from sheets.cortex.pages.scene_card import card
from sheets.cortex.rulesets import RULESET, ruleset_of
from sheets.cortex.scene_store import scene_of
from sheets.cortex.store import KEY
from sheets.cortex.words.terms import DIFFICULTIES, stress_title
from sheets.games import GAMES, Panel
from sheets.models import ACTIVE, Character
from sheets.selectors import seen_at
from sheets.viewer import Viewer
from tables.models import Table
from tables.registry import Data
from tables.rows import prefetch_rows


def _turn(character: Character, challenge: cortex.Challenge, viewer: Viewer) -> Data:
    test = character.cortex.test or {}
    own = character.owner_id == viewer.user_id and not viewer.gm
    return {
        "character": character,
        "acted": character.id in challenge.acted,
        "under_way": test.get("challenge_id") == challenge.id,
        "own": own,
        # Only the sheet knows how its player reads an open roll, which taking the turn settles.
        "reading": own and bool(character.cortex.open_roll),
    }


def _challenge(challenge: cortex.Challenge, players: list[Character], viewer: Viewer, wait: Refusal | None) -> Data:
    return {
        "challenge": challenge,
        "wait": wait,
        "stake": stress_title(challenge.stress) if challenge.stress else "",
        "turns": [_turn(character, challenge, viewer) for character in players],
        "early": bool(cortex.yet_to_act(challenge, (character.id for character in players))),
    }


def _burdens(character: Character) -> list[Data]:
    """What the GM may add to a difficulty (C26)."""
    return [
        {"id": row.id, "name": row.name, "title": stress_title(row.name), "die": row.die, "trauma": row.set == "trauma"}
        for row in sorted(character.rows(Stress), key=lambda row: row.set)
    ]


def _scene(table: Table, viewer: Viewer) -> Data:
    scene, turns, waits = scene_of(table), taking_turns(table), attacks(table)
    present = [each for each in seen_at(table, viewer.user_id) if each.system == KEY and each.status == ACTIVE]
    players = [each for each in present if each.id in turns]
    active = [each for each in scene.challenges if each.status == "active"]
    context: Data = {
        "assets": scene.assets,
        "challenges": [_challenge(each, players, viewer, waits.get(each.id)) for each in active],
        "last_challenge": scene.challenges[-1] if scene.challenges and not active else None,
    }
    if not viewer.gm:
        return context
    borrowed = BORROWED.on(table)
    testable = [*players, *(each for each in present if each.id not in turns and not each.offered)]
    if borrowed:
        prefetch_rows(testable, Stress)
    burdened = [(each, burdens) for each in testable if borrowed and (burdens := _burdens(each))]
    for row in context["challenges"]:
        due = {turn["character"].id for turn in row["turns"] if not (turn["acted"] or turn["under_way"])}
        row["burdened"] = [(each, burdens) for each, burdens in burdened if each.id in due and not row["wait"]]
    return context | {
        "played": GAMES[KEY].played_at(table, seen_at(table, viewer.user_id)),
        "testable": testable,
        "players": players,
        "borrowed": borrowed,
        "burdened": burdened,
        "difficulties": [(key, DIFFICULTIES[key], dice[0]) for key, dice in cortex.NAMED_DIFFICULTIES.items()],
        "numbers": [str(number) for number in cortex.STATIC_DIFFICULTIES],
        "ladder": cortex.LADDER,
        "stresses": [(name, stress_title(name)) for name in basic_stresses(table)],
    }


def _settings(table: Table, viewer: Viewer) -> Data:
    return {
        "named": table.house_rules.get(STRESSES, []),
        "tracks": [stress_title(name) for name in ruleset_of(table).stress],
    }


SHEET, STRESS = "cortex.cortexsheet", "cortex.stress"

CARD = Panel("cortex/card.html", card, frozenset({SHEET, STRESS, "cortex.trait", RULESET}))
# A plain roll changes nothing here but for its own player, who may have a turn to take.
SCENE = Panel(
    "cortex/scene.html",
    _scene,
    frozenset({f"{SHEET}.test", STRESS, "cortex.challenge", "cortex.sceneasset", RULESET}),
    watches_for_players=frozenset({f"{SHEET}.open_roll"}),
)
SETTINGS = Panel("cortex/settings.html", _settings, frozenset({"tables.table", RULESET}))
