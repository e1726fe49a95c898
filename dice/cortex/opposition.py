"""The other side's dice (C12, C13, C26)."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from dice.cortex.ladder import check_pool
from dice.cortex.names import find, stress_name
from dice.cortex.notation import Difficulty, read_pool
from dice.cortex.pending import Opposing, Test
from dice.cortex.reading import NO_EFFECT_SIZE, options
from dice.cortex.result import Play, Result
from dice.cortex.rulesets import HACK, Ruleset
from dice.cortex.state import Scene, Sheet
from dice.cortex.stored import Json
from dice.foes import Foe, pick
from dice.refusal import Invalid
from dice.roller import Roller

BURDENS = ("stress", "trauma")


def oppose(play: Play, test: Test, difficulty: Difficulty, roller: Roller) -> Test:
    """The test with its difficulty set."""
    fixed = None if all(draft.sheet.ruleset.has_effect for draft in play.actors) else NO_EFFECT_SIZE
    if isinstance(difficulty, int):
        return replace(test, difficulty=difficulty, effect=fixed or 4, opportunities=0, dice=())
    dice = roller.throw(difficulty)
    play.threw_dice = True
    best, ones = options(dice)[0], sum(d.face == 1 for d in dice)
    return replace(test, difficulty=best.total, effect=fixed or best.effect, opportunities=ones, dice=dice)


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
    held = sheet.held_stress(stress, rule="C26") if stress else sheet.held_trauma(trauma or "", rule="C26")
    return check_pool((*difficulty, held.die))


def opposing(
    keys: Sequence[str],
    *,
    scene: Scene,
    foes: Sequence[Foe],
    tested: Sequence[Sheet] = (),
    held_as: Callable[[str], str] = str,
) -> list[Opposing]:
    """What the GM has picked, each once: foes or their traits, scene Assets, and one stress or trauma (C26).

    `held_as` gives the name under which a sheet would hold a stress that the GM calls so.
    """
    found: dict[str, Opposing] = {}
    for key in keys:
        found |= _in_scene(key, scene, foes) or _held(held_as(key), tested)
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


def _held(key: str, tested: Sequence[Sheet]) -> dict[str, Opposing]:
    for sheet in tested:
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


def with_stake(test: Test, sheet: Sheet, stress: str | None) -> Test:
    if not stress:
        return test
    held = find(sheet.stress, stress)
    return replace(test, stress=held.name if held else stress_name(stress), stress_id=held.id if held else "")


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
        **({"opposing": test.opposing} if test.opposing else {}),
        **({"about": test.about} if test.about else {}),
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
