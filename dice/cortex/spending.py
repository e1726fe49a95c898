"""What the GM buys with doom dice (P13), or with PP from the bank."""

from collections.abc import Sequence
from dataclasses import replace

from dice.cortex.assets import put_scene_asset
from dice.cortex.complications import complicate, complicate_scene, complication_name
from dice.cortex.doom import change_doom_die, doom_dice
from dice.cortex.ladder import MAX_PLOT_POINTS, check_pool
from dice.cortex.names import clean_name
from dice.cortex.opposition import check_no_faces, joined, shown
from dice.cortex.pending import Opposing, Test
from dice.cortex.reading import usable
from dice.cortex.resting import close_scene
from dice.cortex.result import Draft, Play, Result
from dice.cortex.state import Scene, Sheet
from dice.cortex.stored import Json
from dice.cortex.traits import SceneAsset
from dice.refusal import Invalid, Refusal, why_not
from dice.roller import PhysicalRoller, Roller

DOOM_USES = ("roll", "asset", "complication", "foe", "reason", "end_scene")
BANK_USES = ("total", "asset", "reason")
ENDS_SCENE = (12, 12)


def _open_to_the_gm(sheet: Sheet, rule: str) -> Test:
    """The character's test, while the GM's dice in it can still change."""
    test = sheet.open_roll.test if sheet.open_roll else sheet.test
    if test is None:
        raise Refusal("no_test", reason="no_test_of", rule=rule, character=sheet.name)
    if sheet.open_roll and test.difficulty is not None:
        raise Refusal("no_test", reason="already_rolled", rule=rule)
    if not test.has_gm_dice:
        raise Refusal("no_test", reason="no_gm_dice", rule=rule, character=sheet.name)
    return test


def can_oppose(sheet: Sheet) -> bool:
    """A doom die or a PP can be spent against them now."""
    return why_not(lambda: _open_to_the_gm(sheet, "")) is None


def _put_test(draft: Draft, old: Test, new: Test) -> None:
    if roll := draft.sheet.open_roll:
        draft.edit(open_roll=replace(roll, test=new))
    else:
        draft.edit(test=new)
    draft.note("difficulty", was=old.difficulty, difficulty=new.difficulty)


def _against(sheets: Sequence[Sheet], rule: str) -> list[Test]:
    if not sheets:
        raise Invalid("nobody_opposed", rule=rule)
    return [_open_to_the_gm(sheet, rule) for sheet in sheets]


def _add_to_roll(play: Play, die: int, sheets: Sequence[Sheet], roller: Roller) -> Json:
    """It is thrown once, for all who face the same roll."""
    tests = _against(sheets, "P13")
    thrown = roller.throw((die,)) if any(test.dice for test in tests) else ()
    for draft, test in zip(play.others, tests, strict=True):
        check_pool((*(each.die for each in test.dice), *test.pool, *(() if test.dice else test.opposing_dice), die))
        spent = (Opposing("doom", "", (die,)),)
        _put_test(draft, test, joined(play, test, spent, PhysicalRoller([each.face for each in thrown])))
    return {"thrown": thrown}


def spend_doom(
    scene: Scene,
    on: str,
    *,
    roller: Roller,
    die: int | None = None,
    name: str = "",
    id: str = "",
    sheets: Sequence[Sheet] = (),
) -> Result:
    """`sheets` are those whose tests the die joins, or who takes the complication, or all whose scene ends.

    A complication with nobody to take it is the scene's. A foe is the caller's to bring. `id` is for an Asset.
    """
    if on not in DOOM_USES:
        raise Invalid("unknown_option", rule="P13", value=on[:40], choices=", ".join(DOOM_USES))
    if on != "end_scene" and die is None:
        raise Invalid("doom_die_needed", rule="P13")
    dice = doom_dice(scene, ENDS_SCENE if on == "end_scene" or die is None else (die,))
    name = "" if on in ("roll", "end_scene") else clean_name(name)
    play, facts = Play(scene=scene, others=sheets), {}
    for each in dice:
        change_doom_die(play, each, None)
    # The entry's own line tells of these.
    play.consequences.clear()
    if on == "roll":
        facts = _add_to_roll(play, dice[0], sheets, roller)
    elif on == "asset":
        put_scene_asset(play, None, SceneAsset(id, name, dice[0]))
    elif on == "complication":
        facts = {"complication": _complicate(play, name, dice[0])}
    elif on == "end_scene":
        close_scene(play)
    if not play.threw_dice:
        check_no_faces(roller)
    return play.result(on=on, name=name, spent=dice, doom=play.scene.doom, **facts)


def _complicate(play: Play, name: str, die: int) -> str:
    match play.others:
        case []:
            complicate_scene(play, name := complication_name(play.scene, name), die)
        case [draft]:
            complicate(draft, name := complication_name(draft.sheet, name), die)
        case _:
            raise Invalid("one_holder", rule="P13")
    return name


def put_bank(play: Play, after: int) -> None:
    if after != play.scene.bank:
        play.note("bank", had=play.scene.bank, left=after)
        play.scene = replace(play.scene, bank=after)


def _change_bank(play: Play, by: int) -> None:
    held = play.scene.bank
    if not play.scene.ruleset.has_bank:
        raise Invalid("no_bank", rule="P22")
    if held + by < 0:
        raise Refusal("not_enough_plot_points", rule="P22", cost=-by, held=held)
    if held + by > MAX_PLOT_POINTS:
        raise Invalid("bad_plot_points", rule="P22", limit=MAX_PLOT_POINTS)
    put_bank(play, held + by)


def change_bank(scene: Scene, by: int) -> Result:
    play = Play(scene=scene)
    _change_bank(play, by)
    return play.result(by=by, bank=play.scene.bank)


def spend_bank(scene: Scene, on: str, *, name: str = "", id: str = "", sheets: Sequence[Sheet] = ()) -> Result:
    """1 PP, as a player spends it (C24): one more die in the total that the `sheets` face, or a d6 Asset."""
    if on not in BANK_USES:
        raise Invalid("unknown_option", rule="P22", value=on[:40], choices=", ".join(BANK_USES))
    play = Play(scene=scene, others=sheets)
    _change_bank(play, -1)
    name = "" if on == "total" else clean_name(name)
    if on == "asset":
        put_scene_asset(play, None, SceneAsset(id, name, 6))
    for draft, test in zip(play.others, _against(sheets, "P22"), strict=True) if on == "total" else ():
        if len(usable(test.dice) if test.dice else test.answering_dice(scene.opponent_dice(test))) <= test.keep:
            raise Refusal("illegal_choice", reason="no_die_to_buy", rule="P22")
        more = replace(test, keep=test.keep + 1)
        _put_test(draft, test, shown(play, more, test.dice) if test.dice else more)
    return play.result(on=on, name=name, bank=play.scene.bank)
