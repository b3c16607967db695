"""Brings a ledger into a table: all that is ticked or nothing, and nothing twice."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field, replace
from itertools import zip_longest

from django.utils.translation import gettext as _

from scoring import limits
from scoring.formats import Ledger, LedgerGame, document_writer, traces
from scoring.formats.matching import Match, match
from scoring.models import Change, Table
from scoring.naming import fold
from scoring.queries import imports as past
from scoring.queries import ledgers
from scoring.queries.moment import at_one_moment
from scoring.services import housekeeping, import_rows, setup_rows, swaps
from scoring.services.import_checks import check_ledger
from scoring.services.write_path import Action
from scoring.snapshots import Snapshot


@dataclass(frozen=True)
class Ticks:
    """What a person chose. Each match goes by the place of its first game in the ledger."""

    taken: Mapping[int, bool] = field(default_factory=dict)
    apart: Collection[int] = ()
    """They are other games than those that they look like, so both are kept."""

    def takes(self, found: Match) -> bool:
        return self.taken.get(found.places[0], found.ticked)

    def replaces(self, found: Match) -> tuple[int, ...]:
        return () if found.places[0] in self.apart else found.replaces


@dataclass(frozen=True)
class Comparison:
    ledger: Ledger
    """With its players named as the table names them."""
    matches: Sequence[Match]


@dataclass(frozen=True)
class Prepared:
    staged: swaps.Staged
    replaced: list[Snapshot]
    """The games that give way, whole, so that the import can be taken back."""
    declined: Sequence[str] = ()
    """The fingerprints of the games that could have replaced one, and were left unticked."""


@dataclass(frozen=True, kw_only=True)
class Import(Action):
    ledger: Ledger
    staged: Prepared | None = None
    """From `staging`. Without it, all the work is done while other writes wait."""

    def fingerprint(self) -> str:
        return self.ledger.source

    def apply(self, table: Table) -> Change | None:
        prepared = self.staged or _prepare(
            table, compare(table, self.ledger), Ticks(), import_rows.new_holder()
        )
        staged = prepared.staged
        since = table.changes.filter(version__gt=staged.seen, kind=Change.Kind.IMPORT)
        if since.filter(fingerprint=self.fingerprint()).exists():
            return None  # A double tap, and the first was quicker.
        before = {"replaced": prepared.replaced, "current": table.current_game}
        uids = list(map(str, staged.holder.games.values_list("uid", flat=True)))
        if staged.numbers:
            swaps.swap(table, staged)
        if not self.staged:
            staged.holder.delete()
            setup_rows.forget_unseated_players(table)
        if not staged.numbers:
            return None
        if not table.current_game:
            self.carry_on(table, list(staged.numbers))
        after: Snapshot = {"games": len(uids), "uids": uids}
        after |= {"reading": asdict(self.ledger.reading)} if self.ledger.reading else {}
        after |= {"declined": prepared.declined} if prepared.declined else {}
        return Change(kind=Change.Kind.IMPORT, before=before, after=after)

    def carry_on(self, table: Table, numbers: list[int]) -> None:
        """A new table carries on from the export, so that exporting it gives the same again."""
        ledger = self.ledger
        current = ledger.current_game
        table.current_game = current if current in numbers else max(numbers)
        table.name = ledger.name
        table.version = max(ledger.version - 1, 0) if ledger.version <= limits.CARRIED_NUMBER else 0


def compare(table: Table | None, ledger: Ledger) -> Comparison:
    """The ledger, checked, beside what the table has."""
    check_ledger(ledger)
    if table is None or not table.current_game:
        return Comparison(ledger, match(ledger, []))
    with at_one_moment():
        known, former = list(past.traces(table)), past.former_names(table)
        declined = past.declined(table)
        players = dict(table.players.values_list("folded_name", "name"))
    renamed = traces.under_names(ledger, former)
    respelt = traces.respelt(list(map(traces.trace_of, renamed.games)), known, players)
    spellings = {old: players[new] for old, new in respelt.items()}
    renamed = traces.under_names(renamed, spellings)
    now, kept = former | spellings, set(map(fold, renamed.players))
    notes = [
        _("“%(written)s” is taken for %(name)s.") % {"written": name, "name": now[fold(name)]}
        for name in ledger.players
        if fold(name) not in kept
    ]
    matches = match(renamed, known, declined)
    return Comparison(replace(renamed, notes=[*notes, *ledger.notes]), matches)


@contextmanager
def staging(
    table: Table | None,
    ledger: Ledger,
    ticks: Ticks | None = None,
    comparison: Comparison | None = None,
) -> Iterator[Import]:
    """Does an import's long work in short writes. Commit the action that it gives."""
    comparison = comparison or compare(table, ledger)
    holder = import_rows.new_holder()
    try:
        yield Import(ledger=ledger, staged=_prepare(table, comparison, ticks or Ticks(), holder))
    finally:
        housekeeping.purge(holder)


def _prepare(table: Table | None, comparison: Comparison, ticks: Ticks, holder: Table) -> Prepared:
    ledger, taken = comparison.ledger, list(filter(ticks.takes, comparison.matches))
    outgoing = [number for found in taken for number in ticks.replaces(found)]
    incoming = [
        (ledger.games[place], number)
        for found in taken
        for place, number in zip_longest(found.places, ticks.replaces(found))
        if place is not None
    ]

    def fingerprint(game: LedgerGame) -> str:
        return ledger.source[: traces.SOURCE_LENGTH] + traces.fingerprint(game)

    replaced = list(_snapshots(table, outgoing)) if table else []
    staged = swaps.stage(holder, table, ledger.players, incoming, outgoing, fingerprint)
    left = (found for found in comparison.matches if found.replaces and not ticks.takes(found))
    declined = [traces.fingerprint(ledger.games[found.places[0]]) for found in left]
    return Prepared(staged, replaced, declined)


def _snapshots(table: Table, numbers: Sequence[int]) -> Iterator[Snapshot]:
    with at_one_moment():
        rows = table.games.values_list("number", "import_fingerprint", "uid") if numbers else ()
        marks = {number: {"imported_as": mark, "uid": str(uid)} for number, mark, uid in rows}
        for game in ledgers.these_games(table, numbers):
            yield {"game": document_writer.game(game, 1), **marks[game.number]}
