"""Fitting another tool's traits into our lists."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from typing import Any

from django.utils.translation import gettext as _

from core import limits
from dice.services import cortex, fold
from sheets.cortex.importers.foreign import Sfx, Trait
from sheets.cortex.importers.remarks import Names, Remarks
from sheets.cortex.importers.sfx import is_stock_hinder, sfx_rows
from sheets.cortex.importers.vocabulary import HARM, TARGETS, basic_stress, our_set
from sheets.imports.text import labelled

Row = dict[str, Any]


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
        elif target in HARM and nearest(max(trait.dice)) not in cortex.STRESS_LADDER:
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
        die = one_die(trait, source, self.remarks)
        for part in filter(None, [*map(str, trait.children), trait.rating, *trait.asides]):
            self.remarks.set_aside(part, of=trait.name)
        texts = [trait.text, *([] if target == "distinctions" else map(str, trait.sfx))]
        text = "\n".join(filter(None, texts))
        key = basic_stress(trait.name) if target in HARM else None
        if key and (held := next((row for row in self.rows[target] if row["name"] == key), None)):
            held["die"] = max(held["die"], die)
            message = _("“%(name)s” is there twice. The larger die was kept, and this one is in the notes.")
            self.remarks.warn(message, keep=labelled(source, str(trait)), name=trait.name)
            return
        row: Row = {"name": key or self.remarks.free_name(trait.name, self.names[target]), "die": die}
        if target == "stress":
            row |= {"kind": "basic", "note": self._description(text, trait.name)}
        elif target != "trauma":
            row["description"] = self._description(text, trait.name)
        elif text:
            message = _("The description of the trauma “%(name)s” is in the notes.")
            self.remarks.warn(message, keep=labelled(trait.name, text), name=trait.name)
        if target == "distinctions":
            wanted = [Sfx(sfx.name, sfx.text) for sfx in trait.sfx if not is_stock_hinder(sfx)]
            row["sfx"] = sfx_rows(wanted, self.remarks, of=trait.name)
        self.rows[target].append(row)

    def _description(self, text: str, name: str) -> str:
        return self.remarks.fitted(text, limits.DESCRIPTION, name=name)


def one_die(trait: Trait, source: str, remarks: Remarks) -> int:
    largest = max(trait.dice)
    die = nearest(largest)
    as_it_was = labelled(source, str(Trait(trait.name, trait.dice)))
    if len(trait.dice) > 1:
        message = _("“%(name)s” has several dice and takes the largest, d%(die)s.")
        remarks.warn(message, keep=as_it_was, name=trait.name, die=largest)
    if die != largest:
        message = _("“%(name)s” is d%(was)s, which is not on the ladder, and becomes d%(die)s.")
        remarks.warn(message, keep=as_it_was, name=trait.name, was=largest, die=die)
    return die


def nearest(die: int) -> int:
    return min(cortex.LADDER, key=lambda size: abs(size - die))
