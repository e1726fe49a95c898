"""Cortex's part of a campaign's document."""

from collections.abc import Mapping

from rest_framework import serializers
from rest_framework.serializers import CharField, IntegerField, ListField

from core.inputs import Input, Items, Name, Reference
from dice.services import cortex
from sheets.cortex import table_parts
from sheets.cortex.fields import Dice, Flag, StressName
from sheets.cortex.house_rules import STRESSES
from sheets.cortex.models import Challenge, SceneAsset
from sheets.cortex.ruleset_serializers import Ruleset, RulesetField
from sheets.cortex.rulesets import ruleset_document, ruleset_from, ruleset_row, save_ruleset
from sheets.models import Character
from sheets.selectors import seen_at
from sheets.viewer import Viewer
from tables.change import Change
from tables.models import Table
from tables.registry import Data

MAX_STRESSES = 20
# Far above what play allows at once: finished Challenges pile up, and a file must take whatever was stored.
MAX_KEPT = 10_000


class SceneAssetExport(Input):
    ignored = ("id",)

    name = Name()
    die = serializers.ChoiceField(cortex.LADDER)
    kept = Flag(help_text="It lasts until the session ends (P18).")


class ChallengeExport(Input):
    ignored = ("id",)

    name = Name()
    dice = Dice(child=serializers.ChoiceField(cortex.LADDER))
    stress = StressName(allow_null=True)
    status = serializers.ChoiceField(("active", "overcome", "ended"))
    round = IntegerField(min_value=1, max_value=1_000_000)
    acted = Items(child=Reference(), max_length=MAX_KEPT, help_text="Who has had their turn this round.")
    crisis = Flag(help_text="It has no turns and no attack (P14).")

    def validate(self, data: Data) -> Data:
        if data["status"] == "active" and not data["dice"]:
            raise serializers.ValidationError({"dice": [self.fields["dice"].error_messages["empty"]]})
        return data


class CreateSerializer(Input):
    ruleset = RulesetField(required=False)


class ExportSerializer(CreateSerializer, table_parts.PartsExport):
    challenges = Items(child=ChallengeExport(), max_length=MAX_KEPT, required=False)
    scene_assets = Items(child=SceneAssetExport(), max_length=MAX_KEPT, required=False)
    stresses = Items(child=StressName(), max_length=MAX_STRESSES, required=False)


class SceneAssetDetail(SceneAssetExport):
    id = CharField()


class ChallengeDetail(ChallengeExport):
    id = CharField()


class DetailSerializer(table_parts.PartsDetail):
    ruleset = Ruleset()
    ruleset_version = IntegerField(help_text="For `cortex/set-ruleset`.")
    challenges = ChallengeDetail(many=True)
    scene_assets = SceneAssetDetail(many=True)
    stresses = ListField(child=CharField(), help_text="The basic stresses that the table names beyond the ruleset's.")


def describe(table: Table, viewer: Viewer) -> Data:
    row = ruleset_row(table)
    ruleset = {"ruleset": ruleset_document(table), "ruleset_version": row.version if row else 0}
    return _scene(table, viewer) | ruleset | table_parts.describe(table)


def export(table: Table, viewer: Viewer) -> Data:
    """What the first release could hold is written as it would write it. Anything more has its `ruleset`."""
    document = _scene(table, viewer)
    parts = table_parts.export(table)
    marked = any(
        each.get("crisis") or each.get("kept") for each in (*document["challenges"], *document["scene_assets"])
    )
    return ({"ruleset": ruleset_document(table)} if ruleset_row(table) or parts or marked else {}) | document | parts


def _scene(table: Table, viewer: Viewer) -> Data:
    challenges = table.rows(Challenge)[-MAX_KEPT:]
    seen = {character.id for character in seen_at(table, viewer.user_id)} if challenges else set()
    return {
        "challenges": [
            {name: getattr(challenge, name) for name in ("id", "name", "dice", "status", "round")}
            | {"stress": challenge.stress or None, "acted": [id for id in challenge.acted if id in seen]}
            | ({"crisis": True} if challenge.crisis else {})
            for challenge in challenges
        ],
        "scene_assets": [
            {"id": asset.id, "name": asset.name, "die": asset.die} | ({"kept": True} if asset.kept else {})
            for asset in table.rows(SceneAsset)
        ],
        "stresses": table.house_rules.get(STRESSES, []),
    }


def begin(change: Change, table: Table, data: Data) -> None:
    if data.get("ruleset"):
        save_ruleset(change, table, ruleset_from(data["ruleset"]))


def create(change: Change, table: Table, data: Data, characters: Mapping[str, Character]) -> None:
    for asset in data.get("scene_assets", ()):
        change.save(SceneAsset(table=table, **asset))
    for kept in data.get("challenges", ()):
        acted = [characters[id].id for id in kept["acted"] if id in characters]
        challenge = Challenge(table=table, **kept)
        change.save(challenge, dice=sorted(kept["dice"]), stress=kept["stress"] or "", acted=acted)
    table_parts.create(change, table, data, characters)
    change.save(table, house_rules=table.house_rules | {STRESSES: data.get("stresses", [])})
