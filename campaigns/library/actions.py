"""The library is used from a campaign, so each entry is in that campaign's log, where only its actor sees it."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework import serializers

from accounts.models import User
from campaigns.library.items import (
    RULESET,
    SCENE,
    foe_item,
    game_with_rulesets,
    locked_library,
    ruleset_item,
    scene_item,
)
from campaigns.library.models import LibraryItem
from core import limits
from core.inputs import Input, Reference, validated
from core.refusals import invalid
from dice.services import foes
from sheets.scenes.actions.declaring import gm_action
from sheets.scenes.actions.preparing import add_to_scene, outcome_of
from sheets.scenes.contents import FoeLine, SceneInput, new_scene, scene_as_input
from sheets.scenes.store import foes_at, scene_named
from sheets.scenes.words import foe_line
from tables.change import Change
from tables.models import Entry, Table
from tables.registry import ACTIONS, TABLES, Data
from tables.rows import referred_to
from tables.wording import line


class LibraryKeepInput(Input):
    scene = Reference(required=False, help_text="One of the campaign's scenes.")
    foe = Reference(required=False, help_text="Or a foe that is on the table.")
    line = FoeLine(required=False, help_text="Or a foe's line.")
    ruleset = serializers.DictField(required=False, help_text="Or a whole ruleset, such as the campaign's.")

    def validate(self, data: Data) -> Data:
        if len(data) != 1:
            raise serializers.ValidationError(_("Name one scene, one foe or one ruleset."))
        return data


class LibraryOutcome(serializers.Serializer):
    item = serializers.CharField(help_text="Its id.")
    item_name = serializers.CharField()
    replaced = serializers.BooleanField(required=False, help_text="It took the place of one of the same name.")


KEPT = line(gettext_lazy("Kept in your library: %(item_name)s."))
REPLACED = line(gettext_lazy("Kept in your library, in place of the earlier one: %(item_name)s."))


def _under_a_free_name(user: User, fields: Data) -> Data:
    """An edited preset still has the preset's name, so a namesake may be quite another ruleset."""
    kept = list(locked_library(user).filter(kind=RULESET).only("name"))
    free, number = fields, 1
    while any(each.document != free["document"] for each in referred_to(kept, free["name"])):
        number += 1
        ending = f" ({number})"
        name = fields["name"][: limits.NAME - len(ending)].rstrip() + ending
        free = fields | {"name": name, "document": fields["document"] | {"name": name}}
    return free


@gm_action(
    "keep-in-library",
    input=LibraryKeepInput,
    outcome=LibraryOutcome,
    words=lambda entry: (REPLACED if entry.outcome["replaced"] else KEPT)(entry),
)
def keep_in_library(change: Change, table: Table, data: Data) -> Data:
    """Copies a scene, a foe or a ruleset to the caller's library.

    A scene or a foe takes the place of any of the same name. A ruleset whose name another has is given a number.
    """
    if "scene" in data:
        fields = scene_item(scene_as_input(scene_named(table, data["scene"])))
    elif "ruleset" in data:
        fields = _under_a_free_name(change.user, ruleset_item(data["ruleset"]))
    else:
        fields = foe_item(data.get("line") or foe_line(foes.find_foe(foes_at(table), data["foe"])))
    of_its_kind = list(locked_library(change.user).filter(kind=fields["kind"]).only("name"))
    earlier = referred_to(of_its_kind, fields["name"])[-1:]
    change.keep_private()
    for each in earlier:
        change.delete(LibraryItem.objects.get(id=each.id))
    item = change.save(LibraryItem(owner=change.user, **fields))
    return {"item": item.id, "item_name": item.name, "replaced": bool(earlier)}


class OneLibraryItem(Input):
    item = Reference(help_text="Its id or its name.")


def _item(user: User, reference: str) -> LibraryItem:
    found = referred_to(list(locked_library(user).only("name")), reference)
    if len(found) != 1:
        raise invalid(_("Your library holds nothing of that name, or several things. Give its id."))
    return LibraryItem.objects.get(id=found[0].id)


@gm_action(
    "remove-from-library",
    input=OneLibraryItem,
    outcome=LibraryOutcome,
    words=line(gettext_lazy("Removed from your library: %(item_name)s.")),
)
def remove_from_library(change: Change, table: Table, data: Data) -> Data:
    """Removes a scene, a foe or a ruleset from the caller's library. Its copies in campaigns stay."""
    item = _item(change.user, data["item"])
    change.keep_private()
    change.delete(item)
    return {"item": item.id, "item_name": item.name}


class LibraryTakeInput(OneLibraryItem):
    scene = Reference(required=False, label=gettext_lazy("Scene"), help_text="For a foe: the scene that it joins.")


class LibraryTakeOutcome(serializers.Serializer):
    scene = serializers.CharField(required=False, help_text="For a scene or a foe: the scene's id.")
    scene_name = serializers.CharField(required=False)
    ruleset_name = serializers.CharField(required=False, help_text="For a ruleset.")


FOR_A_SCENE = line(gettext_lazy("From the library, for the scene: %(scene_name)s."))
AS_THE_RULESET = line(gettext_lazy("The ruleset is now %(ruleset_name)s, from the library."))


def _taken(entry: Entry) -> str:
    return (AS_THE_RULESET if "ruleset_name" in entry.outcome else FOR_A_SCENE)(entry)


@gm_action("take-from-library", input=LibraryTakeInput, outcome=LibraryTakeOutcome, words=_taken)
def take_from_library(change: Change, table: Table, data: Data) -> Data | None:
    """Prepares a copy of a scene of the caller's library, adds one of its foes to a scene, or plays by its ruleset."""
    item = _item(change.user, data["item"])
    if item.kind == RULESET:
        setting = ACTIONS[TABLES.name, f"{game_with_rulesets().key}/set-ruleset"]
        setting.run(change, table, validated(setting.input, {"ruleset": item.document}))
        return {"ruleset_name": item.name}
    if item.kind == SCENE:
        # It may come from a game whose foes need no dice.
        change.keep_for_gms()
        return outcome_of(change.save(new_scene(table, validated(SceneInput, item.document))))
    return add_to_scene.run(
        change, table, validated(add_to_scene.input, {"scene": data.get("scene"), "foes": [item.document]})
    )
