from django.db import migrations, models
from django.db.models import Q


def strings(value):
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        return [text for item in value for text in strings(item)]
    return [value] if isinstance(value, str) else []


def named_in(id, fields):
    """A row's name under its id, and those of its SFX."""
    own = {id: fields["name"]} if "name" in fields else {}
    return own | {sfx["id"]: sfx["name"] for sfx in fields.get("sfx", ())}


def name_the_picks(apps, schema_editor):
    """What a saved pool refers to and is gone by now has its last name in the log."""

    def rows(model):
        return apps.get_model(model).objects.using(schema_editor.connection.alias)

    for sheet in rows("cortex.CortexSheet").exclude(saved_pools=[]).select_related("character").iterator():
        table_id = sheet.character.table_id
        wanted = set(strings([pool["picks"] for pool in sheet.saved_pools]))
        names = {}
        for row in (
            *rows("cortex.Trait").filter(character=sheet.character_id).values("id", "name", "sfx"),
            *rows("cortex.Stress").filter(character=sheet.character_id).values("id", "name"),
            *rows("cortex.SceneAsset").filter(table=table_id).values("id", "name"),
        ):
            names |= named_in(row["id"], row)
        gone = {id for id in wanted - names.keys() if len(id) == 21 and id.isascii() and id.isalnum()}
        if gone:
            # A character who has moved left their earlier entries at other tables.
            tables = rows("tables.Entry").filter(character_id=sheet.character_id).values("table")
            mentions = Q(*(Q(changes__icontains=id) for id in gone), _connector=Q.OR)
            entries = rows("tables.Entry").filter(Q(table=table_id) | Q(table__in=tables), mentions)
            logged = {}
            for changes in entries.order_by("created", "sequence").values_list("changes", flat=True):
                for changed in changes:
                    for fields in filter(None, (changed["before"], changed["after"])):
                        logged |= named_in(changed["id"], fields)
            names = logged | names
        sheet.pick_names = {id: name for id, name in names.items() if id in wanted}
        sheet.save(update_fields=["pick_names"])


def mark_attacks(apps, schema_editor):
    alias = schema_editor.connection.alias
    tests = apps.get_model("cortex.CortexSheet").objects.using(alias).filter(test__kind="defence")
    attacking = [test["challenge_id"] for test in tests.values_list("test", flat=True)]
    apps.get_model("cortex.Challenge").objects.using(alias).filter(id__in=attacking).update(attacking=True)


class Migration(migrations.Migration):
    dependencies = [("cortex", "0003_contest_end"), ("tables", "0001_initial")]

    operations = [
        migrations.AddField(model_name="cortexsheet", name="pick_names", field=models.JSONField(default=dict)),
        migrations.AddField(model_name="challenge", name="attacking", field=models.BooleanField(default=False)),
        migrations.RunPython(name_the_picks, migrations.RunPython.noop),
        migrations.RunPython(mark_attacks, migrations.RunPython.noop),
    ]
