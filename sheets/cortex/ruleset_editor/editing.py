"""What a draft comes to at a table."""

import hashlib
import json
from functools import cached_property
from typing import Any

from core.inputs import validated
from core.refusals import Refused
from dice.services import cortex
from sheets.cortex.actions.rulesets import SetRulesetInput
from sheets.cortex.ruleset_editor.draft import draft_of, place_of, ruleset_in, sets_in, track_names, unnamed
from sheets.cortex.ruleset_editor.keys import keys_for
from sheets.cortex.ruleset_editor.prices import Prices
from sheets.cortex.rulesets import is_the_hack, ruleset_document, ruleset_from, ruleset_of, ruleset_row
from sheets.cortex.store import KEY, prefetch_sheets, sheet_of
from sheets.selectors import everyone_at
from tables.models import Table
from tables.registry import Data


def digest_of(ruleset: cortex.Ruleset) -> str:
    """An undo brings a version number back, and the next change has it again, so a draft remembers these."""
    text = "" if is_the_hack(ruleset) else json.dumps(ruleset.to_json(), sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:12]


class Editing:
    def __init__(self, table: Table, draft: Data | None = None) -> None:
        self.table, self.saved_digest = table, digest_of(ruleset_of(table))
        self.draft = draft or draft_of(ruleset_document(table), [self.saved_digest])
        # By their places in the form.
        self.errors: dict[str, str] = {}
        self.ruleset: Data | None = None
        # The new names of the table's stress tracks, by their old ones.
        self.renamed_stress: dict[str, str] = {}
        self.keys = keys_for(self.draft["sets"], self._keys_in_use())
        sets = sets_in(self.draft, self.keys)
        self.prices = Prices(self.draft, sets)
        try:
            given = {"ruleset": ruleset_in(self.draft, sets, self.prices)}
            self.ruleset = validated(SetRulesetInput, given, strict_names=True)["ruleset"]
        except Refused as refusal:
            errors: Any = refusal.details["errors"]
            for error in errors:
                place = place_of(self.draft, self.prices, error["field"].removeprefix("ruleset."))
                self.errors.setdefault(place, error["detail"])
            self.errors |= unnamed(self.draft)
        if self.ruleset:
            self.ruleset = self._following_tracks(self.ruleset)
        self.digest = digest_of(ruleset_from(self.ruleset)) if self.ruleset else None

    def _following_tracks(self, document: Data) -> Data:
        """With its starting SFX under the tracks' new names, as saving would leave them."""
        saved, names = ruleset_of(self.table), track_names(self.draft, document)
        first = {row["row"]: row["was"] for row in self.draft["tracks"]}
        ruleset = cortex.Renaming({first[row]: name for row, name in names.items()}).ruleset(ruleset_from(document))
        if digest_of(ruleset) != self.saved_digest:
            at_table = self.draft["tracks_in"].get(self.saved_digest, first)
            self.renamed_stress = {
                at_table[row]: new for row, new in names.items() if at_table.get(row) in saved.stress
            }
        return cortex.Renaming(self.renamed_stress).ruleset(ruleset, saved).to_json()

    @cached_property
    def sheets(self) -> list[tuple[str, cortex.Sheet]]:
        """With their characters' names."""
        characters = [each for each in everyone_at(self.table) if each.system == KEY]
        prefetch_sheets(characters)
        return [(each.name, sheet_of(each)) for each in characters]

    def _dropped_earlier(self) -> dict[str, str]:
        held = (each for _name, sheet in self.sheets for each in cortex.held_sets(sheet).items())
        return {key: title for key, title in held if key not in ruleset_of(self.table).by_key}

    def _keys_in_use(self) -> dict[str, str]:
        if all(row["key"] for row in self.draft["sets"]):
            return {}
        return self._dropped_earlier() | {each.key: each.title for each in ruleset_of(self.table).sets}

    @property
    def is_saved(self) -> bool:
        return self.digest == self.saved_digest

    @property
    def in_conflict(self) -> bool:
        return not self.is_saved and self.saved_digest not in self.draft["known"]

    @property
    def version(self) -> int:
        """For `cortex/set-ruleset`, which refuses any but the table's."""
        row = ruleset_row(self.table)
        return -1 if self.in_conflict else row.version if row else 0

    def caught_up(self) -> "Editing":
        """A draft with no change of its own follows the table. One that has been saved keeps its keys for good."""
        known = self.draft["known"]
        if self.in_conflict:
            return Editing(self.table) if self.digest == known[-1] else self
        self.draft["known"] = [*(each for each in known if each != self.saved_digest), self.saved_digest]
        tracks_in = {
            digest: names for digest, names in self.draft["tracks_in"].items() if digest in self.draft["known"]
        }
        # It may be saved next, with no answer to say so.
        own = {self.digest: track_names(self.draft, self.ruleset)} if self.ruleset else {}
        self.draft["tracks_in"] = tracks_in | own
        if self.is_saved:
            for row, key in zip(self.draft["sets"], self.keys, strict=True):
                row["key"] = key
        return self

    def dropped(self) -> list[Data]:
        """The sets that would go though characters have traits in them, each with where those could go.

        One that went earlier is among them only if a new set suits it.
        """
        before, after = ruleset_of(self.table), ruleset_from(self.ruleset)
        traits = tuple(trait for _name, sheet in self.sheets for trait in sheet.traits)
        party = cortex.Sheet(traits=traits, ruleset=before, dropped=tuple(self._dropped_earlier().items()))
        return [
            {
                "key": key,
                "title": party.title_of(key),
                "names": [name for name, sheet in self.sheets if sheet.traits_in(key)],
                "target": target,
            }
            for key, target in cortex.suggest_match(party, after).items()
            if key not in after.by_key and (key in before.by_key or target not in (None, *before.by_key))
        ]
