import uuid

from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def name_each_game(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    """Derived, so that an older backup, once restored, names its games as phones know them."""
    games = apps.get_model("scoring", "Game").objects.using(editor.connection.alias)
    for pk, table, number, started_at in list(
        games.values_list("pk", "table__uid", "number", "started_at")
    ):
        games.filter(pk=pk).update(uid=uuid.uuid5(table, f"{number} {started_at}"))


class Migration(migrations.Migration):
    dependencies = [("scoring", "0001_initial")]

    operations = [
        migrations.AddField("game", "uid", models.UUIDField(default=uuid.uuid4)),
        migrations.RunPython(name_each_game, migrations.RunPython.noop),
    ]
