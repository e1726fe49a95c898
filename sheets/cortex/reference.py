"""Which of Cortex's rules the reference shows, and in whose words."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from dice.services import cortex
from sheets.cortex.house_rules import BORROWED, basic_stresses
from sheets.cortex.models import Trait
from sheets.cortex.presets import PRESETS
from sheets.cortex.rulesets import hack, is_the_hack, ruleset_from, ruleset_of
from sheets.cortex.words.progress import cost_title, price_title
from sheets.cortex.words.terms import MOVES, stress_title
from tables.models import Table
from tables.registry import Data

# Any trait of any set may bring these with it.
TRAIT_RULES = frozenset({"P2", "P3", "P4", "P7", "P8"})
# Each spends PP or buys with them, so it goes with the borrowed rules' switch.
SWITCHED_RULES = frozenset({"P7", "P17", "P18", "P21", "P22"})


@dataclass(frozen=True)
class Shown:
    """One ruleset's rules. With `everything`, the hack's and then all that another ruleset can have."""

    ruleset: cortex.Ruleset
    tracks: Sequence[str]
    everything: bool = False
    borrowed: bool = True
    # The rules that the table's traits need, whatever its ruleset.
    needed: Collection[str] = ()

    def sets_with(self, move: str) -> str:
        return ", ".join(each.title for each in self.ruleset.sets if move in each.moves)

    def has_move(self, move: str) -> bool:
        return self.everything or bool(self.sets_with(move))

    @property
    def picks_heroics(self) -> bool:
        return self.ruleset.hack and self.ruleset.has_effect

    @property
    def numbers(self) -> set[str]:
        """Of the P rules that apply."""
        ruleset, own = self.ruleset, not is_the_hack(self.ruleset)
        uses = {each.use for each in ruleset.sets}
        applies = dict.fromkeys(("P1", *TRAIT_RULES), own) | {
            "P5": own and any(each.moves or each.constant_sum for each in ruleset.sets),
            "P6": "resource" in uses,
            "P9": "none" in uses,
            "P10": own and bool(self.tracks),
            "P11": ruleset.complications,
            "P12": bool(ruleset.stress_on),
            "P13": ruleset.has_doom,
            "P14": own,
            "P15": ruleset.has_actions,
            "P16": not ruleset.has_effect,
            "P17": ruleset.hero_dice,
            "P18": True,
            "P19": not ruleset.hack,
            "P20": not ruleset.hack,
            "P21": own and ruleset.advancement != "none",
            "P22": not ruleset.hack,
        }
        numbers = {number for number, yes in applies.items() if yes or self.everything or number in self.needed}
        return numbers if self.borrowed else numbers - SWITCHED_RULES

    @property
    def has_trait_rules(self) -> bool:
        return not self.numbers.isdisjoint({"P1", "P9", *TRAIT_RULES})

    @property
    def has_options(self) -> bool:
        return self.everything or not is_the_hack(self.ruleset)

    @property
    def stressed_set(self) -> str:
        return self.ruleset.by_key[self.ruleset.stress_on].title if self.ruleset.stress_on else ""

    def advances_by(self, way: str) -> bool:
        return self.everything or self.ruleset.advancement == way

    @property
    def prices(self) -> list[tuple[str, str]]:
        ruleset = self.ruleset
        return [(price_title(each, ruleset), cost_title(each.cost, ruleset)) for each in cortex.price_list(ruleset)]

    @property
    def growth_dice(self) -> list[tuple[str, int]]:
        dice = ((each.title, cortex.advancement_die(self.ruleset, each.key)) for each in self.ruleset.sets)
        return [(title, die) for title, die in dice if die]


def _needed_by(traits: Sequence[cortex.Trait]) -> set[str]:
    parents = {trait.parent for trait in traits}
    tests = {
        "P2": any(trait.die and trait.id in parents for trait in traits),
        "P3": any(not trait.die and trait.id in parents for trait in traits),
        "P4": any(trait.count > 1 for trait in traits),
        "P7": any(
            sfx.costs or sfx.benefits or sfx.locked or trait.set != "distinctions"
            for trait in traits
            for sfx in trait.sfx
        ),
        "P8": any(trait.shutdown or any("shutdown" in sfx.costs for sfx in trait.sfx) for trait in traits),
        "P9": any(trait.counter is not None or not (trait.die or trait.id in parents) for trait in traits),
    }
    return {number for number, yes in tests.items() if yes}


def _shown(table: Table | None, preset: str) -> Shown:
    if table:
        traits = Trait.objects.filter(character__table=table, character__hidden=False)
        needed = _needed_by([trait.frozen for trait in traits])
        return Shown(ruleset_of(table), basic_stresses(table), borrowed=BORROWED.on(table), needed=needed)
    ruleset = ruleset_from(PRESETS[preset].ruleset()) if preset else hack()
    return Shown(ruleset, ruleset.stress, everything=not preset)


def context(table: Table | None, preset: str) -> Data:
    shown = _shown(table, preset)
    return {
        "title": "Cortex" if shown.everything else shown.ruleset.name or "Cortex",
        "shown": shown,
        "ruleset": shown.ruleset,
        "numbers": shown.numbers,
        # The C rules are worded for the hack as it comes, with its own sets.
        "plain": is_the_hack(shown.ruleset),
        "effect": shown.ruleset.has_effect,
        "growth": shown.ruleset.has_growth,
        "stress": bool(shown.tracks or shown.ruleset.stress_on),
        "tracks": ", ".join(map(stress_title, shown.tracks)),
        "moves": MOVES,
    }
