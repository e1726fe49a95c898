"""From a file's bytes to a plan."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from rest_framework.serializers import ValidationError

from accounts.models import User
from accounts.sessions import is_stand_in
from campaigns.library.items import checked_item, ruleset_item
from core import limits
from core.inputs import refusal_of, validated
from core.refusals import invalid, word
from dice.services import Refusal, fold
from sheets.documents import CreateSerializer, serializer_for, system_of
from sheets.games import GAMES
from sheets.imports.draft import Matched, SetMapping
from sheets.imports.reading import Unreadable, read_json
from sheets.imports.text import line, shortened
from sheets.models import ASIDE
from sheets.portraits.embedded import OverBudget, PixelBudget, embedded_bytes, prepared
from tables.models import Role, Table
from tables.registry import Data
from transfer import serializers as file_serializers
from transfer import versions
from transfer.log_import import Allowance, checked_log
from transfer.plans import Fitting, Plan, PlannedCampaign, PlannedCharacter, PlannedTable
from transfer.progress import CHECKING, Progress

# For the progress: a character takes about as long to check as so many entries, and a packed part holds about so many.
CHARACTER_WORK = 50
PART_WORK = 1500


def plan_for(content: bytes, *, user: User, fitting: Fitting, into: Table | None, progress: Progress) -> Plan:
    """`into` is the campaign that the file's characters are to join, loaded for the user."""
    with _refusing_unreadable():
        data = read_json(content)
        ours = _looks_ours(data)
        plan = (
            _OwnFile(user, into, progress).read(_checked(data)) if ours else _foreign(data, fitting, joins=bool(into))
        )
        if into and (ours or fitting.keep):
            _match_sets(plan, into, fitting.remap)
        elif into:
            _match_fitted(plan, into)
    if not (plan.characters or plan.campaigns or plan.library):
        raise invalid(_("This file holds no character and no campaign."))
    return plan


def own_file(content: bytes) -> Data:
    """One of our own files, with its sheets and logs still unchecked."""
    with _refusing_unreadable():
        if not _looks_ours(data := read_json(content)):
            raise Unreadable(_("This file holds no private notes. Only your own export holds yours."))
        return _checked(data)


@contextmanager
def _refusing_unreadable() -> Iterator[None]:
    try:
        yield
    except Unreadable as error:
        raise invalid(error.message) from None


@contextmanager
def concerning(name: Any) -> Iterator[None]:
    """Makes any refusal one of the file, which names the part that is at fault."""
    try:
        yield
    except (Refusal, ValidationError) as error:
        reason = word(error if isinstance(error, Refusal) else refusal_of(error.detail))
        facts = {"name": shortened(line(name), 60) or "?", "reason": reason}
        raise invalid(_("“%(name)s” cannot be imported. %(reason)s") % facts) from None


def _looks_ours(data: Any) -> bool:
    """By its shape too, so that a damaged `format` is named as the cause."""
    if not isinstance(data, dict) or "format" not in data:
        return False
    return data["format"] == file_serializers.FORMAT or "characters" in data or "campaigns" in data or "library" in data


def _match_sets(plan: Plan, into: Table, remap: Mapping[str, str]) -> None:
    """The user has one choice for each name, so a set goes where the first of its name went."""
    sets: dict[str, SetMapping] = {}
    for character in plan.characters:
        wanted = {each.name: each.target for each in sets.values()} | dict(remap)
        if found := _match(plan, character, into, wanted):
            plan.targets = found.targets
            for each in found.sets:
                sets.setdefault(fold(each.name), each)
    plan.sets = list(sets.values())


def _match_fitted(plan: Plan, into: Table) -> None:
    """The user's choices were spent on fitting the file's sets, and the plan goes on showing those."""
    for character in plan.characters:
        _match(plan, character, into, {})


def _match(plan: Plan, character: PlannedCharacter, into: Table, remap: Mapping[str, str]) -> Matched | None:
    with concerning(character.sheet["name"]):
        found = GAMES[character.sheet["system"]].match_sets(character.sheet, into, remap)
    if found:
        character.sheet = found.document
        plan.warnings += [_about(character, text) if len(plan.characters) > 1 else text for text in found.warnings]
    return found


