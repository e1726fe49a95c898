"""A foe, and the limits on them."""

from dataclasses import dataclass

SIZES = (4, 6, 8, 10, 12, 20)
STRESS_DICE = (6, 8, 10, 12)
MAX_FOES = 30
MAX_TRAITS = 12
MAX_DICE = 40
MAX_NAME = 120


@dataclass(frozen=True)
class Trait:
    """A mob's own dice have no name. In a game that rates no traits, a trait may have no dice."""

    name: str
    dice: tuple[int, ...] = ()
    id: str = ""


@dataclass(frozen=True)
class Foe:
    name: str
    traits: tuple[Trait, ...] = ()
    stress: int | None = None
    out: bool = False
    id: str = ""
