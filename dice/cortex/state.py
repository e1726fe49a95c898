"""A character's sheet and the scene that a table shares."""

from collections.abc import Callable
from dataclasses import dataclass, field

from dice.cortex.names import find, stress_name
from dice.cortex.pending import Aftermath, ContestEnd, OpenRoll, Test
from dice.cortex.records import Milestone, SessionRecord
from dice.cortex.rulesets import HACK, Ruleset
from dice.cortex.stored import rare
from dice.cortex.traits import Complication, Loan, SceneAsset, Stress, Trait, Trauma
from dice.names import all_by_name, by_name
from dice.refusal import Invalid, Refusal

STARTING_DOOM = (6, 6)


@dataclass(frozen=True)
class Sheet:
    """`status` is active, out or lost. `growth` is kept in ascending order.

    `dropped` holds the key and title of each set that the ruleset lacks and the sheet still has traits in.
    `named_stresses` are the table's own, beyond the ruleset's (C19). `held_as` gives the name under which a stress
    that is called so would be held. `recalled_points` are those of its PP that stand for a recalled session (P21).
    """

    id: str = ""
    name: str = ""
    traits: tuple[Trait, ...] = ()
    stress: tuple[Stress, ...] = ()
    trauma: tuple[Trauma, ...] = ()
    growth: tuple[int, ...] = ()
    plot_points: int = 0
    can_reevaluate: bool = True
    status: str = "active"
    test: Test | None = None
    open_roll: OpenRoll | None = None
    aftermath: Aftermath | None = None
    contest_end: ContestEnd | None = None
    ruleset: Ruleset = HACK
    dropped: tuple[tuple[str, str], ...] = ()
    complications: tuple[Complication, ...] = ()
    hero_dice: tuple[int, ...] = ()
    loans: tuple[Loan, ...] = ()
    xp: int = 0
    milestones: tuple[Milestone, ...] = ()
    sessions: tuple[SessionRecord, ...] = ()
    recalled_points: int = 0
    named_stresses: tuple[str, ...] = ()
    held_as: Callable[[str], str] = field(default=str, compare=False, repr=False)

    @property
    def titles(self) -> dict[str, str]:
        """Of every set that may hold traits, by key."""
        own = {each.key: each.title for each in self.ruleset.sets}
        return own | {key: title for key, title in self.dropped if key not in own}

    def title_of(self, set: str) -> str:
        return self.titles.get(set, set)

    def traits_in(self, set: str) -> tuple[Trait, ...]:
        return tuple(trait for trait in self.traits if trait.set == set)

    def trait(self, set: str, key: str) -> Trait:
        """By its name, a trait comes before a sub-trait, and two sub-traits cannot be told apart."""
        traits = sorted(self.traits_in(set), key=lambda each: bool(each.parent))
        trait = find(traits, key)
        if trait is None:
            raise Invalid("unknown_trait", set=set, name=key)
        if trait.parent and len(all_by_name(traits, key, lambda each: each.name)) > 1:
            raise Invalid("ambiguous_trait", name=key)
        return trait

    def traits_named(self, key: str) -> list[Trait]:
        """The one with that id, or else those of that name, in any set."""
        by_id = [trait for trait in self.traits if trait.id and trait.id == key]
        return by_id or all_by_name(self.traits, key, lambda trait: trait.name)

    def any_trait(self, key: str) -> Trait:
        match self.traits_named(key):
            case [trait]:
                return trait
            case []:
                raise Invalid("unknown_trait", set="traits", name=key)
        raise Invalid("ambiguous_trait", name=key)

    def parent_of(self, trait: Trait) -> Trait | None:
        return next((each for each in self.traits if each.id == trait.parent), None) if trait.parent else None

    def children_of(self, trait: Trait) -> tuple[Trait, ...]:
        return tuple(each for each in self.traits if each.parent and each.parent == trait.id)

    def is_rolled(self, trait: Trait) -> bool:
        """It gives a pool dice: its own or, as a group, a sub-trait's (P3)."""
        has_dice = trait.die or any(child.die for child in self.children_of(trait))
        return bool(has_dice) and self.ruleset.use_of(trait.set) == "pool"

    def is_shut_down(self, trait: Trait) -> bool:
        parent = self.parent_of(trait)
        return trait.shutdown or bool(parent and parent.shutdown)

    def check_not_dropped(self, trait: Trait) -> None:
        if trait.set not in self.ruleset.by_key:
            raise Invalid("set_is_dropped", name=trait.name, title=self.title_of(trait.set))

    def check_not_shut_down(self, trait: Trait) -> None:
        if self.is_shut_down(trait):
            raise Refusal("shut_down", rule="P8", name=trait.name)

    def can_roll(self, trait: Trait) -> bool:
        return bool(trait.die) and self.ruleset.use_of(trait.set) == "pool" and not self.is_shut_down(trait)

    def needs(self, set: str) -> bool:
        """A pool must draw on it: it is prime, and has something to roll on this sheet (P1)."""
        return self.ruleset.by_key[set].prime and any(map(self.can_roll, self.traits_in(set)))

    @property
    def stressable(self) -> tuple[Trait, ...]:
        """The traits that each have a stress of their own, which goes by the trait's name (P12)."""
        return tuple(trait for trait in self.traits_in(self.ruleset.stress_on or "") if trait.die)

    def track_of(self, trait: Trait) -> str:
        return stress_name(self.held_as(trait.name))

    @property
    def tracks(self) -> tuple[str, ...]:
        """Its basic stresses, held or not."""
        names = (*self.ruleset.stress, *self.named_stresses, *map(self.track_of, self.stressable))
        return tuple(dict.fromkeys(names))

    def takes_stress(self, name: str) -> bool:
        """False where complications are the only harm."""
        return bool(not self.ruleset.complications or self.tracks or find(self.stress, name))

    def find_complication(self, key: str) -> Complication | None:
        """One that was a basic stress at stake goes by that stress's name in any language."""
        return find(self.complications, key) or by_name(
            self.complications, self.held_as(key), lambda each: self.held_as(each.name)
        )

    def held_complication(self, key: str) -> Complication:
        if complication := self.find_complication(key):
            return complication
        raise Refusal("not_held", reason="complication_not_held", rule="P11", name=key)

    def held_stress(self, key: str, *, rule: str = "") -> Stress:
        if stress := find(self.stress, key):
            return stress
        raise Refusal("not_held", reason="stress_not_held", rule=rule, name=key)

    def held_trauma(self, key: str, *, rule: str = "") -> Trauma:
        if trauma := find(self.trauma, key):
            return trauma
        raise Refusal("not_held", reason="trauma_not_held", rule=rule, name=key)


