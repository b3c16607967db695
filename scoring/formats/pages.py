"""Finds where a sheet names its players again, and joins such pages under one header."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from itertools import pairwise, takewhile

from scoring.formats import cells, dates, grids, headings
from scoring.formats.headers import is_a_header
from scoring.formats.plans import Grid, Plan, Role, Row
from scoring.naming import fold, tidy

NUMBERING = (Role.GAME, Role.ROUND, Role.EVENING)

Heading = tuple[str, int]
"""A name, with how many before it are the same; or a blank, with its place."""


def same_names(plan: Plan, *, is_endless: bool) -> Row | None:
    """The first row that has them again, after an empty row or a title.

    Anywhere else they are only a reminder, unless nothing else could end a game.
    """
    # Numbered games or rounds say for themselves where a game begins.
    is_unmarked = not plan.of(*NUMBERING)
    for above, row in pairwise(plan.body):
        is_apart = row.number > above.number + 1 or (is_unmarked and _is_a_title(above))
        could_part = is_apart or (is_unmarked and is_endless)
        if could_part and row.number > plan.header.number and plan.repeats_its_header(row):
            return row
    return None


def other_names(plan: Plan) -> Row | None:
    """The first row that has them in another order, or heads a guest's scores."""
    unheaded = [column for column in plan.columns if column.in_doubt and not column.name]
    pages = _pages([plan.header, *plan.body])
    scored = [page for page in pages if any(_has_scores(plan, row) for row in page)]
    for row, *_under in scored[1:]:
        if not plan.repeats_its_header(row) or any(one.cell(row) for one in unheaded):
            return row
    return None


def names_among_marks(plan: Plan) -> Row | None:
    """The second block's names, if the sheet has other ways to say where a game begins."""
    blocks = _pages([row for row in plan.body if row.number >= plan.header.number])
    if len(blocks) > 1 and any(_has_marks(plan, block[1:]) for block in blocks):
        return blocks[1][0]
    return next(_totalled_with_others(plan, blocks), None)


def under_one_header(grid: Grid, place: int, beside: Collection[int]) -> Grid:
    """`beside` has the places of the first page's columns that are nobody's scores."""
    first, *later = _pages(grid[place:])
    if not later:
        return grid
    written = dict(_headings(first))
    places = {heading: place for place, heading in enumerate(written)}
    others = {place: heading for heading, place in places.items() if place in beside}
    rows = first[1:]
    for page in later:
        own, moves = dict(_headings(page)), list[int]()
        for at, (heading, cell) in enumerate(own.items()):
            # A later page may leave out such a heading, reword it, or have its month in the corner.
            names_nobody = not (at and cell) or headings.role_of(cell)
            if names_nobody and heading not in places and at in others and others[at] not in own:
                moves.append(at)
            else:
                moves.append(places.setdefault(heading, len(places)))
                written.setdefault(heading, cell)
        if len(places) > grids.MOST_COLUMNS or len(places) * len(grid) > grids.MOST_CELLS:
            raise grids.too_many_cells()
        rows += (_moved(row, dict(zip(moves, row.cells, strict=False))) for row in page[1:])
    return [*grid[:place], Row(first[0].number, list(written.values())), *rows]


def _pages(grid: Grid) -> list[Grid]:
    """A header has two people and a heading of an earlier one, as a remark or a winner has not."""
    pages, known = [grid[:1]], set(map(fold, grid[0].cells))
    for row in grid[1:]:
        names = set(map(fold, row.filled)) if is_a_header(row) else set()
        if names & known and sum(not headings.role_of(name) for name in names) > 1:
            pages.append([])
            known |= names
        pages[-1].append(row)
    return pages


def _is_a_title(row: Row) -> bool:
    return bool(row.lone_cell) and headings.is_a_title(row.lone_cell)


def _has_scores(plan: Plan, row: Row) -> bool:
    if headings.is_a_statistic(row.filled[0]):
        return False
    return any(cells.number(column.cell(row)) is not None for column in plan.of(Role.PLAYER))


def _has_marks(plan: Plan, rows: Grid) -> bool:
    """Numbered games or rounds, several days, or a total or a date with rounds under it."""
    breaks = {row.number for row in rows if _is_a_total(row) or dates.readings(row.lone_cell)}
    rounds = [row for row in rows if row.number not in breaks and _has_scores(plan, row)]
    return (
        any(headings.ONE_GAME.fullmatch(cells.plain(row.lone_cell)) for row in rows)
        or any(column.cell(row) for column in plan.of(*NUMBERING) for row in rounds)
        or len({plan.cell(row, Role.DATE) for row in rounds} - {""}) > 1
        or bool(breaks and rounds and min(breaks) < rounds[-1].number)
    )


def _totalled_with_others(plan: Plan, blocks: list[Grid]) -> Iterator[Row]:
    """The names of each block whose total is not of its own rounds, under pages with none."""

    def points(row: Row) -> int:
        return sum(cells.number(column.cell(row)) or 0 for column in plan.of(Role.PLAYER))

    carried = 0
    for names, *rows in blocks:
        total = next(filter(_is_a_total, rows), None)
        rounds = takewhile(lambda row: not _is_a_total(row), rows)
        own = sum(points(row) for row in rounds if _has_scores(plan, row))
        if total and carried and points(total) != own:
            yield names
        carried = 0 if total else carried + own


def _is_a_total(row: Row) -> bool:
    return any(headings.is_a_total(cell) for cell in row.filled if not cell.isdigit())


def _headings(page: Grid) -> Iterator[tuple[Heading, str]]:
    width = max(place for row in page for place, cell in enumerate(row.cells, 1) if cell)
    seen = Counter[str]()
    for place, cell in enumerate([*page[0].cells, *[""] * width][:width]):
        name = fold(tidy(cell))
        yield (name, seen[name] if name else place), cell
        seen[name] += 1


def _moved(row: Row, by_place: Mapping[int, str]) -> Row:
    return Row(row.number, [by_place.get(place, "") for place in range(max(by_place) + 1)])
