from tests.support.characters import ISKA, PICKS, dice_of, rated, roll


def test_a_roll_stays_open_until_it_is_read(iska):
    assert roll(iska, 5, 9, 3)["options"][0]["total"] == 14
    assert iska["open_roll"]["hitches"] == 0
    outcome = iska.do("cortex/choose", total=[0, 2], effect=1)
    assert (outcome["total"], outcome["effect"], iska["open_roll"]) == (8, 10, None)


def test_a_new_roll_first_settles_the_open_one_as_its_own_entry(iska):
    roll(iska, 5, 9, 3)
    roll(iska, 2, 2, 2)
    assert [entry["action"] for entry in iska.log()[-3:]] == ["cortex/roll", "cortex/choose", "cortex/roll"]


def test_a_refused_roll_leaves_the_open_one_open(iska):
    roll(iska, 5, 9, 3)
    assert iska.refused("cortex/roll", ability="Wits") == "incomplete_pool"
    assert iska["open_roll"]["dice"][1]["face"] == 9


def test_nothing_is_asked_when_nothing_is_left_to_decide(iska):
    outcome = roll(iska, 7, 2, 6, hinder=False, difficulty=11, auto_if_clear=True)
    assert (outcome["settled"], outcome["total"], outcome["effect"]) == (True, 13, 10)
    assert roll(iska, 5, 9, 3, auto_if_clear=True)["settled"] is False


def test_a_roll_settled_at_once_tells_what_its_moves_cost(iska):
    roll(iska, 4, 1, 1, hinder=True, auto_if_clear=True)
    assert iska.entry["text"] == "Iska rolls Pilot (Hinder), Wits, Truth. Total 4, effect d4, 2 hitches. PP 2 → 3."


def test_a_stale_page_cannot_settle_a_newer_roll(iska):
    roll(iska, 5, 9, 3)
    first = iska.entry["id"]
    roll(iska, 2, 3, 4)
    assert iska.refused("cortex/choose", roll=first) == "no_open_roll"
    assert iska.do("cortex/choose", roll=iska.entry["id"])["total"] == 7


def test_a_saved_pool_outlives_a_rename_and_a_copy(iska, ann):
    wits = iska["abilities"][0]["id"]
    iska.do("cortex/save-pool", name="Fly", **PICKS | {"ability": wits}, assets=["Compass"])
    iska.do("cortex/edit-trait", set="abilities", trait=wits, name="Cunning")
    assert [die["die"] for die in iska.do("cortex/roll", pool="fly")["dice"]] == [8, 10, 8, 8]
    copy = ann.get(f"/characters/{iska.do('duplicate')['copy']}/")
    assert copy["saved_pools"][0]["picks"]["ability"] == "Cunning"
    assert iska.refused("cortex/save-pool", name="Half", ability="Might") == "incomplete_pool"


def test_faces_for_dice_that_are_not_thrown_are_refused(iska):
    assert iska.refused("cortex/roll", **PICKS, difficulty=7, opposition_faces=[3, 3]) == "invalid"


def test_a_table_may_keep_physical_dice_to_the_gm(gm, ann):
    iska = ann.makes(ISKA, campaign=gm.runs(ann, physical_dice=False).id)
    assert iska.refused("cortex/roll", **PICKS, faces=[8, 10, 8]) == "forbidden"
    assert roll(iska.by(gm), 8, 10, 8)["options"][0]["total"] == 18


def test_a_secret_roll_is_settled_and_undone_in_secret(pair, gm, ann):
    iska, _ = pair
    roll(iska.by(gm), 1, 5, 6, secret=True)
    assert iska["open_roll"] is None
    assert iska.refused("cortex/choose") == "no_open_roll"
    iska.do("cortex/rest")
    assert iska["aftermath"] is None
    assert [entry["action"] for entry in iska.log()] == ["add-character", "cortex/rest"]
    iska.undo()
    settled = next(entry for entry in iska.by(gm).log() if entry["action"] == "cortex/choose")
    iska.undo(settled, status=404)
    assert iska.by(gm).undo(settled)["entry"]["secret"]


def test_one_difficulty_is_rolled_for_a_group(table, pair):
    table.do("cortex/call-test", characters=[each.id for each in pair], difficulty="3d12", stress="fear")
    assert pair[0]["test"] == pair[1]["test"]
    assert table.entry["text"].startswith("A test for Iska, Jory: ")


def test_the_gm_withdraws_what_a_player_left_open(pair, gm):
    iska, _ = pair
    iska.by(gm).do("cortex/call-test", difficulty=19, stress="fear")
    roll(iska, 2, 2, 2)
    assert iska.refused("cortex/cancel") == "forbidden"
    iska.by(gm).do("cortex/cancel")
    assert (iska["test"], iska["open_roll"], iska["stress"]) == (None, None, [])


def test_a_party_rest_asks_only_those_with_a_real_choice(table, ann, bob):
    torn = ann.makes(ISKA, campaign=table.id, stress=rated(fear=6, anger=10))
    plain = bob.makes(ISKA, name="Jory", campaign=table.id, stress=rated(fear=8))
    outcome = table.do("cortex/rest")
    assert (outcome["rested"], outcome["asked"]) == (["Jory"], ["Iska"])
    assert (plain["growth"], torn["growth"], torn["rest_offered"]) == ([8], [], True)
    torn.do("cortex/rest", growth="fear")
    assert (torn["growth"], dice_of(torn["stress"]), torn["rest_offered"]) == ([6], {"anger": 8}, False)


def test_the_attack_settles_a_turn_that_was_left_unread(table, pair, gm):
    iska, jory = pair
    table.do("cortex/start-challenge", name="Storm", dice="2d10", stress="fear")
    jory.do("cortex/call-test", challenge="Storm")
    jory.do("cortex/give-in")
    iska.by(gm).do("cortex/call-test", challenge="Storm", opposition_faces=[5, 5])
    roll(iska, 6, 6, 2)
    assert table.do("cortex/challenge-attack", challenge="Storm", target=jory.id)["round"] == 2
    assert (iska["open_roll"], jory["test"]["kind"]) == (None, "defence")


def test_a_challenge_is_not_undone_from_under_a_turn(table, pair):
    table.do("cortex/start-challenge", name="Storm", dice=[8, 8])
    pair[0].do("cortex/call-test", challenge="Storm")
    assert table.undo(status=409)["code"] == "later_changes"


def test_the_end_of_a_scene_does_not_name_a_hidden_character(table, gm):
    spy = gm.makes(ISKA, name="Spy", campaign=table.id, hidden=True, npc=True, stress=rated(fear=12))
    spy.do("cortex/take-stress", name="fear", die=6)
    table.do("cortex/end-scene")
    assert spy["status"] == "active"
    assert "Spy" not in str(table.entry)
