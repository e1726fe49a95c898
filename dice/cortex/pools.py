"""Building a pool from a sheet, with its moves (P1 to P8, P11, P12, P18, P19; in the hack C1, C6 to C9, C24, C30)."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from dice.cortex.complications import check_has_complications
from dice.cortex.growth import check_growth_room
from dice.cortex.ladder import check_die, check_pool_size, shifted
from dice.cortex.opposition import SCALE_DIE, check_has_scale
from dice.cortex.pending import Moves, PoolDie
from dice.cortex.picks import Picked, PoolRequest, committed, read_picks, slot_of
from dice.cortex.sfx import Offered, apply_sfx, sfx_offered
from dice.cortex.state import NO_SCENE, Scene, Sheet
from dice.cortex.trait_stress import shaken
from dice.cortex.traits import Complication, SceneAsset, Stress, Trait
from dice.refusal import Invalid, Refusal

_SOURCES = {
    "distinctions": "distinction",
    "abilities": "ability",
    "motives": "motive",
    "specialties": "specialty",
    "assets": "asset",
}
# The moves that roll two more of a trait's die, and leave it a step lower.
STRAINS = ("all_out", "challenge")


@dataclass(frozen=True)
class Pool:
    """Dice in the order picked, the push, extra dice, traits bought with PP, SFX dice, d4 complications, lent
    dice, then the die of scale.

    `missing` lists the prime sets that it still wants. `resources` are thrown last, and apart (P6).
    """

    dice: tuple[PoolDie, ...]
    moves: Moves
    missing: tuple[str, ...]
    resources: tuple[PoolDie, ...] = ()
    picked: tuple[Picked, ...] = ()
    used: tuple[Offered, ...] = ()
    missing_titles: tuple[str, ...] = ()
    paid: tuple[Trait, ...] = ()
    complications: tuple[Complication, ...] = ()

    @property
    def traits(self) -> list[Trait]:
        """Those that are rolled."""
        return _rolled(self.picked)

    @property
    def sizes(self) -> tuple[int, ...]:
        return tuple(pooled.die for pooled in self.dice)

    @property
    def cost(self) -> int:
        return self.moves.cost

    @property
    def terms(self) -> dict[str, Any]:
        """What `odds` and `odds_table` need besides the sizes."""
        return {"keep": self.moves.keep, "resources": [die.die for die in self.resources]}

    @property
    def free_ids(self) -> list[str]:
        """Of the traits that cost nothing."""
        return [pick.trait.id for pick in self.picked if pick.trait and pick.trait not in self.paid]

    @property
    def complete(self) -> bool:
        return bool(self.dice) and not self.missing

    @property
    def borrowed(self) -> bool:
        """It needs the borrowed rules."""
        return bool(self.cost or self.used)


def _rolled(picked: Sequence[Picked]) -> list[Trait]:
    return [pick.trait for pick in picked if isinstance(pick.trait, Trait) and pick.move != "trust"]


def check_complete(pool: Pool) -> None:
    if pool.missing:
        raise Refusal("incomplete_pool", rule="C1", missing=list(pool.missing), titles=list(pool.missing_titles))
    if not pool.dice:
        raise Refusal("incomplete_pool", reason="empty_pool", rule="P1", missing=[])


def check_move(sheet: Sheet, trait: Trait, move: str, into: int = 2) -> None:
    """Whether the trait's die is large enough for it."""
    if move == "all_out" and trait.current == 4:
        raise Refusal("ability_exhausted", rule="C7", name=trait.name)
    if move == "challenge" and trait.current == 4:
        raise Refusal("off_ladder", reason="below_d4", rule="P5", name=trait.name)
    if move == "split" and trait.current < (least := shifted(6, into - 1)):
        raise Refusal("off_ladder", reason="split_too_small", rule="P5", name=trait.name, count=into, die=least)
    if move in STRAINS and sheet.ruleset.has_growth:
        check_growth_room(sheet)


def pushed_stress(sheet: Sheet, key: str) -> Stress:
    if sheet.ruleset.push == "off":
        raise Invalid("no_pushing", rule="P10")
    stress = sheet.held_stress(key, rule="C8")
    if not (stress.basic or stress.pushable):
        raise Refusal("not_pushable", rule="C23", name=stress.name)
    return stress


def _die_of(trait: Trait, move: str = "") -> PoolDie:
    return PoolDie(trait.current, _SOURCES.get(trait.set, "trait"), trait.name, trait.id, move)


