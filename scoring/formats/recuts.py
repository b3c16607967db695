"""Follows a sheet's rounds by their figures alone, where its games have other ends or people.

A remark that is taken for names, or no longer is, gives every later figure to other people.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import accumulate
from operator import eq

from scoring.formats.traces import MOST_CANDIDATES, Trace

# Figures that come up in more of the rows than this prove nothing.
COMMON = 0.1


class Recut:
    def __init__(
        self, new: Sequence[Trace], old: Sequence[Trace], pairs: Collection[tuple[int, int]]
    ) -> None:
        self.new, self.old = new, old
        self.figures = [row for game in new for row in game.figures]
        self.places = [place for place, game in enumerate(new) for _row in game.figures]
        self.starts = list(accumulate((len(game.figures) for game in new), initial=0))
        self.times = Counter(self.figures)
        self.paired: dict[int, set[int]] = defaultdict(set)
        for place, twin in pairs:
            self.paired[twin].add(place)
        self.waiting: dict[tuple[int, ...], list[int]] = defaultdict(list)
        """The imported games, by their first round."""
        for twin, known in enumerate(old):
            if known.source and known.figures:
                self.waiting[known.figures[0]].append(twin)

    def pairs(self) -> Iterator[tuple[int, int]]:
        """Lays the known games end to end along the rows, and pairs each with those under it."""
        row, last = 0, None
        while row < len(self.figures):
            twins = self.waiting[self.figures[row]]
            last = next((t for t in twins[:MOST_CANDIDATES] if self.lies_at(row, t, last)), None)
            if last is None:
                row = self.starts[self.places[row] + 1]
                continue
            twins.remove(last)
            end = row + len(self.old[last].figures)
            yield from ((place, last) for place in self.places[row:end])
            row = end

    def lies_at(self, row: int, twin: int, last: int | None) -> bool:
        known, game = self.old[twin], self.new[self.places[row]]
        under = slice(row, row + len(known.figures))
        if 2 * sum(map(eq, known.figures, self.figures[under])) <= len(known.figures):
            return False
        if twin in self.paired:
            return not self.paired[twin].isdisjoint(self.places[under])
        follows = last is not None and (twin == last + 1 or known.source == self.old[last].source)
        # The same people may well share out the same final scores in another game.
        is_reread = known.names != game.names or len(known.figures) != len(game.figures)
        rarest = min(self.times[figures] for figures in self.figures[under])
        is_telling = rarest <= max(2, COMMON * len(self.figures))
        return follows and is_reread and is_telling and game.is_named_like(known)
