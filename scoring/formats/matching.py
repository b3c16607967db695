"""Finds which of a ledger's games a table has already, and what became of each."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from scoring.formats.corrections import Corrections
from scoring.formats.ledger import Ledger
from scoring.formats.runs import SLACK, Rows
from scoring.formats.traces import (
    SOURCE_LENGTH,
    TELLING,
    Trace,
    about_the_same_day,
    fingerprint,
    trace_of,
)

# With no neighbour in place, or one: the share of scores that are in both, and how many may not be.
ALIKE_ENOUGH = ((0.5, 4), (0.2, 8))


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


def match(ledger: Ledger, known: Sequence[Trace]) -> list[Match]:
    if not known:
        return [Match((place,), Status.NEW) for place in range(len(ledger.games))]
    pairing = Pairing(list(map(trace_of, ledger.games)), known)
    # From the surest sign to the least sure. Each looks only at what those before it left.
    pairing.by_key(lambda trace: trace.when.at, lambda _new, _old: True)
    pairing.by_key(_scores, lambda new, old: _is_dated_alike(new, old) and new.title == old.title)
    pairing.by_key(
        _scores,
        lambda new, old: (
            _is_dated_alike(new, old) and (new.is_named_like(old) or new.size > 2 * TELLING)
        ),
    )
    pairing.by_key(
        _scores,
        lambda new, old: new.size >= TELLING and bool(old.imported_as) and new.is_named_like(old),
    )
    pairing.as_first_imported(ledger)
    pairing.by_key(lambda trace: trace.lines[:1] if trace.size else None, _goes_on)
    pairing.by_runs()
    pairing.by_order()
    pairing.by_neighbours(is_last_sheet=ledger.is_last_sheet)
    pairing.by_day()
    pairing.by_source(ledger.source[:SOURCE_LENGTH])
    return list(pairing.matches())


def _scores(trace: Trace) -> Hashable:
    return trace.lines if trace.size else (len(trace.lines), trace.names, trace.scoring[:2])


def _is_dated_alike(new: Trace, old: Trace) -> bool:
    may_be_corrected = old.is_redated or (old.is_touched and bool(old.imported_as))
    return about_the_same_day(new.when, old.when) or may_be_corrected


def _starts_with(whole: Trace, part: Trace) -> bool:
    return whole.lines[: len(part.lines)] == part.lines


def _goes_on(new: Trace, old: Trace) -> bool:
    part, whole = sorted((new, old), key=lambda trace: len(trace.lines))
    is_open = not part.winners or (part.size >= TELLING and new.scoring == old.scoring)
    is_related = old.imported_as or part.size >= TELLING or (new.when.on and old.when.at)
    fits = _is_dated_alike(new, old) and new.is_named_like(old)
    return bool(is_open and is_related and fits and _starts_with(whole, part))


class Pairing:
    def __init__(self, new: list[Trace], known: Sequence[Trace]) -> None:
        # A game that is still there comes before a deleted twin.
        self.new, self.old = new, sorted(known, key=lambda trace: trace.is_deleted)
        self.pairs: set[tuple[int, int]] = set()
        self.corrected: set[int] = set()
        self.unsure: set[int] = set()
        """Known games that may have been corrected, or only followed by another."""

    def left(self) -> tuple[list[int], list[int]]:
        new, old = ({pair[side] for pair in self.pairs} for side in (0, 1))
        return (
            [place for place in range(len(self.new)) if place not in new],
            [place for place in range(len(self.old)) if place not in old],
        )

    def by_key(
        self, key: Callable[[Trace], Hashable], fits: Callable[[Trace, Trace], bool]
    ) -> None:
        new, old = self.left()
        waiting = defaultdict(list)
        for place in old:
            waiting[key(self.old[place])].append(place)
        waiting.pop(None, None)
        for place in new:
            twins = waiting.get(key(self.new[place]), [])
            found = (twin for twin in twins[:500] if fits(self.new[place], self.old[twin]))
            if (twin := next(found, None)) is not None:
                twins.remove(twin)
                self.pairs.add((place, twin))

    def as_first_imported(self, ledger: Ledger) -> None:
        """One that was corrected after its import is still the game that the file has."""
        new, old = self.left()
        touched = (place for place in old if self.old[place].is_touched)
        were = {self.old[place].imported_as[SOURCE_LENGTH:]: place for place in touched}
        for place in new if were else ():
            if (twin := were.pop(fingerprint(ledger.games[place]), None)) is not None:
                self.pairs.add((place, twin))
                self.corrected.add(twin)

    def by_runs(self) -> None:
        """Most of its scores come in the same order, wherever the games are now cut."""
        new, old = self.left()
        rows = Rows([(place, self.new[place]) for place in new])
        for twin in old if new else ():
            known = self.old[twin]
            run = rows.best_run(known)
            places = rows.games(run)
            there = sum(len(self.new[place].lines) for place in places)
            misses = min(len(known.lines), there) - len(run)
            is_most = sum(len(rows.lines[row]) for row in run) >= TELLING and misses <= len(run)
            # Cut afresh, a game may begin on another day.
            is_whole = len(run) == len(known.lines)
            fits = is_whole or any(_could_be(self.new[place], known) for place in places)
            if is_most and fits and rows.is_beyond_chance(run, misses):
                self.pairs |= {(place, twin) for place in places}
                rows.claimed.update(run)
        self.by_short_runs(rows)

    def by_short_runs(self, rows: Rows) -> None:
        """Too short to tell alone, but enough else that was imported is in this file too."""
        imported = [twin for twin in self.left()[1] if self.old[twin].imported_as]
        found = {twin: run for twin in imported if (run := rows.claim(self.old[twin]))}
        paired = {twin for _place, twin in self.pairs if self.old[twin].imported_as}
        if sum(self.old[twin].size for twin in (*found, *paired)) >= TELLING:
            self.pairs |= {
                (place, twin) for twin, run in found.items() for place in rows.games(run)
            }

    def by_order(self) -> None:
        """The sheet begins with all the figures that were imported, under other names."""
        new, old = self.left()
        imported = sorted((t for t in old if self.old[t].source), key=lambda t: self.old[t].number)
        pairs = set(zip(new, imported, strict=False))
        traces = [(self.new[place], self.old[twin]) for place, twin in pairs]
        # Where each game gives out the same points, any two sheets have the same figures.
        is_telling = len({twin.figures for _one, twin in traces if twin.size > 1}) >= TELLING
        are_alike = all(
            one.figures == twin.figures and _could_be(one, twin) for one, twin in traces
        )
        if len(pairs) == len(imported) and is_telling and are_alike:
            self.pairs |= pairs

    def by_neighbours(self, *, is_last_sheet: bool) -> None:
        """A game too short to tell by its scores, where it stood in the file last time."""
        new, old = map(set, self.left())
        after = {twin + 1: place + 1 for place, twin in sorted(self.pairs)}
        missing = Counter(self.old[twin].source for twin in old)
        for twin in sorted(old):
            known = self.old[twin]
            is_first = not twin or self.old[twin - 1].source != known.source
            place = after.get(twin, 0 if is_first else -1)
            if place in new and known.source and _could_be(one := self.new[place], known):
                # The more of its neighbours are where they were, the less it has to show itself.
                neighbours = (twin in after) + ((place + 1, twin + 1) in self.pairs)
                neighbours = neighbours or is_last_sheet
                is_sure = neighbours == 2 or _is_alike(one, known, *ALIKE_ENOUGH[neighbours])
                is_all_else_here = missing[known.source] == 1
                if is_sure or (is_all_else_here and self.ends_a_row(place, twin, is_last_sheet)):
                    self.pairs.add((place, twin))
                    new.remove(place)
                    after[twin + 1] = place + 1
                    if not is_sure and one.figures != known.figures:
                        self.unsure.add(twin)

    def ends_a_row(self, place: int, twin: int, is_last_sheet: bool) -> bool:
        """A sheet's first or last game has neighbours on one side only, so it takes two there."""
        one, known = self.new[place], self.old[twin]
        if one.names != known.names or known.is_deleted:
            return False
        is_swapped = is_last_sheet and one.figures == known.figures
        return any(
            all(
                (place + step, twin + step) in self.pairs
                and (is_swapped or self.old[twin + step].source == known.source)
                for step in side
            )
            for side in ((1, 2), (-1, -2))
        )

    def by_day(self) -> None:
        """A game has left the sheet, and one much like it is there on the same day."""
        if not all(self.left()):
            return
        found = {twin for _place, twin in self.pairs}
        corrections = Corrections(self.new, self.old, found)
        self.by_key(
            lambda trace: (trace.names, trace.when.on) if trace.when.on else None,
            lambda new, old: _could_be(new, old) and corrections.could_make(new, old),
        )
        if not corrections.are_sure:
            self.unsure |= {twin for _place, twin in self.pairs} - found

    def by_source(self, source: str) -> None:
        """The same cells, read another way."""
        new, old = self.left()
        same = [place for place in old if self.old[place].imported_as.startswith(source)]
        if same and new:
            self.pairs |= {(place, same[0]) for place in new} | {(new[0], twin) for twin in same}

    def matches(self) -> Iterator[Match]:
        twins, places = defaultdict(set), defaultdict(set)
        for place, twin in self.pairs:
            twins[place].add(twin)
            places[twin].add(place)
        done: set[int] = set()
        for first in range(len(self.new)):
            group, old, waiting = set[int](), set[int](), {first} - done
            while waiting:
                group.add(place := waiting.pop())
                for twin in twins[place] - old:
                    old.add(twin)
                    waiting |= places[twin] - group
            done |= group
            if group:
                yield self.judged(tuple(sorted(group)), sorted(old))

    def judged(self, places: tuple[int, ...], twins: list[int]) -> Match:
        new, old = [self.new[place] for place in places], [self.old[twin] for twin in twins]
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
                if not about_the_same_day(one.when, twin.when):
                    # A few scores can come up again on another day.
                    return Match(places, Status.CHANGED, kept, ticked=one.size > 2 * TELLING)
                if not (is_the_same or is_reopened):
                    return Match(places, Status.CHANGED, kept)
            if _starts_with(twin, one) or twins[0] in self.corrected:
                return Match(places, Status.HERE, kept, ticked=False)
            if _starts_with(one, twin):
                return Match(places, Status.CONTINUED, kept, is_safe, loses_work=not is_safe)
        brought, had = (sum(len(trace.lines) for trace in some) for some in (new, old))
        is_sure = brought >= had - SLACK and self.unsure.isdisjoint(twins)
        return Match(places, Status.CHANGED, kept, is_safe and is_sure, loses_work=not is_safe)


def _could_be(new: Trace, old: Trace) -> bool:
    is_another_day = (
        new.when.on and old.when.on and new.when.on != old.when.on and not old.is_touched
    )
    return _is_dated_alike(new, old) and not is_another_day and new.is_named_like(old)


def _is_alike(new: Trace, old: Trace, least_share: float, most_odd: int) -> bool:
    rows = [(set(mine), set(theirs)) for mine, theirs in zip(new.lines, old.lines, strict=False)]
    same, odd = sum(len(a & b) for a, b in rows), sum(len(a ^ b) for a, b in rows)
    return same > 0 and same / (same + odd) >= least_share and odd <= most_odd
