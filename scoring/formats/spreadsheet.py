"""A sheet of scores, in three steps: a grid, a proposal for how to read it, and then games."""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from django.utils.translation import gettext as _

from scoring import limits
from scoring.formats import (
    building,
    columns,
    extremes,
    game_cells,
    headers,
    known_rows,
    known_sheets,
    last_time,
    layouts,
    odd_rows,
    own_csv,
    proposing,
    remarks,
    rivals,
    sheet_choice,
    totals,
    worded_rows,
)
from scoring.formats.answers import Answers, with_change_of_mind
from scoring.formats.grids import Sheets
from scoring.formats.ledger import (
    Ledger,
    LedgerGame,
    Options,
    TooLarge,
    Unreadable,
    too_much,
)
from scoring.formats.lines import Line, LineReader
from scoring.formats.plans import Grid, Layout, Plan, Role, RowRole
from scoring.naming import as_seen, fold


def read(sheets: Sheets, options: Options) -> Ledger:
    options = known_sheets.recalled(sheets, options)
    options = with_change_of_mind(options, partial(_read_sheet, sheets))
    ledger = _read_sheet(sheets, options)
    if options.rows and options.last_time:
        with suppress(Unreadable):
            before = _read_sheet(sheets, replace(options, rows=()))
            return replace(ledger, before_new_roles=before.games)
    return ledger


def _read_sheet(sheets: Sheets, options: Options) -> Ledger:
    name, grid, place, usable = sheet_choice.choose(sheets, options)
    options = last_time.for_the_grid(options, grid)
    options = replace(options, sheet=name, header=last_time.header(options, grid))
    notes = [str(sheet) for sheet in sheets.values() if isinstance(sheet, TooLarge)]
    plan, answers, whole = None, Answers(options), grid

    def read_another_way(rival: Options) -> Ledger:
        return _read(columns.propose(grid, place, rival), Answers(rival), [])

    try:
        grid, options = odd_rows.as_told(grid, place, options)
        answers = Answers(options)
        notes += odd_rows.notes(options)
        plan = columns.propose(grid, place, options)
        if aside := worded_rows.remarks(grid[place:], plan, answers):
            grid = [row for row in grid if row.number not in aside]
            plan = columns.propose(grid, place, options)
        rivals.check_other_names(plan, options)
        columns.check_settled(plan)
        answers.odd_rows |= dict.fromkeys(worded_rows.with_newcomers(plan), RowRole.NEW_GAME)
        answers.odd_rows |= dict.fromkeys(extremes.skipped(plan), RowRole.LEFT_OUT)
        rivals.check_footers(plan)
        notes += remarks.on_what_is_left_out(plan)
        try:
            ledger = _read(plan, answers, notes)
        except Unreadable as stop:
            rivals.check_stop(stop, plan, options, read_another_way)
            raise
        rivals.check_layout(ledger, plan, options, read_another_way)
        rivals.check_extremes(ledger, plan, options, read_another_way)
        plan = odd_rows.listed(plan, whole, answers.odd_rows | dict(options.rows))
        reading = ledger.reading and known_sheets.with_ends(ledger.reading, whole)
        return replace(ledger, plan=plan, sheets=usable, reading=reading)
    except Unreadable as error:
        error.columns, error.sheet = grid[place].filled, name
        roles = answers.odd_rows | dict(options.rows) | odd_rows.named_by(error)
        error.plan, error.sheets = plan and odd_rows.listed(plan, whole, roles), usable
        if any(option in ("column", "ignore") for option, _value in error.flags):
            error.add_flags(_other_ways_to_head(grid[place + 1 :], plan))
        raise


def _other_ways_to_head(under: Grid, plan: Plan | None) -> Iterator[tuple[str, str]]:
    """Trouble with a column may mean that other rows hold its heading."""
    yield from (("header", str(row.number)) for row in filter(headers.is_a_header, under[:1]))
    if plan and plan.layout is Layout.COLUMNS and any(map(headers.is_a_header, under[1:])):
        yield "layout", Layout.BLOCKS


