"""Importing these declares Cortex's actions."""

from sheets.cortex.actions import (
    borrowed,
    calling,
    challenges,
    editing,
    harm,
    party,
    resources,
    rolling,
    rulesets,
    saved_pools,
    sfx,
    statements,
    traits,
)

__all__ = [
    "borrowed",
    "calling",
    "challenges",
    "editing",
    "harm",
    "party",
    "resources",
    "rolling",
    "rulesets",
    "saved_pools",
    "sfx",
    "statements",
    "traits",
]
