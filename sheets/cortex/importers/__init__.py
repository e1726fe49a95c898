"""Characters from other Cortex tools. Each tool's module reads its own shape; `mapping` makes the result ours."""

from sheets.cortex.importers.files import read, read_ruleset
from sheets.cortex.importers.joining import matched
from sheets.cortex.importers.tracks import onto_tracks, same_rules
from sheets.cortex.importers.vocabulary import TARGETS

__all__ = ["TARGETS", "matched", "onto_tracks", "read", "read_ruleset", "same_rules"]
