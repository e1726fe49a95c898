"""Importing these modules declares their actions."""

from campaigns.transfer import deletion, importing, log_import, notes, portraits, rehearsal, sharing

__all__ = ["deletion", "importing", "log_import", "notes", "portraits", "rehearsal", "sharing"]
