"""Turns a plan in any layout into one with a column a player and a row a round."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import NamedTuple

from django.utils.translation import gettext as _

from scoring import limits
from scoring.formats import cells, dates, extremes, headings
from scoring.formats.csv_export import from_cell
from scoring.formats.headers import is_a_header
from scoring.formats.ledger import Unreadable, row_flag, too_much
from scoring.formats.plans import Column, Layout, Plan, Role, Row
from scoring.naming import as_seen, tidy


class Marks(NamedTuple):
    game: str = ""
    evening: str = ""
    round: str = ""
    date: str = ""


MARKING = (Role.GAME, Role.EVENING, Role.ROUND, Role.DATE)


@dataclass
class Gathered:
    """One round, from wherever its cells were."""

    row: int
    marks: Marks
    scores: dict[str, str] = field(default_factory=dict)


def a_column_a_player(plan: Plan) -> Plan:
    if plan.layout is Layout.COLUMNS:
        return plan
    gather = {Layout.LONG: _long, Layout.ROWS: _rows, Layout.BLOCKS: _blocks}[plan.layout]
    rounds = list(gather(plan))
    _check_size(rounds)
    person = _people(rounds)
    names = list(dict.fromkeys(person.values()))
    if len(names) > limits.PLAYERS_AT_TABLE:
        message = _("A table knows %(limit)d players at most. Start a new one.")
        raise Unreadable(message % {"limit": limits.PLAYERS_AT_TABLE}, *_other_layouts(plan))

    def row(one: Gathered) -> Row:
        scores = {person[name]: cell for name, cell in one.scores.items()}
        return Row(one.row, [*one.marks, *(scores.get(name, "") for name in names)])

    roles = [*((role, role) for role in MARKING), *((n, Role.PLAYER) for n in names)]
    columns = [Column(place, name, role) for place, (name, role) in enumerate(roles)]
    header = Row(plan.header.number, [column.name for column in columns])
    body = [one for one in map(row, rounds) if one.filled]
    return Plan(plan.layout, header, columns, body, counted=plan.counted)


def _check_size(rounds: list[Gathered]) -> None:
    """Each evening or block is a game at least, and each game may have a total."""
    evenings = {one.marks.evening for one in rounds if any(one.scores.values())} - {""}
    most_rows = limits.ROUNDS_AT_TABLE + limits.GAMES_AT_TABLE
    if len(evenings) > limits.GAMES_AT_TABLE or len(rounds) > most_rows:
        raise too_much()


def _people(rounds: list[Gathered]) -> dict[str, str]:
    """A name typed on many rows may lose an accent or gain a stop, and still be one person."""
    written = Counter(name for one in rounds for name in one.scores)
    loosely = {name: cells.plain(name) or as_seen(name) for name in written}
    met = (Counter(map(loosely.get, one.scores)) for one in rounds)
    are_two = {key for counts in met for key, count in counts.items() if count > 1}
    keys = {name: as_seen(name) if key in are_two else key for name, key in loosely.items()}
    usual = {keys[name]: name for name, _rows in reversed(written.most_common())}
    return {name: usual[key] for name, key in keys.items()}


def _other_layouts(plan: Plan) -> list[tuple[str, str]]:
    return [("layout", layout) for layout in Layout if layout is not plan.layout]


def _named_rows(plan: Plan) -> Iterator[tuple[Row, str, Marks]]:
    """Each with its marks, which a sheet may write only where they change."""
    names, scores = plan.of(Role.NAMES) or plan.of(Role.WENT_OUT), plan.of(Role.SCORE)
    for role, found in ((Role.NAMES, names), (Role.SCORE, scores)):
        if not found:
            message = _("This layout needs a column of names, and one of scores.")
            raise Unreadable(message, ("column", f"COLUMN={role}"), *_other_layouts(plan))
    marks, footers = Marks(), extremes.among_names(plan)
    for row in plan.body:
        name = tidy(from_cell(names[0].cell(row)))
        is_nobody = name == names[0].name or headings.is_a_summary(name) or row.number in footers
        if is_nobody and row.number not in plan.counted:
            continue
        written = (cells.mark(plan.cell(row, role)) for role in MARKING)
        marks = Marks(*(new or old for new, old in zip(written, marks, strict=True)))
        if not any(column.cell(row) for column in scores):
            continue
        if not name:
            raise _nameless(row, plan)
        yield row, name, marks


def _nameless(row: Row, plan: Plan) -> Unreadable:
    message = _("Row %(row)d has a score, but no name.") % {"row": row.number}
    return Unreadable(message, *_other_layouts(plan), row_flag(row.number))


def _checked(row: Row, column: Column, name: str) -> str:
    cell = column.cell(row)
    if cells.number(cell) is None and not cells.is_blank(cell):
        raise not_a_number(row, name, cell, column)
    return cell


def not_a_number(row: Row, name: str, cell: str, column: Column) -> Unreadable:
    message = _("Row %(row)d, %(name)s: “%(cell)s” is not a whole number.")
    where = {"row": row.number, "name": name, "cell": cell[:40]}
    return Unreadable(message % where, ("ignore", column.label), row_flag(row.number))


def _long(plan: Plan) -> Iterator[Gathered]:
    """The rows may come in any order. A name's second row under the same marks is another round."""
    rounds: dict[tuple[Marks, int], Gathered] = {}
    seen, scores = Counter[tuple[Marks, str]](), plan.of(Role.SCORE)
    only_winners = not plan.of(Role.NAMES)
    for row, name, marks in _named_rows(plan):
        seen[marks, as_seen(name)] += 1
        key = (marks, row.number if only_winners else seen[marks, as_seen(name)])
        written = [cell for c in scores if not cells.is_blank(cell := _checked(row, c, name))]
        total = str(sum(cells.number(cell) or 0 for cell in written))
        cell = total if len(written) > 1 else "".join(written)
        rounds.setdefault(key, Gathered(row.number, marks)).scores[name] = cell
    games = {marks._replace(round=""): None for marks, _repeat in rounds}
    order = {game: place for place, game in enumerate(games)}
    has_rounds = bool(plan.of(Role.ROUND))

    def place(key: tuple[Marks, int]) -> tuple[int, int, int]:
        marks, repeat = key
        number = cells.number(marks.round) if has_rounds else 0
        return order[marks._replace(round="")], repeat, number or 0

    return (rounds[key] for key in sorted(rounds, key=place))