def _read(plan: Plan, answers: Answers, notes: list[str]) -> Ledger:
    options = answers.options
    upright = layouts.a_column_a_player(game_cells.without_slips(plan, answers))
    # An earlier release let in names that look alike, and its exports must still import.
    names = _names(upright, fold if plan.is_ours else as_seen)
    reader = LineReader(upright, notes)
    lines = odd_rows.with_roles(reader.read(options.dates), options)
    answers.odd_rows |= dict.fromkeys(reader.skipped, RowRole.LEFT_OUT)
    if not plan.is_ours:
        options = answers.options = last_time.for_the_lines(options, lines)
        labelled = game_cells.by_the_day(upright, lines, answers)
        lines = totals.with_unlabelled_totals(labelled, plan.counted)
        sums = (new.row for new, old in zip(lines, labelled, strict=True) if new is not old)
        answers.odd_rows |= dict.fromkeys(sums, RowRole.TOTAL)
        rivals.check_sums(plan, lines)
    written = [totals.zeroed(line) for line in lines if not line.is_total]
    if not written:
        raise Unreadable(_("There are no scores under the names."), ("layout", "rows"))
    if len(written) > limits.ROUNDS_AT_TABLE:
        raise too_much()
    if own_csv.detail_columns(plan):
        games = own_csv.games(plan, lines, names, notes)
    else:
        games, options = _games(upright, lines, answers, notes)
    is_last_sheet = last_time.is_last_sheet(options, lines)
    notes += known_rows.notes(options, is_last_sheet=is_last_sheet)
    playing = {name for game in games for name in game.setup.names.values()}
    players = [name for name in names if name in playing]
    return Ledger(
        players=players,
        games=games,
        source=hashlib.sha256(repr([list(map(fold, names)), written]).encode()).hexdigest(),
        notes=[*notes, *answers.notes()],
        is_spreadsheet=True,
        is_last_sheet=is_last_sheet,
        has_new_answers=answers.differ_from_last_time(),
        plan=plan,
        reading=replace(
            answers.kept_in(options),
            ignore=(),
            columns=tuple(
                (c.name, c.role) for c in plan.columns if c.name and any(map(c.cell, plan.body))
            ),
            last_time=None,
            names=tuple(players),
            sample=last_time.sample(lines),
        ),
    )


def _games(
    plan: Plan, lines: list[Line], answers: Answers, notes: list[str]
) -> tuple[list[LedgerGame], Options]:
    """With the options filled in as they were worked out."""
    options = answers.options
    proposal = proposing.propose(plan, lines, answers)
    built, scoring = building.build(proposal), proposal.scoring
    if proposal.dashes_go_out and not (options.dashes or plan.is_ours):
        rivals.check_dashes(built)
    notes += built.notes
    notes += () if options.totals else remarks.on_one_long_game(plan, built.games)
    options = replace(options, ruleset=scoring.ruleset, mode=scoring.mode, target=scoring.target)
    return built.games, replace(options, totals=proposal.totals, is_worked_out=not options.totals)


def _names(plan: Plan, spelling: Callable[[str], str]) -> list[str]:
    players = plan.of(Role.PLAYER)
    if len(players) < (1 if own_csv.detail_columns(plan) else limits.FEWEST_PLAYERS):
        flags = [("column", "COLUMN=player"), ("layout", "long"), ("layout", "rows")]
        raise Unreadable(_("It needs a column of scores for each of at least two players."), *flags)
    spelt = [spelling(column.name) for column in players]
    for column, name in reversed(list(zip(players, spelt, strict=True))):
        if not name:
            raise Unreadable(_("A name can't be blank."), ("ignore", column.letter))
        if spelt.count(name) > 1:
            first = players[spelt.index(name)].name
            message = _("Two columns are headed “%(name)s”.") % {"name": first[:40]}
            raise Unreadable(message, ("ignore", column.letter))
    return [column.name for column in players]
