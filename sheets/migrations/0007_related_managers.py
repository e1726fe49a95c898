import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('sheets', '0006_player'),
        ('tables', '0001_initial'),
    ]

    operations = [
        migrations.AlterField(
            model_name='startingsheet',
            name='table',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='tables.table'),
        ),
    ]
