from django.db import migrations

from accounts.identity import username_for


def fold_usernames(apps, schema_editor):
    """Of accounts whose names fold alike, one holds the folded name. The others keep theirs, and sign in by it."""
    users = apps.get_model("accounts", "User").objects.using(schema_editor.connection.alias)
    for id, old in list(users.filter(is_guest=False).order_by("created", "id").values_list("id", "username")):
        new = username_for(old)
        if new and new != old and not users.filter(username=new).exists():
            users.filter(id=id).update(username=new)


class Migration(migrations.Migration):
    dependencies = [("accounts", "0002_allowance")]

    operations = [migrations.RunPython(fold_usernames, migrations.RunPython.noop)]
