"""Fitting another tool's traits into our lists."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from typing import Any

from django.utils.translation import gettext as _

from core import limits
from dice.services import cortex, fold
from sheets.cortex.importers.foreign import Sfx, Trait
from sheets.cortex.importers.remarks import Remarks
from sheets.cortex.importers.sfx import cost, is_stock_hinder
from sheets.cortex.importers.vocabulary import HARM, TARGETS, basic_stress, our_set
from sheets.imports.text import labelled, shortened

Row = dict[str, Any]
# The folded names of one list, each with the last number that a repeat of it was given.
Names = dict[str, int]


@dataclass(slots=True)
class Lists:
    """The document's lists of traits as they fill up."""

    remarks: Remarks
    rows: dict[str, list[Row]] = field(default_factory=lambda: {key: [] for key in TARGETS if key != "notes"})
    names: dict[str, Names] = field(default_factory=lambda: defaultdict(dict))

    def add(self, trait: Trait, *, target: str, source: str) -> None:
        """Put a trait of the set called `source` in the list `target`, or say why not."""
        trait = self._without_harm(trait, source)
        is_empty_track = target in HARM and str(trait) == trait.name and basic_stress(trait.name)
        if not str(trait) or is_empty_track:
            return
        name = trait.name if fold(trait.name) else _("Unnamed trait")
        whole = labelled(source, str(trait))
        if not trait.dice:
            self.remarks.warn(_("“%(name)s” has no die, so it is in the notes."), keep=whole, name=name)
        elif sum(map(len, self.rows.values())) >= cortex.MAX_TRAITS:
            message = _("A sheet holds %(limit)s traits. The rest are in the notes.")
            self.remarks.warn(message, keep=whole, limit=cortex.MAX_TRAITS)
        elif target in HARM and _nearest(max(trait.dice)) not in cortex.STRESS_LADDER:
            message = _("Stress and trauma start at d6, so “%(name)s” is in the notes.")
            self.remarks.warn(message, keep=whole, name=name)
        else:
            self._place(replace(trait, name=name), target, source)

    def _without_harm(self, trait: Trait, source: str) -> Trait:
        """A child named Stress or Trauma is that harm, under its parent's name."""
        children = []
        for child in trait.children:
            if (target := our_set(child.name)) not in HARM:
                children.append(child)
            elif target and str(child) != child.name:
                self.add(replace(child, name=trait.name), target=target, source=labelled(source, child.name))
        return replace(trait, children=children)

    def _place(self, trait: Trait, target: str, source: str) -> None:
        die = self._die(trait, source)
        for part in filter(None, [*map(str, trait.children), trait.rating, *trait.extras]):
            message = _("“%(part)s” of “%(name)s” has no place on the sheet, so it is in the notes.")
            self.remarks.warn(message, keep=f"{trait.name} — {part}", part=part.partition(":")[0], name=trait.name)
        texts = [trait.description, *([] if target == "distinctions" else map(str, trait.sfx))]
        text = "\n".join(filter(None, texts))
        key = basic_stress(trait.name) if target in HARM else None
        if key and (held := next((row for row in self.rows[target] if row["name"] == key), None)):
            held["die"] = max(held["die"], die)
            message = _("“%(name)s” is there twice. The larger die was kept, and this one is in the notes.")
            self.remarks.warn(message, keep=labelled(source, str(trait)), name=trait.name)
            return
        row: Row = {"name": key or self._free_name(trait.name, self.names[target]), "die": die}
        if target == "stress":
            row |= {"kind": "basic", "note": self._description(text, trait.name)}
        elif target != "trauma":
            row["description"] = self._description(text, trait.name)
        elif text:
            message = _("The description of the trauma “%(name)s” is in the notes.")
            self.remarks.warn(message, keep=labelled(trait.name, text), name=trait.name)
        if target == "distinctions":
            row["sfx"] = self._sfx(trait)
        self.rows[target].append(row)

    def _die(self, trait: Trait, source: str) -> int:
        largest = max(trait.dice)
        die = _nearest(largest)
        as_it_was = labelled(source, str(Trait(trait.name, trait.dice)))
        if len(trait.dice) > 1:
            message = _("“%(name)s” has several dice and takes the largest, d%(die)s.")
            self.remarks.warn(message, keep=as_it_was, name=trait.name, die=largest)
        if die != largest:
            message = _("“%(name)s” is d%(was)s, which is not on the ladder, and becomes d%(die)s.")
            self.remarks.warn(message, keep=as_it_was, name=trait.name, was=largest, die=die)
        return die

    def _description(self, text: str, name: str) -> str:
        return self.remarks.fitted(text, limits.DESCRIPTION, name=name)

    def _free_name(self, wanted: str, taken: Names) -> str:
        free = name = self.remarks.fitted(wanted, cortex.MAX_NAME, name=wanted)
        key = fold(name)
        while fold(free) in taken:
            taken[key] += 1
            free = f"{shortened(name, cortex.MAX_NAME - 6)} ({taken[key]})"
        taken[fold(free)] = 1
        if free == name:
            return name
        self.remarks.warn(_("“%(name)s” is there twice, so one is now “%(renamed)s”."), name=name, renamed=free)
        return free

    def _sfx(self, trait: Trait) -> list[Row]:
        rows: list[Row] = []
        taken: Names = {}
        for sfx in trait.sfx:
            if not str(sfx) or is_stock_hinder(sfx):
                continue
            if len(rows) < cortex.MAX_SFX:
                rows.append(self._sfx_row(sfx, taken))
            else:
                message = _("“%(name)s” has more than %(limit)s SFX. The rest are in the notes.")
                self.remarks.warn(message, keep=f"{trait.name} — {sfx}", limit=cortex.MAX_SFX, name=trait.name)
        return rows

    def _sfx_row(self, sfx: Sfx, taken: Names) -> Row:
        name = self._free_name(sfx.name or _("SFX %(number)s") % {"number": len(taken) + 1}, taken)
        return {"name": name, "description": self._description(sfx.description, name), "cost": cost(sfx), "effect": ""}


def _nearest(die: int) -> int:
    return min(cortex.LADDER, key=lambda size: abs(size - die))
