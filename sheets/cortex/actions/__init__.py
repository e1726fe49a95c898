"""Importing these declares Cortex's actions."""

from sheets.cortex.actions import borrowed, calling, challenges, editing, harm, party, rolling, traits

__all__ = ["borrowed", "calling", "challenges", "editing", "harm", "party", "rolling", "traits"]
