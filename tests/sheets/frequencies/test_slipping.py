import pytest

from dice.services import frequencies
from sheets.frequencies.fields import MAX_KEPT
from sheets.frequencies.models import Detail
from tables.registry import ACTIONS
from tests.support.people import Handle
from tests.support.refusals import accepted

RETURN, APPROVE = "frequencies/return", "frequencies/approve-return"


def test_only_the_player_of_an_off_signal_character_can_slip(ode, silent, gm, bob):
    assert ode.refused("frequencies/slip") == "not_off_signal"
    assert [silent.by(other).refused("frequencies/slip") for other in (gm, bob)] == ["forbidden", "forbidden"]
    assert silent.by(gm).click("frequencies/slip").status_code == 403
    silent.do("frequencies/slip")
    assert silent["status"] == "slipped"
    assert silent.refused("frequencies/slip") == "not_off_signal"
    silent.undo()
    assert silent["status"] == "off_signal"


def test_no_action_of_the_navigators_makes_a_character_slip(silent, gm):
    for kind, name in ACTIONS:
        if kind == "characters":
            for body in ({}, {"status": "slipped"}, {"slipped": True}):
                accepted(gm.api.post(f"/api/v1{silent.path}{name}/", body, content_type="application/json"))
            if silent["archived"]:
                silent.do("restore")
            assert silent["status"] == "off_signal", name


@pytest.mark.parametrize(("method", "status"), [("patch", 400), ("put", 405)])
def test_the_status_cannot_be_written(silent, gm, method, status):
    gm.send(method, silent.path, {"status": "slipped"}, status=status)
    assert silent["status"] == "off_signal"


def test_a_navigator_cannot_make_a_character_who_has_already_slipped(crew, gm, ship):
    assert crew(gm, at=ship, silent=True, status="slipped")["status"] == "off_signal"
    gm.post("/characters/", {"name": "Una", "system": "frequencies", "slipped": True}, status=400)


def test_taking_the_character_does_not_give_a_navigator_the_slip(silent, gm):
    taken = silent.by(gm)
    for _twice in range(2):
        taken.do("hand-over", member=gm.user.id)
        assert taken.refused("frequencies/slip") == "forbidden"
    assert taken.refused("take-out") == "forbidden"
    assert "frequencies/slip" not in taken.page()


def test_only_the_player_can_undo_a_return(returning, gm):
    asked, navigator = returning.entry, returning.by(gm)
    navigator.undo(asked, status=403)
    navigator.do(APPROVE)
    navigator.undo(status=403)
    undo = f"/entries/{navigator.entry['id']}/undo/"
    assert undo in returning.page()
    assert undo not in navigator.page()
    returning.undo(navigator.entry)
    sheet = returning.read()
    assert (sheet["status"], sheet["details"], sheet["earlier_selves"]) == ("returning", ["Left-handed"], [])


def test_a_navigator_cannot_reach_the_slip_by_undoing_what_came_before_the_return(returning, gm, terms):
    navigator = returning.by(gm)
    navigator.do("frequencies/decline-return")
    declined = navigator.entry
    returning.do(RETURN, **terms)
    navigator.do(APPROVE)
    approved = navigator.entry
    assert navigator.undo(declined, status=409)["code"] == "later_changes"
    assert navigator.refused("frequencies/decline-return") == "not_returning"
    navigator.do("hand-over", member=gm.user.id)
    navigator.undo(approved, status=403)
    assert returning["status"] == "active"


@pytest.mark.parametrize(
    ("action", "parameters"),
    [
        ("roll", {"frequency": "careful"}),
        ("scramble", {}),
        ("recover", {"frequency": "careful"}),
        ("grant", {"advantage": True}),
        ("set-level", {"frequency": "careful", "level": 5}),
        ("set-signal", {"signal": "Bells"}),
        ("add-detail", {"text": "Tall"}),
        ("edit-detail", {"detail": "Left-handed", "text": "Tall"}),
        ("remove-detail", {"detail": "Left-handed"}),
    ],
)
def test_a_slipped_sheet_is_kept_as_it_was(slipped, gm, terms, action, parameters):
    assert slipped.by(gm).refused(f"frequencies/{action}", **parameters) == "slipped"
    slipped.do(RETURN, **terms)
    assert slipped.by(gm).refused(f"frequencies/{action}", **parameters) == "slipped"


