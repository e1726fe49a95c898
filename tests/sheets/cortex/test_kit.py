"""P11 to P22 through the API: refusals, rights, secrets, reopening, sessions, and what the hack is spared."""

import json

import pytest

from sheets.cortex.models import CortexSheet
from tables.models import Entry
from tests.support.characters import ISKA, PICKS, dice_of, roll
from tests.support.files import bring, exported
from tests.support.skyships import WITH_A_BANK, WITH_DOOM

WANTED = {"complications": [{"name": "Wanted", "die": 8}]}


def playing(ruleset, table, ann, **sheet):
    table.do("cortex/set-ruleset", ruleset=ruleset)
    return ann.makes(ISKA | sheet, campaign=table.id)


def refusal(handle, action, **data):
    """Its code and the rule that it cites."""
    answer = handle.person.api.post(f"/api/v1{handle.path}cortex/{action}/", data, "application/json")
    assert handle.refused(f"cortex/{action}", **data) == answer.json()["code"]
    return answer.json()["code"], answer.json().get("rule")


def all_that_is_seen(person, *handles):
    return json.dumps([[each.by(person).read(), each.by(person).log()] for each in handles])


def test_the_hack_refuses_each_move_of_another_ruleset_and_nothing_changes(gm, table, pair):
    iska = pair[0].by(gm)
    roll(iska, 1, 5, 6, auto=True)
    before = iska.read(), table.read()
    for subject, action, data, rule in (
        (iska, "take-complication", {"name": "Wanted"}, "P11"),
        (iska, "buy-hitches", {"complication": "Wanted"}, "P11"),
        (table, "add-scene-complication", {"name": "Smoke"}, "P11"),
        (iska, "buy-hitches", {"doom": True}, "P13"),
        (iska, "call-test", {"difficulty": "doom"}, "P13"),
        (table, "spend-doom", {"on": "reason", "die": 6, "name": "Rain"}, "P13"),
        (iska, "call-test", {"difficulty": "2d8", "acts": True}, "P15"),
        (table, "pass-turn", {"to": "Iska"}, "P15"),
        (iska, "add-hero-die", {"die": 6}, "P17"),
        (iska, "roll", PICKS | {"scale": True}, "P19"),
        (table, "start-timed-test", {"name": "Vault", "steps": 3, "beats": 4}, "P20"),
        (iska, "add-milestone", {"name": "Oath"}, "P21"),
        (iska, "record-session", {}, "P21"),
        (table, "bank", {"by": 1}, "P22"),
    ):
        assert refusal(subject, action, **data) == ("invalid", rule), action
    assert (iska.read(), table.read()) == before


def test_helping_is_a_borrowed_rule(table, pair):
    iska, jory = pair
    table.do("cortex/add-scene-asset", name="Fog", die=6)
    table.do("edit", switches={"borrowed_rules": False})
    assert iska.refused("cortex/lend", trait="Maps", to=jory.id) == "borrowed_rules_off"
    assert iska.refused("cortex/make-asset", name="Wall") == "borrowed_rules_off"
    assert iska.refused("cortex/keep-asset", name="Fog") == "borrowed_rules_off"


def test_a_die_that_the_pool_lacks_is_refused_and_the_open_roll_stays_open(gm, ann, table):
    iska = playing(WITH_DOOM, table, ann).by(gm)
    roll(iska, 1, 5, 6)
    before = iska.read(), table.read()
    for subject, action, data in (
        (iska, "call-test", {"doom": [6, 8]}),
        (iska, "buy-hitches", {"doom": True, "step_up": 4}),
        (table, "roll-doom", {"doom": [6, 6, 6]}),
        (table, "step-doom-die", {"die": 8, "by": 1}),
        (table, "spend-doom", {"on": "foe", "die": 8, "name": "Thug"}),
        (table, "spend-doom", {"on": "end_scene"}),
    ):
        assert refusal(subject, action, **data) == ("not_held", "P13"), action
    assert (iska.read(), table.read()) == before


