"""What a character keeps toward advancement, other than Growth (P21)."""

from dataclasses import dataclass

from dice.cortex.stored import Stored

MILESTONE_XP = (1, 3, 10)
MAX_MILESTONES = 20
MAX_XP = 9999
MAX_SESSION_RECORDS = 1000


@dataclass(frozen=True)
class Milestone(Stored):
    """`triggers` are the words for each of MILESTONE_XP. The second is `ticked` once a scene, and the third ends it."""

    id: str
    name: str
    triggers: tuple[str, ...] = ("", "", "")
    ticked: bool = False
    completed: bool = False


@dataclass(frozen=True)
class SessionRecord(Stored):
    """A session that the character played. It is `recalled` until the next one ends, and `spent` for good."""

    id: str
    number: int
    title: str = ""
    recalled: bool = False
    spent: bool = False
