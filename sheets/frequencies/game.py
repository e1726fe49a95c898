from collections.abc import Hashable, Iterable, Mapping, Sequence

from django.utils.translation import gettext_lazy as _

from core.refusals import explain
from dice.services import frequencies
from sheets.frequencies import documents, examples, moving, summary, table_documents
from sheets.frequencies.api import urlpatterns as api_urls
from sheets.frequencies.house_rules import EXACTLY_ONE
from sheets.frequencies.models import Detail, EarlierSelf
from sheets.frequencies.pages.panels import CARD, EDITOR, RADIO, SCENE, STORY
from sheets.frequencies.store import AWAY, KEY
from sheets.frequencies.waiting import WAITING_FIELDS, waits
from sheets.frequencies.words.outline import outline
from sheets.frequencies.words.refusals import WORDINGS
from sheets.frequencies.words.terms import ARRIVALS, STATUSES
from sheets.games import Game, register
from sheets.models import Character
from sheets.viewer import Viewer
from sheets.waiting import Wait
from tables.change import Change
from tables.models import Table
from tables.registry import Data
from tables.rows import prefetch_rows

explain(WORDINGS)


@register
class Frequencies(Game):
    key = KEY
    title = _("Frequencies")
    blurb = _("La Confluence: five ways to act, a handful of d6, and a crew that keeps each other on signal.")
    joined = ("frequencies",)
    gone = AWAY
    waiting = (frequencies.Status.RETURNING.value,)
    waiting_fields = WAITING_FIELDS
    statuses = STATUSES
    arrivals = ARRIVALS
    switches = (EXACTLY_ONE,)

    create_serializer = documents.CreateSerializer
    export_serializer = documents.ExportSerializer
    detail_serializer = documents.DetailSerializer
    table_export_serializer = table_documents.TableExportSerializer
    table_detail_serializer = table_documents.TableDetailSerializer

    site_styles = ("css/frequencies-colour.css",)
    table_styles = ("css/frequencies-table.css",)
    styles = ("css/frequencies.css", "css/frequencies-levels.css")
    scripts = ("js/frequencies/toggles.js", "js/frequencies/points.js", "js/frequencies/complications.js")
    panels, editors, card, scene = (RADIO, STORY), (EDITOR,), CARD, SCENE
    summary = summary.SECTIONS
    creation = "frequencies/creation.html"
    api_urls = api_urls

    def template(self) -> Data:
        return examples.template()

    def suggestion(self, template: Data, number: int) -> Data:
        return examples.suggestion(template, number)

    def likeness(self, document: Data) -> set[Hashable]:
        return {tuple(each["level"] for each in document["frequencies"])}

    def examples(self) -> list[Data]:
        return examples.examples()

    def example_session(self) -> list[tuple[int | None, str, Data]]:
        return examples.session()

    def example_scenes(self) -> list[Data]:
        return examples.scenes()

    def outline(self, character: Character) -> list[tuple[str, list[str]]]:
        return outline(documents.export(character))

    def create(self, change: Change, character: Character, data: Data, *, founding: bool) -> None:
        documents.create(change, character, data, founding=founding)

    def prefetch_documents(self, characters: Sequence[Character]) -> None:
        prefetch_rows(characters, Detail, EarlierSelf)

    def describe(self, character: Character, viewer: Viewer) -> Data:
        return documents.describe(character, viewer)

    def export(self, character: Character) -> Data:
        return documents.export(character)

    def leave_play(self, change: Change, character: Character) -> None:
        moving.leave_play(change, character)

    def move(self, change: Change, character: Character, destination: Table) -> str | None:
        return moving.move(change, character, destination)

    def copy(self, change: Change, character: Character, copy: Character) -> None:
        moving.copy(change, character, copy)

    def waits(self, tables: Sequence[Table]) -> Iterable[Wait]:
        return waits(tables)

    def describe_table(self, table: Table, viewer: Viewer) -> Data:
        return table_documents.describe(table)

    def export_table(self, table: Table, viewer: Viewer) -> Data:
        return table_documents.describe(table)

    def create_table(self, change: Change, table: Table, data: Data, characters: Mapping[str, Character]) -> None:
        table_documents.create(change, table, data, characters)
