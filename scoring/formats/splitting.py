"""Turns lines of scores into games. One ends where the sheet closes it, or the rules core says."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from uuid import uuid4

from django.utils.translation import gettext as _

from scoring import limits
from scoring.catalogue import rulesets
from scoring.formats import dashes
from scoring.formats.ledger import LedgerGame, Unreadable, When, too_much
from scoring.formats.lines import Line, Start
from scoring.rules import MODES, Move, MoveKind, PlayerId, Points, Round, Seat
from scoring.rules.scorers import GoingOut
from scoring.setups import Setup

FIRST_GUESS = 12

Players = tuple[PlayerId, ...]


@dataclass(frozen=True)
class Splitter:
    """A player's id is their place among the scores, counted from 1."""

    scoring: Setup
    names: Sequence[str]
    ours: bool
    """In our own export a blank means not dealt in, and every game is marked."""
    regulars: Collection[int] = ()
    """The places of those who have a score anywhere in the sheet."""
    dashes_go_out: bool = True
    """Whether someone with only dashes was in a game, where that is in doubt."""
    own_modes: Mapping[str, str] = field(default_factory=dict)
    """By a game's name, where its mode is not the sheet's."""

    def games(self, lines: Sequence[Line], *, ends_closed: bool = False) -> Iterator[LedgerGame]:
        marks = [place for place, line in enumerate(lines) if line.starts and place]
        if len(marks) >= limits.GAMES_AT_TABLE:
            raise too_much()
        # With no target to wait for, a sheet that marks its games has finished the last one too.
        closes_last = bool(lines[0].starts or marks) and not self.scoring.target
        number, before = 1, self.everyone
        for first, end in zip([0, *marks], [*marks, len(lines)], strict=True):
            start, splitter = first, self.for_the_game(lines[first].title)
            while start < end:
                is_one_game = self.ours or lines[first].starts is Start.GAME
                length = end - start if is_one_game else splitter.length(lines, start, end, before)
                if number > limits.GAMES_AT_TABLE or length > limits.ROUNDS_IN_GAME:
                    raise too_much()
                is_closed = end < len(lines) or closes_last or (ends_closed and start == first)
                is_open = start + length == end and not is_closed
                game = splitter.game(number, lines[start : start + length], before, is_open=is_open)
                if not self.ours:
                    game = _won_by_its_leader(game, is_closed=not is_open)
                    game = _won_as_written(game, lines[start : start + length])
                yield game
                start, number, before = start + length, number + 1, game.sheet.players

    def for_the_game(self, title: str) -> "Splitter":
        mode = self.own_modes.get(title)
        return replace(self, scoring=replace(self.scoring, mode=mode)) if mode else self

    @property
    def everyone(self) -> Players:
        return tuple(range(1, len(self.names) + 1))

    def length(self, lines: Sequence[Line], start: int, end: int, before: Players) -> int:
        """Doubling the guess keeps the work in proportion to the sheet."""
        guess = FIRST_GUESS
        while True:
            window = lines[start : min(start + guess, end)]
            result = self.game(0, window, before).result
            if result.finished or start + guess >= end or guess > limits.ROUNDS_IN_GAME:
                break
            guess *= 2
        length = max(len(result.counted), 1)
        if self.scoring.sheet().mode.eliminates:
            # Whoever has no score yet would keep it going, though they may only be in the next.
            firsts = {_first_score(window, player) for player in self.everyone}
            for first in sorted(place for place in firsts if 0 < place < length):
                if (earlier := self.game(0, window[:first], before).result).finished:
                    return len(earlier.counted)
        return length

    def game(
        self, number: int, lines: Sequence[Line], before: Players, *, is_open: bool = False
    ) -> LedgerGame:
        lines = self.without_the_absent(lines)
        dealt = self.dealt_in(lines, before, is_open=is_open)
        players = sorted({player for dealt_in in dealt for player in dealt_in})
        rounds = tuple(map(self.round, range(1, len(lines) + 1), lines, dealt))
        # A sheet's sums start everyone on 0, wherever the app would have started a late arrival.
        seats = [Seat(p, start=None if self.ours or p in dealt[0] else 0) for p in players]
        is_named = rulesets()[self.scoring.ruleset].named_by_table and lines[0].title
        setup = replace(
            self.scoring,
            title=lines[0].title[: limits.NAME_LENGTH].strip() if is_named else self.scoring.title,
            seats=tuple(seats),
            names={player: self.names[player - 1] for player in players},
            moves=tuple(_moves(dealt)),
        )
        times = {round_.id: When(on=line.day) for round_, line in zip(rounds, lines, strict=True)}
        first_day = next((line.day for line in lines if line.day), None)
        game = LedgerGame(
            number, setup, rounds, When(on=first_day), times, [one.row for one in lines]
        )
        return self.game(number, lines, before) if is_open and game.result.finished else game

    def without_the_absent(self, lines: Sequence[Line]) -> Sequence[Line]:
        if self.ours or MODES[self.scoring.mode].collects or not (absent := dashes.dashed(lines)):
            return lines
        if self.dashes_go_out:
            absent -= dashes.in_doubt(lines, self.scoring.mode)
        return [line.blank_at(absent) for line in lines]

    def dealt_in(self, lines: Sequence[Line], before: Players, *, is_open: bool) -> list[Players]:
        """Whoever has no score in a game was not in it. Within it, a blank is a zero.

        But a blank beside written zeros is someone absent for that round. And where no zeros are
        written, a game that is still open may yet give the last game's players their first points.
        """
        everyone = self.everyone
        written = [tuple(p for p in everyone if line.scores[p - 1] is not None) for line in lines]
        collects, zeros = MODES[self.scoring.mode].collects, [0 in line.scores for line in lines]
        if self.ours and (any(zeros) or not collects):
            return written
        seen = {player for players in written for player in players}
        named = {line.went_out + 1 for line in lines if line.went_out is not None}
        # A blank is all that there is to write for the winner, or for an empty hand.
        if len(named) == 1 or (named and self.goes_out_empty_handed):
            seen |= named
        if len(seen) == 1 and not collects:
            before = self.likeliest([p for p in before if p not in seen], lines) or before
        if len(seen) < limits.FEWEST_PLAYERS or (collects and is_open and not any(zeros)):
            seen |= set(before if len({*seen, *before}) <= self.seats else before[:2])
        at_the_game = tuple(sorted(seen))
        if collects:
            return [at_the_game] * len(lines)
        return [
            players if zero and len(players) >= limits.FEWEST_PLAYERS else at_the_game
            for players, zero in zip(written, zeros, strict=True)
        ]

    def likeliest(self, opponents: Sequence[PlayerId], lines: Sequence[Line]) -> Players:
        """Beside a lone score: those who play at other times, and of them, any with a dash."""
        regulars = tuple(player for player in opponents if player - 1 in self.regulars)
        dashed = {place + 1 for line in lines for place in line.dashes}
        return tuple(player for player in regulars if player in dashed) or regulars

    @property
    def goes_out_empty_handed(self) -> bool:
        return self.scoring.sheet().scorer.going_out is GoingOut.EMPTY_HANDED

    @property
    def seats(self) -> int:
        return rulesets()[self.scoring.ruleset].seats

    def round(self, position: int, line: Line, dealt_in: Players) -> Round:
        scores = {player: line.scores[player - 1] or 0 for player in dealt_in}
        named = None if line.went_out is None else line.went_out + 1
        scorers = [player for player, points in scores.items() if points]
        zeros = [player for player, points in scores.items() if not points]
        went_out = None
        if MODES[self.scoring.mode].collects:
            if len(scorers) > 1 and not self.ours:
                message = _("Row %(row)d has more than one score, but only the winner collects.")
                modes = (("mode", mode) for mode in ("highest-wins", "lowest-wins"))
                raise Unreadable(message % {"row": line.row}, *modes, ("totals", "running"))
            winner = scorers[0] if scorers else named
            if winner in scores and len(scorers) <= 1:
                return Round(uuid4(), position, dealt_in, winner, pile=Points(scores[winner]))
        elif self.goes_out_empty_handed:
            if named in zeros:
                went_out = named
            elif len(zeros) == 1:
                went_out = zeros[0]
        hands = {player: Points(points) for player, points in scores.items() if player != went_out}
        return Round(uuid4(), position, dealt_in, went_out, hands)


