"""The commonest answers cost no more statements as a party or a log grows."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from sheets.cortex.models import Bank, DoomPool, SceneComplication, TableRuleset, TimedTest, TurnOrder
from tables.models import Table
from tests.support.characters import ISKA

ROLL = {"distinction": "Pilot", "ability": "Wits", "motive": "Truth", "difficulty": "2d8"}


def statements(ask):
    with CaptureQueriesContext(connection) as captured:
        ask()
    return [query["sql"] for query in captured if "SAVEPOINT" not in query["sql"]]


def click(character, table, action, form):
    page = f"sheet {character.id} {table.id} {Table.objects.get(id=table.id).sequence}"
    character.page()

    def ask():
        assert character.click(action, form, page=page).status_code == 200

    return statements(ask)


@pytest.mark.parametrize(
    ("action", "form"),
    [("cortex/step", {"set": "abilities", "name": "Might", "by": 1}), ("cortex/roll", ROLL)],
)
def test_a_click_costs_the_same_in_a_larger_party(ann, bob, gm, action, form):
    def count(others):
        table = gm.runs(ann, bob)
        for _ in range(others):
            bob.makes(ISKA, campaign=table.id)
        return len(click(ann.makes(ISKA, campaign=table.id), table, action, form))

    assert count(1) == count(8)


def test_the_hack_reads_nothing_that_only_other_rulesets_have(table, pair):
    iska = pair[0]
    made = [
        *click(iska, table, "cortex/roll", ROLL),
        *click(iska, table, "cortex/choose", {}),
        *click(iska, table, "cortex/call-test", {"difficulty": "2d8"}),
        *statements(table.page),
        *statements(table.read),
    ]
    for model in (TableRuleset, Bank, DoomPool, SceneComplication, TimedTest, TurnOrder):
        assert [sql for sql in made if model._meta.db_table in sql] == []


def test_a_sheet_costs_the_same_however_long_its_log(pair):
    iska = pair[0]
    iska.page()
    before = len(statements(iska.page))
    for _ in range(15):
        iska.do("cortex/plot-points", by=1)
    assert len(statements(iska.page)) == before


def test_a_list_of_characters_costs_no_query_for_each(ann):
    counts = []
    for _ in range(4):
        ann.makes(ISKA)
        counts.append(len(statements(lambda: ann.get("/characters/"))))
    assert counts[1] == counts[3]
