"""Version 1.0.0 gave every character of an imported campaign to the importer. The imported log tells who played them."""

from django.db import migrations

from dice.services import fold

COMINGS = ('add-character', 'arrive', 'take', 'hand-over')


def _player(entries):
    """The name of the last person that a character came to in these entries, or an empty one."""
    last = entries.filter(action__in=COMINGS).order_by('sequence').last()
    if last is None:
        return ''
    name = last.outcome.get('member_name') if last.action == 'hand-over' else last.actor_name
    return name[:120] if isinstance(name, str) else ''


def _mend_campaign(apps, founding):
    Character = apps.get_model('sheets', 'Character')
    log = apps.get_model('tables', 'Entry').objects.filter(table=founding.table_id, undone=False)
    seats = apps.get_model('tables', 'Seat').objects.filter(table=founding.table_id).order_by('joined')
    importer, gm_ids = founding.actor, list(seats.filter(role='gm').values_list('user', flat=True))
    imported, since = log.filter(sequence__lt=founding.sequence), log.filter(sequence__gt=founding.sequence)
    own_names = {fold(importer.name), fold(founding.actor_name)}
    # The exporter's lines were ascribed to the importer, who may or may not be the same person.
    exporters = {fold(name) for name in imported.filter(actor=importer).values_list('actor_name', flat=True).distinct()}
    others = {fold(name) for name in seats.exclude(user=importer).values_list('user__name', flat=True)}
    held = Character.objects.filter(table=founding.table_id, owner=importer, offered=False, commandeered=False)
    for character in list(held.defer('notes')):
        # It came later, or has been given a player since, or the importer has played it through a Slip.
        if since.filter(character_id=character.id, action__in=(*COMINGS, 'frequencies/return')).exists():
            continue
        player = _player(imported.filter(character_id=character.id))
        a_gms = not player or fold(player) in exporters
        if a_gms and (character.npc or character.hidden):
            continue
        if fold(player) in own_names and (a_gms or fold(player) not in others):
            continue
        if a_gms and fold(player) not in others:
            # It may be the importer's own under another name, so they can take it.
            fields = {'former_player': importer.name}
        else:
            fields = {'former_player': player, 'importer': importer}
        if importer.id not in gm_ids:
            if 'importer' not in fields:
                continue
            # Only a GM holds a character for somebody else, and a link ends when its sheet changes hands.
            fields |= {'owner': gm_ids[0], 'share_code': None, 'sharer': None}
        Character.objects.filter(id=character.id).update(commandeered=True, **fields)


def find_the_players(apps, schema_editor):
    foundings = apps.get_model('tables', 'Entry').objects.filter(action='import-campaign', table__shared=True)
    # An imported log may tell of earlier imports.
    latest = {entry.table_id: entry for entry in foundings.select_related('actor').order_by('sequence')}
    for founding in latest.values():
        if founding.actor:
            _mend_campaign(apps, founding)


class Migration(migrations.Migration):

    dependencies = [
        ('sheets', '0004_name_the_sharers'),
    ]

    operations = [
        migrations.RunPython(find_the_players, migrations.RunPython.noop),
    ]
