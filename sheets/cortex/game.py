from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any

from django.db.models import OuterRef, Subquery
from django.db.models.fields.json import KT
from django.http import QueryDict
from django.utils.safestring import SafeString

from core.refusals import explain
from core.rendering import render_html
from dice.services import Rolled, cortex
from sheets.cortex import (
    documents,
    examples,
    importers,
    moving,
    preparing,
    scene_documents,
    serializers,
    suggestions,
    summary,
)
from sheets.cortex.actions.calling import withdraw
from sheets.cortex.actions.open_roll import settle_open_roll
from sheets.cortex.api import urlpatterns as api_urls
from sheets.cortex.house_rules import BORROWED
from sheets.cortex.models import SceneAsset, TableRuleset
from sheets.cortex.pages import harm, matching, scene, scene_card, shared, sheet, tray
from sheets.cortex.pages.sets import preview_sheet
from sheets.cortex.presets import PRESETS
from sheets.cortex.progress_documents import with_titles
from sheets.cortex.reference import context as reference_context
from sheets.cortex.rulesets import is_the_hack, ruleset_from, ruleset_of, ruleset_row
from sheets.cortex.scene_store import scene_of
from sheets.cortex.store import KEY, prefetch_sheets, save, sheet_of, sheets_at
from sheets.cortex.waiting import WAITING_FIELDS, waits
from sheets.cortex.words import kit_refusals, refusals, ruleset_refusals
from sheets.cortex.words.lines import sentences
from sheets.cortex.words.outline import outline
from sheets.cortex.words.terms import HACK_BLURB, STATUSES, TITLE
from sheets.games import Game, register
from sheets.imports.draft import Draft, Matched
from sheets.models import Character
from sheets.selectors import party
from sheets.sessions import EndedSession
from sheets.viewer import Viewer
from sheets.waiting import Wait
from tables.change import Change
from tables.models import Table
from tables.registry import Data

explain(refusals.WORDINGS)
explain(ruleset_refusals.WORDINGS)
explain(kit_refusals.WORDINGS)


