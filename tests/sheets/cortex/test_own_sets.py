"""Playing with a ruleset's own sets (P1 to P9, P16), through the API and the pages."""

import pytest

from tests.support.skyships import ISA, PRIME, SKYSHIPS, skyships_campaign, trait


@pytest.fixture
def isa(ann):
    return ann.makes(ISA)


def test_a_roll_is_told_with_its_moves_and_resources(isa):
    picks = [
        {"trait": "Stowaway", "move": "hinder"},
        {"trait": "North", "move": "challenge"},
        {"trait": "Rigging", "move": "split"},
        "Gulls",
    ]
    isa.do("cortex/roll", traits=picks, resources=[{"trait": "Dockers", "count": 2}], faces=[2] * 8 + [1, 5], auto=True)
    assert isa.entry["text"] == (
        "Isa rolls Stowaway (Hinder), North (challenged), Rigging (split), Gulls, Dockers (+5). Total 9, effect d10."
        " PP 2 → 3, North d10 → d8, Growth gains a d10, Dockers 3 → 1."
    )
    isa.undo()
    assert (trait(isa, "Dockers")["spent"], trait(isa, "North")["current"], isa["plot_points"]) == (0, 10, 2)


def test_a_refusal_names_the_sets_by_their_titles(isa, ann):
    problem = ann.post(f"{isa.path}cortex/roll/", {"traits": ["North"]}, status=409)
    assert problem["detail"] == "The pool still needs one of each: Pasts, Trades."


def test_the_trays_own_fields_roll(isa):
    ids = {name: trait(isa, name)["id"] for name in (*PRIME, "Knots", "Dockers")}
    form = {f"traits.0{place}": ids[name] for place, name in enumerate(PRIME)}
    form |= {f"traits.02{ids['Rigging']}": ids["Knots"], "moves": "trades:split:3", "resources": [ids["Dockers"]] * 2}
    assert all(f'name="{name}"' in isa.page() for name in form)
    assert isa.click("cortex/roll", form).status_code == 200
    roll = isa["open_roll"]
    assert ([each["die"] for each in roll["dice"]], len(roll["resources"])) == ([8, 10, 6, 6, 6, 6], 2)


def test_a_second_trait_and_a_paid_push_need_the_borrowed_rules(gm, ann):
    campaign = skyships_campaign(gm, ann)
    campaign.do("edit", switches={"borrowed_rules": False})
    isa = ann.makes(ISA, campaign=campaign.id)
    assert isa.refused("cortex/roll", traits=[*PRIME, "South"]) == "borrowed_rules_off"
    isa.do("cortex/take-stress", name="Vertigo", die=6)
    assert isa.refused("cortex/roll", distinction="Stowaway", traits=PRIME[1:], push="Vertigo") == "borrowed_rules_off"
    assert 'name="push"' not in isa.page()
    isa.do("cortex/roll", traits=[*PRIME, "Knots", "Spark", "Gulls"])


def test_the_end_of_a_session_returns_resources_and_asks_about_statements(gm, ann):
    campaign = skyships_campaign(gm, ann)
    isa, hidden = ann.makes(ISA, campaign=campaign.id), gm.makes(ISA, name="Spy", campaign=campaign.id, hidden=True)
    campaign.do("start-session")
    for sheet in (isa, hidden):
        sheet.do("cortex/roll", traits=PRIME, moves=["winds:challenge"], resources=["Dockers"], auto=True)
    ended = campaign.do("end-session")
    assert "cortex/rewrite-statement" in ended["advancement"][0]["actions"]
    assert "Isa: Dockers 2 → 3." in campaign.entry["text"] and "Spy" not in str(ended)
    assert [trait(sheet, "Dockers")["spent"] for sheet in (isa, hidden)] == [0, 0]
    assert 'id="due-statements"' in isa.page()
    campaign.undo()
    assert trait(isa, "Dockers")["spent"] == 1


def test_a_statement_waits_for_the_end_of_the_session_that_challenged_it(gm, ann):
    campaign = skyships_campaign(gm, ann)
    isa = ann.makes(ISA, campaign=campaign.id)
    campaign.do("start-session")
    isa.do("cortex/roll", traits=PRIME, moves=["winds:challenge"], auto=True)
    assert isa.refused("cortex/rewrite-statement", trait="North", statement="Onward") == "session_running"
    assert isa.refused("cortex/keep-statement", trait="North", **{"raise": "South"}) == "session_running"
    campaign.do("end-session")
    campaign.do("start-session")
    isa.do("cortex/rewrite-statement", trait="North", statement="Onward")


def test_a_rest_leaves_a_challenged_trait_low_until_its_statement_is_settled(isa):
    isa.do("cortex/roll", traits=PRIME, moves=["winds:challenge"], auto=True)
    isa.do("cortex/rest")
    assert trait(isa, "North")["current"] == 8
    assert isa.refused("cortex/keep-statement", trait="North") == "invalid"
    isa.do("cortex/keep-statement", trait="North", **{"raise": "South"})
    assert [trait(isa, name)["die"] for name in ("North", "South")] == [8, 8]


