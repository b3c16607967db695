"""A sheet of scores, in three steps: a grid, a proposal for how to read it, and then games."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from scoring import limits
from scoring.formats import columns, dashes, layouts, own_csv, proposing, remarks, totals
from scoring.formats.grids import Sheets
from scoring.formats.ledger import (
    Ledger,
    LedgerGame,
    Options,
    Question,
    TooLarge,
    Unreadable,
    too_much,
)
from scoring.formats.lines import Line, LineReader
from scoring.formats.lone_scores import LoneScores
from scoring.formats.plans import Grid, Layout, Plan, Role, Row
from scoring.formats.splitting import Splitter
from scoring.naming import as_seen, fold
from scoring.setups import Setup


def read(sheets: Sheets, options: Options) -> Ledger:
    last_sheet = options.last_time.sheet if options.last_time else None
    name, grid, place, usable = _choose_sheet(sheets, options.sheet or last_sheet)
    options = replace(_with_last_time(options, grid), sheet=name)
    notes = [str(sheet) for sheet in sheets.values() if isinstance(sheet, TooLarge)]
    plan = None
    try:
        plan = columns.propose(grid, place, options)
        columns.check_settled(plan)
        notes += remarks.on_what_is_left_out(plan, grid[: max(place, 0)])
        ledger = _read(plan, options, notes)
        if not options.layout and (row := columns.names_again(plan)):
            blocks = columns.propose(grid, place, replace(options, layout=Layout.BLOCKS))
            _check_blocks_agree(ledger, blocks, options, row)
        return replace(ledger, sheets=usable)
    except Unreadable as error:
        error.columns = [cell for cell in grid[place].cells if cell]
        error.plan, error.sheets = plan, usable
        raise


def _check_blocks_agree(ledger: Ledger, blocks: Plan, options: Options, row: Row) -> None:
    def winners(read: Ledger) -> list[set[str]]:
        finished = (game for game in read.games if game.result.finished)
        return [{game.setup.names[player] for player in game.result.winners} for game in finished]

    try:
        may_differ = winners(_read(blocks, options, [])) != winners(ledger)
    except Unreadable as error:
        may_differ = isinstance(error, Question)
    if may_differ:
        message = _(
            "Row %(row)d has the names again. Does a new game begin there, as in blocks, or do "
            "the columns go on?"
        )
        raise Question(message % {"row": row.number}, "layout", [Layout.BLOCKS, Layout.COLUMNS])


def _choose_sheet(every: Sheets, wanted: str | None) -> tuple[str, Grid, int, list[str]]:
    sheets = {name: grid for name, grid in every.items() if not isinstance(grid, TooLarge)}
    headers = {name: columns.find_header(grid) for name, grid in sheets.items()}
    usable = {name: place for name, place in headers.items() if place is not None}
    for name, sheet in every.items():
        if isinstance(sheet, TooLarge) and (name == wanted or not usable):
            raise sheet
    if not usable:
        raise Unreadable(_("No row names the players. Put their names above their scores."))
    if len(usable) > 1 and wanted not in usable:
        raise Question(_("Which sheet holds the scores?"), "sheet", list(usable))
    name = wanted if wanted in usable else next(iter(usable))
    return name, sheets[name], usable[name], list(usable)


def _with_last_time(options: Options, grid: Grid) -> Options:
    """It is forgotten for a sheet of other people."""
    if not (last := options.last_time):
        return options
    written = {fold(cell) for row in grid[: columns.SAMPLE] for cell in set(row.cells[:30])}
    if 2 * sum(fold(name) in written for name in last.names) < max(len(last.names), 3):
        return replace(options, last_time=None)
    has_its_headings = all(fold(name) in written for name, _role in last.columns)
    layout = options.layout or (last.layout if has_its_headings else None)
    return replace(options, layout=layout, dates=options.dates or last.dates)


def _read(plan: Plan, options: Options, notes: list[str]) -> Ledger:
    upright = layouts.a_column_a_player(plan)
    # An earlier release let in names that look alike, and its exports must still import.
    names = _names(upright, fold if plan.is_ours else as_seen)
    lines = LineReader(upright, notes).read(options.dates)
    lines = lines if plan.is_ours else totals.with_unlabelled_totals(lines)
    written = [totals.zeroed(line) for line in lines if not line.is_total]
    if not written:
        raise Unreadable(_("There are no scores under the names."), ("layout", "rows"))
    if len(written) > limits.ROUNDS_AT_TABLE:
        raise too_much()
    if own_csv.detail_columns(plan):
        games = own_csv.games(plan, lines, names, notes)
    else:
        options = options if plan.is_ours else proposing.as_last_time(options, lines)
        if not (options.totals or any(upright.cell(row, Role.ROUND) for row in upright.body)):
            dates = {upright.cell(row, Role.DATE) for row in upright.body} - {""}
            proposing.check_rows_are_rounds(options, lines, len(dates))
        games, options = _games(lines, names, options, notes, ours=plan.is_ours)
        if not plan.is_ours:
            notes.extend(remarks.on_absences(games))
    playing = {name for game in games for name in game.setup.names.values()}
    players = [name for name in names if name in playing]
    return Ledger(
        players=players,
        games=games,
        source=hashlib.sha256(repr([list(map(fold, names)), written]).encode()).hexdigest(),
        notes=notes,
        is_spreadsheet=True,
        is_last_sheet=proposing.is_last_sheet(options, lines),
        plan=plan,
        reading=replace(
            options,
            ignore=(),
            columns=tuple(
                (c.name, c.role) for c in plan.columns if c.name and any(map(c.cell, plan.body))
            ),
            last_time=None,
            names=tuple(players),
            sample=proposing.sample(lines),
        ),
    )


def _games(
    lines: list[Line], names: Sequence[str], options: Options, notes: list[str], *, ours: bool
) -> tuple[list[LedgerGame], Options]:
    """With the options filled in as they were worked out."""
    if are_final := options.totals == "final":
        lines = totals.as_whole_games(lines)
    ruleset = proposing.ruleset(options, lines)
    target = proposing.target_of(options, ruleset)
    scoring = replace(Setup.usual(ruleset), target=target)
    has_winners = bool(target) or any(line.starts or line.is_total for line in lines)
    may_fall = ruleset.least_points < 0
    dashes_go_out = proposing.dashes_go_out(options, ruleset)

    def split(read: list[Line], said: list[str]) -> list[LedgerGame]:
        proposing.check_fits(ruleset, read, names)
        mode = proposing.mode(options, ruleset, read, has_winners=has_winners)
        rounds, is_closed = totals.without_total_rows(read, names, said)
        rounds = rounds if ours else _played(rounds, said)
        regulars = dashes.scored(rounds)
        splitter = Splitter(replace(scoring, mode=mode), names, ours, regulars, dashes_go_out)
        games = list(splitter.games(rounds, ends_closed=is_closed or are_final))
        if not ours:
            lone_scores = LoneScores(regulars, are_final, dashes_go_out)
            rounds, games = lone_scores.settled(rounds, games, said)
            if dashes_go_out and not options.dashes:
                proposing.check_dashes(rounds, games)
        said += [*remarks.on_modes(rounds, mode), *remarks.on_dashes(rounds, games, names)]
        return games

    def winners(read: list[Line]) -> object:
        return [game.result.winners for game in split(read, [])]

    reading = options.totals or ("rounds" if ours else None)
    if not reading:
        try:
            is_running = proposing.is_running(lines, target, may_fall=may_fall, winners=winners)
        except Question:
            # Where the game or the mode is unclear too, that is the first thing to ask.
            proposing.check_fits(ruleset, lines, names)
            proposing.mode(options, ruleset, lines, has_winners=has_winners)
            raise
        reading = "running" if is_running else "rounds"
    if reading == "running":
        lines = _from_running(lines, target, may_fall=may_fall)
        notes.append(_("The columns are read as running totals."))
    games = split(lines, notes)
    notes.extend(remarks.on_endings(games, None if are_final else target))
    mode = games[0].setup.mode
    return games, replace(options, ruleset=ruleset.key, mode=mode, target=target, totals=reading)


def _played(lines: list[Line], notes: list[str]) -> list[Line]:
    kept = []
    for game in totals.games_marked(lines):
        if dashes.is_played(game):
            kept += game
        else:
            note = _("Row %(row)d has no scores, and is skipped.")
            notes.extend(note % {"row": line.row} for line in game)
    if not kept:
        raise Unreadable(_("There are no scores under the names."), ("layout", "rows"))
    return kept


def _from_running(lines: list[Line], target: int | None, *, may_fall: bool) -> list[Line]:
    steps = totals.differences(lines, target)
    if not may_fall and (fall := proposing.first_fall(steps)):
        message = _("Row %(row)d: a running total goes down.") % {"row": fall.row}
        raise Unreadable(message, ("totals", "rounds"), ("ruleset", "any"))
    if len(steps) > 1 and not any(steps[0].scores):
        return [replace(steps[1], starts=steps[0].starts or steps[1].starts), *steps[2:]]
    return steps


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
