"""The registry of games. Outside a game's own folders, nothing branches on its name."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, TypeVar

from django.db.models import OuterRef, Subquery, Value
from django.http import QueryDict
from django.urls import URLPattern
from django.utils.safestring import SafeString
from django_stubs_ext import StrOrPromise
from rest_framework.serializers import Serializer

from core.inputs import Input
from dice.services import Rolled
from sheets.imports.draft import Draft, Matched
from sheets.models import Character
from sheets.preparable import Preparable
from sheets.presets import Preset
from sheets.sessions import EndedSession
from sheets.summaries import Section
from sheets.viewer import Viewer
from sheets.waiting import Wait
from tables.change import Change
from tables.models import Table
from tables.pages.live import WAITED_ON
from tables.registry import Data
from tables.switches import Switch


@dataclass(frozen=True)
class Panel:
    """A part of a page that is rendered on its own. Its template's one root element has a fixed id.

    The template is given `viewer`, `table`, on a sheet `character`, and what `context(subject, viewer)` returns.
    It is rendered again when a model or a field that it `watches` changes, or an action that it watches is done;
    if it watches nothing, whenever anything happens to its subject.
    """

    template: str
    context: Callable[[Any, Viewer], Data] = lambda subject, viewer: {}
    watches: frozenset[str] = frozenset()
    # Rendered in its place when only what it watches has changed, to leave out what a page would ignore (`data-own`).
    again: "Panel | None" = None
    # What a panel of the table page watches besides, for a viewer who is no GM.
    watches_for_players: frozenset[str] = frozenset()


class Game:
    key: ClassVar[str]
    title: ClassVar[StrOrPromise]
    blurb: ClassVar[StrOrPromise]
    # Whether a sheet of any other game can carry it too.
    carried: ClassVar[bool] = False
    # Whether its tables play with ordinary dice too. Elsewhere those are folded away.
    needs_ordinary_dice: ClassVar[bool] = False
    # Its one-to-one rows, loaded with the character.
    joined: ClassVar[tuple[str, ...]] = ()
    # The statuses of characters who are no longer with the party, and the words for every status but "active".
    gone: ClassVar[tuple[str, ...]] = ()
    statuses: ClassVar[Mapping[str, StrOrPromise]] = {}
    # The statuses in which a character waits for the GM's answer.
    waiting: ClassVar[tuple[str, ...]] = ()
    # The words that the log adds to an arrival, for each code that `move` returns.
    arrivals: ClassVar[Mapping[str, StrOrPromise]] = {}
    switches: ClassVar[tuple[Switch, ...]] = ()

    # Its fields of a character: as `POST /characters/` takes them, as a file keeps them (all that and the state
    # of play), and as the API shows them.
    create_serializer: ClassVar[type[Input]]
    export_serializer: ClassVar[type[Input]]
    detail_serializer: ClassVar[type[Serializer]]
    # Those of its `create_serializer` fields that say how a character is played, not what is on its sheet.
    terms: ClassVar[frozenset[str]] = frozenset()
    # Its fields of a campaign: as `POST /campaigns/` takes them, as a file keeps them, and as the API shows them.
    table_create_serializer: ClassVar[type[Input]] = Input
    table_export_serializer: ClassVar[type[Input]] = Input
    table_detail_serializer: ClassVar[type[Serializer]] = Serializer

    # What a new campaign or a lone character may choose as its `ruleset`, by key. The first is the default.
    presets: ClassVar[Mapping[str, Preset]] = {}

    # Where the sets of another tool's file can be sent, with their titles.
    foreign_targets: ClassVar[Mapping[str, StrOrPromise]] = {}
    # Whether the import page shows its `preview`, with its bundle, in place of its `outline`.
    has_preview: ClassVar[bool] = False

    # Its files in static/, in order: for every page of the site, for the table page, and for any page that shows it.
    site_styles: ClassVar[tuple[str, ...]] = ()
    table_styles: ClassVar[tuple[str, ...]] = ()
    styles: ClassVar[tuple[str, ...]] = ()
    scripts: ClassVar[tuple[str, ...]] = ()
    # A sheet in play: beside the name, in its menu, in the body, and after all else (where a tray can stick).
    beside_name: ClassVar[Panel | None] = None
    in_menu: ClassVar[Panel | None] = None
    panels: ClassVar[tuple[Panel, ...]] = ()
    dock: ClassVar[tuple[Panel, ...]] = ()
    # A sheet being edited, and its part of a card on the table page.
    editors: ClassVar[tuple[Panel, ...]] = ()
    card: ClassVar[Panel | None] = None
    # Its part of the table page (the scene and the party's moves), and of a campaign's settings.
    scene: ClassVar[Panel | None] = None
    settings: ClassVar[Panel | None] = None
    # What it can keep in a prepared scene, besides foes.
    preparable: ClassVar[tuple[Preparable, ...]] = ()
    # What a panel must watch to follow `running_challenges` and `at_table`.
    scene_fields: ClassVar[frozenset[str]] = frozenset()
    # The fields whose changes can begin or end one of its `waits`.
    waiting_fields: ClassVar[frozenset[str]] = frozenset()
    # The sizes that each trait of a foe must have in its campaigns. With none, a trait may be only words.
    foe_dice: ClassVar[tuple[int, ...]] = ()
    # The id of the form in its `scene` into which the GM picks foes' dice, as `with`.
    opposition_form: ClassVar[str] = ""
    # What a sheet offers between sessions, if anything is `advancement_due`. Its template is given that as `due`.
    advancement: ClassVar[Panel | None] = None
    # Those actions of `advancement_due` that only settle something, and advance nobody.
    settlements: ClassVar[tuple[str, ...]] = ()
    # Its sections of a session's summary.
    summary: ClassVar[tuple[Section, ...]] = ()
    # The fields of its creation form. The template is given `document`, the starting template.
    creation: ClassVar[str] = ""
    # Its own routes, under /KEY/ and under /api/v1/.
    urls: ClassVar[Sequence[URLPattern]] = ()
    api_urls: ClassVar[Sequence[URLPattern]] = ()

    def template(self) -> Data:
        """Its `create_serializer` fields for a new sheet, in the active language."""
        raise NotImplementedError

    def template_for(self, data: Data) -> Data | None:
        """The starting template that a new lone character's validated `terms` ask for, if not the standard one."""
        return None

    def template_at(self, table: Table, document: Data, *, standard: bool) -> Data:
        """A starting template, the `standard` one or the campaign's own, on that campaign's present terms."""
        return document

    def suggestion(self, template: Data, number: int) -> Data:
        """Another character to fill a campaign's creation form with, by the same rules. Number 0 is the template."""
        return template

    def likeness(self, document: Data) -> set[Hashable]:
        """Of a suggestion or an export. Two that share any of these are much the same character."""
        return set()

    def ruleset_name(self, table: OuterRef) -> Value | Subquery:
        """For a list of tables to tell what each plays. It is null or empty where the game's `title` says it."""
        return Value("")

    def examples(self) -> list[Data]:
        """Ready-made characters, as whole documents."""
        raise NotImplementedError

    def example_scene(self) -> list[tuple[str, Data]]:
        """What is going on in a ready-made campaign: the names and parameters of the GM's actions."""
        return []

    def example_session(self) -> list[tuple[int | None, str, Data]]:
        """What happened in its past session: each action, with the number of the example that it was done to."""
        return []

    def example_scenes(self) -> list[Data]:
        """Its prepared scenes, as `prepare-scene` takes them."""
        return []

    def read_foreign(self, data: Any, remap: Mapping[str, str], *, keep: bool) -> list[Draft] | None:
        """The characters in another tool's file, or None if the game knows no such shape.

        With `keep` each has the file's own sets. Otherwise `remap` sends those to `foreign_targets`.
        """
        return None

    def read_foreign_ruleset(self, data: Any) -> tuple[Data, list[str]] | None:
        """The ruleset in another tool's file and its warnings, or None if it holds none. It may raise `Unreadable`."""
        return None

    def match_sets(self, document: Data, table: Table, remap: Mapping[str, str]) -> Matched | None:
        """A file's validated sheet in the sets of the campaign that it joins, or None if there is nothing to match."""
        return None

    def plays_default(self, table: Table) -> bool:
        """Whether a standard sheet, such as one fitted to `foreign_targets`, joins that campaign as it is."""
        return self.match_sets(self.template(), table, {}) is None

    def ruleset_title(self, document: Data) -> str:
        """What a file's validated sheet, or its part of a table, is played by."""
        if document.get("ruleset"):
            return str(document["ruleset"]["name"] or self.title)
        return str(next((preset.title for preset in self.presets.values()), self.title))

    def preview(self, document: Data) -> SafeString:
        """Its `export_serializer` fields as a sheet with nothing to click, if it `has_preview`."""
        raise NotImplementedError

    def outline(self, character: Character) -> list[tuple[str, list[str]]]:
        """The sheet as plain text in the active language: headings, each with its lines."""
        raise NotImplementedError

    def create(self, change: Change, character: Character, data: Data, *, founding: bool) -> None:
        """Saves a new character's rows from validated `create_serializer` or `export_serializer` fields.

        It may add rows to the table but not alter them, and must not read other characters: an import has none.
        `founding` says that its whole campaign is coming in from a file.
        """
        raise NotImplementedError

    def prefetch_documents(self, characters: Sequence[Character]) -> None:
        """Loads, for all of them at once, the rows that `describe` and `export` read."""

    def prefetch_cards(self, characters: Sequence[Character]) -> None:
        """The same for its `card`."""

    def describe(self, character: Character, viewer: Viewer) -> Data:
        """Its `detail_serializer` fields, without what is secret from the viewer."""
        raise NotImplementedError

    def export(self, character: Character) -> Data:
        """Its `export_serializer` fields."""
        raise NotImplementedError

    def render_tray(self, character: Character, viewer: Viewer, fields: QueryDict) -> SafeString:
        """What the picks that a page holds come to, such as their dice and odds: one element with an id."""
        return SafeString()

    def on_sheet(self, character: Character) -> bool:
        """Whether the character's pages show it."""
        return character.system == self.key

    def played_at(self, table: Table, characters: Sequence[Character]) -> bool:
        return table.game == self.key or any(self.on_sheet(character) for character in characters)

    def at_table(self, table: Table, characters: Sequence[Character]) -> bool:
        """Whether the table page shows its scene."""
        return self.played_at(table, characters)

    def leave_play(self, change: Change, character: Character) -> None:
        """Ends whatever others are waiting on it for, before it is archived or moved."""

    def joining_page(self, character: Character, destination: Table) -> str | None:
        """The address of a page that shows how the character would change at that campaign, if it would."""
        return None

    def move(self, change: Change, character: Character, destination: Table) -> str | None:
        """Lets go of whatever ties a character to its table, just before it moves to another.

        Returns a key of `arrivals` if there is something to tell the other table.
        """
        return None

    def arrive(self, change: Change, character: Character, source: Table, match: Mapping[str, str | None]) -> None:
        """Fits a character to the table that it has just come to. `change` is still the source's.

        `match` holds the user's own choices of where its sets of traits go.
        """

    def copy(self, change: Change, character: Character, copy: Character) -> None:
        """Gives a duplicate what it must share with the original, beyond the `export_serializer` fields."""

    def read_foe_roll(self, table: Table, dice: Sequence[Rolled]) -> Data:
        """The `total` and the `effect`, if its rules make any of a foe's dice."""
        return {}

    def running_challenges(self, table: Table) -> list[str]:
        """The names of what would outlast the scene."""
        return []

    def end_scene(self, change: Change, table: Table, *, with_challenges: bool) -> list[Data]:
        """Returns what followed, for `tell`."""
        return []

    def start_session(self, change: Change, table: Table) -> list[Data]:
        """Returns what followed, for `tell`."""
        return []

    def end_session(self, change: Change, table: Table, session: EndedSession) -> list[Data]:
        """Returns what followed, for `tell`."""
        return []

    def tell(self, consequences: list[Data]) -> list[str]:
        return []

    def advancement_due(self, character: Character) -> list[str]:
        """The names of the actions by which the character could advance now."""
        return []

    def waits(self, tables: Sequence[Table]) -> Iterable[Wait]:
        """What these campaigns, whose characters are loaded, are waiting for anyone to do."""
        return ()

    def reference_at(self, table: Table | None, preset: str) -> Data:
        """The context of its `reference.html`: for a table's own rules, for a preset's, or with neither for all."""
        return {}

    def describe_table(self, table: Table, viewer: Viewer) -> Data:
        return {}

    def export_table(self, table: Table, viewer: Viewer) -> Data:
        return {}

    def begin_table(self, change: Change, table: Table, data: Data) -> None:
        """Saves what a new table's characters will need, from its `table_create` or `table_export` fields."""

    def create_table(self, change: Change, table: Table, data: Data, characters: Mapping[str, Character]) -> None:
        """Saves its fields of an imported campaign. `characters` maps the file's ids to the new rows."""


GAMES: dict[str, Game] = {}
G = TypeVar("G", bound=type[Game])


def register(game: G) -> G:
    GAMES[game.key] = game()
    WAITED_ON.update(game.waiting_fields)
    return game


def games_for(system: str) -> list[Game]:
    """A sheet's own game, then those that any sheet can carry."""
    return [GAMES[system], *(game for game in GAMES.values() if game.carried and game.key != system)]


def games_on(character: Character) -> list[Game]:
    return [game for game in games_for(character.system) if game.on_sheet(character)]
