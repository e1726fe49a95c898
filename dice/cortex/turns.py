"""Who acts next (P15)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from dice.cortex.result import Play, Result
from dice.cortex.state import Scene, TurnOrder
from dice.names import all_by_name
from dice.refusal import Invalid, Refusal


@dataclass(frozen=True)
class Actor:
    """One who can take a turn. `kind` is character, foe or challenge."""

    id: str
    name: str
    kind: str = "character"


def _waiting(order: TurnOrder, actors: Sequence[Actor]) -> tuple[Actor, ...]:
    return tuple(each for each in actors if each.id != order.current and each.id not in order.acted)


def next_actors(order: TurnOrder | None, actors: Sequence[Actor]) -> tuple[Actor, ...]:
    """Those yet to act this round or, once all have, anyone."""
    return (order and _waiting(order, actors)) or tuple(actors)


def ends_round(order: TurnOrder | None, actors: Sequence[Actor]) -> bool:
    return bool(order and not _waiting(order, actors))


def _check_has_turns(scene: Scene) -> None:
    if not scene.ruleset.has_actions:
        raise Invalid("no_actions", rule="P15")


def pass_turn(scene: Scene, actors: Sequence[Actor], to: str, *, after: str | None = None) -> Result:
    """Begins the first round if there is none. `after` is the id of whoever the caller takes to be acting.

    It is blank for nobody, as when the one who had the turn is out.
    """
    _check_has_turns(scene)
    order = scene.turn_order
    current = order.current if order else ""
    if after not in (None, current) and (after or any(each.id == current for each in actors)):
        raise Refusal("not_your_turn", reason="turn_has_passed", rule="P15")
    found = [each for each in actors if each.id == to] or all_by_name(actors, to, lambda each: each.name)
    if len(found) != 1:
        raise Invalid("ambiguous_actor" if found else "unknown_actor", rule="P15", name=to)
    actor = found[0]
    if actor not in next_actors(order, actors):
        raise Refusal("already_acted", reason="had_a_turn", rule="P15", name=actor.name)
    if order is None or ends_round(order, actors):
        new = TurnOrder(actor.id, round=order.round + 1 if order else 1)
    else:
        new = TurnOrder(actor.id, (*order.acted, order.current), order.round)
    play = Play(scene=scene)
    play.scene = replace(scene, turn_order=new)
    return play.result(name=actor.name, actor_id=actor.id, round=new.round, opens_round=not new.acted)


def end_turns(scene: Scene) -> Result:
    _check_has_turns(scene)
    if scene.turn_order is None:
        raise Refusal("no_turn_order", rule="P15")
    play = Play(scene=scene)
    play.scene = replace(scene, turn_order=None)
    return play.result()
