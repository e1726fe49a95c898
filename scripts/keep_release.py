"""Keeps this version's database, backup and exports, for every later version's tests to open."""

import gzip
import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path
from typing import Any

import httpx

from scripts.kept_campaigns import Move, Played, play_a_ruleset, play_an_expedition, play_three_games
from scripts.running import ROOT, Installation, Server, call, click

KEPT = ROOT / "tests/config/kept"
EXPORTS = ROOT / "tests/transfer/files"


def document(api: httpx.Client, path: str) -> dict[str, Any]:
    found = api.get(path).raise_for_status().json()
    if path.endswith("/sessions/"):
        # A summary is worded at each reading, and its wording may improve.
        for session in found["results"]:
            session["summary"] = [{"key": section["key"]} for section in session["summary"]]
    # An invitation expires.
    return {key: value for key, value in found.items() if "invit" not in key}


def log(api: httpx.Client, campaign: str) -> dict[str, Any]:
    """Without its wording, which may improve."""
    path, keys = f"{campaign}entries/?limit=200", ("id", "sequence", "action", "physical", "undone", "outcome")
    return {"path": path, "entries": [{key: each[key] for key in keys} for each in document(api, path)["results"]]}


def leave_to_undo(gm: httpx.Client, moves: list[Move]) -> list[dict[str, Any]]:
    """The moves' entries, last first, each with the document that undoing it must bring back."""
    undos = []
    for path, action, body in moves:
        before = document(gm, path)
        undos.append({"entry": call(gm, f"{path}{action}/", **body)["entry"]["id"], "path": path, "before": before})
    return undos[::-1]


def exports(gm: httpx.Client, played: Played) -> dict[str, bytes]:
    """By the names of their files."""
    paths = {"character": played.characters[0], "campaign": played.campaign, "account": "/account/"}
    files = {kind: gm.get(f"{path}export/").raise_for_status() for kind, path in paths.items()}
    release = version("stepdice")
    return {f"version-{file.json()['version']}-{kind}-{release}.json": file.content for kind, file in files.items()}


def fill(site: Installation, server: Server) -> tuple[dict[str, Any], dict[str, bytes]]:
    """Returns what a later version must find, and the exports."""
    token = site.token("Greta")
    gm, player = server.client(token), server.client(site.token("Ann"))
    games, ruleset, expedition = (play(gm, player) for play in (play_three_games, play_a_ruleset, play_an_expedition))
    campaigns = (games, ruleset, expedition)
    # Before the last moves, which take things away.
    files = exports(gm, ruleset)

    browser, sheet = server.guest()
    pages, paths = ["/", "/account/export/", f"{sheet}edit/"], ["/library/"]
    for played in campaigns:
        invitation = f"/join/{gm.get(played.campaign).json()['invite_code']}/"
        click(browser, invitation, your_name="Wanderer").raise_for_status()
        pages += [played.campaign, f"{played.campaign}export/markdown/", *played.more_pages]
        paths += [played.campaign, f"{played.campaign}scenes/", f"{played.campaign}sessions/", *played.characters]
    guest = next(each for each in document(gm, ruleset.campaign)["members"] if each["name"] == "Wanderer")
    call(gm, f"{ruleset.campaign}set-role/", member=guest["id"], role="gm")
    pages += [f"{ruleset.campaign}prepare/", f"{ruleset.campaign}settings/"]
    sheets = [sheet, *(path for played in campaigns for path in played.characters)]
    pages += [f"{path}{rest}" for path in sheets for rest in ("", "history/", "export/")]
    undos = leave_to_undo(gm, [move for played in campaigns for move in played.last_moves])
    for path in pages:
        browser.get(path).raise_for_status()
    expected = {
        "token": token,
        "session": browser.cookies["sessionid"],
        "pages": pages,
        "documents": {path: document(gm, path) for path in paths},
        "log": log(gm, games.campaign),
        "other_logs": [log(gm, played.campaign) for played in (ruleset, expedition)],
        "undos": undos,
    }
    return expected, files


def main(scratch: Path) -> None:
    release = version("stepdice")
    folder = KEPT / release
    if kept := [*KEPT.glob(release), *EXPORTS.glob(f"*-{release}.json")]:
        sys.exit(f"{release} is kept in {kept[0]}, and is never remade. Raise the version in pyproject.toml.")
    with Installation(scratch) as site:
        expected, files = fill(site, site.serve())
    with closing(sqlite3.connect(scratch / "stepdice.sqlite3", isolation_level=None)) as file:
        # The guest's session must outlive the tests that use it.
        file.execute("UPDATE django_session SET expire_date = '2999-01-01 00:00:00'")
        file.execute("VACUUM INTO ?", [str(scratch / "whole")])
    site.run("backup", scratch / "backup.gz")
    folder.mkdir()
    (folder / "backup.gz").write_bytes((scratch / "backup.gz").read_bytes())
    (folder / "stepdice.sqlite3.gz").write_bytes(gzip.compress((scratch / "whole").read_bytes()))
    (folder / "expected.json").write_text(json.dumps(expected, ensure_ascii=False) + "\n", encoding="utf-8")
    for name, content in files.items():
        (EXPORTS / name).write_bytes(content)
    print(f"Kept {release} in {folder.relative_to(ROOT)} and {EXPORTS.relative_to(ROOT)}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="stepdice-release-") as temporary:
        main(Path(temporary))
