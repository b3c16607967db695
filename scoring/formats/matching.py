"""Says what became of each of a ledger's games at a table, and whether to take it."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from scoring.formats import cells
from scoring.formats.ledger import Ledger
from scoring.formats.pairing import Pairing, pair
from scoring.formats.plans import RowRole
from scoring.formats.runs import SLACK
from scoring.formats.traces import TELLING, Trace, about_the_same_day, fingerprint, trace_of


class Status(StrEnum):
    NEW = "new"
    CONTINUED = "continued"
    CHANGED = "changed"
    HERE = "here"
    DELETED = "deleted"


@dataclass(frozen=True)
class Match:
    """One of the ledger's games; or several, where another target has cut the rounds afresh."""

    places: tuple[int, ...]
    """In the ledger."""
    status: Status
    known: tuple[Trace, ...] = ()
    """The table's games that these are."""
    ticked: bool = True
    """Whether to take it unless told otherwise."""
    loses_work: bool = False
    """Taking it would undo something that was played or corrected at the table."""

    @property
    def replaces(self) -> tuple[int, ...]:
        is_replacing = self.status in (Status.CONTINUED, Status.CHANGED)
        return tuple(trace.number for trace in self.known if is_replacing)


def match(ledger: Ledger, known: Sequence[Trace], declined: Collection[str] = ()) -> list[Match]:
    """`declined` has the fingerprints of games that were not to replace the table's, last time."""
    if not known:
        return [Match((place,), Status.NEW) for place in range(len(ledger.games))]
    pairing = _by_rows(ledger, known) if ledger.before_new_roles else pair(ledger, known)
    left_out = _left_out(ledger)
    matches = (_judged(pairing, places, twins, left_out) for places, twins in pairing.groups())
    return [
        replace(one, ticked=False)
        if one.replaces and fingerprint(ledger.games[one.places[0]]) in declined
        else one
        for one in matches
    ]


def _by_rows(ledger: Ledger, known: Sequence[Trace]) -> Pairing:
    """Pairs the games as they were, and follows each one's rows into the games as they are now."""
    before = pair(replace(ledger, games=ledger.before_new_roles), known)
    pairing = Pairing(list(map(trace_of, ledger.games)), known)
    places = defaultdict(set)
    for place, game in enumerate(ledger.games):
        for row in game.rows:
            places[row].add(place)
    now = {0}
    for earlier, twin in sorted(before.pairs):
        rows = ledger.before_new_roles[earlier].rows
        # A game whose rows are all left out gives way to its neighbour.
        now = {place for row in rows for place in places[row]} or {max(now)}
        pairing.pairs |= {(place, twin) for place in now}
        if twin in before.corrected and _has_the_rows(ledger, now, rows):
            pairing.corrected.add(twin)
    pairing.unsure, pairing.reread = before.unsure, set(pairing.pairs)
    return pairing


def _has_the_rows(ledger: Ledger, places: Collection[int], rows: Sequence[int]) -> bool:
    return [ledger.games[place].rows for place in places] == [rows]


def _left_out(ledger: Ledger) -> list[set[int | None]]:
    """The figures of each such row."""
    odd = ledger.plan.odd_rows if ledger.plan else ()
    no_round = (RowRole.LEFT_OUT, RowRole.TOTAL)
    return [set(map(cells.number, row.cells)) for row, role in odd if role in no_round]


def _judged(
    pairing: Pairing, places: tuple[int, ...], twins: list[int], left_out: Sequence[set[int | None]]
) -> Match:
    new, old = [pairing.new[place] for place in places], [pairing.old[twin] for twin in twins]
    kept = tuple(trace for trace in old if not trace.is_deleted)
    if not kept:
        return Match(places, Status.DELETED if old else Status.NEW, ticked=not old)
    # A sheet has no cards, so it is no match for a game that was played here or exported whole.
    is_as_full = all(t.when.at is None or t.when.at == new[0].when.at for t in kept)
    is_as_imported = all(t.imported_as and not t.is_touched for t in old)
    is_safe = is_as_full and is_as_imported
    if len(new) == len(old) == 1:
        [one], [twin] = new, old
        is_reopened = twin.winners and not one.winners and one.scoring == twin.scoring
        is_the_same = (one.scoring, one.winners) == (twin.scoring, twin.winners)
        if one.lines == twin.lines and is_safe:
            if one.is_on_another_day_than(twin) or not about_the_same_day(one.when, twin.when):
                # A few scores can come up again on another day.
                return Match(places, Status.CHANGED, kept, ticked=one.size > 2 * TELLING)
            # A remark that was taken for a player may have scored nothing.
            is_recast = one.names != twin.names and (places[0], twins[0]) in pairing.reread
            if is_recast or not (is_the_same or is_reopened):
                return Match(places, Status.CHANGED, kept)
        # The table's may have gone on since; or its last round may be one no longer.
        more = twin.figures[len(one.lines) :]
        is_cut_short = more and more[0] and any(row.issuperset(more[0]) for row in left_out)
        if (twin.starts_with(one) and not is_cut_short) or twins[0] in pairing.corrected:
            return Match(places, Status.HERE, kept, ticked=False)
        if one.starts_with(twin):
            return Match(places, Status.CONTINUED, kept, is_safe, loses_work=not is_safe)
    brought, had = (sum(len(trace.lines) for trace in some) for some in (new, old))
    is_sure = brought >= had - SLACK and pairing.unsure.isdisjoint(twins)
    return Match(places, Status.CHANGED, kept, is_safe and is_sure, loses_work=not is_safe)
