import pytest

NOTE, ROLL = "frequencies/note-complication", "frequencies/roll"
OFFERED = 'class="complicating"'


@pytest.mark.parametrize("faces", [[1, 1, 1], [5, 1, 1]])
def test_a_complication_is_offered_and_then_shown_by_its_roll(ship, ode, gm, ann, faces):
    ode.do(ROLL, frequency="careful", about="docks", faces=faces)
    assert OFFERED in ship.page() and "complicating" not in ship.by(ann).page()
    navigator = ode.by(gm)
    navigator.do(NOTE, text="The <hatch> jams.")
    assert navigator.entry["text"] == "Ode docks. A complication follows: The <hatch> jams."
    assert ode["complication"] == "The <hatch> jams."
    assert "</b> The &lt;hatch&gt; jams." in ode.page() and OFFERED not in ship.page()
    navigator.undo()
    assert "complication" not in ode.read()


def test_it_needs_a_standing_roll_of_that_character_which_was_not_excellent(ode, ivy, gm):
    navigator = ode.by(gm)
    assert navigator.refused(NOTE, text="Smoke") == "no_roll"
    ivy.do(ROLL, frequency="careful", faces=[1, 1, 1])
    ode.do(ROLL, frequency="careful", faces=[1, 1, 1])
    navigator.undo(ode.entry)
    assert {navigator.refused(NOTE, text="Smoke", roll=each.entry["id"]) for each in (ode, ivy)} == {"no_roll"}
    ode.do(ROLL, frequency="careful", faces=[6, 6, 1])
    assert navigator.refused(NOTE, text="Smoke") == "no_complication"
    assert {navigator.refused(NOTE, text=text) for text in (" ", "x" * 501)} == {"invalid"}


def test_one_for_an_earlier_roll_stays_off_the_later_one(ode, gm):
    ode.do(ROLL, frequency="careful", faces=[1, 1, 1])
    first = ode.entry["id"]
    ode.do(ROLL, frequency="careful", faces=[6, 6, 1])
    assert ode.by(gm).do(NOTE, text="Smoke", roll=first)["roll"] == first
    assert "complication" not in ode.read()


@pytest.mark.parametrize("by_the_player", [True, False])
def test_it_is_as_secret_as_its_roll(ship, ode, gm, ann, bob, by_the_player):
    ode.by(ann if by_the_player else gm).do(ROLL, frequency="careful", faces=[1, 1, 1], secret=True)
    ode.by(gm).do(NOTE, text="Overheard")

    def sees(person):
        places = (ship.by(person).page(), ship.by(person).log(), ode.by(person).page(), ode.by(person).read())
        return {"Overheard" in str(place) for place in places}

    assert [sees(gm), sees(ann), sees(bob)] == [{True}, {by_the_player}, {False}]
