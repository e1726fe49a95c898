import core.ids
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('cortex', '0005_related_managers'),
        ('sheets', '0007_related_managers'),
        ('tables', '0002_search'),
    ]

    operations = [
        migrations.CreateModel(
            name='TableRuleset',
            fields=[
                ('id', models.CharField(default=core.ids.new_id, max_length=21, primary_key=True, serialize=False)),
                ('document', models.JSONField()),
                ('version', models.PositiveIntegerField(default=0)),
            ],
        ),
        migrations.RemoveConstraint(
            model_name='trait',
            name='one_trait_a_name',
        ),
        migrations.RemoveConstraint(
            model_name='trait',
            name='trait_on_the_ladder',
        ),
        migrations.RemoveConstraint(
            model_name='trait',
            name='trait_in_a_set',
        ),
        migrations.AddField(
            model_name='cortexsheet',
            name='came_with',
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name='cortexsheet',
            name='challenged_at',
            field=models.PositiveBigIntegerField(default=0),
        ),
        migrations.AddField(
            model_name='cortexsheet',
            name='dropped_sets',
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name='trait',
            name='boxes',
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name='trait',
            name='challenged',
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name='trait',
            name='count',
            field=models.PositiveSmallIntegerField(default=1),
        ),
        migrations.AddField(
            model_name='trait',
            name='counter',
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name='trait',
            name='parent',
            field=models.CharField(blank=True, default='', max_length=21),
        ),
        migrations.AddField(
            model_name='trait',
            name='shutdown',
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name='trait',
            name='spent',
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name='trait',
            name='statement',
            field=models.CharField(blank=True, default='', max_length=300),
        ),
        migrations.AddConstraint(
            model_name='trait',
            constraint=models.UniqueConstraint(fields=('character', 'set', 'parent', 'key'), name='one_trait_a_name'),
        ),
        migrations.AddConstraint(
            model_name='trait',
            constraint=models.CheckConstraint(condition=models.Q(('die__in', (0, 4, 6, 8, 10, 12))), name='trait_on_the_ladder'),
        ),
        migrations.AddField(
            model_name='tableruleset',
            name='table',
            field=models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, to='tables.table'),
        ),
        migrations.AddConstraint(
            model_name='tableruleset',
            constraint=models.UniqueConstraint(fields=('table',), name='one_ruleset_a_table'),
        ),
    ]
