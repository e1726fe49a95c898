"""Every released version's database and backup still open. `make keep-release` adds this version's."""

import gzip
import json
from importlib.metadata import version

import psycopg
import pytest

from scripts import keep_release
from scripts.keep_release import EXPORTS, KEPT
from scripts.running import call
from tests.support.releases import known_part

# All of a restore but its last step, so the tables and rows stay as the backup's release had them.
RESTORE_WITHOUT_UPGRADING = """
from pathlib import Path
from unittest.mock import patch
from config.backups import restoring
with patch.object(restoring, "run_migrations"):
    restoring.restore(Path({!r}))
"""


def unpack_on_sqlite(site, folder):
    (site.folder / "stepdice.sqlite3").write_bytes(gzip.decompress((folder / "stepdice.sqlite3.gz").read_bytes()))


def unpack_on_postgresql(site, folder):
    backup = folder / "backup.gz"
    site.run("manage", "shell", "--no-imports", "--command", RESTORE_WITHOUT_UPGRADING.format(str(backup)))
    with gzip.open(backup) as file, psycopg.connect(site.url) as database:
        released = {tuple(step) for step in json.loads(file.readline())["migrations"]}
        assert set(database.execute("SELECT app, name FROM django_migrations")) == released


def restore(site, folder):
    site.run("restore", folder / "backup.gz")


def test_this_version_is_kept():
    assert (KEPT / version("stepdice")).is_dir(), "run `make keep-release`"
    assert list(EXPORTS.glob(f"*-{version('stepdice')}.json"))


def test_a_kept_release_is_never_remade(monkeypatch, tmp_path):
    (tmp_path / version("stepdice")).mkdir()
    monkeypatch.setattr(keep_release, "KEPT", tmp_path)
    with pytest.raises(SystemExit, match="never remade"):
        keep_release.main(tmp_path / "scratch")
    assert [path.name for path in tmp_path.rglob("*")] == [version("stepdice")]


@pytest.mark.process
@pytest.mark.parametrize("release", sorted(folder.name for folder in KEPT.glob("[0-9]*")))
@pytest.mark.parametrize(
    ("database", "bring"),
    [("sqlite", unpack_on_sqlite), ("postgresql", unpack_on_postgresql), ("sqlite", restore), ("postgresql", restore)],
)
def test_a_release_can_still_be_read_and_undone_in(install, release, database, bring):
    """An unpacked database is upgraded by nothing but the server's start."""
    folder = KEPT / release
    kept = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    site = install(database, empty=True)
    bring(site, folder)
    server = site.serve()
    api, browser = server.client(kept["token"]), server.client(cookies={"sessionid": kept["session"]})

    assert {path: browser.get(path).status_code for path in kept["pages"]} == dict.fromkeys(kept["pages"], 200)
    for path, document in kept["documents"].items():
        assert known_part(api.get(path).json(), document) == document
    log = kept["log"]
    for each in (log, *kept.get("other_logs", ())):
        assert known_part(api.get(each["path"]).json()["results"], each["entries"]) == each["entries"]
    rolls = api.get(log["path"].partition("?")[0], params={"action": "cortex/roll"}).json()["results"]
    for entry in rolls:
        traits = [each["name"] for each in entry["outcome"]["dice"] if each["source"] == "ability"]
        assert traits[0] in entry["text"]
        assert entry in api.get(log["path"].partition("?")[0], params={"q": traits[0].upper()}).json()["results"]
    assert rolls

    for undo in kept["undos"]:
        assert known_part(api.get(undo["path"]).json(), undo["before"]) != undo["before"]
        call(api, f"/entries/{undo['entry']}/undo/")
        assert known_part(api.get(undo["path"]).json(), undo["before"]) == undo["before"]
