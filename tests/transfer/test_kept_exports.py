"""What each release exported still imports whole. `make keep-release` adds this version's files."""

import json

import pytest

from scripts.keep_release import EXPORTS
from tests.support.files import bring, comparable, download
from tests.support.releases import known_part


def contents(file, until):
    """Without the log's wording, which may improve, or the entries that an import adds after `until`."""

    def plain(part):
        if "log" in part:
            part["log"] = [entry | {"text": ""} for entry in part["log"] if entry["created"] <= until]
        return part

    parts = json.loads(file, object_hook=plain)
    return comparable({name: parts.get(name, []) for name in ("characters", "campaigns", "library")})


@pytest.mark.parametrize("path", sorted(EXPORTS.glob("version-*.json")), ids=lambda path: path.stem)
def test_a_kept_export_comes_out_as_it_went_in(gm, path):
    file = path.read_bytes()
    exported = json.loads(file)["exported"]
    bring(gm, file)
    kept, again = contents(file, exported), contents(download(gm, "/account/export/").getvalue(), exported)
    assert kept["characters"] or kept["campaigns"][0]["log"]
    assert known_part(again, kept) == kept
