import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('sheets', '0007_related_managers'),
        ('supplies', '0001_initial'),
        ('tables', '0001_initial'),
    ]

    operations = [
        migrations.AlterField(
            model_name='companion',
            name='character',
            field=models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, to='sheets.character'),
        ),
        migrations.AlterField(
            model_name='listeditem',
            name='table',
            field=models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, to='tables.table'),
        ),
        migrations.AlterField(
            model_name='supply',
            name='character',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='sheets.character'),
        ),
    ]
