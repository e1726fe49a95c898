"""How far an import has come."""

from collections.abc import Callable
from dataclasses import dataclass

# The share of the time that each stage takes, roughly.
CHECKING, REHEARSING, STORING = range(0, 35), range(35, 50), range(50, 100)


@dataclass
class Progress:
    """Tells each new percentage. A stage's total may be an estimate."""

    tell: Callable[[int], None] = lambda percent: None
    stage: range = CHECKING
    total: int = 1
    done: int = 0
    percent: int = 0

    def begin(self, stage: range, total: int) -> None:
        self.stage, self.total, self.done = stage, max(total, 1), 0

    def advance(self, count: int = 1) -> None:
        self.done = min(self.done + count, self.total)
        percent = self.stage[(len(self.stage) - 1) * self.done // self.total]
        if percent > self.percent:
            self.percent = percent
            self.tell(percent)
