"""Another tool's traits as they are, as far as a sheet can hold them."""

import re
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from core import limits
from dice.services import cortex, fold
from sheets.cortex.importers.foreign import Trait
from sheets.cortex.importers.remarks import Names, Remarks
from sheets.cortex.importers.sfx import is_stock_hinder, sfx_rows
from sheets.cortex.importers.traits import nearest
from sheets.imports.text import labelled
from tables.registry import Data

# A counter, or so many ticked of so many boxes.
_TALLY = re.compile(r"([0-9]{1,9})(?: ?/ ?([0-9]{1,9}))?")
# Where a tool has no statements, players label a text as one.
_STATEMENT = re.compile(
    r"^(?:statement|убеждение|утверждение|девиз|credo|devise) ?: (.+)\n?", re.IGNORECASE | re.MULTILINE
)


@dataclass(slots=True)
class KeptTraits:
    """Writes one sheet's traits, and counts them."""

    remarks: Remarks
    count: int = 0

    def rows(self, traits: list[Trait], source: str, *, hinders: bool, parent: str = "") -> list[Data]:
        """`source` names their set. In one that `hinders`, the move takes the place of the stock SFX."""
        rows: list[Data] = []
        taken: Names = {}
        for trait in filter(str, traits):
            if self.count >= cortex.MAX_TRAITS:
                message = _("A sheet holds %(limit)s traits. The rest are in the notes.")
                self.remarks.warn(message, keep=labelled(parent or source, str(trait)), limit=cortex.MAX_TRAITS)
                continue
            self.count += 1
            name = self.remarks.free_name(trait.name if fold(trait.name) else _("Unnamed trait"), taken)
            trait = replace(trait, name=name)
            sfx = [each for each in trait.sfx if not (hinders and is_stock_hinder(each))]
            row = {"name": name, **self._dice(trait, source), **self._tally(trait), **self._texts(trait)}
            row |= {"shutdown": trait.shutdown, "sfx": sfx_rows(sfx, self.remarks, of=name)}
            for part in filter(None, [*trait.extras, *(map(str, trait.children) if parent else ())]):
                self.remarks.set_aside(part, of=name)
            row["traits"] = [] if parent else self.rows(trait.children, source, hinders=hinders, parent=name)
            rows.append(row)
        return rows

    def _dice(self, trait: Trait, source: str) -> Data:
        if not trait.dice:
            return {"die": None}
        largest = max(trait.dice)
        die, count = nearest(largest), min(trait.dice.count(largest), cortex.MAX_COUNT)
        as_it_was = labelled(source, str(Trait(trait.name, trait.dice)))
        if count < len(trait.dice):
            message = (
                _("“%(name)s” has dice of different sizes and keeps the largest: %(dice)s.")
                if len(set(trait.dice)) > 1
                else _("“%(name)s” has more dice than a trait holds, and becomes %(dice)s.")
            )
            dice = f"{count if count > 1 else ''}d{die}"
            self.remarks.warn(message, keep=as_it_was, name=trait.name, dice=dice)
        if die != largest:
            message = _("“%(name)s” is d%(was)s, which is not on the ladder, and becomes d%(die)s.")
            self.remarks.warn(message, keep=as_it_was, name=trait.name, was=largest, die=die)
        return {"die": die, "count": count}

    def _tally(self, trait: Trait) -> Data:
        if found := _TALLY.fullmatch(trait.rating):
            counter, boxes = int(found[1]), int(found[2] or 0)
            if counter <= (boxes if found[2] else cortex.MAX_COUNTER) and boxes <= cortex.MAX_BOXES:
                return {"counter": counter, "boxes": boxes}
        if trait.rating:
            self.remarks.set_aside(trait.rating, of=trait.name)
        return {}

    def _texts(self, trait: Trait) -> Data:
        """A trait has one statement, so any others join its description."""
        statements, description = trait.statements, trait.description
        if not statements and (found := _STATEMENT.search(description)):
            statements, description = [found[1]], _STATEMENT.sub("", description, count=1).strip()
        statement = " ".join(statements[0].split()) if statements else ""
        if len(statement) > cortex.MAX_STATEMENT or not fold(statement):
            statement = ""
        description = "\n".join(filter(None, [description, *statements[bool(statement) :]]))
        return {
            "statement": statement,
            "description": self.remarks.fitted(description, limits.DESCRIPTION, name=trait.name),
        }
