import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('frequencies', '0002_last_terms_and_slipped_from'),
        ('sheets', '0006_player'),
    ]

    operations = [
        migrations.AlterField(
            model_name='detail',
            name='character',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='sheets.character'),
        ),
        migrations.AlterField(
            model_name='earlierself',
            name='character',
            field=models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, to='sheets.character'),
        ),
    ]
