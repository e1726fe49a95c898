"""What the GM can make of a roll's hitches."""

from dice.services import Refusal, cortex
from sheets.cortex.documents import sees_roll
from sheets.cortex.pages.parts import stress_names
from sheets.cortex.pages.scene_harm import complication_names
from sheets.cortex.rulesets import ruleset_of
from sheets.cortex.scene_store import scene_of
from sheets.cortex.store import complications_of, sheet_of, tracks_of
from sheets.cortex.words.terms import stress_title
from sheets.models import Character
from sheets.viewer import Viewer
from tables.models import Table
from tables.registry import Data


def unbought(character: Character) -> cortex.Aftermath | None:
    """The latest roll's hitches. Buying them settles a roll that is still open."""
    row = character.cortex
    if row.open_roll:
        roll = cortex.OpenRoll.from_json(row.open_roll)
        left = cortex.Aftermath(roll.hitches, roll.botch, hitched=roll.hitched)
    else:
        left = cortex.Aftermath.from_json(row.aftermath or {})
    return left if left.hitches else None


def only_stress(character: Character) -> bool:
    """As in the hack, hitches become a stress on one of the table's tracks."""
    ruleset = ruleset_of(character.table)
    others = ruleset.complications or ruleset.has_doom or ruleset.stress_on
    return ruleset.hack and not others and bool(tracks_of(character))


def crises_at(table: Table) -> list[cortex.Challenge]:
    return [each for each in scene_of(table).challenges if each.crisis and each.status == "active"]


def _offered(held: tuple[cortex.Complication, ...], names: list[str]) -> list[Data]:
    """Those that the holder has, which would rise, then the other names."""
    own = [{"name": each.name, "title": stress_title(each.name), "die": each.die} for each in held]
    taken = {cortex.fold(str(each["title"])) for each in own}
    return own + [{"name": name, "title": name, "die": None} for name in names if cortex.fold(name) not in taken]


def hitch_uses(character: Character) -> Data | None:
    """What `cortex/hitch_uses.html` shows, or None if there is nothing to buy."""
    if not (left := unbought(character)):
        return None
    scene, stresses = scene_of(character.table), stress_names(character)
    names = complication_names(character.table) if scene.ruleset.complications else []
    return {
        "dice": left.hitched_dice,
        "botch": left.botch,
        "counts": [{"count": count, "die": cortex.hitch_die(count)} for count in range(1, left.hitches + 1)],
        "ruleset": scene.ruleset,
        "doom": scene.doom,
        "steps": {
            die: [(size, cortex.shifted(size, 1)) for size in cortex.doom_steps(scene, die)]
            for die in left.hitched_dice
        },
        "crises": crises_at(character.table),
        "stresses": stresses,
        # With neither tracks nor complications, a stress is whatever the GM calls it.
        "names_stress": not stresses and sheet_of(character).takes_stress(""),
        "own": _offered(complications_of(character), names),
        "on_scene": _offered(scene.complications, names),
    }


def hitches(character: Character, viewer: Viewer) -> Data:
    uses = hitch_uses(character) if sees_roll(character, viewer) else None
    if not uses:
        raise Refusal("no_hitches", rule="C25")
    return {"uses": uses, "only_stress": only_stress(character)}
