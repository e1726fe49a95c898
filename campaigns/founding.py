"""Starting a campaign."""

from collections.abc import Callable

from django.conf import settings
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _
from rest_framework import serializers

from accounts.models import User
from campaigns.models import Campaign
from core.inputs import Input, Name
from sheets.games import GAMES
from tables.change import Change
from tables.models import Table
from tables.registry import TABLES, Data, action
from tables.rights import Permission, open_table
from tables.switches import TABLE_SWITCHES
from tables.wording import line

SWITCHES = (*(switch for game in GAMES.values() for switch in game.switches), *TABLE_SWITCHES)

Switches = type("Switches", (Input,), {switch.key: serializers.BooleanField(required=False) for switch in SWITCHES})


class CampaignTerms(Input):
    name = Name()
    game = serializers.ChoiceField(tuple(GAMES), default=next(iter(GAMES)))
    language = serializers.ChoiceField([code for code, _name in settings.LANGUAGES], required=False)
    switches = Switches(required=False)


_GAMES_PARTS = [game.table_create_serializer for game in GAMES.values() if game.table_create_serializer is not Input]
NewCampaign = type("NewCampaign", (CampaignTerms, *_GAMES_PARTS), {})


def new_table(user: User) -> Callable[[], str]:
    """The subject for `found_campaign`, made inside its transaction."""
    return lambda: open_table(user, shared=True).id


def set_up(change: Change, table: Table, data: Data) -> Campaign:
    """Makes a campaign of a new shared table, from `NewCampaign`'s fields."""
    fields = {name: data[name] for name in ("name", "game", "switches") if name in data}
    change.save(table, language=data.get("language") or get_language(), **fields)
    for game in GAMES.values():
        game.begin_table(change, table, data)
    return change.save(Campaign(table=table))


@action(
    TABLES,
    "found-campaign",
    permission=Permission.GM,
    input=NewCampaign,
    words=line(_("%(actor)s starts the campaign.")),
    undoable=False,
    reached_by="POST /campaigns/",
)
def found_campaign(change: Change, table: Table, data: Data) -> None:
    """Starts a campaign, with the caller as its GM."""
    set_up(change, table, data)
