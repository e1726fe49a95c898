"""Paying for dice."""

from django.utils.translation import gettext_lazy as _

from dice.services import supplies
from sheets.models import Character
from sheets.subjects import CHARACTERS
from sheets.supplies.actions.moves import OneItemInput, play
from sheets.supplies.outcomes import SupplyPurchased
from sheets.supplies.words.lines import told
from tables.change import Change
from tables.registry import Data, action

OF_ANY_PURCHASE = ("not_for_sale", "not_enough_coins", "out_of_play")


@action(
    CHARACTERS,
    "supplies/buy",
    input=OneItemInput,
    outcome=SupplyPurchased,
    words=told(_("%(name)s buys %(item)s %(after)s for %(price)s.")),
    refusals=("already_held", *OF_ANY_PURCHASE),
)
def buy(change: Change, character: Character, data: Data) -> Data:
    """Buys the standard die at full price (U4). Another die of a type needs the first at d20 (U8)."""
    return play(supplies.buy, change, character, data)


@action(
    CHARACTERS,
    "supplies/refill",
    input=OneItemInput,
    outcome=SupplyPurchased,
    words=told(_("%(name)s refills %(item)s to %(after)s for %(price)s.")),
    refusals=("not_held", "not_below_standard", *OF_ANY_PURCHASE),
)
def refill(change: Change, character: Character, data: Data) -> Data:
    """Returns a die that has shrunk to the standard one, for half the price (U5)."""
    return play(supplies.refill, change, character, data)


@action(
    CHARACTERS,
    "supplies/upgrade",
    input=OneItemInput,
    outcome=SupplyPurchased,
    words=told(_("%(name)s upgrades %(item)s to %(after)s for %(price)s.")),
    refusals=("not_held", "below_standard", "off_ladder", *OF_ANY_PURCHASE),
)
def upgrade(change: Change, character: Character, data: Data) -> Data:
    """Steps a die up from standard or above, at full price (U6)."""
    return play(supplies.upgrade, change, character, data)
