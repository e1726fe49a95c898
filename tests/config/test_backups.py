import gzip
import json
import sqlite3
import stat
from contextlib import closing

import psycopg
import pytest

from tests.support.processes import Party, clicking, listeners, on_both, refusal, until

pytestmark = pytest.mark.process


def read(backup):
    return [json.loads(line) for line in gzip.decompress(backup.read_bytes()).splitlines()]


def write(backup, lines):
    backup.write_bytes(gzip.compress(b"".join(json.dumps(line).encode() + b"\n" for line in lines)))
    return backup


def rows_of(backup):
    tables = {}
    for line in read(backup)[1:-1]:
        if isinstance(line, dict):
            rows = tables[line["model"]] = set()
        else:
            rows.add(json.dumps(line, sort_keys=True))
    return tables


@pytest.mark.parametrize(("source", "target"), [("sqlite", "postgresql"), ("postgresql", "sqlite")])
def test_a_backup_taken_during_play_is_one_moment_and_restores_on_the_other_database(install, tmp_path, source, target):
    site, backup = install(source), tmp_path / "backup"
    server = site.serve()
    party = Party(server.client(site.key))
    browser, sheet = server.guest()
    with clicking(party, [server.client(site.key)]) as acknowledged:
        until(lambda: acknowledged)
        earlier = list(acknowledged)
        site.run("backup", backup)
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600

    new = install(target, empty=True)
    new.run("restore", backup)
    new.run("backup", tmp_path / "again")
    assert rows_of(tmp_path / "again") == rows_of(backup)

    restored = new.serve()
    api = restored.client(site.key)
    assert set(earlier) <= set(party.clicks(api))
    assert party.click(api)["id"] == party.clicks(api)[-1]
    assert browser.get(restored.url + sheet).status_code == 200
    assert "not empty" in refusal(new, "restore", backup)


@on_both
def test_a_restore_is_all_or_nothing_and_needs_the_server_stopped(install, tmp_path, database):
    site, backup = install(), tmp_path / "backup"
    site.run("backup", backup)
    new = install(database, empty=True)
    server = new.serve()
    until(lambda: database == "sqlite" or listeners(new))
    assert "Stop it" in refusal(new, "restore", backup)
    server.stop()
    until(lambda: database == "sqlite" or not listeners(new))
    # Only its last line is missing, so every row has been loaded by the time that shows.
    assert "nothing was restored" in refusal(new, "restore", write(tmp_path / "cut", read(backup)[:-1]))
    assert "Restored" in new.run("restore", backup)
    assert (new.folder / "secret_key").read_text() == (site.folder / "secret_key").read_text()


def test_an_older_database_is_copied_before_it_is_migrated_and_its_backup_is_migrated_on(install, tmp_path):
    site, backup = install(), tmp_path / "backup"
    site.run("manage", "migrate", "axes", "0005")
    site.run("backup", backup)

    site.token("Ann")
    [copy] = site.folder.glob("before-upgrade-*.sqlite3")
    steps = "SELECT count(*) FROM django_migrations WHERE app = 'axes'"
    with closing(sqlite3.connect(copy)) as file:
        assert file.execute("SELECT name FROM accounts_user").fetchall() == [("Greta",)]
        assert file.execute(steps).fetchone() == (5,)

    new = install("postgresql", empty=True)
    new.run("restore", backup)
    new.run("backup", tmp_path / "again")
    old, now = rows_of(backup), rows_of(tmp_path / "again")
    assert now["accounts.user"] == old["accounts.user"]
    assert "axes.accessfailurelog" in now.keys() - old.keys()
    with psycopg.connect(new.url) as line:
        # Its id would collide, had the sequence been left at the start.
        added = line.execute("INSERT INTO django_content_type (app_label, model) VALUES ('a', 'b') RETURNING id")
        assert added.fetchone()[0] > len(old["contenttypes.contenttype"])


def test_a_newer_library_does_not_make_a_backup_or_a_database_too_new(install, tmp_path):
    site, backup = install(), tmp_path / "backup"
    with closing(sqlite3.connect(site.folder / "stepdice.sqlite3")) as file, file:
        file.execute("INSERT INTO django_migrations (app, name, applied) VALUES ('axes', '9999_next', '2100-01-01')")
    browser, sheet = site.serve().guest()
    site.run("backup", backup)

    header, *lines, end = read(backup)
    header["migrations"] += [["axes", "9999_next"], ["sessions", "9999_next"]]
    at = next(n for n, line in enumerate(lines) if isinstance(line, dict) and line["model"] == "sessions.session")
    lines[at]["fields"].insert(0, "device")
    lines[at + 1].insert(0, "phone")
    lines += [{"model": "axes.novelty", "fields": ["id"]}, [1]]
    new = install(empty=True)
    new.run("restore", write(backup, [header, *lines, {"rows": end["rows"] + 1}]))
    assert browser.get(new.serve().url + sheet).status_code == 200
