from dataclasses import replace

import pytest

from dice.services import PhysicalRoller, Refusal, frequencies

ODE = frequencies.Crewmate(id="ode")
SILENT = frequencies.Crewmate(frequencies.tune(frequencies.TEMPLATE_LEVELS, scrambled=frequencies.FREQUENCIES))


def helper(id, crewmate=ODE, **more):
    return frequencies.Helper(id, id.title(), crewmate and replace(crewmate, id=id), **more)


def call(crewmate=ODE, **terms):
    return frequencies.call_roll(crewmate, name="Ode", **terms)


def roll(crewmate, dice, **terms):
    return frequencies.roll(crewmate, frequency="careful", roller=PhysicalRoller([1] * dice), **terms)


@pytest.mark.parametrize(("own", "told"), [("", "docks"), ("rams the dock", "rams the dock")])
def test_a_roll_answers_the_call_and_takes_its_reason_unless_it_has_its_own(own, told):
    after, rolled = roll(call(about="docks", advantage=True), 4, about=own)
    assert (after, rolled.about, rolled.advantage) == (ODE, told, True)


def test_a_call_takes_away_only_what_it_brought():
    granted = frequencies.grant(ODE, disadvantage=True)
    called = call(granted, advantage=True, disadvantage=True)
    assert frequencies.withdraw_call(called)[0] == granted
    assert call(called) == call(granted)
    assert frequencies.withdraw_call(frequencies.grant(called, advantage=True))[0].advantage


@pytest.mark.parametrize(("crewmate", "code"), [(SILENT, "off_signal"), (replace(SILENT, slipped=True), "slipped")])
def test_f7_nobody_is_called_who_cannot_roll(crewmate, code):
    with pytest.raises(Refusal) as refused:
        call(crewmate)
    assert refused.value.code == code


def test_f7_a_call_lapses_with_the_last_frequency():
    crewmate = call(advantage=True)
    for name in frequencies.FREQUENCIES:
        assert crewmate.call
        crewmate, _scrambled = frequencies.scramble(crewmate, frequency=name, roller=PhysicalRoller([]))
    assert (crewmate.call, crewmate.advantage) == (None, False)


def test_f4_offers_and_helpers_give_one_die_and_each_is_named_once():
    offers = [helper("ivy", how="holds the lamp"), helper("jun", how="hums")]
    _after, rolled = roll(ODE, 4, offers=offers, helpers=[helper("ivy"), helper("jun", how="sings")])
    assert [each.how for each in rolled.helpers] == ["holds the lamp", "sings"]


@pytest.mark.parametrize("offer", [helper("ivy", SILENT), helper("ivy", None), helper("ivy", unseen=True)])
def test_f4_an_offer_that_cannot_be_kept_gives_nothing_and_stops_nothing(offer):
    assert not roll(ODE, 3, offers=[offer])[1].synchronised
    assert frequencies.why_not_offer(offer, to=helper("ode")).code == "cannot_help"
    assert frequencies.why_not_offer(helper("ode"), to=offer).code == "cannot_help"


def test_f3_only_an_excellent_success_brings_no_complication():
    assert [result for result in frequencies.Result if frequencies.why_no_complication(result)] == ["excellent"]
