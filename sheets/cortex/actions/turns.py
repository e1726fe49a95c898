"""The turn order (P15)."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from core.inputs import Input, Reference
from core.refusals import forbidden
from dice.services import cortex
from sheets.cortex import outcomes
from sheets.cortex.scene_store import scene_of
from sheets.cortex.store import actors_at, save
from sheets.cortex.words.lines import told, turn_passed
from sheets.selectors import characters_at
from tables.change import Change
from tables.models import Table
from tables.registry import TABLES, Data, action
from tables.rights import Permission


def has_the_turn(table: Table, user_id: str) -> bool:
    """A hireling or one of the user's characters acts now, so it is for them to name who is next."""
    order = scene_of(table).turn_order
    return order is not None and any(
        each.id == order.current and (each.owner_id == user_id or each.hireling) for each in characters_at(table)
    )


class PassTurnInput(Input):
    to = Reference(help_text="A character, a foe or a Challenge.")
    after = Reference(
        required=False,
        allow_blank=True,
        help_text="The id of whoever acts now. If the turn has passed, this is refused.",
    )


@action(
    TABLES,
    "cortex/pass-turn",
    permission=Permission.MEMBER,
    input=PassTurnInput,
    outcome=outcomes.TurnPassed,
    words=turn_passed,
    refusals=("already_acted", "not_your_turn"),
)
def pass_turn(change: Change, table: Table, data: Data) -> Data:
    """Names who acts next. For the player whose turn it is, or the GM, who also names the first."""
    result = cortex.pass_turn(scene_of(table), actors_at(table), data["to"], after=data.get("after"))
    if not (change.by_gm or has_the_turn(table, change.user.id)):
        raise forbidden(gettext("Only whoever has the turn, or the GM, names who acts next."), rule="P15")
    return save(change, result)


@action(
    TABLES,
    "cortex/end-turns",
    permission=Permission.GM,
    outcome=outcomes.CortexOutcome,
    words=told(_("The turn order ends.")),
    refusals=("no_turn_order",),
)
def end_turns(change: Change, table: Table, data: Data) -> Data:
    """Stops keeping turns. The end of a scene does so too."""
    return save(change, cortex.end_turns(scene_of(table)))
