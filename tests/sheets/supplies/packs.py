"""Shorthand for sheets that carry supplies."""

import re
from html import unescape

SALVE = {"name": "Мазь", "kind": "other", "standard": 8, "weight": 2, "price": "9.00"}


def text(html):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", html)).split())


def held(**dice):
    return [{"item": item, "die": die} for item, die in dice.items()]


def pack(person, coins="100.00", **changes):
    return person.makes({"name": "Tor", "system": "supplies", "coins": coins}, **changes)


def carried(sheet, by="item"):
    return sorted((supply[by], supply["die"]) for supply in sheet["supplies"])