def _rows(plan: Plan) -> Iterator[Gathered]:
    """A name that comes again, or another mark, begins the next game."""
    scores = plan.of(Role.SCORE)
    games: list[tuple[Marks, dict[str, Row]]] = []
    for row, name, marks in _named_rows(plan):
        if not games or games[-1][0] != marks or name in games[-1][1]:
            games.append((marks, {}))
        games[-1][1][name] = row
    if len(games) * len(scores) > 20 * limits.ROUNDS_AT_TABLE:
        raise too_much()
    is_a_game = [headings.is_one_game(column.name) for column in scores]
    for number, (marks, rows) in enumerate(games, 1):
        first = next(iter(rows.values())).number
        for column, is_whole in zip(scores, is_a_game, strict=True):
            written = {name: _checked(row, column, name) for name, row in rows.items()}
            if is_whole:
                game = f"{number}.{column.place}"
            else:
                game = marks.game or (str(number) if len(games) > 1 else "")
            if any(written.values()):
                day = column.name if dates.readings(column.name) else marks.date
                yield Gathered(first, marks._replace(game=game, round="", date=day), written)
    if games and headings.is_a_total(label := plan.cell(plan.body[-1], Role.NAMES)):
        yield Gathered(plan.body[-1].number, Marks(round=label))


