"""What a release stored goes on meaning the same."""

import json
from dataclasses import dataclass, replace
from pathlib import Path

import pytest

from scoring import services
from scoring.snapshots import dump_setup, load_setup
from tests.evening import Evening
from tests.services.actions import ACTIONS

FIXTURES = Path(__file__).parents[1] / "fixtures"


def frozen(name):
    return json.loads((FIXTURES / name).read_text(encoding="utf-8"))


def test_a_request_has_the_fingerprint_that_the_first_release_gave_it():
    fingerprints = {type(action).__name__: action.fingerprint() for action in ACTIONS}
    assert fingerprints == frozen("fingerprints-1.json")


def test_a_field_that_an_action_gains_counts_only_when_it_is_used():
    @dataclass(frozen=True, kw_only=True)
    class EndGame(services.EndGame):
        reason: str = ""

    before = services.EndGame(game=1).fingerprint()
    assert EndGame(game=1).fingerprint() == before != EndGame(game=1, reason="late").fingerprint()


@pytest.mark.django_db
def test_a_snapshot_opens_without_a_later_setting_and_with_an_unknown_one():
    setup = Evening().game.setup
    stored = {**dump_setup(replace(setup, house_note="Loser deals")), "unknown": 1}
    del stored["house_note"], stored["earlier_moves"]
    stored["deck"][0]["unknown"] = 1
    assert load_setup(stored) == setup
