"""SFX: which are at hand, what they do to a pool, and their price (P7, C30)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from dice.cortex.challenges import feed_challenge
from dice.cortex.complications import complicate
from dice.cortex.doom import change_doom_die
from dice.cortex.harm import inflict
from dice.cortex.ladder import stepped
from dice.cortex.names import find
from dice.cortex.pending import PoolDie
from dice.cortex.plot_points import earn, spend
from dice.cortex.result import Play, Result
from dice.cortex.shutdown import put_shutdown
from dice.cortex.state import NO_SCENE, Scene, Sheet
from dice.cortex.traits import Sfx, Trait
from dice.names import all_by_name
from dice.refusal import Invalid, Refusal


@dataclass(frozen=True)
class SfxUse:
    """`target` names the trait or pushed stress whose die is stepped up or doubled; by default, the SFX's own."""

    name: str
    target: str | None = None


@dataclass(frozen=True)
class Offered:
    owner: Trait
    sfx: Sfx

    @property
    def id(self) -> str:
        return self.sfx.id

    @property
    def name(self) -> str:
        return self.sfx.name


def sfx_offered(sheet: Sheet, picked: Sequence[Trait]) -> list[Offered]:
    """Those of the picked traits and their groups, then of the traits that are never rolled, such as talents."""
    groups = {trait.parent for trait in picked if trait.parent}

    def applies(trait: Trait) -> bool:
        return trait.id in groups if sheet.is_rolled(trait) else trait.set in sheet.ruleset.by_key

    others = [trait for trait in sheet.traits if trait.sfx and applies(trait) and trait not in picked]
    return [Offered(trait, sfx) for trait in (*picked, *others) for sfx in trait.sfx]


def check_usable(sheet: Sheet, each: Offered) -> None:
    sheet.check_not_dropped(each.owner)
    sheet.check_not_shut_down(each.owner)
    if each.sfx.locked:
        raise Refusal("sfx_locked", rule="P7", name=each.name)


def find_offered(sheet: Sheet, offered: Sequence[Offered], key: str) -> Offered:
    """Of several with one name, the first that can be used."""
    usable = [each for each in offered if not (each.sfx.locked or sheet.is_shut_down(each.owner))]
    found = find(usable, key) or find(offered, key)
    if found is None:
        raise Invalid("unknown_sfx", rule="C30", name=key)
    check_usable(sheet, found)
    return found


def _own_die(sheet: Sheet, dice: Sequence[PoolDie], owner: Trait) -> PoolDie | None:
    """A group's SFX acts on its sub-trait, and one of a trait that is never rolled on the pool's first die."""
    if not sheet.is_rolled(owner):
        return next(iter(dice), None)
    family = {child.id for child in sheet.children_of(owner)}
    return find(dice, owner.id or owner.name) or next((die for die in dice if die.id in family), None)


def change_pool(sheet: Sheet, dice: list[PoolDie], each: Offered, aim: str | None) -> None:
    for benefit in each.sfx.gives:
        if benefit == "add_d6":
            dice.append(PoolDie(6, "sfx", each.name))
        elif benefit in ("step_up", "double"):
            target = find(dice, aim) if aim else _own_die(sheet, dice, each.owner)
            if target is None:
                raise Invalid("sfx_target", rule="C30", name=each.name)
            if benefit == "double":
                dice.append(PoolDie(target.die, "sfx", each.name))
            else:
                dice[dice.index(target)] = replace(target, die=stepped(target.die, 1, name=target.name, rule="C30"))


def apply_sfx(sheet: Sheet, dice: list[PoolDie], uses: Sequence[SfxUse], offered: list[Offered]) -> list[Offered]:
    used: list[Offered] = []
    for use in uses:
        each = find_offered(sheet, offered, use.name)
        if any(each is earlier for earlier in used):
            raise Invalid("sfx_twice", rule="C30", name=each.name)
        if "reroll" in each.sfx.gives:
            raise Invalid("sfx_after_roll", rule="P7", name=each.name)
        if "shutdown" in each.sfx.costs and any(e.owner is each.owner and "shutdown" in e.sfx.costs for e in used):
            raise Refusal("shut_down", reason="shutdown_twice", rule="P7", name=each.owner.name)
        used.append(each)
        change_pool(sheet, dice, each, use.target)
    return used


def _pay_doom(play: Play, sfx: Sfx) -> None:
    """With no doom pool the d6 goes to the crisis that the character faces, or else to the newest."""
    crises = [each for each in play.scene.challenges[::-1] if each.crisis and each.status == "active"]
    faced = play.scene.opponent(play.actor.sheet.test)
    if play.scene.ruleset.has_doom:
        change_doom_die(play, None, 6)
    elif crises:
        feed_challenge(play, faced if faced and faced.crisis else crises[0], (6,))
    else:
        play.actor.note("sfx_cost", name=sfx.name, cost="doom")


def _track(sheet: Sheet, each: Offered) -> str:
    own = sheet.track_of(each.owner) if each.owner in sheet.stressable else ""
    return each.sfx.stress or own or next(iter(sheet.tracks), "")


def settle_sfx(play: Play, each: Offered) -> None:
    """Its costs other than PP, then any PP that it earns. A complication is a d6 that has the SFX's name."""
    draft, sfx = play.actor, each.sfx
    track = _track(draft.before, each) if "stress" in sfx.costs else ""
    for cost in sfx.costs:
        if cost == "shutdown":
            put_shutdown(draft, each.owner.id, True)
        elif cost == "doom":
            _pay_doom(play, sfx)
        elif cost == "stress" and track and draft.sheet.takes_stress(track):
            inflict(draft, track, 6, "sfx")
        elif draft.sheet.ruleset.complications:
            complicate(draft, sfx.name, 6)
        else:
            draft.note("sfx_cost", name=sfx.name, cost="complication")
    if "plot_point" in sfx.gives:
        earn(draft, 1, "sfx")


def use_sfx(sheet: Sheet, key: str, *, trait: str | None = None, scene: Scene = NO_SCENE) -> Result:
    """Pays for an SFX that does nothing to a roll."""
    owners = [sheet.any_trait(trait)] if trait else sheet.traits
    offered = [Offered(owner, sfx) for owner in owners for sfx in owner.sfx]
    if len(all_by_name(offered, key, lambda each: each.name)) > 1:
        raise Invalid("ambiguous_trait", name=key)
    if find(offered, key) is None:
        raise Invalid("no_such_sfx", rule="P7", name=key)
    each = find_offered(sheet, offered, key)
    if each.sfx.needs_roll:
        raise Invalid("sfx_needs_roll", rule="P7", name=each.name)
    play = Play(sheet, scene)
    spend(play.actor, each.sfx.cost, "sfx")
    settle_sfx(play, each)
    return play.result(name=each.name, trait=each.owner.name, description=each.sfx.description)
