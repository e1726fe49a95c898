"""Settling a statement that was challenged (P5)."""

from django.utils.translation import gettext_lazy as _

from core.inputs import Input, Name, Reference
from core.refusals import Refused
from dice.services import cortex
from sheets.cortex import outcomes
from sheets.cortex.store import save, sheet_of
from sheets.cortex.words.lines import told, with_consequences
from sheets.cortex.words.terms import stress_title
from sheets.models import Character
from sheets.sessions import is_in_running_session
from sheets.subjects import CHARACTERS
from tables.change import Change
from tables.models import Entry
from tables.registry import Data, action
from tables.wording import without_stop


def check_session_over(character: Character, *, gm: bool) -> None:
    """The GM may settle one early, as for a player who must leave."""
    if not gm and is_in_running_session(character.table, character.cortex.challenged_at):
        raise Refused("session_running", _("A challenged statement is settled when the session ends."), rule="P5")


def _rewritten(entry: Entry) -> str:
    facts = {"thing": stress_title(entry.outcome["name"]), "statement": without_stop(entry.outcome["statement"])}
    return with_consequences(_("%(name)s rewrites %(thing)s: “%(statement)s”.") % {"name": entry.name, **facts}, entry)


class RewriteInput(Input):
    trait = Reference()
    statement = Name(max_length=cortex.MAX_STATEMENT, label=_("Statement"))


@action(
    CHARACTERS,
    "cortex/rewrite-statement",
    input=RewriteInput,
    outcome=outcomes.Named,
    words=_rewritten,
    refusals=("not_challenged", "session_running"),
)
def rewrite_statement(change: Change, character: Character, data: Data) -> Data:
    """Gives a challenged trait a new statement, and its steps back (P5)."""
    check_session_over(character, gm=change.by_gm)
    return save(change, cortex.rewrite_statement(sheet_of(character), data["trait"], data["statement"]))


# "raise" is a keyword, so it cannot be declared in a class body.
KeepStatementInput = type(
    "KeepStatementInput",
    (Input,),
    {
        "trait": Reference(),
        "raise": Reference(required=False, help_text="In a constant-sum set: the trait that rises."),
    },
)


@action(
    CHARACTERS,
    "cortex/keep-statement",
    input=KeepStatementInput,
    outcome=outcomes.Named,
    words=told(_("%(name)s keeps the statement of %(thing)s.")),
    refusals=("not_challenged", "session_running", "off_ladder"),
)
def keep_statement(change: Change, character: Character, data: Data) -> Data:
    """Leaves a challenged trait's statement as it is, and the trait a step lower for good (P5)."""
    check_session_over(character, gm=change.by_gm)
    return save(change, cortex.keep_statement(sheet_of(character), data["trait"], raised=data.get("raise")))
