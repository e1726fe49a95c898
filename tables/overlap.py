"""Which later entries stand in the way of an undo.

An entry's `touched` names whole scopes, such as a sheet. The parts of them that it used are worked out here from its
action and its `changes`, so entries of every release are judged alike.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import reduce
from operator import or_

from django.apps import apps
from django.db.models import Q

from tables.models import Entry
from tables.registry import KINDS, Data, Kind
from tables.rows import WHOLE

# A scope's id, and the name of a part of it.
Part = tuple[str, str]


@dataclass
class Use:
    written: set[Part] = field(default_factory=set)
    # Relied on and left as they were, which two entries may both do.
    read: set[Part] = field(default_factory=set)
    actor_id: str | None = None
    character_id: str = ""
    # The scopes of a game's move.
    played: set[str] = field(default_factory=set)
    # The new owner of each character that changed hands.
    handed_over: dict[str, str] = field(default_factory=dict)
    # The character that it brought back into play.
    brought_back: set[str] = field(default_factory=set)

    def is_blocked_by(self, later: "Use") -> bool:
        # Once it has been played, or its new owner has done anything with it, a character is taken back only in the
        # open, which keeps its player's choices (F8).
        if (owner_id := self.handed_over.get(later.character_id)) and (later.played or later.actor_id == owner_id):
            return True
        # Every game's moves rest on the character being in play, whichever game's status says so.
        if self.brought_back & later.played:
            return True
        return _meet(self.written, later.written | later.read) or _meet(self.read, later.written)


def _meet(ones: set[Part], others: set[Part]) -> bool:
    return any(
        scope == other_scope and (part == other_part or WHOLE in (part, other_part))
        for scope, part in ones
        for other_scope, other_part in others
    )


def _returns(kind: Kind, changed: Data) -> bool:
    return kind.is_out_of_play(changed["before"]) and not kind.is_out_of_play(changed["after"])


def use_of(entry: Entry) -> Use:
    scopes, use = set(entry.touched.split()), Use(actor_id=entry.actor_id, character_id=entry.character_id)
    game = entry.action.rpartition("/")[0]
    for changed in entry.changes:
        model = apps.get_model(changed["model"])
        scope = changed["id"] if changed["id"] in scopes else changed["holder"]
        if changed["before"] is None or changed["after"] is None:
            use.written.add((scope, model.part_of(None, game)))
        else:
            use.written |= {(scope, model.part_of(name, game)) for name in changed["after"]}
            if "owner_id" in changed["after"]:
                use.handed_over[scope] = changed["after"]["owner_id"]
            if changed["id"] == entry.character_id and _returns(KINDS[entry.kind], changed):
                use.brought_back.add(scope)
    if not entry.undoable:
        # A character has come or gone, or the changes were erased with their maker's account.
        use.written |= {(scope, WHOLE) for scope in scopes if scope == entry.character_id or not entry.changes}
    if game:
        # A game's rules read all of their own part. A move that changes nothing in a Challenge still takes its turn.
        use.written |= {(scope, game) for scope in scopes}
        use.played = scopes
    else:
        use.read = {(scope, WHOLE) for scope in scopes - {entry.character_id} - {scope for scope, _part in use.written}}
    return use


def in_the_way(entry: Entry) -> Iterator[Entry]:
    """The later entries that still stand and overlap it, latest first. An undo is in nothing's way."""
    scopes = [Q(touched__contains=scope) for scope in entry.touched.split()]
    if not scopes:
        return
    later = Entry.objects.filter(table=entry.table_id, sequence__gt=entry.sequence, undone=False)
    use = use_of(entry)
    for other in later.exclude(kind="entries").filter(reduce(or_, scopes, Q())).order_by("-sequence").iterator(100):
        if use.is_blocked_by(use_of(other)):
            yield other
