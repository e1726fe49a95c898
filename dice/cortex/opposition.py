"""The other side's dice (C12, C13, C26, P11, P19)."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from dice.cortex.complications import check_has_complications
from dice.cortex.ladder import check_pool
from dice.cortex.names import find
from dice.cortex.notation import Difficulty, read_pool
from dice.cortex.pending import Opposing, Test
from dice.cortex.reading import NO_EFFECT_SIZE, options
from dice.cortex.result import Play, Result
from dice.cortex.rulesets import HACK, Ruleset
from dice.cortex.state import Scene, Sheet
from dice.cortex.stored import Json
from dice.cortex.trait_stress import lies_on_trait
from dice.cortex.traits import Complication, Stress
from dice.foes import Foe, pick
from dice.refusal import Invalid
from dice.roller import Rolled, Roller

BURDENS = ("stress", "trauma")
SCALES = ("character", "opposition")
SCALE_DIE = 8
_TOLD_IF_SET = ("opposing", "about", "complication", "doom", "acts", "pool", "scale", "timed_test", "asset")


def _fixed_effect(play: Play) -> int | None:
    return None if all(draft.sheet.ruleset.has_effect for draft in play.actors or play.others) else NO_EFFECT_SIZE


def shown(play: Play, test: Test, dice: tuple[Rolled, ...]) -> Test:
    """The test with its difficulty read from those dice (C13)."""
    best, ones = options(dice, keep=test.keep)[0], sum(each.face == 1 for each in dice)
    effect = _fixed_effect(play) or best.effect
    return replace(test, difficulty=best.total, effect=effect, opportunities=ones, dice=dice)


def oppose(play: Play, test: Test, difficulty: Difficulty, roller: Roller) -> Test:
    """The test with its difficulty set."""
    if isinstance(difficulty, int):
        return replace(test, difficulty=difficulty, effect=_fixed_effect(play) or 4, opportunities=0, dice=())
    play.threw_dice = True
    return shown(play, test, roller.throw(difficulty))


def joined(play: Play, test: Test, more: tuple[Opposing, ...], roller: Roller) -> Test:
    """More dice for a test that `has_gm_dice`. They are thrown now if those are on the table, else with them."""
    test = replace(test, opposing=(*test.opposing, *more))
    if not (more and test.dice):
        return test
    play.threw_dice = True
    return shown(play, test, (*test.dice, *roller.throw([die for each in more for die in each.dice])))


def check_has_scale(sheet: Sheet) -> None:
    if sheet.ruleset.hack:
        raise Invalid("not_in_hack", rule="P19")


def with_scale(test: Test, sheet: Sheet, scale: str | None) -> Test:
    """`scale` names the far greater side. The opposition's d8 comes before whatever else joins it."""
    if not scale:
        return test
    check_has_scale(sheet)
    if scale not in SCALES:
        raise Invalid("unknown_option", rule="P19", value=scale[:40], choices=", ".join(SCALES))
    if scale == "character":
        return replace(test, scale=scale)
    return replace(test, scale=scale, keep=3, opposing=(Opposing("scale", "", (SCALE_DIE,)), *test.opposing))


def _check_burden(sheet: Sheet, stress: Stress) -> Stress:
    if lies_on_trait(sheet, stress):
        raise Invalid("joins_by_itself", rule="P12", name=stress.name)
    return stress


def check_no_faces(roller: Roller) -> None:
    """Lets a roller of physical dice refuse faces that were entered for an opposition that throws nothing."""
    roller.throw(())


def with_burden(sheet: Sheet, difficulty: Difficulty, stress: str | None, trauma: str | None) -> Difficulty:
    """The difficulty with one of the character's stress or trauma dice added last (C26)."""
    if not stress and not trauma:
        return difficulty
    if stress and trauma:
        raise Invalid("one_burden", rule="C26")
    if isinstance(difficulty, int):
        raise Invalid("static_burden", rule="C26")
    if stress:
        return check_pool((*difficulty, _check_burden(sheet, sheet.held_stress(stress, rule="C26")).die))
    return check_pool((*difficulty, sheet.held_trauma(trauma or "", rule="C26").die))


