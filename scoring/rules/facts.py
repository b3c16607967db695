"""What a game asks about a round, other than the cards in a hand."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from scoring.rules.formulas import Formula, Row, known

PlayerId = int


class Kind(StrEnum):
    PLAYER = "player"
    CHOICE = "choice"
    NUMBER = "number"
    SWITCH = "switch"


@dataclass(frozen=True, slots=True)
class Named:
    """The value of a fact that is a player."""

    player: PlayerId


Value = Named | str | float | bool


class Slot(NamedTuple):
    """Where one value goes: a fact of the round, or of one player's hand."""

    fact: str
    player: PlayerId | None = None


@dataclass(frozen=True, eq=False)
class Fact:
    """A game's options are described in the same way."""

    key: str
    kind: Kind
    of_each_hand: bool = False
    default: Value | None = None
    """With none, the round waits for it."""
    choices: Mapping[str, Value] = field(default_factory=dict)
    """What each choice stands for in formulas."""
    least: Formula = 0
    most: Formula = 0
    step: Formula = 1
    also: tuple[int, ...] = ()
    """Numbers that it may be, beyond its range."""
    when: Formula = True
    """Whether it is asked, by the options and the number of players."""
    before_play: bool = False
    secret: bool = False
    """Nobody's shows until everybody's is in."""
    adds_up_to: Formula = None
    """Over all the hands, so that the last one fills itself in. Where it is 0, none does."""
    out_of: int | None = None
    """What the two sides share, so that either's can be typed."""
    keys: Mapping[str, int] = field(default_factory=dict)
    """It is tapped as a sum of these."""
    means: Formula = False
    """Where a switch is on, unless it is told otherwise."""
    offered: Formula = True
    """Where the pad shows a switch."""
    once: bool = False
    """Each player has each choice once in a game, like the boxes of a paper card."""

    def is_its_kind(self, value: object) -> bool:
        match self.kind:
            case Kind.PLAYER:
                return isinstance(value, Named)
            case Kind.CHOICE:
                return isinstance(value, str) and value in self.choices
            case Kind.SWITCH:
                return isinstance(value, bool)
            case Kind.NUMBER:
                return type(value) in (int, float)

    def bounds(self, row: Row) -> tuple[float, float, float]:
        least, most, step = (known(one, row) or 0 for one in (self.least, self.most, self.step))
        return least, most, step or 1

    def allows(self, value: object, row: Row) -> bool:
        if self.kind is not Kind.NUMBER or not isinstance(value, int | float):
            return self.is_its_kind(value)
        least, most, step = self.bounds(row)
        in_range = least <= value <= most and (value - least) % step == 0
        return self.is_its_kind(value) and (in_range or value in self.also)

    def could_be(self, value: Value) -> bool:
        """Whether a number is within those ends of its range that are the same in every round."""
        if self.kind is not Kind.NUMBER or not isinstance(value, int | float):
            return True
        least, most = known(self.least, {}), known(self.most, {})
        is_beyond = (least is not None and value < least) or (most is not None and value > most)
        return value in self.also or not is_beyond
