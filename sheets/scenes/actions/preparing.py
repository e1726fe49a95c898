"""Preparing scenes. No player sees these entries."""

from collections.abc import Iterable

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework import serializers

from core.inputs import BasedOn, Input, Name, Reference, check_based_on
from core.refusals import Refused, invalid
from dice.services import all_by_name
from sheets.preparable import Preparable
from sheets.scenes.actions.declaring import gm_action
from sheets.scenes.contents import Contents, SceneInput, SceneTexts, foe_dice, items_of, kinds, new_scene, with_items
from sheets.scenes.models import Scene, Status
from sheets.scenes.store import scene_named
from sheets.scenes.words import hiding, of_items
from tables.change import Change
from tables.models import Table
from tables.registry import Data
from tables.wording import line


class OneScene(Input):
    scene = Reference(label=gettext_lazy("Scene"), help_text="Its id or its name.")


class SceneOutcome(serializers.Serializer):
    scene = serializers.CharField(help_text="Its id.")
    scene_name = serializers.CharField()


def outcome_of(scene: Scene) -> Data:
    return {"scene": scene.id, "scene_name": scene.name}


def refuse_if_running(scene: Scene) -> None:
    if scene.running:
        raise Refused("scene_running", _("This scene is being played now."))


def item_named(items: Iterable[tuple[Preparable, Data]], reference: str) -> tuple[Preparable, Data]:
    listed = list(items)
    found = [pair for pair in listed if pair[1]["id"] == reference]
    if not (found := found or all_by_name(listed, reference, lambda pair: pair[1]["name"])):
        raise invalid(_("The scene holds nothing like that now."))
    return found[0]


@gm_action(
    "prepare-scene",
    input=SceneInput,
    outcome=SceneOutcome,
    words=line(gettext_lazy("A scene is prepared: %(scene_name)s.")),
)
def prepare_scene(change: Change, table: Table, data: Data) -> Data:
    """Prepares a scene. Nothing of it reaches a player until it starts."""
    change.keep_for_gms()
    return outcome_of(change.save(new_scene(table, data, foe_dice(table))))


class SceneEditInput(OneScene, SceneTexts):
    name = Name(required=False)
    based_on = BasedOn()


@gm_action(
    "edit-scene",
    input=SceneEditInput,
    outcome=SceneOutcome,
    words=line(gettext_lazy("The scene is changed: %(scene_name)s.")),
    refusals=("edit_conflict",),
)
def edit_scene(change: Change, table: Table, data: Data) -> Data:
    """Changes a scene's texts. Players hear of it only if it changes what they see of the running scene."""
    scene = scene_named(table, data["scene"])
    texts = {"name": scene.name, "description": scene.description, "gm_notes": scene.gm_notes}
    check_based_on(data, **texts)
    changed = {name: data[name] for name, text in texts.items() if data.get(name, text) != text}
    if not (scene.running and changed.keys() - {"gm_notes"}):
        change.keep_for_gms()
    return outcome_of(change.save(scene, **changed))


@gm_action(
    "remove-scene",
    input=OneScene,
    outcome=SceneOutcome,
    words=line(gettext_lazy("The scene is removed: %(scene_name)s.")),
    refusals=("scene_running",),
)
def remove_scene(change: Change, table: Table, data: Data) -> Data:
    """Removes a scene that is not running."""
    refuse_if_running(scene := scene_named(table, data["scene"]))
    change.keep_for_gms()
    change.delete(scene)
    return outcome_of(scene)


@gm_action(
    "prepare-again",
    input=OneScene,
    outcome=SceneOutcome,
    words=prepare_scene.words,
    refusals=("scene_running",),
)
def prepare_again(change: Change, table: Table, data: Data) -> Data:
    """Puts a scene that has been played back among the prepared ones, with all that it first held."""
    refuse_if_running(scene := scene_named(table, data["scene"]))
    change.keep_for_gms()
    return outcome_of(change.save(scene, status=Status.PREPARED.value))


class SceneAdditionInput(OneScene, Contents):
    pass


class SceneItemsOutcome(SceneOutcome):
    items = serializers.ListField(child=serializers.CharField(), help_text="Their names.")


@gm_action(
    "add-to-scene",
    input=SceneAdditionInput,
    outcome=SceneItemsOutcome,
    words=of_items(gettext_lazy("%(scene_name)s, added: %(items)s.")),
)
def add_to_scene(change: Change, table: Table, data: Data) -> Data:
    """Adds items to a scene. In the running one they are hidden until revealed."""
    scene = scene_named(table, data["scene"])
    known = {item["id"] for _kind, item in items_of(scene)}
    if scene.running:
        # They are hidden from the next playing too, and in any copy.
        data = {key: [item | {"hidden": True} for item in data.get(key, ())] for key in kinds()}
    change.keep_for_gms()
    change.save(scene, contents=with_items(scene.contents, data, foe_dice(table)))
    if not (added := {item["id"]: item["name"] for _kind, item in items_of(scene) if item["id"] not in known}):
        raise invalid(_("Name something to add."))
    change.save(scene, unrevealed=[*scene.unrevealed, *added] if scene.running else [])
    return outcome_of(scene) | {"items": list(added.values())}


class SceneItemInput(OneScene):
    item = Reference(help_text="Its id or its name.")


@gm_action(
    "remove-from-scene",
    input=SceneItemInput,
    outcome=SceneItemsOutcome,
    words=of_items(gettext_lazy("%(scene_name)s, removed: %(items)s.")),
)
def remove_from_scene(change: Change, table: Table, data: Data) -> Data:
    """Takes an item out of what is prepared. What is on the table already stays there."""
    scene = scene_named(table, data["scene"])
    kind, item = item_named(items_of(scene), data["item"])
    contents = scene.contents | {kind.key: [each for each in scene.contents[kind.key] if each is not item]}
    change.keep_for_gms()
    change.save(scene, contents=contents, unrevealed=[id for id in scene.unrevealed if id != item["id"]])
    return outcome_of(scene) | {"items": [item["name"]]}


class SceneHidingInput(SceneItemInput):
    hidden = serializers.BooleanField(default=True)


class SceneHidingOutcome(SceneItemsOutcome):
    hidden = serializers.BooleanField()


@gm_action(
    "hide-in-scene", input=SceneHidingInput, outcome=SceneHidingOutcome, words=hiding, refusals=("scene_running",)
)
def hide_in_scene(change: Change, table: Table, data: Data) -> Data:
    """Says whether an item stays hidden when its scene starts."""
    refuse_if_running(scene := scene_named(table, data["scene"]))
    kind, item = item_named(items_of(scene), data["item"])
    items = [each | {"hidden": data["hidden"]} if each is item else each for each in scene.contents[kind.key]]
    change.keep_for_gms()
    change.save(scene, contents=scene.contents | {kind.key: items})
    return outcome_of(scene) | {"items": [item["name"]], "hidden": data["hidden"]}
