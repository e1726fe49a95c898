"""Lending a die, and making and keeping an Asset (P18)."""

from dataclasses import replace

from dice.cortex.assets import check_asset_room, put_scene_asset
from dice.cortex.ladder import MAX_LOANS, MAX_TRAITS
from dice.cortex.names import clean_name, swap
from dice.cortex.opposition import describe_test, oppose
from dice.cortex.pending import Named, Test
from dice.cortex.picks import check_rollable
from dice.cortex.plot_points import spend
from dice.cortex.result import Play, Result
from dice.cortex.state import Scene, Sheet, check_free, check_in_scene
from dice.cortex.traits import Loan, SceneAsset
from dice.names import fold
from dice.refusal import Invalid, Refusal
from dice.roller import Roller

ASSET_DIFFICULTY = (6, 6)


def lend(helper: Sheet, key: str, to: Sheet) -> Result:
    """One die, as the trait now is. It takes the place of any that this helper has lent them."""
    if helper.id == to.id:
        raise Invalid("own_helper", rule="P18")
    trait = helper.any_trait(key)
    check_rollable(helper, trait)
    check_in_scene(helper)
    check_in_scene(to)
    loan = Loan(trait.name, trait.current, helper.name, helper.id)
    if loan in to.loans:
        raise Refusal("already_lent", rule="P18", name=trait.name, character=to.name)
    others = tuple(each for each in to.loans if each.helper_id != helper.id)
    if len(others) >= MAX_LOANS:
        raise Invalid("too_many_loans", rule="P18", limit=MAX_LOANS)
    play = Play(helper, others=[to])
    play.others[0].edit(loans=(*others, loan))
    return play.result(name=trait.name, die=loan.die, to=to.name, to_id=to.id)


def return_loan(sheet: Sheet, helper: str) -> Result:
    """`helper` is the lender's id or name."""
    loan = next((each for each in sheet.loans if helper == each.helper_id or fold(helper) == fold(each.helper)), None)
    if loan is None:
        raise Refusal("not_held", reason="no_loan", rule="P18")
    play = Play(sheet)
    play.actor.edit(loans=tuple(each for each in sheet.loans if each is not loan))
    return play.result(name=loan.name, die=loan.die, helper=loan.helper)


def make_asset(sheet: Sheet, scene: Scene, *, id: str, name: str, opposition: Roller) -> Result:
    """Calls the test. `id` is for the Asset."""
    asset = Named(id, clean_name(name))
    check_free(sheet)
    check_asset_room(scene)
    play = Play(sheet)
    play.actor.edit(test=(test := oppose(play, Test("asset", asset=asset), ASSET_DIFFICULTY, opposition)))
    return play.result(**describe_test(test))


def settle_asset(play: Play, asset: Named, effect: int) -> None:
    if len(play.scene.assets) < MAX_TRAITS:
        put_scene_asset(play, None, SceneAsset(asset.id, asset.name, effect))
    else:
        play.note("no_room", name=asset.name)


def keep_asset(sheet: Sheet, scene: Scene, key: str) -> Result:
    """For 1 PP, any scene Asset lasts until the session ends."""
    asset = scene.asset(key)
    if asset.kept:
        raise Refusal("already_kept", rule="P18", name=asset.name)
    play = Play(sheet, scene)
    spend(play.actor, 1, "keep_asset")
    play.scene = replace(scene, assets=swap(scene.assets, asset, replace(asset, kept=True)))
    return play.result(name=asset.name, die=asset.die)
