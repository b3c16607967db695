"""How a grid is to be read. `columns` and `proposing` guess one, and a person may change it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from scoring.naming import fold


class Row(NamedTuple):
    number: int
    """As the person's own spreadsheet counts them."""
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def lone_cell(self) -> str:
        """Its only cell, such as a title or a date, or a blank if it has several."""
        return filled[0] if len(filled := self.filled) == 1 else ""


Grid = list[Row]


class Layout(StrEnum):
    COLUMNS = "columns"
    """A column a player, and a row a round."""
    LONG = "long"
    """A row for each player in each round."""
    ROWS = "rows"
    """A row a player, and a column a round."""
    BLOCKS = "blocks"
    """Like the first, but the names are written again above each game."""


class Role(StrEnum):
    PLAYER = "player"
    NAMES = "names"
    SCORE = "score"
    GAME = "game"
    EVENING = "evening"
    """Like a game, but it may hold several."""
    ROUND = "round"
    DATE = "date"
    WENT_OUT = "went-out"
    OTHER = "left-out"


class RowRole(StrEnum):
    ROUND = "round"
    NEW_GAME = "new-game"
    TOTAL = "total"
    LEFT_OUT = "left-out"


class OddRow(NamedTuple):
    row: Row
    role: RowRole | None
    """What it is taken for, unless that is still in question."""


@dataclass(frozen=True)
class Column:
    place: int
    name: str
    role: Role
    in_doubt: bool = False
    """It holds numbers, and only a person knows what they are."""

    @property
    def letter(self) -> str:
        high, low = divmod(self.place, 26)
        return (chr(64 + high) if high else "") + chr(65 + low)

    @property
    def label(self) -> str:
        return self.name or self.letter

    def cell(self, row: Row) -> str:
        return row.cells[self.place] if self.place < len(row.cells) else ""


@dataclass(frozen=True)
class Plan:
    layout: Layout
    header: Row
    columns: Sequence[Column]
    body: Grid
    is_ours: bool = False
    """Marquoir wrote it: a blank means not dealt in, and every game is marked."""
    above: Sequence[Row] = ()
    """The rows above the header."""
    counted: Collection[int] = ()
    """The numbers of the rows that a person says are rounds, whatever they look like."""
    odd_rows: Sequence[OddRow] = ()
    """Those that a person may want to have read another way."""

    @property
    def has_a_row_a_round(self) -> bool:
        return self.layout in (Layout.COLUMNS, Layout.BLOCKS)

    def of(self, *roles: Role) -> list[Column]:
        return [column for column in self.columns if column.role in roles]

    def cell(self, row: Row, role: Role) -> str:
        return next((column.cell(row) for column in self.columns if column.role is role), "")

    def repeats_its_header(self, row: Row) -> bool:
        players = (column for column in self.columns if column.role is Role.PLAYER)
        return all(fold(one.cell(row)) == fold(one.cell(self.header)) for one in players)
