"""A person may say what any row is. The table remembers, and the preview lists those to check."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from scoring.formats import cells, ranges
from scoring.formats.answers import checksum
from scoring.formats.ledger import Options, Unreadable
from scoring.formats.lines import Line, Start
from scoring.formats.plans import Grid, OddRow, Plan, Row, RowRole


def as_told(options: Options, grid: Grid) -> Options:
    """With what was said of the same rows last time, and with the means to know them again."""
    remembered = dict(options.last_time.known_rows if options.last_time else ())
    if not (options.rows or remembered):
        return options
    marks = dict(_marks(grid))
    roles = {row: remembered[mark] for row, mark in marks.items() if mark in remembered}
    roles.update(options.rows)
    known = tuple((marks[row], role) for row, role in sorted(roles.items()) if row in marks)
    return replace(options, rows=tuple(sorted(roles.items())), known_rows=known)


def _marks(grid: Grid) -> Iterator[tuple[int, int]]:
    """A round is like many others, so the row above it counts too. A guest's zeros do not."""
    written = (
        (row.number, tuple(cell for cell in row.filled if cells.number(cell) != 0))
        for row in (Row(0, []), *grid)
    )
    seen = Counter[object]()
    for (_number, above), (number, own) in pairwise(written):
        seen[above, own] += 1
        yield number, checksum((above, own, seen[above, own]))


def without_those_left_out(grid: Grid, place: int, options: Options) -> Grid:
    """`place` is the header's, and stays so."""
    told, under = dict(options.rows), grid[place + 1 :]
    if strays := told.keys() - (row.number for row in under):
        row = min(strays)
        message = _("Row %(row)d is empty, or is not under the headings.") % {"row": row}
        raise Unreadable(message, ("row", f"ROW={told[row]}"))
    return grid[: place + 1] + [row for row in under if told.get(row.number) != RowRole.LEFT_OUT]


def with_games_begun(lines: list[Line], options: Options) -> list[Line]:
    """A row of names gives no line, so its game begins at the next."""
    waiting = [row for row, role in reversed(options.rows) if role == RowRole.NEW_GAME]
    begun = []
    for line in lines:
        while waiting and line.row >= waiting[-1] and not line.is_total:
            line = replace(line, starts=line.starts or Start.EVENING)
            waiting.pop()
        begun.append(line)
    return begun


def notes(options: Options) -> Iterator[str]:
    if rows := [row for row, role in options.rows if role == RowRole.LEFT_OUT]:
        yield ngettext("Row %(rows)s is left out.", "Rows %(rows)s are left out.", len(rows)) % {
            "rows": ranges.listed(rows)
        }


def named_by(stop: Unreadable) -> dict[int, None]:
    rows = (value.partition("=")[0] for option, value in stop.flags if option == "row")
    return {int(row): None for row in rows if row.isdecimal()}


def listed(plan: Plan, grid: Sequence[Row], roles: Mapping[int, str | None]) -> Plan:
    found = ((row, roles[row.number]) for row in grid if row.number in roles)
    return replace(plan, odd_rows=[OddRow(row, RowRole(r) if r else None) for row, r in found])
