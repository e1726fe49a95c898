"""What follows as a session starts and ends (P6, P13, P18, P21, P22)."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from dice.cortex.assets import put_scene_asset
from dice.cortex.plot_points import earn
from dice.cortex.recalling import keep_record
from dice.cortex.resources import restore_resources
from dice.cortex.result import Play, Result
from dice.cortex.spending import put_bank
from dice.cortex.state import STARTING_DOOM, Scene, Sheet


def start_session(scene: Scene, party: Sequence[Sheet], *, borrowed: bool = True) -> Result:
    """`party` are the players' characters. Without the `borrowed` rules PP are only a counter."""
    play = Play(scene=scene, others=party)
    if borrowed and not scene.ruleset.hack:
        for draft in play.others:
            earn(draft, int(draft.sheet.plot_points == draft.sheet.recalled_points), "session")
    if scene.ruleset.has_doom and scene.doom != STARTING_DOOM:
        play.scene = replace(scene, doom=STARTING_DOOM)
        play.note("doom_reset")
    if borrowed and scene.ruleset.has_bank:
        put_bank(play, len(party))
    return play.result()


def end_session(
    scene: Scene, sheets: Sequence[Sheet], *, party: Collection[str], id: str, number: int, title: str = ""
) -> Result:
    """`party` holds the ids of the players' characters, who may keep a record of the session."""
    play = Play(scene=scene, others=sheets)
    for asset in scene.assets:
        if asset.kept:
            put_scene_asset(play, asset, None)
    for draft in play.others:
        restore_resources(draft)
        if draft.sheet.id in party and scene.ruleset.advancement == "sessions":
            keep_record(draft, id=id, number=number, title=title)
    return play.result()
