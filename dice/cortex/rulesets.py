"""What a table picks from the Cortex kit. The hack is one such value."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property

from dice.cortex.ladder import MAX_NAME
from dice.cortex.names import BASIC_STRESSES, stress_name
from dice.cortex.stored import Json, Stored, rare
from dice.names import fold
from dice.refusal import Invalid

MAX_SETS = 20
MAX_TRACKS = 20
MAX_KEY = 20
MOVES = ("hinder", "all_out", "challenge", "trust", "split")
PICKS = (1, "any")
USES = ("pool", "resource", "none")
# The first of each is the default.
OPTIONS: dict[str, tuple[str, ...]] = {
    "push": ("off", "free", "paid"),
    "opposition": ("difficulty", "doom"),
    "order": ("test", "action"),
    "effect": ("die", "none"),
    "advancement": ("none", "growth", "milestones", "sessions"),
}
PURCHASES = ("step_up", "add_trait", "add_sub_trait", "sfx", "other")
MAX_PRICES = 80
MAX_PRICE = 999
# These stand where a set's key could, as in `step`.
RESERVED_KEYS = ("stress", "trauma", "growth", "complications", "sfx")
_KEY = re.compile(rf"[a-z][a-z0-9_-]{{0,{MAX_KEY - 1}}}")


@dataclass(frozen=True)
class TraitSet(Stored):
    """`traits` are those that a new sheet starts with, as a character's document lists them."""

    key: str
    title: str
    prime: bool = False
    picks: int | str = 1
    use: str = "pool"
    moves: tuple[str, ...] = ()
    statements: bool = False
    constant_sum: bool = False
    traits: tuple[Json, ...] = field(default=(), hash=False)


@dataclass(frozen=True)
class Price(Stored):
    """A line of the price list (P21), in XP or in sessions. What `buys` a trait has a `set`, and `other` a `name`."""

    buys: str
    cost: int
    set: str = rare("")
    name: str = rare("")

    @property
    def id(self) -> str:
        return ":".join(filter(None, (self.buys, self.set or self.name)))


@dataclass(frozen=True)
class Ruleset(Stored):
    """`key` names the preset that it was made from, if any. With no `prices`, it has the standard ones."""

    sets: tuple[TraitSet, ...]
    name: str = ""
    key: str = ""
    stress: tuple[str, ...] = ()
    trauma: bool = False
    push: str = "off"
    complications: bool = False
    stress_on: str | None = None
    opposition: str = "difficulty"
    order: str = "test"
    effect: str = "die"
    hero_dice: bool = False
    advancement: str = "none"
    prices: tuple[Price, ...] | None = rare(None)

    @cached_property
    def by_key(self) -> dict[str, TraitSet]:
        return {each.key: each for each in self.sets}

    @property
    def hack(self) -> bool:
        """It has the rules that only the hack has: C10, a choice of heroic picks (C15), and Growth from rest (C22)."""
        return self.key == "hack"

    @property
    def has_growth(self) -> bool:
        return self.advancement == "growth"

    @property
    def has_effect(self) -> bool:
        return self.effect == "die"

    @property
    def has_doom(self) -> bool:
        return self.opposition == "doom"

    @property
    def has_bank(self) -> bool:
        return not (self.hack or self.has_doom)

    @property
    def has_actions(self) -> bool:
        """Action and reaction, with its turn order (P15)."""
        return self.order == "action"

    @property
    def has_prices(self) -> bool:
        return self.advancement in ("milestones", "sessions")

    @property
    def has_rest(self) -> bool:
        """A rest has something to mend."""
        return bool(self.hack or self.stress or self.stress_on) or any("all_out" in each.moves for each in self.sets)

    def use_of(self, key: str) -> str:
        """A set that is gone has no dice to roll."""
        return self.by_key[key].use if key in self.by_key else "none"

    def moves_of(self, key: str) -> tuple[str, ...]:
        return self.by_key[key].moves if key in self.by_key else ()


# Names are English, for the caller to translate.
TEMPLATE: dict[str, tuple[tuple[str, int], ...]] = {
    "distinctions": (("Far from home", 8), ("Never breaks a promise", 8), ("Too curious", 8)),
    "abilities": (("Might", 10), ("Agility", 8), ("Wits", 8), ("Insight", 8), ("Presence", 6), ("Will", 6)),
    "motives": (("Duty", 10), ("Freedom", 8), ("Glory", 8), ("Justice", 6), ("Love", 6), ("Truth", 4)),
    "specialties": (("Swordplay", 6), ("Tracking", 6)),
    "assets": (("Worn map", 6),),
}
HACK = Ruleset(
    key="hack",
    name="Cortex hack",
    sets=tuple(
        replace(each, traits=tuple({"name": name, "die": die} for name, die in TEMPLATE[each.key]))
        for each in (
            TraitSet("distinctions", "Distinctions", prime=True, moves=("hinder",)),
            TraitSet("abilities", "Abilities", prime=True, moves=("all_out",)),
            TraitSet("motives", "Motives", prime=True),
            TraitSet("specialties", "Specialties", moves=("trust",)),
            TraitSet("assets", "Assets", picks="any"),
        )
    ),
    stress=BASIC_STRESSES,
    trauma=True,
    push="free",
    advancement="growth",
)


