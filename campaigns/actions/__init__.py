"""Importing these declares what can be done to a campaign."""

from campaigns import founding
from campaigns.actions import casting, closing, editing, invitations, members, moving, starting_sheets

__all__ = [
    "casting",
    "closing",
    "editing",
    "founding",
    "invitations",
    "members",
    "moving",
    "starting_sheets",
]
