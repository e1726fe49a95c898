"""A campaign's settings, the GM's notes, and messages to the log."""

from django.conf import settings
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework import serializers

from campaigns.founding import SWITCHES, Switches
from campaigns.selectors import campaign_of, require_shared
from core import limits
from core.inputs import BasedOn, Input, Name, Text, check_based_on
from sheets.games import GAMES
from tables.change import Change
from tables.models import Entry, Table
from tables.registry import TABLES, Data, action
from tables.rights import Permission
from tables.wording import line


class CampaignEditInput(Input):
    name = Name(required=False)
    game = serializers.ChoiceField(tuple(GAMES), required=False)
    language = serializers.ChoiceField([code for code, _name in settings.LANGUAGES], required=False)
    switches = Switches(required=False, help_text="Those left out stay as they are.")
    based_on = BasedOn()


class CampaignEditOutcome(serializers.Serializer):
    renamed = serializers.CharField(required=False, help_text="The new name.")
    switched = serializers.DictField(child=serializers.BooleanField(), help_text="The switches that were flipped.")


def _edit_words(entry: Entry) -> str:
    switched = entry.outcome["switched"]
    told = [_("The campaign is now called %(renamed)s.") % entry.outcome] if "renamed" in entry.outcome else []
    for switch in SWITCHES:
        if switch.key in switched:
            wording = _("Switched on: %(switch)s.") if switched[switch.key] else _("Switched off: %(switch)s.")
            told.append(wording % {"switch": switch.label})
    return " ".join(told) or _("%(actor)s changes the campaign's settings.") % {"actor": entry.actor_name}


@action(
    TABLES,
    "edit",
    permission=Permission.GM,
    input=CampaignEditInput,
    outcome=CampaignEditOutcome,
    words=_edit_words,
    refusals=("edit_conflict",),
)
def edit_campaign(change: Change, table: Table, data: Data) -> Data:
    """Changes the name, the game, the language or the switches."""
    require_shared(table)
    check_based_on(data, name=table.name)
    wanted = data.get("switches", {})
    switched = {s.key: wanted[s.key] for s in SWITCHES if wanted.get(s.key, s.on(table)) != s.on(table)}
    renamed = {"renamed": data["name"]} if data.get("name", table.name) != table.name else {}
    fields = {name: data[name] for name in ("name", "game", "language") if name in data}
    change.save(table, switches=table.switches | switched, **fields)
    return {"switched": switched, **renamed}


class GmNotesInput(Input):
    text = Text(max_length=limits.NOTES, label=gettext_lazy("GM notes"))
    based_on = BasedOn()


@action(
    TABLES,
    "gm-notes",
    permission=Permission.GM,
    input=GmNotesInput,
    words=line(gettext_lazy("The GM notes are saved.")),
    refusals=("edit_conflict",),
)
def write_gm_notes(change: Change, table: Table, data: Data) -> None:
    """Sets the notes that the GMs share. No player sees them, or the entry."""
    campaign = campaign_of(table)
    check_based_on(data, text=campaign.gm_notes)
    change.keep_for_gms()
    change.save(campaign, gm_notes=data["text"])


class MessageInput(Input):
    text = Text(max_length=limits.MESSAGE, allow_blank=False, label=gettext_lazy("Message"), help_text="Markdown.")
    secret = serializers.BooleanField(default=False, help_text="Only the GMs and the sender see it.")


class MessageOutcome(serializers.Serializer):
    text = serializers.CharField()


@action(
    TABLES,
    "say",
    permission=Permission.MEMBER,
    input=MessageInput,
    outcome=MessageOutcome,
    words=line(gettext_lazy("%(actor)s: “%(text)s”")),
    item_words=line(gettext_lazy("%(actor)s:")),
    prose="text",
    undoable=False,
)
def say(change: Change, table: Table, data: Data) -> Data:
    """Writes a message in the log."""
    require_shared(table)
    if data["secret"]:
        change.keep_secret()
    return {"text": data["text"]}
