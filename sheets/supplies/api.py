"""The routes of supplies that are not actions."""

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.sessions import user_of
from core.api.paging import only_page, page_of, query_of
from dice.services import supplies
from sheets.selectors import find_character
from sheets.supplies.fields import UsageDie
from sheets.supplies.item_documents import ItemDetail, describe_table, shown
from sheets.viewer import viewer_at
from tables.models import Table
from tables.rights import find_table


class SuppliesOddsQuery(serializers.Serializer):
    die = UsageDie()


class SuppliesOdds(serializers.Serializer):
    die = serializers.IntegerField()
    shrink = serializers.FloatField(help_text="The chance that one use shrinks the die.")
    expected_uses = serializers.FloatField(help_text="The mean, counting the use on which the item runs out.")
    runs_out = serializers.ListField(
        child=serializers.FloatField(),
        help_text="The chance of running out on the first use, the second, and so on, until they add up to 99.5%.",
    )


class OddsView(APIView):
    @extend_schema(operation_id="supplies_odds", parameters=[SuppliesOddsQuery], responses=SuppliesOdds, tags=["odds"])
    def get(self, request: Request) -> Response:
        """How long a usage die lasts."""
        die = query_of(request, SuppliesOddsQuery)["die"]
        return Response(
            {
                "die": die,
                "shrink": float(supplies.shrink_chance(die)),
                "expected_uses": float(supplies.expected_uses(die)),
                "runs_out": [float(chance) for chance in supplies.life(die)],
            }
        )


def _items_at(table: Table, request: Request) -> Response:
    return only_page(describe_table(table, viewer_at(table, user_of(request)))["item_list"])


class StandardItems(APIView):
    @extend_schema(operation_id="supplies_standard_items", responses=page_of(ItemDetail), tags=["supplies"])
    def get(self, request: Request) -> Response:
        """The standard item list."""
        return only_page(shown(supplies.Catalogue(), supplies.STANDARD_ITEMS))


class CampaignItems(APIView):
    @extend_schema(operation_id="campaign_supplies_items", responses=page_of(ItemDetail), tags=["supplies"])
    def get(self, request: Request, id: str) -> Response:
        """A campaign's item list. Only the GM sees what is not for sale."""
        return _items_at(find_table(user_of(request), id), request)


class CharacterItems(APIView):
    @extend_schema(operation_id="character_supplies_items", responses=page_of(ItemDetail), tags=["supplies"])
    def get(self, request: Request, id: str) -> Response:
        """The item list of a character's campaign or, outside one, its own."""
        return _items_at(find_character(user_of(request), id).table, request)


urlpatterns = [
    path("odds/supplies/", OddsView.as_view()),
    path("supplies/items/", StandardItems.as_view()),
    path("campaigns/<id:id>/supplies/items/", CampaignItems.as_view()),
    path("characters/<id:id>/supplies/items/", CharacterItems.as_view()),
]