def test_a_doom_die_brings_a_foe_and_2d12_end_the_scene_until_that_is_undone(ann, table):
    playing(WITH_DOOM, table, ann)
    for die in (10, 12, 12):
        table.do("cortex/add-doom-die", die=die)
    table.do("cortex/spend-doom", on="foe", die=10, name="Thug")
    table.do("cortex/pass-turn", to="Thug")
    before = table.read()
    assert ([foe["traits"][0]["dice"] for foe in before["foes"]], before["doom"]) == ([[10]], [6, 6, 12, 12])
    table.do("cortex/spend-doom", on="end_scene")
    parts, after = ("foes", "turn_order", "doom"), table.read()
    assert [after[name] for name in parts] == [[], None, [6, 6]]
    table.undo()
    assert [table[name] for name in parts] == [before[name] for name in parts]


def test_a_player_sets_only_complications_or_the_whole_doom_pool_against_themself(ann, table):
    iska = playing(WITH_DOOM, table, ann, **WANTED)
    table.do("cortex/add-scene-complication", name="Smoke", die=10)
    table.do("cortex/add-scene-asset", name="Fog", die=6)
    for data in ({"with": ["Wanted", "Fog"]}, {"doom": [6]}, {"difficulty": "doom", "opposition_faces": [1, 1]}):
        assert iska.refused("cortex/call-test", **data) == "forbidden"
    assert iska.refused("cortex/roll", **PICKS, **{"with": ["Fog"]}) == "forbidden"
    outcome = iska.do("cortex/call-test", difficulty="doom", **{"with": ["Smoke", "Wanted"]})
    assert [each["die"] for each in outcome["dice"]] == [6, 6, 10, 8]


def test_the_gm_names_the_first_to_act_and_then_whoever_has_the_turn_names_the_next(ann, bob, table):
    iska, jory = playing(WITH_DOOM, table, ann), bob.makes(ISKA, name="Jory", campaign=table.id)
    assert refusal(table.by(ann), "pass-turn", to="Iska") == ("forbidden", "P15")
    table.do("cortex/pass-turn", to="Iska")
    assert refusal(table.by(bob), "pass-turn", to="Jory") == ("forbidden", "P15")
    table.by(ann).do("cortex/pass-turn", to="Jory", after=iska.id)
    assert refusal(table, "pass-turn", to="Jory", after=iska.id) == ("not_your_turn", "P15")
    order = table["turn_order"]
    assert (order["current"], order["acted"], order["round"]) == (jory.id, [iska.id], 1)


def test_nothing_tells_a_player_of_a_hidden_character(gm, ann, table):
    iska = playing(WITH_DOOM, table, ann)
    held = {"complications": [{"name": "Cursed", "die": 8}]}
    villain = gm.makes(ISKA | held, name="Margrave", campaign=table.id, npc=True, hidden=True)
    both = [iska.id, villain.id]
    table.do("cortex/call-test", characters=both, difficulty="doom", **{"with": ["Cursed"]})
    table.do("cortex/spend-doom", on="roll", die=6, characters=both)
    roll(villain, 1, 1, 6, auto=True)
    villain.do("cortex/buy-hitches", doom=True, count=1)
    villain.do("cortex/buy-hitches", complication="Limping")
    table.do("cortex/spend-doom", on="complication", die=6, name="Pinned", characters=[villain.id])
    table.do("cortex/pass-turn", to="Iska")
    assert table.refused("cortex/pass-turn", to=villain.id) == "invalid"
    assert villain.refused("cortex/lend", trait="Maps", to=iska.id) == "invalid"
    assert iska.refused("cortex/lend", trait="Maps", to=villain.id) == "invalid"
    seen = all_that_is_seen(ann, table, iska) + table.by(ann).page() + iska.page()
    assert [word for word in (villain.id, "Margrave", "Cursed", "Limping", "Pinned") if word in seen] == []


