"""People arriving, leaving, coming back, and changing names and seats."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from scoring import limits
from scoring.models import Change, Table
from scoring.naming import fold
from scoring.queries import ScoredGame
from scoring.rules import Move, MoveKind, PlayerId, Seat, SeatState, replay
from scoring.services import checks, names
from scoring.services.refusals import Invalid, Stale, TooFewLeft, count
from scoring.services.setup_changes import ChangeSetup
from scoring.setups import Setup


@dataclass(frozen=True, kw_only=True)
class OnePlayer(ChangeSetup):
    """Two of these never overwrite each other, so an older page may send them."""

    def overwrites(self, table: Table, kind: Change.Kind, seen: int) -> bool:
        return False


@dataclass(frozen=True, kw_only=True)
class Join(OnePlayer):
    """Someone arrives or comes back, and plays from the next round."""

    name: str
    partner: PlayerId | None = None
    """Anyone in the team that an arrival joins."""
    must_be_new: bool = False

    def edit(self, table: Table, game: ScoredGame) -> tuple[Change.Kind, Setup]:
        setup = game.setup
        [(player, name)] = names.find_or_add_players(table, names.check_names([self.name])).items()
        state = game.result.standing(player).state if player in setup.names else None
        if game.result.finished:
            raise Invalid(_("This game is over. Choose Keep playing, or start the next game."))
        if state is SeatState.IN and self.must_be_new:
            raise Invalid(names.taken_message(name), field="name")
        if state is SeatState.IN:
            return Change.Kind.RETURN, setup
        if state is SeatState.OUT:
            raise Invalid(_("%(name)s is out of this game.") % {"name": name}, field="name")
        present = [s for s in game.result.standings if s.state is not SeatState.LEFT]
        checks.check_head_count(game.ruleset, len(present) + 1)

        after = game.sheet.last_position
        if state is SeatState.LEFT:
            return Change.Kind.RETURN, _moved(setup, Move(player, MoveKind.RETURN, after))
        seats = (*setup.seats, Seat(player, self.team(game)))
        setup = replace(setup, seats=seats, names={**setup.names, player: name})
        return Change.Kind.ARRIVE, _moved(setup, Move(player, MoveKind.ARRIVE, after))

    def team(self, game: ScoredGame) -> int | None:
        team = next((seat.team for seat in game.sheet.seats if seat.player == self.partner), None)
        if game.sheet.has_teams and team is None:
            raise Invalid(_("Say which team they join."), field="partner")
        if self.partner is not None and team is None:
            raise Invalid(_("This game has no teams."), field="partner")
        return team


@dataclass(frozen=True, kw_only=True)
class Leave(OnePlayer):
    player: PlayerId

    def edit(self, table: Table, game: ScoredGame) -> tuple[Change.Kind, Setup]:
        sheet, result = game.sheet, game.result
        _check_seated(game, self.player)
        if result.standing(self.player).state is not SeatState.IN:
            return Change.Kind.LEAVE, game.setup
        if result.finished:
            raise Invalid(_("This game is over. Leave them out of the next one instead."))
        # They go before a round that is being counted, so that it does not wait for them.
        own_moves = (move.after for move in sheet.moves if move.player == self.player)
        after = max([game.before_the_open_round, *own_moves])
        setup = _moved(game.setup, Move(self.player, MoveKind.LEAVE, after))

        sides = {sheet.sides[player] for player in result.playing if player != self.player}
        without = replay(setup.sheet(sheet.rounds[: -1 if result.counting else None]))
        if len(sides) < limits.FEWEST_PLAYERS or without.finished:
            message = _("Without %(name)s there would be nobody to play against.")
            raise TooFewLeft(message % {"name": game.names[self.player]})
        return Change.Kind.LEAVE, setup


@dataclass(frozen=True, kw_only=True)
class EditPlayer(OnePlayer):
    player: PlayerId
    name: str
    start: int | None

    def edit(self, table: Table, game: ScoredGame) -> tuple[Change.Kind, Setup]:
        _check_seated(game, self.player)
        [name] = names.check_names([self.name])
        others = table.players.exclude(pk=self.player)
        if twin := others.filter(folded_name=fold(name)).first():
            message = _(
                "%(name)s is someone else at this table. Add an initial to tell them apart."
            )
            raise Invalid(message % {"name": twin.name}, field="name")
        if name != game.names[self.player]:
            names.check_tell_apart([name], others.values_list("name", flat=True))
        setup = game.setup.with_seat(self.player, start=self.start)
        if self.start is not None and setup != game.setup:
            least, most = start_range(game)
            if game.sheet.has_teams or not least <= self.start <= most:
                raise Invalid(bad_start_message(game), field="start")
        return Change.Kind.EDIT_PLAYER, replace(setup, names={**setup.names, self.player: name})


@dataclass(frozen=True, kw_only=True)
class Reseat(ChangeSetup):
    order: tuple[PlayerId, ...]

    def edit(self, table: Table, game: ScoredGame) -> tuple[Change.Kind, Setup]:
        if sorted(self.order) != sorted(game.sheet.players):
            raise Stale(_("The players have changed since you opened this page. Try again."))
        seats = sorted(game.setup.seats, key=lambda seat: self.order.index(seat.player))
        # Once cards have been dealt, a new first seat must not change who dealt them.
        dealer = game.setup.first_dealer or (game.sheet.players[0] if game.sheet.rounds else None)
        moved = replace(game.setup, seats=tuple(seats), first_dealer=dealer)
        return Change.Kind.RESEAT, game.setup if self.order == game.sheet.players else moved


@dataclass(frozen=True, kw_only=True)
class ChooseDealer(ChangeSetup):
    player: PlayerId

    def edit(self, table: Table, game: ScoredGame) -> tuple[Change.Kind, Setup]:
        _check_seated(game, self.player)
        return Change.Kind.CHOOSE_DEALER, replace(game.setup, first_dealer=self.player)


def start_range(game: ScoredGame) -> tuple[int, int]:
    least = -limits.TARGET if game.ruleset.least_points < 0 else 0
    return least, (game.sheet.target or limits.TARGET) - 1


def bad_start_message(game: ScoredGame) -> str:
    if game.sheet.has_teams:
        return _("A team shares one total, so its members have no starting score.")
    least, most = map(count, start_range(game))
    message = _("A starting score must be a whole number from %(least)s to %(most)s.")
    return message % {"least": least, "most": most}


def _check_seated(game: ScoredGame, player: PlayerId) -> None:
    if player not in game.names:
        raise Stale(_("That player is not in this game."))


def _moved(setup: Setup, move: Move) -> Setup:
    return replace(setup, moves=(*setup.moves, move))
