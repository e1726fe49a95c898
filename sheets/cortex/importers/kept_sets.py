"""A ruleset made from another tool's sets, and a sheet that keeps them."""

from dataclasses import dataclass, field, replace

from django.utils.translation import gettext as _

from dice.services import cortex, fold
from sheets.cortex.importers import kinds
from sheets.cortex.importers.foreign import Sfx, Trait, TraitSet
from sheets.cortex.importers.kept_harm import HARMS, KeptHarm
from sheets.cortex.importers.kept_progress import KeptProgress
from sheets.cortex.importers.kept_traits import KeptTraits
from sheets.cortex.importers.remarks import Names, Remarks
from sheets.cortex.importers.sfx import is_stock_hinder
from sheets.cortex.importers.vocabulary import kind_of
from sheets.imports.text import labelled, shortened
from tables.registry import Data


def kept_sheet(sets: list[TraitSet], remarks: Remarks, *, game: str) -> Data:
    """A character's `ruleset`, `trait_sets`, harm, milestones, XP and hero dice."""
    kept = _Kept(remarks, KeptHarm(remarks), KeptTraits(remarks))
    progress = KeptProgress()
    kept.read(progress.taken_from(sets))
    ruleset = kept.ruleset(game) | progress.options
    trait_sets = [{"key": each["key"], "traits": each["traits"]} for each in ruleset["sets"]]
    ruleset["sets"] = [each | {"traits": _starting_traits(each)} for each in ruleset["sets"]]
    return {"ruleset": ruleset, "trait_sets": trait_sets, **kept.harm.held, **progress.held}


def kept_ruleset(sets: list[TraitSet], remarks: Remarks, *, game: str) -> Data | None:
    """From a blank sheet, whose traits are the starting ones. None if it has no set of its own."""
    if not any(each.traits or (each.name and not each.target) or each.kind for each in sets):
        return None
    kept = _Kept(remarks, KeptHarm(remarks), KeptTraits(remarks))
    kept.read([_blank(each) for each in sets])
    return kept.ruleset(game)


def _blank(their_set: TraitSet) -> TraitSet:
    """A track's die is the tool's default, not harm. A nameless trait is a slot to fill in."""
    if _kind(their_set) in HARMS:
        return replace(their_set, traits=[replace(each, dice=[]) for each in their_set.traits])
    named = [
        replace(trait, name=f"{their_set.name} {number}") if str(trait) and not trait.name else trait
        for number, trait in enumerate(their_set.traits, 1)
    ]
    return replace(their_set, traits=named)


def _starting_traits(kept: Data) -> list[Data]:
    """Of one character's traits, only the names that the whole game shares."""
    die = kinds.FIXED_LISTS.get(kept["key"])
    rated = (each for each in kept["traits"] if each["die"] or not (each["sfx"] or each["traits"] or "counter" in each))
    return [{"name": each["name"], "die": die} for each in rated] if die else []


def _kind(their_set: TraitSet) -> str | None:
    return their_set.kind or kind_of(their_set.name)


