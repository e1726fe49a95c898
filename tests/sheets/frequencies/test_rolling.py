import pytest

ROLL = "frequencies/roll"


def dice(sheet, frequency="careful", **parameters):
    return len(sheet.do(ROLL, frequency=frequency, **parameters)["dice"])


@pytest.mark.parametrize(
    ("faces", "result", "text"),
    [
        ([1, 4, 4], "miss", "Ode, Careful: a miss, and the story takes another turn."),
        ([5, 1, 2], "complication", "Ode, Careful: a success with a complication."),
        ([5, 6, 2], "excellent", "Ode, Careful: an excellent success."),
    ],
)
def test_physical_dice_are_read_and_worded(ode, faces, result, text):
    outcome = ode.do(ROLL, frequency="CAREFUL", faces=faces)
    assert (outcome["result"], [die["face"] for die in outcome["dice"]]) == (result, faces)
    assert (ode.entry["text"], ode.entry["physical"]) == (text, True)
    assert ode["last_roll"] == outcome


@pytest.mark.parametrize(
    ("terms", "text"),
    [
        (
            {"about": "threads the gap", "advantage": True, "faces": [5, 1, 1, 1]},
            "Ode threads the gap: Careful, with advantage. A success with a complication.",
        ),
        ({"about": "100% <b>", "faces": [5, 5, 1]}, "Ode, “100% <b>”: Careful. An excellent success."),
        (
            {"disadvantage": True, "synchronised": True, "faces": [5, 5, 1]},
            "Ode, Careful, with disadvantage, in synchronisation: an excellent success.",
        ),
    ],
)
def test_a_line_tells_why_and_how(ode, terms, text):
    assert ode.do(ROLL, frequency="careful", **terms) == ode["last_roll"]
    assert ode.entry["text"] == text
    assert "100% <b>" not in ode.page()


def test_a_line_names_a_scrambled_frequency(ode):
    ode.do("frequencies/scramble", frequency="careful")
    ode.do(ROLL, frequency="careful", faces=[5])
    assert ode.entry["text"] == "Ode, Careful (scrambled): a success with a complication."


def test_a_table_that_uses_nothing_new_gets_no_new_keys(ode, ship):
    outcome = ode.do(ROLL, frequency="careful", about=" ")
    assert not {"about", "call", "complication", "crew_page", "help_offers"} & {*outcome, *ode.read(), *ship.read()}


@pytest.mark.parametrize(
    "parameters",
    [
        {},
        {"frequency": "loud"},
        {"frequency": ["careful"]},
        {"frequency": "careful", "faces": [1]},
        {"frequency": "careful", "faces": [1, 2, 7]},
        {"frequency": "careful", "helpers": "Ivy"},
        {"frequency": "careful", "about": "y" * 201},
        {"frequency": "careful", "how": {"x": "y" * 501}},
    ],
)
def test_a_malformed_roll_is_invalid(ode, parameters):
    assert ode.refused(ROLL, **parameters) == "invalid"


def test_helpers_give_one_die_and_are_named_with_their_lines(crew, ode, bob, ship):
    ivy, jun = crew(bob, "Ivy", at=ship), crew(bob, "Jun", at=ship)
    assert dice(ode, helpers=[ivy.id, jun.id], how={ivy.id: "holds the lamp at 100%"}) == 4
    assert ode.entry["text"].endswith("Ivy helps: “holds the lamp at 100%”. Jun helps.")


def test_only_a_crewmate_on_signal_can_help(crew, ode, silent, ann, gm, ship):
    other_game = ann.makes({"name": "Mira", "system": "cortex", "campaign": ship.id})
    on_offer = crew(gm, "Spare", at=ship)
    on_offer.do("mark", offered=True)
    for helper in (ode, silent, other_game, on_offer, crew(ann, "Elsewhere")):
        assert ode.refused(ROLL, frequency="careful", helpers=[helper.id]) == "cannot_help"
    silent.do("frequencies/slip")
    assert ode.refused(ROLL, frequency="careful", helpers=[silent.id]) == "cannot_help"


def test_a_hidden_character_never_shows_as_a_helper(crew, ode, gm, ann, ship):
    ghost = crew(gm, "Stowaway", at=ship, hidden=True)
    answers = [
        ann.post(f"{ode.path}{ROLL}/", {"frequency": "careful", "helpers": [id]}, status=409)
        for id in (ghost.id, "nobody")
    ]
    assert answers[0] == answers[1]
    assert dice(ode.by(gm), helpers=[ghost.id], how={ghost.id: "whispers"}) == 4
    seen = f"{ode.page()}{ode.log()}{ode.read()}"
    assert [secret for secret in ("Stowaway", ghost.id, "whispers") if secret in seen] == []
    assert "Stowaway" in ode.by(gm).page()


