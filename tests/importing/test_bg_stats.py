import json

import pytest

from scoring.importing import sources
from tests.importing.doors import ledger, totals, winners


def export(*scores, **play):
    rows = [{"playerRefId": who, "score": n, "winner": won} for who, n, won in scores]
    return json.dumps(
        {
            "players": [{"id": 1, "name": "Ana"}, {"id": 2, "name": "Guest", "isAnonymous": True}],
            "games": [{"id": 1, "name": "Golf", "highestWins": True}],
            "plays": [
                {"gameRefId": 1, "playDate": "2025-05-01 20:00:00", "playerScores": rows, **play}
            ],
        }
    )


def test_an_anonymous_player_fills_several_seats_and_one_of_them_wins():
    file = export((2, "30", False), (1, "86+84+", False), (2, "200", True))
    assert totals(file) == [{"Guest": 30, "Ana": 170, "Guest (2)": 200}]
    assert winners(file) == [["Guest (2)"]]


def test_the_winners_mark_decides_and_a_play_with_none_is_unfinished():
    assert winners(export((1, "1", True), (2, "9", False))) == [["Ana"]]
    assert winners(export((1, "1", False), (2, "9", False))) == [[]]


@pytest.mark.parametrize(("setting", "mode"), [(0, "highest-wins"), (2, "lowest-wins")])
def test_a_plays_own_setting_outranks_its_games(setting, mode):
    [game] = ledger(export((1, "1", True), (2, "9", False), scoringSetting=setting)).games
    assert game.setup.mode == mode


@pytest.mark.parametrize(("ignored", "ticked"), [(True, set()), (False, {0})])
def test_an_ignored_play_starts_unticked(ignored, ticked):
    file = export((1, "1", True), (2, "9", False), ignored=ignored)
    assert sources.compare(None, ledger(file)).ticked == ticked
