"""A campaign as the API shows it."""

from functools import cache

from rest_framework import serializers
from rest_framework.serializers import BooleanField, CharField, DateTimeField

from accounts.models import User
from campaigns.founding import SWITCHES
from campaigns.journal import documents as journal
from campaigns.selectors import Member, campaign_of, members_of
from sheets.games import GAMES
from sheets.models import StartingSheet
from sheets.scenes import documents as scenes
from sheets.selectors import seen_at
from sheets.viewer import viewer_at
from tables.models import Role, Table
from tables.registry import Data


class CampaignMember(serializers.Serializer):
    id = CharField(help_text="The user's id.")
    name = CharField()
    role = serializers.ChoiceField(Role.values)
    joined = DateTimeField()


class CampaignCharacter(serializers.Serializer):
    id = CharField()
    name = CharField()
    system = CharField()
    owner = CharField(source="owner_id", help_text="A user's id.")
    status = CharField()
    npc = BooleanField()
    hidden = BooleanField()
    offered = BooleanField()
    hireling = BooleanField()


class CampaignSummary(serializers.Serializer):
    id = CharField()
    name = CharField()
    game = CharField()
    language = CharField()
    role = serializers.ChoiceField(Role.values, help_text="The caller's.")
    archived = BooleanField()


class DetailSerializer(CampaignSummary):
    switches = serializers.DictField(child=BooleanField())
    templates = serializers.ListField(child=CharField(), help_text="The games with a starting template of its own.")
    members = CampaignMember(many=True)
    characters = CampaignCharacter(many=True)
    invite_code = CharField(required=False, help_text="GM only, and not for a read-only token.")
    invite_expires = DateTimeField(required=False, help_text="GM only.")
    gm_notes = CharField(required=False, allow_blank=True, help_text="GM only.")


@cache
def campaign_schema() -> type[serializers.Serializer]:
    """The serializer of `campaign_document`, with every game's part."""
    parts = [
        game.table_detail_serializer
        for game in GAMES.values()
        if game.table_detail_serializer is not serializers.Serializer
    ]
    return type("Campaign", (DetailSerializer, scenes.ScenesDetail, journal.JournalDetail, *parts), {})


def member_document(member: Member) -> Data:
    seat = member.seat
    return {"id": seat.user_id, "name": member.user.name, "role": seat.role, "joined": seat.joined.isoformat()}


def campaign_summary(table: Table) -> Data:
    fields = {name: getattr(table, name) for name in ("id", "name", "game", "language", "role")}
    return fields | {"archived": campaign_of(table).archived}


def campaign_document(table: Table, user: User) -> Data:
    """Of a table loaded for the user."""
    viewer, campaign = viewer_at(table, user), campaign_of(table)
    document = campaign_summary(table) | {
        "switches": {switch.key: switch.on(table) for switch in SWITCHES},
        "templates": sorted(sheet.system for sheet in table.rows(StartingSheet)),
        "members": [member_document(member) for member in members_of(table)],
        "characters": CampaignCharacter(seen_at(table, user.id), many=True).data,
    }
    if viewer.gm:
        document["gm_notes"] = campaign.gm_notes
        # Whoever holds the code can join, and then write.
        if not (user.token and user.token.read_only):
            document |= {"invite_code": campaign.invite_code, "invite_expires": campaign.invite_expires.isoformat()}
    for game in GAMES.values():
        document |= game.describe_table(table, viewer)
    return document | scenes.describe(table) | journal.describe(table)


def campaign_if_seated(table: Table, user: User) -> Data | None:
    """After an action, which may have been to leave, or done to a private table."""
    seated = table.shared and any(member.user.id == user.id for member in members_of(table))
    return campaign_document(table, user) if seated else None
