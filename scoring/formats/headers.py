"""Finds the row that heads a grid's columns."""

from scoring.formats import cells, dates
from scoring.formats.csv_export import HEADINGS
from scoring.formats.plans import Grid, Row

ROWS_ABOVE = 30
NO_HEADER = -1
# Enough to tell what a column holds.
SAMPLE = 300


def is_ours(header: Row) -> bool:
    return [cells.plain(cell) for cell in header.cells[:4]] == [cells.plain(h) for h in HEADINGS]


def is_a_figure(cell: str) -> bool:
    return cells.number(cell) is not None or bool(dates.readings(cell))


def find(grid: Grid, told: int | None) -> int | None:
    """Its place: that of the row that was told, or of the widest words above the first scores."""
    if told:
        return next((place for place, row in enumerate(grid) if row.number == told), None)
    best, widest = None, 2
    for place, row in enumerate(grid[:ROWS_ABOVE]):
        filled = row.filled
        if is_ours(row):
            return place
        numbers = [cells.number(c) for c in filled if not dates.readings(c)]
        words = numbers.count(None)
        counts = [n for n in numbers if n is not None]
        numbers_rounds = len(counts) > 1 and counts == list(range(1, len(counts) + 1))
        lists_days = len(filled) - len(numbers) > 1 and not counts
        heads_rounds = (numbers_rounds or lists_days) and best is None and words <= 2
        if (words >= 2 and not counts) or heads_rounds:
            if len(filled) >= widest and any(map(cells.plain, filled)):
                best, widest = place, len(filled)
        elif counts and best is not None:
            break
    has_names_beside = all(row.cells[0] and not is_a_figure(row.cells[0]) for row in grid[:SAMPLE])
    has_scores = len(grid) > 1 and all(any(map(is_a_figure, row.cells)) for row in grid[:SAMPLE])
    return NO_HEADER if best is None and has_names_beside and has_scores else best


def is_a_header(row: Row) -> bool:
    filled = row.filled
    # Most rows are told by their last cell alone.
    if len(filled) < 2 or filled[-1].isdigit() or any(map(is_a_figure, filled)):
        return False
    return not any(map(cells.is_blank, filled)) and all(map(cells.plain, filled))


def possible(rows: Grid) -> list[Row]:
    """Those that a person might choose."""
    return [row for row in rows[:ROWS_ABOVE] if len(row.filled) > 1]
