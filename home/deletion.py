"""Deleting an account. What others could see of a campaign stays theirs; what only the user could see goes."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from axes.models import AccessAttempt, AccessFailureLog, AccessLog
from django.db.models import Min, Q, QuerySet, TextField
from django.db.models.functions import Cast
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.models import User
from campaigns.actions.invitations import join
from campaigns.actions.members import MemberOutcome, belongs_to_the_campaign, leave, outcome_of
from campaigns.actions.moving import send_home
from campaigns.models import Campaign
from campaigns.publishing.counts import keep_counts
from campaigns.publishing.models import RollPage
from campaigns.seat_links.actions import take_seat
from campaigns.selectors import Member, campaigns_of, members_of
from core.inputs import Input, Name, validated
from core.refusals import forbidden, invalid
from dice.services import fold
from integrations.webhooks.models import Webhook
from sheets.models import Character, Portrait
from sheets.portraits.actions import remove_portrait, set_portrait
from sheets.scenes.models import Scene, Status
from sheets.selectors import everyone_at
from tables import indexing
from tables.change import Change
from tables.models import Audience, Entry, Role, Table
from tables.registry import TABLES, Data, action
from tables.rights import Permission, require_whole_account, tables_of
from tables.stream.notify import notify
from tables.transactions import atomic_with_retry, lock_user
from tables.wording import line
from tables.write import perform


class DeletionInput(Input):
    name = Name(help_text="The account's name, as a confirmation.")


@dataclass(frozen=True)
class Fate:
    """What becomes of a campaign. With no heir, nobody else is in it, and it is deleted."""

    table: Table
    heir: Member | None
    # The heir is a player, who becomes the GM.
    promotes: bool


def fate_of(table: Table, user: User) -> Fate:
    others = [member for member in members_of(table) if member.user.id != user.id]
    heir = min(others, key=lambda member: not member.gm, default=None)
    return Fate(table, heir, promotes=heir is not None and not heir.gm)


@action(
    TABLES,
    "bequeath",
    permission=Permission.GM,
    outcome=MemberOutcome,
    words=line(gettext_lazy("%(member_name)s takes over the campaign from %(actor)s.")),
    undoable=False,
    reached_by="POST /account/delete/",
)
def bequeath(change: Change, table: Table, data: Data) -> Data:
    """Leaves a departing GM's campaign to another GM, or to the longest-standing player."""
    fate = fate_of(table, change.user)
    assert fate.heir
    change.save(fate.heir.seat, role=Role.GM)
    for character in everyone_at(table):
        if character.owner_id != change.user.id or not belongs_to_the_campaign(character):
            continue
        # A promoted player was never meant to see the old GM's hidden characters. One that is a player's stays.
        if character.hidden and fate.promotes and not character.commandeered:
            send_home(change, character, change.user)
        else:
            change.save(character, owner_id=fate.heir.user.id)
    return outcome_of(fate.heir)


@atomic_with_retry
def delete_account(*, user: User, data: Data) -> None:
    require_whole_account(user)
    # A token handed to a bot must not be able to destroy everything. An account with only tokens has no other way.
    if user.token and (user.is_guest or user.has_usable_password()):
        raise forbidden(_("A token cannot delete this account. Sign in and delete it from the account page."))
    if fold(validated(DeletionInput, data)["name"]) != fold(user.name):
        raise invalid(_("That is not the name of your account. Nothing was deleted."))
    lock_user(user.id)
    fates = [fate_of(table, user) for table in campaigns_of(user).order_by("id")]
    farewells = [_depart(user, fate) for fate in fates if fate.heir]

    # Leaving took the user's characters to private tables, so all that is left is theirs alone.
    tables = list(tables_of(user).values_list("id", flat=True))
    characters = Character.objects.filter(owner=user.id)
    portraits = _portraits(characters, tables)
    private = Entry.objects.filter(actor=user.id, audience=Audience.PRIVATE)
    erased_at = {*private.values_list("table", flat=True), *(fate.table.id for fate in fates if fate.promotes)} - {
        *tables
    }
    private.delete()
    # A farewell holds only ids, and tells open pages to update themselves.
    for entries in _traces(user, characters, tables):
        _forget_changes(entries.exclude(id__in=farewells))
    # These may show the user's own name. A character's pages close with the character.
    RollPage.objects.filter(entry__actor=user.id, entry__kind=TABLES.name).delete()
    keep_counts(tables)
    Table.objects.filter(id__in=tables).delete()
    for model in (AccessAttempt, AccessFailureLog, AccessLog):
        model.objects.filter(username=user.username).delete()
    User.objects.filter(id=user.id).delete()
    _sweep(portraits)
    # They hold the words of the entries that were deleted.
    for id in erased_at:
        indexing.remake_blocks(id)
    for id in tables:
        notify(id)


