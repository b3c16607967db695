"""Proposes a plan for a grid: its layout, and what each column holds."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from itertools import pairwise
from statistics import median

from django.utils.translation import gettext as _

from scoring import limits
from scoring.formats import cells, dates, headers, headings, pages
from scoring.formats.csv_export import HEADINGS, MORE_HEADINGS, from_cell
from scoring.formats.headers import NO_HEADER, SAMPLE, is_a_figure, is_a_header
from scoring.formats.ledger import Options, Question, Unreadable
from scoring.formats.plans import Column, Grid, Layout, Plan, Role, Row, RowRole
from scoring.naming import fold, tidy

FEWEST_TALLIES = 3
DWARFED = 10


def propose(grid: Grid, place: int, options: Options) -> Plan:
    if options.layout == Layout.COLUMNS and place != NO_HEADER:
        grid = _without_pages(grid, place)
    header = Row(0, []) if place == NO_HEADER else grid[place]
    above, body, ours = grid[: max(place, 0)], grid[place + 1 :], headers.is_ours(header)
    width = max(len(row.cells) for row in (header, *body))
    names = [tidy(from_cell(cell)) for cell in header.cells] + [""] * (width - len(header.cells))
    blank = [Column(place, name, Role.OTHER) for place, name in enumerate(names)]
    told = _told(blank, options)
    rows = [row for row in body if not is_a_header(row)]
    guessed = [_ours(one, names, body) if ours else _guess(one, rows) for one in blank]
    guessed = guessed if ours else _doubting_tallies(guessed, rows)
    found = [
        replace(c, role=told[c.place], in_doubt=False) if c.place in told else c for c in guessed
    ]
    layout = Layout(options.layout or (Layout.COLUMNS if ours else _layout(found, grid, place)))
    if layout is Layout.BLOCKS:
        # A label above the first names belongs to their block.
        body = grid
    counted = {row for row, role in options.rows if role in (RowRole.ROUND, RowRole.NEW_GAME)}
    plan = Plan(layout, header, found, body, ours and layout is Layout.COLUMNS, above, counted)
    return replace(plan, columns=list(_fitted(plan, told.keys())))


def _without_pages(grid: Grid, place: int) -> Grid:
    rows = [row for row in grid[place:][:SAMPLE] if not is_a_header(row)]
    found = (_guess(Column(*one, Role.OTHER), rows) for one in enumerate(grid[place].cells))
    beside = {column.place for column in found if column.role is not Role.PLAYER}
    return pages.under_one_header(grid, place, beside)


def unread(rows: Grid) -> Plan:
    """For a grid whose header is not known."""
    width = max((len(row.cells) for row in rows), default=0)
    return Plan(Layout.COLUMNS, Row(0, []), [Column(p, "", Role.OTHER) for p in range(width)], rows)


def check_settled(plan: Plan) -> None:
    is_beside = not plan.has_a_row_a_round
    for column in (column for column in plan.columns if column.in_doubt):
        if not (column.name or is_beside):
            message = _("Column %(column)s has numbers but no heading. Name it, or ignore it.")
            raise Question(message % {"column": column.label}, "ignore", [column.label])
        message = _("What are the numbers in the column “%(column)s”?")
        roles = [Role.SCORE if is_beside else Role.PLAYER, Role.GAME, Role.ROUND, Role.OTHER]
        answers = [f"{column.label}={role}" for role in roles]
        raise Question(message % {"column": column.label[:40]}, "column", answers)


def _told(columns: list[Column], options: Options) -> dict[int, Role]:
    places = {f"@{c.place}": c.place for c in columns} | {fold(c.letter): c.place for c in columns}
    places |= {fold(column.name): column.place for column in reversed(columns) if column.name}
    remembered = options.last_time.columns if options.last_time else ()
    named = {fold(column.name) for column in columns}
    told = {places[fold(name)]: Role(role) for name, role in remembered if fold(name) in named}
    for label, role in (*((name, Role.OTHER) for name in options.ignore), *options.columns):
        if re.fullmatch(r"@\d+", label) and label not in places:
            continue  # It was chosen for another sheet of the workbook.
        if fold(tidy(label)) not in places:
            flag = ("column", f"{columns[-1].letter}={role}")
            raise Unreadable(_("There is no column “%(column)s”.") % {"column": label[:40]}, flag)
        told[places[fold(tidy(label))]] = Role(role)
    return told


def _ours(column: Column, names: list[str], body: Grid) -> Column:
    """In our own export even "Date" is a player, but someone may add a Total or a Comment."""
    if column.place < len(HEADINGS):
        return replace(column, role=headings.role_of(column.name) or Role.OTHER)
    if not column.name or column.place in more_columns(names):
        return column
    filled = list(filter(None, map(column.cell, body)))
    has_won = any(column.name in row.cells[3:4] for row in body)
    has_scores = filled and None not in map(cells.number, filled)
    is_total = headings.is_a_total(column.name)
    was_added = headings.role_of(column.name) is Role.OTHER and (is_total or not has_scores)
    return column if was_added and not has_won else replace(column, role=Role.PLAYER)


def more_columns(names: list[str]) -> range:
    """Where our own export says how each game was scored."""
    pairs = [place for place, pair in enumerate(pairwise(names)) if pair == MORE_HEADINGS]
    return range(pairs[-1], pairs[-1] + len(MORE_HEADINGS)) if pairs else range(0)


def _guess(column: Column, rows: Grid) -> Column:
    """As if each player had a column. `_fitted` puts that right for the other layouts."""
    filled = [cell for row in rows if not cells.is_blank(cell := column.cell(row))]
    numbers = [number for cell in filled if (number := cells.number(cell)) is not None]
    role = headings.role_of(column.name)
    has_dates = bool(filled) and all(map(dates.readings, filled[:20]))
    if role in (None, Role.EVENING) and has_dates and (role or not numbers):
        return replace(column, role=Role.DATE)
    if role and not (role is Role.NAMES and len(numbers) == len(filled)):
        return replace(column, role=role)
    is_full = len(filled) >= len(rows) - 1
    steps = {b - a for a, b in pairwise(numbers) if b != 1 or a == 1}
    if numbers and steps == {1} and (not column.name or (len(numbers) >= 4 and is_full)):
        return replace(column, in_doubt=headings.could_be_a_person(column.name))
    # A mistyped score has a digit in it.
    if not numbers and filled and not any(cell[0].isdigit() for cell in filled):
        return column
    if not filled and not headings.could_be_a_person(column.name):
        return column
    labels = is_full and len(numbers) >= 4 and numbers[0] == 1 and steps == {0, 1}
    if numbers and (labels or not headings.is_like_a_name(column.name)):
        return replace(column, in_doubt=True)
    return replace(column, role=Role.PLAYER if column.name else Role.OTHER)


def _doubting_tallies(columns: list[Column], rows: Grid) -> list[Column]:
    """Whatever its heading, a column of ones and twos beside far larger scores counts things."""
    written = {
        column: [abs(n) for row in rows[:SAMPLE] if (n := cells.number(column.cell(row)))]
        for column in columns[: limits.PLAYERS_AT_TABLE]
        if column.role is Role.PLAYER
    }
    usual = {column: median(numbers) for column, numbers in written.items() if numbers}
    tally = min(usual, key=usual.__getitem__, default=None)
    others = [size for column, size in usual.items() if column != tally]
    if not tally or len(others) < limits.FEWEST_PLAYERS or len(written[tally]) < FEWEST_TALLIES:
        return columns
    if min(others) < DWARFED * max(written[tally]):
        return columns
    return [replace(c, role=Role.OTHER, in_doubt=True) if c == tally else c for c in columns]


def _holds_names(column: Column, body: Grid) -> bool:
    filled = [cell for row in body[:SAMPLE] if (cell := column.cell(row))]
    return len(set(filled)) > 1 and 2 * sum(map(is_a_figure, filled)) < len(filled)


def _layout(columns: list[Column], grid: Grid, place: int) -> Layout:
    if place == NO_HEADER:
        return Layout.ROWS
    body, roles = grid[place + 1 :], [column.role for column in columns]
    rounds = sum(headings.is_one_round(column.name) for column in columns)
    beside = [c for c in columns if c.role in (Role.NAMES, Role.OTHER) and _holds_names(c, body)]
    if beside and rounds > 1:
        return Layout.ROWS
    in_order = [fold(column.name) for column in columns if column.role is Role.PLAYER]
    people = set(in_order)
    # A column of names among the players' own says who dealt, or who won.
    others = [c for c in beside if people.isdisjoint(fold(c.cell(row)) for row in body[:SAMPLE])]
    if any(column.role is Role.NAMES for column in others):
        return Layout.LONG if Role.SCORE in roles or len(people) < 2 else Layout.ROWS
    if len(people) < 2 and Role.SCORE in roles and (beside or Role.WENT_OUT in roles):
        return Layout.LONG
    for above, row, below in zip(grid[place:], body, body[1:], strict=False):
        if is_a_header(row) and (figures := sum(map(is_a_figure, below.cells))):
            is_apart = row.number > above.number + 1
            names, first = (list(map(fold, one.filled)) for one in (row, grid[place]))
            has_people = people.intersection(names) or (
                (is_apart or above.lone_cell) and all(map(headings.could_be_a_person, names))
            )
            has_scores = figures > 1 or (people.issuperset(names) and names != in_order)
            if has_people and has_scores and (is_apart or names != first):
                return Layout.BLOCKS
    return Layout.COLUMNS


def _fitted(plan: Plan, told: Collection[int]) -> Iterator[Column]:
    """What was not told, as that layout would have it."""
    if plan.has_a_row_a_round:
        changes = {c.place: (Role.OTHER, False) for c in plan.of(Role.NAMES, Role.SCORE)}
        # A later block may be wider than the first.
        wider = [c for c in plan.columns if plan.layout is Layout.BLOCKS and not c.name]
        changes |= {c.place: (Role.PLAYER, False) for c in wider if c.in_doubt}
    else:
        changes = dict(_beside_names(plan, told))
    for column in plan.columns:
        role, in_doubt = changes.get(column.place, (column.role, column.in_doubt))
        yield column if column.place in told else replace(column, role=role, in_doubt=in_doubt)


def _beside_names(plan: Plan, told: Collection[int]) -> Mapping[int, tuple[Role, bool]]:
    changes = {}
    words = [c for c in plan.of(Role.OTHER) if c.place not in told and _holds_names(c, plan.body)]
    has_names = plan.of(Role.NAMES) or (plan.layout is Layout.LONG and plan.of(Role.WENT_OUT))
    if words and not has_names:
        changes[words[0].place] = (Role.NAMES, False)

    def has_numbers(column: Column) -> bool:
        return any(cells.number(column.cell(row)) is not None for row in plan.body[:SAMPLE])

    unheaded = [c for c in plan.of(Role.OTHER) if not c.name or headings.is_one_round(c.name)]
    loose = [c for c in plan.columns if c.in_doubt or c.role is Role.PLAYER or c in unheaded]
    loose = [c for c in loose if c.place not in told and c.place not in changes]
    scores = plan.of(Role.SCORE)
    if plan.layout is Layout.ROWS:
        numbered = [column for column in loose if headings.is_one_round(column.name)]
        for column in (*loose, *scores):
            is_a_round = column in numbered or (not numbered and has_numbers(column))
            # Headings that could be people's may mean that the layout is another.
            is_open = is_a_round and not numbered and bool(column.name) and column in loose[:1]
            changes[column.place] = (Role.SCORE if is_a_round else Role.OTHER, is_open)
        return changes
    totals = [c for c in plan.of(Role.OTHER) if headings.is_a_total(c.name)]
    chosen = [column for column in scores if column.place in told]
    candidates = chosen or scores or list(filter(has_numbers, loose)) or totals
    for column in (*loose, *scores, *totals):
        is_alone = candidates == [column]
        is_open = column in candidates and not is_alone
        changes[column.place] = (Role.SCORE if is_alone else Role.OTHER, is_open)
    return changes
