"""Complications, on a character or on the scene (P11)."""

from collections.abc import Iterable
from dataclasses import replace

from dice.cortex.ladder import MAX_COMPLICATIONS, check_die, check_step, stepped
from dice.cortex.names import clean_name, find, swap
from dice.cortex.namesakes import check_namesakes
from dice.cortex.result import Draft, Play, Result
from dice.cortex.rulesets import Ruleset
from dice.cortex.state import Scene, Sheet
from dice.cortex.traits import Complication
from dice.refusal import Invalid


def check_has_complications(ruleset: Ruleset) -> None:
    if not ruleset.complications:
        raise Invalid("no_complications", rule="P11")


def check_complications(names: Iterable[str]) -> None:
    """Those of one character, or of the scene."""
    held = list(names)
    if len(held) > MAX_COMPLICATIONS:
        raise Invalid("too_many_complications", rule="P11", limit=MAX_COMPLICATIONS)
    check_namesakes("complications", held)


def complication_name(holder: Sheet | Scene, name: str) -> str:
    """The name under which it would be held. It refuses one that could not be."""
    check_has_complications(holder.ruleset)
    if held := holder.find_complication(name):
        return held.name
    check_complications([*(each.name for each in holder.complications), name])
    return clean_name(name)


def _facts(old: Complication | None, new: Complication | None) -> dict[str, object]:
    return {"name": next(each.name for each in (new, old) if each), "before": old and old.die, "after": new and new.die}


def put_complication(draft: Draft, old: Complication | None, new: Complication | None) -> None:
    draft.edit(complications=swap(draft.sheet.complications, old, new))
    draft.note("complication", **_facts(old, new))


def complicate(draft: Draft, name: str, die: int) -> None:
    """One that is held rises as stress does (C20). Never refuses, since a roll may be waiting to be settled."""
    held = draft.sheet.find_complication(name)
    if held is None and len(draft.sheet.complications) >= MAX_COMPLICATIONS:
        draft.note("no_room", name=name)
    elif held is None:
        put_complication(draft, None, Complication(name, die))
    elif held.die < 12:
        put_complication(draft, held, replace(held, die=max(held.die + 2, die)))
    else:
        draft.note("stress_capped", name=held.name, cause="complication")
        if draft.sheet.status == "active":
            draft.set_status("out")


def lower_complication(draft: Draft, held: Complication) -> None:
    put_complication(draft, held, replace(held, die=held.die - 2) if held.die > 4 else None)


def take_complication(sheet: Sheet, name: str, die: int) -> Result:
    name = complication_name(sheet, name)
    play = Play(sheet)
    complicate(play.actor, name, check_die(die))
    return play.result(name=name, die=die, complication=name)


def clear_complication(sheet: Sheet, key: str) -> Result:
    held = sheet.held_complication(key)
    play = Play(sheet)
    put_complication(play.actor, held, None)
    return play.result(name=held.name)


def put_scene_complication(play: Play, old: Complication | None, new: Complication | None) -> None:
    play.scene = replace(play.scene, complications=swap(play.scene.complications, old, new))
    play.note("scene_complication", **_facts(old, new))


def complicate_scene(play: Play, name: str, die: int) -> None:
    """The scene has no pool to roll a d4 in, and cannot be taken out: its complications run from d6 to d12."""
    held = find(play.scene.complications, name)
    if held is None:
        put_scene_complication(play, None, Complication(name, max(6, die)))
    elif held.die < 12:
        put_scene_complication(play, held, replace(held, die=max(held.die + 2, die)))
    else:
        play.note("stress_capped", name=held.name, cause="complication")


def lower_scene_complication(play: Play, held: Complication) -> None:
    put_scene_complication(play, held, replace(held, die=held.die - 2) if held.die > 6 else None)


def add_scene_complication(scene: Scene, name: str, die: int) -> Result:
    name = complication_name(scene, name)
    play = Play(scene=scene)
    complicate_scene(play, name, check_die(die))
    return play.result(name=name, die=die, complication=name)


def step_scene_complication(scene: Scene, key: str, by: int) -> Result:
    check_step(by)
    held, play = scene.complication(key), Play(scene=scene)
    if by < 0:
        lower_scene_complication(play, held)
    else:
        put_scene_complication(play, held, replace(held, die=stepped(held.die, by, name=held.name, rule="P11")))
    return play.result(name=held.name)


def remove_scene_complication(scene: Scene, key: str) -> Result:
    held, play = scene.complication(key), Play(scene=scene)
    put_scene_complication(play, held, None)
    return play.result(name=held.name)
