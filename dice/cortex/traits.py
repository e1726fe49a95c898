"""The dice that a character or a scene holds."""

from dataclasses import dataclass

from dice.cortex.ladder import check_die, shifted
from dice.cortex.names import BASIC_STRESSES, stress_name
from dice.cortex.stored import Stored, rare
from dice.refusal import Invalid

TRAIT_SETS = ("distinctions", "abilities", "motives", "specialties", "assets")
STRESS_KINDS = ("basic", "player", "gm")
SFX_EFFECTS = ("add_d6", "step_up", "double")
SFX_BENEFITS = (*SFX_EFFECTS, "effect_up", "extra_total", "reroll", "plot_point")
SFX_COSTS = ("stress", "complication", "shutdown", "doom")
NO_DIE = 0


@dataclass(frozen=True)
class Sfx(Stored):
    """A trait's bonus (C30, P7). `cost` is in PP, and `effect` is one of SFX_EFFECTS or None.

    `costs` and `benefits` come on top of those. `stress` is the one that a cost steps up; by default, the first track.
    """

    name: str
    description: str = ""
    cost: int = 0
    effect: str | None = None
    id: str = ""
    costs: tuple[str, ...] = rare(())
    benefits: tuple[str, ...] = rare(())
    stress: str = rare("")
    locked: bool = rare(False)

    @property
    def gives(self) -> tuple[str, ...]:
        return tuple(each for each in SFX_BENEFITS if each == self.effect or each in self.benefits)

    @property
    def needs_roll(self) -> bool:
        return any(each != "plot_point" for each in self.gives)


@dataclass(frozen=True)
class Trait:
    """`die` is the base, or NO_DIE. `shift` counts temporary steps: down after a move (P5), up for an Asset (C15).

    A sub-trait has its `parent`'s id and set. `challenged` counts the steps down that wait for the statement to be
    settled, and `spent` a resource's dice. With `boxes`, the `counter` says how many of them are ticked.
    """

    id: str
    set: str
    name: str
    die: int
    shift: int = 0
    sfx: tuple[Sfx, ...] = ()
    parent: str = ""
    count: int = 1
    statement: str = ""
    challenged: int = 0
    spent: int = 0
    shutdown: bool = False
    counter: int | None = None
    boxes: int = 0
    description: str = ""

    @property
    def current(self) -> int:
        return self.die and shifted(self.die, self.shift)

    @property
    def left(self) -> int:
        return self.count - self.spent


@dataclass(frozen=True)
class Stress:
    """A held stress. `peak` is the largest size that it reached (C23). One that a rule has just made has no id."""

    name: str
    die: int
    kind: str = "basic"
    pushable: bool = True
    falls_at_rest: bool = True
    overflows: bool = True
    peak: int = 0
    note: str = ""
    id: str = ""

    @property
    def basic(self) -> bool:
        return self.kind == "basic"


@dataclass(frozen=True)
class Trauma:
    name: str
    die: int
    id: str = ""


@dataclass(frozen=True)
class Complication(Stored):
    """On a character or on the scene (P11). One that a rule has just made has no id."""

    name: str
    die: int
    id: str = ""


@dataclass(frozen=True)
class Loan(Stored):
    """The die of a helper's trait, which joins the next roll (P18)."""

    name: str
    die: int
    helper: str
    helper_id: str


@dataclass(frozen=True)
class SceneAsset:
    """One that is `kept` lasts until the session ends (P18)."""

    id: str
    name: str
    die: int
    kept: bool = False


def check_stress_die(die: int) -> int:
    if check_die(die) == 4:
        raise Invalid("d4_stress", rule="C19")
    return die


def new_stress(
    name: str,
    die: int,
    *,
    kind: str = "basic",
    pushable: bool | None = None,
    falls_at_rest: bool | None = None,
    overflows: bool | None = None,
    note: str = "",
    id: str = "",
) -> Stress:
    """A checked stress. A special one's unset switches take C23's defaults; a basic one's are always on (C19)."""
    name = stress_name(name)
    check_stress_die(die)
    if kind not in STRESS_KINDS:
        raise Invalid("bad_stress_kind", kind=kind)
    if kind == "basic":
        return Stress(name, die, peak=die, note=note, id=id)
    if name in BASIC_STRESSES:
        raise Invalid("basic_stress_name", rule="C19", name=name)
    return Stress(name, die, kind, bool(pushable), bool(falls_at_rest), overflows is not False, die, note, id)
