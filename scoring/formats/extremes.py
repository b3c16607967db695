"""Rows called Max and Min. They may sum up a game, but Yams has such turns, and Max may deal."""

from collections.abc import Iterator

from scoring.formats import cells, headings
from scoring.formats.headers import is_a_header
from scoring.formats.plans import Grid, Plan, Row
from scoring.naming import fold

LABELS = ("max", "min")


def summing_up(plan: Plan) -> Iterator[int]:
    """The numbers of those that are no rounds."""
    if not any(map(_is_an_extreme, plan.body)):
        return
    rows = [plan.header, *plan.body]
    names = {fold(cell) for row in rows if is_a_header(row) for cell in row.filled}
    names.update(map(fold, plan.header.cells))
    written = {figure for row in plan.body if not _is_an_extreme(row) for figure in _figures(row)}
    for above, run, below in _runs(rows):
        dealt = {row.number for row in run if fold(row.filled[0]) in names}
        is_last = below is None or is_a_header(below) or bool(below.lone_cell)
        is_a_footer = is_last and (not dealt or headings.is_a_total(above.filled[0]))
        for row in run:
            repeats = written.issuperset(_figures(row))
            if (is_a_footer and repeats) if row.number in dealt else (is_a_footer or repeats):
                yield row.number


def _runs(rows: Grid) -> Iterator[tuple[Row, Grid, Row | None]]:
    """With the rows around each, past any average or place."""
    above, run = rows[0], list[Row]()
    for row in rows[1:]:
        if _is_an_extreme(row):
            run.append(row)
        elif not headings.SUMMARY.fullmatch(cells.plain(row.filled[0])):
            if run:
                yield above, run, row
            above, run = row, []
    yield above, run, None


def _is_an_extreme(row: Row) -> bool:
    return cells.plain(row.filled[0]) in LABELS and not is_a_header(row)


def _figures(row: Row) -> Iterator[tuple[int, int]]:
    return ((place, n) for place, cell in enumerate(row.cells) if (n := cells.number(cell)))
