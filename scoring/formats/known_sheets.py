"""Tells which of the sheets that a table has imported this one is, before it is read."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from scoring.formats import cells
from scoring.formats.grids import Sheets
from scoring.formats.last_time import SAMPLE
from scoring.formats.ledger import KnownRow, Options, TooLarge
from scoring.formats.plans import Grid, Plan, Role, Row
from scoring.formats.traces import TELLING

# These bound the work that a huge sheet can cause.
CELLS_READ = 16
PLACES_TRIED = 100


def recalled(sheets: Sheets, options: Options) -> Options:
    """Last time is when this sheet was last read. Another's rows may only look the same."""
    if not (last := options.last_time):
        return options
    wanted = options.sheet or last.sheet or ""
    chosen = [sheets[wanted]] if wanted in sheets else sheets.values()
    written = [Written(grid) for grid in chosen if not isinstance(grid, TooLarge)]

    def signs(reading: Options) -> int:
        ends = (reading.top or _from_its_sample(reading), reading.foot)
        return max((one.figures_of(end) for one in written for end in ends), default=0)

    same = [reading for reading in (last, *last.earlier) if signs(reading) >= TELLING]
    if not same:
        return options if signs(last) else replace(options, last_time=replace(last, known_rows=()))
    # The latest may have been only a few rows of it, pasted alone.
    roles = dict(known for reading in reversed(same) for known in reading.known_rows)
    return replace(options, last_time=replace(same[0], known_rows=tuple(roles.items())))


def _from_its_sample(reading: Options) -> list[KnownRow]:
    """An earlier release kept no more than that."""
    lines = enumerate(map(json.loads, reading.sample))
    return [(place, figures) for place, figures in lines if figures]


def with_ends(reading: Options, grid: Grid, plan: Plan) -> Options:
    """Enough to know the sheet again, even if its old games are cut off."""
    columns, rows = plan.of(Role.PLAYER, Role.SCORE), list(enumerate(grid))

    def known(some: Iterable[tuple[int, Row]]) -> Iterator[KnownRow]:
        for place, row in some:
            scores = _figures(column.cell(row) for column in columns) & _figures(row.filled)
            if scores and row.number != plan.header.number:
                yield place, tuple(sorted(scores))

    top, foot = (tuple(islice(known(some), SAMPLE)) for some in (rows, reversed(rows)))
    return replace(reading, top=top, foot=foot)


class Written:
    """Columns may have been moved or added, so a row need only have the scores somewhere."""

    def __init__(self, grid: Grid) -> None:
        self.places: dict[int, set[int]] = defaultdict(set)
        for place, row in enumerate(grid):
            for figure in _figures(row.filled):
                self.places[figure].add(place)

    def figures_of(self, known: Sequence[KnownRow]) -> int:
        """How many there are, if most of those rows stand together as they did, or nearly."""
        by_shift: dict[int, dict[int, Sequence[int]]] = defaultdict(dict)
        for was, scores in known:
            places = set.intersection(*(self.places[score] for score in scores))
            for place in sorted(places)[:PLACES_TRIED]:
                for shift in (place - was, place - was - 1):
                    by_shift[shift][was] = scores
        found = (rows.values() for rows in by_shift.values() if 2 * len(rows) > len(known))
        return max((len(set().union(*rows)) for rows in found), default=0)


def _figures(written: Iterable[str]) -> set[int]:
    return set(filter(None, map(cells.number, islice(filter(None, written), CELLS_READ))))
