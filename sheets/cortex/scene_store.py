"""A table's rows to the rules' frozen scene, and back."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypeVar

from dice.services import cortex
from sheets.cortex.models import (
    Bank,
    Challenge,
    DoomPool,
    SceneAsset,
    SceneComplication,
    SceneRow,
    TimedTest,
    TurnOrder,
)
from sheets.cortex.rulesets import ruleset_of, ruleset_row
from tables.change import Change
from tables.models import Table
from tables.rows import Row

R = TypeVar("R", bound=Row)
# What a panel watches if it shows them.
DOOM, BANK, TURN_ORDER, TIMED_TESTS, SCENE_COMPLICATIONS = (
    model._meta.label_lower for model in (DoomPool, Bank, TurnOrder, TimedTest, SceneComplication)
)


def _only(table: Table, model: type[R]) -> R | None:
    return next(iter(table.rows(model)), None)


def scene_of(table: Table) -> cortex.Scene:
    """It reads only the rows that the table's ruleset has a use for."""
    scene = cortex.Scene(
        tuple(cortex.SceneAsset(asset.id, asset.name, asset.die, asset.kept) for asset in table.rows(SceneAsset)),
        tuple(
            cortex.Challenge(c.id, c.name, tuple(c.dice), c.stress or None, c.round, tuple(c.acted), c.status, c.crisis)
            # Only a campaign has Challenges.
            for c in (table.rows(Challenge) if table.shared else ())
        ),
        ruleset_of(table),
    )
    return _with_ruleset_parts(table, scene) if ruleset_row(table) else scene


def _with_ruleset_parts(table: Table, scene: cortex.Scene) -> cortex.Scene:
    ruleset = scene.ruleset
    complications = table.rows(SceneComplication) if ruleset.complications else ()
    timed = () if ruleset.hack else table.rows(TimedTest)
    doom = _only(table, DoomPool) if ruleset.has_doom else None
    bank = _only(table, Bank) if ruleset.has_bank else None
    order = _only(table, TurnOrder) if ruleset.has_actions else None
    return replace(
        scene,
        complications=tuple(cortex.Complication(each.name, each.die, each.id) for each in complications),
        timed_tests=tuple(cortex.TimedTest(t.id, t.name, t.steps, t.beats, t.done, t.status) for t in timed),
        doom=tuple(doom.dice) if doom else cortex.STARTING_DOOM,
        bank=bank.plot_points if bank else 0,
        turn_order=order.frozen if order else None,
    )


def save_scene(change: Change, table: Table, scene: cortex.Scene) -> None:
    before = scene_of(table)
    for name, model in (("assets", SceneAsset), ("complications", SceneComplication), ("timed_tests", TimedTest)):
        if getattr(scene, name) != getattr(before, name):
            _save_rows(change, table, model, getattr(scene, name))
    if scene.challenges != before.challenges:
        rows = {row.id: row for row in table.rows(Challenge)}
        for each in scene.challenges:
            values = vars(each) | {"dice": list(each.dice), "stress": each.stress or "", "acted": list(each.acted)}
            change.save(rows.get(each.id) or Challenge(table=table), **values)
    if scene.doom != before.doom:
        change.save(_only(table, DoomPool) or DoomPool(table=table), dice=list(scene.doom))
    if scene.bank != before.bank:
        change.save(_only(table, Bank) or Bank(table=table), plot_points=scene.bank)
    if scene.turn_order != before.turn_order:
        row, order = _only(table, TurnOrder) or TurnOrder(table=table), scene.turn_order
        if order:
            change.save(row, current=order.current, acted=list(order.acted), round=order.round)
        else:
            change.delete(row)


def finish_scene(change: Change, table: Table) -> None:
    """What the rules cannot see to as a scene ends. Call it once their result is saved."""
    for asset in table.rows(SceneAsset):
        # It is still there because it was kept, so that can no longer be undone.
        change.touch(asset.id)
    # `scene_of` leaves these out while the ruleset lacks their rules.
    for row in (*table.rows(SceneComplication), *table.rows(TurnOrder)):
        change.delete(row)


def _save_rows(change: Change, table: Table, model: type[SceneRow], things: Sequence[Any]) -> None:
    """Each thing has its row's fields. One that a rule has just made may have no id."""
    rows, wanted = {row.id: row for row in table.rows(model)}, {thing.id for thing in things}
    for row in rows.values():
        if row.id not in wanted:
            change.delete(row)
    for thing in things:
        values = {name: value for name, value in vars(thing).items() if name != "id" or value}
        change.save(rows.get(thing.id) or model(table=table), **values)
