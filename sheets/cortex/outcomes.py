"""The shapes of Cortex's outcomes, for the API's schema."""

from rest_framework import serializers
from rest_framework.serializers import BooleanField, CharField, DictField, IntegerField, ListField


class CortexOutcome(serializers.Serializer):
    consequences = ListField(
        child=DictField(), required=False, help_text="What followed, in order. Each has a `kind`, such as `stress`."
    )


class ThrownDie(serializers.Serializer):
    die = IntegerField()
    face = IntegerField()
    source = CharField(required=False, help_text="The part of the pool that it came from.")  # type: ignore[assignment]
    name = CharField(required=False, allow_blank=True)
    move = CharField(required=False, help_text="The move that it was rolled with, unless it is C6 or C7.")
    helper = CharField(required=False, help_text="Who lent it (P18).")


class RollOption(serializers.Serializer):
    total = IntegerField()
    effect = IntegerField()
    total_indexes = ListField(child=IntegerField())
    effect_index = IntegerField(allow_null=True)


class PoolOutcome(CortexOutcome):
    about = CharField(required=False)
    dice = ThrownDie(many=True)
    hitches = IntegerField()
    botch = BooleanField()
    options = RollOption(many=True)
    total = IntegerField(required=False)
    effect = IntegerField(required=False)
    no_effect = BooleanField(required=False, help_text="The ruleset has no effect die: `effect` is only a size (P16).")


class RollOutcome(PoolOutcome):
    """`total` and the fields after `settled` appear once the roll is settled."""

    difficulty = IntegerField(allow_null=True)
    resources = ThrownDie(many=True, required=False, help_text="The best of these is in each total (P6).")
    hero = ThrownDie(required=False, help_text="A hero die, whose face is in each total unless it is 1 (P17).")
    settled = BooleanField()
    extra_effects = ListField(child=IntegerField(), required=False)
    success = BooleanField(required=False, allow_null=True)
    heroic = IntegerField(required=False, help_text="Picks earned.")
    continues = DictField(required=False, help_text="In `cortex/choose`: the throw's `entry`, and its `consequences`.")
    amends = CharField(required=False, help_text="The entry of the roll that it rerolls, adds to or keeps anew.")
    left_pool = CharField(required=False, help_text="In `cortex/roll-left-pool`: the pool's name.")


class OpposingDice(serializers.Serializer):
    source = CharField(  # type: ignore[assignment]
        help_text="foe, scene_asset, stress, trauma, complication, scene_complication, trait_stress, doom or scale."
    )
    name = CharField(allow_blank=True, help_text="Empty for a mob's own dice.")
    foe = CharField(allow_blank=True)
    dice = ListField(child=IntegerField())


class CalledTest(CortexOutcome):
    about = CharField(required=False, allow_blank=True)
    opposing = OpposingDice(many=True, required=False, help_text="What `with` named.")
    kind = CharField(help_text="test, challenge, defence, contest, recovery or asset.")
    difficulty = IntegerField(allow_null=True)
    effect = IntegerField(allow_null=True)
    opportunities = IntegerField()
    dice = ThrownDie(many=True)
    stress = CharField(allow_null=True)
    challenge = CharField(allow_null=True)
    complication = CharField(required=False, help_text="At stake in place of a stress (P11).")
    doom = BooleanField(required=False, help_text="Its difficulty comes from the doom pool (P13).")
    acts = BooleanField(required=False, help_text="The character rolls first. `pool` and `opposing` react (P15).")
    pool = ListField(child=IntegerField(), required=False)
    scale = CharField(required=False, help_text="The far greater side (P19).")
    timed_test = DictField(required=False, help_text="Its `id` and `name` (P20).")
    asset = DictField(required=False, help_text="The `id` and `name` of what a success makes (P18).")
    own = ListField(
        child=DictField(), required=False, help_text="In a group's test: each `character` with their own `difficulty`."
    )


class Verdict(CortexOutcome):
    success = BooleanField()


class Stepped(CortexOutcome):
    by = IntegerField()
    before = IntegerField(allow_null=True)
    after = IntegerField(allow_null=True)


class Named(CortexOutcome):
    name = CharField()


class PoolLeft(Named):
    instructions = CharField(allow_blank=True)
    plot_points = IntegerField(help_text="What the pool costs, and so the most that a roll of it may spend.")


class Doom(CortexOutcome):
    doom = ListField(child=IntegerField(), help_text="The pool as it now is.")


class DoomSpent(Doom):
    on = CharField()
    name = CharField(allow_blank=True)
    spent = ListField(child=IntegerField())


class Banked(CortexOutcome):
    bank = IntegerField()


class TurnPassed(Named):
    actor_id = CharField()
    round = IntegerField()
    opens_round = BooleanField()


class PartyRest(CortexOutcome):
    rested = ListField(child=CharField(), help_text="The names of those who rested.")
    asked = ListField(child=CharField(), help_text="The names of those who first have a Growth choice to make.")
    overdue = ListField(
        child=CharField(), required=False, help_text="The names of those who first took an unanswered party rest."
    )


class RulesetChanged(serializers.Serializer):
    name = CharField(allow_blank=True)
    added = ListField(child=CharField(), help_text="The titles of its new sets.")
    dropped = ListField(child=CharField())
    options = ListField(child=CharField(), required=False, help_text="Those that changed, if its name did not.")
    renamed = ListField(child=DictField(), help_text="Each has `from` and `to`.")
    renamed_stress = ListField(child=DictField(), required=False, help_text="Each has `from` and `to`.")
    stress_stayed = ListField(
        child=CharField(), required=False, help_text="Old names that stay on a sheet, where the new one was taken."
    )


class SetsMoved(CortexOutcome):
    moved = ListField(child=DictField(), help_text="Each has the titles `from` and `to`.")
    stayed = ListField(child=CharField(), help_text="The traits whose names were taken in the other set.")
