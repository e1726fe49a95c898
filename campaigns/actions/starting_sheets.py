"""The sheet that a campaign's new characters start from."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework import serializers

from campaigns.selectors import require_shared
from core.inputs import Input, validated
from core.refusals import Refused
from sheets.documents import CreateSerializer, export_document, serializer_for
from sheets.games import GAMES
from sheets.models import Character, StartingSheet
from sheets.subjects import CHARACTERS
from tables.change import Change
from tables.models import Table
from tables.registry import TABLES, Data, action
from tables.rights import Permission, require_campaign
from tables.wording import line


def starting_sheet(table: Table, system: str) -> StartingSheet | None:
    return next((sheet for sheet in table.rows(StartingSheet) if sheet.system == system), None)


def _pruned(field: Any, value: Any) -> Any:
    """What a serializer takes of a fuller document."""
    if isinstance(value, dict) and hasattr(field, "fields"):
        return {name: _pruned(field.fields[name], item) for name, item in value.items() if name in field.fields}
    if isinstance(value, list):
        return [_pruned(getattr(field, "child", None), item) for item in value]
    return value


@action(
    CHARACTERS,
    "use-as-template",
    permission=Permission.GM,
    words=line(gettext_lazy("New characters now start from this sheet: %(name)s.")),
    refusals=("no_campaign",),
    when_archived=True,
)
def use_as_template(change: Change, character: Character, data: Data) -> None:
    """Makes a copy of the sheet, without its name and notes, the campaign's starting template for its game."""
    require_campaign(character.table)
    table, schema = change.table, serializer_for(character.system, "create")
    given = _pruned(schema(), export_document(character))
    # With no subject, stored names are taken as they are.
    validated(schema, given)
    # The character is as it was, so what was done to it can still be undone.
    change.touched.clear()
    sheet = starting_sheet(table, character.system) or StartingSheet(table=table, system=character.system)
    change.save(sheet, document={name: value for name, value in given.items() if name not in CreateSerializer().fields})


class ResetTemplateInput(Input):
    system = serializers.ChoiceField(tuple(GAMES))


@action(
    TABLES,
    "reset-template",
    permission=Permission.GM,
    input=ResetTemplateInput,
    words=line(gettext_lazy("New characters start from the standard sheet again.")),
    refusals=("no_template",),
)
def reset_template(change: Change, table: Table, data: Data) -> None:
    """Goes back to a game's standard starting template."""
    require_shared(table)
    sheet = starting_sheet(table, data["system"])
    if sheet is None:
        raise Refused("no_template", _("This campaign already uses the standard sheet."))
    change.delete(sheet)
