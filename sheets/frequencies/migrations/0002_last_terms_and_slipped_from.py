from django.db import migrations, models
from django.db.models import Q

AWAY = ('slipped', 'returning')
ANSWERS = ('frequencies/return', 'frequencies/approve-return')
MOVES = ('take-out', 'bring', 'arrive')


def _left_slipped(entries, away_now):
    """The campaigns that a character left while slipped and has not come back to."""
    moves = [entry for entry in entries if entry.action not in MOVES]
    # One that was made slipped, as a copy is, has no Slip in its log.
    away = moves[0].action.endswith('return') if moves else away_now
    tables = set()
    for entry in entries:
        if entry.action not in MOVES:
            # The outcomes of an imported log can be anything.
            status = entry.outcome.get('status') if isinstance(entry.outcome, dict) else None
            away = entry.action == 'frequencies/slip' or status in AWAY
        elif entry.action == 'arrive':
            tables.discard(entry.table_id)
        elif away and entry.shared:
            tables.add(entry.table_id)
    return tables


def remember_who_left_slipped(apps, schema_editor):
    Entry = apps.get_model('tables', 'Entry')
    Sheet = apps.get_model('frequencies', 'FrequenciesSheet')
    EarlierSelf = apps.get_model('frequencies', 'EarlierSelf')
    sheets = Sheet.objects.filter(Q(character__status__in=AWAY) | Q(character__in=EarlierSelf.objects.values('character')))
    for id, status, table_id in list(sheets.values_list('character', 'character__status', 'character__table')):
        log = Entry.objects.filter(character_id=id, undone=False).annotate(shared=models.F('table__shared'))
        log = log.filter(Q(action__in=MOVES) | Q(action__startswith='frequencies/')).order_by('created', 'sequence')
        entries = list(log.values_list('action', 'outcome', 'table_id', 'shared', named=True))
        tables = _left_slipped(entries, status in AWAY) - {table_id}
        Sheet.objects.filter(character=id).update(slipped_from=sorted(tables))
        for changes in log.filter(action__in=ANSWERS).values_list('changes', flat=True):
            made = {changed['model']: changed['id'] for changed in changes if changed['before'] is None}
            if 'frequencies.detail' in made:
                EarlierSelf.objects.filter(id=made['frequencies.earlierself']).update(detail_id=made['frequencies.detail'])


class Migration(migrations.Migration):

    dependencies = [
        ('frequencies', '0001_initial'),
        ('tables', '0001_initial'),
    ]

    operations = [
        migrations.AddField(
            model_name='frequenciessheet',
            name='last_terms',
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name='frequenciessheet',
            name='slipped_from',
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name='earlierself',
            name='detail_id',
            field=models.CharField(blank=True, default='', max_length=21),
        ),
        migrations.RunPython(remember_who_left_slipped, migrations.RunPython.noop),
    ]
