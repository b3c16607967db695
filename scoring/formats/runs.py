"""Finds a known game's rounds among a ledger's, without regard to where its games are cut."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from scoring.formats.traces import MOST_CANDIDATES, Cell, Line, Trace, about_the_same_day

# How many rows may have been put in or taken out of a game that is still found.
SLACK = 2
# Evidence, in bits: of a score that comes only once, and against a row that differs.
A_LONE_SCORE, A_MISS, BEYOND_DOUBT = 6, 2, 4

Hit = tuple[int, int, int]
"""The row at which a game would begin, one of its own rounds, and the row that has that round."""


class Rows:
    def __init__(self, games: Sequence[tuple[int, Trace]]) -> None:
        """Each game comes with its place in the ledger."""
        self.traces = dict(games)
        self.places = [place for place, game in games for _line in game.lines]
        self.lines = [line for _place, game in games for line in game.lines]
        self.times = Counter(cell for line in self.lines for cell in line)
        self.claimed: set[int] = set()
        self.index: dict[Line, list[int]] = defaultdict(list)
        for row, line in enumerate(self.lines):
            self.index[line].append(row)

    def games(self, rows: Iterable[int]) -> set[int]:
        return {self.places[row] for row in rows}

    def holding(self, line: Line) -> list[int]:
        return self.index.get(line, [])[: 5 * MOST_CANDIDATES]

    def hits(self, trace: Trace) -> list[Hit]:
        return [(row - n, n, row) for n, one in enumerate(trace.lines) for row in self.holding(one)]

    def span(self, trace: Trace) -> range:
        """Where its rows would be, corrected ones too. Empty if none of them is there."""
        start = _commonest_shift(hits := self.hits(trace))
        return range(max(start, 0), start + len(trace.lines)) if hits else range(0)

    def best_run(self, trace: Trace) -> list[int]:
        """The rows that are its own, in the one place where most of them line up."""
        hits = self.hits(trace)
        best = _commonest_shift(hits)
        near = {
            own: row
            for shift, own, row in hits
            if abs(shift - best) <= SLACK and len(self.index[self.lines[row]]) == 1
        }
        return sorted((near | {own: row for shift, own, row in hits if shift == best}).values())

    def is_beyond_chance(self, run: Sequence[int], misses: int) -> bool:
        """Where scores are small, the same rows come up all the time and prove little."""

        def evidence(cell: Cell) -> float:
            times = self.times[cell]
            return math.log2(len(self.lines) / times) if times > 1 else A_LONE_SCORE

        needed = math.log2(len(self.lines)) + A_MISS * misses + BEYOND_DOUBT
        return sum(evidence(cell) for row in run for cell in self.lines[row]) >= needed

    def claim(self, trace: Trace) -> range:
        """The first rows that are exactly its own, and that no other game has claimed."""
        for row in self.holding(trace.lines[0]) if trace.size else ():
            run = range(row, row + len(trace.lines))
            is_exact = tuple(self.lines[run.start : run.stop]) == trace.lines
            if is_exact and self.claimed.isdisjoint(run) and self.could_begin(row, trace):
                self.claimed.update(run)
                return run
        return range(0)

    def could_begin(self, row: int, trace: Trace) -> bool:
        game = self.traces[self.places[row]]
        # Only a game's first row has a date to go by.
        is_first = not row or self.places[row - 1] != self.places[row]
        is_on_the_day = not is_first or about_the_same_day(game.when, trace.when)
        return is_on_the_day and game.is_named_like(trace)


def _commonest_shift(hits: Sequence[Hit]) -> int:
    shifts = Counter(shift for shift, _own, _row in hits)
    return max(shifts, key=lambda shift: (shifts[shift], -shift), default=0)
