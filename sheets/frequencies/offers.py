"""The help that crewmates have offered each other (F4)."""

from typing import NamedTuple

from dice.services import frequencies
from sheets.frequencies.crew import as_helper, is_aboard
from sheets.frequencies.models import HelpOffer
from sheets.models import Character
from sheets.selectors import characters_at
from tables.change import Change
from tables.models import Table


class Offer(NamedTuple):
    row: HelpOffer
    helper: Character
    to: Character

    def as_helper(self) -> frequencies.Helper:
        return as_helper(self.helper, self.row.how)


def _rows(table: Table) -> list[HelpOffer]:
    return table.rows(HelpOffer) if table.shared else []


def offers_at(table: Table) -> list[Offer]:
    """Those between crewmates whom everyone can see. While either is hidden, an offer neither shows nor counts."""
    if not (rows := _rows(table)):
        return []
    crew = {each.id: each for each in characters_at(table) if is_aboard(each) and not each.hidden}
    found = [Offer(row, crew[row.helper_id], crew[row.to_id]) for row in rows if {row.helper_id, row.to_id} <= {*crew}]
    return sorted(found, key=lambda offer: offer.helper.order)


def offers_to(character: Character) -> list[Offer]:
    return [offer for offer in offers_at(character.table) if offer.to.id == character.id]


def offer_from(character: Character) -> Offer | None:
    return next((offer for offer in offers_at(character.table) if offer.helper.id == character.id), None)


def save_offer(change: Change, helper: Character, *, to: Character, how: str) -> None:
    """In place of the helper's last one."""
    row = next((row for row in change.table.rows(HelpOffer) if row.helper_id == helper.id), None)
    change.save(row or HelpOffer(table=change.table, helper_id=helper.id), to_id=to.id, how=how)


def use_up_offers(change: Change, character: Character) -> None:
    for row in _rows(character.table):
        if row.to_id == character.id:
            change.delete(row)


def end_offers(change: Change, character: Character) -> None:
    """Those that they made, and those made to them."""
    for row in _rows(character.table):
        if character.id in (row.helper_id, row.to_id):
            change.delete(row)
