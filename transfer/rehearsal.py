"""Importing a file into the child process's scratch database, through the ordinary write path.

A preview ends there. A real import goes on to send the worker the rows that it made.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from django.utils.translation import gettext_lazy
from rest_framework import serializers

from accounts.models import User
from campaigns.founding import set_up
from campaigns.journal import documents as journal
from core.files.processes import Tell
from sheets.creation import add_character, create_character
from sheets.games import GAMES
from sheets.models import Character, Portrait, PrivateNote, StartingSheet
from sheets.scenes import documents as scenes
from sheets.subjects import concern
from tables.change import Change
from tables.models import Table
from tables.registry import TABLES, Data, action
from tables.rights import Permission, find_table, open_table
from tables.wording import line
from tables.write import perform
from transfer.planned_characters import concerning
from transfer.planning import plan_for
from transfer.plans import Fitting, Plan, PlannedCampaign, PlannedCharacter, PlannedTable
from transfer.progress import REHEARSING, Progress
from transfer.rows import Stored, insert_rows, send_new_rows

ROUTE = "POST /imports/"


class Planned(serializers.Serializer):
    """A plan has been checked already."""

    def to_internal_value(self, data: Any) -> Any:
        return data


@dataclass(frozen=True)
class Upload:
    content: bytes
    user: User
    fitting: Fitting
    # The campaign that the file's characters are to join.
    into_id: str | None


@dataclass(frozen=True)
class Made:
    # Those of the file's campaigns are not among them.
    character_ids: list[str]
    campaign_ids: list[str]


# Words the answer, from the database that holds what was made. It is a module's function.
Describe = Callable[[Plan, Made, User], Any]


@dataclass(frozen=True)
class Rehearsed:
    made: Made
    answer: Any
    # How many of the characters are not archived.
    in_play: int
    # The seats, and what a joined campaign gains: the rows that make the rest appear.
    last_rows: list[Stored]
    library: list[Data]


def rehearse(tell: Tell, upload: Upload, setting: list[Stored], describe: Describe, real: bool) -> Rehearsed:
    user, progress = upload.user, Progress(tell)
    insert_rows(setting)
    into = find_table(user, upload.into_id) if upload.into_id else None
    plan = plan_for(upload.content, user=user, fitting=upload.fitting, into=into, progress=progress)
    progress.begin(REHEARSING, len(plan.characters) + sum(len(campaign.characters) for campaign in plan.campaigns))
    logs: dict[str, PlannedTable] = {}

    def new_table(planned: PlannedTable | None, *, shared: bool) -> str:
        table = open_table(user, shared=shared, sequence=planned.log.count if planned else 0)
        logs.update({table.id: planned} if planned else {})
        return table.id

    made = Made([planned.id for planned in plan.characters], [])
    for campaign in plan.campaigns:
        made.campaign_ids.append(id := new_table(campaign.table, shared=True))
        perform(import_campaign, user=user, subject_id=id, data={"campaign": campaign, "progress": progress})
    for planned in plan.characters:
        id = into.id if into else new_table(planned.table, shared=False)
        perform(_add_character, user=user, subject_id=id, data={"character": planned, "progress": progress})
    in_play = sum(not planned.fields.get("archived") for planned in plan.characters)
    answer = describe(plan, made, user)
    stores = real and (plan.characters or plan.campaigns)
    last_rows = send_new_rows(tell, progress, setting, into, logs, user) if stores else []
    return Rehearsed(made, answer, in_play, last_rows, plan.library)


@action(
    TABLES,
    "import-campaign",
    permission=Permission.GM,
    input=Planned,
    words=line(gettext_lazy("%(actor)s brings the campaign in from a file.")),
    undoable=False,
    reached_by=ROUTE,
)
def import_campaign(change: Change, table: Table, data: Data) -> None:
    """Makes a campaign of a file, with the importer as its GM."""
    planned: PlannedCampaign = data["campaign"]
    change.save(set_up(change, table, planned.fields), **planned.own)
    for system, document in planned.starting_sheets.items():
        change.save(StartingSheet(table=table, system=system, document=document))
    # A game's part of the table may name the foes.
    with concerning(table.name):
        scenes.create(change, table, planned.story)
    _fill(change, planned.characters, planned.table, data["progress"], founding=True)
    with concerning(table.name):
        journal.create(change, table, planned.story, planned.table.log.times)
    change.entry.changes.clear()
    change.touched.clear()


def _add(change: Change, table: Table, data: Data) -> None:
    planned: PlannedCharacter = data["character"]
    concern(change, _fill(change, [planned], planned.table, data["progress"], founding=False)[0])


_add_character = replace(add_character, input=Planned, run=_add)


def _fill(
    change: Change, planned: list[PlannedCharacter], table: PlannedTable | None, progress: Progress, *, founding: bool
) -> list[Character]:
    if table:
        change.save(change.table, switches=table.switches)
        for key, part in table.games.items():
            GAMES[key].begin_table(change, change.table, part)
    characters = []
    for each in planned:
        characters.append(_character(change, each, founding=founding))
        # Nobody is watching yet, and this cannot be undone: more copies of each sheet would only fill the memory.
        change.entry.changes.clear()
        characters[-1].forget_rows()
        progress.advance()
    by_old_id = {each.id_in_file: character for each, character in zip(planned, characters, strict=True)}
    for key, part in table.games.items() if table else ():
        with concerning(change.table.name or characters[0].name):
            GAMES[key].create_table(change, change.table, part, by_old_id)
    change.entry.changes.clear()
    return characters


def _character(change: Change, planned: PlannedCharacter, *, founding: bool) -> Character:
    portrait = Portrait.objects.create(table=change.table, image=planned.portrait) if planned.portrait else None
    with concerning(planned.sheet["name"]):
        character = create_character(
            change, planned.sheet, founding=founding, id=planned.id, portrait=portrait, **planned.fields
        )
    if planned.private_note:
        # Not through the change: this entry outlives its author's account.
        PrivateNote.objects.create(character=character, author_id=change.user.id, text=planned.private_note)
    return character
