"""A sheet's sets and traits, as every page that lists them needs them."""

from django.utils.safestring import SafeString

from core.rendering import render_html
from dice.services import cortex
from sheets.cortex.documents import sheet_from
from sheets.cortex.pages.parts import sfx_places, steps
from sheets.cortex.rulesets import ruleset_from
from sheets.cortex.words.outline import sfx_terms
from tables.registry import Data

# The longest name of a word or two, and the longest that two lines of a phone's tile hold.
SHORT_NAME, TILE_NAME = 16, 28


def _is_plain(trait: cortex.Trait) -> bool:
    more = trait.parent or trait.sfx or trait.statement or trait.shutdown or trait.challenged or trait.count > 1
    return bool(trait.die) and not more and trait.counter is None


def _is_required(sheet: cortex.Sheet, own: cortex.TraitSet | None) -> bool:
    """A prime set of a few short names, from which one is picked at every roll."""
    traits = sheet.traits_in(own.key) if own and own.prime and own.key != "distinctions" else ()
    if not (own and traits and all(map(_is_plain, traits))):
        return False
    return (sheet.ruleset.hack and own.key in cortex.TRAIT_SETS) or all(len(each.name) <= SHORT_NAME for each in traits)


def _has_tiles(sheet: cortex.Sheet, own: cortex.TraitSet | None) -> bool:
    """On a phone, traits that are only a die and a name stand side by side."""
    traits = sheet.traits_in(own.key) if own and own.use == "pool" else ()
    return len(traits) > 1 and all(
        _is_plain(each) and not each.description and len(each.name) <= TILE_NAME for each in traits
    )


def _is_limit(sfx: cortex.Sfx) -> bool:
    """A group that has one of its own needs no button for any other."""
    return "shutdown" in sfx.costs and sfx.gives == ("plot_point",) and not sfx.locked


def listed_sets(sheet: cortex.Sheet, *, without: str | None = None) -> list[Data]:
    """The ruleset's, then the dropped ones, whose `own` is None."""
    places = sfx_places(sheet)

    def row(trait: cortex.Trait, children: list[Data]) -> Data:
        bonuses = [
            {"sfx": sfx, "place": places[sfx.id], "terms": sfx_terms(sfx, sheet.ruleset), "is_limit": _is_limit(sfx)}
            for sfx in trait.sfx
        ]
        shown = {"trait": trait, "title": trait.name, "bonuses": bonuses, "children": children}
        return shown | {"off": sheet.is_shut_down(trait)} | steps(sheet, trait.set, trait.id, trait.die or None)

    found: list[Data] = []
    children: dict[str, list[Data]] = {}
    for trait in sheet.traits:
        if trait.parent:
            children.setdefault(trait.parent, []).append(row(trait, []))
    for key, title in sheet.titles.items():
        rows = [row(trait, children.get(trait.id, [])) for trait in sheet.traits_in(key) if not trait.parent]
        own = sheet.ruleset.by_key.get(key)
        if (own or rows) and key != without:
            shape = {"tiles": _has_tiles(sheet, own), "required": _is_required(sheet, own)}
            found.append({"key": key, "title": title, "own": own, "rows": rows, **shape})
    return found


def preview_sheet(document: Data) -> SafeString:
    """A validated character's document as its sheet would look, with nothing to click. It needs the Cortex bundle."""
    sheet = sheet_from(document, ruleset_from(document.get("ruleset")))
    tracks = [(name, cortex.find(sheet.stress, name)) for name in sheet.ruleset.stress]
    tracks += [(held.name, held) for held in sheet.stress if all(held is not each for _name, each in tracks)]
    context = {"sheet": sheet, "sets": listed_sets(sheet), "tracks": tracks, "ladder": cortex.STRESS_LADDER}
    return render_html("cortex/preview.html", context)
