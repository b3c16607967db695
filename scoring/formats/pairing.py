"""Pairs a ledger's games with those of a table that they are, or were."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial

from scoring.formats import remainders
from scoring.formats.corrections import Corrections
from scoring.formats.ledger import Ledger
from scoring.formats.recuts import Recut
from scoring.formats.runs import Rows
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
# A sheet's first and last games may both have been corrected past knowing.
ENDS = 2


def pair(ledger: Ledger, known: Sequence[Trace]) -> "Pairing":
    pairing = Pairing(list(map(trace_of, ledger.games)), known)
    # Anyone else may be one person under two names.
    in_both = _people(pairing.new) & _people(known)
    is_the_match = partial(_is_the_match, in_both)
    # From the surest sign to the least sure. Each looks only at what those before it left.
    pairing.by_key(lambda trace: trace.when.at, lambda _new, _old: True)
    pairing.by_key(lambda t: (_scores(t), t.names, t.when, t.title), lambda _new, _old: True)
    pairing.by_key(_scores, lambda new, old: is_the_match(new, old) and new.title == old.title)
    pairing.by_key(
        _scores,
        lambda new, old: (
            is_the_match(new, old) and (new.is_named_like(old) or new.size > 2 * TELLING)
        ),
    )
    pairing.by_key(
        _scores,
        lambda new, old: new.size >= TELLING and bool(old.imported_as) and new.is_named_like(old),
    )
    pairing.as_first_imported(ledger)
    pairing.by_key(lambda trace: trace.lines[:1] if trace.size else None, _goes_on)
    pairing.by_remainders()
    pairing.by_runs()
    pairing.by_order()
    pairing.by_neighbours(is_last_sheet=ledger.is_last_sheet)
    pairing.by_day()
    pairing.by_gaps()
    pairing.by_remainders()
    if ledger.has_new_answers:
        pairing.by_figures()
    pairing.by_source(ledger.source[:SOURCE_LENGTH])
    return pairing


def _scores(trace: Trace) -> Hashable:
    return trace.lines if trace.size else (len(trace.lines), trace.names, trace.scoring[:2])


def _is_dated_alike(new: Trace, old: Trace) -> bool:
    may_be_corrected = old.is_redated or (old.is_touched and bool(old.imported_as))
    return about_the_same_day(new.when, old.when) or may_be_corrected


def _people(traces: Sequence[Trace]) -> set[str]:
    return {name for trace in traces for name in trace.names}


def _is_the_match(in_both: set[str], new: Trace, old: Trace) -> bool:
    """A win to nil says nothing of who lost, so there the names must agree."""
    came, went = new.names - old.names, old.names - new.names
    has_other_losers = new.size < TELLING and came and went and in_both & (came | went)
    return _is_dated_alike(new, old) and not has_other_losers


def _goes_on(new: Trace, old: Trace) -> bool:
    part, whole = sorted((new, old), key=lambda trace: len(trace.lines))
    is_open = not part.winners or (part.size >= TELLING and new.scoring == old.scoring)
    is_related = old.imported_as or part.size >= TELLING or (new.when.on and old.when.at)
    fits = _is_dated_alike(new, old) and new.is_named_like(old)
    return bool(is_open and is_related and fits and whole.starts_with(part))


class Pairing:
    def __init__(self, new: list[Trace], known: Sequence[Trace]) -> None:
        # A game that is still there comes before a deleted twin.
        self.new, self.old = new, sorted(known, key=lambda trace: trace.is_deleted)
        self.pairs: set[tuple[int, int]] = set()
        self.corrected: set[int] = set()
        self.unsure: set[int] = set()
        """Known games that may have been corrected, or only followed by another."""
        self.reread: set[tuple[int, int]] = set()
        """Pairs that are the same rows, read with another answer."""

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

    def by_remainders(self) -> None:
        """One game on one side is several on the other, and only the first of those is paired."""
        new, old = map(set, self.left())
        old = {twin for twin in old if self.old[twin].source}
        for place, twin in sorted(self.pairs):
            later = remainders.rest_of(self.old[twin], self.new, place, new)
            self.pairs |= {(one, twin) for one in later}
            later = remainders.rest_of(self.new[place], self.old, twin, old)
            self.pairs |= {(place, one) for one in later}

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

    def by_gaps(self) -> None:
        waiting = [twin for twin in self.left()[1] if self.old[twin].source]
        paired = {twin for _place, twin in self.pairs}
        for twin, places, is_sure in remainders.in_gaps(self.new, self.old, paired, waiting):
            self.pairs |= {(place, twin) for place in places}
            if not is_sure:
                self.unsure.add(twin)

    def by_order(self) -> None:
        """The sheet begins with nearly all the figures that were imported, under other names."""
        new, old = self.left()
        imported = sorted((t for t in old if self.old[t].source), key=lambda t: self.old[t].number)
        pairs = set(zip(new, imported, strict=False))
        odd = {twin for place, twin in pairs if self.new[place].figures != self.old[twin].figures}
        same = [self.old[twin] for _place, twin in pairs if twin not in odd]
        # Where each game gives out the same points, any two sheets have the same figures.
        is_telling = len({twin.figures for twin in same if twin.size > 1}) >= TELLING
        fit = all(_could_be(self.new[place], self.old[twin]) for place, twin in pairs)
        if len(pairs) == len(imported) and is_telling and fit and len(same) >= TELLING * len(odd):
            self.pairs |= pairs
            self.unsure |= odd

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
                is_all_else_here = missing[known.source] <= ENDS
                if is_sure or (is_all_else_here and self.ends_a_row(place, twin, is_last_sheet)):
                    self.pairs.add((place, twin))
                    new.remove(place)
                    after[twin + 1] = place + 1
                    is_lone = len(one.lines) == 1 and (len(self.new) == 1 or not neighbours)
                    may_be_another = missing[known.source] > 1 or one.winners != known.winners
                    is_odd = not is_sure and one.figures != known.figures
                    if is_odd or (is_lone and may_be_another):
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
        paired = {twin for _place, twin in self.pairs} - found
        self.unsure |= {twin for twin in paired if not corrections.is_sure_of(self.old[twin])}

    def by_figures(self) -> None:
        self.reread = set(Recut(self.new, self.old, self.pairs).pairs())
        self.pairs |= self.reread

    def by_source(self, source: str) -> None:
        """The same cells, read another way."""
        new, old = self.left()
        same = [place for place in old if self.old[place].imported_as.startswith(source)]
        if same and new:
            self.pairs |= {(place, same[0]) for place in new} | {(new[0], twin) for twin in same}

    def groups(self) -> Iterator[tuple[tuple[int, ...], list[int]]]:
        """The places of the new games and of the known ones that are paired, however loosely."""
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
                yield tuple(sorted(group)), sorted(old)


def _could_be(new: Trace, old: Trace) -> bool:
    is_another_day = new.is_on_another_day_than(old) and not old.is_touched
    return _is_dated_alike(new, old) and not is_another_day and new.is_named_like(old)


def _is_alike(new: Trace, old: Trace, least_share: float, most_odd: int) -> bool:
    rows = [(set(mine), set(theirs)) for mine, theirs in zip(new.lines, old.lines, strict=False)]
    same, odd = sum(len(a & b) for a, b in rows), sum(len(a ^ b) for a, b in rows)
    return same > 0 and same / (same + odd) >= least_share and odd <= most_odd
