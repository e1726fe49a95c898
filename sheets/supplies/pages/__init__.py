"""What supplies show: on a sheet, in its editor, and on a campaign's pages."""

from sheets.supplies.pages.sheet import EDITOR, GEAR, SHEET, SHOP, STASHES
from sheets.supplies.pages.table import CARD, SCENE, SETTINGS

__all__ = ["CARD", "EDITOR", "GEAR", "SCENE", "SETTINGS", "SHEET", "SHOP", "STASHES"]
