"""Importing these modules declares their actions."""

from transfer import importing, log_import, notes, rehearsal

__all__ = ["importing", "log_import", "notes", "rehearsal"]
