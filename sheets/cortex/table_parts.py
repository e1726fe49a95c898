"""What a campaign's document has of the rules beyond the hack's: doom, the bank, complications, timed tests, turns."""

from collections import Counter
from collections.abc import Mapping

from rest_framework import serializers
from rest_framework.serializers import CharField, ChoiceField, IntegerField, ListField

from core import limits
from core.inputs import Input, Items, Name, Reference
from dice.services import cortex
from sheets.cortex.fields import Dice
from sheets.cortex.models import Bank, DoomPool, SceneComplication, TimedTest, TurnOrder
from sheets.cortex.ruleset_serializers import PriceInput
from sheets.cortex.scene_store import scene_of
from sheets.cortex.store import actors_at
from sheets.models import Character
from tables.change import Change
from tables.models import Table
from tables.registry import Data

MAX_ACTORS = 10 * limits.CHARACTERS


class SceneComplicationExport(Input):
    ignored = ("id",)

    name = Name()
    die = ChoiceField(cortex.STRESS_LADDER)


class TimedTestExport(Input):
    ignored = ("id",)

    name = Name()
    steps = IntegerField(min_value=1, max_value=cortex.MAX_STEPS)
    done = IntegerField(min_value=0, max_value=cortex.MAX_STEPS, help_text="The steps that are complete.")
    beats = IntegerField(min_value=0, max_value=cortex.MAX_BEATS, help_text="Those that are left.")
    status = ChoiceField(cortex.TIMED_STATUSES)

    def validate(self, data: Data) -> Data:
        cortex.check_timed_test(cortex.TimedTest("", **data))
        return data


class TurnOrderExport(Input):
    current = Reference(
        allow_blank=True, help_text="A character's id, or a place among those in play, such as `foe 2`."
    )
    acted = Items(child=Reference(), max_length=MAX_ACTORS)
    round = IntegerField(min_value=1, max_value=1_000_000)


class PartsExport(Input):
    doom = Dice(child=ChoiceField(cortex.LADDER), max_length=cortex.MAX_DOOM, required=False)
    bank = IntegerField(min_value=0, max_value=cortex.MAX_PLOT_POINTS, required=False)
    scene_complications = Items(child=SceneComplicationExport(), max_length=cortex.MAX_COMPLICATIONS, required=False)
    timed_tests = Items(child=TimedTestExport(), max_length=cortex.MAX_TIMED_TESTS, required=False)
    turn_order = TurnOrderExport(required=False)

    def validate(self, data: Data) -> Data:
        cortex.check_complications(each["name"] for each in data.get("scene_complications", ()))
        cortex.check_namesakes("", [each["name"] for each in data.get("timed_tests", ()) if each["status"] == "active"])
        return data


class SceneComplicationDetail(SceneComplicationExport):
    id = CharField()


class TimedTestDetail(TimedTestExport):
    id = CharField()


class ActorDetail(serializers.Serializer):
    id = CharField()
    name = CharField()
    kind = CharField(help_text="character, foe or challenge.")


class TurnOrderDetail(serializers.Serializer):
    current = CharField(help_text="The id of the character, foe or Challenge that acts now.")
    acted = ListField(child=CharField())
    round = IntegerField()
    next = ActorDetail(many=True, help_text="Who can be named in `cortex/pass-turn`.")


class PriceDetail(PriceInput):
    id = CharField(help_text="For `cortex/buy-advance`.")


class PartsDetail(serializers.Serializer):
    doom = ListField(child=IntegerField(), help_text="In ascending order. Empty with no doom pool (P13).")
    bank = IntegerField(allow_null=True, help_text="The GM's PP. Null in the hack, and with a doom pool (P22).")
    scene_complications = SceneComplicationDetail(many=True)
    timed_tests = TimedTestDetail(many=True)
    turn_order = TurnOrderDetail(allow_null=True)
    prices = PriceDetail(many=True, help_text="In XP or in sessions (P21).")


def describe(table: Table) -> Data:
    scene = scene_of(table)
    order = scene.turn_order
    waiting = cortex.next_actors(order, actors_at(table)) if order else ()
    return {
        "doom": list(scene.doom) if scene.ruleset.has_doom else [],
        "bank": scene.bank if scene.ruleset.has_bank else None,
        "scene_complications": [each.to_json() for each in scene.complications],
        "timed_tests": [dict(vars(each)) for each in scene.timed_tests],
        "turn_order": order
        and _order(order, {each.id: each.id for each in actors_at(table)})
        | {"next": [dict(vars(each)) for each in waiting]},
        "prices": [each.to_json() | {"id": each.id} for each in cortex.price_list(scene.ruleset)],
    }


def _order(order: cortex.TurnOrder, known: Mapping[str, str]) -> Data:
    """Without those who have left it since, or been hidden."""
    acted = [known[id] for id in order.acted if id in known]
    return {"current": known.get(order.current, ""), "acted": acted, "round": order.round}


def _in_a_file(table: Table) -> dict[str, str]:
    """What a file calls each who takes turns, by id. It has ids only for characters, and names may repeat."""
    names, seen = {}, Counter[str]()
    for each in actors_at(table):
        seen[each.kind] += 1
        names[each.id] = each.id if each.kind == "character" else f"{each.kind} {seen[each.kind]}"
    return names


def export(table: Table) -> Data:
    """Only what the table has, and even if its ruleset has since dropped that rule."""
    parts: Data = {
        "scene_complications": [{"name": row.name, "die": row.die} for row in table.rows(SceneComplication)],
        "timed_tests": [
            {name: getattr(row, name) for name in ("name", "steps", "done", "beats", "status")}
            for row in table.rows(TimedTest)
        ],
    }
    parts = {name: rows for name, rows in parts.items() if rows}
    for doom in table.rows(DoomPool):
        parts["doom"] = doom.dice
    for bank in table.rows(Bank):
        parts["bank"] = bank.plot_points
    for row in table.rows(TurnOrder):
        parts["turn_order"] = _order(row.frozen, _in_a_file(table))
    return parts


def create(change: Change, table: Table, data: Data, characters: Mapping[str, Character]) -> None:
    for complication in data.get("scene_complications", ()):
        change.save(SceneComplication(table=table, **complication))
    for timed in data.get("timed_tests", ()):
        change.save(TimedTest(table=table, **timed))
    if "doom" in data:
        change.save(DoomPool(table=table, dice=sorted(data["doom"])))
    if "bank" in data:
        change.save(Bank(table=table, plot_points=data["bank"]))
    if order := data.get("turn_order"):
        known = {name: id for id, name in _in_a_file(table).items() if name != id}
        known |= {id: character.id for id, character in characters.items()}
        kept = cortex.TurnOrder(order["current"], tuple(order["acted"]), order["round"])
        change.save(TurnOrder(table=table, **_order(kept, known)))
