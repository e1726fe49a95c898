"""Frequencies' routes that are not actions."""

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from core.inputs import Input, validated
from dice.services import frequencies
from sheets.frequencies.fields import Level


class FrequenciesOddsQuery(Input):
    level = Level()
    scrambled = serializers.BooleanField(default=False)
    advantage = serializers.BooleanField(default=False)
    disadvantage = serializers.BooleanField(default=False)
    synchronised = serializers.BooleanField(default=False)
    exactly_one = serializers.BooleanField(default=False, help_text="Modifiers leave a scrambled Frequency alone.")


class FrequenciesOdds(serializers.Serializer):
    dice = serializers.IntegerField(help_text="How many d6 are thrown.")
    threshold = serializers.IntegerField(help_text="The lowest face that is a success.")
    miss = serializers.FloatField()
    complication = serializers.FloatField()
    excellent = serializers.FloatField()
    success = serializers.FloatField(help_text="With a complication, or excellent.")


class OddsView(APIView):
    @extend_schema(
        operation_id="frequencies_odds", parameters=[FrequenciesOddsQuery], responses=FrequenciesOdds, tags=["odds"]
    )
    def get(self, request: Request) -> Response:
        """The dice and exact odds of a roll, from 0 to 1."""
        query = validated(FrequenciesOddsQuery, request.query_params.dict())
        # All five roll alike.
        played = frequencies.Frequency(frequencies.FREQUENCIES[0], query.pop("level"), query.pop("scrambled"))
        pool = frequencies.pool_for(played, **query)
        return Response({"dice": pool.dice, "threshold": pool.threshold, **pool.odds.as_dict()})


urlpatterns = [path("odds/frequencies/", OddsView.as_view())]