def test_a_failing_roll_waits_for_its_reroll(isa):
    terms = {"traits": [*PRIME, "Spark"], "difficulty": 12, "auto_if_clear": True}
    assert not isa.do("cortex/roll", faces=[1, 1, 1, 2], **terms)["settled"]
    assert "Second wind" in isa.page().partition('id="options"')[2]
    isa.do("cortex/reroll", sfx="Second wind", faces=[8, 9, 2, 3])
    assert isa.refused("cortex/reroll", sfx="Second wind") == "invalid"
    kept = isa.do("cortex/choose")
    assert (kept["total"], kept["success"], isa["plot_points"]) == (17, True, 1)


def test_a_saved_pool_keeps_its_moves_resources_and_sfx_by_name(isa):
    picks = {"traits": [*PRIME, "Spark"], "moves": ["trades:split"], "resources": ["Dockers"]}
    isa.do("cortex/save-pool", name="Squall", sfx=[{"name": "Thunderclap"}], **picks)
    isa.do("cortex/edit-trait", trait="Spark", name="Bolt")
    assert isa["saved_pools"][0]["picks"]["traits"] == [
        *PRIME[:2],
        {"trait": "Rigging", "move": "split", "into": 2},
        "Bolt",
    ]
    sets = [each | {"key": "skills"} if each["key"] == "trades" else each for each in SKYSHIPS["sets"]]
    isa.do("cortex/set-ruleset", ruleset=SKYSHIPS | {"sets": sets}, match={"trades": "skills"})
    assert "skills:split" in isa.page().partition('data-fields="')[2].partition(">")[0]
    rolled = isa.do("cortex/roll", pool="Squall")
    assert [each["die"] for each in rolled["dice"]] == [8, 10, 8, 8, 8, 8]
    assert [(each["name"], each["die"]) for each in isa["stress"]] == [("Vertigo", 6)]


def test_removing_a_trait_takes_its_sub_traits_and_an_undo_brings_them_back(isa):
    before = isa["trait_sets"]
    isa.do("cortex/remove-trait", trait="Storm")
    assert isa.refused("cortex/roll", traits=[*PRIME, "Spark"]) == "invalid"
    isa.undo()
    assert isa["trait_sets"] == before


def test_sub_traits_go_one_level_deep_and_may_share_a_name(isa):
    assert isa.refused("cortex/add-trait", set="trades", parent="Knots", name="Bowline", die=6) == "invalid"
    assert isa.refused("cortex/add-trait", set="trades", parent="Rigging", name="knots", die=6) == "invalid"
    isa.do("cortex/add-trait", set="trades", parent="Cooking", name="Knots", die=12)
    assert isa.do("cortex/roll", traits=["Stowaway", "North", "Cooking", "Knots"])["dice"][-1]["die"] == 12


def test_an_sfxs_terms_are_switched_one_at_a_time(isa):
    sfx = {"trait": "Storm", "sfx": "Thunderclap"}
    isa.click("cortex/edit-sfx", sfx | {"terms.double": "false"})
    isa.click("cortex/edit-sfx", sfx | {"terms.shutdown": "true"})
    edited = trait(isa, "Storm")["sfx"][0]
    assert (edited["effect"], edited["costs"]) == (None, ["stress", "shutdown"])
    assert isa.refused("cortex/edit-sfx", terms={"fly": True}, **sfx) == "invalid"


def test_with_no_effect_die_nothing_tells_of_one(gm, ann):
    campaign = skyships_campaign(gm, ann, effect="none")
    isa = ann.makes(ISA, campaign=campaign.id)
    campaign.do("add-foe", line="Pirates 3d8")
    campaign.do("roll-foe", foe="Pirates", secret=False)
    campaign.do("cortex/roll-pool", dice="3d8")
    isa.do("cortex/roll", traits=PRIME, faces=[8, 9, 10], difficulty=3)
    pages = [isa.page()]
    isa.do("cortex/choose")
    told = [each["text"] for each in campaign.log()]
    assert not any("effect" in text.lower() for text in told)
    assert not any("effect d" in page or "Extra effect" in page for page in (*pages, isa.page(), campaign.page()))


def test_a_sheet_shows_only_its_rulesets_controls(ann):
    page = ann.makes(ISA, ruleset={"sets": SKYSHIPS["sets"]}).page()
    assert "Rigging" in page
    assert not any(word in page for word in ("All out", "Push", "Fear", "Special stress", "header-rest"))


def test_a_card_tells_what_is_spent_and_with_no_tracks_the_best_dice(gm, ann):
    campaign = skyships_campaign(gm, ann, stress=[], push="off")
    isa = ann.makes(ISA, campaign=campaign.id)
    isa.do("cortex/roll", traits=PRIME, resources=["Dockers"], auto=True)
    isa.do("cortex/shut-down", trait="Storm")
    card = campaign.page().partition('class="glance"')[2].partition('class="tally"')[0]
    assert all(part in card for part in ("Stowaway", "North", "Rigging", "Dockers 2/3", "Storm (shut down)"))
    assert "South" not in card


def test_markdown_tells_all_of_a_sheet(isa, ann):
    isa.do("cortex/shut-down", trait="Storm")
    text = ann.browser.get(f"{isa.path}export/markdown/").getvalue().decode()
    for part in ("## Pasts", "North d10 “Home is behind me”", "Rigging / Knots d6", "Gulls 2d6", "Flares 1/3"):
        assert part in text
    assert "shut down" in text and "Reroll" in text
