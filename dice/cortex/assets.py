"""Scene Assets, and opportunities (C15)."""

from dataclasses import dataclass, replace

from dice.cortex.harm import lower_stress
from dice.cortex.ladder import MAX_TRAITS, check_die, stepped
from dice.cortex.names import clean_name, find, swap
from dice.cortex.result import Play, Result
from dice.cortex.state import NO_SCENE, Scene, Sheet, find_asset
from dice.cortex.stored import Json
from dice.cortex.traits import SceneAsset, Trait
from dice.refusal import Invalid, Refusal


def check_asset_room(scene: Scene) -> None:
    if len(scene.assets) >= MAX_TRAITS:
        raise Invalid("too_many_scene_assets", limit=MAX_TRAITS)


def put_scene_asset(play: Play, old: SceneAsset | None, new: SceneAsset | None) -> None:
    if old is None:
        check_asset_room(play.scene)
    play.scene = replace(play.scene, assets=swap(play.scene.assets, old, new))
    name = new.name if new else old.name if old else ""
    play.note("scene_asset", name=name, before=old.die if old else None, after=new.die if new else None)


def add_scene_asset(scene: Scene, *, id: str, name: str, die: int) -> Result:
    asset = SceneAsset(id, clean_name(name), check_die(die))
    play = Play(scene=scene)
    put_scene_asset(play, None, asset)
    return play.result(name=asset.name, die=die)


def remove_scene_asset(scene: Scene, name: str) -> Result:
    asset = scene.asset(name)
    play = Play(scene=scene)
    put_scene_asset(play, asset, None)
    return play.result(name=asset.name, die=asset.die)


def step_scene_asset(scene: Scene, name: str, by: int) -> Result:
    asset = scene.asset(name)
    die = stepped(asset.die, by, name=asset.name)
    play = Play(scene=scene)
    put_scene_asset(play, asset, replace(asset, die=die))
    return play.result(name=asset.name, by=by, before=asset.die, after=die)


@dataclass(frozen=True)
class Opportunity:
    """A basic stress to step down, or an Asset to step up for the scene. With neither, it is narrated."""

    stress: str | None = None
    asset: str | None = None


def seize(play: Play, opportunity: Opportunity) -> Json:
    draft = play.actor
    if opportunity.stress and opportunity.asset:
        raise Invalid("opportunity_for_both", rule="C15")
    if opportunity.stress:
        held = find(draft.sheet.stress, opportunity.stress)
        if held is None or not held.basic:
            name = held.name if held else opportunity.stress
            raise Refusal("illegal_choice", reason="opportunity_stress", rule="C15", name=name)
        lower_stress(draft, held, "opportunity")
        return {"stress": held.name}
    if not opportunity.asset:
        draft.note("opportunity_narrated")
        return {}
    asset = find_asset(draft.sheet, play.scene, opportunity.asset)
    die = asset.current if isinstance(asset, Trait) else asset.die
    if isinstance(asset, Trait):
        draft.sheet.check_not_dropped(asset)
    if not die:
        raise Invalid("trait_has_no_die", rule="P9", name=asset.name)
    if die == 12:
        raise Refusal("illegal_choice", reason="opportunity_asset", rule="C15", name=asset.name)
    if isinstance(asset, Trait):
        draft.edit_trait(asset, shift=asset.shift + 1)
        draft.note("shifted", set="assets", name=asset.name, before=die, after=die + 2)
    else:
        put_scene_asset(play, asset, replace(asset, die=die + 2))
    return {"asset": asset.name}


def opportunity_targets(sheet: Sheet, scene: Scene = NO_SCENE) -> tuple[Opportunity, ...]:
    """What an opportunity can be spent on now, by id where there is one."""
    own = sheet.traits_in("assets") if sheet.ruleset.use_of("assets") != "none" else ()
    assets: list[Trait | SceneAsset] = [trait for trait in own if 0 < trait.current < 12]
    assets += [asset for asset in scene.assets if asset.die < 12]
    return (
        *(Opportunity(stress=stress.id or stress.name) for stress in sheet.stress if stress.basic),
        *(Opportunity(asset=asset.id or asset.name) for asset in assets),
    )
