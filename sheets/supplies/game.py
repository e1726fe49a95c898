from collections.abc import Mapping, Sequence

from django.utils.translation import gettext_lazy as _

from core.refusals import explain
from sheets.games import Game, register
from sheets.models import Character
from sheets.supplies import documents, examples, pages, summary, table_documents
from sheets.supplies.api import urlpatterns as api_urls
from sheets.supplies.house_rules import FOR_EVERYONE, ROUND_UP
from sheets.supplies.models import ListedItem
from sheets.supplies.serializers import CreateSerializer, DetailSerializer
from sheets.supplies.store import KEY, carries, prefetch_packs
from sheets.supplies.words.outline import outline
from sheets.supplies.words.refusals import WORDINGS
from sheets.viewer import Viewer
from tables.change import Change
from tables.models import Table
from tables.registry import Data
from tables.rows import prefetch_rows

explain(WORDINGS)


@register
class Supplies(Game):
    key = KEY
    title = _("Usage dice")
    blurb = _("Stop counting arrows and torches. Each supply is one die, which shrinks on a 1 or 2. For any game.")
    carried = True
    needs_ordinary_dice = True
    joined = ("purse",)
    switches = (FOR_EVERYONE, ROUND_UP)

    create_serializer = CreateSerializer
    export_serializer = CreateSerializer
    detail_serializer = DetailSerializer
    table_export_serializer = table_documents.TableExportSerializer
    table_detail_serializer = table_documents.TableDetailSerializer

    site_styles, table_styles = ("css/supplies-colour.css",), ("css/supplies-table.css",)
    styles = ("css/supplies.css", "css/supplies-editor.css", "css/supplies-party.css", "css/supplies-sharing.css")
    creation = "supplies/creation.html"
    card, scene, settings = pages.CARD, pages.SCENE, pages.SETTINGS
    editors, panels = (pages.EDITOR,), (pages.SHEET, pages.GEAR, pages.STASHES, pages.SHOP)
    api_urls = api_urls
    summary = summary.SECTIONS

    def template(self) -> Data:
        return examples.template()

    def template_at(self, table: Table, document: Data, *, standard: bool) -> Data:
        return examples.template_at(table, document, standard=standard)

    def examples(self) -> list[Data]:
        return examples.examples()

    def example_scene(self) -> list[tuple[str, Data]]:
        return examples.scene()

    def example_session(self) -> list[tuple[int | None, str, Data]]:
        return examples.session()

    def example_scenes(self) -> list[Data]:
        return examples.scenes()

    def outline(self, character: Character) -> list[tuple[str, list[str]]]:
        return outline(documents.describe(character)) if carries(character) else []

    def create(self, change: Change, character: Character, data: Data, *, founding: bool) -> None:
        documents.create(change, character, data, founding=founding)

    def prefetch_documents(self, characters: Sequence[Character]) -> None:
        prefetch_packs(characters)
        # An empty pack needs no list, but a file keeps that of a table outside any campaign.
        prefetch_rows({each.table for each in characters if each.purse.stocked or not each.table.shared}, ListedItem)

    def prefetch_cards(self, characters: Sequence[Character]) -> None:
        prefetch_packs(characters)

    def describe(self, character: Character, viewer: Viewer) -> Data:
        return documents.describe(character)

    def export(self, character: Character) -> Data:
        return documents.export(character)

    def on_sheet(self, character: Character) -> bool:
        return carries(character)

    def at_table(self, table: Table, characters: Sequence[Character]) -> bool:
        return FOR_EVERYONE.on(table) or super().at_table(table, characters)

    def move(self, change: Change, character: Character, destination: Table) -> None:
        documents.move(change, character, destination)

    def describe_table(self, table: Table, viewer: Viewer) -> Data:
        return table_documents.describe(table, viewer)

    def export_table(self, table: Table, viewer: Viewer) -> Data:
        return table_documents.export(table, viewer)

    def create_table(self, change: Change, table: Table, data: Data, characters: Mapping[str, Character]) -> None:
        table_documents.create(change, table, data, characters)
