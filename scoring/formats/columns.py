"""Finds a sheet's header, and what each column under it holds."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

from django.utils.translation import gettext as _

from scoring.formats import cells, dates
from scoring.formats.csv_export import HEADINGS, from_cell
from scoring.formats.grids import Grid, Row
from scoring.formats.ledger import Question, Unreadable
from scoring.naming import fold, tidy


class Role(Enum):
    PLAYER = auto()
    GAME = auto()
    ROUND = auto()
    DATE = auto()
    WENT_OUT = auto()
    OTHER = auto()


NUMBERED = r"(?:(?:n|no|num|numero) (?:de )?)?(?:%s)s?(?: (?:n|no|nr|num|number|numero))?"
TOTAL = r"(?:.+ )?(?:total|totals|totaux|subtotal|sum|somme|cumul)(?: .+)?"
ROLES = {
    Role.GAME: NUMBERED % "game|partie|match",
    Role.ROUND: NUMBERED % "round|rd|manche|tour|hand|main|donne|deal",
    Role.DATE: r"dates?(?: .+)?|day|jour|when|soiree|played on|timestamp|horodateur",
    Role.WENT_OUT: r"went out|who went out|winner|gagnante?|vainqueur|a fini|qui a fini",
    Role.OTHER: TOTAL
    + r"|(?:comment|commentaire|note|remark|remarque|observation)s?|dealer|donneur|time|heure"
    + r"|place|lieu|id|index|row|ligne|no|nr|num|numero|unnamed \d+",
}
ROWS_ABOVE_HEADER = 30


@dataclass(frozen=True)
class Column:
    place: int
    name: str
    role: Role

    @property
    def label(self) -> str:
        """Its heading, or else the letter that a spreadsheet gives it."""
        high, low = divmod(self.place, 26)
        return self.name or (chr(64 + high) if high else "") + chr(65 + low)

    def cell(self, row: Row) -> str:
        return row.cells[self.place] if self.place < len(row.cells) else ""


def is_our_export(header: Row) -> bool:
    return [cells.plain(cell) for cell in header.cells[:4]] == [cells.plain(h) for h in HEADINGS]


def find_header(grid: Grid) -> int | None:
    """The place of the widest row of words above the first scores."""
    best, widest = None, 2
    for place, row in enumerate(grid[:ROWS_ABOVE_HEADER]):
        filled = [cell for cell in row.cells if cell]
        if is_our_export(row):
            return place
        scores = [c for c in filled if cells.number(c) is not None or dates.readings(c)]
        if scores and best is not None:
            break
        if not scores and len(filled) >= widest and any(map(cells.plain, filled)):
            best, widest = place, len(filled)
    return best


def read_columns(
    header: Row, body: Grid, ignore: Collection[str], notes: list[str]
) -> list[Column]:
    width = max(len(row.cells) for row in (header, *body))
    names = [tidy(from_cell(cell)) for cell in header.cells] + [""] * (width - len(header.cells))
    unknown = {fold(tidy(name)): name for name in ignore}
    ignored = set(unknown)
    winners = (
        {row.cells[3] for row in body if len(row.cells) > 3} if is_our_export(header) else None
    )
    columns = []
    for place, name in enumerate(names):
        column = Column(place, name, Role.OTHER)
        unknown.pop(fold(column.label), None)
        if fold(column.label) in ignored:
            role = Role.OTHER
        elif winners is not None and place >= len(HEADINGS) and name:
            role = Role.OTHER if _was_added(column, body, winners) else Role.PLAYER
        else:
            role = _role_by_heading(name) or _role_by_content(column, body)
        if role is Role.OTHER and any(map(column.cell, body)):
            notes.append(_("The column “%(column)s” is left out.") % {"column": column.label})
        columns.append(Column(place, name, role))
    for name in unknown.values():
        raise Unreadable(_("There is no column “%(column)s” to ignore.") % {"column": name})
    return columns


def _was_added(column: Column, body: Grid, winners: Collection[str]) -> bool:
    """In our own export even "Date" is a player, but someone may add a Total or a Comment."""
    if _role_by_heading(column.name) is not Role.OTHER or column.name in winners:
        return False
    filled = list(filter(None, map(column.cell, body)))
    has_scores = filled and None not in map(cells.number, filled)
    return not has_scores or bool(re.fullmatch(TOTAL, cells.plain(column.name)))


def _role_by_heading(name: str) -> Role | None:
    if name in ("#", "N°", "n°", "Nº"):
        return Role.ROUND
    words = cells.plain(name)
    return next((role for role, pattern in ROLES.items() if re.fullmatch(pattern, words)), None)


def _role_by_content(column: Column, body: Grid) -> Role:
    filled = [cell for row in body if not cells.is_blank(cell := column.cell(row))]
    numbers = [number for cell in filled if (number := cells.number(cell)) is not None]
    counts_up = (
        len(numbers) > 1
        and numbers[0] in (0, 1)
        and all(b in (a + 1, 1) and a != b for a, b in pairwise(numbers))
    )
    if counts_up and (not column.name or (len(numbers) >= 4 and len(filled) >= len(body) - 1)):
        return Role.OTHER
    if not numbers and any(map(dates.readings, filled[:20])):
        return Role.DATE
    # A mistyped score has a digit in it, or is too short to be a word.
    if not numbers and filled and any(len(c) > 3 and not c[0].isdigit() for c in filled):
        return Role.OTHER
    if not column.name and numbers:
        message = _("Column %(column)s has numbers but no heading. Name it, or ignore it.")
        raise Question(message % {"column": column.label}, "ignore", [column.label])
    return Role.PLAYER if column.name else Role.OTHER
