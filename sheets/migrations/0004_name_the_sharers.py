from django.db import migrations


def name_the_sharers(apps, schema_editor):
    """A link's maker is in the log, unless that went with its campaign. One that has outlived its reason ends."""
    Character = apps.get_model('sheets', 'Character')
    Entry = apps.get_model('tables', 'Entry')
    Seat = apps.get_model('tables', 'Seat')
    for character in Character.objects.filter(share_code__isnull=False):
        shares = Entry.objects.filter(character_id=character.id, action='share').order_by('created')
        makers = [entry.actor_id for entry in shares if character.share_code in str(entry.changes)]
        sharer_id = makers[0] if makers else character.owner_id
        is_gm = Seat.objects.filter(table=character.table_id, user=sharer_id, role='gm').exists()
        fields = {'sharer': sharer_id} if is_gm or sharer_id == character.owner_id else {'share_code': None}
        Character.objects.filter(id=character.id).update(**fields)


class Migration(migrations.Migration):

    dependencies = [
        ('sheets', '0003_sharer'),
    ]

    operations = [
        migrations.RunPython(name_the_sharers, migrations.RunPython.noop),
    ]
