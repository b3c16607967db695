"""Columns that only spaces set apart, where a blank cell leaves no trace but its place."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice, takewhile, zip_longest
from operator import attrgetter

from django.utils.translation import gettext as _

from scoring.formats import cells, dates
from scoring.formats.headers import SAMPLE
from scoring.formats.headings import is_one_game, role_of
from scoring.formats.ledger import Unreadable
from scoring.formats.plans import Grid, Row

# Going by places is slow, and nobody lines up more by hand.
MOST_HEADINGS = 24
SPACED_FIGURES = re.compile(r"^ +-?\d|\d  +-?\d")
TAIL = re.compile(r"\d 0\d\d\b")

Lines = Callable[[], Iterable[str]]
Reader = Callable[[Iterable[list[str]]], Grid]


class NotLinedUp(Exception):
    pass


@dataclass
class Heading:
    text: str
    start: int
    end: int

    def take(self, start: int, end: int) -> None:
        """Two words may be two names, so the figures under them must keep to one place."""
        if " " in self.text:
            self.start, self.end = start, end


def read(lines: Lines, as_grid: Reader) -> Grid | None:
    """None if it has no such columns."""
    if lined_up := _lined_up(lines, as_grid):
        return lined_up
    has_labels = _has_labels(lines)
    splits = (_under_a_corner, _at_wide_gaps, str.split)
    for split in splits if has_labels else splits[1:]:
        rows = ([line] if line.startswith("#") else split(line) for line in lines())
        grid = _with_titles_whole(as_grid(rows))
        gap = _first_gap(grid) or (_first_round_number(grid) if has_labels else None)
        if not gap and _has_columns(grid):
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
        grid = _with_titles_whole(as_grid(_by_position(lines())))
    except NotLinedUp:
        return None
    # If nothing is ever under a name, the figures were not meant to line up.
    names = next((row for row in grid if len(row.cells) > 1), Row(0, []))
    rows = list(filter(_figures, grid))
    used = {place for row in rows for place, cell in enumerate(row.cells) if cell}
    is_lined_up = names.cells and len(names.cells) - 1 in used and not _is_ragged(grid, rows)
    return grid if is_lined_up else None


def _names(grid: Grid) -> Row:
    """Under any title."""
    return [Row(0, [""]), *takewhile(lambda row: not _figures(row), grid)][-1]


def _with_titles_whole(grid: Grid) -> Grid:
    """A title of many words would be taken for the names, as the widest row."""
    names = _names(grid)
    width = max((len(row.cells) for row in grid if row.number >= names.number), default=0)

    def whole(row: Row) -> Row:
        return Row(row.number, [" ".join(row.filled)]) if len(row.cells) > width else row

    return list(map(whole, grid)) if len(names.cells) == width > 1 else grid


def _is_ragged(grid: Grid, rows: Grid) -> bool:
    """Every row has a cell for each heading, but some are not set in like the others."""
    is_full = {len(row.filled) for row in rows} == {len(_names(grid).filled)}
    return is_full and len({bool(row.cells[0]) for row in rows}) > 1


def _by_position(lines: Iterable[str]) -> Iterator[list[str]]:
    headings: list[Heading] = []
    for line in lines:
        if line.startswith("#") or line.isspace() or _is_a_label(line):
            yield [line]
        elif any(map(str.isdigit, line)):
            yield _under(headings, line)
        else:
            found = re.finditer(r"\S+(?: \S+)*" if "  " in line.strip() else r"\S+", line)
            names = [Heading(name[0], *name.span()) for name in found]
            if len(names) > MOST_HEADINGS:
                raise NotLinedUp
            if len(names) > 1:
                corner = [Heading("", 0, names[0].start - 1)] if _has_a_corner(line) else []
                headings = names = corner + names
            yield [name.text for name in names]


def _is_a_label(line: str) -> bool:
    """A date or a game's number alone. Three scores, or R1 and two, can look like a date."""
    words, text = line.split(), line.strip()
    if len(words) > 1 and (SPACED_FIGURES.search(text) or not any(map(str.isalpha, words))):
        return False
    return bool(dates.readings(text)) or (len(words) == 2 and is_one_game(text))


def _under(headings: list[Heading], line: str) -> list[str]:
    """Each word must be under one heading."""
    words = list(re.finditer(r"\S+", line))
    # With one for each name there is no blank, however they are typed. But 040 is no score.
    if len(words) == len(headings) and words[0].start() < headings[0].end and not TAIL.search(line):
        return line.split()
    row: list[list[str]] = [[] for _heading in headings]
    for word in words:
        start, end = word.span()
        place = bisect_right(headings, start, key=attrgetter("end"))
        if bisect_left(headings, end, key=attrgetter("start")) != place + 1:
            raise NotLinedUp
        row[place].append(word[0])
        headings[place].take(start, end)
    written = [" ".join(parts) for parts in row]
    for cell, beside in zip_longest(written, written[1:]):
        # Two are one cell only as a number, like 1 040, whose end could not be the next player's.
        is_whole = cell in line and (beside != "" or TAIL.search(cell))
        if " " in cell and not (is_whole and cells.number(cell) is not None):
            raise NotLinedUp
    return written


def _at_wide_gaps(line: str) -> list[str]:
    """Keeps a name of several words whole."""
    apart = re.split(r"\s\s+", line.strip())
    return line.split() if len(apart) == 1 or re.search(r"\d\s-?\d", line) else apart


def _under_a_corner(line: str) -> list[str]:
    return [""] * ("  " in line.strip() and _has_a_corner(line)) + _at_wide_gaps(line)


def _has_a_corner(line: str) -> bool:
    """Names that are set well in may have a column of labels before them."""
    return line.startswith(" " * 4) and not any(map(str.isdigit, line))


def _has_labels(lines: Lines) -> bool:
    """Whether a row of figures has anything to the left of its headings."""
    indent = 0
    for line in islice(lines(), SAMPLE):
        if not (first := re.search(r"\S+", line)):
            continue
        if _has_a_corner(line):
            indent = first.start()
        elif first.end() < indent and any(map(str.isdigit, line[first.end() :])):
            return True
    return False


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


def _first_round_number(grid: Grid) -> Row | None:
    """Beside a blank in each row, the rounds' numbers could pass for the first player's scores."""
    heading = _names(grid).cells[0]
    rows = [row for row in grid if row.cells[0].isdecimal()]
    counts = len(rows) > 1 and all(row.cells[0] == str(n) for n, row in enumerate(rows, 1))
    return rows[0] if counts and heading and not role_of(heading) else None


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
