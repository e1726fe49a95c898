"""A draft's price list (P21). It is the standard one, and follows the sets, until the GM changes a line."""

from functools import cached_property

from rest_framework.serializers import CharField, ChoiceField

from dice.services import cortex
from sheets.cortex.ruleset_editor.rows import Row, typed
from sheets.cortex.words.progress import price_title
from tables.registry import Data

# What one session is worth in each way of advancing that has prices.
UNITS = {"milestones": cortex.XP_A_SESSION, "sessions": 1}


def _cost() -> CharField:
    """As typed. It is null until it is typed in that way of advancing, and then follows from the other."""
    return CharField(allow_blank=True, allow_null=True, trim_whitespace=False, max_length=20, default=None)


class DraftPrice(Row):
    buys = ChoiceField(cortex.PURCHASES)
    # A set's row, since a new set's key changes with its title.
    set = typed()
    name = typed()
    milestones = _cost()
    sessions = _cost()


def price_rows(ruleset: cortex.Ruleset, prices: tuple[cortex.Price, ...], set_rows: dict[str, str]) -> list[Data]:
    """`set_rows` has the sets' rows by their keys."""
    return [
        {"row": f"price{place}", "buys": each.buys, "set": set_rows.get(each.set, ""), "name": each.name}
        | dict.fromkeys(UNITS)
        | {ruleset.advancement: str(each.cost)}
        for place, each in enumerate(prices)
    ]


def _number(text: str | None) -> int:
    """What is no number is 0, which the rules refuse in their own words."""
    digits = (text or "").strip()
    return int(digits) if digits.isdecimal() else 0


class Prices:
    """For a draft whose `sets` are as its ruleset will have them."""

    def __init__(self, draft: Data, sets: list[Data]) -> None:
        self.draft, self.way = draft, draft["advancement"]
        self.keys = {row["row"]: each["key"] for row, each in zip(draft["sets"], sets, strict=True)}
        preset = cortex.HACK.key if draft["hack"] else ""
        self.ruleset = cortex.Ruleset.from_json({"sets": sets, "advancement": self.way, "key": preset})
        self.standard = cortex.price_list(self.ruleset)
        if not draft["own_prices"]:
            draft["prices"] = price_rows(self.ruleset, self.standard, {key: row for row, key in self.keys.items()})
        elif self.ruleset.has_prices and self._listed() == self.standard and self.filled == draft["prices"]:
            # Put back by hand, it follows the sets again.
            draft["own_prices"] = False

    @property
    def rows(self) -> list[Data]:
        """The lines of a set that is gone stay in the draft, for when it is back."""
        rows = self.draft["prices"] if self.ruleset.has_prices else []
        return [row for row in rows if not row["set"] or row["set"] in self.keys]

    @property
    def filled(self) -> list[Data]:
        """Without the GM's own lines that were added and left empty."""
        return [row for row in self.rows if row["buys"] != "other" or row["name"].strip()]

    def cost(self, row: Data) -> str:
        if row[self.way] is not None:
            return row[self.way]
        other = next(way for way in UNITS if way != self.way)
        return str(min(max(1, round(_number(row[other]) * UNITS[self.way] / UNITS[other])), cortex.MAX_PRICE))

    def _price(self, row: Data) -> cortex.Price:
        return cortex.Price(row["buys"], _number(self.cost(row)), self.keys.get(row["set"], ""), row["name"])

    def _listed(self) -> tuple[cortex.Price, ...]:
        return tuple(map(self._price, self.filled))

    def stored(self) -> list[Data] | None:
        """The ruleset's `prices`, which it has only if they differ from the standard ones."""
        listed = self._listed()
        return None if listed == self.standard else [each.to_json() for each in listed]

    def title(self, row: Data) -> str:
        return price_title(self._price(row), self.ruleset)

    def new_row(self, buys: str, set_row: str = "") -> Data:
        """At its standard price if it has one, else at the least that the standard list charges."""
        wanted = (buys, self.keys.get(set_row, ""))
        cost = next((each.cost for each in self.standard if (each.buys, each.set) == wanted), UNITS[self.way])
        return {"buys": buys, "set": set_row, "name": "", self.way: str(cost)}

    @cached_property
    def missing(self) -> list[Data]:
        """A new row for each line that the list could have, other than the GM's own."""
        possible = [
            (buys, row)
            for row, key in self.keys.items()
            for buys in ("step_up", "add_trait", "add_sub_trait")
            if buys != "step_up" or self.ruleset.use_of(key) != "none"
        ]
        listed = {(row["buys"], row["set"]) for row in self.rows}
        return [self.new_row(*line) for line in (*possible, ("sfx", "")) if line not in listed]