def test_a_return_must_change_the_character_and_keep_the_points(ode, slipped, gm, terms):
    same = {each["name"]: each["level"] for each in slipped["frequencies"]}
    assert ode.refused(RETURN, **terms) == "not_slipped"
    assert slipped.by(gm).refused(RETURN, **terms) == "forbidden"
    for change, code in [
        ({"levels": same}, "nothing_changed"),
        ({"detail": "left-handed"}, "nothing_changed"),
        ({"levels": same | {"reckless": 4}}, "points_changed"),
        ({"levels": {"reckless": 5, "careful": 2}}, "invalid"),
        ({"levels": same | {"reckless": 6, "careful": -1}}, "invalid"),
        ({"levels": terms["levels"] | {"Careful": 2}}, "invalid"),
        ({"levels": [3, 2, 1, 0, 1]}, "invalid"),
        ({"detail": " "}, "invalid"),
    ]:
        assert slipped.refused(RETURN, **terms | change) == code, change


def test_in_a_campaign_the_sheet_changes_only_once_the_navigator_agrees(slipped, gm, terms):
    before = slipped.read()
    slipped.do(RETURN, **terms, signal="Bells", npc=True)
    assert slipped.read() == before | {"status": "returning", "returning": terms | {"signal": "Bells", "npc": True}}
    assert slipped.refused(APPROVE) == "forbidden"
    slipped.by(gm).do(APPROVE)
    after = slipped.read()
    assert (after["status"], after["signal"], after["npc"]) == ("active", "Bells", True)
    assert after["details"] == ["Left-handed", "Grey hair"]
    assert after["frequencies"] == [{"name": n, "level": lv, "scrambled": False} for n, lv in terms["levels"].items()]
    assert [(each["levels"]["reckless"], each["signal"]) for each in after["earlier_selves"]] == [(3, "A low hum")]
    assert slipped.by(gm).refused(APPROVE) == "not_returning"


def test_alone_a_return_is_immediate_and_can_be_undone(crew, ann, terms):
    una = crew(ann, silent=True)
    una.do("frequencies/slip")
    before = una.read()
    assert una.do(RETURN, **terms)["status"] == "active"
    una.undo()
    assert una.read() == before


def test_the_navigator_may_decline_and_the_player_withdraw(returning, gm, terms):
    navigator = returning.by(gm)
    assert returning.refused("frequencies/decline-return") == "forbidden"
    assert navigator.refused("frequencies/withdraw-return") == "forbidden"
    navigator.do("frequencies/decline-return")
    assert (returning["status"], returning["returning"]) == ("slipped", None)
    assert returning.refused("frequencies/withdraw-return") == "not_returning"
    returning.do(RETURN, **terms)
    returning.do("frequencies/withdraw-return")
    navigator.undo(returning.entry, status=403)
    assert navigator.refused(APPROVE) == "not_returning"


def test_frequencies_are_understood_by_their_names_in_any_language(ode, slipped):
    rolled = [ode.do("frequencies/roll", frequency=name)["frequency"] for name in ("TÉMÉRAIRE", " чуткий")]
    assert rolled == ["reckless", "empathic"]
    levels = {"Téméraire": 2, "Осторожный": 2, "Empathic": 1, "discret": 1, "resourceful": 1}
    assert slipped.refused("frequencies/return", levels=levels | {"Prudent": 2}, detail="Tall") == "invalid"
    asked = slipped.do("frequencies/return", levels=levels, detail="Tall")
    assert asked["levels"] == {"reckless": 2, "careful": 2, "empathic": 1, "stealthy": 1, "resourceful": 1}


