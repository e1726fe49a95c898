"""With no room to write, people can still read and take their things away, and the operator hears of it."""

import resource
import sqlite3
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest

from tests.support.processes import Party


@pytest.mark.process
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit another process's files")
def test_reads_and_exports_work_and_health_fails_until_there_is_room(install):
    site = install(STEPDICE_RATE_LIMITS="on")
    server = site.serve()
    api, anyone = server.client(site.key), server.client()
    party = Party(api)
    browser, sheet = server.guest()
    with closing(sqlite3.connect(site.folder / "stepdice.sqlite3")) as file, file:
        # So that the next read of each has something to note.
        file.execute("UPDATE accounts_token SET last_used = NULL")
        file.execute("UPDATE django_session SET expire_date = datetime(expire_date, '-2 days')")
    assert anyone.get("/healthz").status_code == 200
    full = (site.folder / "stepdice.sqlite3-wal").stat().st_size
    usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (full, usual[1]))

    assert anyone.get("/healthz").status_code == 503
    assert party.attempt(api).status_code == 503
    paths = [party.character, f"{party.character}export/", f"{party.campaign}export/", "/account/export/"]
    assert {path: api.get(path).status_code for path in paths} == dict.fromkeys(paths, 200)
    pages = ["/", sheet, f"{sheet}export/", "/account/export/"]
    assert {page: browser.get(page).status_code for page in pages} == dict.fromkeys(pages, 200)

    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)
    assert anyone.get("/healthz").status_code == 200


@pytest.mark.process
def test_another_writer_is_no_ill_health(install):
    site = install()
    server = site.serve()
    with closing(sqlite3.connect(site.folder / "stepdice.sqlite3")) as file:
        file.execute("BEGIN IMMEDIATE")
        assert server.client().get("/healthz").status_code == 200


@pytest.mark.django_db
def test_health_fails_when_sqlites_disk_is_nearly_full(client, monkeypatch):
    monkeypatch.setattr("config.health.connection", SimpleNamespace(vendor="sqlite"))
    monkeypatch.setattr("shutil.disk_usage", lambda path: SimpleNamespace(free=8192))
    answer = client.get("/healthz")
    assert (answer.status_code, answer.text) == (503, "the disk is full\n")
