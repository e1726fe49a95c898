"""Which entries of the log a webhook is sent, and the words of its test."""

from django.utils.translation import gettext as _

from integrations.webhooks.models import Webhook
from tables import log
from tables.models import Entry
from tables.registry import action_of
from tables.undo import ENTRIES

TEST = "test-webhook"


def entries_for(webhook: Webhook, *, after: int, through: int) -> list[Entry]:
    # A test's entry is secret. It only marks the place of a fixed message, and nothing that it says is sent.
    tests = webhook.table.entries.filter(action=TEST)
    news = (log.public(webhook.table) | tests).filter(sequence__gt=after, sequence__lte=through)
    return [entry for entry in news.defer("changes").order_by("sequence") if _wanted(webhook, entry)]


def words_of_test(webhook: Webhook) -> str:
    return _("This is a test from Stepdice. News of %(campaign)s will arrive here.") % {"campaign": webhook.table.name}


def _wanted(webhook: Webhook, entry: Entry) -> bool:
    """Whether it asked for this kind of entry. What it may see is for `log.public` to say."""
    if entry.action == TEST:
        return entry.outcome["webhook"] == webhook.id
    return not webhook.only_rolls or _has_dice(entry)


def _has_dice(entry: Entry) -> bool:
    """Whether it throws dice, reads them, or undoes either."""
    if entry.kind == ENTRIES.name:
        return bool(action_of(Entry(**entry.outcome["undid"])).shows)
    return entry.thrown or bool(action_of(entry).shows and entry.outcome.get("dice"))
