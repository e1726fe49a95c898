"""A webhook sends only while whoever added it is a GM of its campaign."""

from django.db.models import Exists, OuterRef
from django.utils import timezone

from integrations.webhooks.models import Webhook
from tables.models import Role, Seat

MAKER_IS_GM = Exists(Seat.objects.filter(table=OuterRef("table"), user=OuterRef("maker"), role=Role.GM))


def stop_orphaned(table_id: str) -> None:
    """Stops those whose maker is a GM no more. Ending the lease keeps a message under way from being recorded."""
    Webhook.objects.filter(~MAKER_IS_GM, table=table_id, stopped=False).update(
        stopped=True, attempts=0, leased_until=timezone.now()
    )
