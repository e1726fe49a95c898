"""Who plays a character, and what part it has at the table."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework import serializers

from campaigns.actions.members import MemberInput, MemberOutcome, outcome_of
from campaigns.selectors import Member, member_named
from core.inputs import Input
from core.refusals import Refused, invalid
from sheets.models import Character
from sheets.subjects import CHARACTERS
from sheets.viewer import owns, returns_to
from tables.change import Change
from tables.models import Audience, Entry
from tables.registry import Data, action
from tables.rights import Permission, require_campaign
from tables.wording import line

MARKS = {
    ("npc", True): gettext_lazy("%(name)s is now an NPC."),
    ("npc", False): gettext_lazy("%(name)s is now a player character."),
    ("hidden", True): gettext_lazy("%(name)s goes out of sight."),
    ("hidden", False): gettext_lazy("%(name)s comes into view."),
    ("offered", True): gettext_lazy("%(name)s is waiting for a player."),
    ("offered", False): gettext_lazy("%(name)s is no longer on offer."),
    ("hireling", True): gettext_lazy("%(name)s is now a hireling, whom any player may run."),
    ("hireling", False): gettext_lazy("%(name)s is no longer a hireling."),
}


def _give(change: Change, character: Character, to: Member) -> None:
    # With both seats touched, an undo cannot return the character to someone who has left or changed role since.
    change.touch(member_named(change.table, character.owner_id).seat.id)
    change.touch(to.seat.id)
    # A GM gets a player's own choices only from that player's hand, or by being that player (F8).
    returns = returns_to(character, to.user)
    given_freely = returns or owns(change.user, character)
    kept = to.user.id == character.owner_id and not character.commandeered
    commandeered = to.gm and not (given_freely or kept)
    if returns:
        Character.objects.filter(id=character.id).update(player=to.user)
    former_player = character.former_player if commandeered else ""
    change.save(character, owner_id=to.user.id, offered=False, commandeered=commandeered, former_player=former_player)


@action(
    CHARACTERS,
    "hand-over",
    input=MemberInput,
    outcome=MemberOutcome,
    words=line(gettext_lazy("%(member_name)s now plays this character: %(name)s.")),
    refusals=("no_campaign",),
)
def hand_over(change: Change, character: Character, data: Data) -> Data:
    """Hands a character to another member. A GM who takes one does not get the choices that are its player's alone."""
    require_campaign(character.table)
    member = member_named(change.table, data["member"])
    _give(change, character, member)
    return outcome_of(member)


class TakeOutcome(serializers.Serializer):
    again = serializers.BooleanField(required=False, help_text="The caller played it before it was imported.")


def _take_words(entry: Entry) -> str:
    if entry.outcome.get("again"):
        return _("%(actor)s plays this character again: %(name)s.") % {"actor": entry.actor_name, "name": entry.name}
    return _("%(actor)s takes a prepared character: %(name)s.") % {"actor": entry.actor_name, "name": entry.name}


@action(
    CHARACTERS,
    "take",
    permission=Permission.MEMBER,
    outcome=TakeOutcome,
    words=_take_words,
    refusals=("not_offered",),
    goes_to=lambda entry: Character(id=entry.character_id).get_absolute_url(),
)
def take(change: Change, character: Character, data: Data) -> Data:
    """Makes a character the caller's own: one that the GM offers, or an imported one whose player had their name."""
    again = returns_to(character, change.user)
    if not (character.offered or again):
        raise Refused("not_offered", _("This character is not on offer. Someone may have just taken it."))
    _give(change, character, member_named(change.table, change.user.id))
    return {"again": True} if again else {}


class MarkInput(Input):
    npc = serializers.BooleanField(required=False, help_text="Not one of the party: it has no turn, and does not rest.")
    hidden = serializers.BooleanField(required=False, help_text="Seen only by the GMs and its owner.")
    offered = serializers.BooleanField(required=False, help_text="Any member may take it. It is then neither of those.")
    hireling = serializers.BooleanField(required=False, help_text="Any member may play it. Hiding or offering ends it.")

    def validate(self, data: Data) -> Data:
        if not data:
            raise serializers.ValidationError(self.error_messages["required"])
        return data


class MarkOutcome(serializers.Serializer):
    npc = serializers.BooleanField(required=False)
    hidden = serializers.BooleanField(required=False)
    offered = serializers.BooleanField(required=False)
    hireling = serializers.BooleanField(required=False)


def _mark_words(entry: Entry) -> str:
    told = [wording for (mark, on), wording in MARKS.items() if entry.outcome.get(mark) is on]
    return " ".join(str(wording) % {"name": entry.name} for wording in told)


@action(
    CHARACTERS,
    "mark",
    permission=Permission.GM,
    input=MarkInput,
    outcome=MarkOutcome,
    words=_mark_words,
    refusals=("no_campaign", "has_a_player"),
)
def mark(change: Change, character: Character, data: Data) -> Data:
    """Makes a character an NPC or a hireling, hides it from the players, or offers it to them; or the reverse."""
    require_campaign(character.table)
    was_hidden, aside = character.hidden, data.get("npc") or data.get("hidden")
    excluded = {"offered": False} if aside else {}
    if data.get("offered"):
        if aside:
            raise invalid(_("A character on offer cannot be hidden or an NPC."))
        if not member_named(change.table, character.owner_id).gm:
            raise Refused("has_a_player", _("This character already has a player."))
        excluded = {"npc": False, "hidden": False}
    if data.get("hireling"):
        if data.get("hidden", was_hidden) or data.get("offered"):
            raise invalid(_("A hireling cannot be hidden or on offer."))
        excluded["offered"] = False
    elif character.hireling and (data.get("hidden") or data.get("offered")):
        data = data | {"hireling": False}
    change.save(character, **excluded | data)
    if was_hidden and not character.hidden:
        change.entry.audience, change.entry.confidant_id = Audience.TABLE, ""
    return dict(data)
