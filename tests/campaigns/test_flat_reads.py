"""Whatever goes through a whole party reads as often for a large one as for a small one."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from sheets.games import GAMES
from tables.models import Table
from transfer import exporting


def catch_up(gm, table):
    seen = Table.objects.get(id=table.id).sequence - 1
    return gm.browser.get("/live/", headers={"Stepdice-Page": f"table {table.id} {table.id} {seen}"})


def recovery_dialog(gm, table):
    healer = next(each for each in table["characters"] if each["system"] == "cortex")
    assert gm.browser.get(f"/cortex/{healer['id']}/ask/recovery/").status_code == 200


READS = {
    "table page": lambda gm, table: table.page(),
    "its update": catch_up,
    "settings": lambda gm, table: table.page("settings/"),
    "campaign": lambda gm, table: table.read(),
    "campaigns": lambda gm, table: gm.get("/campaigns/"),
    "characters": lambda gm, table: gm.get(f"/characters/?campaign={table.id}"),
    "export": lambda gm, table: table.person.get(f"{table.path}export/"),
    "recovery dialog": recovery_dialog,
    **{
        name: lambda gm, table, name=name: table.do(name)
        for name in ("cortex/rest", "cortex/end-scene", "supplies/end-day", "supplies/end-fight")
    },
}


def test_reads_stay_flat_as_a_party_grows(gm, ann, monkeypatch):
    # An export takes a few characters at a time, to spare memory.
    monkeypatch.setattr(exporting, "CHARACTERS_AT_ONCE", 100)

    def counts(of_each_game):
        table = gm.runs(ann, supplies=True)
        for game in [*GAMES.values()] * of_each_game:
            ann.makes(game.examples()[0], campaign=table.id, supplies=[{"item": "rations"}, {"item": "arrows"}])
        table.do("cortex/start-challenge", name="Troll", dice="3d8")
        table.page()
        found = {}
        for name, read in READS.items():
            with CaptureQueriesContext(connection) as queries:
                read(gm, table)
            found[name] = sum(query["sql"].startswith("SELECT") for query in queries)
        return found

    assert counts(2) == counts(5)
