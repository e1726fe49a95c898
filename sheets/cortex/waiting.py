"""Whom a Cortex table is waiting on: called tests, Challenges, the turn order and the choice at a rest."""

from collections.abc import Iterator, Sequence

from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from dice.services import cortex
from sheets.cortex.actions.challenges import taking_turns
from sheets.cortex.models import Challenge, TurnOrder
from sheets.cortex.pages.prompt import attacks
from sheets.cortex.store import KEY, actors_at
from sheets.models import ACTIVE, Character
from sheets.selectors import characters_at
from sheets.waiting import Begins, Wait, sets
from tables.models import Table
from tables.registry import Data
from tables.rows import prefetch_rows

WAITING_FIELDS = frozenset(
    {"cortex.cortexsheet.test", "cortex.cortexsheet.rest_offered", "cortex.turnorder", "scenes.foe.out"}
    | {f"cortex.challenge.{name}" for name in ("status", "acted", "attacking")}
)
WORDS = {
    "test": _("Roll a test"),
    "challenge": _("Take your turn against %(name)s"),
    "defence": _("Defend against %(name)s"),
    "contest": _("Roll in the contest with %(name)s"),
    "recovery": _("Roll for a recovery"),
    "asset": _("Roll to make %(name)s"),
    "choice": _("Choose the dice to keep"),
    "rest": _("Rest, and choose a die for Growth"),
    "turn": _("It is your turn to act"),
    "foe": _("It is the turn of %(name)s"),
    "attack": _("Everyone has acted: %(name)s attacks"),
    "next": _("Who is next?"),
    "withdraw": _("Out of the scene: withdraw the test"),
}
# There is no turn order while a round is waited on, so the last entry that changed one ended it.
TURNS_END = Q(changes__icontains=TurnOrder._meta.label_lower)


def waits(tables: Sequence[Table]) -> Iterator[Wait]:
    prefetch_rows(tables, Challenge, TurnOrder)
    for table in tables:
        held = attacks(table)
        for character in characters_at(table):
            if character.system == KEY:
                yield from _on_the_sheet(character, table, held_by=set(held))
        if orders := table.rows(TurnOrder):
            yield from _in_the_turn_order(table, orders[0])
        else:
            for challenge in table.rows(Challenge):
                if challenge.status == "active" and not challenge.crisis and challenge.id not in held:
                    yield from _in_the_round(table, challenge)


def _wait(
    table: Table, who: Character | None, kind: str, begins: dict[str, Begins], name: str = "", or_by: Q | None = None
) -> Wait:
    return Wait(table, who, kind, WORDS[kind], begins, name, or_by)


def _on_the_sheet(character: Character, table: Table, held_by: set[str]) -> Iterator[Wait]:
    row = character.cortex
    if row.rest_offered:
        yield _wait(table, character, "rest", {row.id: sets("rest_offered")})
    test = row.test and cortex.Test.from_json(row.test)
    if not test or test.waiting or (test.kind == "challenge" and test.challenge_id in held_by):
        return
    begins: dict[str, Begins] = {row.id: _asks_anew}
    if not row.open_roll:
        begins[character.id] = sets("status")
    if test.kind == "challenge" and test.challenge_id:
        begins[test.challenge_id] = sets("attacking")
    name = test.contest.rival_name if test.contest else test.asset.name if test.asset else test.challenge_name
    kind = "choice" if row.open_roll else test.kind if character.status == ACTIVE else "withdraw"
    wait = _wait(table, character, kind, begins, name or "")
    wait.about, wait.for_gms = test.about, kind == "withdraw"
    if row.open_roll and row.confidant_id:
        wait.secret, wait.for_gms = True, row.confidant_id != character.owner_id
    yield wait


def _in_the_turn_order(table: Table, order: TurnOrder) -> Iterator[Wait]:
    begins = {order.id: sets("current", "round"), order.current: _comes_or_goes}
    character = next((each for each in characters_at(table) if each.id == order.current), None)
    actor = next((each for each in actors_at(table) if each.id == order.current), None)
    if actor is None:
        yield _wait(table, None, "next", begins, or_by=None if character else Q(character_id=order.current))
    elif character is None:
        # Once the last test of a foe's turn has been answered, the GM has the turn to pass on.
        rows = [each.cortex for each in characters_at(table) if each.system == KEY]
        answered = [] if any(row.test for row in rows) else rows
        answers = {id: _frees for row in answered for id in (row.id, row.character_id)}
        yield _wait(table, None, "foe", begins | answers, actor.name)
    elif character.system != KEY:
        yield _wait(table, character, "turn", begins)
    # A test that it has been called to says more.
    elif not character.cortex.test:
        yield _wait(table, character, "turn", begins | {character.cortex.id: _frees})


def _in_the_round(table: Table, challenge: Challenge) -> Iterator[Wait]:
    active, present = taking_turns(table), characters_at(table)
    left = cortex.yet_to_act(cortex.Challenge(challenge.id, challenge.name, (), acted=tuple(challenge.acted)), active)
    if active and not left:
        excused = {each.id: _leaves_the_round(each) for each in present if each.id not in challenge.acted}
        begins = {challenge.id: sets("acted", "attacking", "status")} | excused
        departures = ~Q(character_id__in=("", *challenge.acted, *excused))
        yield _wait(table, None, "attack", begins, challenge.name, TURNS_END | departures)
    for character in present:
        # No turn can be taken until a test is answered, and that is listed already.
        if character.id in left and not character.cortex.test:
            own = {character.id: sets("status", "npc", "hidden", "offered"), character.cortex.id: _frees}
            begins = {challenge.id: _opens_a_turn(character.id)} | own
            yield _wait(table, character, "challenge", begins, challenge.name, TURNS_END)


def _asks_anew(before: Data, after: Data) -> bool:
    """Not when only the terms of a test or of an open roll change, as by a doom die."""
    if "open_roll" in after:
        return not (before.get("open_roll") and after["open_roll"])
    earlier = before.get("test")
    return "test" in after and ("roll_id" in after or not earlier or cortex.Test.from_json(earlier).waiting)


def _frees(before: Data, after: Data) -> bool:
    return bool(before.get("test")) and not after.get("test")


def _comes_or_goes(before: Data, after: Data) -> bool:
    """Of a character, a foe or a Challenge in the turn order."""
    return not after or sets("status", "hidden", "offered", "out")(before, after)


def _leaves_the_round(character: Character) -> Begins:
    """What befalls one who is outside the party anyway is no news."""
    if character.npc or character.hidden or character.offered or character.system != KEY:
        return lambda before, after: any(before.get(mark) is False for mark in ("npc", "hidden", "offered"))
    return lambda before, after: before.get("status") == ACTIVE


def _opens_a_turn(character_id: str) -> Begins:
    def opens(before: Data, after: Data) -> bool:
        given_back = character_id in before.get("acted", ()) and character_id not in after["acted"]
        return given_back or sets("round", "attacking", "status")(before, after)

    return opens
