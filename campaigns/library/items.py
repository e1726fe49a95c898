"""Reading a library, adding to it, and its items as documents."""

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from rest_framework import serializers

from accounts.models import User
from campaigns.library.models import LibraryItem
from core.inputs import Input, validated
from core.refusals import not_found
from dice.services import foes, fold
from sheets.games import GAMES, Game
from sheets.scenes.actions.foes import NewFoeInput
from sheets.scenes.contents import SceneInput, new_scene, scene_as_input
from tables.models import Table
from tables.registry import Data
from tables.rights import require_whole_account
from tables.transactions import lock_account

SCENE, FOE, RULESET = "scene", "foe", "ruleset"
DOCUMENT = "As `prepare-scene` or `add-foe` takes it, or a whole ruleset."


def library_of(user: User) -> QuerySet[LibraryItem]:
    require_whole_account(user)
    return LibraryItem.objects.filter(owner=user.id).order_by("created", "id")


def locked_library(user: User) -> QuerySet[LibraryItem]:
    """For an action. Its table's lock does not stop the same GM at another campaign."""
    lock_account(user.id)
    return library_of(user)


def rulesets_of(user: User) -> list[LibraryItem]:
    """By name, and without their documents."""
    return sorted(library_of(user).filter(kind=RULESET).only("name"), key=lambda item: fold(item.name))


def find_ruleset(user: User, id: str) -> LibraryItem:
    if item := library_of(user).filter(kind=RULESET, id=id).first():
        return item
    raise not_found()


def game_with_rulesets() -> Game:
    """Its characters may sit at any campaign, so any may have a ruleset."""
    return next(game for game in GAMES.values() if game.presets)


def scene_item(document: Data) -> Data:
    return {"kind": SCENE, "name": document["name"], "document": document}


def foe_item(line: str) -> Data:
    return {"kind": FOE, "name": foes.read_line(line).name, "document": {"line": line}}


def ruleset_item(ruleset: Data) -> Data:
    """Checked, and written out in full."""
    document = validated(game_with_rulesets().table_create_serializer, {"ruleset": ruleset})["ruleset"]
    return {"kind": RULESET, "name": document["name"] or _("Ruleset"), "document": document}


class FiledLibraryItem(Input):
    ignored = ("id", "name")
    kind = serializers.ChoiceField((SCENE, FOE, RULESET))
    document = serializers.DictField(help_text=DOCUMENT)


class LibraryItemDetail(serializers.Serializer):
    id = serializers.CharField()
    kind = serializers.CharField(help_text="`scene`, `foe` or `ruleset`.")
    name = serializers.CharField()
    document = serializers.DictField(help_text=DOCUMENT)


def checked_item(filed: Data) -> Data:
    """A row's fields, from validated `FiledLibraryItem`."""
    if filed["kind"] == RULESET:
        return ruleset_item(filed["document"])
    if filed["kind"] == FOE:
        return foe_item(validated(NewFoeInput, filed["document"])["line"])
    return scene_item(scene_as_input(new_scene(Table(), validated(SceneInput, filed["document"]))))


def filed_item(item: LibraryItem) -> Data:
    return {"kind": item.kind, "name": item.name, "document": item.document}


def item_document(item: LibraryItem) -> Data:
    return {"id": item.id, **filed_item(item)}
