"""What the tray's form calls each pick. A table that plays the hack as it comes uses the hack's own fields."""

from dataclasses import dataclass

from dice.services import cortex
from sheets.cortex.picks import set_move_text
from sheets.cortex.rulesets import ruleset_of, ruleset_row
from tables.models import Table

_HACK_FIELDS = {set: field for field, set in cortex.HACK_FIELDS.items()} | {"assets": "assets"}
_HACK_MOVES = {move: field for field, move in cortex.HACK_MOVES.items()}


@dataclass(frozen=True)
class FormNames:
    ruleset: cortex.Ruleset
    plain: bool

    def of_trait(self, trait: cortex.Trait) -> str:
        """Traits of which one is free share a name, as radio buttons. The form is read in the order of the names."""
        if self.plain and not trait.parent:
            return _HACK_FIELDS[trait.set]
        own = self.ruleset.by_key[trait.set]
        return f"traits.{self.ruleset.sets.index(own):02}{trait.id if own.picks == 'any' else trait.parent}"

    def of_scene_asset(self, id: str) -> str:
        return "assets" if self.plain else f"traits.99{id}"

    def of_move(self, move: cortex.SetMove) -> tuple[str, str]:
        """The name and the value."""
        return (_HACK_MOVES[move], "true") if self.plain and move in _HACK_MOVES else ("moves", set_move_text(move))


def form_names(table: Table) -> FormNames:
    return FormNames(ruleset_of(table), ruleset_row(table) is None)
