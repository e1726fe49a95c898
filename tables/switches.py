"""The switches that a GM can set for a table."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from tables.models import Table


@dataclass(frozen=True)
class Switch:
    key: str
    label: StrOrPromise
    default: bool
    help: StrOrPromise = ""

    def on(self, table: Table) -> bool:
        return table.switches.get(self.key, self.default)


PHYSICAL_DICE = Switch(
    "physical_dice",
    _("Players may enter physical dice"),
    default=True,
    help=_("The log marks every roll whose faces were typed in."),
)
PUBLIC_ROLLS = Switch(
    "public_rolls",
    _("Rolls can be shown to outsiders"),
    default=True,
    help=_("Copying a roll gives it a page that needs no account. Switching this off closes every such page."),
)
# Those that belong to no game.
TABLE_SWITCHES = (PHYSICAL_DICE, PUBLIC_ROLLS)