@pytest.mark.parametrize("level", [0, 5])
def test_where_the_sum_allows_no_other_levels_a_new_detail_is_enough(ann, level):
    levels = dict.fromkeys(frequencies.FREQUENCIES, level)
    tuned = [{"name": name, "level": level, "scrambled": True} for name in levels]
    una = ann.makes({"name": "Una", "system": "frequencies", "frequencies": tuned, "details": ["Ёж"]})
    una.do("frequencies/slip")
    assert "a new detail is enough" in una.page()
    assert una.refused("frequencies/return", levels=levels, detail="еж") == "nothing_changed"
    assert una.do("frequencies/return", levels=levels, detail="Tall")["status"] == "active"


@pytest.mark.parametrize("answer", ["decline", "withdraw"])
def test_a_return_that_is_not_taken_up_keeps_its_terms_for_the_next_request(returning, gm, ann, terms, answer):
    asked = returning["returning"]
    returning.by(gm if answer == "decline" else ann).do(f"frequencies/{answer}-return")
    assert (returning["returning"], returning["last_terms"]) == (None, asked)
    assert 'value="Grey hair"' in returning.page()
    assert ann.get(f"/characters/{returning.do('duplicate')['copy']}/")["last_terms"] == asked
    returning.do("frequencies/return", **terms)
    assert returning["last_terms"] is None


@pytest.mark.parametrize("elsewhere", ["alone", "at a table of their own"])
def test_leaving_the_campaign_and_coming_back_does_not_skip_the_navigator(slipped, ship, gm, ann, terms, elsewhere):
    slipped.do("take-out")
    if elsewhere != "alone":
        slipped.do("bring", campaign=ann.runs().id)
    slipped.do("frequencies/return", **terms, signal="Bells")
    if elsewhere != "alone":
        slipped.do("frequencies/approve-return")
    slipped.do("frequencies/add-detail", text="Tall")
    back = slipped.read()
    assert back["status"] == "active"

    slipped.do("bring", campaign=ship.id)
    assert (slipped["status"], slipped["signal"], slipped["earlier_selves"]) == ("returning", "A low hum", [])
    slipped.by(gm).do("frequencies/approve-return")
    assert [slipped[name] for name in ("frequencies", "signal")] == [back["frequencies"], "Bells"]
    assert (sorted(slipped["details"]), len(slipped["earlier_selves"])) == (sorted(back["details"]), 1)

    slipped.do("take-out")
    slipped.do("bring", campaign=ship.id)
    assert slipped["status"] == "active"


def test_a_return_made_elsewhere_and_edited_past_the_rules_has_to_be_asked_anew(slipped, ship, ann, terms):
    slipped.do("take-out")
    slipped.do("frequencies/return", **terms)
    slipped.do("frequencies/set-level", frequency="careful", level=5)
    slipped.do("frequencies/remove-detail", detail=terms["detail"])
    slipped.do("bring", campaign=ship.id)
    assert (slipped["status"], slipped["last_terms"]["levels"]["careful"]) == ("slipped", 5)
    ann.post("/imports/", ann.get(f"{slipped.path}export/"), status=201)


def test_a_return_stops_at_the_most_details_that_a_file_holds(ann, terms):
    tuned = [{"name": name, "level": level, "scrambled": True} for name, level in frequencies.TEMPLATE_LEVELS.items()]
    sheet = {"name": "Una", "system": "frequencies", "frequencies": tuned, "slipped": True}
    file = {"format": "stepdice", "version": 1, "characters": [{"sheet": sheet | {"details": ["Tall"] * MAX_KEPT}}]}
    [una] = ann.post("/imports/", file, status=201)["characters"]
    assert Handle(ann, "characters", una["id"]).refused("frequencies/return", **terms) == "invalid"


def test_a_stored_return_whose_detail_folds_like_an_old_one_still_imports(returning, ann):
    Detail.objects.update(text="Grey\u200b hair")
    [una] = ann.post("/imports/", ann.get(f"{returning.path}export/"), status=201)["characters"]
    assert una["status"] == "returning"
