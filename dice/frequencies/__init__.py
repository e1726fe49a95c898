"""La Confluence's Frequencies, F1 to F9.

A move takes a `Crewmate` and returns the new one and an outcome, or raises a `Refusal`.
"""

from dice.frequencies.crewmate import (
    FREQUENCIES,
    LEVELS,
    TEMPLATE_LEVELS,
    Call,
    Crewmate,
    Frequency,
    Return,
    Status,
    tune,
)
from dice.frequencies.helping import Helper, standing_offers, why_not_help, why_not_offer
from dice.frequencies.navigating import call_roll, grant, why_no_complication, withdraw_call
from dice.frequencies.pool import DIE, MAX_DICE, SUCCESSES_FOR, Odds, Pool, Result, pool_for, pool_of
from dice.frequencies.rolling import next_pool, roll
from dice.frequencies.scrambling import recover, scramble, set_level
from dice.frequencies.slipping import (
    EarlierSelf,
    ReturnStep,
    approve_return,
    ask_return,
    decline_return,
    reopen_return,
    slip,
)

__all__ = [
    "DIE",
    "FREQUENCIES",
    "LEVELS",
    "MAX_DICE",
    "SUCCESSES_FOR",
    "TEMPLATE_LEVELS",
    "Call",
    "Crewmate",
    "EarlierSelf",
    "Frequency",
    "Helper",
    "Odds",
    "Pool",
    "Result",
    "Return",
    "ReturnStep",
    "Status",
    "approve_return",
    "ask_return",
    "call_roll",
    "decline_return",
    "grant",
    "next_pool",
    "pool_for",
    "pool_of",
    "recover",
    "reopen_return",
    "roll",
    "scramble",
    "set_level",
    "slip",
    "standing_offers",
    "tune",
    "why_no_complication",
    "why_not_help",
    "why_not_offer",
    "withdraw_call",
]
