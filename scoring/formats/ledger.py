"""What a file holds, whatever its format, and why one cannot be read."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from enum import StrEnum
from functools import cached_property
from typing import Literal, NamedTuple
from uuid import UUID

from django.utils.translation import gettext as _

from scoring import limits
from scoring.formats.plans import Plan, RowRole
from scoring.rules import Result, Round, Sheet, replay
from scoring.setups import Setup

Totals = Literal["rounds", "running", "final"]
KnownRow = tuple[int, tuple[int, ...]]
"""Its place in a grid, and its scores from the lowest up."""


class UnclearRows(StrEnum):
    NEW_GAME = "new-game"
    SAME_GAME = "same-game"


class NamedGames(StrEnum):
    OWN_RULES = "own-rules"
    SAME_MODE = "same-mode"


class When(NamedTuple):
    """A moment, or only a day, or neither."""

    at: datetime | None = None
    on: date | None = None


@dataclass(frozen=True)
class LedgerGame:
    """Its players' ids mean something only within their ledger."""

    number: int
    setup: Setup
    rounds: tuple[Round, ...]
    when: When
    round_times: Mapping[UUID, When]
    rows: Sequence[int] = field(default=(), compare=False)
    """The numbers of its rounds' rows, if it comes from a sheet."""
    written_scores: Sequence[list[int]] = field(default=(), compare=False)
    """Each round's scores from the lowest up, as an export gives them beside the entries."""

    @cached_property
    def sheet(self) -> Sheet:
        return self.setup.sheet(self.rounds)

    @cached_property
    def result(self) -> Result:
        return replay(self.sheet)


@dataclass(frozen=True)
class Options:
    """What a person can tell the reader of a spreadsheet."""

    ruleset: str | None = None
    mode: str | None = None
    target: int | Literal["usual"] | None = "usual"
    totals: Totals | None = None
    dates: Literal["dmy", "mdy"] | None = None
    sheet: str | None = None
    ignore: tuple[str, ...] = ()
    layout: str | None = None
    columns: tuple[tuple[str, str], ...] = ()
    """Roles, each for a heading or a letter; or for a place, written like @0."""
    last_time: "Options | None" = None
    """How the table read its last sheet. It fills the gaps, if this one has the same names."""
    names: tuple[str, ...] = ()
    """Of that last sheet's players."""
    sample: tuple[str, ...] = ()
    """Of its first rows."""
    dashes: Literal["zero", "absent"] | None = None
    """What only dashes in a game mean, where they could be its winner's."""
    header: int | None = None
    """The number of the row that heads the columns."""
    unclear_rows: str | None = None
    """Whether a game begins at an odd Game cell, a row of words, or a drop in running totals."""
    named_games: str | None = None
    """How to score a game of the catalogue that goes the other way from the sheet's mode."""
    answered: tuple[int, ...] = ()
    """Checksums of the rows and games that the last two were said about."""
    beginning: tuple[int, ...] = ()
    """Those of the rows that begin a game."""
    latest: tuple[int, ...] = ()
    """Those of the rows that the latest answer was about."""
    is_worked_out: bool = False
    """Nobody said what the numbers are."""
    rows: tuple[tuple[int, str], ...] = ()
    """Roles, each for a row's number."""
    known_rows: tuple[tuple[int, str], ...] = ()
    """The same roles by checksum, as a row's number may be another next time."""
    top: Sequence[KnownRow] = ()
    """The sheet's first rows of scores, whatever they were taken for."""
    foot: Sequence[KnownRow] = ()
    """Its last."""
    opening: int | None = None
    """A checksum of every cell down to the end of `top`."""
    earlier: "tuple[Options, ...]" = ()
    """The readings before last time's, the latest first."""


@dataclass(frozen=True)
class Ledger:
    players: Sequence[str]
    games: Sequence[LedgerGame]
    source: str
    """The same for the same scores, however they were saved or are read."""
    name: str = ""
    current_game: int | None = None
    version: int = 1
    notes: Sequence[str] = field(default_factory=list)
    is_spreadsheet: bool = False
    plan: Plan | None = None
    sheets: Sequence[str] = ()
    """Those of a workbook that hold scores."""
    reading: Options | None = None
    """What would read the same sheet in the same way."""
    is_last_sheet: bool = False
    """It begins as the one that the table last imported did."""
    has_new_answers: bool = False
    """Its unclear rows, or what was said of them or of its layout, are not as they were then."""
    before_new_roles: Sequence[LedgerGame] = ()
    """The games that the table would know, before some rows were given other roles."""


class Unreadable(Exception):
    """Its message names the cause, and where it is."""

    columns: Sequence[str] = ()
    """The sheet's headings, if the reader got far enough to know them."""
    plan: Plan | None = None
    sheets: Sequence[str] = ()
    sheet: str | None = None
    """The one of them that was being read."""

    def __str__(self) -> str:
        return "".join(map(str, self.args[:1]))

    @property
    def flags(self) -> tuple[tuple[str, str], ...]:
        """Each option, with a value, that could settle it. They follow the message."""
        return self.args[1:]

    def add_flags(self, flags: Iterable[tuple[str, str]]) -> None:
        self.args += tuple(flags)


class TooLarge(Unreadable):
    pass


class Question(Unreadable):
    """The file can be read in more than one way, and only a person knows which."""

    def __init__(
        self,
        message: str,
        option: str,
        answers: Sequence[str],
        other_flags: Sequence[tuple[str, str]] = (),
    ) -> None:
        super().__init__(message, *((option, answer) for answer in answers), *other_flags)
        self.option = option
        self.answers = answers


def row_flag(row: int, role: RowRole = RowRole.LEFT_OUT) -> tuple[str, str]:
    return "row", f"{row}={role}"


def too_much() -> TooLarge:
    message = _("A table holds %(games)d games and %(rounds)d rounds at most, %(in_game)d a game.")
    sizes = {"games": limits.GAMES_AT_TABLE, "rounds": limits.ROUNDS_AT_TABLE}
    return TooLarge(message % {**sizes, "in_game": limits.ROUNDS_IN_GAME})
