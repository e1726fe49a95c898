"""Which version a file of ours is: the oldest that can hold it, so that older installations read all that they can."""

from campaigns.library.items import RULESET
from tables.registry import Data

FIRST = 1
NEWEST = 2
# What the first version cannot hold. Each is left out of a file where it is not used.
NEW_FIELDS = frozenset(
    {"ruleset", "saved_rolls", "hireling", "public_rolls", "gear", "counters", "capacity", "stashes", "day", "meals"}
)


def version_of(parts: Data) -> int:
    loners, campaigns = parts.get("characters", ()), parts.get("campaigns", ())
    characters = [*loners, *(character for campaign in campaigns for character in campaign["characters"])]
    tables = [*campaigns, *(loner["table"] for loner in loners if "table" in loner)]
    documents = [
        *characters,
        *(character["sheet"] for character in characters),
        *(sheet for campaign in campaigns for sheet in campaign["starting_sheets"].values()),
        *(table["switches"] for table in tables),
        *(part for table in tables for part in table["games"].values()),
    ]
    in_library = any(item["kind"] == RULESET for item in parts.get("library", ()))
    return NEWEST if in_library or any(document.keys() & NEW_FIELDS for document in documents) else FIRST
