"""Every released version's database and backup still open. `make keep-release` adds this version's."""

import gzip
import json
from importlib.metadata import version

import pytest

from scripts.keep_release import KEPT
from scripts.running import call


def known_part(found, expected):
    """`found` without the fields that later versions have added."""
    if isinstance(found, dict) and isinstance(expected, dict):
        return {key: known_part(found[key], expected[key]) for key in expected if key in found}
    if isinstance(found, list) and isinstance(expected, list) and len(found) == len(expected):
        return [known_part(*pair) for pair in zip(found, expected, strict=True)]
    return found


def test_this_version_is_kept():
    assert (KEPT / version("stepdice")).is_dir()


@pytest.mark.process
@pytest.mark.parametrize("release", sorted(folder.name for folder in KEPT.glob("[0-9]*")))
@pytest.mark.parametrize("way", ["its database", "its backup on sqlite", "its backup on postgresql"])
def test_a_release_can_still_be_read_and_undone_in(install, release, way):
    folder = KEPT / release
    kept = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    if way == "its database":
        site = install(empty=True)
        (site.folder / "stepdice.sqlite3").write_bytes(gzip.decompress((folder / "stepdice.sqlite3.gz").read_bytes()))
    else:
        site = install(way.split()[-1], empty=True)
        site.run("restore", folder / "backup.gz")
    server = site.serve()
    api, browser = server.client(kept["token"]), server.client(cookies={"sessionid": kept["session"]})

    assert {path: browser.get(path).status_code for path in kept["pages"]} == dict.fromkeys(kept["pages"], 200)
    for path, document in kept["documents"].items():
        assert known_part(api.get(path).json(), document) == document
    log = kept["log"]
    assert known_part(api.get(log["path"]).json()["results"], log["entries"]) == log["entries"]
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
