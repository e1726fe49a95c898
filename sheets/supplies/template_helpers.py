"""Items, coins and rolls as the pages of supplies show them."""

from decimal import Decimal

from django.utils.html import format_html, format_html_join

from dice.services import supplies
from sheets.supplies.item_list import STANDARD, list_at
from sheets.supplies.pages.sharing import receivers, sharers
from sheets.supplies.words.terms import KINDS, coins_title, counted_coins, die_title, gear_title, out_of, title_of
from tables.dice_svg import FACE_NAMES, face
from tables.models import Table
from tables.registry import Data


def typed_coins(amount: Decimal | str) -> str:
    """An amount for a field."""
    return coins_title(amount or "0", grouped=False)


def kind_title(item: supplies.Item) -> str:
    return str(KINDS[item.kind])


def stair(die: int | None, standard: int) -> str:
    """The chain, filled as far as the die has come, with the standard size underlined."""
    steps = (
        (" aria-current=step" * (size == die), " class=standard" * (size == standard), size) for size in supplies.CHAIN
    )
    return format_html('<ol class="chain" aria-hidden="true">{}</ol>', format_html_join("", "<li{}{}>{}</li>", steps))


def usage_face(roll: Data) -> str:
    """A rolled die, read out as a usage die."""
    name = str(FACE_NAMES[""]) % {"die": die_title(roll["die"]), "value": roll["face"]}
    svg = face(roll["die"], roll["face"])
    return format_html('<span role="img" aria-label="{}"><span aria-hidden="true">{}</span></span>', name, svg)


def usage_faces(outcome: Data) -> str:
    """The dice that were rolled: one character's, or the party's with the name of whoever each belongs to."""
    members = outcome.get("characters") or [{"name": "", "rolls": outcome.get("rolls", ())}]
    rolls = [
        (" shrunk" * (roll["after"] != roll["die"]), usage_face(roll), member["name"])
        for member in members
        for roll in member["rolls"]
    ]
    faces = format_html_join("", '<small class="usage-face{}">{} {}</small>', rolls)
    return format_html('<div class="dice">{}</div>', faces) if rolls else ""


def starting_dice(document: Data, table: Table | None) -> list[Data]:
    """A creation form's lines: each die of the starting template, and one for every other item that is for sale."""
    listed = list_at(table) if table else None
    given: dict[str, list[int | None]] = {}
    for supply in document.get("supplies", ()):
        if item := listed.find(supply["item"]) if listed else STANDARD[supply["item"]]:
            given.setdefault(item.key, []).append(supply.get("die") or item.standard)
    return [
        {"item": item, "die": die, "chain": supplies.CHAIN}
        for item in (listed.catalogue if listed else supplies.Catalogue()).items
        for die in given.get(item.key) or [None] * item.for_sale
    ]


GLOBALS = {
    "STANDARD_ITEMS": supplies.STANDARD_ITEMS,
    "receivers": receivers,
    "sharers": sharers,
    "stair": stair,
    "starting_dice": starting_dice,
    "usage_face": usage_face,
    "usage_faces": usage_faces,
}
FILTERS = {
    "coins": coins_title,
    "counted_coins": counted_coins,
    "gear_title": lambda gear: gear_title(supplies.terms_of(gear)),
    "item_title": title_of,
    "kind_title": kind_title,
    "out_of": out_of,
    "typed_coins": typed_coins,
    "usage_die": die_title,
}
