"""Scenes and foes as the API shows them and as a file keeps them."""

from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.serializers import BooleanField, CharField, ChoiceField, DictField, IntegerField

from core.inputs import Input, Items, Name
from dice.services import foes
from sheets.scenes.contents import SceneInput, new_scene, scene_as_input, unrevealed_in
from sheets.scenes.models import MAX_ITEMS, MAX_SCENES, Scene, Status
from sheets.scenes.store import bring_foe, foes_at, running_scene, scenes_at, traits_of
from tables.change import Change
from tables.models import Role, Table
from tables.registry import Data


class FoeTrait(Input):
    ignored = ("id",)
    name = Name(allow_blank=True, help_text="Empty for a mob's own dice.")
    dice = Items(child=ChoiceField(foes.SIZES), max_length=foes.MAX_DICE)


class FiledFoe(Input):
    ignored = ("id",)
    name = Name()
    traits = Items(child=FoeTrait(), max_length=foes.MAX_TRAITS)
    stress = ChoiceField(foes.STRESS_DICE, allow_null=True, default=None)
    out = BooleanField(default=False)


class FoeTraitDetail(serializers.Serializer):
    id = CharField()
    name = CharField(allow_blank=True, help_text="Empty for a mob's own dice.")
    dice = serializers.ListField(child=IntegerField())


class FoeDetail(serializers.Serializer):
    id = CharField()
    name = CharField()
    traits = FoeTraitDetail(many=True)
    stress = IntegerField(allow_null=True)
    out = BooleanField()


class HiddenItem(serializers.Serializer):
    id = CharField()
    kind = CharField()
    name = CharField()


class RunningScene(serializers.Serializer):
    id = CharField()
    name = CharField()
    description = CharField(allow_blank=True)
    gm_notes = CharField(required=False, allow_blank=True, help_text="GM only.")
    hidden = HiddenItem(many=True, required=False, help_text="GM only: what `reveal` can name.")


class ListedScene(serializers.Serializer):
    id = CharField()
    name = CharField()
    status = ChoiceField(Status.values)


class SceneDetail(ListedScene):
    description = CharField(allow_blank=True)
    gm_notes = CharField(allow_blank=True)
    contents = DictField(help_text="The lists that `prepare-scene` takes. Each item has an `id` and a `name` too.")


class ScenesDetail(serializers.Serializer):
    scene = RunningScene(allow_null=True)
    foes = FoeDetail(many=True)
    scenes = ListedScene(many=True, required=False, help_text="GM only.")


def foe_document(foe: foes.Foe) -> Data:
    return {"id": foe.id, "name": foe.name, "traits": traits_of(foe), "stress": foe.stress, "out": foe.out}


def scene_document(scene: Scene) -> Data:
    return {name: getattr(scene, name) for name in ("id", "name", "status", "description", "gm_notes", "contents")}


def describe(table: Table) -> Data:
    """Of a table loaded for its reader."""
    scene = running_scene(table)
    shown = scene and {"id": scene.id, "name": scene.name, "description": scene.description}
    document: Data = {"scene": shown, "foes": [foe_document(foe) for foe in foes_at(table)]}
    if table.role == Role.GM:
        document["scenes"] = list(scenes_at(table).values("id", "name", "status"))
        if scene:
            hidden = [{"id": item["id"], "kind": kind.key, "name": item["name"]} for kind, item in unrevealed_in(scene)]
            document["scene"] |= {"gm_notes": scene.gm_notes, "hidden": hidden}
    return document


class FiledScene(SceneInput):
    status = ChoiceField(Status.values, default=Status.PREPARED.value)
    unrevealed = DictField(
        child=Items(child=IntegerField(min_value=0), max_length=MAX_ITEMS),
        default=dict,
        help_text="In the running scene: the places, in each list, of the items that are still hidden.",
    )


class FiledScenes(Input):
    scenes = Items(child=FiledScene(), max_length=MAX_SCENES, default=list)
    foes = Items(child=FiledFoe(), max_length=foes.MAX_FOES, default=list)

    def validate_scenes(self, scenes: list[Data]) -> list[Data]:
        if sum(scene["status"] == Status.RUNNING for scene in scenes) > 1:
            raise serializers.ValidationError(_("Only one can be running."))
        return scenes


def _filed(scene: Scene) -> Data:
    places = {
        key: [place for place, item in enumerate(items) if item["id"] in scene.unrevealed]
        for key, items in scene.contents.items()
    }
    return scene_as_input(scene) | {"status": scene.status, "unrevealed": {k: v for k, v in places.items() if v}}


def export(table: Table) -> Data:
    """A campaign that has neither gets neither key."""
    if table.role == Role.GM:
        scenes = [_filed(scene) for scene in scenes_at(table)]
    else:
        scene = running_scene(table)
        scenes = [{"name": scene.name, "description": scene.description, "status": scene.status}] if scene else []
    filed = [
        {"name": foe.name, "stress": foe.stress, "out": foe.out}
        | {"traits": [{"name": trait.name, "dice": list(trait.dice)} for trait in foe.traits]}
        for foe in foes_at(table)
    ]
    return {name: each for name, each in (("scenes", scenes), ("foes", filed)) if each}


def create(change: Change, table: Table, data: Data) -> None:
    """From validated `FiledScenes`."""
    for filed in data["scenes"]:
        scene = new_scene(table, filed)
        places = filed["unrevealed"] if filed["status"] == Status.RUNNING else {}
        hidden = [
            item["id"]
            for key, items in scene.contents.items()
            for place, item in enumerate(items)
            if place in places.get(key, ())
        ]
        change.save(scene, status=filed["status"], unrevealed=hidden)
    for filed in data["foes"]:
        traits = tuple(foes.Trait(each["name"], tuple(each["dice"])) for each in filed["traits"])
        bring_foe(change, table, foes.Foe(filed["name"], traits, filed["stress"], filed["out"]))
