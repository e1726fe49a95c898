"""The plan for one of our own files."""

import json
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import User
from accounts.sessions import is_stand_in
from campaigns.library.items import checked_item
from core import limits
from core.inputs import validated
from dice.services import fold
from sheets.documents import CreateSerializer, serializer_for, system_of
from sheets.games import GAMES
from sheets.imports.reading import Unreadable
from sheets.models import ASIDE
from sheets.portraits.embedded import PixelBudget, embedded_bytes
from tables.models import Role, Table
from tables.registry import Data
from transfer.log_import import Allowance, checked_log
from transfer.planned_characters import about, checked_sheet, concerning, set_portrait
from transfer.plans import Plan, PlannedCampaign, PlannedCharacter, PlannedTable
from transfer.progress import CHECKING, Progress

# For the progress: a character takes about as long to check as so many entries, and a packed part holds about so many.
CHARACTER_WORK = 50
PART_WORK = 1500


class OwnFile:
    def __init__(self, user: User, into: Table | None, progress: Progress) -> None:
        self.user, self.into, self.progress = user, into, progress
        self.plan, self.allowance, self.pixels = Plan(), Allowance(), PixelBudget()

    def read(self, filed: Data) -> Plan:
        if self.into and filed["campaigns"]:
            raise Unreadable(_("This file holds a whole campaign, which cannot be imported into another."))
        characters = sum(len(part["characters"]) for part in (filed, *filed["campaigns"]))
        tables = [*filed["campaigns"], *(each["table"] for each in filed["characters"] if "table" in each)]
        entries = sum(len(table["log"]) + PART_WORK * len(table["packed_log"]) for table in tables)
        self.progress.begin(CHECKING, CHARACTER_WORK * characters + entries)
        self.plan.characters = [self._loner(each) for each in filed["characters"]]
        self.plan.campaigns = [self._campaign(each) for each in filed["campaigns"]]
        for item in filed["library"]:
            with concerning(item["document"].get("name") or item["document"].get("line")):
                self.plan.library.append(checked_item(item))
        if self.plan.campaigns:
            message = _(
                "A file brings no players, tokens or webhooks. You will be the GM, and players who join under their"
                " old names are offered their characters. Each brings their private notes from their own export."
            )
            self._warn(message)
        return self.plan

    def _loner(self, filed: Data) -> PlannedCharacter:
        character = self._character(filed)
        if not (self.into and self.into.role == Role.GM):
            if character.fields["hidden"] and self.into:
                self._warn(about(character, _("Only the GM can hide a character, so everyone will see this one.")))
            character.fields |= {"hidden": False, "offered": False, "hireling": False}
        elif "members" in filed:
            self._remember_player(character, _name(filed["player"]), _gms(filed["members"]))
        if "table" in filed and self.into:
            self._warn(about(character, _("The character's own log and scene do not come into a campaign.")))
        elif "table" in filed:
            with concerning(character.sheet["name"]):
                character.table = self._table(filed["table"], [character])
        return character

    def _character(self, filed: Data) -> PlannedCharacter:
        fields: Data = {name: filed[name] for name in ("archived", "hidden", "offered", "created") if name in filed}
        fields["hireling"] = filed["hireling"] and not (filed["hidden"] or filed["offered"])
        character = PlannedCharacter(checked_sheet(filed["sheet"]), id_in_file=filed["id"], fields=fields)
        character.private_note = filed["private_note"]
        if filed["portrait"]:
            content = embedded_bytes(filed["portrait"]) or b""
            if trouble := set_portrait(character, content, self.pixels, ours=True):
                self._warn(about(character, trouble))
        self.progress.advance(CHARACTER_WORK)
        return character

    def _campaign(self, filed: Data) -> PlannedCampaign:
        characters = [self._character(each) for each in filed["characters"]]
        gms = _gms(filed["members"])
        for character, each in zip(characters, filed["characters"], strict=True):
            self._remember_player(character, _name(each["player"]), gms)
        # An undo could once fill a campaign past its limit.
        for character in [each for each in characters if not each.fields["archived"]][limits.CHARACTERS :]:
            character.fields["archived"] = True
            self._warn(about(character, _("The campaign is full, so this character is archived.")))
        with concerning(filed["name"]):
            templates = {system: _template(system, sheet) for system, sheet in filed["starting_sheets"].items()}
            table = self._table(filed, characters)
        fields: Data = {name: filed[name] for name in ("name", "game", "language") if name in filed}
        own = {name: filed[name] for name in ("gm_notes", "archived")}
        sessions = [each | {"summary": table.log.with_new_ids(each["summary"])} for each in filed["sessions"]]
        story = {"scenes": filed["scenes"], "foes": filed["foes"], "sessions": sessions}
        return PlannedCampaign(fields, own, templates, characters, table, story)

    def _remember_player(self, character: PlannedCharacter, player: str, gms: set[str]) -> None:
        """Somebody else's character is only in the importer's keeping, and stays with the campaign."""
        the_gms = any(character.sheet.get(mark) or character.fields.get(mark) for mark in ASIDE)
        if the_gms and (not player or fold(player) in gms):
            return
        if fold(player) != fold(self.user.name) or is_stand_in(player):
            character.fields |= {"commandeered": True, "former_player": player}
            # The importer is most likely the file's GM, who may have come under another name.
            if fold(player) not in gms:
                character.fields["importer_id"] = self.user.id

    def _table(self, filed: Data, characters: list[PlannedCharacter]) -> PlannedTable:
        games = {}
        for key, part in filed["games"].items():
            if key in GAMES:
                games[key] = validated(GAMES[key].table_export_serializer, part)
            elif any(part.values()):
                self._warn(_("The game “%(name)s” is not installed, so its part is left out.") % {"name": key[:60]})
        ids = {character.id_in_file: character.id for character in characters if character.id_in_file}
        log = checked_log(filed, ids, self.allowance, self.progress)
        if log.quoted:
            message = ngettext(
                "%(count)s entry of the log is not understood here. It keeps the words that the file gives it.",
                "%(count)s entries of the log are not understood here. They keep the words that the file gives them.",
                log.quoted,
            )
            self._warn(message % {"count": log.quoted})
        if count := filed["log_left_out"]:
            message = ngettext(
                "The log was too long for one file, which lacks %(count)s entry at its start.",
                "The log was too long for one file, which lacks %(count)s entries at its start.",
                count,
            )
            self._warn(message % {"count": count})
        return PlannedTable(dict(filed["switches"]), games, log)

    def _warn(self, text: str) -> None:
        self.plan.warnings.append(text)


def _name(value: Any) -> str:
    return " ".join(value.split())[: limits.NAME] if isinstance(value, str) else ""


def _gms(members: Any) -> set[str]:
    """Version 1 never checked this list, so it may hold anything."""
    listed = [member for member in members if isinstance(member, dict)] if isinstance(members, list) else []
    return {fold(_name(member.get("name"))) for member in listed if member.get("role") == Role.GM}


def _template(system: str, document: Data) -> Data:
    """A starting template is stored as it will be read, so only in its validated form."""
    own = {"name": "-", "system": system_of({"system": system})}
    sheet = validated(serializer_for(system, "create"), document | own)
    kept = {name: value for name, value in sheet.items() if name not in CreateSerializer().fields}
    return json.loads(json.dumps(kept, cls=DjangoJSONEncoder))
