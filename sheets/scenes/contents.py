"""The items of a prepared scene: foes, and whatever the games add."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework import serializers

from core import limits
from core.ids import new_id
from core.inputs import Input, Items, Name, Text
from core.refusals import invalid
from dice.services import foes
from sheets.games import GAMES
from sheets.preparable import Preparable, Prepared
from sheets.scenes.models import MAX_ITEMS, Scene
from sheets.scenes.store import bring_foe
from tables.models import Table
from tables.registry import Data


class FoeLine(serializers.CharField):
    def __init__(self, **options: Any) -> None:
        about = "Such as `Abbot: Zealot d10, Frail d4`, or `Dock thugs 3d6`."
        super().__init__(**{"max_length": foes.MAX_LINE, "label": gettext_lazy("Foe"), "help_text": about, **options})


class PreparedFoe(Prepared):
    """Or only its line, as a string."""

    ignored = ("id", "name")
    line = FoeLine()

    def to_internal_value(self, data: Any) -> Any:
        return super().to_internal_value({"line": data} if isinstance(data, str) else data)


FOES = Preparable(
    "foes",
    gettext_lazy("Foes"),
    PreparedFoe,
    check=lambda item, sizes: item | {"name": foes.read_line(item["line"], rated=sizes).name},
    bring=lambda change, table, item: bring_foe(change, table, foes.read_line(item["line"])).name,
    shows="scenes/prepared_foe.html",
    fields="scenes/foe_fields.html",
)


@cache
def kinds() -> dict[str, Preparable]:
    return {kind.key: kind for kind in (FOES, *(kind for game in GAMES.values() for kind in game.preparable))}


def foe_dice(table: Table) -> Sequence[int]:
    return GAMES[table.game].foe_dice if table.game in GAMES else ()


class Contents(Input):
    def get_fields(self) -> dict[str, serializers.Field]:
        lists = {
            key: Items(child=kind.input(), max_length=MAX_ITEMS, required=False, label=kind.title)
            for key, kind in kinds().items()
        }
        return super().get_fields() | lists


class SceneTexts(Input):
    name = Name()
    description = Text(
        max_length=limits.MESSAGE, required=False, label=gettext_lazy("For the players"), help_text="Markdown."
    )
    gm_notes = Text(max_length=limits.MESSAGE, required=False, label=gettext_lazy("GM notes"), help_text="Markdown.")


class SceneInput(SceneTexts, Contents):
    pass


def with_items(contents: Data, data: Data, sizes: Sequence[int] = ()) -> Data:
    """Stored contents, with those that are listed in validated `Contents` after them."""
    joined = dict(contents)
    for key, kind in kinds().items():
        if data.get(key):
            joined[key] = [*contents.get(key, ()), *(kind.check(item, sizes) | {"id": new_id()} for item in data[key])]
        if len(joined.get(key, ())) > MAX_ITEMS:
            raise invalid(_("%(list)s: a scene holds at most %(limit)s.") % {"list": kind.title, "limit": MAX_ITEMS})
    return joined


def new_scene(table: Table, data: Data, sizes: Sequence[int] = ()) -> Scene:
    """From validated `SceneInput`."""
    texts = {name: data.get(name, "") for name in ("name", "description", "gm_notes")}
    return Scene(table=table, contents=with_items({}, data, sizes), **texts)


def items_of(scene: Scene) -> Iterator[tuple[Preparable, Data]]:
    return ((kind, item) for key, kind in kinds().items() for item in scene.contents.get(key, ()))


def unrevealed_in(scene: Scene) -> list[tuple[Preparable, Data]]:
    return [(kind, item) for kind, item in items_of(scene) if item["id"] in scene.unrevealed]


def scene_as_input(scene: Scene) -> Data:
    """What `prepare-scene` would make it again from."""
    lists = {
        key: [{name: value for name, value in item.items() if name not in kind.input.ignored} for item in items]
        for key, kind in kinds().items()
        if (items := scene.contents.get(key))
    }
    return {"name": scene.name, "description": scene.description, "gm_notes": scene.gm_notes, **lists}
