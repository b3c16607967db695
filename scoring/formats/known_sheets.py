"""Tells which of the sheets that a table has imported this one is, before it is read."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from scoring.formats import cells
from scoring.formats.answers import checksum
from scoring.formats.grids import Sheets
from scoring.formats.last_time import SAMPLE
from scoring.formats.ledger import Options, TooLarge
from scoring.formats.plans import Grid, Row
from scoring.formats.traces import TELLING

# These bound the work that a huge sheet can cause.
CELLS_READ = 12
PLACES_TRIED = 100

Figures = tuple[int, ...]


def recalled(sheets: Sheets, options: Options) -> Options:
    """Last time is when this sheet was last read. Another's rows may only look the same."""
    if not (last := options.last_time):
        return options
    wanted = options.sheet or last.sheet or ""
    chosen = [sheets[wanted]] if wanted in sheets else sheets.values()
    written = [Written(grid) for grid in chosen if not isinstance(grid, TooLarge)]
    for reading in (last, *last.earlier):
        if any(one.has(reading.top) or one.has(reading.foot) for one in written):
            return replace(options, last_time=reading)
    return replace(options, last_time=replace(last, known_rows=()))


def with_ends(reading: Options, grid: Grid) -> Options:
    """Enough to know the sheet again, even if its old games are cut off."""
    top, foot = (map(checksum, islice(_figures(rows), SAMPLE)) for rows in (grid, reversed(grid)))
    return replace(reading, top=tuple(top), foot=tuple(foot)[::-1])


class Written:
    def __init__(self, grid: Grid) -> None:
        self.rows = list(_figures(grid))
        self.places = defaultdict(list)
        for place, figures in enumerate(self.rows):
            self.places[checksum(figures)].append(place)

    def has(self, known: Sequence[int]) -> bool:
        """Most of those rows are here and together, give or take one between them."""
        by_shift: dict[int, dict[int, Figures]] = defaultdict(dict)
        for was, mark in enumerate(known):
            for place in self.places.get(mark, [])[:PLACES_TRIED]:
                for shift in (place - was, place - was - 1):
                    by_shift[shift][was] = self.rows[place]
        return any(
            # Further down a long sheet, a few figures may come together by chance.
            shift <= 0 or sum(map(len, set(rows.values()))) >= TELLING
            for shift, rows in by_shift.items()
            if 2 * len(rows) > len(known)
        )


def _figures(rows: Iterable[Row]) -> Iterator[Figures]:
    """Columns may be moved, and a guest's zeros be added."""
    for row in rows:
        if numbers := sorted(filter(None, map(cells.number, row.filled[:CELLS_READ]))):
            yield tuple(numbers)
