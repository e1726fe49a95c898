"""Ready-made characters and campaigns."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework import serializers

from campaigns.founding import found_campaign, set_up
from core.inputs import Input, validated
from core.refusals import not_found
from sheets.creation import add_character, create_character
from sheets.documents import serializer_for
from sheets.games import GAMES, Game
from sheets.subjects import concern
from tables.change import Change
from tables.models import Table
from tables.registry import ACTIONS, TABLES, Data, action
from tables.rights import Permission
from tables.wording import line


class ExampleGame(Input):
    game = serializers.ChoiceField(tuple(GAMES))


class ExampleCharacter(ExampleGame):
    number = serializers.IntegerField(min_value=0)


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
    examples = game.examples()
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
    """Starts a campaign with a game's ready-made characters, in the middle of a scene."""
    game = GAMES[data["game"]]
    with change.aside(found_campaign) as founding:
        set_up(founding, table, {"name": _("The First Evening"), "game": game.key})
    # A character on offer takes no turns, so the first stays in the GM's hands to try the table with.
    for number, example in enumerate(game.examples()):
        with change.aside(add_character) as adding:
            _create(adding, game, example, offered=number > 0)
    for name, given in game.example_scene():
        move = ACTIONS[TABLES.name, name]
        change.first(move, table, validated(move.input, given, strict_names=True))


# While one of these is a table's last entry, nobody has touched the example.
EXAMPLES = (example_character.name, example_campaign.name)
