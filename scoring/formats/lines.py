"""Reads the rows under a header as lines of scores."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from django.utils.translation import gettext as _

from scoring.catalogue import rulesets
from scoring.formats import cells, dates
from scoring.formats.columns import TOTAL, Column, Role
from scoring.formats.csv_export import from_cell
from scoring.formats.grids import Grid, Row
from scoring.formats.ledger import Unreadable
from scoring.naming import fold, tidy

SUMMARY = re.compile(r"(?:average|mean|moyenne|wins|victoires|rank|rang|classement|max|min)s?")


@dataclass(frozen=True, slots=True)
class Line:
    row: int
    scores: tuple[int | None, ...]
    """A player's cell, or None for a blank."""
    is_total: bool = False
    starts_game: bool = False
    day: date | None = None
    went_out: int | None = None
    """A place among the scores."""


class LineReader:
    def __init__(
        self, header: Row, columns: Sequence[Column], body: Grid, notes: list[str]
    ) -> None:
        self.header = header
        self.columns = columns
        self.players = [column for column in columns if column.role is Role.PLAYER]
        self.places = {fold(column.name): place for place, column in enumerate(self.players)}
        self.body = body
        self.notes = notes
        self.decimals = {column: _shows_three_decimals(column, body) for column in self.players}

    def read(self, date_order: str | None) -> list[Line]:
        rows = [row for row in self.body if not self.is_aside(row)]
        totals = {row.number for row in rows if self.is_total(row)}
        days = dates.read_all(
            [self.cell(row, Role.DATE) for row in rows if row.number not in totals], date_order
        )
        most_seats = max(ruleset.seats for ruleset in rulesets().values())
        lines: list[Line] = []
        last = Line(0, ())
        game, new_game, unread = "", False, set()
        for row in rows:
            if row.number in totals:
                lines.append(Line(row.number, self.scores(row, lenient=True), is_total=True))
                continue
            written, label = self.cell(row, Role.DATE), self.cell(row, Role.GAME)
            if written and written not in days and written not in unread:
                unread.add(written)
                self.note(
                    _("Row %(row)d: the date “%(cell)s” can't be read, and is left out."),
                    row,
                    written,
                )
            new_game |= label not in ("", game) or cells.number(self.cell(row, Role.ROUND)) == 1
            game = label or game
            day = days.get(written) if written else last.day
            last = Line(row.number, self.scores(row), False, new_game, day, self.went_out(row))
            if len(last.scores) - last.scores.count(None) > most_seats:
                message = _("Row %(row)d has scores for more than %(seats)d players.")
                raise Unreadable(message % {"row": row.number, "seats": most_seats})
            if any(score is not None for score in last.scores):
                lines.append(last)
                new_game = False
            else:
                self.note(_("Row %(row)d has no scores, and is skipped."), row)
        return _with_unlabelled_total(lines)

    def cell(self, row: Row, role: Role) -> str:
        return next((column.cell(row) for column in self.columns if column.role is role), "")

    def note(self, message: str, row: Row, cell: str = "") -> None:
        self.notes.append(message % {"row": row.number, "cell": cell[:40]})

    def is_aside(self, row: Row) -> bool:
        """The header again, a ruled line, a remark, or a figure that is no round's."""
        filled = [cell for cell in row.cells if cell]
        if all(re.fullmatch(r":?[-=_]{3,}:?|```\w*", cell) for cell in filled):
            return True
        if all(fold(c.cell(row)) == fold(c.cell(self.header)) for c in self.players):
            return True
        dashes_under_names = row is self.body[0] and all(cell in cells.ZEROS for cell in filled)
        remark = len(filled) == 1 and re.match(r"#|[^\W\d]{3,}:? ", row.cells[0])
        if (
            dashes_under_names
            or (remark and self.players[0].place == 0)
            or row.cells[0].startswith("# ")
            or (SUMMARY.fullmatch(cells.plain(filled[0])) and not self.is_a_name(filled[0]))
        ):
            self.note(_("Row %(row)d, “%(cell)s”, is no round and is skipped."), row, filled[0])
            return True
        return False

    def is_total(self, row: Row) -> bool:
        def says_so(column: Column) -> bool:
            cell = column.cell(row)
            # A comment may well mention a total, so there the word must stand alone.
            pattern = "total|totals|totaux" if column.role is Role.OTHER and column.name else TOTAL
            label = cell and not cell.isdigit() and re.fullmatch(pattern, cells.plain(cell))
            return bool(label) and not self.is_a_name(cell)

        first = self.players[0].place
        return any(
            says_so(c)
            for c in self.columns
            if c.place <= first or (c.name and c.role is not Role.PLAYER)
        )

    def is_a_name(self, cell: str) -> bool:
        return fold(tidy(from_cell(cell))) in self.places

    def scores(self, row: Row, *, lenient: bool = False) -> tuple[int | None, ...]:
        return tuple(self.score(row, column, lenient) for column in self.players)

    def score(self, row: Row, column: Column, lenient: bool) -> int | None:
        if not (cell := column.cell(row)):
            return None
        value = None if cells.is_blank(cell) else cells.number(cell)
        where = {"row": row.number, "name": column.name, "cell": cell[:40]}
        if value is None and not (lenient or cells.is_blank(cell)):
            raise Unreadable(_("Row %(row)d, %(name)s: “%(cell)s” is not a whole number.") % where)
        if cells.is_blank(cell):
            self.notes.append(_("Row %(row)d, %(name)s: “%(cell)s” is read as a blank.") % where)
        if value and cells.THOUSAND_OR_ONE.fullmatch(cell):
            if self.decimals[column] is None and not lenient:
                message = _(
                    "Row %(row)d, %(name)s: “%(cell)s” could be units or thousands. Retype it."
                )
                raise Unreadable(message % where)
            return value // 1000 if self.decimals[column] else value
        return value

    def went_out(self, row: Row) -> int | None:
        name = tidy(from_cell(self.cell(row, Role.WENT_OUT)))
        return self.places.get(fold(name)) if name else None


def _shows_three_decimals(column: Column, body: Grid) -> bool | None:
    """Whether its 5.000 is five. None if the rest of the column does not tell."""
    filled = [cell for row in body if (cell := column.cell(row))[-1:].isdigit()]
    with_three = [cell for cell in filled if re.fullmatch(r"-?\d+[.,]000", cell)]
    if any(not cells.THOUSAND_OR_ONE.fullmatch(cell) for cell in with_three):
        return True
    if len(with_three) < len(filled):
        return False
    return True if len(with_three) > 1 else None


def _with_unlabelled_total(lines: list[Line]) -> list[Line]:
    rounds = [line for line in lines[:-1] if not line.is_total]
    sums = [
        sum(filter(None, column)) for column in zip(*(line.scores for line in rounds), strict=True)
    ]
    if len(rounds) > 2 and sum(map(bool, sums)) > 1 and sums == [s or 0 for s in lines[-1].scores]:
        return [*lines[:-1], replace(lines[-1], is_total=True)]
    return lines
