"""Plot Points, and what they buy away from the roll itself (C24)."""

from dataclasses import replace

from dice.cortex.assets import Opportunity, put_scene_asset, seize
from dice.cortex.ladder import MAX_PLOT_POINTS
from dice.cortex.names import clean_name
from dice.cortex.result import Draft, Play, Result
from dice.cortex.state import NO_SCENE, Scene, Sheet
from dice.cortex.traits import SceneAsset
from dice.refusal import Invalid, Refusal


def earn(draft: Draft, change: int, cause: str) -> None:
    before = draft.sheet.plot_points
    after = min(before + change, MAX_PLOT_POINTS)
    if after != before:
        draft.edit(plot_points=after, recalled_points=max(0, draft.sheet.recalled_points + min(0, change)))
        draft.note("plot_points", change=after - before, before=before, after=after, cause=cause)


def check_can_pay(held: int, cost: int, *, hinder: bool = False) -> None:
    """With `hinder`, one of the points held came from this very roll and cannot be spent on it (C6)."""
    if cost > held:
        raise Refusal("not_enough_plot_points", rule="C24", cost=cost, held=held)
    if cost and hinder and cost == held:
        raise Refusal("not_enough_plot_points", reason="hinder_plot_point", rule="C6", cost=cost, held=held)


def spend(draft: Draft, cost: int, cause: str, *, hinder: bool = False) -> None:
    check_can_pay(draft.sheet.plot_points, cost, hinder=hinder)
    earn(draft, -cost, cause)


def change_plot_points(sheet: Sheet, by: int) -> Result:
    if sheet.plot_points + by > MAX_PLOT_POINTS:
        raise Invalid("bad_plot_points", limit=MAX_PLOT_POINTS)
    check_can_pay(sheet.plot_points, -by)
    play = Play(sheet)
    earn(play.actor, by, "edit")
    return play.result(by=by, plot_points=sheet.plot_points + by)


def buy_scene_asset(sheet: Sheet, scene: Scene, *, id: str, name: str) -> Result:
    asset = SceneAsset(id, clean_name(name), 6)
    play = Play(sheet, scene)
    spend(play.actor, 1, "scene_asset")
    put_scene_asset(play, None, asset)
    return play.result(name=asset.name, die=asset.die)


def buy_opportunity(sheet: Sheet, opportunity: Opportunity, *, scene: Scene = NO_SCENE) -> Result:
    """1 PP for one of the 1s that the opposition rolled in the last settled test."""
    left = sheet.aftermath
    if left is None or not left.opportunities:
        raise Refusal("no_opportunity", rule="C24")
    play = Play(sheet, scene)
    spend(play.actor, 1, "opportunity", hinder=left.hinder)
    seized = seize(play, opportunity)
    play.actor.edit(aftermath=replace(left, opportunities=left.opportunities - 1).or_none())
    return play.result(opportunities=[seized])
