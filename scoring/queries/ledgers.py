"""Stored games with their dates, as exports and the API give them."""

from collections import defaultdict
from uuid import UUID

from scoring.formats import LedgerGame, csv_export, document_writer
from scoring.formats.document_writer import Json
from scoring.formats.ledger import When
from scoring.models import Round, Table
from scoring.queries.games import ScoredGame, read_games
from scoring.queries.moment import at_one_moment


def game_json(table: Table, game: ScoredGame) -> Json:
    times = {uid: When(*when) for uid, *when in game.row.rounds.values_list(*_TIMES)}
    return document_writer.game(_dated(game, times), table.version)


@at_one_moment()
def table_json(table: Table) -> Json:
    table.refresh_from_db()
    games = every_game(table)
    return document_writer.document(
        name=table.name,
        players=_players(games),
        current_game=table.current_game,
        version=table.version,
        games=games,
    )


def table_csv(table: Table) -> str:
    games = every_game(table)
    return csv_export.write(_players(games), games)


@at_one_moment()
def every_game(table: Table) -> list[LedgerGame]:
    games = list(read_games(table, table.games.all()))
    times: dict[int, dict[UUID, When]] = defaultdict(dict)
    for game, uid, *when in Round.objects.filter(game__table=table).values_list("game", *_TIMES):
        times[game][uid] = When(*when)
    return [_dated(game, times[game.row.pk]) for game in games]


_TIMES = ("uid", "played_at", "played_on")


def _dated(game: ScoredGame, times: dict[UUID, When]) -> LedgerGame:
    when = When(game.row.started_at, game.row.played_on)
    return LedgerGame(game.number, game.setup, game.sheet.rounds, when, times)


def _players(games: list[LedgerGame]) -> dict[int, str]:
    """In the order in which they first sat down."""
    return {player: name for game in games for player, name in game.setup.names.items()}
