import pytest

from dice.services import Refusal, foes


def scene(*lines):
    present = []
    for number, line in enumerate(lines):
        present.append(foes.enter(foes.read_line(line), present, id=f"foe{number}"))
    return present


def reason(move, *args, **options):
    with pytest.raises(Refusal) as refusal:
        move(*args, **options)
    return refusal.value.reason


def test_namesakes_are_numbered_and_a_scene_has_a_limit():
    assert [foe.name for foe in scene("Guard d6", "guard d8", "Guard d6")] == ["Guard", "guard 2", "Guard 3"]
    assert reason(scene, *["Rat d4"] * (foes.MAX_FOES + 1)) == "too_many_foes"


def test_stress_rises_as_a_characters_does_and_past_d12_the_foe_is_out():
    [foe], seen = scene("Abbot d8"), []
    for die in (4, 10, 6, 6):
        foe = foes.take_stress(foe, die)
        seen.append((foe.stress, foe.out))
    assert seen == [(6, False), (10, False), (12, False), (12, True)]
    assert reason(foes.step_stress, foe, 1) == "foe_out"


def test_stress_steps_down_to_nothing():
    [foe] = scene("Abbot d8")
    assert foes.step_stress(foes.step_stress(foe, 1), -1) == foe
    assert reason(foes.step_stress, foe, -1) == "foe_has_no_stress"


def test_a_mob_loses_its_smallest_die_and_is_out_with_its_last():
    [mob] = scene("Thugs d8 d6, Knives d4")
    assert reason(foes.lose_die, mob, die=12) == "foe_lacks_die"
    mob, lost = foes.lose_die(mob)
    assert (lost.dice, foes.line_of(mob)) == ((6,), "Thugs: d8, Knives d4")
    mob, lost = foes.lose_die(mob, trait="knives")
    assert (lost.name, mob.out) == ("Knives", False)
    assert foes.lose_die(mob)[0].out


def test_a_key_names_a_trait_or_a_whole_foe_and_doubt_is_refused():
    present = scene("Abbot: Zealot d10, Frail d4", "Novice: Zealot d6")

    def dice(key):
        return [die for _foe, trait in foes.pick(present, key) for die in trait.dice]

    assert [dice(key) for key in ("abbot", "frail", "Novice: zealot", "foe0-0", "Nobody")] == [
        [10, 4],
        [4],
        [6],
        [10],
        [],
    ]
    assert reason(dice, "Zealot") == "foes_share_trait"
    present[0] = foes.set_out(present[0], True)
    assert (dice("Zealot"), reason(dice, "Frail")) == ([6], "foe_out")
