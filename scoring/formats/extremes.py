"""Rows called Max and Min. They may sum up a game, but Yams has such turns, and Max may deal."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from scoring.formats import cells, headings
from scoring.formats.headers import is_a_header
from scoring.formats.plans import Grid, Plan, Row

WORDS = {
    max: ("max", "maximum", "highest", "best", "meilleur"),
    min: ("min", "minimum", "lowest", "worst", "pire"),
}
EXTREMES = {
    label: extreme
    for extreme, words in WORDS.items()
    for word in words
    for label in (word, f"{word} score", f"score {word}", f"{word} round")
}


def summing_up(plan: Plan) -> Iterator[int]:
    """The numbers of those that are no rounds."""
    if not any(map(_is_an_extreme, plan.body)):
        return
    rows = [row for row in plan.body if not headings.is_a_statistic(row.filled[0])]
    names = {cells.plain(c) for row in (plan.header, *filter(is_a_header, rows)) for c in row.cells}
    worded = set(_columns_of_words(rows))
    worded |= {column.place for column in plan.columns if headings.heads_comments(column.name)}
    of_dealers = {column.place for column in plan.columns if headings.names_a_player(column.name)}
    parts = [[plan.header]] + [list(part) for _is_a_run, part in groupby(rows, _is_an_extreme)]
    for above, run, below in zip(parts, parts[1:], [*parts[2:], []], strict=False):
        if not _is_an_extreme(run[0]):
            continue
        place, labels = run[0].cells.index(run[0].filled[0]), set(map(_label, run))
        plays, deals = labels <= names, place in of_dealers and labels == {"max"}
        if plays and deals:
            continue
        is_a_name = plays or deals
        may_be_rounds = is_a_name or place in worded
        if not may_be_rounds or _sum_up(run, above, below, is_a_name=is_a_name):
            yield from (row.number for row in run)


def _columns_of_words(rows: Grid) -> Iterator[int]:
    """Where the other rounds name their dealer, their turn or their game."""
    for row in rows:
        if _figures(row) and not (_is_an_extreme(row) or headings.is_a_total(_label(row))):
            yield from (place for place, cell in enumerate(row.cells) if _is_in_words(cell))


def _is_in_words(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and not any(map(str.isdigit, cell))


def _sum_up(run: Grid, above: Grid, below: Grid, *, is_a_name: bool) -> bool:
    is_last = not below or is_a_header(below[0]) or bool(below[0].lone_cell)
    is_set_off = run[0].number > above[-1].number + 1 or headings.is_a_total(_label(above[-1]))
    # At the foot they may be out of date.
    if is_last and is_set_off and not is_a_name:
        return True
    has_both = {EXTREMES[_label(row)] for row in run} == {max, min}
    is_at_the_foot = is_last or is_set_off or headings.is_a_total(_label(below[0]))
    # One figure is too easily like another.
    is_telling = has_both or (is_at_the_foot and sum(map(bool, _figures(run[0]).values())) > 1)
    return is_telling and (_are_extremes(run, above[::-1]) or _are_extremes(run, below))


def _are_extremes(run: Grid, beside: Grid) -> bool:
    """Whether they are the highest and lowest of the first few rows, or of their totals."""
    if len(run) > 2:
        return False
    written = [(_label(row), *figure) for row in run for figure in _figures(row).items()]
    totals = [row for row in beside if headings.is_a_total(_label(row))]
    rounds = [row for row in beside if not headings.is_a_total(_label(row))]
    for rows in (list(filter(None, map(_figures, some))) for some in (rounds, totals)):
        # One round alone is too easily like another.
        counts = set(range(1 if len(run) > 1 else 2, len(rows) + 1))
        for label, place, figure in written:
            counts &= _counts_that_give(figure, (row.get(place) for row in rows), label)
        if counts:
            return True
    return not written


def _counts_that_give(figure: int, column: Iterable[int | None], label: str) -> set[int]:
    """How many of a column's first cells could be meant. A blank may be a zero, or be nothing."""
    counts, extreme, has_a_blank = set(), None, False
    for count, cell in enumerate(column, 1):
        if cell is None:
            has_a_blank = True
        else:
            extreme = cell if extreme is None else EXTREMES[label](extreme, cell)
        if extreme == figure or (has_a_blank and figure == EXTREMES[label](extreme or 0, 0) == 0):
            counts.add(count)
    return counts


def _is_an_extreme(row: Row) -> bool:
    return _label(row) in EXTREMES and not is_a_header(row)


def _label(row: Row) -> str:
    return cells.plain(next(filter(None, row.cells), ""))


def _figures(row: Row) -> dict[int, int]:
    numbers = enumerate(map(cells.number, row.cells))
    return {place: number for place, number in numbers if number is not None}
