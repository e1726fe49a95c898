"""Importing these declares what a GM does with scenes and foes."""

from core.refusals import explain
from sheets.scenes.actions import foes, preparing, running
from sheets.scenes.words import REFUSALS

__all__ = ["foes", "preparing", "running"]

explain(REFUSALS)
