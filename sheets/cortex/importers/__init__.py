"""Characters from other Cortex tools. Each tool's module reads its own shape; `mapping` makes the result ours."""

from sheets.cortex.importers.files import read, read_ruleset
from sheets.cortex.importers.joining import matched
from sheets.cortex.importers.vocabulary import TARGETS

__all__ = ["TARGETS", "matched", "read", "read_ruleset"]
