"""Settling an open roll: its reading, then all that follows from it."""

from collections.abc import Sequence
from dataclasses import replace

from dice.cortex.assets import seize
from dice.cortex.challenges import strike, use_turn
from dice.cortex.choices import SUGGESTION, Choice, Reading, illegal, read_choice
from dice.cortex.contests import settle_contest
from dice.cortex.harm import raise_stress, start_stress
from dice.cortex.helping import settle_asset
from dice.cortex.hero_dice import bank_hero_die, throw_hero_die
from dice.cortex.names import find_again
from dice.cortex.opposition import check_no_faces, describe_test, oppose
from dice.cortex.pending import Aftermath, OpenRoll, PoolDie, Test
from dice.cortex.plot_points import spend
from dice.cortex.recovery import settle_recovery
from dice.cortex.result import Draft, Play, Result
from dice.cortex.stakes import inflict_stake
from dice.cortex.state import NO_SCENE, Scene, Sheet, open_roll_of
from dice.cortex.stored import Json, plain
from dice.cortex.timed_tests import take_step
from dice.cortex.traits import Stress, new_stress
from dice.roller import Roller


def describe_roll(roll: OpenRoll) -> Json:
    """An unsettled roll's outcome."""
    moves = roll.moves
    facts: Json = {
        "kind": roll.test.kind if roll.test else None,
        "dice": [
            {"die": die.die, "face": face, "source": die.source, "name": die.name} | _marks(die)
            for die, face in zip(roll.pool, roll.faces, strict=True)
        ],
        "hitches": roll.hitches,
        "botch": roll.botch,
        "difficulty": roll.difficulty,
        "options": roll.options(),
        "moves": {
            **plain(replace(moves, push=None)),
            "push": moves.push.name if moves.push else None,
            "trusted": {"name": moves.trusted.name, "die": moves.trusted.die} if moves.trusted else None,
        },
        "opposition": describe_test(roll.test) if roll.test else None,
        "settled": False,
    }
    if about := roll.about or (roll.test and roll.test.about):
        facts["about"] = about
    if roll.resources:
        thrown = zip(roll.resources, roll.resource_faces, strict=True)
        facts["resources"] = [{"die": die.die, "face": face, "name": die.name} for die, face in thrown]
    if roll.hero:
        facts["hero"] = roll.hero
    if roll.no_effect:
        facts["no_effect"] = True
    return dict(plain(facts))


def _marks(die: PoolDie) -> Json:
    """`moves` already tells of the hack's own."""
    told = (die.source, die.move) in (("distinction", "hinder"), ("ability", "all_out"))
    return ({"move": die.move} if die.move and not told else {}) | ({"helper": die.helper} if die.helper else {})


def _pay_push(draft: Draft, pushed: Stress) -> None:
    """Healing a basic stress first does not dodge the price. A special one that was lifted stays lifted."""
    if held := find_again(draft.sheet.stress, pushed.id, pushed.name):
        raise_stress(draft, held, "push")
    elif pushed.basic:
        start_stress(draft, new_stress(pushed.name, 6), "push")


def _defend(play: Play, test: Test, total: int, opposition: Roller | None) -> tuple[bool | None, Test | None]:
    """C18. A Challenge that is over by now makes no attack."""
    challenge = play.scene.opponent(test)
    if challenge is None:
        return True, None
    if opposition is None:
        return None, None
    attack = oppose(play, test, test.answering_dice(play.scene.opponent_dice(test)), opposition)
    held = (attack.difficulty or 0) <= total
    if not held:
        inflict_stake(play.actor, attack, "attack")
    return held, attack


def _react(play: Play, roll: OpenRoll, test: Test, choice: Choice, opposition: Roller) -> tuple[OpenRoll, Reading]:
    """P15. The total was chosen before the reaction is seen, and then any heroic success steps its effect up."""
    option = read_choice(roll, choice).option
    roll = replace(roll, test=oppose(play, test, test.answering_dice(), opposition))
    return roll, read_choice(roll, replace(choice, total=option.total_indexes, effect=option.effect_index, heroic=None))


def _hit_challenge(
    play: Play, test: Test, reading: Reading, targets: Sequence[int], success: bool, *, blind: bool = False
) -> list[int]:
    if test.kind != "challenge":
        return []
    use_turn(play, test)
    challenge = play.scene.opponent(test)
    if challenge and success:
        return strike(play, challenge, (reading.effect, *reading.extra_effects), targets, blind=blind)
    if challenge and targets and targets[0] not in challenge.dice:
        raise illegal("challenge_lacks_die", "C17", die=targets[0])
    return []


