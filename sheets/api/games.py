"""The games that this server plays."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.sessions import user_of
from core.api.paging import only_page, page_of, query_of
from core.inputs import Reference
from sheets.documents import starting_template
from sheets.games import GAMES
from tables.rights import find_table


class GameQuery(serializers.Serializer):
    campaign = Reference(required=False, help_text="Give the starting templates of the campaign with this id.")


class Game(serializers.Serializer):
    key = serializers.CharField(help_text="A character's `system`.")
    title = serializers.CharField()
    blurb = serializers.CharField()
    carried = serializers.BooleanField(help_text="A sheet of any other game can carry it too.")
    switches = serializers.ListField(child=serializers.CharField(), help_text="Its keys in a campaign's `switches`.")
    template = serializers.DictField(help_text="A new sheet. Add `name` and `system` to make a character of it.")
    examples = serializers.ListField(child=serializers.DictField(), help_text="Ready-made characters' documents.")


class Games(APIView):
    @extend_schema(operation_id="games_list", parameters=[GameQuery], responses=page_of(Game))
    def get(self, request: Request) -> Response:
        """Every game, with its starting template in the caller's language."""
        query = query_of(request, GameQuery)
        table = find_table(user_of(request), query["campaign"]) if "campaign" in query else None
        return only_page(
            {
                "key": game.key,
                "title": game.title,
                "blurb": game.blurb,
                "carried": game.carried,
                "switches": [switch.key for switch in game.switches],
                "template": starting_template(game.key, table),
                "examples": game.examples(),
            }
            for game in GAMES.values()
        )
