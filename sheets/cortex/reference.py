"""Which of Cortex's rules the reference shows."""

from tables.models import Table
from tables.registry import Data


def context(table: Table | None, preset: str) -> Data:
    return {}