def check_key(key: str, place: str = "key") -> None:
    if not _KEY.fullmatch(key) or key in RESERVED_KEYS:
        raise Invalid("bad_set_key", place=place, key=key[:40], limit=MAX_KEY, reserved=", ".join(RESERVED_KEYS))


def _check_option(place: str, value: object, choices: tuple[object, ...]) -> None:
    if value not in choices:
        raise Invalid("unknown_option", place=place, value=str(value)[:40], choices=", ".join(map(str, choices)))


def _clean_set(each: TraitSet, place: str) -> TraitSet:
    check_key(each.key, f"{place}.key")
    title = " ".join(each.title.split())
    if not fold(title) or len(title) > MAX_NAME:
        raise Invalid("bad_set_title", place=f"{place}.title", limit=MAX_NAME)
    _check_option(f"{place}.picks", each.picks, PICKS)
    _check_option(f"{place}.use", each.use, USES)
    for move in each.moves:
        _check_option(f"{place}.moves", move, MOVES)
    if each.use != "pool" and each.prime:
        raise Invalid("prime_not_rolled", rule="P1", place=f"{place}.prime", title=title)
    if each.use != "pool" and each.moves:
        raise Invalid("moves_not_rolled", rule="P5", place=f"{place}.moves", title=title)
    if "challenge" in each.moves and not each.statements:
        raise Invalid("challenge_needs_statements", rule="P5", place=f"{place}.moves", title=title)
    if each.use == "none" and each.constant_sum:
        raise Invalid("sum_needs_dice", rule="P5", place=f"{place}.constant_sum", title=title)
    return replace(each, title=title, moves=tuple(move for move in MOVES if move in each.moves))


def _clean_price(price: Price, ruleset: Ruleset, place: str) -> Price:
    _check_option(f"{place}.buys", price.buys, PURCHASES)
    if not 1 <= price.cost <= MAX_PRICE:
        raise Invalid("bad_price", rule="P21", place=f"{place}.cost", limit=MAX_PRICE)
    if price.buys == "sfx":
        return Price(price.buys, price.cost)
    if price.buys == "other":
        name = " ".join(price.name.split())
        if not fold(name) or len(name) > MAX_NAME:
            raise Invalid("bad_price_name", rule="P21", place=f"{place}.name", limit=MAX_NAME)
        return Price(price.buys, price.cost, name=name)
    _check_option(f"{place}.set", price.set, tuple(ruleset.by_key))
    return Price(price.buys, price.cost, price.set)


def _clean_prices(ruleset: Ruleset) -> tuple[Price, ...] | None:
    if ruleset.prices is None:
        return None
    if len(ruleset.prices) > MAX_PRICES:
        raise Invalid("too_many_prices", rule="P21", place="prices", limit=MAX_PRICES)
    prices = tuple(_clean_price(each, ruleset, f"prices.{index}") for index, each in enumerate(ruleset.prices))
    _check_distinct([each.id for each in prices], "prices.%d.buys", "price_twice")
    return prices


def _check_distinct(names: list[str], place: str, reason: str) -> None:
    for index, name in enumerate(names):
        if fold(name) in map(fold, names[:index]):
            raise Invalid(reason, place=place % index, name=name)


def clean_ruleset(ruleset: Ruleset) -> Ruleset:
    """The ruleset, checked and tidied. A refusal's `place` is the path of the field at fault."""
    if not 1 <= len(ruleset.sets) <= MAX_SETS:
        raise Invalid("set_count", place="sets", limit=MAX_SETS)
    if len(ruleset.stress) > MAX_TRACKS:
        raise Invalid("too_many_tracks", place="stress", limit=MAX_TRACKS)
    for name, choices in OPTIONS.items():
        _check_option(name, getattr(ruleset, name), choices)
    sets = tuple(_clean_set(each, f"sets.{index}") for index, each in enumerate(ruleset.sets))
    ruleset = replace(ruleset, sets=sets, stress=tuple(map(stress_name, ruleset.stress)))
    _check_distinct([each.key for each in sets], "sets.%d.key", "set_key_twice")
    _check_distinct([each.title for each in sets], "sets.%d.title", "set_title_twice")
    _check_distinct(list(ruleset.stress), "stress.%d", "track_twice")
    if not any(each.use == "pool" for each in sets):
        raise Invalid("nothing_to_roll", rule="P1", place="sets")
    for index, each in enumerate(sets):
        if "trust" in each.moves and not ruleset.has_effect:
            raise Invalid("trust_needs_effect", rule="P16", place=f"sets.{index}.moves", title=each.title)
    if ruleset.stress_on is not None and ruleset.use_of(ruleset.stress_on) != "pool":
        raise Invalid("stress_on_no_set", place="stress_on", key=ruleset.stress_on[:40])
    for name, is_on in (("trauma", ruleset.trauma), ("push", ruleset.push != "off")):
        if is_on and not (ruleset.stress or ruleset.stress_on):
            raise Invalid(f"{name}_needs_stress", rule="P10", place=name)
    return replace(ruleset, prices=_clean_prices(ruleset))
