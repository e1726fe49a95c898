"""Fari, whose sheets are sections of blocks laid out for any game."""

import re
from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext as _

from dice.services import cortex
from sheets.cortex.importers.foreign import (
    Character,
    Sfx,
    Trait,
    TraitSet,
    listed,
    other_fields,
    prose,
    rated,
    record,
    records,
)
from sheets.cortex.importers.sfx import is_stock_hinder
from sheets.cortex.importers.vocabulary import HARM, is_plot_points, kind_of, our_set, word
from sheets.imports.text import labelled, line

Block = dict[str, Any]

# The template's own hints and decoration.
_FURNITURE = {"infotext", "link", "separator", "image"}
_FIELDS = {
    *("name", "pages", "fariType", "id", "version", "lastUpdated", "group", "playedDuringTurn"),
    *("template", "theme", "wide", "zoom"),
}
_SFX_LABEL = re.compile(r"(?:sfx|сэф)\b[\s:–—-]*(.*)", re.IGNORECASE)


def bundled_characters(data: Any) -> list[Any]:
    return listed(data.get("characters")) if "fariType" in record(data) else []


def wrote(entry: dict[str, Any]) -> bool:
    return isinstance(entry.get("pages"), list) and ("fariType" in entry or any(_sections(entry["pages"])))


def character(entry: dict[str, Any], *, keep: bool = False) -> Character:
    """With `keep`, counters, boxes and empty tracks are traits too."""
    result = Character(line(entry.get("name")), [], extras=other_fields(entry, _FIELDS))
    sections = [(line(each.get("label")), _blocks(each)) for each in _sections(entry["pages"])]
    counter = _plot_point_counter(sections)
    result.plot_points = counter.get("value")
    for label, blocks in sections:
        _add_section(result, label, [block for block in blocks if block is not counter], keep=keep)
    return result


def _sections(value: Any) -> Iterator[dict[str, Any]]:
    """Each version of Fari nests them its own way: in rows and columns, or under `left` and `right`."""
    if isinstance(value, dict) and "blocks" in value:
        yield value
    elif isinstance(value, dict | list):
        for part in map(value.get, sorted(value)) if isinstance(value, dict) else value:
            yield from _sections(part)


def _blocks(section: dict[str, Any]) -> list[Block]:
    return [block for block in records(section["blocks"], name="value") if _type(block) not in _FURNITURE]


def _type(block: Block) -> str:
    return word(line(block.get("type")))


def _meta(block: Block, key: str) -> Any:
    return record(block.get("meta")).get(key)


def _label(block: Block) -> str:
    return line(block.get("label")) or line(_meta(block, "helperText"))


def _plot_point_counter(sections: list[tuple[str, list[Block]]]) -> Block:
    counters = [(label, block) for label, blocks in sections for block in blocks if _type(block) == "pointcounter"]
    named = [block for label, block in counters if is_plot_points(_label(block) or label)]
    main = [block for _section, block in counters if _meta(block, "isMainPointCounter")]
    return next(iter(named + main), {})


def _add_section(character: Character, label: str, blocks: list[Block], *, keep: bool) -> None:
    traits: list[Trait] = []
    tallies: list[Trait] = []
    texts: list[list[str]] = []
    for block in blocks:
        if trait := _die(block, in_our_set=bool(kind_of(label) if keep else our_set(label))):
            traits.append(trait)
            texts.append([trait.description])
        elif keep and (tally := _tally(block)):
            tallies.append(Trait(_label(block) or label, rating=tally))
        elif not (text := _text(block)):
            continue
        elif _type(block) != "text":
            character.extras.append((_label(block) or label or _("Unnamed trait"), text))
        elif not traits:
            character.notes.append(labelled(_label(block) or label, text))
        elif sfx := _SFX_LABEL.fullmatch(_label(block)):
            traits[-1].sfx.append(Sfx(sfx[1].strip("_"), text))
        else:
            texts[-1].append(labelled(line(block.get("label")), text))
    for trait, own in zip(traits, texts, strict=True):
        trait.description = "\n".join(filter(None, own))
    harms = [our_set(trait.name) for trait in traits]
    # A section of complications may label each of its dice so, and is no track for that.
    if traits and all(harm in HARM for harm in harms) and not (keep and kind_of(label) == "complications"):
        character.sets += [_track(label, trait, harm, keep) for trait, harm in zip(traits, harms, strict=True)]
        traits = []
    if traits or tallies:
        # Templates offer Hinder's d4 as one more die to click.
        kept = [each for each in traits if not (each == Trait(each.name, [4]) and is_stock_hinder(Sfx(each.name)))]
        hinders = keep and len(kept) < len(traits)
        character.sets.append(TraitSet(label, kept + tallies, about=[Sfx("Hinder")] if hinders else []))


def _track(label: str, trait: Trait, harm: str | None, keep: bool) -> TraitSet:
    """A section that holds just Stress and Trauma is the track of the stress that it is named for."""
    name = _("Stress") if harm == "stress" else _("Trauma")
    is_empty = str(trait) == trait.name
    trait.name = label or trait.name
    return TraitSet(name, [] if is_empty and not keep else [trait], harm)


def _die(block: Block, *, in_our_set: bool) -> Trait | None:
    if _type(block) == "dicepool" or _meta(block, "commands"):
        trait = rated(_label(block), _meta(block, "commands"))
        trait.description = _text(block)
        return trait
    if _type(block) in ("numeric", "skill") and in_our_set:
        # Some templates have the die's size typed in. Elsewhere an 8 may be an age.
        trait = rated(_label(block), block.get("value"))
        return trait if trait.dice and set(trait.dice) <= set(cortex.LADDER) else None
    return None


def _tally(block: Block) -> str:
    if _type(block) == "slottracker" and (boxes := records(block.get("value"))):
        return f"{sum(box.get('checked') is True for box in boxes)}/{len(boxes)}"
    return line(block.get("value")) if _type(block) in ("pointcounter", "numeric", "skill") else ""


def _text(block: Block) -> str:
    if _type(block) == "slottracker":
        return "" if (tally := _tally(block)).startswith("0/") else tally
    text = prose(block.get("value"))
    # A line to write on is an empty field.
    return text if text.strip("_ \n") else ""
