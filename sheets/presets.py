"""The ready-made ways to play a game."""

from collections.abc import Callable
from dataclasses import dataclass

from django_stubs_ext import StrOrPromise

from tables.registry import Data


@dataclass(frozen=True)
class Preset:
    """A ready-made ruleset. Each function answers in the active language."""

    key: str
    title: StrOrPromise
    blurb: StrOrPromise
    # As the `ruleset` of a new campaign or character takes it, with this `key`.
    ruleset: Callable[[], Data]
    # Its ready-made characters and campaign, as the methods of `Game` with these names give them.
    examples: Callable[[], list[Data]]
    example_scene: Callable[[], list[tuple[str, Data]]]
    example_session: Callable[[], list[tuple[int | None, str, Data]]]
    example_scenes: Callable[[], list[Data]]