def opposing(
    keys: Sequence[str],
    *,
    scene: Scene,
    foes: Sequence[Foe],
    tested: Sequence[Sheet] = (),
    held_as: Callable[[str], str] = str,
) -> list[Opposing]:
    """What was picked, each once: foes or their traits, scene Assets, complications, and one stress or trauma (C26).

    `held_as` gives the name under which a sheet would hold a stress that the GM calls so.
    """
    found: dict[str, Opposing] = {}
    for key in keys:
        kinds = [each for each in (_in_scene(key, scene, foes), *_complications(key, scene, tested)) if each]
        if len(kinds) > 1:
            raise Invalid("ambiguous_opposition", rule="P11", name=key)
        found |= kinds[0] if kinds else _held(held_as(key), tested)
    burdens = [each for each in found.values() if each.source in BURDENS]
    if len(burdens) > 1:
        raise Invalid("one_burden", rule="C26")
    if burdens and len(tested) > 1:
        raise Invalid("shared_burden", rule="C26")
    return list(found.values())


def _in_scene(key: str, scene: Scene, foes: Sequence[Foe]) -> dict[str, Opposing]:
    traits, asset = pick(foes, key), find(scene.assets, key)
    if traits and asset:
        raise Invalid("foe_or_asset", name=key)
    if asset:
        return {asset.id or asset.name: Opposing("scene_asset", asset.name, (asset.die,))}
    return {trait.id: Opposing("foe", trait.name, trait.dice, foe.name) for foe, trait in traits}


def _complications(key: str, scene: Scene, tested: Sequence[Sheet]) -> list[dict[str, Opposing]]:
    """The scene's of that name, and each character's."""
    held = [(sheet, each) for sheet in tested if (each := sheet.find_complication(key))]
    own = {
        f"{sheet.id} {each.name}": Opposing("complication", each.name, (each.die,), holder=sheet.id)
        for sheet, each in held
        if each in opposing_complications(sheet)
    }
    shared = scene.find_complication(key)
    if held and not (own or shared):
        check_has_complications(held[0][0].ruleset)
        raise Invalid("d4_complication", rule="P11", name=held[0][1].name)
    return [{f" {shared.name}": Opposing("scene_complication", shared.name, (shared.die,))} if shared else {}, own]


def opposing_complications(holder: Sheet | Scene) -> tuple[Complication, ...]:
    """Those that could join the opposition."""
    return tuple(each for each in holder.complications if each.die > 4 and holder.ruleset.complications)


def _held(key: str, tested: Sequence[Sheet]) -> dict[str, Opposing]:
    for sheet in tested:
        if stress := find(sheet.stress, key):
            _check_burden(sheet, stress)
        for source, held in (("stress", find(sheet.stress, key)), ("trauma", find(sheet.trauma, key))):
            if held:
                return {f"{source} {held.id}": Opposing(source, held.name, (held.die,))}
    raise Invalid("unknown_opposition", name=key)


def with_opposing(difficulty: Difficulty, picked: Sequence[Opposing]) -> Difficulty:
    """Their dice follow the difficulty's, in the order picked."""
    if not picked:
        return difficulty
    if isinstance(difficulty, int):
        raise Invalid("static_opposing", rule="C12")
    return check_pool((*difficulty, *(die for each in picked for die in each.dice)))


def with_about(result: Result, about: str) -> Result:
    """Has the tests that were just called remember what they are for, which their rolls then tell."""
    sheets = tuple(replace(each, test=each.test and replace(each.test, about=about)) for each in result.sheets)
    return replace(result, sheets=sheets) if about else result


def describe_test(test: Test) -> Json:
    return {
        "kind": test.kind,
        "difficulty": test.difficulty,
        "effect": test.effect,
        "opportunities": test.opportunities,
        "dice": test.dice,
        "stress": test.stress,
        "challenge": test.challenge_name,
        "contest": test.contest,
        "recovery": test.recovery,
        **{name: value for name in _TOLD_IF_SET if (value := getattr(test, name))},
    }


def roll_pool(pool: str | Sequence[int], *, roller: Roller, ruleset: Ruleset = HACK) -> Result:
    """The GM's roll of any pool, read as opposition dice are (C13)."""
    play = Play()
    thrown = oppose(play, Test(), read_pool(pool), roller)
    choices = options(thrown.dice, trusted=None if ruleset.has_effect else NO_EFFECT_SIZE)
    facts = vars(choices[0]) | ({} if ruleset.has_effect else {"no_effect": True})
    return play.result(
        dice=thrown.dice, hitches=thrown.opportunities, botch=not facts["total"], options=choices, **facts
    )
