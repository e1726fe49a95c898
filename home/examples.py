"""Ready-made characters and campaigns."""

from datetime import timedelta

from django.db.models import F
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework import serializers

from campaigns.founding import NewCampaign, found_campaign, set_up
from campaigns.journal.models import Session
from core.inputs import Input, validated
from core.refusals import not_found
from sheets.creation import add_character, create_character
from sheets.documents import serializer_for
from sheets.games import GAMES, Game
from sheets.models import Character
from sheets.presets import Preset
from sheets.selectors import characters_at
from sheets.subjects import CHARACTERS, concern
from tables.change import Change
from tables.models import Entry, Table
from tables.registry import ACTIONS, TABLES, Data, action
from tables.rights import Permission
from tables.wording import line


class ExampleGame(Input):
    game = serializers.ChoiceField(tuple(GAMES))
    ruleset = serializers.ChoiceField(
        [key for game in GAMES.values() for key in game.presets],
        required=False,
        label=gettext_lazy("Ruleset"),
        help_text="One of that game's presets, from `GET /rulesets/`. By default, the first.",
    )

    def validate(self, data: Data) -> Data:
        game = GAMES[data["game"]]
        if "ruleset" in data and data["ruleset"] not in game.presets:
            raise serializers.ValidationError({"ruleset": _("%(game)s has no such ruleset.") % {"game": game.title}})
        return data


class ExampleCharacter(ExampleGame):
    number = serializers.IntegerField(min_value=0)


def _source(data: Data) -> Game | Preset:
    """Whose examples are asked for."""
    game = GAMES[data["game"]]
    return game.presets[data["ruleset"]] if "ruleset" in data else game


def _create(change: Change, game: Game, example: Data, **fields: object) -> None:
    concern(
        change,
        create_character(change, validated(serializer_for(game.key, "create"), example), founding=False, **fields),
    )


@action(
    TABLES,
    "example-character",
    permission=Permission.GM,
    input=ExampleCharacter,
    words=add_character.words,
    undoable=False,
    reached_by="POST /examples/characters/",
)
def example_character(change: Change, table: Table, data: Data) -> None:
    """Makes one of a game's ready-made characters."""
    game = GAMES[data["game"]]
    examples = _source(data).examples()
    if data["number"] >= len(examples):
        raise not_found()
    _create(change, game, examples[data["number"]])


@action(
    TABLES,
    "example-campaign",
    permission=Permission.GM,
    input=ExampleGame,
    words=line(gettext_lazy("The table is set. Invite your players, or try it out alone.")),
    undoable=False,
    reached_by="POST /examples/campaigns/",
)
def example_campaign(change: Change, table: Table, data: Data) -> None:
    """Starts a campaign with a game's ready-made characters, a past session and prepared scenes."""
    game, source = GAMES[data["game"]], _source(data)
    with change.aside(found_campaign) as founding:
        set_up(founding, table, validated(NewCampaign, data | {"name": _("The First Evening")}))
    # A character on offer takes no turns, so the first stays in the GM's hands to try the table with.
    for number, example in enumerate(source.examples()):
        with change.aside(add_character) as adding:
            _create(adding, game, example, offered=number > 0)
    _play_a_session(change, source)
    for name, given in (*(("prepare-scene", scene) for scene in source.example_scenes()), *source.example_scene()):
        _do(change, table, name, given)


def _do(change: Change, subject: Table | Character, name: str, given: Data) -> None:
    move = ACTIONS[TABLES.name if isinstance(subject, Table) else CHARACTERS.name, name]
    change.first(move, subject, validated(move.input, given, strict_names=True))


def _play_a_session(change: Change, source: Game | Preset) -> None:
    table, characters = change.table, characters_at(change.table)
    _do(change, table, "start-session", {})
    for number, name, given in source.example_session():
        _do(change, table if number is None else characters[number], name, given)
    _do(change, table, "end-scene", {})
    recap = _(
        "We set out at dusk, and nothing went as planned. Everyone came through, but **somebody is following us**."
    )
    _do(change, table, "end-session", {"title": _("Setting out"), "recap": recap})
    # Nobody has seen this table yet, so its past can be a week old.
    week = timedelta(weeks=1)
    Entry.objects.filter(table=table.id).update(created=F("created") - week, undoable=False)
    Session.objects.filter(table=table.id).update(started=F("started") - week, ended=F("ended") - week)


# While one of these is a table's last entry, nobody has touched the example.
EXAMPLES = (example_character.name, example_campaign.name)