def _titles(plan: Plan) -> dict[int, str]:
    """By the row of the names under each. One alone is the whole sheet's, and names no game."""
    titles: dict[int, str] = {}
    title = ""
    for row in plan.body:
        filled = row.filled
        if len(filled) > 1:
            if title and is_a_header(row):
                titles[row.number] = title
            title = ""
        elif headings.is_a_title(filled[0]):
            title = filled[0]
    return titles if len(titles) > 1 else {}


def _blocks(plan: Plan) -> Iterator[Gathered]:
    told = {as_seen(column.name): column.role for column in plan.columns if column.name}
    columns: list[Column] = []
    marks, block, titles = Marks(), 0, _titles(plan)
    totals: list[Gathered] = []
    footers = extremes.summing_up(plan)
    for row, below in zip_longest(plan.body, plan.body[1:]):
        filled, may_sum_up = row.filled, row.number not in plan.counted
        players = [column for column in columns if column.role is Role.PLAYER]
        if len(filled) == 1 and dates.readings(filled[0]):
            marks = marks._replace(date=filled[0])
        elif is_a_header(row):
            yield from totals
            columns, block, totals = _headed_by(row, told) or columns, block + 1, []
            marks = marks._replace(game=titles.get(row.number, str(block) if titles else ""))
        elif not columns or headings.ONE_GAME.fullmatch(cells.plain(" ".join(filled))):
            continue
        elif may_sum_up and (row.number in footers or headings.is_a_statistic(filled[0])):
            yield Gathered(row.number, Marks(round=filled[0]))
        elif may_sum_up and (label := _total_label(row, players)):
            totals += _total(row, label, players)
        elif len(filled) > 1 or not _is_a_remark(filled[0], below):
            day = next((c.cell(row) for c in columns if c.role is Role.DATE), "") or marks.date
            scores = {column.name: _checked(row, column, column.name) for column in players}
            _check_all_named(row, plan, columns)
            yield Gathered(row.number, marks._replace(evening=str(block), date=day), scores)
            # Only the names part two games, so a total with rounds under it is dropped.
            totals = [] if any(scores.values()) else totals
    yield from totals


def _check_all_named(row: Row, plan: Plan, headed: list[Column]) -> None:
    """A block with too few names would lose the scores beyond them. The row's sum is no score."""
    for column in plan.columns[headed[-1].place + 1 : len(row.cells)]:
        figure = column.name and column.role is Role.PLAYER and cells.number(column.cell(row))
        scores = (cells.number(one.cell(row)) or 0 for one in headed if one.role is Role.PLAYER)
        if figure and figure != sum(scores):
            raise _nameless(row, plan)


def _headed_by(row: Row, told: Mapping[str, Role]) -> list[Column]:
    """A row that only says who won heads no columns."""
    names = enumerate(tidy(from_cell(cell)) for cell in row.cells)
    columns = [
        Column(place, name, told.get(as_seen(name)) or headings.role_of(name) or Role.PLAYER)
        for place, name in names
        if name
    ]
    return [] if [column.role for column in columns] == [Role.WENT_OUT, Role.PLAYER] else columns


def _total_label(row: Row, players: list[Column]) -> str:
    """A comment beside the scores may well mention a total, so there it must say no more."""
    first = players[0].place if players else 0
    bare = (c for c in row.cells[first + 1 :] if headings.BARE_TOTAL.fullmatch(cells.plain(c)))
    return next(filter(headings.is_a_total, (*row.cells[: first + 1], *bare)), "")


def _total(row: Row, label: str, players: list[Column]) -> Iterator[Gathered]:
    """One that is still to be filled in gives no row."""
    sums = {column.name: column.cell(row) for column in players}
    if any(map(cells.number, sums.values())):
        # A label under someone's name has pushed the figures along.
        yield Gathered(row.number, Marks(round=label), {} if label in sums.values() else sums)


def _is_a_remark(cell: str, below: Row | None) -> bool:
    is_a_title = headings.is_a_title(cell) and below is not None and is_a_header(below)
    return is_a_title or not any(map(str.isdigit, cell))
