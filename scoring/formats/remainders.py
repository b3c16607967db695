"""Finds what is left to pair where the same rows have been cut into other games."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from scoring.formats.runs import Rows
from scoring.formats.traces import SMALL, TELLING, Line, Trace

SHIFTS = (-1, 1, -2, 2)


def rest_of(
    whole: Trace, parts: Sequence[Trace], first: int, free: Collection[int]
) -> Iterator[int]:
    """The places of the free parts that follow the first, for as long as they have its rows."""
    place, start = first + 1, len(parts[first].lines)
    while place in free and (end := _end_in(whole, parts[place], start)):
        yield place
        place, start = place + 1, end


def _end_in(whole: Trace, part: Trace, start: int) -> int | None:
    """A row or two may have come or gone where they meet. Then more must be alike."""
    if _is_at(whole, part, start):
        return start + len(part.lines)
    for shift in SHIFTS:
        rows = list(
            zip(part.lines[max(-shift, 0) :], whole.lines[start + max(shift, 0) :], strict=False)
        )
        same = [mine for mine, theirs in rows if mine == theirs]
        telling = sum(points not in SMALL for line in same for _name, points in line)
        if 2 * len(same) > len(rows) and (telling > 1 or sum(map(len, same)) > TELLING):
            return start + shift + len(part.lines)
    return None


def _is_at(whole: Trace, part: Trace, start: int) -> bool:
    rows = list(zip(part.lines, whole.lines[start:], strict=False))
    same = sum(mine == theirs for mine, theirs in rows)
    # Where running totals start again, their first row is what the whole had added up to.
    if rows and rows[0][0] != rows[0][1] and rows[0][0] == _sum(whole.lines[: start + 1]):
        same += 1
    return 2 * same > len(rows)


def _sum(lines: Sequence[Line]) -> Line:
    totals = Counter[str]()
    for line in lines:
        totals.update(dict(line))
    return tuple(sorted((name, total) for name, total in totals.items() if total))


def in_gaps(
    new: Sequence[Trace], old: Sequence[Trace], paired: Collection[int], waiting: Sequence[int]
) -> Iterator[tuple[int, set[int], bool]]:
    """A short game that was corrected too still fills the rows next to those that are paired.

    Gives its place, those of the new games that hold the rows, and whether that is sure.
    """
    if not (paired and waiting):
        return
    rows, scorings = Rows(list(enumerate(new))), {trace.scoring for trace in new}
    spans = {twin: rows.span(old[twin]) for twin in paired}
    taken = {row for span in spans.values() for row in span}
    for twin in waiting:
        known, gap = old[twin], rows.span(old[twin])
        is_sure = 2 * len(rows.best_run(known)) >= len(known.lines)
        # Without another target to explain it, only its own rows show that it was cut afresh.
        if known.scoring in scorings and not (is_sure and len(known.lines) > 1):
            continue
        if not gap and twin - 1 in spans and old[twin - 1].source == known.source:
            gap = range(spans[twin - 1].stop, spans[twin - 1].stop + len(known.lines))
        is_free = gap and gap.stop <= len(rows.lines) and taken.isdisjoint(gap)
        is_beside = gap.start - 1 in taken or gap.stop in taken
        if is_free and is_beside and all(new[p].is_named_like(known) for p in rows.games(gap)):
            spans[twin] = gap
            taken.update(gap)
            yield twin, rows.games(gap), is_sure
