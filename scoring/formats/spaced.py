"""Columns that only spaces set apart, where a blank cell leaves no trace but its place."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from django.utils.translation import gettext as _

from scoring import limits
from scoring.formats import cells, dates
from scoring.formats.headers import SAMPLE
from scoring.formats.headings import is_one_game
from scoring.formats.ledger import Unreadable
from scoring.formats.plans import Grid, Row

CORNER = 4
"""Names that are set in this far may have a column of labels before them."""
SPACED_FIGURES = re.compile(r"^ +-?\d|\d  +-?\d")
TAIL = re.compile(r"\d 0\d\d\b")

Span = tuple[int, int]
Lines = Callable[[], Iterable[str]]
Reader = Callable[[Iterable[list[str]]], Grid]


class NotLinedUp(Exception):
    pass


def read(lines: Lines, as_grid: Reader) -> Grid | None:
    """None if it has no such columns."""
    if lined_up := _lined_up(lines, as_grid):
        return lined_up
    for split in (_under_a_corner, _at_wide_gaps, str.split):
        grid = as_grid([line] if line.startswith("#") else split(line) for line in lines())
        if not (gap := _first_gap(grid)) and _has_columns(grid):
            return grid
    if gap and _has_names_above(gap, grid):
        message = _(
            "Row %(row)d does not have one figure for each name, and spaces do not show whose "
            "they are. Write 0 for a blank, or put a comma or a tab between columns."
        )
        raise Unreadable(message % {"row": gap.number})
    return None


def _lined_up(lines: Lines, as_grid: Reader) -> Grid | None:
    if not any(map(SPACED_FIGURES.search, islice(lines(), SAMPLE))):
        return None
    try:
        grid = as_grid(_by_position(lines()))
    except NotLinedUp:
        return None
    # If nothing is ever under a name, the figures were not meant to line up.
    names = next((row for row in grid if len(row.cells) > 1), Row(0, []))
    used = {place for row in grid if _figures(row) for place, cell in enumerate(row.cells) if cell}
    return grid if names.cells and len(names.cells) - 1 in used else None


def _by_position(lines: Iterable[str]) -> Iterator[list[str]]:
    headings: list[Span] = []
    for line in lines:
        if line.startswith("#") or line.isspace() or _is_a_label(line):
            yield [line]
        elif any(map(str.isdigit, line)):
            yield _under(headings, line)
        else:
            words = re.finditer(r"\S+(?: \S+)*" if "  " in line.strip() else r"\S+", line)
            spans = [word.span() for word in words]
            if len(spans) > limits.PLAYERS_AT_TABLE:
                raise NotLinedUp
            if len(spans) > 1:
                headings = spans = [(0, spans[0][0] - 1)] * (spans[0][0] >= CORNER) + spans
            yield [line[start:end] for start, end in spans]


def _is_a_label(line: str) -> bool:
    return not SPACED_FIGURES.search(line.strip()) and is_one_game(line.strip())


def _under(headings: list[Span], line: str) -> list[str]:
    """Each word must be under one heading. Two are one cell only as a number, like 1 040."""
    row, words = [""] * len(headings), list(re.finditer(r"\S+", line))
    # With one for each name there is no blank, however they are typed. But 040 is no score.
    if len(words) == len(headings) and words[0].start() < headings[0][1] and not TAIL.search(line):
        return line.split()
    for word in words:
        over = [n for n, (a, b) in enumerate(headings) if word.start() < b and a < word.end()]
        if len(over) != 1:
            raise NotLinedUp
        earlier = row[over[0]]
        row[over[0]] = cell = f"{earlier} {word[0]}".strip()
        if earlier and (cell not in line or cells.number(cell) is None):
            raise NotLinedUp
    return row


def _at_wide_gaps(line: str) -> list[str]:
    """Keeps a name of several words whole."""
    apart = re.split(r"\s\s+", line.strip())
    return line.split() if len(apart) == 1 or re.search(r"\d\s-?\d", line) else apart


def _under_a_corner(line: str) -> list[str]:
    has_a_corner = line.startswith(" " * CORNER) and not any(map(str.isdigit, line))
    return [""] * (has_a_corner and "  " in line.strip()) + _at_wide_gaps(line)


def _first_gap(grid: Grid) -> Row | None:
    """Where places are not gone by, each row of figures must fill every column."""
    width = 0
    for row in grid:
        figures, [first, *others] = _figures(row), row.cells
        if others and not figures:
            width = len(row.cells)
        elif figures > 1:
            width = width or len(row.cells)
            if len(row.cells) != width:
                return row
        elif width and not others and cells.number(first) and not dates.readings(first):
            return row
    return None


def _has_columns(grid: Grid) -> bool:
    widths = {len(row.cells) for row in grid}
    is_only_words = len(widths) == 1 and 1 not in widths and not all(map(_figures, grid))
    return is_only_words or any(_figures(row) > 1 for row in grid)


def _has_names_above(gap: Row, grid: Grid) -> bool:
    above = (row for row in grid if row.number < gap.number)
    is_scores = None not in map(cells.number, gap.cells)
    return is_scores and any(len(row.cells) > 1 and not _figures(row) for row in above)


def _figures(row: Row) -> int:
    return sum(any(map(str.isdigit, cell)) for cell in row.cells)
