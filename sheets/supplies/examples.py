"""The starting template and the ready-made characters, in the active language."""

from django.utils.translation import gettext as _

from sheets.supplies.item_list import STANDARD, list_at
from sheets.supplies.store import KEY
from tables.models import Table
from tables.registry import Data


def _held(**dice: int) -> list[Data]:
    return [{"item": item, "die": die} for item, die in dice.items()]


def template() -> Data:
    return {"coins": "30.00", "supplies": _held(rations=6, torches=12)}


def template_at(table: Table, document: Data, *, standard: bool) -> Data:
    """The standard template gives what the campaign sells, at its standard dice.

    The campaign's own keeps its dice, but means the list's items as they are today, not as it recorded them.
    """
    if not document.get("supplies"):
        return document
    listed = list_at(table)
    if standard:
        # A GM who sells their own "Rations" in place of the standard ones means those.
        choices = ([listed.items[each["item"]], *listed.namesakes(each["item"])] for each in document["supplies"])
        sold = filter(None, (next((item for item in items if item.for_sale), None) for items in choices))
        return document | {"supplies": [{"item": item.key, "die": item.standard} for item in sold]}
    defined = document.get("item_list", ())
    unknown = [each for each in defined if each.get("item") in STANDARD or not listed.namesakes(each["name"])]
    return document | {"item_list": unknown}


def examples() -> list[Data]:
    salve = _("Healing salve")
    delver = {
        "name": _("Bran the Lantern"),
        "system": KEY,
        "notes": _("Three days under the hill, and the last torches are burning low."),
        "coins": "27.50",
        "supplies": _held(arrows=10, rations=6, oil=6, torches=4),
        "companions": [{"name": _("Thistle the mule")}],
        "counters": [{"name": _("Hit points"), "value": 7, "maximum": 9}],
        "gear": [
            {"name": _("Short bow"), "note": _("His father's")},
            {"name": _("Rope")},
            {"name": _("Iron spikes"), "number": 6, "weight": 0},
        ],
        "capacity": 10,
    }
    healer = {
        "name": _("Odile Marsh"),
        "system": KEY,
        "notes": _("She counts every crust, and has never yet lost a traveller to hunger."),
        "coins": "14.00",
        "supplies": [*_held(bolts=6, rations=4, dry_rations=8), {"item": salve, "die": 8}],
        "item_list": [{"name": salve, "kind": "other", "standard": 8, "weight": 1, "price": "9.00"}],
        "counters": [{"name": _("Hit points"), "maximum": 6}],
        "gear": [{"name": _("Crossbow"), "weight": 2}],
    }
    return [delver, healer]


def scene() -> list[tuple[str, Data]]:
    cart = _("Thistle's cart")
    found: list[Data] = [{"coins": "12.00"}, {"item": "torches"}, {"gear": {"name": _("Tent"), "weight": 4}}]
    return [
        ("supplies/add-stash", {"name": cart, "capacity": 20}),
        *(("supplies/fill-stash", {"stash": cart, **goods}) for goods in found),
    ]


def session() -> list[tuple[int | None, str, Data]]:
    """It rolls only dice that one roll cannot use up, so that the sheets keep all their items."""
    return [
        (0, "supplies/use", {"item": "oil", "about": _("Lighting the way down")}),
        (0, "supplies/use", {"item": "arrows", "about": _("Bats on the stair")}),
        (0, "supplies/end-fight", {}),
        (None, "supplies/end-day", {}),
    ]


def scenes() -> list[Data]:
    stair = {
        "name": _("The flooded stair"),
        "description": _("The steps go on under black water. Anything that burns must be held high."),
        "gm_notes": _("Crossing takes an hour: each light is used once."),
        "foes": [{"line": _("Pale eels 3d4"), "hidden": True}],
    }
    hall = {
        "name": _("The barrow king's hall"),
        "description": _("A long table, laid for a feast that nobody came to."),
        "gm_notes": _("He trades the way out for a day's food. He has forgotten its taste."),
        "foes": [_("Barrow king: Rusted sword d8, slow, lonely")],
    }
    return [stair, hall]
