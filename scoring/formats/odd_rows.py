"""A person may say what any row is, and the preview lists those to check."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from scoring.formats import cells, columns, extremes, headings, known_rows, ranges
from scoring.formats.headers import is_a_header
from scoring.formats.layouts import MARKING
from scoring.formats.ledger import Options, Unreadable
from scoring.formats.lines import Line, Start
from scoring.formats.plans import Column, Grid, Layout, OddRow, Plan, Role, Row, RowRole


def as_told(grid: Grid, place: int, options: Options) -> tuple[Grid, Options]:
    """Without the rows that are left out, and with every role filled in. The header stays put."""
    if not (options.rows or (options.last_time and options.last_time.known_rows)):
        return grid, options
    body = grid[place + 1 :]
    if strays := dict(options.rows).keys() - (row.number for row in body):
        message = _("Row %(row)d is empty, or is not under the headings.") % {"row": min(strays)}
        raise Unreadable(message, ("row", f"ROW={dict(options.rows)[min(strays)]}"))
    plan = columns.propose(grid, place, replace(options, rows=()))
    footers = extremes.with_labels_of_their_own(plan)
    if totals := _given(RowRole.TOTAL, options):
        footers |= extremes.oddly_labelled(plan).intersection(totals)
    options = known_rows.filled_in(options, plan, body, footers)
    return [*grid[: place + 1], *_kept(body, plan, dict(options.rows), footers)], options


def _given(role: RowRole, options: Options) -> list[int]:
    return [row for row, given in options.rows if given == role]


def _kept(
    body: Grid, plan: Plan, roles: Mapping[int, str], footers: Collection[int]
) -> Iterator[Row]:
    """A row that goes hands its game and its date down, as a sheet may write them only once."""
    marks: dict[int, str] = {}
    worded = [c for c in plan.of(Role.GAME, Role.EVENING) if _goes_by_words(c, body, roles)]
    for row in body:
        role = roles.get(row.number)
        if role == RowRole.TOTAL:
            if plan.has_a_row_a_round:
                yield _as_a_total(row, plan)
        elif role == RowRole.LEFT_OUT or (role == RowRole.NEW_GAME and _is_a_remark(row, plan)):
            marks |= {} if row.lone_cell or row.number in footers else _marks_in(row, plan, worded)
        elif marks and _has_scores(row, plan):
            yield _with_marks(row, marks, plan)
            marks = {}
        else:
            yield row


def _goes_by_words(column: Column, body: Grid, told: Collection[int]) -> bool:
    """Where the other games are numbered, a word is a remark."""
    others = filter(None, (column.cell(row) for row in body if row.number not in told))
    return any(headings.is_a_title(cell) and not _sums_up(cell) for cell in others)


def _sums_up(label: str) -> bool:
    return headings.is_a_summary(label) or cells.plain(label) in extremes.EXTREMES


def _marks_in(row: Row, plan: Plan, worded: Collection[Column]) -> dict[int, str]:
    return {
        column.place: cell
        for column in plan.of(*MARKING)
        if (cell := column.cell(row)) and not _sums_up(cell)
        if column in worded or any(map(str.isdigit, cell))
    }


def _as_a_total(row: Row, plan: Plan) -> Row:
    """Only its sums, as its label must mark no game. With none, it needs one that is known."""
    marking = plan.of(*MARKING)
    written = ("" if column in marking else column.cell(row) for column in plan.columns)
    sums = Row(row.number, ["" if cells.number(cell) is None else cell for cell in written])
    return sums if _has_scores(sums, plan) else Row(row.number, ["Total"])


def _with_marks(row: Row, marks: Mapping[int, str], plan: Plan) -> Row:
    written = [column.cell(row) for column in plan.columns]
    for place, mark in marks.items():
        is_round_one = plan.columns[place].role is Role.ROUND and cells.number(mark) == 1
        if not written[place] or (is_round_one and plan.layout is Layout.COLUMNS):
            written[place] = mark
    return Row(row.number, written)


def _has_scores(row: Row, plan: Plan) -> bool:
    return any(cells.number(c.cell(row)) is not None for c in plan.of(Role.PLAYER, Role.SCORE))


def _is_a_remark(row: Row, plan: Plan) -> bool:
    has_names = is_a_header(row) and len(set(row.filled)) == len(row.filled)
    return not (_has_scores(row, plan) or has_names or headings.is_one_game(row.lone_cell))


def with_roles(lines: list[Line], options: Options) -> list[Line]:
    """A row of words gives no line, so its game begins at the next."""
    waiting = _given(RowRole.NEW_GAME, options)[::-1]
    totals = set(_given(RowRole.TOTAL, options))
    begun = []
    for line in lines:
        if line.row in totals:
            line = Line(line.row, line.scores, is_total=True)
        while waiting and line.row >= waiting[-1] and not line.is_total:
            line = replace(line, starts=line.starts or Start.EVENING)
            waiting.pop()
        begun.append(line)
    return begun


def notes(options: Options) -> Iterator[str]:
    if rows := _given(RowRole.LEFT_OUT, options):
        note = ngettext("Row %(rows)s is left out.", "Rows %(rows)s are left out.", len(rows))
        yield note % {"rows": ranges.listed(rows)}


def named_by(stop: Unreadable) -> dict[int, None]:
    rows = (value.partition("=")[0] for option, value in stop.flags if option == "row")
    return {int(row): None for row in rows if row.isdecimal()}


def listed(plan: Plan, grid: Grid, roles: Mapping[int, str | None]) -> Plan:
    found = ((row, roles[row.number]) for row in grid if row.number in roles)
    return replace(plan, odd_rows=[OddRow(row, RowRole(r) if r else None) for row, r in found])
