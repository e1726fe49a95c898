"""What a GM can put into a prepared scene."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar

from django_stubs_ext import StrOrPromise
from rest_framework import serializers

from core.inputs import Input
from tables.change import Change
from tables.models import Table
from tables.registry import Data


class Prepared(Input):
    """Subclasses add the fields of one kind of item."""

    ignored: ClassVar[tuple[str, ...]] = ("id",)
    hidden = serializers.BooleanField(default=False, help_text="It stays out of the running scene until revealed.")


@dataclass(frozen=True)
class Preparable:
    # Its list in `prepare-scene`, in files, and in stored scenes.
    key: str
    title: StrOrPromise
    input: type[Prepared]
    # Validated fields as they are stored, with a `name`. It refuses what could not be brought in. It is also given the
    # `foe_dice` of the campaign's game.
    check: Callable[[Data, Sequence[int]], Data]
    # Puts a stored item on the table, and returns its name there.
    bring: Callable[[Change, Table, Data], str]
    # Templates: what follows a stored `item`'s name, and the fields that add one to a `scene`.
    shows: str
    fields: str
    # An item's switches that the log keeps as it is brought.
    marks: tuple[str, ...] = ()

    def brought(self, change: Change, table: Table, item: Data) -> Data:
        marks = {name: True for name in self.marks if item.get(name)}
        return {"kind": self.key, "name": self.bring(change, table, item), **marks}
