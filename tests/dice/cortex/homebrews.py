"""Random rulesets, and random sheets for them. `STEPDICE_TEST_SEEDS=30` makes the tests that use them play more."""

import os
from dataclasses import replace
from itertools import count
from random import Random

from dice.services import Rolled, cortex

SEEDS = range(int(os.environ.get("STEPDICE_TEST_SEEDS", "3")))
KEYS = ("distinctions", "abilities", "attributes", "motives", "values", "skills", "assets", "powers", "odd-2")
TITLES = ("Knacks", "Дары", "Liens d’été", "Gear <b>", "Skills", "Oaths", "Tricks", "100%", "Roles")
TRACKS = ("fear", "wounds", "Seasick", "Тоска")
# So few that namesakes meet, in other sets and under other parents.
NAMES = ("Duty", "Might", "Flight", "Rope", "Чутьё", "Élan", "Maps", "<i>")
SCENE = cortex.Scene((cortex.SceneAsset("fog", "Fog", 6), cortex.SceneAsset("fire", "Fire", 10)))


class Luck(Random):
    """Also a roller."""

    def __init__(self, seed):
        super().__init__(seed)
        self.ids = (f"id{number}" for number in count())

    def throw(self, dice):
        return tuple(Rolled(die, self.randint(1, die)) for die in dice)

    def maybe(self, chance=0.5):
        return self.random() < chance

    def some(self, things, chance):
        return tuple(thing for thing in things if self.maybe(chance))


def _any_set(luck, key, title, use, effect):
    rolled = use == "pool"
    moves = luck.some([move for move in cortex.MOVES if rolled and (effect == "die" or move != "trust")], 0.4)
    return cortex.TraitSet(
        key,
        title,
        prime=rolled and luck.maybe(),
        picks="any" if luck.maybe(0.25) else 1,
        use=use,
        moves=moves,
        statements="challenge" in moves or luck.maybe(0.2),
        constant_sum=use != "none" and luck.maybe(0.2),
    )


def any_ruleset(luck):
    size, effect, tracks = luck.randint(1, 5), "none" if luck.maybe(0.25) else "die", luck.some(TRACKS, 0.4)
    uses = ["pool", *luck.choices(cortex.USES, (4, 2, 1), k=size - 1)]
    luck.shuffle(uses)
    named = zip(luck.sample(KEYS, size), luck.sample(TITLES, size), uses, strict=True)
    return cortex.clean_ruleset(
        cortex.Ruleset(
            tuple(_any_set(luck, *each, effect) for each in named),
            name="Homebrew",
            key="hack" if luck.maybe(0.15) else "",
            stress=tracks,
            trauma=bool(tracks) and luck.maybe(),
            push=luck.choice(cortex.OPTIONS["push"]) if tracks else "off",
            effect=effect,
            advancement=luck.choice(("none", "growth", "growth", "sessions")),
        )
    )


def with_any_options(luck, ruleset):
    """Those of P11 to P22, of which the oracle knows nothing."""
    rolled = [each.key for each in ruleset.sets if each.use == "pool"]
    chosen = {name: luck.choice(cortex.OPTIONS[name]) for name in ("opposition", "order", "advancement")}
    switched = {"complications": luck.maybe(0.7), "hero_dice": luck.maybe(0.7)}
    stress_on = luck.choice(rolled) if luck.maybe() else None
    return cortex.clean_ruleset(replace(ruleset, stress_on=stress_on, **chosen, **switched))


def _any_sfx(luck, name):
    return cortex.Sfx(
        name,
        "Once, at dusk." if luck.maybe() else "",
        luck.choice((0, 0, 1, 2)),
        id=next(luck.ids),
        costs=luck.some(cortex.SFX_COSTS, 0.2),
        benefits=luck.some(cortex.SFX_BENEFITS, 0.2),
        stress=luck.choice(("", "", *TRACKS)),
        locked=luck.maybe(0.07),
    )


def _any_traits(luck, set, parent=""):
    for name in luck.sample(NAMES, luck.choice((0, 0, 0, 1, 2) if parent else (0, 1, 2, 3, 3))):
        boxes = luck.choice((0, 0, 0, 3))
        trait = cortex.Trait(
            next(luck.ids),
            set,
            name,
            cortex.NO_DIE if luck.maybe(0.15) else luck.choice(cortex.LADDER),
            sfx=tuple(_any_sfx(luck, name) for name in luck.some(("Surge", "Limit"), 0.2)),
            parent=parent,
            count=luck.choice((1, 1, 1, 2, 3)),
            statement="Never again" if luck.maybe() else "",
            shutdown=luck.maybe(0.07),
            counter=luck.randint(0, 3) if boxes or luck.maybe(0.1) else None,
            boxes=boxes,
        )
        yield trait
        if not parent:
            yield from _any_traits(luck, set, trait.id)


def any_sheet(luck, ruleset=None):
    """Some have a set that the ruleset has dropped."""
    ruleset = ruleset or any_ruleset(luck)
    dropped = luck.some([("relics", "Old relics")], 0.3)
    sheet = cortex.Sheet(
        "ash",
        "Ash",
        tuple(trait for key in (*ruleset.by_key, *dict(dropped)) for trait in _any_traits(luck, key)),
        tuple(cortex.new_stress(name, luck.choice((6, 8, 12)), id=next(luck.ids)) for name in luck.some(TRACKS, 0.3)),
        plot_points=luck.choice((0, 1, 2, 5, 9)),
        ruleset=ruleset,
        dropped=dropped,
    )
    return cortex.clean_sheet(sheet)


def any_request(luck, sheet):
    """By ids. Most of it is sound, so that the one thing that is not decides the matter."""
    ruleset, careless = sheet.ruleset, 0.015

    def sound(trait):
        return sheet.can_roll(trait) and not (trait.parent and sheet.parent_of(trait).die and trait.parent not in ids)

    ids = []
    for trait in sheet.traits:
        wanted = sound(trait) and sheet.needs(trait.set) and trait.set not in map(_set_of(sheet), ids)
        if luck.maybe(0.95 if wanted else 0.3 if sound(trait) else careless):
            ids.append(trait.id)
    ids += [*luck.some(("fog", "fire"), 0.1), *luck.some(ids, careless)]
    luck.shuffle(ids)
    picks = []
    for id in ids:
        moves = cortex.MOVES if luck.maybe(careless) else ruleset.moves_of(_set_of(sheet)(id))
        move = luck.choice(moves) if moves and luck.maybe(0.35) else ""
        picks.append(cortex.TraitPick(id, move, luck.choice((2, 3))))
    resources = tuple(
        cortex.ResourceUse(trait.id, luck.choice((1, 1, 2)))
        for trait in sheet.traits
        if luck.maybe(0.3 if ruleset.use_of(trait.set) == "resource" and trait.die else careless / 3)
    )
    sfx = tuple(
        cortex.SfxUse(sfx.id, luck.choice(ids) if ids and luck.maybe(0.3) else None)
        for trait in sheet.traits
        for sfx in trait.sfx
        if luck.maybe(0.4 if trait.id in ids else 0.1)
    )
    pushed = luck.some(sheet.stress, careless if ruleset.push == "off" else 0.4)
    request = cortex.PoolRequest(traits=tuple(picks), resources=resources, sfx=sfx, extra_dice=luck.some((4,), 0.1))
    return replace(request, push=pushed[0].name if pushed else None)


def _set_of(sheet):
    return {trait.id: trait.set for trait in sheet.traits}.get
