"""Characters coming to a campaign and leaving it.

A move is logged at both tables. Neither entry can be undone, and both touch the character, so no undo reaches across.
"""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework import serializers

from accounts.models import User
from campaigns.selectors import campaign_of, members_of
from core.inputs import Input, Reference
from core.refusals import Refused
from sheets.creation import check_room
from sheets.games import GAMES, games_for
from sheets.models import Character
from sheets.subjects import CHARACTERS, concern
from sheets.viewer import owns, returns_to
from tables.change import Change
from tables.models import Audience, Entry, Role, Table
from tables.registry import TABLES, Data, action
from tables.rights import Permission, open_table, refusal_for, require_campaign
from tables.wording import line
from tables.write import find_locked

LEAVES = line(gettext_lazy("%(name)s leaves this table."))


def _arrival_words(entry: Entry) -> str:
    if not entry.outcome["shared"]:
        return _("%(name)s is now outside any campaign.") % {"name": entry.name}
    told = [_("%(name)s comes to the table.") % {"name": entry.name}]
    if entry.outcome.get("held"):
        told.append(_("A GM holds this character, which was taken from its player, and can hand it over."))
    told += [str(GAMES[key].arrivals[code]) for key, code in entry.outcome.get("games", {}).items()]
    return " ".join(told)


class ArrivalOutcome(serializers.Serializer):
    shared = serializers.BooleanField(help_text="Whether the table is a campaign's.")
    held = serializers.BooleanField(required=False, help_text="It was not its bringer's to play, and passes to a GM.")
    games = serializers.DictField(
        child=serializers.CharField(), required=False, help_text="By game: a code for what the move did to the sheet."
    )


@action(
    CHARACTERS,
    "arrive",
    permission=Permission.OWNER,
    outcome=ArrivalOutcome,
    words=_arrival_words,
    undoable=False,
    when_archived=True,
    reached_by="POST /characters/{id}/bring/",
)
def arrive(change: Change, character: Character, data: Data) -> Data:
    """The second half of a move, in the log of the table that the character comes to."""
    # Only a GM may keep a character hidden in a campaign.
    hidden = character.hidden and change.table.shared and change.by_gm
    change.save(character, table=change.table, hidden=hidden, offered=False, hireling=False)
    outcome = {"shared": change.table.shared, **data}
    if character.commandeered and not change.by_gm:
        if returns_to(character, change.user):
            change.save(character, commandeered=False, former_player="")
        else:
            # As a player, its holder would gain the choices that they could not make as a GM (F8).
            change.save(character, owner_id=next(each.user.id for each in members_of(change.table) if each.gm))
            outcome["held"] = True
    if not hidden:
        change.entry.audience, change.entry.confidant_id = Audience.TABLE, ""
    return outcome


def _move(change: Change, character: Character, destination: Table, match: Data | None = None) -> None:
    change.table.subject = destination.subject = character
    codes = {}
    for game in games_for(character.system):
        game.leave_play(change, character)
        if code := game.move(change, character, destination):
            codes[game.key] = code
    with change.aside(arrive, destination) as arriving:
        arriving.do(character, {"games": codes} if codes else {})
    for game in games_for(character.system):
        game.arrive(change, character, change.table, match or {})


def _private_table(owner: User, like: Table) -> Table:
    table = open_table(owner, language=like.language)
    # As if it had been loaded, so that a game can save to it.
    table.role, table.stored = Role.GM, table.values()
    return table


class BringInput(Input):
    campaign = Reference(help_text="The id of a campaign that the caller is a member of.")
    match = serializers.DictField(
        child=Reference(allow_null=True),
        required=False,
        help_text="Cortex: for a set's key, the campaign's set that its traits go to, or null to leave them."
        " By default sets are matched by key, by title, then by kind.",
    )


@action(
    CHARACTERS,
    "bring",
    input=BringInput,
    words=LEAVES,
    refusals=("already_there", "campaign_archived"),
    undoable=False,
)
def bring(change: Change, character: Character, data: Data) -> None:
    """Moves a character to a campaign, from outside any or from another. Only its owner takes it from a campaign."""
    # Outside a campaign its holder may, even one who took it from its player: nobody else could.
    if change.table.shared and (refusal := refusal_for(Permission.OWNER, role="", owns=owns(change.user, character))):
        raise refusal
    if data["campaign"] == change.table.id:
        raise Refused("already_there", _("This character is already in that campaign."))
    destination = find_locked(TABLES, change.user, data["campaign"])
    if campaign_of(destination).archived:
        raise Refused("campaign_archived", _("This campaign is archived. Restore it first."))
    check_room(destination)
    _move(change, character, destination, data.get("match"))


@action(
    CHARACTERS,
    "take-out",
    permission=Permission.OWNER,
    words=LEAVES,
    refusals=("no_campaign",),
    undoable=False,
    when_archived=True,
)
def take_out(change: Change, character: Character, data: Data) -> None:
    """Takes a character out of its campaign. Its owner keeps it."""
    require_campaign(character.table)
    _move(change, character, _private_table(change.user, change.table))


def send_home(change: Change, character: Character, owner: User) -> None:
    """Takes a character out as a part of another action, with an entry of its own."""
    with change.aside(take_out) as leaving:
        concern(leaving, character)
        _move(leaving, character, _private_table(owner, change.table))
