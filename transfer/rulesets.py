"""A ruleset by itself, on its way out as a file and in from one."""

from django.utils.translation import gettext as _

from campaigns.library.items import RULESET, game_with_rulesets, ruleset_item
from core.files.processes import Tell
from core.refusals import invalid
from sheets.imports.reading import Unreadable, read_json
from tables.registry import Data
from transfer.contents import Contents
from transfer.downloads import Download
from transfer.planning import own_file
from transfer.serializers import FORMAT

MAX_WARNINGS = 50


def ruleset_file(ruleset: Data) -> Download:
    """A library of one, so that the import page takes it too."""
    item = ruleset_item(ruleset)
    return Contents(item["name"], {"library": [item]}).download()


def _in_own_file(filed: Data) -> tuple[Data, list[str]] | None:
    found = [item["document"] for item in filed["library"] if item["kind"] == RULESET]
    parts = [part for campaign in filed["campaigns"] for part in campaign["games"].values()]
    parts += [character["sheet"] for character in filed["characters"]]
    found += [each["ruleset"] for each in parts if each.get("ruleset")]
    several = [_("This file holds several rulesets, and this is the first.")] if len(found) > 1 else []
    return (found[0], several) if found else None


def read_ruleset(tell: Tell, content: bytes) -> Data:
    """A job for a child process. It gives the whole `ruleset` and its `warnings`."""
    try:
        data = read_json(content)
        is_ours = isinstance(data, dict) and data.get("format") == FORMAT
        found = _in_own_file(own_file(content)) if is_ours else game_with_rulesets().read_foreign_ruleset(data)
    except Unreadable as error:
        raise invalid(error.message) from None
    if found is None:
        raise invalid(_("This file holds no ruleset."))
    return {"ruleset": ruleset_item(found[0])["document"], "warnings": found[1][:MAX_WARNINGS]}
