"""Reads the rows under a header as lines of scores."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import date
from enum import IntEnum

from django.utils.translation import gettext as _

from scoring.catalogue import rulesets
from scoring.formats import cells, dates, extremes
from scoring.formats.csv_export import from_cell
from scoring.formats.headings import ONE_GAME, SUBTOTAL, TOTAL, is_a_statistic
from scoring.formats.layouts import not_a_number
from scoring.formats.ledger import Unreadable
from scoring.formats.plans import Column, Grid, Plan, Role, Row
from scoring.naming import fold, tidy


class Start(IntEnum):
    """What the sheet says begins at a line."""

    NOTHING = 0
    EVENING = 1
    GAME = 2


@dataclass(frozen=True, slots=True)
class Line:
    row: int
    scores: tuple[int | None, ...]
    """A player's cell, or None for a blank."""
    is_total: bool = False
    starts: Start = Start.NOTHING
    day: date | None = None
    went_out: int | None = None
    """A place among the scores."""
    title: str = ""
    """Where the Game column holds games' names."""
    dashes: tuple[int, ...] = ()
    """The places of dashes, which may be zeros or absences. A named winner's is a zero."""
    game: str = ""
    """As the Game column has it."""
    is_subtotal: bool = False

    def blank_at(self, places: Collection[int]) -> "Line":
        scores = (None if place in places else score for place, score in enumerate(self.scores))
        return replace(self, scores=tuple(scores)) if places else self


class Marks:
    """Follows the cells that say where games begin. A sheet may write each only as it changes."""

    def __init__(self) -> None:
        self.game = self.evening = ""
        self.day: date | None = None
        self.starts = Start.NOTHING
        self.has_lines = False

    @property
    def title(self) -> str:
        game = self.game
        has_a_word = re.search(r"[^\W\d]{3}", game)
        is_a_number = game[-1:].isdigit() and (not has_a_word or ONE_GAME.match(cells.plain(game)))
        return tidy(game) if len(game) > 2 and not is_a_number else ""

    def label(self, day: date | None) -> None:
        self.starts = max(self.starts, Start.EVENING if day else Start.GAME)
        self.day = day or self.day

    def note(self, game: str, evening: str, round_: int | None, day: date | None) -> None:
        # The same name on another day is another game.
        if fold(game) not in ("", fold(self.game)) or (day != self.day and self.title):
            self.starts = Start.GAME
        # A count of rounds may run on through several games.
        elif evening not in ("", self.evening) or (round_ == 1 and self.has_lines):
            self.starts = max(self.starts, Start.EVENING)
        self.game, self.evening, self.day = game or self.game, evening or self.evening, day

    def line(
        self,
        row: int,
        scores: tuple[int | None, ...],
        went_out: int | None,
        dashes: tuple[int, ...],
    ) -> Line:
        starts, self.starts, self.has_lines = self.starts, Start.NOTHING, True
        return Line(row, scores, False, starts, self.day, went_out, self.title, dashes, self.game)