def test_all_that_follows_from_a_secret_roll_is_as_secret(gm, ann, bob, table):
    iska = playing(WITH_DOOM | {"hero_dice": True}, table, ann, hero_dice=[8])
    seen = len(table.by(bob).log())
    roll(iska, 1, 1, 6, difficulty="2d8", secret=True)
    table.do("cortex/spend-doom", on="roll", die=6, characters=[iska.id])
    iska.do("cortex/roll-hero-die", hero_die=8, hero_face=7)
    assert iska.by(bob)["open_roll"] is None
    iska.by(gm).do("cortex/buy-hitches", doom=True, count=1)
    assert (iska["aftermath"]["hitched"], iska.by(bob)["aftermath"]) == ([8], None)
    assert [entry["action"] for entry in table.by(bob).log()[seen:]] == []


def test_the_stress_that_joins_a_secret_roll_does_not_tell_of_its_trait(ann, bob, table):
    iska = playing(WITH_A_BANK | {"stress_on": "abilities"}, table, ann, stress=[{"name": "Wits", "die": 8}])
    iska.do("cortex/call-test", difficulty="2d8")
    called = iska.by(bob)["test"]
    assert len(roll(iska, 2, 3, 4, secret=True)["opposition"]["dice"]) == 3
    assert iska.by(bob)["test"] == called


def test_a_stake_that_became_a_complication_is_known_by_its_name_in_any_language(ann, table):
    iska = playing(WITH_A_BANK | {"stress": [], "trauma": False, "push": "off"}, table, ann)
    iska.do("cortex/call-test", difficulty=19, stress="fear")
    iska.do("cortex/give-in")
    ann.post(f"{iska.path}cortex/take-complication/", {"name": "Страх", "die": 8}, Accept_Language="ru")
    assert dice_of(iska["complications"]) == {"fear": 8}


@pytest.mark.parametrize(("shown", "complications", "hero_dice"), [((4, 2, 4), {"Lost": 4}, []), ((8, 2, 8), {}, [6])])
def test_reopening_a_kept_roll_takes_back_what_it_gave(ann, table, shown, complications, hero_dice):
    iska = playing(WITH_A_BANK, table, ann, plot_points=0)
    iska.do("cortex/call-test", difficulty=9, complication="Lost")
    assert roll(iska, *shown, auto_if_clear=True)["settled"]
    assert (dice_of(iska["complications"]), iska["hero_dice"]) == (complications, hero_dice)
    iska.do("cortex/plot-points", by=1)
    iska.do("cortex/reopen")
    assert (iska["complications"], iska["hero_dice"]) == ([], [])
    assert iska.do("cortex/choose", extra_total=1)["total"] == sum(shown)
    assert (iska["complications"], iska["hero_dice"]) == ([], hero_dice)


@pytest.mark.parametrize(
    ("use", "doom", "stress"), [({"doom": True}, [6] * 4, {}), ({"stress": "fear"}, [6] * 2, {"fear": 8})]
)
def test_the_hitches_of_a_roll_that_the_first_release_stored_are_still_bought(gm, ann, table, use, doom, stress):
    iska = playing(WITH_DOOM, table, ann)
    stored = {"hitches": 2, "botch": False, "opportunities": 0, "hinder": False}
    CortexSheet.objects.filter(character=iska.id).update(aftermath=stored)
    iska.by(gm).do("cortex/buy-hitches", **use)
    assert (table["doom"], dice_of(iska["stress"]), iska["aftermath"]) == (doom, stress, None)


