"""What waits on whom, and since when."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns import waiting
from tests.support.characters import ISKA, roll
from tests.support.factories import TokenFactory
from tests.support.skyships import WITH_DOOM


def kinds(person):
    return [(each["character_name"], each["kind"]) for each in person.get("/me/waiting/")["results"]]


def since(person):
    return person.get("/me/waiting/")["results"][0]["since"].replace("Z", "+00:00")


@pytest.fixture
def tam(bob, table):
    return bob.makes(ISKA, name="Tam", campaign=table.id)


def take_turn(character, gm):
    character.by(gm).do("cortex/call-test", challenge="Storm", opposition_faces=[8, 8, 8])
    roll(character, 2, 2, 2, auto=True)


def test_a_test_waits_on_its_player_until_the_roll_is_kept(gm, ann, bob, table, iska):
    called = iska.by(gm)
    called.do("cortex/call-test", difficulty=7, about="the rope")
    assert ann.get("/me/waiting/")["results"] == [
        {
            "campaign": table.id,
            "campaign_name": "The Salt Road",
            "character": iska.id,
            "character_name": "Iska",
            "kind": "test",
            "text": "Roll a test",
            "about": "the rope",
            "since": called.entry["created"].replace("+00:00", "Z"),
        }
    ]
    assert kinds(gm) == kinds(bob) == []
    roll(iska, 5, 6, 2)
    assert kinds(ann) == [("Iska", "choice")]
    iska.do("cortex/choose")
    assert kinds(ann) == []


def test_a_roll_that_nobody_called_waits_on_nobody(ann, iska):
    roll(iska, 5, 6, 2)
    assert kinds(ann) == []


def test_a_test_waits_again_from_the_undo_of_its_roll(gm, ann, iska):
    iska.by(gm).do("cortex/call-test", difficulty=7)
    roll(iska, 5, 6, 2, auto=True)
    undone = iska.by(gm).undo(iska.entry)["entry"]
    assert (kinds(ann), since(ann)) == ([("Iska", "test")], undone["created"])


def test_a_challenge_goes_round_the_party_to_the_gm_and_back(gm, ann, bob, table, iska, tam):
    table.do("cortex/start-challenge", name="Storm", dice="3d8")
    began = table.entry["created"]
    assert (kinds(ann), kinds(bob), kinds(gm)) == ([("Iska", "challenge")], [("Tam", "challenge")], [])
    take_turn(iska, gm)
    assert (kinds(ann), kinds(bob), since(bob)) == ([], [("Tam", "challenge")], began)
    take_turn(tam, gm)
    assert (kinds(bob), kinds(gm), since(gm)) == ([], [(None, "attack")], tam.entry["created"])
    table.do("cortex/challenge-attack", challenge="Storm", target=iska.id, stress="fear")
    assert (kinds(ann), kinds(bob), kinds(gm)) == ([("Iska", "defence")], [], [])
    roll(iska, 8, 10, 8, auto=True)
    assert (kinds(ann), kinds(bob), since(bob)) == (
        [("Iska", "challenge")],
        [("Tam", "challenge")],
        iska.entry["created"],
    )
    table.do("cortex/end-challenge", challenge="Storm")
    assert kinds(ann) == kinds(bob) == kinds(gm) == []


def test_a_turn_under_way_is_listed_once(ann, table, iska):
    table.do("cortex/start-challenge", name="Storm", dice="3d8")
    iska.do("cortex/call-test", challenge="Storm")
    assert kinds(ann) == [("Iska", "challenge")]


def test_a_crisis_has_no_turns(ann, table, iska):
    table.do("cortex/start-challenge", name="Flood", dice="3d8", crisis=True)
    assert kinds(ann) == []


def test_a_contest_waits_on_one_side_at_a_time(gm, ann, bob, table, iska, tam):
    table.do("edit", switches={"borrowed_rules": True})
    iska.do("cortex/start-contest", rival=tam.id, stress="fear")
    assert (kinds(ann), kinds(bob)) == ([("Iska", "contest")], [])
    roll(iska, 5, 6, 2, auto=True)
    assert (kinds(ann), kinds(bob), since(bob)) == ([], [("Tam", "contest")], iska.entry["created"])


def test_the_turn_order_waits_on_a_player_and_for_a_foe_on_the_gm(gm, ann, bob, table, iska, tam):
    table.do("cortex/set-ruleset", ruleset=WITH_DOOM)
    table.do("add-foe", line="Thugs 3d6")
    table.do("cortex/start-challenge", name="Storm", dice="3d8")
    table.do("cortex/pass-turn", to="Iska")
    assert (kinds(ann), kinds(bob), kinds(gm)) == ([("Iska", "turn")], [], [])
    table.do("cortex/pass-turn", to="Thugs")
    assert (kinds(ann), kinds(gm)) == ([], [(None, "foe")])


def just_began(person, kind, table):
    """Which is what a notice follows from."""
    (wait,) = person.get("/me/waiting/")["results"]
    return (wait["kind"], since(person)) == (kind, max(each["created"] for each in table.log()))


def test_a_test_is_news_to_a_new_player_and_its_terms_are_not(gm, ann, bob, table, iska):
    table.do("cortex/set-ruleset", ruleset=WITH_DOOM)
    iska.by(gm).do("cortex/call-test", difficulty="2d6", acts=True)
    called = since(ann)
    table.do("cortex/spend-doom", on="roll", die=6, characters=[iska.id])
    assert since(ann) == called
    iska.do("hand-over", member=bob.user.id)
    assert just_began(bob, "test", table)


def test_the_test_of_one_who_is_out_waits_on_the_gm_until_they_rejoin(gm, ann, table, iska):
    iska.by(gm).do("cortex/call-test", difficulty=7)
    for _ in range(2):
        iska.do("cortex/take-stress", name="fear", die=12)
    assert (kinds(ann), just_began(gm, "withdraw", table)) == ([], True)
    iska.by(gm).do("cortex/rejoin")
    assert just_began(ann, "test", table)


def test_a_turn_in_a_round_begins_again_with_whatever_makes_it_possible(gm, ann, table, iska):
    table.do("cortex/set-ruleset", ruleset=WITH_DOOM)
    table.do("cortex/start-challenge", name="Storm", dice="3d8")
    held = iska.by(gm)
    for subject, (stop, how), (go_on, terms) in (
        (held, ("mark", {"npc": True}), ("mark", {"npc": False})),
        (held, ("archive", {}), ("restore", {})),
        (held, ("cortex/call-test", {"difficulty": 7}), ("cortex/cancel", {})),
        (table, ("cortex/pass-turn", {"to": "Storm"}), ("cortex/end-turns", {})),
    ):
        subject.do(stop, **how)
        assert ("Iska", "challenge") not in kinds(ann), stop
        subject.do(go_on, **terms)
        assert just_began(ann, "challenge", table), go_on


@pytest.mark.parametrize("leaving", ["archive", "take-out"])
def test_a_round_ends_when_the_last_to_act_leaves(gm, table, iska, tam, leaving):
    npc = gm.makes(ISKA, name="Abbot", campaign=table.id)
    npc.do("mark", npc=True)
    table.do("cortex/start-challenge", name="Storm", dice="3d8")
    take_turn(iska, gm)
    tam.do(leaving)
    assert just_began(gm, "attack", table)
    for _ in range(2):
        npc.do("cortex/take-stress", name="fear", die=12)
    assert not just_began(gm, "attack", table)


def test_the_turn_order_tells_whoever_has_to_pass_the_turn_on(gm, ann, table, iska, tam):
    table.do("cortex/set-ruleset", ruleset=WITH_DOOM)
    table.do("add-foe", line="Thugs 3d6")
    table.do("cortex/pass-turn", to="Thugs")
    table.do("cortex/call-test", characters=[iska.id, tam.id], difficulty=7)
    iska.do("cortex/give-in")
    assert not just_began(gm, "foe", table)
    tam.do("cortex/give-in")
    assert just_began(gm, "foe", table)
    table.do("cortex/pass-turn", to="Iska")
    for action, terms in (("call-test", {"difficulty": 7}), ("cancel", {})):
        iska.by(gm).do(f"cortex/{action}", **terms)
    assert just_began(ann, "turn", table)
    iska.do("take-out")
    assert just_began(gm, "next", table)


def test_a_rest_waits_for_the_choice_of_growth(ann, table, iska):
    for name, die in (("fear", 8), ("doubt", 10)):
        iska.do("cortex/take-stress", name=name, die=die)
    table.do("cortex/rest")
    assert kinds(ann) == [("Iska", "rest")]


def test_a_roll_that_the_gm_keeps_secret_waits_on_the_gm(gm, ann, iska):
    iska.by(gm).do("cortex/call-test", difficulty=7)
    roll(iska.by(gm), 5, 6, 2, secret=True)
    assert (kinds(ann), kinds(gm)) == ([], [("Iska", "choice")])


def test_a_crew_waits_for_a_called_roll_and_for_the_navigators_answer(gm, ann):
    crew = gm.runs(ann, game="frequencies")
    pim = ann.makes({"name": "Pim", "system": "frequencies"}, campaign=crew.id)
    crew.do("frequencies/call-roll", characters=[pim.id], about="docks", advantage=True)
    pim.by(gm).do("frequencies/grant", advantage=False)
    assert (kinds(ann), since(ann)) == ([("Pim", "roll")], crew.entry["created"])
    pim.do("frequencies/roll", frequency="careful")
    levels = {each["name"]: each["level"] for each in pim["frequencies"]}
    for name in levels:
        pim.do("frequencies/scramble", frequency=name)
    pim.do("frequencies/slip")
    pim.do("frequencies/return", levels=dict(zip(levels, reversed(levels.values()), strict=True)), detail="A limp")
    assert (kinds(ann), kinds(gm)) == ([], [("Pim", "return")])


def test_the_beginning_is_found_far_back_in_the_log(gm, ann, table, iska, monkeypatch):
    monkeypatch.setattr(waiting, "FIRST_STRETCH", 1)
    called = iska.by(gm)
    called.do("cortex/call-test", difficulty=7)
    for _ in range(7):
        iska.do("cortex/plot-points", by=1)
    assert since(ann) == called.entry["created"]


def test_it_spans_campaigns_oldest_first_in_as_many_queries(gm, ann, table, iska):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            waiting.waits_on(ann.user)
        return len(captured)

    few = queries()
    later = ann.makes(ISKA, name="Later", campaign=gm.runs(ann).id)
    for each in (later, iska):
        each.by(gm).do("cortex/call-test", difficulty=7)
    assert (kinds(ann), queries()) == ([("Later", "test"), ("Iska", "test")], few)

    limited = {"Authorization": f"Bearer {TokenFactory(user=ann.user, table_id=table.id).secret}"}
    assert [each["character"] for each in ann.get("/me/waiting/", **limited)["results"]] == [iska.id]


def test_nothing_waits_outside_a_running_campaign(gm, ann, table, iska):
    ann.makes(ISKA).do("cortex/call-test", difficulty=7)
    iska.by(gm).do("cortex/call-test", difficulty=7)
    table.do("archive")
    assert kinds(ann) == []


def test_the_home_page_lists_it_as_text(gm, ann, table, iska):
    assert "Waiting on you" not in ann.browser.get("/").text
    table.do("cortex/start-challenge", name="<b>100% Storm</b>", dice="3d8")
    assert "Take your turn against &lt;b&gt;100% Storm&lt;/b&gt;" in ann.browser.get("/").text
    assert ann.browser.get("/waiting/count/").json() == {"count": 1}


def test_only_news_of_a_turn_has_a_page_count_again(gm, table, iska):
    def recounts(action, **form):
        seen = max(each["sequence"] for each in table.log())
        return 'id="recount"' in iska.by(gm).click(action, form, page=f"table {table.id} {table.id} {seen}").text

    assert not recounts("cortex/plot-points", by=1)
    assert recounts("cortex/call-test", difficulty=7)
