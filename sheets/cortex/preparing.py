"""Cortex in a prepared scene: its Assets and Challenges, and what becomes of the scene before."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from core.ids import new_id
from core.inputs import Name
from dice.services import cortex
from sheets.cortex.fields import Die, Flag, Pool, StressName
from sheets.cortex.models import Challenge
from sheets.cortex.scene_store import scene_of
from sheets.cortex.store import save, save_scene_end, sheets_at
from sheets.preparable import Preparable, Prepared
from tables.change import Change
from tables.models import Table
from tables.registry import Data


class PreparedAsset(Prepared):
    name = Name()
    die = Die()


class PreparedChallenge(Prepared):
    name = Name()
    dice = Pool(label=_("Dice"))
    stress = StressName(required=False, allow_null=True, help_text="What a failure against it inflicts.")
    crisis = Flag(help_text="It has no turns and no attack (P14).")


def _asset(scene: cortex.Scene, item: Data) -> cortex.Result:
    return cortex.add_scene_asset(scene, id=new_id(), name=item["name"], die=item["die"])


def _challenge(scene: cortex.Scene, item: Data) -> cortex.Result:
    terms = {name: item[name] for name in ("name", "dice", "stress", "crisis") if name in item}
    return cortex.start_challenge(scene, id=new_id(), **terms)


def _checked_asset(item: Data, sizes: Sequence[int]) -> Data:
    return item | {"name": _asset(cortex.Scene(), item).outcome["name"]}


def _checked_challenge(item: Data, sizes: Sequence[int]) -> Data:
    outcome = _challenge(cortex.Scene(), item).outcome
    return item | {"name": outcome["challenge"], "dice": outcome["challenge_dice"], "stress": outcome["stress"]}


ASSETS = Preparable(
    "assets",
    _("Assets"),
    PreparedAsset,
    check=_checked_asset,
    bring=lambda change, table, item: save(change, _asset(scene_of(table), item))["name"],
    shows="cortex/prepared_asset.html",
    fields="cortex/asset_fields.html",
)
CHALLENGES = Preparable(
    "challenges",
    _("Challenges"),
    PreparedChallenge,
    check=_checked_challenge,
    bring=lambda change, table, item: save(change, _challenge(scene_of(table), item))["challenge"],
    shows="cortex/prepared_challenge.html",
    fields="cortex/challenge_fields.html",
    marks=("crisis",),
)


def running_challenges(table: Table) -> list[Challenge]:
    return [challenge for challenge in table.rows(Challenge) if challenge.status == "active"]


def end_scene(change: Change, table: Table, *, with_challenges: bool) -> list[Data]:
    followed = []
    for challenge in running_challenges(table) if with_challenges else ():
        ended = cortex.end_challenge(scene_of(table), challenge.id, party=sheets_at(table))
        followed += save(change, ended)["consequences"]
    followed += save_scene_end(change, table)["consequences"]
    # That the old scene's Assets and complications go with it is no news.
    return [each for each in followed if each["kind"] not in ("scene_asset", "scene_complication")]
