"""The page of the crew and its ship."""

from django.utils.translation import gettext as _

from core.inputs import BasedOn, check_based_on
from core.refusals import invalid
from sheets.frequencies.fields import CrewPageTexts
from sheets.frequencies.outcomes import CrewPageOutcome
from sheets.frequencies.table_documents import crew_page_of
from sheets.frequencies.words import lines
from tables.change import Change
from tables.models import Table
from tables.registry import TABLES, Data, action
from tables.rights import Permission


class CrewPageInput(CrewPageTexts):
    based_on = BasedOn()


@action(
    TABLES,
    "frequencies/edit-crew-page",
    permission=Permission.GM,
    input=CrewPageInput,
    outcome=CrewPageOutcome,
    words=lines.crew_page,
    refusals=("edit_conflict",),
)
def edit_crew_page(change: Change, table: Table, data: Data) -> Data:
    """Edits the page of the crew and its ship, which every member reads. What is left out stays as it is."""
    page = crew_page_of(table)
    if not (edited := {name: data[name] for name in page.texts if name in data}):
        raise invalid(_("Give the ship's name, its description or the text about the crew."))
    check_based_on(data, **page.texts)
    change.save(page, **edited)
    return {"ship": page.ship, "edited": list(edited)}
