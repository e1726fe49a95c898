"""One step up or down on any die of a sheet."""

from dice.cortex.complications import complicate, complication_name, lower_complication
from dice.cortex.growth import check_has_growth, gain_growth, lose_growth, resize
from dice.cortex.harm import check_stress_room, inflict, lower_stress, lower_trauma, raise_trauma
from dice.cortex.ladder import LADDER, check_step, stepped
from dice.cortex.names import find, stress_name
from dice.cortex.notation import parse_pool
from dice.cortex.result import Draft, Play, Result
from dice.cortex.state import Sheet
from dice.cortex.traits import TRAIT_SETS
from dice.refusal import Invalid

STEP_SETS = (*TRAIT_SETS, "stress", "trauma", "growth")

_Step = tuple[str, int | None, int | None]


def _step_harm(draft: Draft, set: str, key: str, by: int) -> _Step:
    sheet = draft.sheet
    held = find(sheet.stress, key) if set == "stress" else find(sheet.trauma, key)
    if by < 0 and set == "stress":
        lower_stress(draft, sheet.held_stress(key, rule="C19"), "edit")
    elif by < 0:
        lower_trauma(draft, sheet.held_trauma(key, rule="C21"))
    else:
        if held is None:
            check_stress_room(sheet)
            if set == "trauma" and not sheet.ruleset.trauma:
                raise Invalid("no_trauma", rule="P10")
        if set == "stress":
            inflict(draft, key, 6, "edit")
        else:
            raise_trauma(draft, key)
    name = held.name if held else stress_name(key)
    now = find(draft.sheet.stress, name) if set == "stress" else find(draft.sheet.trauma, name)
    return name, held.die if held else None, now.die if now else None


def _step_complication(draft: Draft, key: str, by: int) -> _Step:
    held = draft.sheet.held_complication(key) if by < 0 else draft.sheet.find_complication(key)
    name = held.name if held and by < 0 else complication_name(draft.sheet, key)
    if held and by < 0:
        lower_complication(draft, held)
    else:
        complicate(draft, name, 6)
    now = find(draft.sheet.complications, name)
    return name, held.die if held else None, now.die if now else None


def _step_growth(draft: Draft, key: str, by: int) -> _Step:
    die, *more = parse_pool(key)
    if more:
        raise Invalid("unreadable_dice", text=key[:40])
    lose_growth(draft, die)
    after = stepped(die, by, name=f"d{die}")
    gain_growth(draft, after)
    return f"d{die}", die, after if after > 4 else None


def step(sheet: Sheet, set: str, name: str, by: int) -> Result:
    """`set` is a set's key, stress, trauma, complications or growth. A Growth die is named by its size (C11)."""
    check_step(by)
    play = Play(sheet)
    if set in ("stress", "trauma"):
        name, before, after = _step_harm(play.actor, set, name, by)
    elif set == "complications":
        name, before, after = _step_complication(play.actor, name, by)
    elif set == "growth":
        check_has_growth(sheet)
        name, before, after = _step_growth(play.actor, name, by)
    elif set in sheet.titles:
        trait = sheet.trait(set, name)
        name, before, after = trait.name, trait.die, stepped(trait.die, by, name=trait.name)
        resize(play.actor, trait, after)
    else:
        raise Invalid("unknown_set", set=set)
    return play.result(set=set, name=name, by=by, before=before, after=after)


def can_step(set: str, die: int | None, by: int) -> bool:
    """Whether a die can step that way. `set` may also be challenge or scene_assets; `die` is None if not held."""
    if set in ("stress", "trauma", "complications"):
        return by > 0 or die is not None
    if die is None:
        return False
    return die + 2 * by in LADDER or (set == "challenge" and by < 0)
