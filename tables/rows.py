"""Rows whose changes the log records, and the tables and characters that hold them."""

from collections.abc import Collection, Iterable
from functools import cache
from operator import attrgetter
from typing import Any, ClassVar, Self, TypeVar

from django.apps import apps
from django.db import models
from django.db.models import Prefetch, prefetch_related_objects

from core.ids import ID_LENGTH, new_id
from dice.services import all_by_name

R = TypeVar("R", bound="Row")
# The part of a scope that overlaps every other.
WHOLE = "*"


class Row(models.Model):
    """Save and delete these through a `Change`. Give a JSON field a new value; never alter it in place."""

    # The foreign key to the row's holder.
    held_by: ClassVar[str] = "table"
    # Fields that the log and undo leave alone.
    unlogged: ClassVar[tuple[str, ...]] = ()
    # Whether making a character may need its table's rows of this kind, which an import must then be sent.
    shapes_sheets: ClassVar[bool] = True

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


def list_name(model: type[Row]) -> str:
    """Where a holder keeps the rows that it has loaded: `trait_list`, beside Django's `trait_set`."""
    return f"{model._meta.model_name}_list"


def _related_name(model: type[Row]) -> str:
    key: Any = model._meta.get_field(model.held_by)
    return key.remote_field.related_name or f"{model._meta.model_name}_set"


def prefetch_rows(holders: Iterable["Holder"], *kinds: type[Row]) -> None:
    """Call it before reading `rows` in a loop: one query for each kind, for the holders that lack it."""
    lookups = [Prefetch(_related_name(model), to_attr=list_name(model)) for model in kinds]
    prefetch_related_objects(list[Any](holders), *lookups)


class Holder:
    """A table or a character. Its rows are plain lists, so that a `Change` can add to them and take from them."""

    def rows(self, model: type[R], *select_related: str) -> list[R]:
        """In order. They are read from the related manager once, unless they were prefetched."""
        name = list_name(model)
        if not hasattr(self, name):
            manager = getattr(self, _related_name(model))
            setattr(self, name, list(manager.select_related(*select_related) if select_related else manager.all()))
        return sorted(getattr(self, name), key=lambda row: row.order)

    def forget_rows(self) -> None:
        """Frees their memory now. Each row points back here, so otherwise they wait for the cycle collector."""
        for model in apps.get_models():
            if issubclass(model, Row):
                vars(self).pop(list_name(model), None)


def referred_to(rows: list[R], reference: str) -> list[R]:
    """The one with that id, or else those of that name."""
    return [row for row in rows if row.id == reference] or all_by_name(rows, reference, attrgetter("name"))
