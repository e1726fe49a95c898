"""Reading a campaign's webhooks, which only its GMs may."""

from django.db.models import QuerySet

from accounts.models import User
from core.refusals import not_found
from integrations.webhooks.makers import MAKER_IS_GM
from integrations.webhooks.models import Webhook
from tables.models import Table
from tables.rights import Permission, find_table, refusal_for


def campaign_run_by(user: User, id: str) -> Table:
    table = find_table(user, id)
    if not table.shared:
        raise not_found()
    if refusal := refusal_for(Permission.GM, role=table.role, owns=False):
        raise refusal
    return table


def webhooks_of(table: Table) -> list[Webhook]:
    return list(_webhooks(table).order_by("created", "id"))


def find_webhook(table: Table, id: str) -> Webhook:
    webhook = _webhooks(table).filter(id=id).first()
    if webhook is None:
        raise not_found()
    return webhook


def _webhooks(table: Table) -> QuerySet[Webhook]:
    return table.webhooks.select_related("maker").annotate(orphaned=~MAKER_IS_GM)  # type: ignore[no-redef]
