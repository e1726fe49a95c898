"""What a sheet remembers between actions: a called test, an unsettled roll, the last roll's 1s, a contest's end."""

from dataclasses import dataclass, replace

from dice.cortex.ladder import shifted
from dice.cortex.reading import NO_EFFECT_SIZE, Option, options
from dice.cortex.stored import Stored, rare
from dice.cortex.traits import Stress
from dice.roller import Rolled


@dataclass(frozen=True)
class Contest:
    """One side's place in a contest (C27), against another character or against the GM's `dice`."""

    rival_name: str
    rival_id: str | None = None
    dice: tuple[int, ...] = ()
    rolled: bool = False
    waiting: bool = False


@dataclass(frozen=True)
class ContestEnd(Stored):
    """How a contest ended for one side. Nobody wins one that the rival left.

    `effect` is the winner's, and None if the loser gave in or botched first.
    """

    won: bool
    rival_name: str
    rival_id: str | None = None
    gave_in: bool = False
    effect: int | None = None
    rival_left: bool = False


@dataclass(frozen=True)
class Recovery:
    """What a recovery treats (C28). `set` is stress, trauma, complications, or scene for a complication of nobody's."""

    patient_id: str
    patient_name: str
    set: str
    name: str
    id: str = ""


@dataclass(frozen=True)
class Opposing:
    """What joined a difficulty. Only its `holder` is opposed by a complication.

    `source` is foe, scene_asset, stress, trauma, complication, scene_complication, trait_stress, doom or scale.
    """

    source: str
    name: str
    dice: tuple[int, ...]
    foe: str = ""
    holder: str = rare("")


@dataclass(frozen=True)
class Named:
    id: str
    name: str


@dataclass(frozen=True)
class Test(Stored):
    """A called test. `kind` is test, challenge, defence, contest, recovery or asset.

    `difficulty` is None while the opposition has yet to roll, and `dice` is empty for a static number. If the
    character `acts` (P15), the `pool` and the `opposing` dice are thrown as the roll is settled.
    """

    __test__ = False  # Tells pytest that this is no test class.

    kind: str = "test"
    difficulty: int | None = None
    effect: int | None = None
    opportunities: int = 0
    dice: tuple[Rolled, ...] = ()
    stress: str | None = None
    stress_id: str = ""
    challenge_id: str | None = None
    challenge_name: str | None = None
    round: int = 0
    contest: Contest | None = None
    recovery: Recovery | None = None
    opposing: tuple[Opposing, ...] = ()
    about: str = ""
    # At stake in place of a stress (P11).
    complication: str = rare("")
    doom: bool = rare(False)
    acts: bool = rare(False)
    pool: tuple[int, ...] = rare(())
    # The far greater side (P19), and how many dice make the opposition's total.
    scale: str = rare("")
    keep: int = rare(2)
    timed_test: Named | None = rare(None)
    # What a success makes (P18).
    asset: Named | None = rare(None)

    @property
    def opposing_dice(self) -> tuple[int, ...]:
        return tuple(die for each in self.opposing for die in each.dice)

    def answering_dice(self, challenge_dice: tuple[int, ...] = ()) -> tuple[int, ...]:
        """What the GM throws after the character. Only a defence needs the `challenge_dice`."""
        own = self.contest.dice if self.contest else challenge_dice if self.kind == "defence" else self.pool
        return (*own, *self.opposing_dice)

    @property
    def has_gm_dice(self) -> bool:
        """Its opposition is neither a static number nor another character."""
        return bool(self.contest.dice) if self.contest else bool(self.dice) or self.is_answered

    @property
    def is_answered(self) -> bool:
        """The GM's dice are thrown after the character's."""
        defends = self.kind == "defence" and self.difficulty is None
        return self.acts or defends or bool(self.contest and self.contest.dice)

    @property
    def can_reopen(self) -> bool:
        """Its roll changes nothing but sheets and a Challenge, and shows no new dice."""
        on_scene = self.timed_test or self.asset or (self.recovery and self.recovery.set == "scene")
        return not (self.is_answered or on_scene)

    @property
    def other_id(self) -> str | None:
        """The rival or patient, whose sheet must be among the `others` when the test ends."""
        if self.contest:
            return self.contest.rival_id
        return self.recovery.patient_id or None if self.recovery else None

    @property
    def waiting(self) -> bool:
        """It is the rival's turn in a contest."""
        return self.contest is not None and self.contest.waiting


