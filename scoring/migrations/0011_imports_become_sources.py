"""Gives the games of each file that a table imported a source, with the way it was read."""

from collections import defaultdict
from typing import Any

from django.db import migrations

# A game's fingerprint began with this much of its file's, which the change log has too.
FILE_PART = 24


def make_sources(apps: Any, editor: Any) -> None:
    games, changes, sources = (
        apps.get_model("scoring", name).objects.using(editor.connection.alias)
        for name in ("Game", "Change", "Source")
    )
    files = defaultdict(list)
    for game in games.exclude(import_fingerprint="").defer("summary").order_by("number"):
        files[game.table_id, game.import_fingerprint[:FILE_PART]].append(game)
    for (table, file), brought in files.items():
        logged = changes.filter(table_id=table, kind="import", fingerprint__startswith=file)
        imports = list(logged.order_by("version"))
        when = {"imported_at": imports[-1].made_at} if imports else {}
        reading = (imports[-1].after or {}).get("reading") if imports else None
        source = sources.create(table_id=table, mapping=_mapping(reading, brought[-1]), **when)
        versions = {uid: one.version for one in imports for uid in one.after.get("uids", ())}
        for game in brought:
            game.source = source
            game.imported_in = versions.get(str(game.uid), imports[0].version if imports else 0)
        games.bulk_update(brought, ["source", "imported_in"], batch_size=200)


def _mapping(reading: dict[str, Any] | None, game: Any) -> dict[str, Any]:
    """The first release kept no reading, but its games show how they were scored."""
    if not reading:
        return {"ruleset": game.ruleset, "mode": game.mode, "target": game.target}
    kept = ("ruleset", "mode", "totals", "dates", "sheet", "layout", "header")
    roles = [*reading.get("columns", ()), *((one, "left-out") for one in reading.get("ignore", ()))]
    return {
        **{name: reading[name] for name in kept if reading.get(name)},
        "target": reading.get("target", "usual"),
        "columns": [[int(key[1:]) if _is_a_place(key) else key, role] for key, role in roles],
    }


def _is_a_place(key: str) -> bool:
    return key.startswith("@") and key[1:].isdecimal()


class Migration(migrations.Migration):
    dependencies = [("scoring", "0010_sources_and_uploads")]

    operations = [migrations.RunPython(make_sources, migrations.RunPython.noop)]
