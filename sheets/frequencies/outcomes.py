"""The shapes of the actions' outcomes, for the API's schema."""

from rest_framework import serializers

from dice.services import frequencies
from sheets.frequencies.fields import CalledRoll, FormerSelf, FrequencyName, ReturnTerms


class FrequencyDie(serializers.Serializer):
    die = serializers.IntegerField()
    face = serializers.IntegerField()


class FrequencyHelper(serializers.Serializer):
    id = serializers.CharField()
    name = serializers.CharField()
    how = serializers.CharField(allow_blank=True)


class OfFrequency(serializers.Serializer):
    frequency = FrequencyName()


class FrequencyRollOutcome(OfFrequency):
    level = serializers.IntegerField()
    scrambled = serializers.BooleanField()
    advantage = serializers.BooleanField(help_text="Asked for, or granted by the Navigator.")
    disadvantage = serializers.BooleanField(help_text="Asked for, or granted by the Navigator.")
    synchronised = serializers.BooleanField()
    helpers = FrequencyHelper(many=True, help_text="A hidden character helps without being named.")
    dice = FrequencyDie(many=True)
    threshold = serializers.IntegerField(help_text="The lowest face that is a success.")
    successes = serializers.IntegerField()
    result = serializers.ChoiceField([result.value for result in frequencies.Result])
    about = serializers.CharField(required=False, help_text="Its own reason, or else that of the call it answers.")


class CallRollOutcome(CalledRoll):
    characters = serializers.ListField(child=serializers.CharField(), help_text="Names. None hidden, unless all are.")


class ComplicationOutcome(OfFrequency):
    roll = serializers.CharField(help_text="The id of the roll's entry.")
    about = serializers.CharField(required=False, help_text="The roll's reason.")
    text = serializers.CharField()


class HelpOfferOutcome(serializers.Serializer):
    helper = serializers.CharField(help_text="A character's id.")
    helper_name = serializers.CharField()
    to = serializers.CharField(help_text="A character's id.")
    to_name = serializers.CharField()
    how = serializers.CharField()


class CrewPageOutcome(serializers.Serializer):
    ship = serializers.CharField(allow_blank=True)
    edited = serializers.ListField(child=serializers.CharField(), help_text="The fields that were sent.")


class ScrambleOutcome(OfFrequency):
    random = serializers.BooleanField()
    off_signal = serializers.BooleanField(help_text="It was the last clear Frequency.")


class RecoverFrequencyOutcome(OfFrequency):
    back_on_signal = serializers.BooleanField()


class LevelOutcome(OfFrequency):
    before = serializers.IntegerField()
    after = serializers.IntegerField()


class ReturnOutcome(ReturnTerms):
    earlier = FormerSelf()
    status = serializers.CharField(help_text="`returning` while it waits, `active` once back, else `slipped`.")


class SignalOutcome(serializers.Serializer):
    signal = serializers.CharField(allow_blank=True)


class DetailOutcome(serializers.Serializer):
    id = serializers.CharField()
    text = serializers.CharField()