def _depart(user: User, fate: Fate) -> str:
    id = fate.table.id
    if fate.table.role == Role.GM:
        perform(bequeath, user=user, subject_id=id, data={})
    farewell = perform(leave, user=user, subject_id=id, data={}).entry
    if fate.promotes:
        # The new GM was never meant to read the old one's secrets.
        Campaign.objects.filter(table=id).update(gm_notes="")
        Webhook.objects.filter(table=id).delete()
        Entry.objects.filter(table=id, audience=Audience.SECRET, confidant_id__in=(user.id, "")).delete()
        _forget_changes(Entry.objects.filter(table=id).exclude(id=farewell.id))
        Scene.objects.filter(table=id).exclude(status=Status.RUNNING).delete()
        Scene.objects.filter(table=id).update(gm_notes="", contents={}, unrevealed=[])
    return farewell.id


def _traces(user: User, characters: QuerySet[Character], own_tables: Collection[str]) -> Iterator[QuerySet[Entry]]:
    """The entries at others' tables that hold something of the user's. Each query is served by an index."""
    elsewhere = Entry.objects.exclude(table__in=own_tables)
    acted = elsewhere.filter(actor=user.id)
    yield acted
    yield elsewhere.filter(character_id__in=characters.values("id"))
    # Taking a seat is an entry. Nothing names the user at other tables, or from before they joined.
    seated = Q(action__in=(join.name, take_seat.name))
    for id, joined in acted.values_list("table").annotate(joined=Min("sequence", filter=seated)):
        yield _with_text(Entry.objects.filter(table=id, sequence__gte=joined or 0)).filter(text__contains=user.id)


def _with_text(entries: QuerySet[Entry]) -> QuerySet:
    return entries.alias(text=Cast("changes", TextField()))


def _forget_changes(entries: QuerySet[Entry]) -> None:
    entries.update(changes=[], undoable=False)


def _portraits(characters: QuerySet[Character], tables: Collection[str]) -> set[str]:
    """Every picture that the user's characters have had."""
    entries = Entry.objects.filter(
        character_id__in=characters.values("id"), action__in=(set_portrait.name, remove_portrait.name)
    )
    changes = [changed for each in entries.values_list("changes", flat=True) for changed in each]
    ids = {changed[side].get("portrait_id") for changed in changes for side in ("before", "after")}
    ids |= {*characters.values_list("portrait_id", flat=True)}
    return {*filter(None, ids), *Portrait.objects.filter(table__in=tables).values_list("id", flat=True)}


def _sweep(ids: set[str]) -> None:
    """Deletes the pictures that no copy of a character shows, or could get back by an undo."""
    unused = ids - set(Character.objects.filter(portrait__in=ids).values_list("portrait_id", flat=True))
    for id, table_id in Portrait.objects.filter(id__in=unused).values_list("id", "table_id"):
        entries = _with_text(Entry.objects.filter(table=table_id, undoable=True))
        if table_id is None or not entries.filter(text__contains=id).exists():
            Portrait.objects.filter(id=id).delete()
