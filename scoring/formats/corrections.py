"""Tells a short game that was corrected in its sheet from another game of the same evening."""

from collections import Counter
from collections.abc import Collection, Hashable, Sequence

from scoring.formats.traces import SMALL, TELLING, Trace


class Corrections:
    def __init__(
        self, new: Sequence[Trace], known: Sequence[Trace], found: Collection[int]
    ) -> None:
        """`found` holds the places of the known games that are already among the new."""
        imported = {place: trace for place, trace in enumerate(known) if trace.source}
        written = {(trace.when.on, trace.figures) for trace in new if trace.when.on}
        self.balance = Counter[Hashable]()
        """For each way of scoring, the games that the sheet still has, less those that it lacks."""
        for place, trace in imported.items():
            is_there = place in found or (trace.when.on, trace.figures) in written
            self.balance[trace.scoring] += 1 if is_there else -1
        times = Counter(points for trace in imported.values() for points in _points(trace))
        most = max(1, len(imported) / 3)
        often = {points: games for points, games in times.items() if games > most}
        self.usual = {
            p for p, games in often.items() if p in SMALL or games >= min(len(imported), TELLING)
        }
        """Scores that prove nothing, such as the winner's in a game that is played to a total."""
        self.has_others = len(imported) > 1
        """With one game to go by, no other can be missing, or show what is usual."""
        if not self.has_others:
            self.balance.clear()
            self.usual = {max(times, default=0)}

    def could_make(self, new: Trace, old: Trace) -> bool:
        if not old.source:
            return False
        # Rows that are pasted alone are mostly other games, so more is asked of them.
        usual = self.usual.union(SMALL) if self.balance[old.scoring] < 0 else self.usual
        if new.figures == old.figures:
            return len(_points(old) - usual) > 1
        rows = zip(new.lines, old.lines, strict=False)
        same = [points for mine, theirs in rows for _name, points in set(mine) & set(theirs)]
        return 2 * sum(points not in usual for points in same) >= max(old.size, 1)

    def is_sure_of(self, old: Trace) -> bool:
        return self.has_others and self.balance[old.scoring] >= 0


def _points(trace: Trace) -> set[int]:
    return {points for line in trace.figures for points in line}
