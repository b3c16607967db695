"""Brings a ledger into a table: all of it or nothing, and nothing twice."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from django.db import IntegrityError
from django.db.models import F
from django.utils.translation import gettext as _

from scoring import limits
from scoring.formats import Ledger, LedgerGame
from scoring.formats.ledger import When
from scoring.models import Change, Table
from scoring.naming import fold
from scoring.queries import ledgers
from scoring.queries.moment import at_one_moment
from scoring.services import games, housekeeping, import_rows, names, rounds
from scoring.services.import_checks import check_ledger
from scoring.services.refusals import Invalid, Stale
from scoring.services.write_path import Action

SOURCE_LENGTH = 24
# After one of these, which games are new or who their players are may no longer be so.
UPSETTING = [Change.Kind.IMPORT, Change.Kind.MERGE_PLAYERS, Change.Kind.RESTORE_BACKUP]


@dataclass(frozen=True)
class Staged:
    """An import's new games, stored under a hidden table until one quick write moves them."""

    holder: Table
    seen: int
    numbers: list[int]
    rounds: int


@dataclass(frozen=True, kw_only=True)
class Import(Action):
    ledger: Ledger
    staged: Staged | None = None
    """From `staging`. Without it, all the work is done while other writes wait."""

    def fingerprint(self) -> str:
        return self.ledger.source

    def apply(self, table: Table) -> Change | None:
        staged = self.staged or _stage(table, self.ledger, import_rows.new_holder())
        holder = staged.holder
        since = table.changes.filter(version__gt=staged.seen, kind__in=UPSETTING)
        if since.filter(fingerprint=self.fingerprint()).exists():
            return None  # A double tap, and the first was quicker.
        if staged.numbers:
            if since.exists() or holder.games.count() < len(staged.numbers):
                raise Stale(names.changed_meanwhile_message())
            games.check_room_for_games(table, len(staged.numbers))
            rounds.check_room_for_rounds(table, staged.rounds)
            names.take_over_players(table, holder)
            last = games.next_game_number(table) - 1
            holder.games.update(table=table, number=F("number") + last)
        if not self.staged:
            holder.delete()
        if not staged.numbers:
            return None
        if not table.current_game:
            self.carry_on(table, staged.numbers)
        return Change(kind=Change.Kind.IMPORT, after={"games": len(staged.numbers)})

    def carry_on(self, table: Table, numbers: list[int]) -> None:
        """A new table carries on from the export, so that exporting it gives the same again."""
        ledger = self.ledger
        current = ledger.current_game
        table.current_game = current if current in numbers else max(numbers)
        table.name = ledger.name
        table.version = max(ledger.version - 1, 0) if ledger.version <= limits.CARRIED_NUMBER else 0


@contextmanager
def staging(table: Table | None, ledger: Ledger) -> Iterator[Import]:
    """Does an import's long work in short writes. Commit the action that it gives."""
    holder = import_rows.new_holder()
    try:
        yield Import(ledger=ledger, staged=_stage(table, ledger, holder))
    finally:
        housekeeping.purge(holder)


def _stage(table: Table | None, ledger: Ledger, holder: Table) -> Staged:
    seen = table.version if table else 0
    new = new_games(table, ledger)
    count = sum(len(game.rounds) for game in new)
    if table and new:
        games.check_room_for_games(table, len(new))
        rounds.check_room_for_rounds(table, count)
    if seen or any(game.number > limits.CARRIED_NUMBER for game in new):
        new = [replace(game, number=number) for number, game in enumerate(new, 1)]
    source = ledger.source[:SOURCE_LENGTH]
    try:
        import_rows.store(holder, table, ledger.players, new, lambda game: source + _scores(game))
    except IntegrityError as error:
        # Between two steps, a merge or a restore took away a player.
        raise Stale(names.changed_meanwhile_message()) from error
    return Staged(holder, seen, [game.number for game in new], count)


def new_games(table: Table | None, ledger: Ledger) -> list[LedgerGame]:
    """The ledger's games, checked, without those that the table already has."""
    check_ledger(ledger)
    if table is None or not table.current_game:
        return list(ledger.games)
    here: dict[str, list[tuple[int, When]]] = {}
    with at_one_moment():
        imports = table.games.exclude(import_fingerprint="")
        imported = dict(imports.values_list("number", "import_fingerprint"))
        for game in ledgers.every_game(table):
            # One that was corrected after its import is still the same game.
            for key in {_scores(game), imported.get(game.number, "")[SOURCE_LENGTH:]}:
                here.setdefault(key, []).append((game.number, game.when))

    new, matched = [], set()
    for game in ledger.games:
        twins = (
            n for n, when in here.get(_scores(game), []) if _about_the_same_day(when, game.when)
        )
        if twin := next((number for number in twins if number not in matched), None):
            matched.add(twin)
        else:
            new.append(game)
    source = ledger.source[:SOURCE_LENGTH]
    if new and any(f.startswith(source) and n not in matched for n, f in imported.items()):
        raise Invalid(
            _("This file was already imported here, read another way. Delete those games first.")
        )
    return new


def _scores(game: LedgerGame) -> str:
    """Equal for the same game, whether it came from a spreadsheet, an export or the pad."""
    names = {player: fold(name) for player, name in game.setup.names.items()}
    rounds = [sorted((names[p], n) for p, n in s.scores.items() if n) for s in game.result.counted]
    return hashlib.sha256(repr((sorted(names.values()), rounds)).encode()).hexdigest()[:40]


def _about_the_same_day(one: When, other: When) -> bool:
    first, second = (when.at.date() if when.at else when.on for when in (one, other))
    return not (first and second) or abs(first - second).days <= 1
