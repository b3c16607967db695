"""Random games are written in each layout, and must be read back as they were."""

import csv
import io
from itertools import accumulate

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.importing.doors import ANY, ledger

NAMES = ["Ana", "Léa, Jr", "Ben", "李", "O'Neil", "Eva"]


@st.composite
def a_game(draw):
    names = draw(st.lists(st.sampled_from(NAMES), min_size=2, unique=True))
    a_round = st.fixed_dictionaries(dict.fromkeys(names, st.integers(-999, 9999)))
    return draw(st.lists(a_round, min_size=1, max_size=5))


def columns(games):
    yield ["Game", "Round", *NAMES]
    for number, game in enumerate(games, 1):
        for place, scores in enumerate(game):
            yield [number, place, *(scores.get(name, "") for name in NAMES)]


def rows(games):
    return zip(*columns(games), strict=True)


def long(games):
    yield ["Game", "Round", "Player", "Score"]
    for number, game in enumerate(games, 1):
        for place, scores in enumerate(game):
            yield from ([number, place, name, points] for name, points in scores.items())


def blocks(games):
    for game in games:
        yield list(game[0])
        yield from ([scores[name] for name in game[0]] for scores in game)
        yield []


def added(before, scores):
    return {name: before[name] + points for name, points in scores.items()}


WRITTEN = {
    "rounds": lambda game: game,
    "running": lambda game: list(accumulate(game, added)),
    "final": lambda game: list(accumulate(game, added))[-1:],
}


@pytest.mark.parametrize("totals", WRITTEN)
@pytest.mark.parametrize("layout", [columns, rows, long, blocks])
@settings(max_examples=25)
@given(games=st.lists(a_game(), min_size=1, max_size=4), separator=st.sampled_from(",;\t"))
def test_games_are_read_back_from_each_layout(layout, totals, games, separator):
    if totals == "final":
        games = [[{name: points // 5 for name, points in one.items()} for one in g] for g in games]
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(layout(list(map(WRITTEN[totals], games))))
    found = ledger(text.getvalue(), layout=layout.__name__, totals=totals, **ANY).games

    def scores(game):
        names = game.setup.names
        return [{names[p]: n for p, n in one.scores.items()} for one in game.result.counted]

    expected = list(map(WRITTEN["final" if totals == "final" else "rounds"], games))
    assert list(map(scores, found)) == expected
    for game, written in zip(found, games, strict=True):
        [last] = WRITTEN["final"](written)
        best = {name for name in last if last[name] == max(last.values())}
        assert {game.setup.names[player] for player in game.result.winners} == best
