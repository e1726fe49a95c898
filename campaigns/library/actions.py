"""The library is used from a campaign, so each entry is in that campaign's log, where only its actor sees it."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework import serializers

from accounts.models import User
from campaigns.library.items import SCENE, foe_item, locked_library, scene_item
from campaigns.library.models import LibraryItem
from core.inputs import Input, Reference, validated
from core.refusals import invalid
from dice.services import foes
from sheets.scenes.actions.declaring import gm_action
from sheets.scenes.actions.preparing import SceneOutcome, add_to_scene, outcome_of
from sheets.scenes.contents import FoeLine, SceneInput, new_scene, scene_as_input
from sheets.scenes.store import foes_at, scene_named
from sheets.scenes.words import foe_line
from tables.change import Change
from tables.models import Table
from tables.registry import Data
from tables.rows import referred_to
from tables.wording import line


class LibraryKeepInput(Input):
    scene = Reference(required=False, help_text="One of the campaign's scenes.")
    foe = Reference(required=False, help_text="Or a foe that is on the table.")
    line = FoeLine(required=False, help_text="Or a foe's line.")

    def validate(self, data: Data) -> Data:
        if len(data) != 1:
            raise serializers.ValidationError(_("Name one scene or one foe."))
        return data


class LibraryOutcome(serializers.Serializer):
    item = serializers.CharField(help_text="Its id.")
    item_name = serializers.CharField()
    replaced = serializers.BooleanField(required=False, help_text="It took the place of one of the same name.")


KEPT = line(gettext_lazy("Kept in your library: %(item_name)s."))
REPLACED = line(gettext_lazy("Kept in your library, in place of the earlier one: %(item_name)s."))


@gm_action(
    "keep-in-library",
    input=LibraryKeepInput,
    outcome=LibraryOutcome,
    words=lambda entry: (REPLACED if entry.outcome["replaced"] else KEPT)(entry),
)
def keep_in_library(change: Change, table: Table, data: Data) -> Data:
    """Copies a scene or a foe to the caller's library, in place of any of the same name."""
    if "scene" in data:
        fields = scene_item(scene_as_input(scene_named(table, data["scene"])))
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
    """Removes a scene or a foe from the caller's library. Its copies in campaigns stay."""
    item = _item(change.user, data["item"])
    change.keep_private()
    change.delete(item)
    return {"item": item.id, "item_name": item.name}


class LibraryTakeInput(OneLibraryItem):
    scene = Reference(required=False, label=gettext_lazy("Scene"), help_text="For a foe: the scene that it joins.")


@gm_action(
    "take-from-library",
    input=LibraryTakeInput,
    outcome=SceneOutcome,
    words=line(gettext_lazy("From the library, for the scene: %(scene_name)s.")),
)
def take_from_library(change: Change, table: Table, data: Data) -> Data | None:
    """Prepares a copy of a scene of the caller's library, or adds one of its foes to a scene."""
    item = _item(change.user, data["item"])
    if item.kind == SCENE:
        # It may come from a game whose foes need no dice.
        change.keep_for_gms()
        return outcome_of(change.save(new_scene(table, validated(SceneInput, item.document))))
    return add_to_scene.run(
        change, table, validated(add_to_scene.input, {"scene": data.get("scene"), "foes": [item.document]})
    )
