"""A dash is a zero, but someone with nothing else in a game may not have been in it."""

from collections.abc import Iterator, Sequence

from scoring import limits
from scoring.formats.ledger import LedgerGame
from scoring.formats.lines import Line
from scoring.rules import MODES


def scored(game: Sequence[Line]) -> set[int]:
    """The places of those who have more than dashes and blanks."""
    return {
        place
        for line in game
        for place, score in enumerate(line.scores)
        if score is not None and place not in line.dashes
    }


def dashed(game: Sequence[Line]) -> set[int]:
    """The places of those who have only dashes. On a sheet of two, neither played alone."""
    if not (places := {place for line in game for place in line.dashes}):
        return places
    others = scored(game)
    is_a_pair = len(game[0].scores) == limits.FEWEST_PLAYERS
    return set() if is_a_pair and others else places - others


def in_doubt(game: Sequence[Line], mode: str) -> set[int]:
    """Those of them who may have gone out each time, as mostly nobody else has a zero."""
    if MODES[mode].high_wins or not (places := dashed(game)):
        return set()
    others = scored(game)
    unclaimed = [line for line in game if all(line.scores[place] for place in others)]
    if 2 * len(unclaimed) < len(game):
        return set()
    return places & {place for line in unclaimed for place in line.dashes}


def is_played(game: Sequence[Line]) -> bool:
    """Nobody played a game in which everyone has only dashes."""
    return not dashed(game) or bool(scored(game))


def by_game(
    lines: Sequence[Line], games: Sequence[LedgerGame]
) -> Iterator[tuple[LedgerGame, Sequence[Line]]]:
    start = 0
    for game in games:
        yield game, lines[start : start + len(game.rounds)]
        start += len(game.rounds)
