"""What a tray needs to know in order to offer only the picks and moves that the rules allow."""

from dataclasses import replace
from functools import partial
from typing import Any

from dice.cortex.names import find
from dice.cortex.picks import HACK_FIELDS, HACK_MOVES, Picked, PoolRequest, SetMove, find_picks, slot_of
from dice.cortex.pools import check_move, is_free, preview_pool, pushed_stress
from dice.cortex.rolling import ready_pool
from dice.cortex.sfx import check_usable, sfx_offered
from dice.cortex.state import NO_SCENE, Scene, Sheet
from dice.cortex.traits import Sfx, Stress, Trait
from dice.refusal import Invalid, Refusal, why_not

# Each can depend only on those before it.
_FIELDS = (
    *HACK_FIELDS,
    "assets",
    "traits",
    *HACK_MOVES,
    "moves",
    "push",
    "extra_dice",
    "extra_traits",
    "sfx",
    "resources",
    "complications",
    "scale",
)


def pushable(sheet: Sheet) -> tuple[Stress, ...]:
    return tuple(each for each in sheet.stress if (each.basic or each.pushable) and sheet.ruleset.push != "off")


def trim_request(sheet: Sheet, request: PoolRequest, *, scene: Scene = NO_SCENE) -> PoolRequest:
    """The picks less those that no longer apply, as when a trait is removed or a pushed stress healed."""
    if why_not(partial(preview_pool, sheet, request, scene=scene)) is None:
        return request
    children = {trait.id for trait in sheet.traits if trait.parent}
    request = replace(request, traits=tuple(sorted(request.traits, key=lambda pick: pick.trait in children)))
    kept = PoolRequest()
    for name in _FIELDS:
        picked = getattr(request, name)
        for pick in picked if isinstance(picked, tuple) else filter(None, [picked]):
            change: Any = {name: (*getattr(kept, name), pick) if isinstance(picked, tuple) else pick}
            if why_not(partial(preview_pool, sheet, replace(kept, **change), scene=scene)) is None:
                kept = replace(kept, **change)
    return kept


def _picks(sheet: Sheet, request: PoolRequest, scene: Scene) -> list[Picked]:
    """Without those bought. Scene Assets bring nothing else with them, so a caller may leave the scene out."""
    own = tuple(key for key in request.assets if find(sheet.traits_in("assets"), key))
    trusts = request.specialty_as_effect and bool(request.specialty or request.traits)
    return find_picks(sheet, replace(request, assets=own, specialty_as_effect=trusts), scene)


def extra_trait_choices(sheet: Sheet, request: PoolRequest, *, scene: Scene = NO_SCENE) -> tuple[Trait, ...]:
    """The traits that 1 PP could add to these picks (C24, P1)."""
    picked = _picks(sheet, request, scene)
    slots = {slot_of(pick.trait) for pick in picked if isinstance(pick.trait, Trait) and pick.move != "trust"}
    beside = (trait for trait in sheet.traits if slot_of(trait) in slots and sheet.can_roll(trait))
    return tuple(each for each in beside if not is_free(sheet, each) and all(each is not p.trait for p in picked))


def sfx_choices(sheet: Sheet, request: PoolRequest, *, scene: Scene = NO_SCENE) -> tuple[Sfx, ...]:
    """The SFX that can be declared with these picks (C30, P7)."""
    traits = [pick.trait for pick in _picks(sheet, request, scene) if isinstance(pick.trait, Trait)]
    traits += [trait for key in request.extra_traits for trait in sheet.traits_named(key)[:1]]
    offered = (each for each in sfx_offered(sheet, traits) if "reroll" not in each.sfx.gives)
    return tuple(each.sfx for each in offered if why_not(partial(check_usable, sheet, each)) is None)


def set_moves(sheet: Sheet) -> list[SetMove]:
    """Every move of the ruleset, in its order."""
    return [
        SetMove(each.key, move, into)
        for each in sheet.ruleset.sets
        for move in each.moves
        for into in ((2, 3) if move == "split" else (2,))
    ]


def moved_trait(sheet: Sheet, request: PoolRequest, set: str, *, scene: Scene = NO_SCENE) -> Trait | None:
    """The trait with which a move of that set would be made."""
    picked = _picks(sheet, request, scene)
    traits = [pick.trait for pick in picked if pick.set == set and isinstance(pick.trait, Trait)]
    return min(traits, key=lambda trait: bool((parent := sheet.parent_of(trait)) and parent.die), default=None)


def move_refusal(sheet: Sheet, move: SetMove, trait: Trait | None) -> Refusal | None:
    """Why the move cannot be made with its `moved_trait`. One of a prime set may be declared before the pick."""
    if trait:
        return why_not(partial(check_move, sheet, trait, move.move, move.into))
    if move.move == "hinder" or (sheet.needs(move.set) and move.move != "trust"):
        return None
    if move == HACK_MOVES["specialty_as_effect"]:
        return Invalid("no_specialty", rule="C9")
    return Invalid("move_needs_trait", rule="P5", title=sheet.title_of(move.set))


def push_refusal(sheet: Sheet, key: str | None) -> Refusal | None:
    if key:
        return why_not(partial(pushed_stress, sheet, key))
    return None if pushable(sheet) else Refusal("not_held", reason="nothing_to_push", rule="C8")


def roll_refusal(sheet: Sheet, request: PoolRequest, *, scene: Scene = NO_SCENE) -> Refusal | None:
    return why_not(partial(ready_pool, sheet, request, scene))


def move_refusals(sheet: Sheet, request: PoolRequest, *, scene: Scene = NO_SCENE) -> dict[str, Refusal | None]:
    """For roll, hinder, all_out, push and specialty_as_effect: why it is unavailable with these picks, or None."""
    all_out: Refusal | None = Refusal("incomplete_pool", rule="C7", missing=["abilities"])
    if ability := request.ability:
        all_out = why_not(lambda: check_move(sheet, sheet.trait("abilities", ability), "all_out"))
    return {
        "roll": roll_refusal(sheet, request, scene=scene),
        "hinder": None,
        "all_out": all_out,
        "push": push_refusal(sheet, request.push),
        "specialty_as_effect": None if request.specialty else Invalid("no_specialty", rule="C9"),
    }