def test_a_session_tops_up_points_and_the_bank_then_is_recorded_and_each_end_undoes(gm, ann, table):
    iska = playing(WITH_A_BANK, table, ann, plot_points=0)
    extra = gm.makes(ISKA, name="Porter", campaign=table.id, npc=True, plot_points=0)

    def standing():
        sheet, shared = iska.read(), table.read()
        assert (extra["plot_points"], extra["sessions"]) == (0, [])
        return (
            sheet["plot_points"],
            [each["title"] for each in sheet["sessions"]],
            shared["bank"],
            dice_of(shared["scene_assets"]),
        )

    table.do("start-session")
    assert standing() == (1, [], 1, {})
    table.undo()
    assert standing() == (0, [], 0, {})
    table.do("start-session")
    table.do("cortex/add-scene-asset", name="Fog", die=6)
    iska.do("cortex/keep-asset", name="Fog")
    table.do("cortex/end-scene")
    outcome = table.do("end-session", title="The bell")
    assert [(each["name"], each["actions"]) for each in outcome["advancement"]] == [("Iska", ["cortex/buy-advance"])]
    assert standing() == (0, ["The bell"], 1, {})
    table.undo()
    assert standing() == (0, [], 1, {"Fog": 6})


def test_an_undo_waits_for_what_rests_on_it(gm, ann, bob, table):
    iska = playing(WITH_DOOM, table, ann).by(gm)
    jory = gm.makes(ISKA, name="Jory", campaign=table.id)
    for (first, action, data), (second, later, more) in (
        ((table, "add-doom-die", {"die": 8}), (table, "spend-doom", {"on": "reason", "die": 8, "name": "Rain"})),
        ((table, "pass-turn", {"to": "Iska"}), (table, "pass-turn", {"to": "Jory"})),
        ((jory, "lend", {"trait": "Maps", "to": "Iska"}), (iska, "roll", PICKS | {"auto": True})),
        (
            (table, "start-timed-test", {"name": "Vault", "steps": 3, "beats": 4}),
            (iska, "call-test", {"difficulty": 7, "timed_test": "Vault"}),
        ),
    ):
        first.do(f"cortex/{action}", **data)
        earlier = first.entry
        second.do(f"cortex/{later}", **more)
        assert table.undo(earlier, status=409)["code"] == "later_changes", action
        second.undo()
        table.undo(earlier)


def test_helping_in_the_hack_leaves_its_files_at_version_one_unless_an_asset_is_kept(table, pair):
    iska, jory = pair
    table.do("start-session")
    jory.do("cortex/lend", trait="Maps", to=iska.id)
    iska.by(table.person).do("cortex/make-asset", name="Wall", opposition_faces=[2, 2])
    roll(iska, 1, 5, 6, 4, auto=True)
    jory.do("cortex/lend", trait="Maps", to=iska.id)
    assert [exported(each)["version"] for each in (iska, table)] == [1, 1]
    iska.do("cortex/keep-asset", name="Wall")
    assert [exported(each)["version"] for each in (iska, table)] == [1, 2]
    table.do("end-session")
    assert exported(table)["version"] == 1


def test_a_file_keeps_which_of_two_namesakes_has_acted(gm, ann, table):
    playing(WITH_DOOM, table, ann)
    for dice in ("2d6", "2d8"):
        table.do("cortex/start-challenge", name="Storm", dice=dice)
    table.do("cortex/pass-turn", to=table["challenges"][0]["id"])
    table.do("cortex/pass-turn", to="Iska")
    copy = gm.get(f"/campaigns/{bring(gm, exported(table))['campaigns'][0]['id']}/")
    assert [each["dice"] for each in copy["challenges"] if each["id"] in copy["turn_order"]["acted"]] == [[6, 6]]


