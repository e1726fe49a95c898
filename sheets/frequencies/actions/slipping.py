"""The Slip and the return.

A Slip is never imposed (F8). Undoing a return would be one, so that too is for the character's player alone.
"""

from django.utils.translation import gettext_lazy as _

from core.refusals import invalid
from dice.services import frequencies
from sheets.frequencies.fields import MAX_KEPT, FormerSelf, ReturnTerms
from sheets.frequencies.models import EarlierSelf
from sheets.frequencies.offers import end_offers
from sheets.frequencies.outcomes import ReturnOutcome
from sheets.frequencies.store import add_detail, add_earlier_self, crewmate_of, save
from sheets.frequencies.words import lines
from sheets.models import Character
from sheets.subjects import CHARACTERS
from tables.change import Change
from tables.registry import Data, action
from tables.rights import Permission
from tables.wording import line


@action(
    CHARACTERS,
    "frequencies/slip",
    permission=Permission.OWNER,
    outcome=FormerSelf,
    words=line(_("%(name)s slips out of the universe.")),
    refusals=("not_off_signal",),
)
def slip(change: Change, character: Character, data: Data) -> Data:
    """An Off Signal character leaves the universe. The sheet is kept."""
    crewmate, earlier = frequencies.slip(crewmate_of(character, with_details=True))
    save(change, character, crewmate, last_roll=None, secret_roll=None, confidant_id="")
    end_offers(change, character)
    return earlier.as_dict()


def _take(change: Change, character: Character, crewmate: frequencies.Crewmate, step: frequencies.ReturnStep) -> Data:
    if crewmate.slipped:
        save(change, character, crewmate)
    else:
        if max(len(crewmate.details), len(character.rows(EarlierSelf)) + 1) > MAX_KEPT:
            raise invalid(
                _("A sheet holds at most %(limit)s details and as many earlier selves.") % {"limit": MAX_KEPT}
            )
        slipped_from = [id for id in character.frequencies.slipped_from if id != character.table_id]
        save(change, character, crewmate, return_id=change.entry.id, slipped_from=slipped_from)
        detail = add_detail(change, character, step.terms.detail)
        add_earlier_self(change, character, step.earlier, detail.id)
    return step.as_dict()


@action(
    CHARACTERS,
    "frequencies/return",
    permission=Permission.OWNER,
    input=ReturnTerms,
    outcome=ReturnOutcome,
    words=lines.coming_back,
    refusals=("not_slipped", "points_changed", "nothing_changed"),
    owner_undoes=True,
)
def ask_return(change: Change, character: Character, data: Data) -> Data:
    """Brings a slipped character back, changed. In a campaign it waits for the GM, and asking again replaces it."""
    crewmate, terms = crewmate_of(character, with_details=True), {"npc": character.npc, **data}
    return _take(change, character, *frequencies.ask_return(crewmate, **terms, needs_approval=change.table.shared))


@action(
    CHARACTERS,
    "frequencies/approve-return",
    permission=Permission.GM,
    outcome=ReturnOutcome,
    words=lines.coming_back,
    refusals=("not_returning",),
    owner_undoes=True,
)
def approve_return(change: Change, character: Character, data: Data) -> Data:
    """Agrees to the return that waits."""
    return _take(change, character, *frequencies.approve_return(crewmate_of(character, with_details=True)))


@action(
    CHARACTERS,
    "frequencies/decline-return",
    permission=Permission.GM,
    outcome=ReturnOutcome,
    words=line(_("%(name)s does not return yet: the Navigator declines.")),
    refusals=("not_returning",),
)
def decline_return(change: Change, character: Character, data: Data) -> Data:
    """Says no to the return that waits. The player may ask again."""
    return _take(change, character, *frequencies.decline_return(crewmate_of(character, with_details=True)))


@action(
    CHARACTERS,
    "frequencies/withdraw-return",
    permission=Permission.OWNER,
    outcome=ReturnOutcome,
    words=line(_("%(name)s no longer asks to return.")),
    refusals=("not_returning",),
    # Otherwise the GM could undo it and approve a return that the player no longer agrees to (F9).
    owner_undoes=True,
)
def withdraw_return(change: Change, character: Character, data: Data) -> Data:
    """Takes back the return that waits."""
    return _take(change, character, *frequencies.decline_return(crewmate_of(character, with_details=True)))
