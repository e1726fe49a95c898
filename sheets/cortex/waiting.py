"""Whom a Cortex table is waiting on: called tests, Challenges, the turn order and the choice at a rest."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext_lazy as _

from dice.services import cortex
from sheets.cortex.actions.challenges import taking_turns
from sheets.cortex.models import Challenge, TurnOrder
from sheets.cortex.pages.prompt import attacks
from sheets.cortex.store import KEY, actors_at
from sheets.models import Character
from sheets.selectors import characters_at
from sheets.waiting import Begins, Wait, sets
from tables.models import Table
from tables.registry import Data
from tables.rows import prefetch_rows

WAITING_FIELDS = frozenset(
    {"cortex.cortexsheet.test", "cortex.cortexsheet.rest_offered", "cortex.turnorder"}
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
}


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


def _wait(table: Table, character: Character | None, kind: str, begins: dict[str, Begins], name: str = "") -> Wait:
    return Wait(table, character, kind, WORDS[kind], begins, name)


def _on_the_sheet(character: Character, table: Table, held_by: set[str]) -> Iterator[Wait]:
    row = character.cortex
    if row.rest_offered:
        yield _wait(table, character, "rest", {row.id: sets("rest_offered")})
    test = row.test and cortex.Test.from_json(row.test)
    if not test or test.waiting or (test.kind == "challenge" and test.challenge_id in held_by):
        return
    begins = {row.id: sets("test", "open_roll")}
    if test.kind == "challenge" and test.challenge_id:
        begins[test.challenge_id] = sets("attacking")
    name = test.contest.rival_name if test.contest else test.asset.name if test.asset else test.challenge_name
    wait = _wait(table, character, "choice" if row.open_roll else test.kind, begins, name or "")
    wait.about = test.about
    if row.open_roll and row.confidant_id:
        wait.secret, wait.for_gms = True, row.confidant_id != character.owner_id
    yield wait


def _in_the_turn_order(table: Table, order: TurnOrder) -> Iterator[Wait]:
    begins = {order.id: sets("current", "round")}
    character = next((each for each in characters_at(table) if each.id == order.current), None)
    actor = next((each for each in actors_at(table) if each.id == order.current), None)
    if actor and character is None:
        yield _wait(table, None, "foe", begins, actor.name)
    # A test that it has been called to says more.
    elif actor and character and not (character.system == KEY and character.cortex.test):
        yield _wait(table, character, "turn", begins)


def _in_the_round(table: Table, challenge: Challenge) -> Iterator[Wait]:
    active = taking_turns(table)
    left = cortex.yet_to_act(cortex.Challenge(challenge.id, challenge.name, (), acted=tuple(challenge.acted)), active)
    if active and not left:
        begins = {challenge.id: sets("acted", "attacking", "status")} | dict.fromkeys(_ids(table), sets("status"))
        yield _wait(table, None, "attack", begins, challenge.name)
    for character in characters_at(table):
        if character.id in left and (character.cortex.test or {}).get("challenge_id") != challenge.id:
            begins = {challenge.id: _opens_a_turn(character.id), character.id: sets("status", "owner_id", "table_id")}
            yield _wait(table, character, "challenge", begins, challenge.name)


def _ids(table: Table) -> list[str]:
    return [character.id for character in characters_at(table)]


def _opens_a_turn(character_id: str) -> Begins:
    def opens(before: Data, after: Data) -> bool:
        given_back = character_id in before.get("acted", ()) and character_id not in after["acted"]
        return given_back or sets("round", "attacking", "status")(before, after)

    return opens
