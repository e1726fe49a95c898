"""Importing these declares the journal's actions."""

from campaigns.journal.actions import notes, sessions

__all__ = ["notes", "sessions"]
