"""A row of words among the scores may name the next game's players, or be a remark."""

from collections.abc import Collection, Iterator
from itertools import pairwise

from django.utils.translation import gettext as _

from scoring.formats import cells, headings
from scoring.formats.answers import Answers
from scoring.formats.headers import is_a_header
from scoring.formats.ledger import Options, Question, UnclearRows
from scoring.formats.plans import Grid, Layout, Plan, Role, Row, RowRole
from scoring.naming import fold


def remarks(grid: Grid, plan: Plan, answers: Answers) -> Collection[int]:
    """The numbers of those that a person says are remarks. The grid begins at the header."""
    if plan.is_ours or not plan.has_a_row_a_round:
        return ()
    # The same words may head other scores, and mean something else there.
    unclear = _unclear(grid, plan, answers.options)
    rows = {row.number: (row.filled, scores.filled) for row, scores in unclear}

    def ask(row: int) -> Question:
        message = _(
            "Row %(row)d says “%(words)s”. Are those a new game's players, or is it a remark?"
        )
        where = {"row": row, "words": ", ".join(rows[row][0])[:80]}
        return Question(message % where, "unclear-rows", list(UnclearRows))

    aside = rows.keys() - answers.which_begin_games(rows, ask)
    answers.odd_rows |= dict.fromkeys(aside, RowRole.LEFT_OUT)
    return aside


def with_newcomers(plan: Plan) -> Iterator[int]:
    """The numbers of the rows that are taken to name someone new, as a remark might seem to."""
    known = set(map(fold, plan.header.cells))
    for row in filter(is_a_header, plan.body if plan.layout is Layout.BLOCKS else ()):
        new = {fold(cell) for cell in row.filled if not headings.role_of(cell)} - known
        if new and row.number > plan.header.number and not _says_who_won(row):
            known |= new
            yield row.number


def _unclear(grid: Grid, plan: Plan, options: Options) -> Iterator[tuple[Row, Row]]:
    """Each with the first scores under it."""
    names = list(filter(None, (column.cell(grid[0]) for column in plan.of(Role.PLAYER))))
    known, has_capitals = set(map(fold, names)), all(name[0].isupper() for name in names)
    is_blocks, last = plan.layout is Layout.BLOCKS, options.last_time or Options()
    # Whoever chose the layout expects names right under the scores.
    needs_a_gap = options.unclear_rows or last.unclear_rows or (is_blocks and not options.layout)
    # A page may have its month above the rounds' numbers.
    corner = int(plan.columns[0].role is not Role.PLAYER)
    for above, row, scores in _over_scores(grid):
        people = [cell for cell in row.cells[corner:] if cell and not headings.role_of(cell)]
        new = [cell for cell in people if fold(cell) not in known]
        regulars = len(people) - len(new)
        is_a_phrase = any(one.endswith("!") or (has_capitals and one[0].islower()) for one in new)
        if not (is_blocks or is_a_phrase or (regulars and new)):
            continue
        is_sudden = needs_a_gap and new and regulars < 2 and not _is_apart(above, row)
        repeats_someone = len(set(map(fold, people))) < len(people)
        # Under a date or a title, names are expected.
        are_strangers = not (regulars or above.lone_cell)
        if len(people) < 2 or are_strangers or is_a_phrase or is_sudden or repeats_someone:
            yield row, scores
        else:
            known.update(map(fold, new))


def _over_scores(grid: Grid) -> Iterator[tuple[Row, Row, Row]]:
    """Each later row that could head scores, between the row above it and the first of those."""
    pair = None
    for above, row in pairwise(grid):
        if is_a_header(row):
            pair = None if _says_who_won(row) else (above, row)
        elif pair and _has_a_number(row):
            yield *pair, row
            pair = None


def _is_apart(above: Row, row: Row) -> bool:
    is_a_round = _has_a_number(above) and not any(map(headings.is_a_summary, above.filled))
    return row.number > above.number + 1 or not is_a_round


def _has_a_number(row: Row) -> bool:
    return any(cells.number(cell) is not None for cell in row.filled)


def _says_who_won(row: Row) -> bool:
    return len(row.filled) == 2 and headings.role_of(row.filled[0]) is Role.WENT_OUT
