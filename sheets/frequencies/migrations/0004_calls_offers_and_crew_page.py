import core.ids
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('frequencies', '0003_related_managers'),
        ('sheets', '0007_related_managers'),
        ('tables', '0001_initial'),
    ]

    operations = [
        migrations.AddField(
            model_name='frequenciessheet',
            name='call',
            field=models.JSONField(null=True),
        ),
        migrations.CreateModel(
            name='CrewPage',
            fields=[
                ('id', models.CharField(default=core.ids.new_id, max_length=21, primary_key=True, serialize=False)),
                ('ship', models.CharField(blank=True, max_length=120)),
                ('description', models.TextField(blank=True)),
                ('crew', models.TextField(blank=True)),
                ('table', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='tables.table')),
            ],
            options={
                'constraints': [models.UniqueConstraint(fields=('table',), name='one_crew_page_a_table')],
            },
        ),
        migrations.CreateModel(
            name='HelpOffer',
            fields=[
                ('id', models.CharField(default=core.ids.new_id, max_length=21, primary_key=True, serialize=False)),
                ('how', models.CharField(max_length=500)),
                ('helper', models.ForeignKey(db_constraint=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='sheets.character')),
                ('table', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='tables.table')),
                ('to', models.ForeignKey(db_constraint=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='sheets.character')),
            ],
            options={
                'constraints': [models.UniqueConstraint(fields=('table', 'helper'), name='one_help_offer_each')],
            },
        ),
    ]
