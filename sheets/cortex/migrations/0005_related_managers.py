import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('cortex', '0004_pick_names_and_attacking'),
        ('sheets', '0006_player'),
        ('tables', '0001_initial'),
    ]

    operations = [
        migrations.AlterField(
            model_name='challenge',
            name='table',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='tables.table'),
        ),
        migrations.AlterField(
            model_name='sceneasset',
            name='table',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='tables.table'),
        ),
        migrations.AlterField(
            model_name='stress',
            name='character',
            field=models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, to='sheets.character'),
        ),
        migrations.AlterField(
            model_name='trait',
            name='character',
            field=models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, to='sheets.character'),
        ),
    ]
