"""Who sits at the table, and in what role. None of it can be undone: an undo could unseat the last GM."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework import serializers

from campaigns.actions.invitations import replace_invitation
from campaigns.actions.moving import send_home
from campaigns.selectors import Member, member_named, members_of, require_shared
from core.inputs import Input, Reference
from core.refusals import Refused
from sheets.models import Character
from sheets.selectors import everyone_at
from tables.change import Change
from tables.invariants import needs_a_gm
from tables.models import Audience, Entry, Role, Table
from tables.registry import TABLES, Data, action
from tables.rights import Permission
from tables.wording import line


class MemberInput(Input):
    member = Reference(help_text="A member's id or name.")


class MemberOutcome(serializers.Serializer):
    member = serializers.CharField(help_text="The user's id.")
    member_name = serializers.CharField()


def outcome_of(member: Member) -> Data:
    return {"member": member.user.id, "member_name": member.user.name}


def last_gm_refusal(table: Table, member: Member) -> Refused | None:
    if any(other.gm and other != member for other in members_of(table)):
        return None
    return needs_a_gm()


def belongs_to_the_campaign(character: Character) -> bool:
    """Whether a GM who owns it holds it for the table, and not as its player."""
    aside = character.npc or character.hidden or character.offered or character.hireling
    return character.commandeered or (aside and character.player_id != character.owner_id)


def _pass_on(change: Change, table: Table, member: Member) -> None:
    """What someone held as a GM stays with the GMs."""
    if refusal := last_gm_refusal(table, member):
        raise refusal
    heir = next(other for other in members_of(table) if other.gm and other != member)
    for character in everyone_at(table):
        if character.owner_id != member.user.id:
            continue
        # A player's own character may be hidden or an NPC too.
        if belongs_to_the_campaign(character) if member.gm else character.commandeered:
            change.save(character, owner_id=heir.user.id)
            # Its secret entries were theirs to read as its owner.
            entries = Entry.objects.filter(character_id=character.id, table=table.id, audience=Audience.SECRET)
            entries.filter(confidant_id=member.user.id).update(confidant_id="")
        elif character.offered:
            change.save(character, offered=False)


class RoleInput(MemberInput):
    role = serializers.ChoiceField(Role.values)


class RoleOutcome(MemberOutcome):
    role = serializers.ChoiceField(Role.values)


def _role_words(entry: Entry) -> str:
    if entry.outcome["role"] == Role.GM:
        return _("%(member_name)s is now a GM.") % entry.outcome
    return _("%(member_name)s is now a player.") % entry.outcome


@action(
    TABLES,
    "set-role",
    permission=Permission.GM,
    input=RoleInput,
    outcome=RoleOutcome,
    words=_role_words,
    refusals=("last_gm",),
    undoable=False,
)
def set_role(change: Change, table: Table, data: Data) -> Data:
    """Makes a member a GM, or a player again."""
    require_shared(table)
    member = member_named(table, data["member"])
    if member.gm and data["role"] != Role.GM:
        _pass_on(change, table, member)
    change.save(member.seat, role=data["role"])
    if member.user.id == change.user.id:
        table.role = data["role"]
    return outcome_of(member) | {"role": data["role"]}


def _unseat(change: Change, table: Table, member: Member) -> None:
    _pass_on(change, table, member)
    for character in everyone_at(table):
        if character.owner_id == member.user.id:
            send_home(change, character, member.user)
    change.delete(member.seat)


class RemovalInput(MemberInput):
    renew_invitation = serializers.BooleanField(default=False, help_text="So that the link they have stops working.")


@action(
    TABLES,
    "remove-member",
    permission=Permission.GM,
    input=RemovalInput,
    outcome=MemberOutcome,
    words=line(gettext_lazy("%(member_name)s is no longer in the campaign.")),
    refusals=("last_gm",),
    undoable=False,
)
def remove_member(change: Change, table: Table, data: Data) -> Data:
    """Removes a member, who keeps the characters that they play and loses sight of the campaign at once."""
    require_shared(table)
    member = member_named(table, data["member"])
    _unseat(change, table, member)
    if data["renew_invitation"]:
        replace_invitation(change, table)
    return outcome_of(member)


@action(
    TABLES,
    "leave",
    permission=Permission.MEMBER,
    words=line(gettext_lazy("%(actor)s leaves the campaign.")),
    refusals=("last_gm",),
    undoable=False,
    goes_to=lambda entry: "/",
)
def leave(change: Change, table: Table, data: Data) -> None:
    """Leaves the campaign. The caller keeps the characters that they play, and the answer's `campaign` is null."""
    require_shared(table)
    _unseat(change, table, member_named(table, change.user.id))
