"""A table's ruleset: read from its row, or the hack in the reader's language."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from django.conf import settings
from django.utils import translation

from dice.services import Refusal, cortex
from sheets.cortex import examples
from sheets.cortex.models import TableRuleset
from sheets.cortex.trait_documents import traits_of, whole_traits
from sheets.cortex.words.terms import HACK_TITLE, SETS
from tables.change import Change
from tables.models import Table
from tables.registry import Data
from tables.rows import prefetch_rows

# What a panel watches if it follows the ruleset.
RULESET = TableRuleset._meta.label_lower
# In a table's house rules, so that one which plays the hack pays for no query.
HAS_ROW = "cortex_ruleset"


def hack() -> cortex.Ruleset:
    return _hack_in(translation.get_language())


@cache
def _hack_in(language: str) -> cortex.Ruleset:
    with translation.override(language):
        template = examples.template()
        sets = (replace(each, title=str(SETS[each.key]), traits=template[each.key]) for each in cortex.HACK.sets)
        return checked(replace(cortex.HACK, name=str(HACK_TITLE), sets=tuple(sets)))


def checked(ruleset: cortex.Ruleset) -> cortex.Ruleset:
    """With its starting traits checked too, and written out in full, so that equal rulesets are equal."""
    ruleset = cortex.clean_ruleset(ruleset)
    sheet = cortex.Sheet(ruleset=ruleset)
    for place, each in enumerate(ruleset.sets):
        try:
            sheet = cortex.clean_sheet(replace(sheet, traits=(*sheet.traits, *traits_of(each.key, each.traits))))
        except Refusal as refusal:
            refusal.details["place"] = f"sets.{place}.traits"
            raise
    sets = (replace(each, traits=tuple(whole_traits(sheet, each.key, "start"))) for each in ruleset.sets)
    return replace(ruleset, sets=tuple(sets))


def is_the_hack(ruleset: cortex.Ruleset) -> bool:
    """As it comes, in any of our languages. A table needs no row for that."""
    return ruleset.hack and any(ruleset == _hack_in(language) for language, _name in settings.LANGUAGES)


def ruleset_from(document: Data | None) -> cortex.Ruleset:
    """From a validated `RulesetField`, or a stored one."""
    return cortex.Ruleset.from_json(document) if document else hack()


def ruleset_row(table: Table) -> TableRuleset | None:
    """None at a table that plays the hack as it comes."""
    return next(iter(table.rows(TableRuleset)), None) if table.house_rules.get(HAS_ROW) else None


def ruleset_of(table: Table) -> cortex.Ruleset:
    row = ruleset_row(table)
    return row.frozen if row else hack()


def ruleset_document(table: Table) -> Data:
    """Shared between callers, so it must not be altered."""
    row = ruleset_row(table)
    return row.document if row else _hack_document_in(translation.get_language())


@cache
def _hack_document_in(language: str) -> Data:
    return _hack_in(language).to_json()


def prefetch_rulesets(tables: Iterable[Table]) -> None:
    prefetch_rows([table for table in tables if table.house_rules.get(HAS_ROW)], TableRuleset)


def save_ruleset(change: Change, table: Table, ruleset: cortex.Ruleset) -> None:
    """The table's characters are the caller's to fit to it."""
    row = ruleset_row(table)
    if is_the_hack(ruleset):
        if row:
            change.delete(row)
            change.save(table, house_rules=table.house_rules | {HAS_ROW: False})
    elif row is None or row.frozen != ruleset:
        change.save(row or TableRuleset(table=table), document=ruleset.to_json(), version=table.sequence + 1)
        change.save(table, house_rules=table.house_rules | {HAS_ROW: True})