@dataclass(frozen=True)
class Challenge:
    """`status` is active, overcome or ended. `acted` holds the ids of those who had their turn this round.

    A `crisis` has no turns and no attack (P14).
    """

    id: str
    name: str
    dice: tuple[int, ...]
    stress: str | None = None
    round: int = 1
    acted: tuple[str, ...] = ()
    status: str = "active"
    crisis: bool = rare(False)


@dataclass(frozen=True)
class TimedTest:
    """`beats` are those left. `status` is active, won, won_at_a_price, lost or ended (P20)."""

    id: str
    name: str
    steps: int
    beats: int
    done: int = 0
    status: str = "active"


@dataclass(frozen=True)
class TurnOrder:
    """The ids of whoever acts now and of those who did so before them this round (P15)."""

    current: str
    acted: tuple[str, ...] = ()
    round: int = 1


@dataclass(frozen=True)
class Scene:
    """What a table shares. Its lists are oldest first, but `doom` is in ascending order. `bank` is the GM's PP."""

    assets: tuple[SceneAsset, ...] = ()
    challenges: tuple[Challenge, ...] = ()
    ruleset: Ruleset = HACK
    complications: tuple[Complication, ...] = ()
    doom: tuple[int, ...] = STARTING_DOOM
    bank: int = 0
    timed_tests: tuple[TimedTest, ...] = ()
    turn_order: TurnOrder | None = None

    def find_complication(self, key: str) -> Complication | None:
        return find(self.complications, key)

    def complication(self, key: str) -> Complication:
        if complication := self.find_complication(key):
            return complication
        raise Refusal("not_held", reason="complication_not_held", rule="P11", name=key)

    def asset(self, key: str) -> SceneAsset:
        if asset := find(self.assets, key):
            return asset
        raise Invalid("unknown_trait", set="assets", name=key)

    def challenge(self, key: str) -> Challenge:
        """Of several with one name: an active one before a finished one, then the newest."""
        newest_first = self.challenges[::-1]
        if challenge := find(sorted(newest_first, key=lambda c: c.status != "active"), key):
            return challenge
        raise Invalid("unknown_challenge", name=key)

    def active_challenge(self, key: str) -> Challenge:
        challenge = self.challenge(key)
        if challenge.status != "active":
            raise Refusal("challenge_over", rule="C17", name=challenge.name)
        return challenge

    def opponent(self, test: Test | None) -> Challenge | None:
        """The Challenge behind a test, if it still stands."""
        wanted = test.challenge_id if test else None
        return next((c for c in self.challenges if c.id == wanted and c.status == "active"), None)

    def opponent_dice(self, test: Test) -> tuple[int, ...]:
        return tuple(sorted(challenge.dice)) if (challenge := self.opponent(test)) else ()


NO_SCENE = Scene()


def find_asset(sheet: Sheet, scene: Scene, key: str) -> Trait | SceneAsset:
    """An Asset of the character's, else of the scene's."""
    return find(sheet.traits_in("assets"), key) or scene.asset(key)


def open_roll_of(sheet: Sheet) -> OpenRoll:
    if sheet.open_roll is None:
        raise Refusal("no_open_roll")
    return sheet.open_roll


def check_in_scene(sheet: Sheet) -> None:
    if sheet.status != "active":
        raise Refusal("out_of_scene", reason=f"character_{sheet.status}", rule="C21", character=sheet.name)


def check_settled(sheet: Sheet) -> None:
    if sheet.open_roll:
        raise Refusal("test_pending", reason="roll_open", character=sheet.name)


def check_free(sheet: Sheet) -> None:
    """The character can be given a new test."""
    check_in_scene(sheet)
    check_settled(sheet)
    if sheet.test:
        raise Refusal("test_pending", rule="C12", character=sheet.name)
