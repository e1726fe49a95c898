import ast
from pathlib import Path

import pytest
from django.db import IntegrityError, transaction

from dice.services import frequencies
from sheets.documents import export_document, serializer_for
from sheets.frequencies.models import FrequenciesSheet
from sheets.frequencies.words.refusals import WORDINGS
from sheets.games import GAMES
from sheets.selectors import find_character

BARE = {"name": "Ode", "system": "frequencies"}


def levels(sheet):
    return [each["level"] for each in sheet["frequencies"]]


def test_a_bare_document_is_the_template_and_what_a_fuller_one_leaves_out_is_zero(ann):
    assert levels(ann.makes(BARE)) == [3, 2, 1, 1, 0]
    assert levels(ann.makes(BARE, signal="Bells")) == [0] * 5
    assert levels(ann.makes(BARE, frequencies=[{"name": "Stealthy", "level": 4}])) == [0, 0, 0, 4, 0]


@pytest.mark.parametrize(
    "fields",
    [
        {"frequencies": [{"name": "careful", "level": 6}]},
        {"frequencies": [{"name": "loud", "level": 1}]},
        {"frequencies": [{"name": "careful"}, {"name": "Careful"}]},
        {"frequencies": {"careful": 1}},
        {"details": [""]},
        {"details": ["x"] * 101},
        {"signal": "x" * 501},
    ],
)
def test_a_bad_document_is_invalid(ann, fields):
    assert ann.post("/characters/", BARE | fields, status=400)["code"] == "invalid"


def test_what_the_api_shows_can_be_sent_back(ode, ann):
    assert ann.makes(ode.read())["frequencies"] == ode["frequencies"]


def test_the_examples_are_a_crew_of_three_with_the_templates_points(ann):
    assert [sum(levels(ann.makes(each))) for each in GAMES["frequencies"].examples()] == [7, 7, 7]


def test_a_copy_keeps_earlier_selves_and_a_waiting_return(returning, gm, ann, terms):
    returning.by(gm).do("frequencies/approve-return")
    for _each in range(5):
        returning.do("frequencies/scramble")
    returning.do("frequencies/slip")
    returning.do("frequencies/return", levels=terms["levels"] | {"careful": 0, "stealthy": 3}, detail="Tall", npc=True)
    copy = find_character(ann.user, returning.do("duplicate")["copy"])
    original = export_document(find_character(ann.user, returning.id))
    assert export_document(copy) | {"name": "Una"} == original
    assert (copy.status, len(original["earlier_selves"])) == ("returning", 1)
    outline = dict(GAMES["frequencies"].outline(copy))
    assert outline["Frequencies"][0] == "Reckless 2 (Scrambled)"
    assert outline["Earlier selves"] == [
        "Reckless 3, Careful 2, Empathic 1, Stealthy 1, Resourceful 0 — A low hum — Left-handed"
    ]


def test_a_file_cannot_hold_a_state_that_play_cannot_reach(returning, ann):
    kept = export_document(find_character(ann.user, returning.id))
    greedy = kept["returning"] | {"levels": dict.fromkeys(frequencies.FREQUENCIES, 5)}
    changes = [{}, {"slipped": False}, {"frequencies": []}, {"returning": greedy}]
    assert [serializer_for("frequencies", "export")(data=kept | each).is_valid() for each in changes] == [True] + [
        False
    ] * 3


def test_grants_and_rolls_stay_behind_when_a_character_moves(ode, gm):
    ode.by(gm).do("frequencies/roll", frequency="careful", secret=True)
    ode.by(gm).do("frequencies/grant", advantage=True)
    ode.do("take-out")
    assert (ode["last_roll"], ode["granted"]["advantage"]) == (None, False)


@pytest.mark.parametrize(
    ("action", "parameters", "field", "after"),
    [
        ("set-signal", {"signal": "Bells"}, "signal", "Bells"),
        ("add-detail", {"text": "Tall"}, "details", ["Left-handed", "Tall"]),
        ("edit-detail", {"detail": "left-handed", "text": "Tall"}, "details", ["Tall"]),
        ("remove-detail", {"detail": "Left-handed"}, "details", []),
        ("set-level", {"frequency": "reckless", "level": 5}, "frequencies", [5, 2, 1, 1, 0]),
    ],
)
def test_each_edit_is_saved_and_can_be_undone(ode, action, parameters, field, after):
    before = ode.read()
    ode.do(f"frequencies/{action}", **parameters)
    assert (levels(ode) if field == "frequencies" else ode[field]) == after
    ode.undo()
    assert ode.read() == before


def test_an_edit_does_not_overwrite_what_its_author_has_not_seen(ode):
    for action, parameters in [
        ("set-signal", {"signal": "Bells", "based_on": {"signal": "Drums"}}),
        ("edit-detail", {"detail": ode["detail_ids"][0], "text": "Tall", "based_on": {"text": "Short"}}),
        ("set-level", {"frequency": "careful", "level": 4, "based_on": {"level": 0}}),
    ]:
        assert ode.refused(f"frequencies/{action}", **parameters) == "edit_conflict"
    assert ode.refused("frequencies/remove-detail", detail="Short") == "invalid"


def test_a_full_sheet_takes_no_more_details_but_can_still_return(crew, ann, terms):
    una = crew(ann, silent=True, details=[f"Detail {number}" for number in range(100)])
    assert una.refused("frequencies/add-detail", text="Tall") == "invalid"
    una.do("frequencies/slip")
    una.do("frequencies/return", **terms)
    assert len(ann.get(f"/characters/{una.do('duplicate')['copy']}/")["details"]) == 101


def test_the_database_refuses_a_level_out_of_range(ode):
    with pytest.raises(IntegrityError), transaction.atomic():
        FrequenciesSheet.objects.update(careful=6)


def test_every_reason_that_the_rules_give_has_words():
    reasons = set()
    for path in Path(frequencies.__file__).parent.glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            given = []
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("Refusal", "Invalid"):
                given = [each.value for each in node.keywords if each.arg == "reason"] or node.args
            elif isinstance(node, ast.Assign) and getattr(node.targets[0], "id", "") == "reason":
                given = [node.value]
            reasons |= {leaf.value for each in given for leaf in ast.walk(each) if isinstance(leaf, ast.Constant)}
    assert reasons == WORDINGS.keys()
