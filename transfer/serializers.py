"""The shape of our own files, as docs/files/format.md describes it. Later versions must read the earlier ones."""

from typing import Any

from django.conf import settings
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.serializers import BooleanField, CharField, ChoiceField, DateTimeField, IntegerField

from campaigns.founding import Switches
from campaigns.journal.documents import FiledJournal
from campaigns.library import models as library
from campaigns.library.items import FiledLibraryItem
from core import limits
from core.inputs import Input, Items, Name, Reference, Text
from sheets.games import GAMES
from sheets.scenes.documents import FiledScenes
from tables.models import Audience

FORMAT = "stepdice"

# What one file may hold. An export that would hold more is written as several.
MAX_CHARACTERS = 500
MAX_CAMPAIGNS = 100
MAX_ENTRIES = 100_000
MAX_UNPACKED_BYTES = 200 * limits.MEGABYTE


class Unchecked(serializers.DictField):
    """An object that is checked later, by whatever knows its fields."""

    def to_internal_value(self, data: Any) -> Any:
        if not isinstance(data, dict):
            self.fail("not_a_dict", input_type=type(data).__name__)
        return data


class Verbatim(CharField):
    def __init__(self, **options: Any) -> None:
        defaults = {"max_length": limits.NAME, "allow_blank": True, "trim_whitespace": False, "default": ""}
        super().__init__(**{**defaults, **options})


class FiledEntry(Input):
    id = Verbatim()
    created = DateTimeField()
    kind = Verbatim()
    action = Verbatim()
    actor = Verbatim()
    by_exporter = BooleanField(default=False)
    character = Verbatim()
    character_name = Verbatim()
    concerns = Items(child=Reference(), max_length=MAX_CHARACTERS, default=list)
    outcome = Unchecked(default=dict)
    text = Verbatim(max_length=None)
    thrown = BooleanField(default=False)
    physical = BooleanField(default=False)
    audience = ChoiceField(Audience.values, default=Audience.TABLE.value)
    undone = BooleanField(default=False)


class FiledTable(Input):
    switches = Switches(default=dict)
    games = serializers.DictField(
        child=Unchecked(), default=dict, help_text="Each game's scene, items and house rules."
    )
    log = Items(child=Unchecked(), max_length=MAX_ENTRIES, default=list)
    packed_log = Items(child=CharField(), max_length=MAX_ENTRIES, default=list)
    log_left_out = IntegerField(min_value=0, default=0)


class FiledCharacter(Input):
    id = Verbatim()
    player = serializers.JSONField(default="", allow_null=True, help_text="The name of who plays the character.")
    created = DateTimeField(required=False)
    sheet = Unchecked()
    archived = BooleanField(default=False)
    hidden = BooleanField(default=False)
    offered = BooleanField(default=False)
    hireling = BooleanField(default=False)
    private_note = Text(max_length=limits.NOTES, default="")
    portrait = CharField(allow_null=True, allow_blank=True, default=None)


class FiledLoner(FiledCharacter):
    table = FiledTable(required=False)
    members = serializers.JSONField(required=False, help_text="Its campaign's, if that file had no room for it.")


class FiledCampaign(FiledTable, FiledScenes, FiledJournal):
    name = Name()
    members = serializers.JSONField(default=list, allow_null=True, help_text="Each one's `name` and `role`.")
    game = ChoiceField(tuple(GAMES))
    language = ChoiceField([code for code, _name in settings.LANGUAGES], required=False)
    archived = BooleanField(default=False)
    gm_notes = Text(max_length=limits.NOTES, default="")
    starting_sheets = serializers.DictField(child=Unchecked(), default=dict)
    characters = Items(child=FiledCharacter(), max_length=MAX_CHARACTERS, default=list)


class StepdiceFile(Input):
    ignored = ("exported", "account")

    format = CharField(help_text=f"Always `{FORMAT}`.")
    version = IntegerField(min_value=1)
    characters = Items(child=FiledLoner(), max_length=MAX_CHARACTERS, default=list)
    campaigns = Items(child=FiledCampaign(), max_length=MAX_CAMPAIGNS, default=list)
    library = Items(child=FiledLibraryItem(), max_length=library.MAX_ITEMS, default=list)

    def validate_format(self, given: str) -> str:
        if given.lower() != FORMAT:
            raise serializers.ValidationError(_("Choose one of: %(choices)s.") % {"choices": FORMAT})
        return FORMAT