def test_a_secret_roll_leaves_the_others_with_the_last_open_one(ode, gm, bob):
    open_roll = ode.do(ROLL, frequency="careful", faces=[1, 1, 1])
    secret = ode.do(ROLL, frequency="careful", faces=[6, 6, 6], secret=True)
    assert [ode["last_roll"], ode.by(gm)["last_roll"], ode.by(bob)["last_roll"]] == [secret, secret, open_roll]
    assert "xcellent success" in ode.page()
    assert "xcellent success" not in ode.by(bob).page()


def test_a_roll_made_while_hidden_stays_secret_afterwards(crew, gm, bob, ship):
    ghost = crew(gm, at=ship, hidden=True)
    ghost.do(ROLL, frequency="careful")
    ghost.do("mark", hidden=False)
    assert ghost.by(bob)["last_roll"] is None


def test_the_navigators_grant_lasts_one_roll_and_undo_gives_it_back(ode, gm):
    assert ode.refused("frequencies/grant", advantage=True) == "forbidden"
    assert ode.by(gm).refused("frequencies/grant") == "invalid"
    ode.by(gm).do("frequencies/grant", advantage=True)
    assert "From the Navigator" in ode.page()
    assert dice(ode, advantage=True) == 4
    assert ode["granted"] == {"advantage": False, "disadvantage": False}
    ode.undo(status=403)
    ode.by(gm).undo(ode.entry)
    assert (ode["granted"]["advantage"], ode["last_roll"]) == (True, None)


def test_a_player_cannot_roll_without_a_granted_disadvantage(ode, gm):
    ode.by(gm).do("frequencies/grant", disadvantage=True)
    assert [dice(ode, disadvantage=False), dice(ode)] == [2, 3]


@pytest.mark.parametrize(("exactly_one", "count"), [(False, 3), (True, 1)])
def test_a_table_may_keep_a_scrambled_frequency_at_one_die(crew, gm, exactly_one, count):
    ode = crew(gm, at=gm.runs(game="frequencies", scrambled_exactly_one=exactly_one))
    ode.do("frequencies/scramble", frequency="careful")
    assert dice(ode, advantage=True, synchronised=True) == count


def test_scrambling_all_five_is_off_signal_until_one_is_recovered(ode):
    assert ode.refused("frequencies/recover", frequency="careful") == "not_scrambled"
    ode.do("frequencies/scramble", frequency="careful")
    assert ode.refused("frequencies/scramble", frequency="careful") == "already_scrambled"
    assert ode.do("frequencies/scramble", faces=[2])["frequency"] == "empathic"
    assert {ode.do("frequencies/scramble")["frequency"] for _ in range(3)} == {"reckless", "stealthy", "resourceful"}
    assert "goes Off Signal" in ode.entry["text"]
    assert ode.refused("frequencies/scramble") == "already_scrambled"
    assert ode.refused(ROLL, frequency="careful") == "off_signal"
    assert ode.do("frequencies/recover", frequency="careful")["back_on_signal"]
    assert (ode["status"], dice(ode)) == ("active", 3)


@pytest.mark.parametrize(
    ("query", "count", "threshold", "miss", "excellent"),
    [
        ("level=1", 2, 5, 4 / 9, 1 / 9),
        ("level=0&disadvantage=true", 1, 6, 5 / 6, 0),
        ("level=5&advantage=true", 6, 5, 64 / 729, 473 / 729),
        ("level=4&scrambled=true&synchronised=true&exactly_one=true", 1, 5, 2 / 3, 0),
    ],
)
def test_the_odds_are_exact(ann, query, count, threshold, miss, excellent):
    odds = ann.get(f"/odds/frequencies/?{query}")
    assert [odds[name] for name in ("dice", "threshold", "miss", "excellent")] == [count, threshold, miss, excellent]


@pytest.mark.parametrize("query", ["", "level=6", "level=1&advantage=perhaps", "level=1&advantge=true"])
def test_a_bad_odds_query_is_invalid(ann, query):
    assert ann.get(f"/odds/frequencies/?{query}", status=400)["code"] == "invalid"
