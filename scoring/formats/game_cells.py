"""Where the Game column may not mean what it says, a person is asked."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from itertools import pairwise

from django.utils.translation import gettext as _

from scoring.formats import cells, extremes, headings
from scoring.formats.answers import Answers
from scoring.formats.ledger import Question, UnclearRows
from scoring.formats.lines import Line, Start
from scoring.formats.plans import Column, Layout, Plan, Role, Row

PAST_MIDNIGHT = timedelta(days=1)


def without_slips(plan: Plan, answers: Answers) -> Plan:
    """A blank or mistyped cell would make a game of a single row."""
    told, last = answers.options.totals, answers.options.last_time
    is_a_game_a_row = (told or (last and last.totals)) == "final" and plan.layout is Layout.COLUMNS
    if not plan.of(Role.GAME) or plan.layout is Layout.BLOCKS or is_a_game_a_row:
        return plan
    column = plan.of(Role.GAME)[0]
    slips = dict(_slips(plan, column))

    def ask(row: int) -> Question:
        message = _(
            "Row %(row)d's Game cell is unlike those around it. Does it begin a game of its own, "
            "or is it part of “%(game)s”?"
        )
        where = {"row": row, "game": slips[row][:40]}
        return Question(message % where, "unclear-rows", list(UnclearRows))

    def relabelled(row: Row) -> Row:
        before = (row.cells + [""] * column.place)[: column.place]
        return Row(row.number, [*before, slips[row.number], *row.cells[column.place + 1 :]])

    rows = {row.number: row.cells for row in plan.body if row.number in slips}
    mistyped = rows.keys() - answers.which_begin_games(rows, ask)
    return replace(plan, body=[relabelled(r) if r.number in mistyped else r for r in plan.body])


def by_the_day(plan: Plan, lines: list[Line], answers: Answers) -> list[Line]:
    """Games may be numbered from 1 each day, so two of that number in a row may be two games."""
    options, rounds = answers.options, [line for line in lines if not line.is_total]
    if options.totals == "final" or any(plan.cell(row, Role.ROUND) for row in plan.body):
        return lines
    days = [(now, now.day - one.day) for one, now in pairwise(rounds) if one.day and now.day]
    days = [(line, gap) for line, gap in days if gap]
    unclear = {line: gap for line, gap in days if _count(line.game) == 1 and not line.starts}
    is_answered = options.unclear_rows or (options.last_time and options.last_time.unclear_rows)
    numbers_go_on = any(_count(line.game) != 1 for line, _gap in days)
    if numbers_go_on and list(unclear.values()) == [PAST_MIDNIGHT] and not is_answered:
        return lines

    def ask(row: int) -> Question:
        message = _("Row %(row)d is still game 1, but on another day. Does a new game begin there?")
        return Question(message % {"row": row}, "unclear-rows", list(UnclearRows))

    rows = answers.which_begin_games({one.row: one.day for one in unclear}, ask)
    return [
        replace(line, starts=Start.GAME) if line.row in rows and line in unclear else line
        for line in lines
    ]


def _slips(plan: Plan, column: Column) -> Iterator[tuple[int, str]]:
    """Each such row, with the game that it may be part of."""
    scores, no_rounds = plan.of(Role.PLAYER, Role.SCORE), extremes.summing_up(plan)
    rows = [
        (row.number, cells.mark(column.cell(row)))
        for row in plan.body
        if row.number not in no_rounds
        and any(cells.number(one.cell(row)) is not None for one in scores)
    ]
    written = [(row, game) for row, game in rows if game and not headings.is_a_summary(game)]
    times = Counter(game for _row, game in written)
    if len(times) == len(rows) or not times:
        return
    is_full = len(written) > len(times)
    first_row, first = written[0]
    above = [row for row, game in rows if row < first_row and not game]
    if _count(first) == 1 or (is_full and len(above) == 1 and _count(first) != 2):
        yield from ((row, first) for row in above)
    days = {
        row.number: plan.cell(row, Role.DATE) + plan.cell(row, Role.EVENING) for row in plan.body
    }
    is_numbered = 2 * sum(_count(game) is not None for _row, game in written) > len(written)
    for place, (row, game) in enumerate(written):
        if is_full and is_numbered and times[game] == 1:
            around = [one for _row, one in written[max(place - 1, 0) : place + 2] if one != game]
            # Numbers may start again with each evening.
            is_between = len(around) > len(set(around)) and days[written[place + 1][0]] in (
                "",
                days[row],
            )
            if is_between or _count(game) is None:
                yield row, around[0]


def _count(game: str) -> int | None:
    """Of "2", or "Game 2"."""
    words = cells.plain(game)
    return cells.number(words.split()[-1] if headings.ONE_GAME.fullmatch(words) else game)
