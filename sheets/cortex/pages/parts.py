"""Small pieces that several of the sheet's panels and dialogs share."""

from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from dice.services import Refusal, cortex
from sheets.cortex.store import KEY, others_of, stress_of, tracks_of
from sheets.cortex.words.lines import sentences
from sheets.cortex.words.terms import DIFFICULTIES, die_title, pool_title, stress_title
from sheets.models import Character
from sheets.selectors import characters_at, seen_at
from sheets.viewer import Viewer
from tables.registry import Data


def steps(sheet: cortex.Sheet, set: str, key: str, die: int | None) -> Data:
    """What `cortex/stepper.html` needs of a die."""

    def refusal(by: int) -> Refusal | None:
        return None if cortex.can_step(set, die, by) else cortex.why_not(lambda: cortex.step(sheet, set, key, by))

    return {"set": set, "key": key, "no_down": refusal(-1), "no_up": refusal(1)}


def shown_others(character: Character) -> list[cortex.Sheet]:
    """`others_of` for a preview, which must not name a hidden character."""
    others = others_of(character)
    hidden = {each.id for each in characters_at(character.table) if each.hidden} if others else ()
    return [each for each in others if each.id not in hidden]


def follows(outcome: Data, character: Character) -> str:
    return " ".join(sentences(outcome["consequences"], known=character.name))


def sfx_places(sheet: cortex.Sheet) -> dict[str, int]:
    """An SFX is ticked under its trait and aimed in the tray, and its place in the form joins the two."""
    return {sfx.id: place for place, sfx in enumerate(sfx for trait in sheet.traits for sfx in trait.sfx)}


def stress_names(character: Character) -> list[Data]:
    """Its basic stresses, held or not, then any other that it holds."""
    stress = stress_of(character)
    basic = [(name, cortex.find(stress, name)) for name in tracks_of(character)]
    others = [(held.name, held) for held in stress if all(held is not each for _name, each in basic)]
    return [{"key": name, "title": stress_title(name), "held": held} for name, held in basic + others]


def difficulties(scene: cortex.Scene) -> list[Data]:
    """The named difficulties or the doom pool, then the static ones. `key` is theirs in `cortex.roll_odds_table`."""
    thrown: list[Data] = []
    if not scene.ruleset.has_doom:
        for key, dice in cortex.NAMED_DIFFICULTIES.items():
            value = f"{len(dice)}{die_title(dice[0])}"
            thrown.append({"key": key, "title": DIFFICULTIES[key], "value": value, "shown": value})
    elif scene.doom:
        # Translators: it is typed as a difficulty, so it must stay the word that the rules read.
        value = pgettext("a typed difficulty", "doom")
        thrown.append({"key": cortex.DOOM, "title": _("Doom pool"), "value": value, "shown": pool_title(scene.doom)})
    return thrown + [{"key": number, "value": number, "shown": number} for number in cortex.STATIC_DIFFICULTIES]


def complication_chips(sheet: cortex.Sheet, scene: cortex.Scene) -> list[Data]:
    """The character's and the scene's complications that could join the opposition (P11)."""
    return [
        {"id": each.id, "title": stress_title(each.name), "die": each.die, "of_scene": holder is scene}
        for holder in ((sheet, scene) if sheet.ruleset.complications else ())
        for each in cortex.opposing_complications(holder)
    ]


def fellows(character: Character, viewer: Viewer) -> list[Character]:
    """Those with whom a contest, a recovery or a loan gives nothing away."""
    seen = [] if character.hidden else seen_at(character.table, viewer.user_id)
    return [each for each in seen if each.system == KEY and each.id != character.id and not each.hidden]


def opportunities(sheet: cortex.Sheet, scene: cortex.Scene) -> list[tuple[cortex.Opportunity, str]]:
    """What an opportunity can be spent on, each with its words."""

    def title(target: cortex.Opportunity) -> str:
        if target.stress:
            return _("Step down: %(name)s") % {"name": stress_title(sheet.held_stress(target.stress).name)}
        return _("Step up: %(name)s") % {"name": cortex.find_asset(sheet, scene, target.asset or "").name}

    found = [(target, title(target)) for target in cortex.opportunity_targets(sheet, scene)]
    return [*found, (cortex.Opportunity(), _("Narrate an opportunity"))]


def form_fields(value: Any, name: str = "") -> Iterator[tuple[str, str]]:
    """Data as the fields of a form, which `tables.pages.forms.form_data` reads back."""
    if isinstance(value, dict):
        for key, item in value.items():
            yield from form_fields(item, f"{name}.{key}" if name else key)
    elif isinstance(value, list | tuple):
        for index, item in enumerate(value):
            yield from form_fields(item, f"{name}.{index}" if isinstance(item, dict) else name)
    elif value is not None:
        yield name, str(value)