def _first_score(lines: Sequence[Line], player: PlayerId) -> int:
    return next((n for n, line in enumerate(lines) if line.scores[player - 1] is not None), 0)


def _won_by_its_leader(game: LedgerGame, *, is_closed: bool) -> LedgerGame:
    """Every round that the sheet gives it counts, so one that goes on past the target had none."""
    if game.result.after_end:
        game = replace(game, setup=replace(game.setup, target=None))
        is_closed = True
    if is_closed and not game.result.finished:
        game = replace(game, setup=replace(game.setup, ended_after=len(game.rounds)))
    return game


def _won_as_written(game: LedgerGame, lines: Sequence[Line]) -> LedgerGame:
    """Where nobody goes out, a Winner column with one name for a game is about that game."""
    named = [line.went_out + 1 for line in lines if line.went_out is not None]
    is_about_it = len(named) == 1 and (len(lines) == 1 or not game.sheet.someone_goes_out)
    if not (is_about_it and game.result.finished and named[0] in game.setup.names):
        return game
    if set(game.result.winners) == set(named) or game.sheet.mode.collects:
        return game
    moves = (*game.setup.moves, Move(named[0], MoveKind.WIN, len(lines)))
    setup = replace(game.setup, target=None, ended_after=len(lines), moves=moves)
    return replace(game, setup=setup)


def _moves(dealt: Sequence[Players]) -> Iterator[Move]:
    known = set(dealt[0])
    for after, (before, now) in enumerate(pairwise(dealt), 1):
        for player in (player for player in now if player not in before):
            yield Move(player, MoveKind.RETURN if player in known else MoveKind.ARRIVE, after)
            known.add(player)
        yield from (Move(player, MoveKind.LEAVE, after) for player in before if player not in now)
