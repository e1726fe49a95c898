"""Cortex's routes that are not actions."""

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from core.api.paging import only_page, page_of
from core.inputs import validated
from dice.services import cortex
from sheets.cortex.presets import PRESETS
from sheets.cortex.ruleset_serializers import Ruleset, RulesetField


class OddsQuery(serializers.Serializer):
    pool = serializers.CharField(help_text="Dice as people type them: `2d8 d6`, `8, 8, 6`, `2к8 д6`.")
    against = serializers.CharField(required=False, allow_blank=True, help_text="A static number, or dice.")


class CortexOdds(serializers.Serializer):
    success = serializers.FloatField(allow_null=True)
    heroic = serializers.FloatField(allow_null=True, help_text="Winning by 5 or more.")
    hitch = serializers.FloatField(help_text="At least one 1.")
    botch = serializers.FloatField()


class OddsView(APIView):
    @extend_schema(operation_id="cortex_odds", parameters=[OddsQuery], responses=CortexOdds, tags=["odds"])
    def get(self, request: Request) -> Response:
        """Exact odds for a pool's highest total."""
        query = validated(OddsQuery, request.query_params.dict())
        return Response(cortex.odds(query["pool"], query.get("against") or None).to_json())


class Preset(Ruleset):
    blurb = serializers.CharField()


class Presets(APIView):
    @extend_schema(operation_id="rulesets_list", responses=page_of(Preset), tags=["games"])
    def get(self, request: Request) -> Response:
        """The ready-made Cortex rulesets, in the caller's language."""
        return only_page(RulesetField().run_validation(key) | {"blurb": each.blurb} for key, each in PRESETS.items())


urlpatterns = [path("odds/cortex/", OddsView.as_view()), path("rulesets/", Presets.as_view())]
