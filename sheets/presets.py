"""The ready-made ways to play a game."""

from collections.abc import Callable
from dataclasses import dataclass

from django_stubs_ext import StrOrPromise

from tables.registry import Data


@dataclass(frozen=True)
class Preset:
    """A ready-made ruleset. Each function answers in the active language."""

    key: str
    blurb: StrOrPromise
    # As the `ruleset` of a new campaign or character takes it, with this `key`.
    ruleset: Callable[[], Data]
    # Ready-made characters, as whole documents.
    examples: Callable[[], list[Data]]
