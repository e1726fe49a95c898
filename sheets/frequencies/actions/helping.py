"""Offering help from one's own sheet (F4). The other's next roll uses it up."""

from django.utils.translation import gettext_lazy as _

from core.inputs import Input, Reference
from core.refusals import Refused
from dice.services import frequencies
from sheets.frequencies.crew import as_helper
from sheets.frequencies.fields import How
from sheets.frequencies.offers import Offer, offer_from, offers_to, save_offer
from sheets.frequencies.outcomes import HelpOfferOutcome
from sheets.frequencies.words import lines
from sheets.models import Character
from sheets.subjects import CHARACTERS, character_named
from tables.change import Change
from tables.registry import Data, action
from tables.wording import line


def _outcome(helper: Character, to: Character, how: str) -> Data:
    return {"helper": helper.id, "helper_name": helper.name, "to": to.id, "to_name": to.name, "how": how}


def _end(change: Change, offer: Offer | None) -> Data:
    if offer is None:
        raise Refused("no_offer", str(_("No such offer of help is waiting. A roll may have used it.")))
    change.delete(offer.row)
    return _outcome(offer.helper, offer.to, offer.row.how)


class OfferHelpInput(Input):
    to = Reference(label=_("Whom to help"), help_text="A crewmate's id or name.")
    how = How()


@action(
    CHARACTERS,
    "frequencies/offer-help",
    input=OfferHelpInput,
    outcome=HelpOfferOutcome,
    words=lines.offer,
    refusals=("cannot_help",),
)
def offer_help(change: Change, character: Character, data: Data) -> Data:
    """Offers to help with a crewmate's next roll. A character has one offer at a time, so it replaces any other."""
    to = character_named(change, data["to"])
    if refusal := frequencies.why_not_offer(as_helper(character), to=as_helper(to)):
        raise refusal
    save_offer(change, character, to=to, how=data["how"])
    return _outcome(character, to, data["how"])


@action(
    CHARACTERS,
    "frequencies/withdraw-help",
    outcome=HelpOfferOutcome,
    words=line(_("%(name)s no longer offers to help %(to_name)s.")),
    refusals=("no_offer",),
)
def withdraw_help(change: Change, character: Character, data: Data) -> Data:
    """Takes back the character's offer of help."""
    return _end(change, offer_from(character))


class DeclineHelpInput(Input):
    helper = Reference(help_text="A crewmate's id or name.")


@action(
    CHARACTERS,
    "frequencies/decline-help",
    input=DeclineHelpInput,
    outcome=HelpOfferOutcome,
    words=line(_("%(name)s declines the help of %(helper_name)s.")),
    refusals=("no_offer",),
)
def decline_help(change: Change, character: Character, data: Data) -> Data:
    """Turns down the help that a crewmate has offered to the character."""
    helper = character_named(change, data["helper"])
    return _end(change, next((offer for offer in offers_to(character) if offer.helper.id == helper.id), None))
