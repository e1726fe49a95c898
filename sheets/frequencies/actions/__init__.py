"""Importing these declares Frequencies' actions."""

from sheets.frequencies.actions import crew_page, editing, helping, navigating, rolling, scrambling, slipping

__all__ = ["crew_page", "editing", "helping", "navigating", "rolling", "scrambling", "slipping"]
