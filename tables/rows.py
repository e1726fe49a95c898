"""Rows whose changes the log records, and the holders (a table, a character) that load them once."""

from collections.abc import Collection, Sequence
from functools import cache, cached_property
from typing import Any, ClassVar, Self, TypeVar

from django.db import models

from accounts.prepared import prepared, together
from core.ids import ID_LENGTH, new_id

R = TypeVar("R", bound="Row")
# The part of a scope that overlaps every other.
WHOLE = "*"


class Row(models.Model):
    """Save and delete these through a `Change`. Give a JSON field a new value; never alter it in place."""

    # The foreign key to the row's holder.
    held_by: ClassVar[str] = "table"
    # Fields that the log and undo leave alone.
    unlogged: ClassVar[tuple[str, ...]] = ()

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id)

    stored: dict[str, Any] | None = None

    class Meta:
        abstract = True

    @classmethod
    def from_db(cls, db: str | None, field_names: Collection[str], values: Collection[Any], **more: Any) -> Self:
        row = super().from_db(db, field_names, values, **more)
        row.stored = dict(zip(field_names, values, strict=True))
        return row

    @classmethod
    @cache
    def logged_fields(cls) -> tuple[str, ...]:
        return tuple(f.attname for f in cls._meta.concrete_fields if f.name != "id" and f.name not in cls.unlogged)

    def values(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.logged_fields()}

    @property
    def holder_id(self) -> str:
        return getattr(self, f"{self.held_by}_id")

    @property
    def scope(self) -> str:
        """What a change to this row touches."""
        return self.id if self.held_by == "table" else self.holder_id

    @classmethod
    def part_of(cls, field: str | None, game: str) -> str:
        """The part of its scope that a field belongs to. Entries that use the same part are undone latest first.

        `field` is None when the row is made or deleted, and `game` names the game whose move it is, if any.
        """
        return WHOLE

    @property
    def order(self) -> Any:
        """Its place among its holder's rows."""
        return (getattr(self, "position", 0), self.id)


@prepared
def _held_by(*holder_ids: str, model: type[Row]) -> models.QuerySet[Any]:
    return model._default_manager.filter(**{f"{model.held_by}__in": holder_ids})


class Holder:
    """Loads each kind of row once, for itself and its peers together, so a list of holders costs no more queries."""

    id: Any
    peers: Sequence["Holder"] = ()

    @cached_property
    def held(self) -> dict[type[Row], list[Any]]:
        return {}

    def rows(self, model: type[R]) -> list[R]:
        if model not in self.held:
            load((self, model))
        return sorted(self.held[model], key=lambda row: row.order)


def load(*wanted: tuple[Holder, type[Row]]) -> None:
    """Loads in one query those of these kinds of row that their holders do not have yet."""
    missing = {
        model: {each.id: each for each in (*holder.peers, holder) if model not in each.held}
        for holder, model in wanted
        if model not in holder.held
    }
    answers = together([_held_by.asking(*holders, model=model) for model, holders in missing.items()])
    for (model, holders), found in zip(missing.items(), answers, strict=True):
        for holder in holders.values():
            holder.held[model] = []
        for row in found:
            setattr(row, model.held_by, holders[row.holder_id])
            holders[row.holder_id].held[model].append(row)