def test_a_file_with_what_play_cannot_reach_is_refused(gm, table):
    table.do("cortex/set-ruleset", ruleset=WITH_A_BANK)
    file, vault = exported(table), {"name": "Vault", "steps": 3, "done": 0, "beats": 2, "status": "active"}
    games = file["campaigns"][0]["games"]
    sound = games["cortex"]
    for parts in (
        {"scene_complications": [{"name": "Smoke", "die": 6}] * 2},
        {"timed_tests": [vault] * 2},
        {"timed_tests": [vault | {"beats": 0}]},
        {"timed_tests": [vault | {"done": 3}]},
        {"doom": [7]},
        {"bank": -1},
    ):
        games["cortex"] = sound | parts
        assert bring(gm, file, status=400)["code"] == "invalid"
    games["cortex"] = sound | {"timed_tests": [vault]}
    assert len(bring(gm, file)["campaigns"]) == 1


def test_an_undo_does_not_give_the_scene_one_complication_twice(ann, table):
    playing(WITH_DOOM, table, ann)
    table.do("cortex/add-scene-complication", name="Smoke")
    table.do("cortex/remove-scene-complication", name="Smoke")
    removal = table.entry
    table.do("cortex/add-scene-complication", name="smoke", die=8)
    assert table.undo(removal, status=409)["code"] == "later_changes"
    assert dice_of(table["scene_complications"]) == {"smoke": 8}


@pytest.mark.parametrize("ending", ["end-scene", "cortex/end-scene"])
def test_keeping_an_asset_is_not_refunded_once_it_has_outlasted_its_scene(ann, table, ending):
    iska = playing(WITH_A_BANK, table, ann)
    table.do("cortex/add-scene-asset", name="Fog", die=6)
    iska.do("cortex/keep-asset", name="Fog")
    keeping = iska.entry
    table.do(ending)
    assert iska.undo(keeping, status=409)["code"] == "later_changes"


def test_a_scene_takes_its_complications_and_turns_along_though_the_ruleset_has_dropped_them(ann, table):
    playing(WITH_DOOM, table, ann)
    table.do("cortex/add-scene-complication", name="Smoke")
    table.do("cortex/pass-turn", to="Iska")
    table.do("cortex/set-ruleset", ruleset="hack")
    table.do("cortex/end-scene")
    table.do("cortex/set-ruleset", ruleset=WITH_DOOM)
    assert (table["scene_complications"], table["turn_order"]) == ([], None)


def test_complications_from_another_ruleset_join_no_roll_of_the_hack(ann, table):
    iska = ann.makes(ISKA, campaign=table.id, complications=[{"name": "Limp", "die": 4}, {"name": "Wanted", "die": 8}])
    assert refusal(iska, "roll", **PICKS, complications=["Limp"]) == ("invalid", "P11")
    assert refusal(iska, "roll", **PICKS, difficulty="2d6", **{"with": ["Wanted"]}) == ("invalid", "P11")


def test_a_group_faces_a_complication_that_one_of_them_holds_only_at_d4(ann, bob, table):
    iska = playing(WITH_A_BANK, table, ann, **WANTED)
    jory = bob.makes(ISKA, name="Jory", campaign=table.id, complications=[{"name": "Wanted", "die": 4}])
    terms = {"difficulty": "2d8", "with": ["Wanted"], "opposition_faces": [2, 3, 8]}
    table.do("cortex/call-test", characters=[iska.id, jory.id], **terms)
    assert (iska["test"]["difficulty"], jory["test"]["difficulty"]) == (11, 5)


@pytest.mark.parametrize(("faces", "holds"), [([5, 5, 2], False), ([5, 6, 2], True)])
def test_with_actions_a_challenge_that_attacks_rolls_first_and_wins_a_tie(ann, table, faces, holds):
    iska = playing(WITH_DOOM, table, ann, stress=[])
    table.do("cortex/start-challenge", name="Mob", dice="2d8", stress="fear")
    attack = table.do("cortex/challenge-attack", challenge="Mob", target="Iska", force=True, opposition_faces=[5, 5])
    assert (attack["kind"], attack["difficulty"]) == ("defence", 10)
    assert roll(iska, *faces, auto=True)["success"] is holds
    assert dice_of(iska["stress"]) == ({} if holds else {"fear": 6})
    assert table["challenges"][0]["dice"] == [8, 8]


