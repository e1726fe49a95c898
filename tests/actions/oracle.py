"""What must be true after every request, worked out from the rows and without the product's own invariants."""

import json
import re
from collections import Counter
from dataclasses import dataclass, field

from django.db.models import Count, Max
from django.db.models.functions import Length

from core import limits
from integrations.webhooks.messages import TEST
from integrations.webhooks.models import Webhook
from integrations.webhooks.outbox import entries_for
from sheets.models import Character, PrivateNote
from tables.models import Entry, Seat, Table
from tables.stream.batch import read_batch
from tables.stream.subscriptions import Subscription

# A contest or a treatment goes on naming its other side, who was in sight when it began. A copy's id opens nothing.
KNOWN = re.compile(r'"(rival_id|patient_id|copy)": "\w+"')
FIELDS = ("id", "table", "owner", "hidden", "offered", "commandeered", "archived", "share_code")


@dataclass
class Link:
    maker: str
    # Everyone who could have copied it.
    readers: set = field(default_factory=set)
    ended: bool = False


class Oracle:
    def __init__(self):
        self.links, self.sequences, self.characters, self.roles = {}, {}, {}, {}
        self.done, self.accounts = set(), {}

    def rename(self, guest_id, user_id):
        self.accounts[guest_id] = user_id
        for link in self.links.values():
            link.maker = user_id if link.maker == guest_id else link.maker
            link.readers = {user_id if id == guest_id else id for id in link.readers}

    def gms(self, table_id):
        return {user for (table, user), role in self.roles.items() if table == table_id and role == "gm"}

    def managers(self, character):
        return {character.owner, *self.gms(character.table)}

    def check(self, actor_id, user_ids):
        before = self.characters
        self.roles = {(table, user): role for table, user, role in Seat.objects.values_list("table", "user", "role")}
        self.characters = {row.id: row for row in Character.objects.values_list(*FIELDS, named=True)}
        self.check_owners()
        self.check_limits()
        self.check_links(actor_id)
        for id, sequence in Table.objects.values_list("id", "sequence"):
            assert self.gms(id), "a table has no GM"
            if sequence > (seen := self.sequences.get(id, 0)):
                # An imported log tells of times when its characters were not hidden.
                self.check_news(id, seen, user_ids if seen else (), before)
            self.sequences[id] = sequence
        for table_id, maker_id in Webhook.objects.filter(stopped=False).values_list("table", "maker"):
            assert maker_id in self.gms(table_id), "a webhook outlives its maker's role"

    def check_owners(self):
        for character in self.characters.values():
            assert (character.table, character.owner) in self.roles, "an owner has no seat"
            if character.offered or character.commandeered:
                assert character.owner in self.gms(character.table), "a player holds what is a GM's"
            assert not (character.offered and character.hidden)

    def check_limits(self):
        playing = Counter(character.table for character in self.characters.values() if not character.archived)
        assert max(playing.values(), default=0) <= limits.CHARACTERS
        assert (PrivateNote.objects.aggregate(most=Max(Length("text")))["most"] or 0) <= limits.NOTES
        assert not Table.objects.filter(shared=False).annotate(count=Count("seats")).filter(count__gt=1).exists()

    def check_links(self, actor_id):
        live = {character.share_code: character for character in self.characters.values() if character.share_code}
        for code, link in self.links.items():
            assert not (link.ended and code in live), "a link has come back"
            link.ended = code not in live
        for code, character in live.items():
            link = self.links.setdefault(code, Link(actor_id))
            link.readers |= self.managers(character)
            assert link.maker in self.managers(character), "a link outlives its maker's right"
            assert not character.hidden or link.readers <= self.managers(character), "a link shows a hidden sheet"

    def check_news(self, table_id, after, user_ids, before):
        entries = {entry.id: entry for entry in Entry.objects.filter(table=table_id, sequence__gt=after)}
        self.done |= {(entry.kind, entry.action) for entry in entries.values()}
        for entry in entries.values():
            if entry.action == "undo":
                self.check_nothing_later_was_lost(entry)
        if not user_ids:
            return
        hidden = [
            now
            for now in self.characters.values()
            if now.hidden and now.table == table_id and before.get(now.id, now).hidden
        ]

        def check_told(user_id, entry):
            # Its owner hears that it is taken from them.
            secrets = [
                each.id for each in hidden if user_id not in (*self.managers(each), before.get(each.id, each).owner)
            ]
            assert entry.audience == "table" or user_id in (entry.confidant_id, *self.gms(table_id))
            assert entry.audience != "private" or user_id == entry.actor_id
            # An undo repeats a line that its readers have had already.
            if entry.action != "undo":
                told = KNOWN.sub("", json.dumps([entry.character_id, entry.outcome], default=str))
                assert not [id for id in secrets if id in told], f"a hidden character is told of: {told}"

        readers = [Subscription(table_id, id, None, "en", after) for id in user_ids]
        for reader, text in read_batch(table_id, after, readers).texts.items():
            assert (table_id, reader.user_id) in self.roles, "a stream reaches a stranger"
            for line in text.decode().splitlines():
                if line.startswith("data: ") and (id := json.loads(line.removeprefix("data: ")).get("id")):
                    check_told(reader.user_id, entries[id])
        for webhook in Webhook.objects.filter(table=table_id, stopped=False):
            for entry in entries_for(webhook, after=after, through=webhook.table.sequence):
                if entry.action != TEST:
                    check_told("nobody", entry)

    def check_nothing_later_was_lost(self, undoing):
        """Every value that an undo replaced is one that its entry had written."""
        written, replaced = {}, {}
        for changed in Entry.objects.get(id=undoing.outcome["entry"]).changes:
            written |= {(changed["id"], name): value for name, value in (changed["after"] or {}).items()}
        for changed in reversed(undoing.changes):
            replaced |= {(changed["id"], name): value for name, value in (changed["before"] or {}).items()}
        for key in written.keys() & replaced.keys():
            assert self.spelt(written[key]) == self.spelt(replaced[key]), key

    def spelt(self, value):
        """A guest who signed in is the same person as their account."""
        return re.sub(r"\w+", lambda word: self.accounts.get(word[0], word[0]), json.dumps(value, sort_keys=True))
