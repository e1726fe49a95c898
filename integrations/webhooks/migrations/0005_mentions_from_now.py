from django.db import migrations
from django.db.models import OuterRef, Subquery


def start_from_now(apps, schema_editor):
    """Discord's webhooks mention the turns that begin from here on."""
    Table, Webhook = apps.get_model("tables", "Table"), apps.get_model("webhooks", "Webhook")
    Webhook.objects.update(mention_cursor=Subquery(Table.objects.filter(id=OuterRef("table")).values("sequence")))
    Webhook.objects.filter(format="discord").update(mentions=True)


class Migration(migrations.Migration):
    dependencies = [("webhooks", "0004_telegram_and_mentions")]

    operations = [migrations.RunPython(start_from_now, migrations.RunPython.noop)]
