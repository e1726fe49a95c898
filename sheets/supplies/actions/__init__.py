"""Importing these declares the actions of supplies."""

from sheets.supplies.actions import (
    counting,
    editing,
    gear,
    giving,
    listing,
    party,
    shopping,
    splitting,
    stashing,
    using,
)

__all__ = ["counting", "editing", "gear", "giving", "listing", "party", "shopping", "splitting", "stashing", "using"]
