"""P1 to P9 and P16 a second time, as plainly as they can be put. It reads the engine's values and calls none of it."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import combinations

from tests.dice.cortex.homebrews import SCENE


@dataclass
class Expected:
    """`faults` holds a refusal's code for each rule that is broken. With any, the rest means nothing."""

    faults: set = field(default_factory=set)
    # Each is [size, the id of what gave it].
    dice: list = field(default_factory=list)
    resources: list = field(default_factory=list)
    price: int = 0
    earned: int = 0
    hinder: bool = False
    trusted: int | None = None
    keep: int = 2
    effect_steps: int = 0
    lowered: dict = field(default_factory=dict)
    spent: Counter = field(default_factory=Counter)
    shut: set = field(default_factory=set)
    stressed: list = field(default_factory=list)

    def unless(self, holds, code="invalid"):
        if not holds:
            self.faults.add(code)
        return holds


class Oracle:
    def __init__(self, sheet):
        self.sheet, self.ruleset = sheet, sheet.ruleset
        self.traits = {trait.id: trait for trait in sheet.traits}
        self.sets = {each.key: each for each in sheet.ruleset.sets}

    def use(self, trait):
        return self.sets[trait.set].use if trait.set in self.sets else "dropped"

    def size(self, trait):
        return trait.die + 2 * trait.shift

    def is_shut(self, trait):
        return trait.shutdown or bool(trait.parent and self.traits[trait.parent].shutdown)

    def gives_dice(self, trait):
        return self.use(trait) == "pool" and trait.die > 0

    def never_rolled(self, trait):
        return not any(self.gives_dice(each) for each in self.sheet.traits if trait.id in (each.id, each.parent))

    def expect(self, request):
        expected, ids = Expected(), [pick.trait for pick in request.traits]
        once = [pick.move for pick in request.traits if pick.move not in ("", "split")]
        expected.unless(len(set(ids)) == len(ids) and len(set(once)) == len(once))
        for pick in request.traits:
            self._pick(expected, pick, ids)
        picked = [self.traits[id] for id in ids if id in self.traits]
        self._sets(expected, picked)
        if request.push:
            expected.unless(self.ruleset.push != "off")
            expected.price += self.ruleset.push == "paid"
            expected.dice += [[held.die, held.id] for held in self.sheet.stress if held.name == request.push]
        expected.dice += [[die, None] for die in request.extra_dice]
        for use in request.sfx:
            self._sfx(expected, use, picked)
        for use in request.resources:
            self._resource(expected, use)
        expected.unless(expected.dice, "incomplete_pool")
        expected.unless(len(expected.dice) + len(expected.resources) <= 40)
        expected.unless(expected.price <= self.sheet.plot_points, "not_enough_plot_points")
        return expected

    def _pick(self, expected, pick, ids):
        """P2, P4, P5, P8, P9."""
        if pick.trait not in self.traits:
            expected.unless(not pick.move)
            expected.dice += [[asset.die, asset.id] for asset in SCENE.assets if asset.id == pick.trait]
            return
        trait = self.traits[pick.trait]
        expected.unless(not self.is_shut(trait), "shut_down")
        if not expected.unless(self.gives_dice(trait)):
            return
        expected.unless(not trait.parent or not self.traits[trait.parent].die or trait.parent in ids)
        expected.unless(pick.move in ("", *self.sets[trait.set].moves))
        size = self.size(trait)
        sizes = [size] * trait.count
        if pick.move == "hinder":
            sizes, expected.hinder = [4], True
            expected.earned += 1
        elif pick.move == "trust":
            sizes, expected.trusted = [], size
        elif pick.move == "split":
            sizes[:1] = [size - 2] * 2 if pick.into == 2 else [size - 4] * 3
            expected.unless(sizes[0] >= 6, "off_ladder")
        elif pick.move:
            expected.unless(size > 4, "ability_exhausted" if pick.move == "all_out" else "off_ladder")
            sizes += [size, size]
            expected.lowered[trait.id] = pick.move
        expected.dice += [[each, trait.id] for each in sizes]

    def _sets(self, expected, picked):
        """P1 to P3."""
        for key, own in self.sets.items():
            here = [trait for trait in picked if trait.set == key]
            rollable = [t for t in self.sheet.traits if t.set == key and self.gives_dice(t) and not self.is_shut(t)]
            expected.unless(here or not (own.prime and rollable), "incomplete_pool")
            if own.picks == 1:
                expected.price += len(here) - len({trait.parent for trait in here})

    def _sfx(self, expected, use, picked):
        """P7."""
        owner, sfx = next((t, sfx) for t in self.sheet.traits for sfx in t.sfx if sfx.id == use.name)
        at_hand = any(owner.id in (trait.id, trait.parent) for trait in picked) or self.never_rolled(owner)
        expected.unless(at_hand and self.use(owner) != "dropped" and "reroll" not in sfx.benefits)
        expected.unless(not self.is_shut(owner), "shut_down")
        expected.unless(not sfx.locked, "sfx_locked")
        expected.price += sfx.cost
        expected.earned += "plot_point" in sfx.benefits
        expected.keep += "extra_total" in sfx.benefits
        expected.effect_steps += "effect_up" in sfx.benefits
        if "shutdown" in sfx.costs:
            expected.unless(owner.id not in expected.shut, "shut_down")
            expected.shut.add(owner.id)
        if "stress" in sfx.costs:
            expected.stressed += [sfx.stress] if sfx.stress else self.ruleset.stress[:1]
        if "add_d6" in sfx.benefits:
            expected.dice.append([6, None])
        aimed = self._aimed(expected.dice, owner, use.target)
        if {"step_up", "double"} & set(sfx.benefits) and expected.unless(aimed):
            if "step_up" in sfx.benefits:
                aimed[0][0] += 2
                expected.unless(aimed[0][0] <= 12, "off_ladder")
            if "double" in sfx.benefits:
                expected.dice.append([aimed[0][0], None])

    def _aimed(self, dice, owner, target):
        if target:
            return [die for die in dice if die[1] == target]
        if self.never_rolled(owner):
            return dice
        children = [trait.id for trait in self.sheet.traits if trait.parent == owner.id]
        return [die for die in dice if die[1] == owner.id] or [die for die in dice if die[1] in children]

    def _resource(self, expected, use):
        """P6."""
        trait = self.traits[use.trait]
        expected.unless(self.use(trait) == "resource" and trait.die)
        expected.unless(not self.is_shut(trait), "shut_down")
        expected.unless(trait.spent + use.count <= trait.count, "resource_spent")
        expected.spent[trait.id] += use.count
        expected.resources += [self.size(trait)] * use.count

    def readings(self, expected, faces):
        """Every legal (total, effect), by the indexes of its total's dice and of its effect die (C2, C3, P6, P16)."""
        sizes = [size for size, _id in expected.dice]
        usable = [index for index in range(len(sizes)) if faces[index] > 1]
        if not usable:
            return {((), None): (0, 4)}
        fixed = 6 if self.ruleset.effect == "none" else expected.trusted
        found = {}
        for total in combinations(usable, min(expected.keep, len(usable))):
            number = sum(faces[index] for index in total) + max(faces[len(sizes) :], default=0)
            for effect in [index for index in usable if index not in total and not fixed] or [None]:
                size = fixed or (4 if effect is None else sizes[effect])
                found[total, effect] = number, min(12, size + 2 * expected.effect_steps)
        return found

    def stress_after(self, names):
        """The dice held once each of these has stepped up."""
        held = {stress.name: stress.die for stress in self.sheet.stress}
        for name in names:
            held[name] = min(12, held.get(name, 4) + 2)
        return held
