"""The GM buys a roll's hitches (C25, P11, P13, P14)."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from rest_framework import serializers

from core.inputs import Input, Name, Reference
from core.refusals import invalid
from dice.services import Invalid, cortex
from sheets.cortex import outcomes
from sheets.cortex.actions.open_roll import settle_open_roll
from sheets.cortex.fields import Dice, Die, Flag, StressName
from sheets.cortex.house_rules import OFF, require_borrowed
from sheets.cortex.scene_store import scene_of
from sheets.cortex.store import save, sheet_of
from sheets.cortex.words.lines import told
from sheets.models import Character
from sheets.subjects import CHARACTERS
from tables.change import Change
from tables.registry import Data, action
from tables.rights import Permission

# What hitches can become, each with the fields that go only with it.
USES = {"stress": (), "complication": ("on_scene",), "doom": ("dice", "step_up"), "challenge": ("dice",)}


class HitchesInput(Input):
    stress = StressName(required=False)
    complication = Name(required=False, label=_("Complication"), help_text="In place of `stress`: its name (P11).")
    on_scene = Flag(help_text="The complication is the scene's.")
    doom = Flag(help_text="In place of `stress`: each hitch adds a die of its size to the doom pool, for 1 PP (P13).")
    step_up = Die(required=False, help_text="With `doom`: one hitch steps up this smaller doom die instead.")
    challenge = Reference(required=False, help_text="In place of `stress`: a crisis, which gains those dice (P14).")
    dice = Dice(required=False, help_text="With `doom` or `challenge`: the sizes of the hitches. The rest stay.")
    count = serializers.IntegerField(required=False, help_text="How many of the hitches; by default all.")

    def validate(self, data: Data) -> Data:
        uses = [use for use in USES if data.get(use)]
        if not uses:
            raise serializers.ValidationError({"stress": [self.error_messages["required"]]})
        if len(uses) > 1:
            raise Invalid("one_use_of_hitches", rule="C25")
        for name in ("on_scene", "step_up", "dice"):
            if data.get(name) and name not in USES[uses[0]]:
                raise invalid(gettext("“%(field)s” does not go with “%(other)s”.") % {"field": name, "other": uses[0]})
        return data


@action(
    CHARACTERS,
    "cortex/buy-hitches",
    permission=Permission.GM,
    input=HitchesInput,
    outcome=outcomes.Named,
    words=told(_("%(name)s: the GM buys the hitches.")),
    refusals=(OFF, "no_hitches", "not_held", "illegal_choice", "doom_full", "challenge_over"),
)
def buy_hitches(change: Change, character: Character, data: Data) -> Data:
    """Turns the last roll's hitches into stress, for 1 PP to the player (C25). An open roll is settled first."""
    require_borrowed(change.table)
    settle_open_roll(change, character)
    if character.cortex.confidant_id:
        change.keep_secret(character.cortex.confidant_id)
    sheet, scene = sheet_of(character), scene_of(change.table)
    which = {"dice": data.get("dice", ()), "count": data.get("count")}
    if data.get("doom"):
        return save(change, cortex.buy_doom(sheet, scene, step_up=data.get("step_up"), **which))
    if data.get("challenge"):
        return save(change, cortex.buy_crisis_dice(sheet, scene, data["challenge"], **which))
    harm = {name: data[name] for name in ("stress", "complication", "on_scene", "count") if name in data}
    return save(change, cortex.buy_hitches(sheet, scene=scene, **harm))
