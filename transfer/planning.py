"""From a file's bytes to a plan."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from django.utils.translation import gettext as _

from accounts.models import User
from campaigns.library.items import ruleset_item
from core.inputs import validated
from core.refusals import invalid
from dice.services import fold
from sheets.games import GAMES
from sheets.imports.draft import Matched, SetMapping
from sheets.imports.reading import Unreadable, read_json
from sheets.portraits.embedded import PixelBudget
from tables.models import Table
from tables.registry import Data
from transfer import serializers as file_serializers
from transfer import versions
from transfer.own_files import OwnFile
from transfer.planned_characters import about, checked_sheet, concerning, set_portrait
from transfer.plans import Fitting, Plan, PlannedCharacter
from transfer.progress import Progress


def plan_for(content: bytes, *, user: User, fitting: Fitting, into: Table | None, progress: Progress) -> Plan:
    """`into` is the campaign that the file's characters are to join, loaded for the user."""
    with _refusing_unreadable():
        data = read_json(content)
        ours = _looks_ours(data)
        plan = OwnFile(user, into, progress).read(_checked(data)) if ours else _foreign(data, fitting, joins=bool(into))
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
        plan.warnings += [about(character, text) if len(plan.characters) > 1 else text for text in found.warnings]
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
            character = PlannedCharacter(checked_sheet(draft.document), private_note=draft.private_note)
            warnings = list(draft.warnings)
            if draft.portrait and (trouble := set_portrait(character, draft.portrait, pixels)):
                warnings.append(trouble)
            plan.characters.append(character)
            plan.warnings += [about(character, text) if len(drafts) > 1 else text for text in warnings]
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
