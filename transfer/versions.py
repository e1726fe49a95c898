"""Which version a file of ours is: the oldest that can hold it, so that older installations read all that they can."""

from campaigns.library.items import RULESET
from tables.registry import Data

FIRST = 1
WITH_RULESETS = 2
NEWEST = WITH_RULESETS


def version_of(parts: Data) -> int:
    loners, campaigns = parts.get("characters", ()), parts.get("campaigns", ())
    characters = [*loners, *(character for campaign in campaigns for character in campaign["characters"])]
    tables = [*campaigns, *(loner["table"] for loner in loners if "table" in loner)]
    documents = [
        *(character["sheet"] for character in characters),
        *(sheet for campaign in campaigns for sheet in campaign["starting_sheets"].values()),
        *(part for table in tables for part in table["games"].values()),
    ]
    in_library = any(item["kind"] == RULESET for item in parts.get("library", ()))
    return WITH_RULESETS if in_library or any("ruleset" in document for document in documents) else FIRST
