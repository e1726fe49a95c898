"""Starting a contest (C27)."""

from django.utils.translation import gettext
from rest_framework import serializers

from core.inputs import Name, Reference, WithAbout
from core.refusals import invalid
from dice.services import cortex
from sheets.cortex import outcomes
from sheets.cortex.actions.open_roll import KEEP_REFUSALS, Settling, settle_open_roll
from sheets.cortex.actions.opposition import Opposed, WithOpposing, opposing, opposition, other_side
from sheets.cortex.fields import ComplicationName, Flag, Pool, StressName
from sheets.cortex.house_rules import require_borrowed
from sheets.cortex.store import save, sheet_of
from sheets.cortex.words import calls
from sheets.cortex.words.rolls import SHOWS_DICE
from sheets.models import Character
from sheets.subjects import CHARACTERS
from tables.change import Change
from tables.registry import Data, action


class ContestInput(WithOpposing, Opposed, Settling, WithAbout):
    stress = StressName(required=False, help_text="What the loser takes.")
    complication = ComplicationName()
    rival = Reference(required=False, help_text="Another character. Or, from the GM, `name` and `dice`.")
    name = Name(required=False, help_text="Who rolls the GM's pool.")
    dice = Pool(required=False)
    gm_first = Flag(help_text="The GM's pool opens the contest.")

    def validate(self, data: Data) -> Data:
        if not (data.get("stress") or data.get("complication")):
            raise serializers.ValidationError(
                {"complication" if "complication" in data else "stress": [self.error_messages["required"]]}
            )
        return data


@action(
    CHARACTERS,
    "cortex/start-contest",
    input=ContestInput,
    outcome=outcomes.CalledTest,
    words=calls.called,
    shows=SHOWS_DICE,
    opposes=True,
    refusals=("test_pending", "out_of_scene", "foe_out", *KEEP_REFUSALS),
)
def start_contest(change: Change, character: Character, data: Data) -> Data:
    """Starts a contest (C27). Each turn is a pending test, answered by `cortex/roll` or `cortex/give-in`."""
    require_borrowed(change.table)
    if ("rival" in data) == ("dice" in data):
        raise invalid(gettext("A contest needs either a rival or a pool of dice."))
    against = opposition(change, data)
    settle_open_roll(change, character, data.get("keep"))
    stake: Data = {name: data.get(name) for name in ("stress", "complication")}
    if "rival" in data:
        if data.get("with"):
            raise invalid(gettext("Only the GM's pool can be joined by more dice."))
        rival = other_side(change, character, data["rival"])
        # Another player's open roll is theirs to read, so only the GM may settle it from here.
        if change.by_gm:
            settle_open_roll(change, rival)
        result = cortex.start_contest(sheet_of(character), sheet_of(rival), **stake)
    else:
        change.require_gm()
        terms = stake | {"dice": data["dice"], "gm_first": data.get("gm_first", False)}
        terms["opposing"] = opposing(change, data, [character])
        name = data.get("name") or gettext("the opposition")
        result = cortex.start_pool_contest(sheet_of(character), name=name, opposition=against, **terms)
    return save(change, cortex.with_about(result, change.reason_to_keep(data)))
