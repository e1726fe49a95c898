"""Making, cancelling and using the link. None of it can be undone, like any change of seats."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework import serializers

from accounts.links import dead_link, digest_of, new_secret
from accounts.models import User
from accounts.sessions import is_nameless
from campaigns.actions.members import MemberInput, MemberOutcome, outcome_of
from campaigns.seat_links.handing_over import hand_over_seat
from campaigns.seat_links.models import SeatLink
from campaigns.selectors import Member, member_named, require_shared
from core.refusals import Refused
from tables.change import Change
from tables.models import Entry, Role, Seat, Table
from tables.registry import TABLES, Data, action
from tables.rights import Permission
from tables.transactions import atomic_with_retry, lock_table
from tables.wording import line
from tables.write import Done, perform

# Long enough for a table that posts once a day.
LIFE = timedelta(days=2)


def unused_links() -> QuerySet[SeatLink]:
    """Signing up is no write at a table, so it is looked for here."""
    return SeatLink.objects.filter(expires__gt=timezone.now(), seat__user__is_guest=True)


def find_seat_link(text: str) -> SeatLink | None:
    return (
        unused_links().select_related("seat__user", "seat__table", "maker__user").filter(digest=digest_of(text)).first()
    )


def refusal_to_make(member: Member) -> Refused | None:
    if not member.user.is_guest:
        return Refused("not_a_guest", _("This member has an account, and can sign in to it from any device."))
    if member.gm:
        # A link that went astray would open the GM's notes and every secret.
        return Refused("gm_seat", _("A link cannot give a GM's seat. Make this member a player first."))
    return None


def refusal_to_take(link: SeatLink, user_id: str | None) -> Refused | None:
    own = Seat.objects.filter(table=link.seat.table_id, user=user_id or "").first()
    if own == link.seat:
        return Refused("own_seat", _("This seat is already yours. The link still works on another device."))
    if own and own.role == Role.GM:
        # They would get the choices that are a player's alone (F8).
        return Refused("gm_seat", _("A GM cannot take a player's seat. Send this link to the player."))
    return None


@action(
    TABLES,
    "make-seat-link",
    permission=Permission.GM,
    input=MemberInput,
    outcome=MemberOutcome,
    words=line(gettext_lazy("%(actor)s makes a link that gives this member their seat back: %(member_name)s.")),
    refusals=("not_a_guest", "gm_seat"),
    undoable=False,
    reached_by="POST /campaigns/{id}/seat-links/",
)
def make_link(change: Change, table: Table, data: Data) -> Data:
    """Makes a one-time link with which a locked-out guest takes their seat back. It replaces any earlier one."""
    require_shared(table)
    member = member_named(table, data["member"])
    if refusal := refusal_to_make(member):
        raise refusal
    return outcome_of(member)


@atomic_with_retry
def issue_seat_link(
    *, user: User, id: str, data: Any, key: str | None, precondition: Callable[[Table], None] | None = None
) -> tuple[Done, str | None]:
    """The secret never passes through the action, so it cannot reach the log. A repeat of `key` gets none."""
    done = perform(make_link, user=user, subject_id=id, data=data, key=key, precondition=precondition)
    if not done.entries:
        return done, None
    seat, maker = (member_named(done.subject, each).seat for each in (done.entry.outcome["member"], user.id))
    secret = new_secret()
    fields = {"maker": maker, "digest": digest_of(secret), "expires": done.entry.created + LIFE}
    SeatLink.objects.update_or_create(seat=seat, defaults=fields)
    return done, secret


@action(
    TABLES,
    "cancel-seat-link",
    permission=Permission.GM,
    input=MemberInput,
    outcome=MemberOutcome,
    words=line(gettext_lazy("%(actor)s cancels the link to this member's seat: %(member_name)s.")),
    refusals=("no_link",),
    undoable=False,
)
def cancel_link(change: Change, table: Table, data: Data) -> Data:
    """Ends the unused link to a member's seat."""
    require_shared(table)
    member = member_named(table, data["member"])
    if not unused_links().filter(seat=member.seat.id).delete()[0]:
        raise Refused("no_link", dead_link().message)
    return outcome_of(member)


class Taking(MemberInput):
    gm_name = serializers.CharField()


class Taken(MemberOutcome):
    gm_name = serializers.CharField(help_text="Who made the link.")


def _taking_words(entry: Entry) -> str:
    if entry.actor_name == entry.outcome["member_name"]:
        text = _("%(actor)s is back at the table, by a link from %(gm_name)s.")
    else:
        text = _("%(actor)s takes over the seat of %(member_name)s, by a link from %(gm_name)s.")
    return text % {"actor": entry.actor_name, **entry.outcome}


@action(
    TABLES,
    "take-seat",
    permission=Permission.MEMBER,
    input=Taking,
    outcome=Taken,
    words=_taking_words,
    refusals=("own_seat", "gm_seat"),
    undoable=False,
    reached_by="POST /seat-links/accept/",
)
def take_seat(change: Change, table: Table, data: Data) -> Data:
    """Gives the caller a guest's seat and their characters at this table, and nothing else of theirs."""
    member = member_named(table, data["member"])
    hand_over_seat(change, member)
    return outcome_of(member) | {"gm_name": data["gm_name"]}


@atomic_with_retry
def accept_seat_link(*, user: User | None, text: str, key: str | None = None) -> tuple[Done, User]:
    """With no `user`, the seat goes to a new guest. A guest with no name takes the old one's."""
    if link := find_seat_link(text):
        lock_table(link.seat.table_id)
    # It may have been used or ended while we waited for the lock.
    if not (link := link and find_seat_link(text)):
        raise dead_link()
    seat = link.seat
    if refusal := refusal_to_take(link, user.id if user else None):
        raise refusal
    taker = user or User.objects.create_guest(seat.user.name)
    if is_nameless(taker):
        taker.name = seat.user.name
        taker.save(update_fields=["name"])

    def seated() -> str:
        """They may have come back by the invitation already."""
        Seat.objects.get_or_create(table=seat.table, user=taker, defaults={"role": Role.PLAYER, "joined": seat.joined})
        return seat.table_id

    data = {"member": seat.user_id, "gm_name": link.maker.user.name}
    return perform(take_seat, user=taker, subject_id=seated, data=data, key=key), taker