def _foreign(data: Any, fitting: Fitting, *, joins: bool) -> Plan:
    # Sets that are kept are matched to the campaign's afterwards.
    remap = {} if fitting.keep and joins else fitting.remap
    for game in GAMES.values():
        if fitting.keep and (found := game.read_foreign_ruleset(data)):
            item = ruleset_item(found[0])
            blank = game.template_for({"ruleset": item["document"]}) or game.template()
            return Plan(library=[item], warnings=found[1], blank=(game.key, blank))
        if (drafts := game.read_foreign(data, remap, keep=fitting.keep)) is None:
            continue
        targets = {} if fitting.keep else {key: str(title) for key, title in game.foreign_targets.items()}
        plan = Plan(targets=targets, foreign=game.ruleset_title({}))
        plan.sets = list({each.name: each for draft in drafts for each in draft.sets}.values())
        pixels = PixelBudget()
        for draft in drafts:
            character = PlannedCharacter(_sheet(draft.document), private_note=draft.private_note)
            warnings = list(draft.warnings)
            if draft.portrait and (trouble := _set_portrait(character, draft.portrait, pixels)):
                warnings.append(trouble)
            plan.characters.append(character)
            plan.warnings += [_about(character, text) if len(drafts) > 1 else text for text in warnings]
        return plan
    message = _(
        "This file is not from Stepdice, Cortex Toolkit, Character Curio, Fari, Foundry's Cortex Prime system"
        " or Tamas Rabel's sheet builder."
    )
    raise Unreadable(message)


def _checked(data: Data) -> Data:
    version = data.get("version")
    if isinstance(version, int | float) and version > versions.NEWEST:
        message = _("This file is of version %(version)s, from a newer Stepdice. Upgrade this one to import it.")
        raise Unreadable(message % {"version": version})
    filed = validated(file_serializers.StepdiceFile, data)
    if sum(len(part["characters"]) for part in (filed, *filed["campaigns"])) > file_serializers.MAX_CHARACTERS:
        message = _("This file holds more than %(limit)s characters. Export fewer at a time.")
        raise Unreadable(message % {"limit": file_serializers.MAX_CHARACTERS})
    return filed


class _OwnFile:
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
                self._warn(_about(character, _("Only the GM can hide a character, so everyone will see this one.")))
            character.fields |= {"hidden": False, "offered": False, "hireling": False}
        elif "members" in filed:
            self._remember_player(character, _name(filed["player"]), _gms(filed["members"]))
        if "table" in filed and self.into:
            self._warn(_about(character, _("The character's own log and scene do not come into a campaign.")))
        elif "table" in filed:
            with concerning(character.sheet["name"]):
                character.table = self._table(filed["table"], [character])
        return character

    def _character(self, filed: Data) -> PlannedCharacter:
        fields: Data = {name: filed[name] for name in ("archived", "hidden", "offered", "created") if name in filed}
        fields["hireling"] = filed["hireling"] and not (filed["hidden"] or filed["offered"])
        character = PlannedCharacter(_sheet(filed["sheet"]), id_in_file=filed["id"], fields=fields)
        character.private_note = filed["private_note"]
        if filed["portrait"]:
            content = embedded_bytes(filed["portrait"]) or b""
            if trouble := _set_portrait(character, content, self.pixels, ours=True):
                self._warn(_about(character, trouble))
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
            self._warn(_about(character, _("The campaign is full, so this character is archived.")))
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


def _sheet(document: Data) -> Data:
    with concerning(document.get("name")):
        system = system_of({"system": line(document.get("system")).lower()})
        return validated(serializer_for(system, "export"), document | {"system": system})


def _template(system: str, document: Data) -> Data:
    """A starting template is stored as it will be read, so only in its validated form."""
    own = {"name": "-", "system": system_of({"system": system})}
    sheet = validated(serializer_for(system, "create"), document | own)
    kept = {name: value for name, value in sheet.items() if name not in CreateSerializer().fields}
    return json.loads(json.dumps(kept, cls=DjangoJSONEncoder))


def _set_portrait(character: PlannedCharacter, content: bytes, pixels: PixelBudget, *, ours: bool = False) -> str:
    """Returns a warning if the picture is of no use."""
    try:
        character.portrait = prepared(content, ours=ours, budget=pixels)
    except OverBudget:
        return _("The file's pictures are too large together, so this portrait was left out.")
    except Unreadable:
        return _("The portrait could not be read and was left out.")
    return ""


def _about(character: PlannedCharacter, text: str) -> str:
    return _("%(field)s: %(message)s") % {"field": character.sheet["name"], "message": text}
