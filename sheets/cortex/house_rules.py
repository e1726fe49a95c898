"""What a table decides for itself."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from core.refusals import Refused
from sheets.cortex.rulesets import ruleset_of
from tables.models import Table
from tables.switches import Switch

BORROWED = Switch(
    "borrowed_rules",
    gettext_lazy("Borrowed rules"),
    default=True,
    help=gettext_lazy("Spending PP, buying hitches, contests, recovery, advancement and SFX. Off, PP are a counter."),
)
OFF = "borrowed_rules_off"
STRESSES = "cortex_stresses"


def require_borrowed(table: Table) -> None:
    if not BORROWED.on(table):
        raise Refused(OFF, _("This is a borrowed rule, and this table has them off."), rule="C24")


def basic_stresses(table: Table) -> list[str]:
    """The ruleset's tracks, and any more that the table names (C19, P10)."""
    tracks = ruleset_of(table).stress
    return [*tracks, *(name for name in table.house_rules.get(STRESSES, ()) if name not in tracks)]
