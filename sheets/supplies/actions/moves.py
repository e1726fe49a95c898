"""What most actions do: read the pack, put it through one rule, and store it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, cast

from django.utils.translation import gettext as _

from core.inputs import Input
from core.refusals import invalid
from dice.services import Invalid, Rolled, Roller, supplies
from sheets.models import Character
from sheets.supplies.fields import ItemReference
from sheets.supplies.item_list import list_of
from sheets.supplies.store import pack_of, require_in_play, save
from sheets.supplies.words.terms import die_title
from tables.change import Change
from tables.registry import Data

Rule = Callable[..., tuple[supplies.Pack, Any]]


class OneItemInput(Input):
    item = ItemReference()


@dataclass(frozen=True)
class UsageRoller:
    """Refuses a face in the usage dice's own words."""

    roller: Roller

    def throw(self, dice: Sequence[int]) -> tuple[Rolled, ...]:
        try:
            return self.roller.throw(dice)
        except Invalid as refusal:
            if refusal.reason == "face_off_die":
                facts = refusal.details | {"die": die_title(cast(int, refusal.details["die"]))}
                raise invalid(_("A %(die)s cannot show %(face)s.") % facts) from None
            raise


def edit(rule: Rule, change: Change, character: Character, **values: Any) -> Data:
    """Does a move that throws no dice."""
    pack, outcome = rule(pack_of(character), **values)
    save(change, character, pack)
    return outcome.as_dict()


def apply(rule: Rule, change: Change, character: Character, data: Data) -> Data:
    """The same, for a move that names an item of the table's list."""
    listed = list_of(character)
    return edit(rule, change, character, **data | {"catalogue": listed.catalogue, "item": listed.key_of(data["item"])})


def play(rule: Rule, change: Change, character: Character, data: Data) -> Data:
    """The same again, for a move that the character makes, as against a free edit of the sheet."""
    require_in_play(character)
    return apply(rule, change, character, data)
