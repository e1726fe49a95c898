"""Ordinary dice, such as `2d6+1`, which belong to no one game."""

from dice.ordinary.notation import MAX_DICE, MAX_LENGTH, MAX_NUMBER, MAX_SIDES, MAX_TERMS, parse
from dice.ordinary.rolling import Result, Thrown, read_faces, roll
from dice.ordinary.terms import Dice, Formula, Number

__all__ = [
    "MAX_DICE",
    "MAX_LENGTH",
    "MAX_NUMBER",
    "MAX_SIDES",
    "MAX_TERMS",
    "Dice",
    "Formula",
    "Number",
    "Result",
    "Thrown",
    "parse",
    "read_faces",
    "roll",
]