def settle(play: Play, choice: Choice, opposition: Roller | None) -> Json:
    """With no `opposition`, as in a preview, whatever hangs on its dice is left out."""
    draft = play.actor
    roll = open_roll_of(draft.sheet)
    test, reading = roll.test or Test(), read_choice(roll, choice)
    if choice.challenge_dice and test.kind != "challenge":
        raise illegal("no_challenge", "C17")
    spend(draft, choice.cost, "after_roll", hinder=roll.moves.hinder)
    draft.edit(test=None, open_roll=None)

    # An aim is checked before the reaction is thrown, so that a refusal cannot be used to throw it again.
    hit = _hit_challenge(Play(draft.sheet, play.scene), test, reading, choice.challenge_dice, True) if test.acts else []
    if test.acts and opposition:
        roll, reading = _react(play, roll, test, choice, opposition)
        test = roll.test or test
    total, success = reading.option.total, reading.option.beats(test.difficulty)
    if test.acts and total == test.difficulty:
        success = True
    if roll.botch and (test.contest or test.acts):
        success = False  # Even with nothing to beat yet.
    heroic = reading.option.picks(test.difficulty)
    facts, answer, hitches = describe_roll(roll), None, roll.hitches
    if test.kind == "defence" and test.difficulty is None:
        success, answer = _defend(play, test, total, opposition)
        if answer:
            facts |= {"difficulty": answer.difficulty, "opposition": describe_test(answer)}
    elif test.contest:
        answer = settle_contest(
            play, roll, test, test.contest, total=total, effect=reading.effect, opposition=opposition
        )
        facts["answer"] = describe_test(answer) if answer else None
    elif test.recovery:
        settle_recovery(play, test.recovery, success=bool(success), effect=reading.effect, hitches=hitches)
        hitches = hitches if success else 0  # A failed recovery has already charged for them.
    elif test.asset and success:
        settle_asset(play, test.asset, reading.effect)
    if test.difficulty is not None:
        if not (success or test.contest):
            inflict_stake(draft, test, "failure")
        hit = _hit_challenge(
            play, test, reading, choice.challenge_dice, bool(success), blind=test.acts or bool(roll.hero)
        )
        take_step(play, test, success=bool(success), heroic=bool(heroic))
    if heroic:
        bank_hero_die(draft, test)

    if roll.moves.push:
        _pay_push(draft, roll.moves.push)
    seized = [seize(play, opportunity) for opportunity in reading.opportunities]
    # An answer that goes on as the next test brings its 1s with it.
    ones = test.opportunities + (answer.opportunities if answer and draft.sheet.test is None else 0)
    left = Aftermath(hitches, roll.botch, ones, roll.moves.hinder, roll.hitched if hitches else ())
    draft.edit(aftermath=left.or_none())
    return facts | {
        **vars(replace(reading.option, effect=reading.effect)),
        "settled": True,
        "base_effect": reading.option.effect,
        "extra_effects": sorted(reading.extra_effects),
        "success": success,
        "heroic": heroic,
        "picks": reading.picks,
        "opportunities": seized,
        "challenge_dice": hit,
        "bought": {"extra_total": choice.extra_total, "extra_effects": choice.extra_effects},
    }


def choose(
    sheet: Sheet,
    choice: Choice = SUGGESTION,
    *,
    opposition: Roller,
    scene: Scene = NO_SCENE,
    others: Sequence[Sheet] = (),
    hero: tuple[int, Roller] | None = None,
) -> Result:
    """Settles the open roll. The suggestion is never refused. `hero` is a hero die to throw first, with its roller.

    `others` must hold the sheet of `sheet.test.other_id`. Any more lose their unanswered tests against a Challenge
    that this roll overcomes.
    """
    play = Play(sheet, scene, others)
    if hero:
        # Whether the choice is refused must not hang on the face.
        preview_settled(sheet, choice, scene=scene, others=others)
        throw_hero_die(play, *hero)
    facts = settle(play, choice, opposition)
    if not play.threw_dice:
        check_no_faces(opposition)
    play.threw_dice |= bool(hero)
    return play.result(**facts)


def preview_settled(
    sheet: Sheet, choice: Choice = SUGGESTION, *, scene: Scene = NO_SCENE, others: Sequence[Sheet] = ()
) -> Result:
    """What `choose` would return, short of any dice that the opposition has yet to throw."""
    play = Play(sheet, scene, others)
    return play.result(**settle(play, choice, None))


def preview_choice(
    sheet: Sheet, choice: Choice = SUGGESTION, *, scene: Scene = NO_SCENE, others: Sequence[Sheet] = ()
) -> Json:
    """The outcome of `preview_settled`."""
    return preview_settled(sheet, choice, scene=scene, others=others).outcome
