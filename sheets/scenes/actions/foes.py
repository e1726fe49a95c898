"""The foes on the table."""

from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework import serializers

from core.inputs import BasedOn, Faces, Input, Items, Reference, WithAbout, check_based_on
from dice.services import foes
from sheets.games import GAMES
from sheets.scenes import words
from sheets.scenes.actions.declaring import gm_action
from sheets.scenes.contents import FoeLine, foe_dice
from sheets.scenes.documents import FoeDetail, foe_document
from sheets.scenes.store import bring_foe, foe_rows, foes_at, save_foe
from tables.change import Change
from tables.models import Table
from tables.registry import Data


class OneFoe(Input):
    foe = Reference(label=gettext_lazy("Foe"), help_text="Its id or its name.")


class FoeOutcome(serializers.Serializer):
    foe = FoeDetail(help_text="As the action left it.")


def _foe(table: Table, data: Data) -> foes.Foe:
    return foes.find_foe(foes_at(table), data["foe"])


def _saved(change: Change, table: Table, foe: foes.Foe) -> Data:
    save_foe(change, table, foe)
    return {"foe": foe_document(foe)}


class NewFoeInput(Input):
    line = FoeLine()


@gm_action(
    "add-foe", input=NewFoeInput, outcome=FoeOutcome, words=words.of_foe(gettext_lazy("A foe appears. %(line)s."))
)
def add_foe(change: Change, table: Table, data: Data) -> Data:
    """Puts a foe on the table, for all to see, until the scene ends."""
    return {"foe": foe_document(bring_foe(change, table, foes.read_line(data["line"], rated=foe_dice(table))))}


class FoeEditInput(OneFoe, NewFoeInput):
    based_on = BasedOn()


@gm_action(
    "edit-foe",
    input=FoeEditInput,
    outcome=FoeOutcome,
    words=words.of_foe(gettext_lazy("A foe changes. %(line)s.")),
    refusals=("edit_conflict",),
)
def edit_foe(change: Change, table: Table, data: Data) -> Data:
    """Gives a foe the name and the traits of a new line. Its stress stays."""
    old = _foe(table, data)
    check_based_on(data, line=words.foe_line(old))
    new = replace(foes.read_line(data["line"], rated=foe_dice(table)), stress=old.stress, out=old.out)
    return _saved(change, table, foes.enter(new, [each for each in foes_at(table) if each != old], id=old.id))


@gm_action("remove-foe", input=OneFoe, outcome=FoeOutcome, words=words.of_foe(gettext_lazy("Off the table: %(foe)s.")))
def remove_foe(change: Change, table: Table, data: Data) -> Data:
    """Takes a foe off the table."""
    foe = _foe(table, data)
    change.delete(next(row for row in foe_rows(table) if row.id == foe.id))
    return {"foe": foe_document(foe)}


class FoeStressInput(OneFoe):
    die = serializers.IntegerField(required=False, label=gettext_lazy("Die"), help_text="Stress of this size (C20).")
    by = serializers.IntegerField(required=False, help_text="Or a step: 1 or -1.")

    def validate(self, data: Data) -> Data:
        if ("die" in data) == ("by" in data):
            raise serializers.ValidationError(_("Give either a die or a step."))
        return data


@gm_action(
    "stress-foe", input=FoeStressInput, outcome=FoeOutcome, words=words.stressed, refusals=("foe_out", "not_held")
)
def stress_foe(change: Change, table: Table, data: Data) -> Data:
    """Raises or lowers a foe's one stress die. Past d12 the foe is out."""
    foe = _foe(table, data)
    stressed = foes.take_stress(foe, data["die"]) if "die" in data else foes.step_stress(foe, data["by"])
    return _saved(change, table, stressed)


class FoeDieInput(OneFoe):
    trait = Reference(required=False, help_text="By default, its first that has such a die.")
    die = serializers.IntegerField(required=False, label=gettext_lazy("Die"), help_text="By default, the smallest.")


class FoeDieLost(FoeOutcome):
    trait = serializers.CharField(allow_blank=True)
    die = serializers.IntegerField()


@gm_action(
    "remove-foe-die", input=FoeDieInput, outcome=FoeDieLost, words=words.lost_die, refusals=("foe_out", "not_held")
)
def remove_foe_die(change: Change, table: Table, data: Data) -> Data:
    """Takes a die from a foe. With its last, the foe is out."""
    foe, lost = foes.lose_die(_foe(table, data), trait=data.get("trait"), die=data.get("die"))
    return _saved(change, table, foe) | {"trait": lost.name, "die": lost.dice[0]}


class FoeOutInput(OneFoe):
    out = serializers.BooleanField(default=True, help_text="False brings it back.")


@gm_action("take-foe-out", input=FoeOutInput, outcome=FoeOutcome, words=words.taken_out, refusals=("foe_out",))
def take_foe_out(change: Change, table: Table, data: Data) -> Data:
    """Marks a foe as out. It stays on the table, and its dice join no roll."""
    return _saved(change, table, foes.set_out(_foe(table, data), data["out"]))


class FoeRollInput(OneFoe, WithAbout):
    faces = Faces()
    secret = serializers.BooleanField(default=False, help_text="Only the GMs see it.")

    def get_fields(self) -> dict[str, serializers.Field]:
        about = "Ids or names of the traits to roll. By default, all that it has."
        traits = Items(child=Reference(), max_length=foes.MAX_TRAITS, required=False, help_text=about)
        # As in `cortex/call-test`. It is a word of Python's.
        return super().get_fields() | {"with": traits}


class FoeDie(serializers.Serializer):
    die = serializers.IntegerField()
    face = serializers.IntegerField()


class FoeRolled(serializers.Serializer):
    foe_name = serializers.CharField()
    traits = serializers.ListField(child=serializers.CharField())
    dice = FoeDie(many=True)
    total = serializers.IntegerField(required=False, help_text="If the campaign's game reads one.")
    effect = serializers.IntegerField(required=False)


@gm_action(
    "roll-foe",
    input=FoeRollInput,
    outcome=FoeRolled,
    words=words.rolled,
    shows="scenes/log_dice.html",
    refusals=("foe_out", "not_held"),
)
def roll_foe(change: Change, table: Table, data: Data) -> Data:
    """Throws a foe's dice, against nobody."""
    foe = _foe(table, data)
    traits = foes.to_roll(foe, data.get("with", ()))
    if data["secret"]:
        change.keep_for_gms()
    dice = change.roller(data.get("faces")).throw([die for trait in traits for die in trait.dice])
    return {
        "foe_name": foe.name,
        "traits": [trait.name for trait in traits if trait.name],
        "dice": [{"die": each.die, "face": each.face} for each in dice],
        **GAMES[table.game].read_foe_roll(table, dice),
    }
