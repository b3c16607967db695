"""Fills in what a person left unsaid from how the table read its last sheet."""

from collections.abc import Sequence
from dataclasses import replace

from scoring.formats import headers
from scoring.formats.headings import role_of
from scoring.formats.ledger import Options
from scoring.formats.lines import Line
from scoring.formats.plans import Grid, Layout, Role
from scoring.formats.totals import has_one_score_a_row
from scoring.naming import fold, tidy

SAMPLE = 9


def header(options: Options, grid: Grid) -> int | None:
    """If one was chosen last time, it is now the first row with most of the same headings."""
    last = options.last_time
    if options.header or not (last and last.header):
        return options.header
    wanted = {fold(name) for name, _role in last.columns}
    for row in headers.possible(grid):
        if 2 * len(wanted.intersection(fold(tidy(cell)) for cell in row.cells)) > len(wanted):
            return row.number
    return None


def as_headed(names: list[str], last: Options) -> list[str]:
    """Folded headings as they were. A new one is taken for a player's that has gone, respelt."""
    roles = {fold(name): role for name, role in last.columns}
    gone = (name for name, role in roles.items() if role == Role.PLAYER and name not in names)
    new = {name for name in names if name and name not in roles and not role_of(name)}
    return [next(gone, name) if name in new else name for name in names]


def for_the_grid(options: Options, grid: Grid) -> Options:
    """It is forgotten for a sheet of other people."""
    if not (last := options.last_time):
        return options
    written = {fold(cell) for row in grid[: headers.SAMPLE] for cell in set(row.cells[:30])}
    # Only a sheet that was known by its figures still has its rows, so one name of two will do.
    fewest = 1 if last.known_rows else 2
    if sum(fold(name) in written for name in last.names) < max(len(last.names) / 2, fewest):
        return replace(options, last_time=None)
    headings = {fold(name) for name, _role in last.columns}
    # Blocks would pass over a new Game column.
    is_marked = last.layout == Layout.BLOCKS and Role.GAME in map(role_of, written - headings)
    layout = options.layout or (last.layout if headings <= written and not is_marked else None)
    return replace(options, layout=layout, dates=options.dates or last.dates)


def for_the_lines(options: Options, lines: Sequence[Line]) -> Options:
    """The same sheet is read as it was. Another is taken for the same game, if it could be."""
    if not (last := options.last_time):
        return options
    is_the_same = is_last_sheet(options, lines)
    collects = last.mode == "winner-collects"
    could_be = is_the_same or collects == has_one_score_a_row(lines) or last.totals == "running"
    # Rounds are only supposed for want of any other sign, which a longer sheet may have.
    if is_the_same and not (last.is_worked_out and last.totals == "rounds"):
        options = replace(options, totals=options.totals or last.totals)
    # Zeros are asked about each time, as the sheet may have gained a guest.
    if is_the_same and last.dashes == "absent":
        options = replace(options, dashes=options.dashes or last.dashes)
    # Another game has another mode and target.
    if could_be and options.ruleset in (None, last.ruleset):
        target = last.target if options.target == "usual" else options.target
        return replace(options, ruleset=last.ruleset, mode=options.mode or last.mode, target=target)
    return options


def is_last_sheet(options: Options, lines: Sequence[Line]) -> bool:
    rows = set(options.last_time.sample if options.last_time else ())
    return bool(rows) and 2 * len(rows.intersection(map(_figures, lines))) > len(rows)


def sample(lines: Sequence[Line]) -> tuple[str, ...]:
    """Enough to know the sheet again."""
    return tuple(map(_figures, lines[:SAMPLE]))


def _figures(line: Line) -> str:
    return str(sorted(filter(None, line.scores)))