class LineReader:
    def __init__(self, plan: Plan, notes: list[str]) -> None:
        self.columns, self.cell = plan.columns, plan.cell
        self.repeats_its_header = plan.repeats_its_header
        self.players = plan.of(Role.PLAYER)
        self.places = {fold(column.name): place for place, column in enumerate(self.players)}
        self.body = body = plan.body
        self.notes, self.counted = notes, plan.counted
        self.skipped: list[int] = []
        self.extremes = extremes.summing_up(plan)
        self.most_seats = max(ruleset.seats for ruleset in rulesets().values())
        self.decimals = {column: _shows_three_decimals(column, body) for column in self.players}

    def read(self, date_order: str | None) -> list[Line]:
        labels = {row.number: label for row in self.body if (label := self.label(row))}
        kept = {*labels, *self.counted}
        rows = [row for row in self.body if row.number in kept or not self.is_aside(row)]
        totals = {r.number for r in rows if r.number not in self.counted and self.is_total(r)}
        written = {
            row.number: labels.get(row.number) or self.cell(row, Role.DATE)
            for row in rows
            if row.number not in totals
        }
        days = dates.read_all(written.values(), date_order)
        lines: list[Line] = []
        marks, unread = Marks(), set(labels.values())
        for row in rows:
            if row.number in totals:
                lines.append(self.total(row))
                continue
            if (cell := written[row.number]) and cell not in days and cell not in unread:
                unread.add(cell)
                self.note(
                    _("Row %(row)d: the date “%(cell)s” can't be read, and is left out."), row, cell
                )
            if row.number in labels:
                marks.label(days.get(cell))
                continue
            round_ = cells.number(self.cell(row, Role.ROUND))
            day = days.get(cell) if cell else marks.day
            game, evening = (cells.mark(self.cell(row, r)) for r in (Role.GAME, Role.EVENING))
            marks.note(game, evening, round_, day)
            scores = self.seated_scores(row)
            if any(score is not None for score in scores):
                lines.append(marks.line(row.number, scores, self.went_out(row), self.dashes(row)))
            else:
                self.note(_("Row %(row)d has no scores, and is skipped."), row)
        return lines

    def total(self, row: Row) -> Line:
        scores, words = self.scores(row, lenient=True), cells.plain(" ".join(row.cells))
        return Line(row.number, scores, is_total=True, is_subtotal=bool(SUBTOTAL.search(words)))

    def label(self, row: Row) -> str:
        """A row that only says "Game 2", or only gives a date."""
        filled = row.filled
        if len(filled) > 2 or cells.number(filled[0]) is not None:
            return ""
        text = " ".join(filled)
        is_named = not self.is_a_name(filled[0]) and ONE_GAME.fullmatch(cells.plain(filled[0]))
        if len(filled) == 2:
            return text if ONE_GAME.fullmatch(cells.plain(text)) and not is_named else ""
        is_a_date = dates.readings(text) and not self.cell(row, Role.DATE)
        return text if is_named or is_a_date else ""

    def seated_scores(self, row: Row) -> tuple[int | None, ...]:
        scores = self.scores(row)
        if len(scores) - scores.count(None) > self.most_seats:
            message = _("Row %(row)d has scores for more than %(seats)d players.")
            where = {"row": row.number, "seats": self.most_seats}
            raise Unreadable(message % where, ("layout", "rows"))
        return scores

    def note(self, message: str, row: Row, cell: str = "") -> None:
        self.notes.append(message % {"row": row.number, "cell": cell[:40]})

    def is_aside(self, row: Row) -> bool:
        """The header again, a ruled line, a remark, or a figure that is no round's."""
        filled = row.filled
        if all(re.fullmatch(r":?[-=_]{3,}:?|```\w*", cell) for cell in filled):
            return True
        if self.repeats_its_header(row):
            return True
        dashes_under_names = row is self.body[0] and all(cell in cells.ZEROS for cell in filled)
        remark = len(filled) == 1 and re.match(r"#|[^\W\d]{3,}:? ", row.cells[0])
        if (
            dashes_under_names
            or (remark and self.players[0].place == 0)
            or row.cells[0].startswith("# ")
            or row.number in self.extremes
            or (is_a_statistic(filled[0]) and not self.is_a_name(filled[0]))
        ):
            self.note(_("Row %(row)d, “%(cell)s”, is no round and is skipped."), row, filled[0])
            self.skipped.append(row.number)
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
            raise not_a_number(row, column.name, cell, column)
        if cells.is_blank(cell):
            self.notes.append(_("Row %(row)d, %(name)s: “%(cell)s” is read as a blank.") % where)
        if value and cells.THOUSAND_OR_ONE.fullmatch(cell):
            if self.decimals[column] is None and not lenient:
                message = _(
                    "Row %(row)d, %(name)s: “%(cell)s” could be units or thousands. Retype it."
                )
                raise Unreadable(message % where, ("ignore", column.label))
            return value // 1000 if self.decimals[column] else value
        return value

    def dashes(self, row: Row) -> tuple[int, ...]:
        dashed = (place for place, c in enumerate(self.players) if c.cell(row) in cells.ZEROS)
        return tuple(place for place in dashed if place != self.went_out(row))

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
