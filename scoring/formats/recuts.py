"""Follows a sheet's rounds by their figures alone, where its games have other ends or people.

A remark that is taken for names, or no longer is, gives every later figure to other people.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import accumulate

from scoring.formats.traces import MOST_CANDIDATES, TELLING, Trace

# Figures that come up in more of the rows than this prove nothing.
COMMON = 0.1
OPENING = 2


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
        self.waiting: dict[tuple[int, tuple[int, ...]], list[int]] = defaultdict(list)
        """The imported games, by each of their first rounds, as one may have been corrected."""
        for twin, known in enumerate(old):
            for opening in enumerate(known.figures[:OPENING] if known.source else ()):
                self.waiting[opening].append(twin)

    def pairs(self) -> Iterator[tuple[int, int]]:
        """Lays the known games end to end along the rows, and pairs each with those under it."""
        row, last, laid = 0, None, set[int]()
        while row < len(self.figures):
            openings = enumerate(self.figures[row : row + OPENING])
            twins = (twin for one in openings for twin in self.waiting[one][:MOST_CANDIDATES])
            last = next((t for t in twins if t not in laid and self.lies_at(row, t, last)), None)
            if last is None:
                row = self.starts[self.places[row] + 1]
                continue
            laid.add(last)
            end = self.end_of(row, self.old[last])
            yield from ((place, last) for place in self.places[row:end])
            row = end

    def end_of(self, row: int, known: Trace) -> int:
        """Rounds that it has and the sheet has not must not reach into the sheet's next game."""
        last = max(self.shared(row, known))
        return min(row + len(known.figures), self.starts[self.places[last] + 1])

    def shared(self, row: int, known: Trace) -> list[int]:
        rows = zip(range(row, len(self.figures)), known.figures, strict=False)
        return [one for one, figures in rows if self.figures[one] == figures]

    def lies_at(self, row: int, twin: int, last: int | None) -> bool:
        known, game = self.old[twin], self.new[self.places[row]]
        shared = self.shared(row, known)
        if 2 * len(shared) <= len(known.figures):
            return False
        if twin in self.paired:
            return any(self.places[one] in self.paired[twin] for one in shared)
        if last is None:
            is_first = not twin or self.old[twin - 1].source != known.source
            # With no game before it to vouch for it, it takes several rounds.
            follows = not row and is_first and len(shared) >= TELLING
        else:
            follows = twin == last + 1 or known.source == self.old[last].source
        # Only a game's first row has a date to go by.
        is_on_the_day = row > self.starts[self.places[row]] or game.when.on == known.when.on
        # The same people may well share out the same final scores in another game.
        is_reread = known.names != game.names or len(known.figures) != len(game.figures)
        rarest = min(self.times[self.figures[one]] for one in shared)
        is_telling = rarest <= max(2, COMMON * len(self.figures))
        return follows and is_on_the_day and is_reread and is_telling and game.is_named_like(known)