def _dice_of(pick: Picked) -> list[PoolDie]:
    """Of a trait with several dice (P4), one is split, and a hinder or a trust takes the place of all."""
    trait = pick.trait
    if trait is None:
        return [PoolDie(4, _SOURCES.get(pick.set, "trait"), move=pick.move)]
    if isinstance(trait, SceneAsset):
        return [PoolDie(trait.die, "scene_asset", trait.name, trait.id)]
    die = _die_of(trait, pick.move)
    match pick.move:
        case "hinder":
            return [replace(die, die=4)]
        case "trust":
            return []
        case "split":
            return [replace(die, die=shifted(die.die, 1 - pick.into))] * pick.into + [_die_of(trait)] * (
                trait.count - 1
            )
    return [die] * (trait.count + 2 * (pick.move in STRAINS))


def is_free(sheet: Sheet, trait: Trait) -> bool:
    return sheet.ruleset.by_key[trait.set].picks == "any"


def _paid_for(sheet: Sheet, picked: list[Picked]) -> list[Trait]:
    """Each trait after the first of its set, its group or its parent (P1 to P3)."""
    seen: Counter[str] = Counter()
    paid = []
    for pick in picked:
        if isinstance(pick.trait, Trait):
            seen[slot_of(pick.trait)] += 1
            if seen[slot_of(pick.trait)] > 1 and not is_free(sheet, pick.trait):
                paid.append(pick.trait)
    return paid


def own_complications(sheet: Sheet) -> tuple[Complication, ...]:
    """Those that their holder can roll."""
    return tuple(each for each in sheet.complications if each.die == 4 and sheet.ruleset.complications)


def _complications(sheet: Sheet, keys: Sequence[str]) -> tuple[Complication, ...]:
    held = tuple(dict.fromkeys(map(sheet.held_complication, keys)))
    for each in held:
        check_has_complications(sheet.ruleset)
        if each not in own_complications(sheet):
            raise Refusal("illegal_choice", reason="complication_not_d4", rule="P11", name=each.name)
    return held


def _has_scale(sheet: Sheet, request: PoolRequest) -> bool:
    called = sheet.test.scale if sheet.test and not sheet.open_roll else ""
    if request.scale:
        check_has_scale(sheet)
        if called == "opposition":
            raise Refusal("illegal_choice", reason="one_greater_side", rule="P19")
    return request.scale or called == "character"


def preview_pool(sheet: Sheet, request: PoolRequest, *, scene: Scene = NO_SCENE) -> Pool:
    """The dice that the picks give, with no roll. The pool may be incomplete, or cost more than the sheet holds."""
    for listed in (request.traits, request.assets, request.extra_dice, request.extra_traits, request.sfx):
        check_pool_size(len(listed))
    picked, bought = read_picks(sheet, request, scene)
    extra = [PoolDie(check_die(die), "extra") for die in request.extra_dice]
    made = {pick.move: pick.trait for pick in picked if pick.move}
    for pick in picked:
        if isinstance(pick.trait, Trait):
            check_move(sheet, pick.trait, pick.move, pick.into)
    push = pushed_stress(sheet, request.push) if request.push else None

    dice = [die for pick in picked for die in _dice_of(pick)]
    dice += [PoolDie(push.die, "stress", push.name, push.id)] if push else []
    dice += [*extra, *(die for pick in bought for die in _dice_of(pick))]
    picked += bought
    traits = [pick.trait for pick in picked if isinstance(pick.trait, Trait)]
    used = apply_sfx(sheet, dice, request.sfx, sfx_offered(sheet, traits)) if request.sfx else []
    complications, scale = _complications(sheet, request.complications), _has_scale(sheet, request)
    dice += [PoolDie(4, "complication", each.name, each.id) for each in complications]
    dice += [PoolDie(loan.die, "loan", loan.name, helper=loan.helper) for loan in sheet.loans]
    dice += [PoolDie(SCALE_DIE, "scale")] if scale else []
    resources = committed(sheet, request.resources)
    check_pool_size(len(dice) + len(resources))

    paid, trusted = _paid_for(sheet, picked), made.get("trust")
    benefits = [benefit for each in used for benefit in each.sfx.gives]
    moves = Moves(
        hinder="hinder" in made,
        all_out="all_out" in made or request.all_out,
        push=replace(push, note="") if push else None,
        trusted=_die_of(trusted) if isinstance(trusted, Trait) else None,
        extra_traits=tuple(trait.name for trait in paid),
        sfx=tuple(each.sfx.name for each in used),
        cost=len(paid) + sum(each.sfx.cost for each in used) + bool(push and sheet.ruleset.push == "paid"),
        extra_total=benefits.count("extra_total") + scale,
        effect_steps=benefits.count("effect_up"),
        shaken=tuple(trait.name for trait in shaken(sheet, _rolled(picked))) if sheet.ruleset.stress_on else (),
    )
    present = {pick.set for pick in picked}
    missing = [each for each in sheet.ruleset.sets if each.key not in present and sheet.needs(each.key)]
    keys, titles = tuple(each.key for each in missing), tuple(each.title for each in missing)
    return Pool(tuple(dice), moves, keys, resources, tuple(picked), tuple(used), titles, tuple(paid), complications)