def test_an_aim_that_a_heroic_action_outruns_gives_way_to_the_suggestion(gm, ann, table):
    iska = playing(WITH_DOOM, table, ann).by(gm)
    table.do("cortex/start-challenge", name="Mob", dice=[4, 8])
    iska.do("cortex/call-test", challenge="Mob")
    roll(iska, 6, 6, 2, 2, specialty="Maps")
    outcome = iska.do("cortex/choose", extra_effects=1, challenge_dice=[8, 6], opposition_faces=[2, 2])
    assert (outcome["challenge_dice"], table["challenges"][0]["status"]) == ([8, 4], "overcome")


def test_the_turn_passes_on_from_a_character_who_is_out(ann, bob, table):
    iska = playing(WITH_DOOM, table, ann, complications=[{"name": "Tied", "die": 12}])
    jory = bob.makes(ISKA, name="Jory", campaign=table.id)
    table.do("cortex/pass-turn", to="Iska")
    assert table.refused("cortex/pass-turn", to="Jory", after="") == "not_your_turn"
    iska.do("cortex/take-complication", name="Tied")
    table.do("cortex/pass-turn", to="Jory", after=table["turn_order"]["current"])
    assert table["turn_order"]["current"] == jory.id


def test_a_recall_before_a_session_does_not_stand_for_its_free_point(ann, table):
    iska = playing(WITH_A_BANK, table, ann, plot_points=0)
    iska.do("cortex/record-session")
    iska.do("cortex/recall-session", session="1")
    table.do("start-session")
    assert (iska["plot_points"], iska["recalled_points"]) == (2, 1)


@pytest.mark.parametrize("kind", ["timed_test", "milestone_completed"])
def test_a_summary_leaves_out_what_an_imported_line_tells_only_in_part(gm, ann, table, kind):
    playing(WITH_A_BANK, table, ann)
    table.do("start-session")
    table.do("say", text="Hello")
    partial = {"kind": kind, "character": "Iska"} | ({"name": "Vault"} if kind == "timed_test" else {})
    Entry.objects.filter(id=table.entry["id"]).update(outcome={"text": "Hello", "consequences": [partial]})
    table.do("end-session")
    summary = json.dumps(gm.get(f"{table.path}sessions/"))
    assert "Timed tests" not in summary
    assert "Advancement" not in summary


def test_the_answer_to_a_secret_roll_in_a_contest_does_not_tell_of_its_trait(gm, ann, bob, table):
    iska = playing(WITH_A_BANK | {"stress_on": "abilities"}, table, ann, stress=[{"name": "Wits", "die": 8}]).by(gm)
    iska.do("cortex/start-contest", dice="2d12", stress="fear")
    roll(iska, 2, 2, 2, auto=True, secret=True, opposition_faces=[12, 12, 3])
    assert [each["name"] for each in iska["test"]["opposing"]] == ["Wits"]
    assert (iska.by(bob)["test"]["difficulty"], iska.by(bob)["test"]["opposing"]) == (24, [])


def test_the_log_names_the_options_that_changed(table):
    table.do("cortex/set-ruleset", ruleset=WITH_A_BANK)
    table.do("cortex/set-ruleset", ruleset=WITH_A_BANK | {"opposition": "doom", "order": "action"})
    assert table.entry["text"].endswith("Changed: Doom pool, Action and reaction.")


def test_a_contest_against_a_complication_promises_no_reaction(gm, ann, table):
    iska = playing(WITH_A_BANK, table, ann, **WANTED)
    iska.by(gm).do("cortex/start-contest", dice="3d8", stress="fear", **{"with": ["Wanted"]})
    roll(iska, 5, 6, 7, auto=True)
    page = iska.page()
    assert 'class="result settled"' in page
    assert "must roll higher" not in page
