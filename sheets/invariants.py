"""What holds for a table's characters after every write."""

from django.db.models import F, Q, QuerySet
from django.utils.translation import gettext as _

from core.refusals import Refused, invalid
from sheets.creation import check_limit
from sheets.models import ASIDE, Character
from sheets.selectors import loaded_characters
from tables.invariants import Write, invariant
from tables.models import Role, Seat, Table

# The one change of owner that leaves a character in the same hands.
ADOPTION = "adopt-guest"


def _members(table: Table, **conditions: str) -> QuerySet:
    return Seat.objects.filter(table=table.id, **conditions).values("user")


@invariant(Character, "archived", "table_id")
def a_campaign_has_room(table: Table, writes: list[Write]) -> None:
    if any(not write.row.archived for write in writes):
        check_limit(table)


def _check_owners(table: Table, characters: QuerySet[Character]) -> None:
    characters = characters.filter(table=table.id)
    if characters.exclude(owner__in=_members(table)).exists():
        raise invalid(_("There is no such member in this campaign."))
    for_a_gm = characters.filter(Q(offered=True) | Q(commandeered=True))
    if for_a_gm.exclude(owner__in=_members(table, role=Role.GM)).exists():
        raise Refused("has_a_player", _("This character already has a player."))


@invariant(Character, "owner_id", "table_id", "offered", "commandeered")
def an_owner_sits_at_the_table(table: Table, writes: list[Write]) -> None:
    """And is a GM, if the character has no player."""
    _check_owners(table, Character.objects.filter(id__in={write.row.id for write in writes}))


@invariant(Seat, "role", "user_id")
def nobody_leaves_a_character_behind(table: Table, writes: list[Write]) -> None:
    # Losing nothing, a promotion or a new seat is never refused.
    lost = [write for write in writes if write.before and not write.sets("role", Role.GM)]
    users = {(write.before or {}).get("user_id", write.row.user_id) for write in lost}
    _check_owners(table, Character.objects.filter(owner__in=users))


@invariant(Seat, "role")
def a_promoted_player_keeps_their_characters(table: Table, writes: list[Write]) -> None:
    promoted = [write.row.user_id for write in writes if write.before and write.sets("role", Role.GM)]
    Character.objects.filter(table=table.id, owner__in=promoted).update(player=F("owner"))


@invariant(Character, *ASIDE)
def only_its_owner_gives_a_character_up_to_the_campaign(table: Table, writes: list[Write]) -> None:
    """Otherwise a GM could set it aside, demote its owner, inherit it and make it Slip (F8)."""
    for write in writes:
        if not (write.before and any(write.sets(mark, True) for mark in ASIDE)):
            continue
        character = Character.objects.filter(id=write.row.id)
        if write.actor_id == write.row.owner_id:
            character.update(player=None)
        elif not any(write.before.get(mark, getattr(write.row, mark)) for mark in ASIDE):
            character.update(player=F("owner"))


def _end_share_links(table: Table, ended: Q) -> None:
    """And those whose maker is neither the owner nor a GM. It is left out of the log, so that no undo revives one."""
    entitled = Q(sharer=F("owner")) | Q(sharer__in=_members(table, role=Role.GM))
    shared = Character.objects.filter(table=table.id, share_code__isnull=False)
    if not (ids := set(shared.filter(ended | ~entitled).values_list("id", flat=True))):
        return
    Character.objects.filter(id__in=ids).update(share_code=None, sharer=None)
    # The answer is rendered from the rows in hand.
    for loaded in loaded_characters(table):
        if loaded.id in ids:
            loaded.share_code = loaded.sharer_id = None
            loaded.stored = loaded.values()


@invariant(Character, "owner_id", "hidden", "table_id")
def a_link_ends_when_its_sheet_changes_hands_or_is_hidden(table: Table, writes: list[Write]) -> None:
    changed = [write for write in writes if write.before and write.action != ADOPTION]
    if changed:
        ids = [write.row.id for write in changed if write.affects(["owner_id"]) or write.sets("hidden", True)]
        _end_share_links(table, Q(id__in=ids))


@invariant(Seat, "role")
def a_gms_links_end_with_the_role(table: Table, writes: list[Write]) -> None:
    """Any GM could read a hidden sheet's link, whoever made it."""
    if any(write.before and write.before["role"] == Role.GM and write.action != ADOPTION for write in writes):
        _end_share_links(table, Q(hidden=True))