@register
class Cortex(Game):
    key = KEY
    title = TITLE
    blurb = HACK_BLURB
    joined = ("cortex",)
    gone = ("lost",)
    statuses = STATUSES
    switches = (BORROWED,)

    create_serializer = serializers.CreateSerializer
    export_serializer = serializers.ExportSerializer
    detail_serializer = serializers.DetailSerializer
    terms = frozenset({"ruleset"})
    table_create_serializer = scene_documents.CreateSerializer
    table_export_serializer = scene_documents.ExportSerializer
    table_detail_serializer = scene_documents.DetailSerializer
    presets = PRESETS
    foreign_targets, has_preview = importers.TARGETS, True

    site_styles, table_styles = ("css/cortex-colour.css",), ("css/cortex-table.css",)
    styles, scripts = (*sheet.STYLES, "css/cortex-print.css"), (*sheet.SCRIPTS, *shared.SCRIPTS)
    creation, urls = sheet.CREATION, sheet.urlpatterns
    beside_name, panels, dock, editors = sheet.BESIDE_NAME, sheet.PANELS, sheet.DOCK, sheet.EDITORS
    in_menu = harm.IN_MENU
    card, settings, scene = scene.CARD, scene.SETTINGS, scene.SCENE
    api_urls = api_urls
    preparable = (preparing.ASSETS, preparing.CHALLENGES)
    scene_fields = frozenset({"cortex.challenge.status", "cortex.sceneasset.name"})
    waiting_fields = WAITING_FIELDS
    foe_dice, opposition_form = cortex.LADDER, "call-test"
    advancement, summary = sheet.ADVANCEMENT, summary.SECTIONS
    settlements = ("cortex/rewrite-statement",)

    def template(self) -> Data:
        return examples.template()

    def template_for(self, data: Data) -> Data | None:
        return None if is_the_hack(ruleset_from(data.get("ruleset"))) else documents.starting_sheet(data["ruleset"])

    def template_at(self, table: Table, document: Data, *, standard: bool) -> Data:
        return documents.template_at(table, document, standard=standard)

    def suggestion(self, template: Data, number: int) -> Data:
        return suggestions.suggestion(template, number)

    def likeness(self, document: Data) -> set[Hashable]:
        return suggestions.likeness(document)

    def ruleset_name(self, table: OuterRef) -> Subquery:
        return Subquery(TableRuleset.objects.filter(table=table).values(name=KT("document__name")))

    def examples(self) -> list[Data]:
        return examples.examples()

    def example_scene(self) -> list[tuple[str, Data]]:
        return examples.scene()

    def example_session(self) -> list[tuple[int | None, str, Data]]:
        return examples.session()

    def example_scenes(self) -> list[Data]:
        return examples.scenes()

    def read_foreign(self, data: Any, remap: Mapping[str, str], *, keep: bool) -> list[Draft] | None:
        return importers.read(data, remap=remap, keep=keep)

    def read_foreign_ruleset(self, data: Any) -> tuple[Data, list[str]] | None:
        return importers.read_ruleset(data)

    def match_sets(self, document: Data, table: Table, remap: Mapping[str, str]) -> Matched | None:
        return importers.matched(document, table, remap)

    def preview(self, document: Data) -> SafeString:
        context = {"sheet": preview_sheet(document), "plot_points": document["plot_points"]}
        return render_html("cortex/imported.html", context)

    def outline(self, character: Character) -> list[tuple[str, list[str]]]:
        return outline(with_titles(sheet_of(character), character.table))

    def create(self, change: Change, character: Character, data: Data, *, founding: bool) -> None:
        documents.create(change, character, data)

    def prefetch_documents(self, characters: Sequence[Character]) -> None:
        prefetch_sheets(characters)

    def prefetch_cards(self, characters: Sequence[Character]) -> None:
        scene_card.prefetch_cards(characters)

    def describe(self, character: Character, viewer: Viewer) -> Data:
        return documents.describe(character, viewer)

    def export(self, character: Character) -> Data:
        return documents.export(character)

    def render_tray(self, character: Character, viewer: Viewer, fields: QueryDict) -> SafeString:
        return tray.render_tray(character, viewer, fields)

    def at_table(self, table: Table, characters: Sequence[Character]) -> bool:
        # A scene from the library may bring its Assets and Challenges to any game.
        return super().at_table(table, characters) or bool(table.rows(SceneAsset) or self.running_challenges(table))

    def leave_play(self, change: Change, character: Character) -> None:
        settle_open_roll(change, character)
        if character.cortex.test:
            withdraw(change, character, leaving=True)

    def joining_page(self, character: Character, destination: Table) -> str | None:
        return matching.address(character, destination)

    def move(self, change: Change, character: Character, destination: Table) -> None:
        moving.leave(change, character, destination)

    def arrive(self, change: Change, character: Character, source: Table, match: Mapping[str, str | None]) -> None:
        moving.arrive(change, character, source, match)

    def read_foe_roll(self, table: Table, dice: Sequence[Rolled]) -> Data:
        best = cortex.options(dice)[0]
        return {"total": best.total} | ({"effect": best.effect} if ruleset_of(table).has_effect else {})

    def running_challenges(self, table: Table) -> list[str]:
        return [challenge.name for challenge in preparing.running_challenges(table)]

    def end_scene(self, change: Change, table: Table, *, with_challenges: bool) -> list[Data]:
        return preparing.end_scene(change, table, with_challenges=with_challenges)

    def start_session(self, change: Change, table: Table) -> list[Data]:
        if not ruleset_row(table):
            return []
        prefetch_sheets(players := party(table, KEY))
        result = cortex.start_session(scene_of(table), [*map(sheet_of, players)], borrowed=BORROWED.on(table))
        return save(change, result)["consequences"]

    def end_session(self, change: Change, table: Table, session: EndedSession) -> list[Data]:
        # Nothing on a sheet of the hack's lasts for a session.
        sheets, players = (sheets_at(table), party(table, KEY)) if ruleset_row(table) else ([], [])
        result = cortex.end_session(scene_of(table), sheets, party={each.id for each in players}, **session._asdict())
        return save(change, result)["consequences"]

    def tell(self, consequences: list[Data]) -> list[str]:
        return sentences(consequences)

    def advancement_due(self, character: Character) -> list[str]:
        if not (character.cortex.growth or ruleset_row(character.table)):
            return []
        held = sheet_of(character)
        borrowed = BORROWED.on(character.table)
        return [
            *(["cortex/advance"] if borrowed and cortex.can_advance(held) else []),
            *(["cortex/buy-advance"] if borrowed and cortex.affordable(held) else []),
            *(["cortex/reevaluate"] if cortex.reevaluations(held) else []),
            *(["cortex/rewrite-statement"] if any(trait.challenged for trait in held.traits) else []),
        ]

    def waits(self, tables: Sequence[Table]) -> Iterable[Wait]:
        return waits(tables)

    def reference_at(self, table: Table | None, preset: str) -> Data:
        return reference_context(table, preset)

    def describe_table(self, table: Table, viewer: Viewer) -> Data:
        return scene_documents.describe(table, viewer)

    def export_table(self, table: Table, viewer: Viewer) -> Data:
        return scene_documents.export(table, viewer)

    def begin_table(self, change: Change, table: Table, data: Data) -> None:
        scene_documents.begin(change, table, data)

    def create_table(self, change: Change, table: Table, data: Data, characters: Mapping[str, Character]) -> None:
        scene_documents.create(change, table, data, characters)
