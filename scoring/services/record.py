"""Tidying a table's record. Deleting and merging cannot be undone, and empty the undo stack."""

from dataclasses import dataclass

from django.db.models import JSONField, TextField, Value
from django.db.models.functions import Cast, Replace
from django.utils.translation import gettext as _

from scoring import limits
from scoring.formats.traces import trace_of
from scoring.models import Change, Hand, Round, Table
from scoring.naming import tidy
from scoring.queries import ledgers
from scoring.queries.imports import dump_trace, redated_games
from scoring.rules import PlayerId
from scoring.services import messages, setup_rows, steps
from scoring.services.refusals import Invalid, Stale
from scoring.services.write_path import Action


@dataclass(frozen=True, kw_only=True)
class NameTable(Action):
    name: str

    def apply(self, table: Table) -> Change | None:
        name = tidy(self.name)
        if len(name) > limits.NAME_LENGTH:
            raise Invalid(messages.long_name(), field="name")
        if name == table.name:
            return None
        table.name = name
        return steps.aside(table, Change(kind=Change.Kind.NAME_TABLE, after={"name": name}))


@dataclass(frozen=True, kw_only=True)
class DeleteGame(Action):
    game: int
    seen: int

    def apply(self, table: Table) -> Change | None:
        if table.changes.filter(version__gt=self.seen, game_number=self.game).exists():
            raise Stale(_("This game has changed since you opened the page, so it was kept."))
        doomed = table.games.filter(number=self.game)
        imported_as = doomed.values_list("import_fingerprint", flat=True).first()
        if imported_as is None:
            return None
        # So that importing it again does not bring it back unasked.
        [game] = ledgers.these_games(table, [self.game])
        trace = dump_trace(
            trace_of(game), imported_as, is_redated=self.game in redated_games(table)
        )
        doomed.delete()
        others = table.games.order_by("-number")
        latest = others.filter(import_fingerprint="").first() or others.first()
        if latest is None:
            raise Invalid(_("This is the table's only game. Delete the table instead."))
        if table.current_game == self.game:
            table.current_game = latest.number
        setup_rows.forget_unseated_players(table)
        return Change(kind=Change.Kind.DELETE_GAME, after={"game": self.game, "trace": trace})


@dataclass(frozen=True, kw_only=True)
class MergePlayers(Action):
    merged: PlayerId
    into: PlayerId

    def apply(self, table: Table) -> Change:
        names = self.check(table)
        self.move_outcomes(table)
        merged = table.players.get(pk=self.merged)
        merged.seats.update(player=self.into)
        Hand.objects.filter(player=merged).update(player=self.into)
        Round.objects.filter(went_out=merged).update(went_out=self.into)
        merged.delete()
        ids = {"player": self.merged, "into": self.into}
        after = {**ids, "merged": names[self.merged], "name": names[self.into]}
        return Change(kind=Change.Kind.MERGE_PLAYERS, after=after)

    def move_outcomes(self, table: Table) -> None:
        # As text: decoding a full table's summaries would keep every other table waiting.
        # They hold no words of anyone's, and both databases write a key and its number this way.
        old, new = (Value(f'"player": {player},') for player in (self.merged, self.into))
        moved = Replace(Cast("summary", TextField()), old, new)
        table.games.filter(seats__player=self.merged).update(summary=Cast(moved, JSONField()))

    def check(self, table: Table) -> dict[PlayerId, str]:
        both = table.players.filter(pk__in=(self.merged, self.into))
        names = dict(both.values_list("pk", "name"))
        if len(names) < 2:
            raise Invalid(_("Choose two different players of this table."))
        shared = table.games.filter(seats__player=self.merged).filter(seats__player=self.into)
        if game := shared.order_by("number").first():
            message = _("%(one)s and %(other)s both played game %(game)d, so they are two people.")
            values = {"one": names[self.merged], "other": names[self.into], "game": game.number}
            raise Invalid(message % values)
        return names
