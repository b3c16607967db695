"""What a table remembers of its imports. It is all in the change log."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime
from typing import Any

from django.db.models import Max, QuerySet

from scoring.formats import Options
from scoring.formats.ledger import When
from scoring.formats.traces import SOURCE_LENGTH, Trace, trace_of
from scoring.models import Change, Table
from scoring.naming import fold
from scoring.queries import ledgers
from scoring.snapshots import Snapshot

Kind = Change.Kind
READINGS_RECALLED = 100


def last_reading(table: Table) -> Options | None:
    """The first release kept none, but the games that it imported show how they were scored."""
    imports = _standing_imports(table).filter(after__has_key="reading")
    if kept := imports.reverse().values_list("after__reading", flat=True)[:READINGS_RECALLED]:
        last, *earlier = map(_load_reading, kept)
        return replace(last, earlier=tuple(earlier))
    from_sheets = table.games.exclude(import_fingerprint="").filter(started_at=None)
    game = from_sheets.order_by("number").last()
    if game is None:
        return None
    names = tuple(game.seats.values_list("player__name", flat=True))
    return Options(ruleset=game.ruleset, mode=game.mode, target=game.target, names=names)


def _load_reading(kept: Snapshot) -> Options:
    return Options(**{name: _in_tuples(value) for name, value in kept.items()})


def _in_tuples(value: Any) -> Any:
    return tuple(map(_in_tuples, value)) if isinstance(value, list) else value


def declined(table: Table) -> set[str]:
    """The fingerprints of the games that a person kept from replacing one of the table's."""
    imports = _standing_imports(table).filter(after__has_key="declined")
    return {game for games in imports.values_list("after__declined", flat=True) for game in games}


def last_import(table: Table) -> Change | None:
    return _standing_imports(table).last()


def _standing_imports(table: Table) -> QuerySet[Change]:
    """Those that have not been taken back."""
    taken_back = table.changes.filter(kind=Kind.TAKE_BACK_IMPORT)
    undone = list(taken_back.values_list("after__version", flat=True))
    imports = table.changes.filter(kind=Kind.IMPORT).exclude(version__in=undone)
    return imports.order_by("version")


def brought_by(table: Table, change: Change) -> dict[int, bool]:
    """That import's games that are still there, by number, and whether each is touched."""
    games = table.games.filter(import_fingerprint__startswith=change.fingerprint[:SOURCE_LENGTH])
    uids, changed = (change.after or {}).get("uids"), _last_changes(table)
    wanted = None if uids is None else set(uids)
    return {
        number: changed.get(number, 0) > change.version
        for number, uid in games.values_list("number", "uid")
        if wanted is None or str(uid) in wanted
    }


def _last_changes(table: Table) -> dict[int, int]:
    changes = table.changes.filter(game_number__isnull=False).exclude(kind=Kind.RESUME_GAME)
    return dict(changes.values_list("game_number").annotate(last=Max("version")))


def former_names(table: Table) -> dict[str, str]:
    """Each spelling that was merged away or edited, folded, with that person's name now."""
    present = set(map(fold, table.players.values_list("name", flat=True)))
    was: dict[str, str] = {}
    changes = table.changes.filter(kind__in=(Kind.MERGE_PLAYERS, Kind.EDIT_PLAYER))
    for change in changes.order_by("version"):
        before, after = change.before or {}, change.after or {}
        if change.kind == Kind.MERGE_PLAYERS:
            pairs = [(after["merged"], after["name"])]
        else:
            seats = zip(before["seats"], after["seats"], strict=False)
            pairs = [(old["name"], new["name"]) for old, new in seats if old["name"] != new["name"]]
        for old, new in pairs:
            was = {name: new if fold(now) == fold(old) else now for name, now in was.items()}
            was[fold(old)] = new
    return {old: new for old, new in was.items() if old not in present and fold(new) in present}


def traces(table: Table) -> Iterator[Trace]:
    """Of every game, and of those that were deleted. Read them `at_one_moment`."""
    imported = dict(table.games.values_list("number", "import_fingerprint"))
    imports = table.changes.filter(kind=Kind.IMPORT).order_by("version")
    arrived = {
        source[:SOURCE_LENGTH]: v for source, v in imports.values_list("fingerprint", "version")
    }
    changed = _last_changes(table)
    redated = redated_games(table)
    for game in ledgers.every_game(table):
        imported_as = imported[game.number]
        is_touched = changed.get(game.number, 0) > arrived.get(imported_as[:SOURCE_LENGTH], 0)
        yield replace(
            trace_of(game),
            imported_as=imported_as,
            is_touched=is_touched,
            is_redated=game.number in redated,
        )
    now = {old: fold(new) for old, new in former_names(table).items()}
    deletions = table.changes.filter(kind=Kind.DELETE_GAME, after__has_key="trace")
    for kept in deletions.order_by("version").values_list("after__trace", flat=True):
        yield _load_trace(kept).renamed(now)


def redated_games(table: Table) -> set[int]:
    datings = table.changes.filter(kind=Kind.DATE_GAME).values_list("after__uid", flat=True)
    return set(table.games.filter(uid__in=set(datings)).values_list("number", flat=True))


def dump_trace(trace: Trace, imported_as: str, *, is_redated: bool) -> Snapshot:
    at, on = (moment and moment.isoformat() for moment in trace.when)
    kept = {"lines": trace.lines, "names": sorted(trace.names), "scoring": trace.scoring}
    return {**kept, "at": at, "on": on, "imported_as": imported_as, "is_redated": is_redated}


def _load_trace(kept: Snapshot) -> Trace:
    at, on = kept["at"], kept["on"]
    return Trace(
        number=0,
        lines=tuple(tuple(map(tuple, line)) for line in kept["lines"]),
        names=frozenset(kept["names"]),
        when=When(at and datetime.fromisoformat(at), on and date.fromisoformat(on)),
        scoring=tuple(kept["scoring"]),
        imported_as=kept["imported_as"],
        is_touched=True,
        is_redated=kept.get("is_redated", False),
        is_deleted=True,
    )