@dataclass(slots=True)
class _Kept:
    remarks: Remarks
    harm: KeptHarm
    traits: KeptTraits
    # Each as a ruleset has it, with the sheet's traits.
    sets: list[Data] = field(default_factory=list)
    titles: Names = field(default_factory=dict)
    marked_prime: list[Data] = field(default_factory=list)
    stress_on: str | None = None

    def read(self, sets: list[TraitSet]) -> None:
        others = []
        for each in _joined(sets):
            title = each.name if fold(each.name) else _("Unnamed set")
            # Boxes and counters are no dice to hold, whatever their set is called.
            is_tally = any(trait.rating for trait in each.traits) and not any(trait.dice for trait in each.traits)
            if each.kind and each.kind in HARMS and not is_tally:
                self._keep_texts(each.texts, title)
                self.harm.add_set(each.traits or [Trait(title)] * _is_one_track(each), each.kind, title)
            elif fold(each.name) or each.texts or any(map(str, each.traits)):
                others.append(replace(each, name=title, kind=None if each.kind in HARMS else each.kind))
        spare = len(others) - cortex.MAX_SETS
        for each in others:
            if spare > 0 and not (each.traits or each.texts):
                spare -= 1
                self.remarks.warn(_("The set “%(name)s” is empty and was left out."), name=each.name)
            elif len(self.sets) < cortex.MAX_SETS:
                self._add(each)
            else:
                message = _("A ruleset has up to %(limit)s sets, so “%(name)s” is in the notes.")
                for text in filter(None, [*each.texts, *map(str, each.traits)]):
                    self.remarks.warn(message, keep=labelled(each.name, text), name=each.name, limit=cortex.MAX_SETS)

    def ruleset(self, game: str) -> Data:
        if not self.sets:
            self._add(TraitSet(_("Distinctions"), [], kind="distinctions"))
        if not (rolled := [each for each in self.sets if each["use"] == "pool"]):
            # Every ruleset needs a set to roll, even if this sheet has no dice for it yet.
            rolled = self.sets[:1]
            rolled[0]["use"] = "pool"
        likely = [each for key in kinds.PRIME for each in rolled if each["key"] == key][: kinds.PRIME_SETS]
        for each in self.marked_prime or likely or rolled[:1]:
            each["prime"] = True
        has_stress = bool(self.harm.tracks or self.stress_on)
        return {
            "name": shortened(game, cortex.MAX_NAME) if fold(game) else _("Imported ruleset"),
            "sets": self.sets,
            "stress": list(self.harm.tracks.values()),
            "stress_on": self.stress_on,
            "trauma": has_stress and "trauma" in self.harm.kinds,
            "complications": "complications" in self.harm.kinds or not has_stress,
        }

    def _add(self, their_set: TraitSet) -> None:
        title = self.remarks.free_name(their_set.name, self.titles)
        key = kinds.key_for(title, their_set.kind, [each["key"] for each in self.sets])
        self._keep_texts([each for each in their_set.about if isinstance(each, str)], title)
        traits = [self.harm.taken_from(trait, title) for trait in their_set.traits]
        has_stress = any(child.is_stress for trait in their_set.traits for child in trait.children)
        own = _own_trait(their_set, title)
        everything = [own, *traits, *(child for trait in traits for child in trait.children)]
        use = _use(their_set, everything)
        has_hinder = any(is_stock_hinder(sfx) for trait in everything for sfx in trait.sfx)
        hinders = use == "pool" and (their_set.kind == "distinctions" or has_hinder)
        own.sfx = [sfx for sfx in own.sfx if not (hinders and is_stock_hinder(sfx))]
        if their_set.kind == "powers" and own.sfx and not own.dice and not any(each.children for each in traits):
            # As a group, a power set has its SFX and can be shut down whole (P3, P8).
            traits = [replace(own, children=traits)]
        elif str(own) != title:
            traits.append(own)
        traits = [replace(each, shutdown=True) for each in traits] if their_set.shutdown else traits
        rows = self.traits.rows(traits, title, hinders=hinders)
        statements = any(each["statement"] for row in rows for each in (row, *row["traits"]))
        kept = {"key": key, "title": title, "prime": False, "use": use, "statements": statements, "traits": rows}
        kept["picks"] = "any" if their_set.kind == "assets" else 1
        kept["moves"] = ["hinder"] * hinders + ["challenge"] * (statements and use == "pool")
        self.sets.append(kept)
        if use == "pool":
            self.marked_prime += [kept] * their_set.prime
            self.stress_on = self.stress_on or (key if has_stress else None)

    def _keep_texts(self, texts: list[str], title: str) -> None:
        for text in filter(None, texts):
            self.remarks.warn(
                _("The text of the set “%(name)s” is in the notes."), keep=labelled(title, text), name=title
            )


def _is_one_track(their_set: TraitSet) -> bool:
    """It is named for a stress, and not for stress in general."""
    return their_set.kind == "stress" and bool(fold(their_set.name)) and not kind_of(their_set.name)


def _joined(sets: list[TraitSet]) -> list[TraitSet]:
    """Each with its kind. A layout may split one set, such as Distinctions, into boxes of the same title."""
    found: dict[object, TraitSet] = {}
    for place, each in enumerate(sets):
        kind = _kind(each)
        same = (kind, fold(each.name), each.use, each.shutdown) if kind and kind not in ("powers", *HARMS) else place
        joined = found.setdefault(same, replace(each, kind=kind, traits=[], about=[]))
        joined.traits += each.traits
        joined.about += each.about
        joined.prime |= each.prime
    return list(found.values())


def _own_trait(their_set: TraitSet, title: str) -> Trait:
    """Only a trait has SFX and a rating here, so a set's own go to one of its name."""
    ratings = [each for each in their_set.about if isinstance(each, Trait)]
    own = Trait(
        title, [die for each in ratings for die in each.dice], " ".join(filter(None, (e.rating for e in ratings)))
    )
    own.sfx = [each for each in their_set.about if isinstance(each, Sfx) and str(each)]
    return own


def _use(their_set: TraitSet, traits: list[Trait]) -> str:
    has_dice = any(trait.dice for trait in traits)
    if their_set.use == "none" and not has_dice:
        return "none"
    is_resource = their_set.use == "resource" or (their_set.kind == "resources" and not their_set.prime)
    is_empty = not (
        their_set.traits or traits[0].rating or traits[0].sfx or their_set.kind in ("talents", "milestones")
    )
    if has_dice or is_empty or their_set.prime or their_set.kind in kinds.ROLLED:
        return "resource" if is_resource else "pool"
    return "none"
