"""Starting a scene, revealing what it hides, and ending it."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework import serializers

from core.inputs import Input, Reference
from core.refusals import Refused
from sheets.games import GAMES
from sheets.scenes import words
from sheets.scenes.actions.declaring import gm_action
from sheets.scenes.actions.preparing import OneScene, SceneOutcome, item_named, outcome_of, refuse_if_running
from sheets.scenes.contents import items_of, unrevealed_in
from sheets.scenes.models import Status
from sheets.scenes.store import close_scene, running_scene, scene_named
from tables.change import Change
from tables.models import Table
from tables.registry import Data


def running_challenges(table: Table) -> list[str]:
    return [name for game in GAMES.values() for name in game.running_challenges(table)]


def _end(change: Change, table: Table, *, with_challenges: bool) -> Data:
    close_scene(change, table)
    followed = {key: game.end_scene(change, table, with_challenges=with_challenges) for key, game in GAMES.items()}
    return {"games": {key: consequences for key, consequences in followed.items() if consequences}}


class SceneEnded(serializers.Serializer):
    games = serializers.DictField(help_text="What followed from the end of the scene before, by game.")


class BroughtItem(serializers.Serializer):
    kind = serializers.CharField(help_text="The list that it was in, such as `foes`.")
    name = serializers.CharField()


class ItemsBrought(serializers.Serializer):
    brought = BroughtItem(many=True)


class SceneStarted(SceneOutcome, SceneEnded, ItemsBrought):
    description = serializers.CharField(allow_blank=True)


class StartSceneInput(OneScene):
    end_challenges = serializers.BooleanField(
        required=False,
        label=gettext_lazy("End the Challenge"),
        help_text="Whether running Challenges end too. It is `challenge_running` to leave this out while there is one.",
    )


@gm_action(
    "start-scene",
    input=StartSceneInput,
    outcome=SceneStarted,
    words=words.started_with_description,
    item_words=words.started,
    prose="description",
    heading=True,
    details=words.scene_details,
    refusals=("scene_running", "challenge_running"),
)
def start_scene(change: Change, table: Table, data: Data) -> Data:
    """Ends the scene before, and puts a prepared one on the table, but for its hidden items."""
    refuse_if_running(scene := scene_named(table, data["scene"]))
    if "end_challenges" not in data and (names := running_challenges(table)):
        message = _("Still running: %(names)s. Say whether it ends with the scene.")
        raise Refused("challenge_running", message % {"names": ", ".join(names)})
    ended = _end(change, table, with_challenges=data.get("end_challenges", False))
    hidden = [item["id"] for _kind, item in items_of(scene) if item["hidden"]]
    change.save(scene, status=Status.RUNNING.value, unrevealed=hidden)
    shown = [(kind, item) for kind, item in items_of(scene) if not item["hidden"]]
    brought = [kind.brought(change, table, item) for kind, item in shown]
    return outcome_of(scene) | ended | {"description": scene.description, "brought": brought}


@gm_action("end-scene", outcome=SceneEnded, words=words.ended)
def end_scene(change: Change, table: Table, data: Data) -> Data:
    """Ends the scene in every game. Its foes go, and any Challenge goes on."""
    return _end(change, table, with_challenges=False)


class RevealInput(Input):
    item = Reference(help_text="The id or the name of one of the running scene's `hidden` items.")


@gm_action("reveal", input=RevealInput, outcome=ItemsBrought, words=words.revealed)
def reveal(change: Change, table: Table, data: Data) -> Data:
    """Puts a hidden item of the running scene on the table."""
    scene = running_scene(table)
    kind, item = item_named(unrevealed_in(scene) if scene else (), data["item"])
    assert scene
    change.save(scene, unrevealed=[id for id in scene.unrevealed if id != item["id"]])
    return {"brought": [kind.brought(change, table, item)]}
