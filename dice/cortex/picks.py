"""What a player picks for a roll, found on the sheet and checked against the ruleset (P1 to P3, P5, P6, P8)."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from dice.cortex.ladder import check_pool_size
from dice.cortex.names import find
from dice.cortex.pending import PoolDie
from dice.cortex.sfx import SfxUse
from dice.cortex.state import Scene, Sheet, find_asset
from dice.cortex.traits import SceneAsset, Trait
from dice.refusal import Invalid, Refusal


@dataclass(frozen=True)
class TraitPick:
    """A trait of any set, or a scene Asset. `into` is how many dice a split makes."""

    trait: str
    move: str = ""
    into: int = 2


@dataclass(frozen=True)
class SetMove:
    """A move for whichever trait is picked first from that set."""

    set: str
    move: str
    into: int = 2


@dataclass(frozen=True)
class ResourceUse:
    trait: str
    count: int = 1


# The hack's own words for a pick from a set, and for a set's move.
HACK_FIELDS = {"distinction": "distinctions", "ability": "abilities", "motive": "motives", "specialty": "specialties"}
HACK_MOVES = {
    "hinder": SetMove("distinctions", "hinder"),
    "all_out": SetMove("abilities", "all_out"),
    "specialty_as_effect": SetMove("specialties", "trust"),
}


@dataclass(frozen=True)
class PoolRequest:
    """The player's picks, each an id or a name. The hack's own fields come before `traits` in the pool."""

    distinction: str | None = None
    ability: str | None = None
    motive: str | None = None
    specialty: str | None = None
    assets: tuple[str, ...] = ()
    hinder: bool = False
    all_out: bool = False
    specialty_as_effect: bool = False
    push: str | None = None
    extra_dice: tuple[int, ...] = ()
    extra_traits: tuple[str, ...] = ()
    sfx: tuple[SfxUse, ...] = ()
    traits: tuple[TraitPick, ...] = ()
    moves: tuple[SetMove, ...] = ()
    resources: tuple[ResourceUse, ...] = ()
    # Held at d4 (P11).
    complications: tuple[str, ...] = ()
    # The character is the far greater side (P19).
    scale: bool = False

    @property
    def borrowed(self) -> bool:
        """It needs the borrowed rules, whatever the sheet. `Pool.borrowed` also knows what `traits` cost."""
        return bool(self.extra_traits or self.sfx)

    @property
    def set_moves(self) -> tuple[SetMove, ...]:
        return (*(move for name, move in HACK_MOVES.items() if getattr(self, name)), *self.moves)


@dataclass(frozen=True)
class Picked:
    """Only a hinder can have no trait (C6), and only a scene Asset no set."""

    trait: Trait | SceneAsset | None
    set: str
    move: str = ""
    into: int = 2


def slot_of(trait: Trait) -> str:
    """Traits that share it compete for one free place in the pool."""
    return f"{trait.set}/{trait.parent}"


def _picked(thing: Trait | SceneAsset, move: str = "", into: int = 2) -> Picked:
    return Picked(thing, thing.set if isinstance(thing, Trait) else "", move, into)


def _find_all(sheet: Sheet, scene: Scene, picks: tuple[TraitPick, ...], earlier: list[Picked]) -> list[Picked]:
    """A name that several traits have means the one that can join this pool, or else it is refused."""
    named: list[Sequence[Trait | SceneAsset]] = [
        sheet.traits_named(pick.trait) or [scene.asset(pick.trait)] for pick in picks
    ]
    ids = {thing.id for things in named for thing in things} | {each.trait.id for each in earlier if each.trait}

    def could_join(thing: Trait | SceneAsset) -> bool:
        if isinstance(thing, SceneAsset):
            return True
        parent = sheet.parent_of(thing)
        return sheet.can_roll(thing) and not (parent and parent.die and parent.id not in ids)

    found = []
    for pick, things in zip(picks, named, strict=True):
        fitting = list(filter(could_join, things))
        if len(fitting) > 1:
            raise Invalid("ambiguous_trait", name=pick.trait)
        thing = fitting[0] if fitting else find(scene.assets, pick.trait) or things[0]
        found.append(_picked(thing, pick.move, pick.into))
    return found


def _with_set_move(sheet: Sheet, picked: list[Picked], wanted: SetMove) -> None:
    _check_set_has(sheet, wanted.set, wanted.move)
    places = [place for place, pick in enumerate(picked) if pick.set == wanted.set]
    if places:
        # A sub-trait may be listed before its parent.
        place = min(places, key=lambda place: _rides(sheet, picked[place]))
        if picked[place].move:
            raise Invalid("one_move_a_trait", rule="P5", title=sheet.title_of(wanted.set))
        picked[place] = replace(picked[place], move=wanted.move, into=wanted.into)
    elif wanted.move == "hinder":
        picked.insert(0, Picked(None, wanted.set, "hinder"))
    elif wanted == HACK_MOVES["specialty_as_effect"]:
        raise Invalid("no_specialty", rule="C9")
    elif not sheet.needs(wanted.set):
        raise Invalid("move_needs_trait", rule="P5", title=sheet.title_of(wanted.set))


def _rides(sheet: Sheet, pick: Picked) -> bool:
    parent = sheet.parent_of(pick.trait) if isinstance(pick.trait, Trait) else None
    return bool(parent and parent.die)


def _check_set_has(sheet: Sheet, set: str, move: str) -> None:
    if move not in sheet.ruleset.moves_of(set):
        raise Invalid("set_lacks_move", rule="P5", title=sheet.title_of(set), move=move)


def _extra_trait(sheet: Sheet, key: str, picked: list[Picked]) -> Picked:
    slots = {slot_of(pick.trait) for pick in picked if isinstance(pick.trait, Trait) and pick.move != "trust"}
    trait = find(sorted(sheet.traits, key=lambda trait: slot_of(trait) not in slots), key)
    if trait is None:
        raise Invalid("unknown_trait", set="traits", name=key)
    check_rollable(sheet, trait)
    if sheet.ruleset.by_key[trait.set].picks == "any":
        raise Invalid("asset_is_free" if trait.set == "assets" else "trait_is_free", rule="C1", name=trait.name)
    if slot_of(trait) not in slots:
        raise Invalid("set_not_in_pool", rule="C24", set=trait.set, name=trait.name)
    return _picked(trait)


def check_rollable(sheet: Sheet, trait: Trait) -> None:
    sheet.check_not_dropped(trait)
    if sheet.ruleset.use_of(trait.set) == "resource":
        raise Invalid("trait_is_resource", rule="P6", name=trait.name)
    if sheet.ruleset.use_of(trait.set) == "none" or not trait.die:
        raise Invalid("trait_has_no_die", rule="P9", name=trait.name)
    sheet.check_not_shut_down(trait)


def _check_together(sheet: Sheet, picked: list[Picked]) -> None:
    things = [pick.trait for pick in picked if pick.trait]
    for place, thing in enumerate(things):
        if any(thing is earlier for earlier in things[:place]):
            raise Invalid("trait_twice", rule="C1", name=thing.name)
        if isinstance(thing, Trait):
            check_rollable(sheet, thing)
            parent = sheet.parent_of(thing)
            if parent and parent.die and not any(parent is other for other in things):
                raise Invalid("parent_missing", rule="P2", name=thing.name, parent=parent.name)
    moves = [pick for pick in picked if pick.move]
    for place, pick in enumerate(moves):
        if isinstance(pick.trait, SceneAsset):
            raise Invalid("scene_asset_move", rule="P5", name=pick.trait.name)
        _check_set_has(sheet, pick.set, pick.move)
        if pick.move == "split" and pick.into not in (2, 3):
            raise Invalid("bad_split", rule="P5")
        if pick.move != "split" and any(pick.move == earlier.move for earlier in moves[:place]):
            raise Invalid("move_twice", rule="P5", move=pick.move)


def find_picks(sheet: Sheet, request: PoolRequest, scene: Scene) -> list[Picked]:
    """The picks in the pool's order, without `extra_traits`. They may not go together."""
    picked = [_picked(sheet.trait(set, key)) for name, set in HACK_FIELDS.items() if (key := getattr(request, name))]
    picked += [_picked(find_asset(sheet, scene, key)) for key in request.assets]
    picked += _find_all(sheet, scene, request.traits, picked)
    # A hinder with no trait fills its set, and so must not leave another move waiting for a pick.
    for move in sorted(request.set_moves, key=lambda move: move.move != "hinder"):
        _with_set_move(sheet, picked, move)
    return picked


