from django.db import migrations


def find_makers(apps, schema_editor):
    """The log says who added each webhook. Those whose maker is a GM no more are stopped."""
    Entry, Seat = apps.get_model("tables", "Entry"), apps.get_model("tables", "Seat")
    for webhook in apps.get_model("webhooks", "Webhook").objects.all():
        added = Entry.objects.filter(table=webhook.table_id, action="add-webhook", outcome__webhook=webhook.id)
        webhook.maker_id = added.values_list("actor", flat=True).first()
        if not Seat.objects.filter(table=webhook.table_id, user=webhook.maker_id, role="gm").exists():
            webhook.stopped, webhook.attempts = True, 0
        webhook.save()


class Migration(migrations.Migration):
    dependencies = [("webhooks", "0002_name_maker_and_thread")]

    operations = [migrations.RunPython(find_makers, migrations.RunPython.noop)]
