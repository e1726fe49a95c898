"""A character as a document: what is given to make one, what a file keeps, and what the API shows."""

from functools import cache
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework import serializers

from accounts.models import User
from core import limits
from core.inputs import Input, Name, Reference, Text
from sheets.games import GAMES, games_for
from sheets.models import Character, StartingSheet
from sheets.ordinary import documents as saved_rolls
from sheets.selectors import private_note
from sheets.viewer import viewer_of
from tables.models import Table
from tables.registry import Data


class CreateSerializer(Input):
    ignored = ("id", "status", "owner", "archived", "offered", "hireling", "portrait", "private_note")

    name = Name()
    system = serializers.CharField(help_text="The key of a game.")
    campaign = Reference(required=False, allow_null=True, help_text="A campaign's id.")
    notes = Text(max_length=limits.NOTES, required=False, label=gettext_lazy("Notes"))
    npc = serializers.BooleanField(required=False)
    hidden = serializers.BooleanField(required=False, help_text="GM only: players do not see the character.")


class ExportSerializer(Input):
    name = Name()
    system = serializers.CharField()
    notes = Text(max_length=limits.NOTES, required=False, label=gettext_lazy("Notes"))
    npc = serializers.BooleanField(required=False)


class DetailSerializer(serializers.Serializer):
    id = serializers.CharField()
    name = serializers.CharField()
    system = serializers.CharField()
    campaign = serializers.CharField(allow_null=True)
    owner = serializers.CharField(help_text="A user's id.")
    status = serializers.CharField()
    notes = serializers.CharField(allow_blank=True)
    private_note = serializers.CharField(allow_blank=True, help_text="The caller's own; nobody else sees it.")
    portrait = serializers.CharField(allow_null=True, help_text="Changes whenever the picture does.")
    npc = serializers.BooleanField()
    hidden = serializers.BooleanField()
    offered = serializers.BooleanField()
    hireling = serializers.BooleanField(help_text="Any member of its campaign may play it.")
    archived = serializers.BooleanField()


# What each is for: making a character, keeping it in a file, and showing it in the API.
SERIALIZERS: dict[str, type[serializers.Serializer]] = {
    "create": CreateSerializer,
    "export": ExportSerializer,
    "detail": DetailSerializer,
}


@cache
def serializer_for(system: str, use: str) -> type[serializers.Serializer]:
    """One of the `SERIALIZERS`, with the fields of one game's sheets."""
    games = [getattr(game, f"{use}_serializer") for game in games_for(system)]
    parts = (*games, saved_rolls.SERIALIZERS[use], SERIALIZERS[use])
    ignored = tuple(name for part in parts for name in getattr(part, "ignored", ()))
    return type(f"{system.title()}Character{use.title()}", parts, {"ignored": ignored})


def system_of(document: Any) -> str:
    system = document.get("system") if isinstance(document, dict) else None
    if not isinstance(system, str) or system not in GAMES:
        message = _("Choose one of: %(choices)s.") % {"choices": ", ".join(GAMES)}
        raise serializers.ValidationError({"system": [message]})
    return system


class AnyCreateSerializer(serializers.Serializer):
    """The document of a new character, of whichever game it names."""

    def to_internal_value(self, data: Any) -> Any:
        return serializer_for(system_of(data), "create")(context=self.context).run_validation(data)


def starting_template(system: str, table: Table | None = None) -> Data:
    if not (table and table.shared):
        return GAMES[system].template()
    own = next((sheet.document for sheet in table.rows(StartingSheet) if sheet.system == system), None)
    document = own or GAMES[system].template()
    for game in games_for(system):
        document = game.template_at(table, document, standard=not own)
    return document


def character_document(character: Character, user: User) -> Data:
    viewer, note = viewer_of(character, user), private_note(character, user.id)
    document: Data = {
        "id": character.id,
        "name": character.name,
        "system": character.system,
        "campaign": character.table.id if character.table.shared else None,
        "owner": character.owner_id,
        "status": character.status,
        "notes": character.notes,
        "private_note": note.text if note else "",
        "portrait": character.portrait_id,
        "npc": character.npc,
        "hidden": character.hidden,
        "offered": character.offered,
        "hireling": character.hireling,
        "archived": character.archived,
        "saved_rolls": character.saved_rolls,
    }
    for game in games_for(character.system):
        document |= game.describe(character, viewer)
    return document


def export_document(character: Character) -> Data:
    """All that makes the character, with no tie to a table or a user."""
    document: Data = {name: getattr(character, name) for name in ("name", "system", "notes", "npc")}
    for game in games_for(character.system):
        document |= game.export(character)
    return document | saved_rolls.export(character)
