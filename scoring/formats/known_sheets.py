"""Tells which of the sheets that a table has imported this one is, before it is read."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from scoring.formats import cells, last_time
from scoring.formats.answers import checksum
from scoring.formats.grids import Sheets
from scoring.formats.headers import ROWS_ABOVE
from scoring.formats.ledger import KnownRow, Options, TooLarge
from scoring.formats.plans import Grid, Role, Row
from scoring.naming import fold

# Small scores come again by chance, so each counts for its bits. Three of Uno's have about these.
TELLING_BITS = 20
# These bound the work that a huge sheet can cause.
COLUMNS_READ = 16
PLACES_TRIED = 100

Columns = tuple[int, ...]
Scores = tuple[int, ...]


def recalled(sheets: Sheets, options: Options) -> Options:
    """Last time is when this sheet was last read. Another's rows may only look the same."""
    if not (last := options.last_time):
        return options
    wanted = options.sheet or last.sheet or ""
    chosen = [sheets[wanted]] if wanted in sheets else sheets.values()
    written = [Written(grid) for grid in chosen if not isinstance(grid, TooLarge)]

    def signs(reading: Options) -> int:
        return max((bits for one in written for bits in one.signs_of(reading)), default=0)

    same = [reading for reading in (last, *last.earlier) if signs(reading) >= TELLING_BITS]
    if not same:
        roles_kept = last.known_rows if signs(last) > 0 else ()
        return replace(options, last_time=replace(last, known_rows=roles_kept))
    # The latest may have been only a few rows of it, pasted alone.
    roles = dict(known for reading in reversed(same) for known in reading.known_rows)
    latest = replace(same[0], sheet=last.sheet, known_rows=tuple(roles.items()))
    return replace(options, last_time=latest)


def with_ends(reading: Options, grid: Grid) -> Options:
    """Enough to know the sheet again, even if its old games are cut off."""
    columns, rows = Written(grid).scored_in(reading), list(enumerate(grid))
    ends = (islice(_scored(some, columns), last_time.SAMPLE) for some in (rows, reversed(rows)))
    top, foot = map(tuple, ends)
    return replace(reading, top=top, foot=foot, opening=_opening(grid, top))


def _opening(grid: Grid, top: Sequence[KnownRow]) -> int | None:
    """Wins and placings are alike in every sheet, so there each cell must be as it was."""
    if len(top) < 2:
        return None
    last, _scores = top[-1]
    return checksum([row.filled for row in grid[: min(last + 1, ROWS_ABOVE)]])


class Written:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.first_rows = [list(map(fold, row.cells)) for row in grid[:ROWS_ABOVE]]
        self.indexes: dict[Columns, dict[Scores, list[int]]] = {}

    def scored_in(self, reading: Options) -> Columns:
        """By their headings, as columns may have been moved or added."""
        wanted = {fold(name) for name, role in reading.columns if role in (Role.PLAYER, Role.SCORE)}
        if not wanted:
            return tuple(range(COLUMNS_READ))
        header = max(self.first_rows, key=lambda row: len(wanted.intersection(row)), default=[])
        names = last_time.as_headed(header, reading) if wanted.intersection(header) else []
        return tuple(place for place, name in enumerate(names) if name in wanted)[:COLUMNS_READ]

    def signs_of(self, reading: Options) -> Iterator[int]:
        """Wherever most of its first or last rows stand together as they did, give or take one."""
        if reading.opening and reading.opening == _opening(self.grid, reading.top):
            yield TELLING_BITS
        places = self.index(self.scored_in(reading))
        for known in (reading.top or _from_its_sample(reading), reading.foot):
            by_shift: dict[int, dict[int, Scores]] = defaultdict(dict)
            for was, scores in known:
                for place in places.get(scores, [])[:PLACES_TRIED]:
                    for shift in (place - was, place - was - 1):
                        by_shift[shift][was] = scores
            for shift, rows in by_shift.items():
                if 2 * len(rows) > len(known):
                    bits = sum(score.bit_length() for row in set(rows.values()) for score in row)
                    # The further down, the more chances they had.
                    yield bits - max(shift, 0).bit_length()

    def index(self, columns: Columns) -> dict[Scores, list[int]]:
        if columns not in self.indexes:
            places = self.indexes[columns] = defaultdict(list)
            for place, scores in _scored(enumerate(self.grid), columns):
                places[scores].append(place)
        return self.indexes[columns]


def _scored(rows: Iterable[tuple[int, Row]], columns: Columns) -> Iterator[KnownRow]:
    for place, row in rows:
        written = (row.cells[column] for column in columns if column < len(row.cells))
        if scores := sorted(filter(None, map(cells.number, written))):
            yield place, tuple(scores)


def _from_its_sample(reading: Options) -> list[KnownRow]:
    """An earlier release kept no more than that."""
    lines = enumerate(map(json.loads, reading.sample))
    return [(place, tuple(scores)) for place, scores in lines if scores]
