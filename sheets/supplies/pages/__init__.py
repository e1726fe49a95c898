"""What supplies show: on a sheet, in its editor, and on a campaign's pages."""

from sheets.supplies.pages.sheet import EDITOR, SHEET, SHOP
from sheets.supplies.pages.table import CARD, SCENE, SETTINGS

__all__ = ["CARD", "EDITOR", "SCENE", "SETTINGS", "SHEET", "SHOP"]
