"""Another tool's stress, complications and trauma: the tracks that they call for, and the dice that are held."""

from dataclasses import dataclass, field, replace

from django.utils.translation import gettext as _

from core import limits
from dice.services import cortex, fold
from sheets.cortex.importers.foreign import Trait
from sheets.cortex.importers.remarks import Names, Remarks
from sheets.cortex.importers.traits import nearest, one_die
from sheets.cortex.importers.vocabulary import basic_stress, kind_of
from sheets.cortex.words.terms import stress_key, stress_title
from sheets.imports.text import labelled, shortened
from tables.registry import Data

HARMS = ("stress", "complications", "trauma")


def _one_name(name: str) -> str:
    """A basic stress is the same one in each of our languages."""
    return stress_title(stress_key(name))


@dataclass(slots=True)
class KeptHarm:
    remarks: Remarks
    # By their folded names.
    tracks: dict[str, str] = field(default_factory=dict)
    # Those of `HARMS` that the file has a place for.
    kinds: set[str] = field(default_factory=set)
    held: dict[str, list[Data]] = field(default_factory=lambda: {kind: [] for kind in HARMS})
    names: dict[str, Names] = field(default_factory=lambda: {kind: {} for kind in HARMS})

    def add_set(self, traits: list[Trait], kind: str, source: str) -> None:
        self.kinds.add(kind)
        for trait in filter(str, traits):
            # A trauma may be one character's own, such as a lost eye.
            if fold(trait.name) and (kind == "stress" or (kind == "trauma" and basic_stress(trait.name))):
                self._add_track(trait.name, source)
            self._hold(self.taken_from(trait, source, in_harm=True), kind, source)

    def taken_from(self, trait: Trait, source: str, *, in_harm: bool = False) -> Trait:
        """The trait without the children that are harm on it. In a set of harm, their names are enough to tell."""
        children = []
        for child in trait.children:
            if (kind := kind_of(child.name)) not in ("stress", "trauma") or not (in_harm or child.is_stress):
                children.append(child)
                continue
            self.kinds.add(kind)
            before = len(self.held[kind])
            self._hold(replace(child, name=trait.name), kind, labelled(source, child.name))
            message = (
                _("“%(part)s” of “%(name)s” is held as stress, and is not a sub-trait.")
                if kind == "stress"
                else _("“%(part)s” of “%(name)s” is held as trauma, and is not a sub-trait.")
            )
            if len(self.held[kind]) > before:
                self.remarks.warn(message, part=child.name, name=trait.name)
        return replace(trait, children=children)

    def _add_track(self, name: str, source: str) -> None:
        if (
            fold(name := shortened(_one_name(name), cortex.MAX_NAME)) in self.tracks
            or len(self.tracks) < cortex.MAX_TRACKS
        ):
            self.tracks.setdefault(fold(name), name)
        else:
            message = _("A ruleset has up to %(limit)s stress tracks. The rest are in the notes.")
            self.remarks.warn(message, keep=labelled(source, name), limit=cortex.MAX_TRACKS)

    def _hold(self, trait: Trait, kind: str, source: str) -> None:
        if str(trait) == trait.name and kind != "complications":
            return
        whole = labelled(source, str(trait))
        trait = replace(trait, name=trait.name if fold(trait.name) else _("Unnamed trait"))
        if not trait.dice:
            self.remarks.warn(_("“%(name)s” has no die, so it is in the notes."), keep=whole, name=trait.name)
        elif kind != "complications" and nearest(max(trait.dice)) not in cortex.STRESS_LADDER:
            message = _("Stress and trauma start at d6, so “%(name)s” is in the notes.")
            self.remarks.warn(message, keep=whole, name=trait.name)
        elif kind == "complications" and len(self.held[kind]) >= cortex.MAX_COMPLICATIONS:
            message = _("A sheet holds %(limit)s complications. The rest are in the notes.")
            self.remarks.warn(message, keep=whole, limit=cortex.MAX_COMPLICATIONS)
        elif len(self.held[kind]) >= cortex.MAX_TRAITS:
            message = _("A sheet holds %(limit)s traits. The rest are in the notes.")
            self.remarks.warn(message, keep=whole, limit=cortex.MAX_TRAITS)
        else:
            self.held[kind].append(self._row(trait, kind, source))

    def _row(self, trait: Trait, kind: str, source: str) -> Data:
        name = self.remarks.free_name(
            trait.name if kind == "complications" else _one_name(trait.name), self.names[kind]
        )
        row: Data = {"name": name, "die": one_die(trait, source, self.remarks)}
        for aside in filter(None, [*map(str, trait.children), trait.rating, *trait.asides]):
            self.remarks.set_aside(aside, of=name)
        text = "\n".join(filter(None, [trait.text, *map(str, trait.sfx)]))
        if kind == "stress":
            row |= {"kind": "basic", "note": self.remarks.fitted(text, limits.DESCRIPTION, name=name)}
        elif text:
            message = (
                _("The description of the trauma “%(name)s” is in the notes.")
                if kind == "trauma"
                else _("The description of the complication “%(name)s” is in the notes.")
            )
            self.remarks.warn(message, keep=labelled(name, text), name=name)
        return row
