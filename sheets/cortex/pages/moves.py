"""The tray's moves, and its hint of what to pick next."""

from collections import Counter

from django.utils.translation import gettext as _

from dice.services import Refusal, cortex
from sheets.cortex.pages.form_names import FormNames
from sheets.cortex.words.terms import MOVES, SETS, rating_title
from tables.registry import Data


def _note(move: cortex.SetMove, trait: cortex.Trait | None, refusal: Refusal | None, *, plain: bool) -> str:
    if refusal:
        return _("No Specialty") if plain and move.move == "trust" else _("Not now")
    match move.move:
        case "hinder":
            return _("d4, +1 PP")
        case "trust":
            return _("As the effect")
        case "split" if trait:
            return rating_title(cortex.shifted(trait.current, 1 - move.into), move.into)
        case "split":
            return f"×{move.into}"
    return _("Ability falls") if plain else _("Two more dice")


def move_chips(sheet: cortex.Sheet, request: cortex.PoolRequest, scene: cortex.Scene, names: FormNames) -> list[Data]:
    """The hack always shows its three. Any other ruleset shows those of its prime sets, and of what is picked."""
    moves = cortex.set_moves(sheet)
    shared = Counter((move.move, move.into) for move in moves)
    traits = {set: cortex.moved_trait(sheet, request, set, scene=scene) for set in {move.set for move in moves}}
    chips = []
    for move in moves:
        trait = traits[move.set]
        refusal = cortex.move_refusal(sheet, move, trait)
        if not names.plain and (
            (not trait and not sheet.ruleset.by_key[move.set].prime) or (refusal and move.into > 2)
        ):
            continue
        name, value = names.of_move(move)
        id = move.move.replace("_", "-") if names.plain else f"own-{value.replace(':', '--')}"
        note = _note(move, trait, refusal, plain=names.plain)
        if shared[move.move, move.into] > 1:
            note = trait.name if trait else sheet.title_of(move.set)
        title = f"{MOVES[move.move]} ×3" if move.into > 2 and shared[move.move, move.into] > 1 else MOVES[move.move]
        chips.append(
            {"id": id, "move": move, "title": title, "note": note, "name": name, "value": value, "refusal": refusal}
        )
    return chips


def wanted(pool: cortex.Pool) -> str:
    if pool.complete:
        return ""
    if not pool.missing:
        return _("Tap a trait")
    key, title = pool.missing[0], pool.missing_titles[0]
    hints = {"distinctions": _("Tap a Distinction"), "abilities": _("Tap an Ability"), "motives": _("Tap a Motive")}
    if key in hints and title == str(SETS[key]):
        return hints[key]
    return _("Tap a trait in %(title)s") % {"title": title}