@dataclass(frozen=True)
class PoolDie:
    """`source` is distinction, ability, motive, specialty or asset in the hack's sets, and trait in any other; or it
    is scene_asset, stress, extra, sfx, resource, complication, loan or scale.
    """

    die: int
    source: str
    name: str = ""
    id: str = ""
    move: str = rare("")
    helper: str = rare("")


@dataclass(frozen=True)
class Moves:
    """What was declared before the roll, by the names that things then had."""

    hinder: bool = False
    all_out: bool = False
    push: Stress | None = None
    trusted: PoolDie | None = None
    extra_traits: tuple[str, ...] = ()
    sfx: tuple[str, ...] = ()
    cost: int = 0
    # What SFX and scale gave: more dice in the total, and steps of the effect.
    extra_total: int = rare(0)
    effect_steps: int = rare(0)
    # The traits in the pool whose stress is larger than they are (P12).
    shaken: tuple[str, ...] = rare(())

    @property
    def keep(self) -> int:
        """How many dice make the total."""
        return (1 if self.shaken else 2) + self.extra_total


@dataclass(frozen=True)
class OpenRoll(Stored):
    """A thrown pool that waits for its reading. It holds all that settling needs, should the ruleset change."""

    pool: tuple[PoolDie, ...]
    faces: tuple[int, ...]
    moves: Moves = Moves()
    test: Test | None = None
    about: str = ""
    resources: tuple[PoolDie, ...] = rare(())
    resource_faces: tuple[int, ...] = rare(())
    no_effect: bool = rare(False)
    # A heroic pick does nothing but step the effect up, as it is outside the hack.
    only_steps: bool = rare(False)
    rerolled_by: tuple[str, ...] = rare(())
    hero: Rolled | None = rare(None)

    @property
    def dice(self) -> tuple[Rolled, ...]:
        return tuple(Rolled(pooled.die, face) for pooled, face in zip(self.pool, self.faces, strict=True))

    @property
    def hitches(self) -> int:
        return self.faces.count(1)

    @property
    def hitched(self) -> tuple[int, ...]:
        return tuple(sorted(each.die for each in self.dice if each.face == 1))

    @property
    def botch(self) -> bool:
        return self.hitches == len(self.faces)

    @property
    def difficulty(self) -> int | None:
        return self.test.difficulty if self.test else None

    @property
    def trusted(self) -> int | None:
        """The effect's size, where no rolled die gives it (C9, P16)."""
        return NO_EFFECT_SIZE if self.no_effect else self.moves.trusted.die if self.moves.trusted else None

    def keeps(self, bought: int = 0) -> int:
        return self.moves.keep + bought

    def with_benefits(self, option: Option) -> Option:
        """Adds the best resource die (P6), a hero die (P17) and an SFX's steps (P7). None saves a botch."""
        if self.botch or not (self.resource_faces or self.hero or self.moves.effect_steps):
            return option
        hero = self.hero.face if self.hero and self.hero.face > 1 else 0
        total = option.total + max(self.resource_faces, default=0) + hero
        return replace(option, total=total, effect=shifted(option.effect, self.moves.effect_steps))

    def options(self, bought: int = 0) -> tuple[Option, ...]:
        found = options(self.dice, trusted=self.trusted, keep=self.keeps(bought))
        # Two effects may meet at d12, and then only the higher total is worth having.
        best: dict[int, Option] = {}
        for option in map(self.with_benefits, found):
            best.setdefault(option.effect, option)
        return tuple(best.values())


@dataclass(frozen=True)
class Aftermath(Stored):
    """The 1s of the last settled test that nobody has bought yet: the player's (C25) and the opposition's (C24)."""

    hitches: int = 0
    botch: bool = False
    opportunities: int = 0
    hinder: bool = False
    # The sizes of the hitched dice, in ascending order. A roll that the first release settled has none.
    hitched: tuple[int, ...] = rare(())

    @property
    def hitched_dice(self) -> tuple[int, ...]:
        return self.hitched or (6,) * self.hitches

    def or_none(self) -> "Aftermath | None":
        return self if self.hitches or self.opportunities else None
