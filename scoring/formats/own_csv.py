"""Reads back Marquoir's own CSV, whose last two columns say how each game was scored."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from scoring import limits
from scoring.catalogue import ANY_GAME, rulesets
from scoring.catalogue.text import game_text
from scoring.formats import columns, document_reader, document_schema
from scoring.formats.csv_export import scores_are_enough
from scoring.formats.ledger import LedgerGame, Unreadable, When, too_much
from scoring.formats.lines import Line
from scoring.formats.plans import Plan
from scoring.formats.splitting import Splitter
from scoring.formats.totals import games_marked
from scoring.rules import MODES
from scoring.setups import Setup

Details = dict[str, Any]


def detail_columns(plan: Plan) -> range:
    return columns.more_columns([column.name for column in plan.columns if plan.is_ours])


def games(
    plan: Plan, lines: Sequence[Line], names: Sequence[str], notes: list[str]
) -> list[LedgerGame]:
    ruleset, details = (plan.columns[place] for place in detail_columns(plan))
    rows = {row.number: row for row in plan.body}
    found: list[LedgerGame] = []
    for number, some in enumerate(games_marked([one for one in lines if not one.is_total]), 1):
        if number > limits.GAMES_AT_TABLE or len(some) > limits.ROUNDS_IN_GAME:
            raise too_much()
        key = ruleset.cell(rows[some[0].row])
        written = [_parsed(details.cell(rows[line.row])) for line in some]
        told = _as_told(number, key, written, names, some)
        game = told and _checked(told, some, names)
        if game is None:
            # Rows that someone added have no details, and go the way of the game before them.
            like = told or (found[-1] if found and key not in rulesets() else None)
            game = _from_the_cells(number, like, key, some, names)
            note = _("Game %(game)d was edited or added, so it is read from its scores alone.")
            notes.append(note % {"game": number})
        times = {one.id: When(on=line.day) for one, line in zip(game.rounds, some, strict=True)}
        its_rows = [line.row for line in some]
        found.append(replace(game, when=When(on=some[0].day), round_times=times, rows=its_rows))
    return found


def _parsed(cell: str) -> Details:
    with suppress(ValueError, RecursionError):
        if isinstance(details := json.loads(cell or "{}"), dict):
            return details
    return {}


def _as_told(
    number: int, ruleset: str, written: list[Details], names: Sequence[str], lines: Sequence[Line]
) -> LedgerGame | None:
    ids = dict(enumerate(names, 1))
    rounds = [{key: one[key] for key in one if key != "game"} for one in written]
    try:
        game = {**written[0]["game"], "number": number, "ruleset": ruleset, "rounds": rounds}
        shape = document_schema.Game(**game)
        as_written = _before_respelling(ids, [seat.player for seat in shape.seats], lines)
        told = document_reader.read_game(shape, ids, document_reader.finder(as_written))
    except (KeyError, TypeError, ValueError, Unreadable):
        return None
    # The scores are in the cells, and `_checked` holds the entries to those.
    told = replace(told, written_scores=())
    return told if told.setup.mode in rulesets()[ruleset].modes else None


def _before_respelling(
    names: dict[int, str], seated: Sequence[str], lines: Sequence[Line]
) -> dict[int, str]:
    """A heading may have been edited, while the details still have the name that it had."""
    strangers = [player for player in sorted(_with_a_score(lines)) if names[player] not in seated]
    missing = [name for name in seated if name not in names.values()]
    is_clear = len(strangers) == len(missing) == 1
    return names | {strangers[0]: missing[0]} if is_clear else names


def _with_a_score(lines: Sequence[Line]) -> set[int]:
    return {p for line in lines for p, score in enumerate(line.scores, 1) if score is not None}


def _checked(told: LedgerGame, lines: Sequence[Line], names: Sequence[str]) -> LedgerGame | None:
    """The cells are what a person sees and edits, so the details count only if they agree."""
    if not _with_a_score(lines) <= told.setup.names.keys():
        return None
    try:
        if scores_are_enough(told.setup):
            splitter = Splitter(told.setup, names, ours=True)
            told = replace(told, rounds=splitter.game(0, lines, told.sheet.players).rounds)
        replayed = [dict(scored.scores) for scored in told.result.counted]
    # The details are checked in full only later, and may not fit together.
    except (KeyError, IndexError, ValueError, TypeError, Unreadable):
        return None
    written = [{p: s for p, s in enumerate(line.scores, 1) if s is not None} for line in lines]
    is_complete = len(replayed) == len(written) or scores_are_enough(told.setup)
    return told if is_complete and replayed == written[: len(replayed)] else None


def _from_the_cells(
    number: int, like: LedgerGame | None, key: str, lines: Sequence[Line], names: Sequence[str]
) -> LedgerGame:
    setup = like.setup if like else Setup.usual(rulesets().get(key) or rulesets()[ANY_GAME])
    was_over = bool(like and like.number == number and setup.ended_after)
    if not scores_are_enough(setup):
        was_over = bool(like and like.number == number and like.rounds and _is_over(like))
        setup = replace(
            Setup.usual(rulesets()[ANY_GAME]),
            title=setup.title or game_text(rulesets()[setup.ruleset]).name,
            mode="highest-wins" if MODES[setup.mode].high_wins else "lowest-wins",
        )
    scoring = replace(setup, first_dealer=None, ended_after=len(lines) if was_over else None)
    splitter = Splitter(scoring, names, ours=False)
    return splitter.game(number, lines, splitter.everyone)


def _is_over(game: LedgerGame) -> bool:
    try:
        return game.result.finished
    except (KeyError, IndexError, ValueError, TypeError):
        return False
