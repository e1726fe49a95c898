"""A preset's starting template, for the pages that are asked for one by `?ruleset=KEY`."""

from core.inputs import validated
from core.refusals import not_found
from sheets.games import Game
from tables.registry import Data


def preset_template(game: Game, key: str | None) -> Data:
    if not key:
        return game.template()
    if key not in game.presets:
        raise not_found()
    return game.template_for(validated(game.create_serializer, {"ruleset": key})) or game.template()


def ruleset_title(game: Game, template: Data) -> str:
    """The name of the rules that a starting template is for."""
    if "ruleset" not in template and game.presets:
        return str(next(iter(game.presets.values())).title)
    return template.get("ruleset", {}).get("name") or str(game.title)
