"""What a file holds, whatever its format, and why one cannot be read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from functools import cached_property
from typing import Literal, NamedTuple
from uuid import UUID

from django.utils.translation import gettext as _

from scoring import limits
from scoring.rules import Result, Round, Sheet, replay
from scoring.setups import Setup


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
    totals: Literal["rounds", "running"] | None = None
    dates: Literal["dmy", "mdy"] | None = None
    sheet: str | None = None
    ignore: tuple[str, ...] = ()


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


class Unreadable(Exception):
    """Its message names the cause, and where it is."""

    columns: Sequence[str] = ()
    """Those that could be ignored, if the reader got far enough to know them."""


class TooLarge(Unreadable):
    pass


class Question(Unreadable):
    """The file can be read in more than one way, and only a person knows which."""

    def __init__(self, message: str, option: str, answers: Sequence[str]) -> None:
        super().__init__(message)
        self.option = option
        self.answers = answers


def too_much() -> TooLarge:
    message = _("A table holds %(games)d games and %(rounds)d rounds at most, %(in_game)d a game.")
    sizes = {"games": limits.GAMES_AT_TABLE, "rounds": limits.ROUNDS_AT_TABLE}
    return TooLarge(message % {**sizes, "in_game": limits.ROUNDS_IN_GAME})