def read_picks(sheet: Sheet, request: PoolRequest, scene: Scene) -> tuple[list[Picked], list[Picked]]:
    """The checked picks, and those of `extra_traits`."""
    picked = find_picks(sheet, request, scene)
    bought = [_extra_trait(sheet, key, picked) for key in request.extra_traits]
    _check_together(sheet, picked + bought)
    return picked, bought


def find_resource(sheet: Sheet, key: str) -> Trait:
    found = sheet.traits_named(key)
    resources = [trait for trait in found if sheet.ruleset.use_of(trait.set) == "resource" and trait.die]
    if not found:
        raise Invalid("unknown_trait", set="traits", name=key)
    if not resources:
        raise Invalid("not_a_resource", rule="P6", name=found[0].name)
    if len(resources) > 1:
        raise Invalid("ambiguous_trait", name=key)
    return resources[0]


def committed(sheet: Sheet, uses: tuple[ResourceUse, ...]) -> tuple[PoolDie, ...]:
    """P6."""
    check_pool_size(len(uses))
    dice: list[PoolDie] = []
    counts: Counter[str] = Counter()
    for use in uses:
        trait = find_resource(sheet, use.trait)
        sheet.check_not_shut_down(trait)
        if use.count < 1:
            raise Invalid("resource_count", rule="P6")
        counts[trait.id] += use.count
        if counts[trait.id] > trait.left:
            raise Refusal("resource_spent", rule="P6", name=trait.name, left=trait.left)
        dice += [PoolDie(trait.current, "resource", trait.name, trait.id)] * use.count
    return tuple(dice)
