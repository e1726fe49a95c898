"""What a file would bring in: read and checked, but not yet stored."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from core.ids import new_id
from sheets.imports.draft import SetMapping
from tables.registry import Data
from transfer.log_import import CheckedLog


@dataclass(frozen=True)
class Fitting:
    """What the user wants done with a file's sets of traits."""

    # Whether another tool's characters keep their own.
    keep: bool = False
    # By name, those to send elsewhere.
    remap: Mapping[str, str] = field(default_factory=dict)


@dataclass
class PlannedTable:
    switches: Data
    # Each game's validated `table_export_serializer` fields.
    games: dict[str, Data]
    log: CheckedLog


@dataclass
class PlannedCharacter:
    # Validated `kept` fields.
    sheet: Data
    id: str = field(default_factory=new_id)
    id_in_file: str = ""
    # Values for the character's own row.
    fields: Data = field(default_factory=dict)
    private_note: str = ""
    portrait: bytes | None = None
    # The private table of a character outside any campaign.
    table: PlannedTable | None = None


@dataclass
class PlannedCampaign:
    # `NewCampaign`'s fields.
    fields: Data
    # Values for its `Campaign` row.
    own: Data
    starting_sheets: dict[str, Data]
    characters: list[PlannedCharacter]
    table: PlannedTable
    # Validated `FiledScenes` and `FiledJournal`.
    story: Data


@dataclass
class Plan:
    characters: list[PlannedCharacter] = field(default_factory=list)
    campaigns: list[PlannedCampaign] = field(default_factory=list)
    # The fields of each library item.
    library: list[Data] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    # For another tool's characters, the title of the ruleset to whose sets they can be fitted.
    foreign: str = ""
    # For a ruleset from another tool: its game, and a new sheet under it.
    blank: tuple[str, Data] | None = None
    # The file's sets, which the user may send elsewhere, and the places that they can go.
    sets: list[SetMapping] = field(default_factory=list)
    targets: dict[str, str] = field(default_factory=dict)
