"""Cortex's part of the table page and of a campaign's settings."""

from dice.services import Refusal, cortex
from sheets.cortex.actions.challenges import taking_turns
from sheets.cortex.actions.turns import has_the_turn
from sheets.cortex.house_rules import STRESSES
from sheets.cortex.models import Stress
from sheets.cortex.pages import shared
from sheets.cortex.pages.hitches import hitch_uses, only_stress
from sheets.cortex.pages.prompt import attacks
from sheets.cortex.pages.scene_card import card
from sheets.cortex.pages.scene_harm import burdens, complication_names, opposing_complications, stakes
from sheets.cortex.recent import NAMING
from sheets.cortex.rulesets import RULESET, ruleset_of
from sheets.cortex.scene_store import TURN_ORDER, scene_of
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
    own = (character.owner_id == viewer.user_id or character.hireling) and not viewer.gm
    acted, under_way = character.id in challenge.acted, test.get("challenge_id") == challenge.id
    return {
        "character": character,
        "acted": acted,
        "under_way": under_way,
        "due": not (acted or under_way),
        "own": own,
        # Only the sheet knows how its player reads an open roll, which taking the turn settles.
        "reading": own and bool(character.cortex.open_roll),
    }


def _challenge(challenge: cortex.Challenge, players: list[Character], viewer: Viewer, wait: Refusal | None) -> Data:
    turns = [_turn(character, challenge, viewer) for character in players]
    return {
        "challenge": challenge,
        "wait": wait,
        "stake": stress_title(challenge.stress) if challenge.stress else "",
        "turns": turns,
        # Those whose turn the viewer could call now.
        "due": [turn["character"] for turn in turns if turn["due"] and (viewer.gm or turn["own"]) and not wait],
        "early": bool(cortex.yet_to_act(challenge, (character.id for character in players))),
    }


def _character_dialogs(characters: list[Character], viewer: Viewer) -> list[Data]:
    """What their cards open. A card hears only of its own character, and these show what the whole table has."""
    return [
        {"character": each, "uses": hitch_uses(each) if viewer.dialog == f"hitches-{each.id}" else None}
        for each in characters
        if not only_stress(each)
    ]


def _for_the_gm(table: Table, viewer: Viewer, testable: list[Character], context: Data) -> Data:
    ruleset, borrowed, turns = context["ruleset"], context["borrowed"], context["turns"]
    characters = [each for each in seen_at(table, viewer.user_id) if each.system == KEY]
    stresses = stakes(table, characters)
    if borrowed:
        prefetch_rows(testable, Stress)
    burdened = [(each, held) for each in testable if borrowed and (held := burdens(each))]
    for row in context["challenges"]:
        row["burdened"] = [(each, held) for each, held in burdened if each in row["due"]]
    return {
        "played": GAMES[KEY].played_at(table, seen_at(table, viewer.user_id)),
        "testable": testable,
        "burdens_of": {each.id: held for each, held in burdened},
        "difficulties": [(key, DIFFICULTIES[key], dice[0]) for key, dice in cortex.NAMED_DIFFICULTIES.items()],
        "numbers": [str(number) for number in cortex.STATIC_DIFFICULTIES],
        "ladder": cortex.LADDER,
        "most": {"steps": cortex.MAX_STEPS, "beats": cortex.MAX_BEATS},
        "stresses": stresses,
        "names": complication_names(table) if ruleset.complications else [],
        "opposition_acts": bool(turns and turns["current"] and turns["current"].kind != "character"),
        "spending": shared.spending(table) if viewer.dialog.startswith("spend-") else None,
        "character_dialogs": _character_dialogs(characters, viewer),
    }


def _scene(table: Table, viewer: Viewer) -> Data:
    scene, turns, waits = scene_of(table), taking_turns(table), attacks(table)
    seen = seen_at(table, viewer.user_id)
    present = [each for each in seen if each.system == KEY and each.status == ACTIVE]
    players = [each for each in present if each.id in turns]
    testable = [*players, *(each for each in present if each.id not in turns and not each.offered)]
    active = [each for each in scene.challenges if each.status == "active"]
    context: Data = shared.shared_parts(table) | {
        "assets": scene.assets,
        "players": players,
        "challenges": [_challenge(each, players, viewer, waits.get(each.id)) for each in active],
        "last_challenge": scene.challenges[-1] if scene.challenges and not active else None,
        "timed_tests": [each for each in scene.timed_tests if each.status != "ended"],
        "complications_of": opposing_complications(table, testable),
        "names_next": viewer.gm or has_the_turn(table, viewer.user_id),
    }
    return context | _for_the_gm(table, viewer, testable, context) if viewer.gm else context


def _settings(table: Table, viewer: Viewer) -> Data:
    return {
        "named": table.house_rules.get(STRESSES, []),
        "tracks": [stress_title(name) for name in ruleset_of(table).stress],
    }


SHEET, STRESS, TRAIT, CHALLENGE = "cortex.cortexsheet", "cortex.stress", "cortex.trait", "cortex.challenge"

# Whether a pool that was left can take a turn.
TURNS = {f"{CHALLENGE}.{field}" for field in ("status", "round", "attacking")}
CARD = Panel("cortex/card.html", card, frozenset({SHEET, STRESS, TRAIT, RULESET, TURN_ORDER, *TURNS}))
# A plain roll changes nothing here but for its own player, who may have a turn to take.
SCENE = Panel(
    "cortex/scene.html",
    _scene,
    shared.WATCHES.union(
        {f"{SHEET}.test", f"{SHEET}.complications", STRESS, CHALLENGE, "cortex.sceneasset"},
        # A trait's name is that of its stress (P12).
        {f"{TRAIT}.name", f"{TRAIT}.set", *NAMING},
    ),
    watches_for_players=frozenset({f"{SHEET}.open_roll"}),
)
SETTINGS = Panel("cortex/settings.html", _settings, frozenset({"tables.table", RULESET}))
