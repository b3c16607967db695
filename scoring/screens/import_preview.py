"""What an import understood, and what a person can still tell it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from scoring.catalogue import DEFAULT_RULESET, rulesets
from scoring.formats import LedgerGame, Question, Unreadable, headers, own_csv
from scoring.formats.ledger import NamedGames, UnclearRows
from scoring.formats.matching import Match, Status
from scoring.formats.plans import Column, Layout, OddRow, Plan, Role, Row, RowRole
from scoring.formats.traces import Trace
from scoring.naming import isolated
from scoring.rules import MODES
from scoring.screens import words
from scoring.services.imports import Comparison, Ticks

GAMES_SHOWN = 150
GAMES_IN_A_MATCH = 5
NOTES_SHOWN = 50
ROWS_SHOWN = 6
ODD_ROWS_SHOWN = 20
COLUMNS_SHOWN = 40
CELL_LENGTH = 24


@dataclass(frozen=True)
class Listed:
    place: int
    status: Status
    label: str
    games: list[dict[str, Any]]
    more: int
    known: str
    """The numbers of the table's games that these are."""
    was: dict[str, Any] | None
    loses_work: bool
    can_replace: bool
    is_taken: bool
    is_apart: bool


def choices() -> dict[str, Any]:
    return {
        "rulesets": {
            key: words.game_name(key)
            for key, r in rulesets().items()
            if key == r.game and r.takes_plain_scores
        },
        "modes": {mode: words.mode_name(mode, DEFAULT_RULESET) for mode in MODES},
        "totals": {
            "rounds": _("Each round's points"),
            "running": _("Running totals"),
            "final": _("Final scores"),
        },
        "dates": {"dmy": _("Day first"), "mdy": _("Month first")},
        "dashes": {"zero": _("Zeros"), "absent": _("Not playing")},
        "unclear_rows": {
            UnclearRows.NEW_GAME: _("Begins a new game"),
            UnclearRows.SAME_GAME: _("Is part of the same game"),
        },
        "named_games": {
            NamedGames.OWN_RULES: _("Is won as its own rules say"),
            NamedGames.SAME_MODE: _("Is won like the others"),
        },
        "layouts": {
            Layout.COLUMNS: _("A column a player"),
            Layout.LONG: _("A row a player a round"),
            Layout.ROWS: _("A row a player, a column a round"),
            Layout.BLOCKS: _("Blocks, each with its names"),
        },
        "roles": _roles(),
    }


def _roles() -> dict[Role, str]:
    return {
        Role.PLAYER: _("A player"),
        Role.NAMES: _("Names"),
        Role.SCORE: _("A score"),
        Role.GAME: _("Game"),
        Role.EVENING: _("Evening"),
        Role.ROUND: _("Round"),
        Role.DATE: _("Date"),
        Role.WENT_OUT: _("Went out"),
        Role.OTHER: _("Left out"),
    }


def grid(
    plan: Plan | None, chosen: Mapping[int, str], chosen_rows: Mapping[int, str]
) -> dict[str, Any]:
    """The sheet's first rows, under what each column is taken for."""
    if plan is None:
        return {}
    body = [row for row in plan.body[: ROWS_SHOWN + 1] if row.number > plan.header.number]
    rows = [row for row in (plan.header, *body[:ROWS_SHOWN]) if row.cells]
    used = [one for one in plan.columns if one.name or one.in_doubt or any(map(one.cell, rows))]
    details = own_csv.detail_columns(plan)
    used = [one for one in used if one.place not in details]
    columns = [one for place, one in enumerate(used) if place < COLUMNS_SHOWN or one.in_doubt]

    def head(column: Column) -> dict[str, Any]:
        guess = _("Choose…") if column.in_doubt else _roles()[column.role]
        return {"column": column, "guess": guess, "chosen": chosen.get(column.place)}

    return {
        "plan": plan,
        "headers": {
            str(row.number): f"{row.number}: {', '.join(row.filled)[: 2 * CELL_LENGTH]}"
            for row in headers.possible([*plan.above, *rows])
        },
        "has_other_headers": any(map(headers.is_a_header, (*plan.above, *body[:1]))),
        "header_row": str(plan.header.number),
        "says_its_games": bool(details),
        "heads": list(map(head, columns)),
        "rows": [(row.number, [(c, c.cell(row)[:CELL_LENGTH]) for c in columns]) for row in rows],
        "odd_rows": _odd_rows(plan, chosen_rows),
        "has_chosen_rows": bool(chosen_rows),
    }


def _odd_rows(plan: Plan, chosen: Mapping[int, str]) -> list[dict[str, Any]]:
    """A choice lasts only while its menu is on the page. Of the rest, questions come first."""
    others = (one for one in plan.odd_rows if one.row.number not in chosen)
    urgent = sorted(others, key=_is_settled)[:ODD_ROWS_SHOWN]
    names = {
        RowRole.ROUND: _("A round"),
        RowRole.NEW_GAME: _("Begins a new game"),
        RowRole.TOTAL: _("A total"),
        RowRole.LEFT_OUT: _("Left out"),
    }

    def described(row: Row, role: RowRole | None) -> dict[str, Any]:
        fits = {
            RowRole.ROUND: any(map(headers.is_a_figure, row.filled)),
            RowRole.TOTAL: plan.has_a_row_a_round and any(map(str.isdigit, "".join(row.cells))),
        }
        return {
            "number": row.number,
            "cells": ", ".join(
                map(isolated, (cell[:CELL_LENGTH] for cell in row.filled[:COLUMNS_SHOWN]))
            ),
            "guess": role and names[role],
            "chosen": chosen.get(row.number),
            "roles": {one: name for one, name in names.items() if fits.get(one, True)},
        }

    shown = (one for one in plan.odd_rows if one in urgent or one.row.number in chosen)
    return [described(*one) for one in sorted(shown, key=_is_settled)]


def _is_settled(one: OddRow) -> bool:
    return one.role is not None


def context(comparison: Comparison, ticks: Ticks) -> dict[str, Any]:
    ledger, matches, labels = comparison.ledger, comparison.matches, _labels()
    # What needs a look comes first in the count, so that a long record hides only the obvious.
    urgent = sorted(matches, key=lambda one: (one.status is Status.HERE, one.status is Status.NEW))
    shown = sorted(urgent[:GAMES_SHOWN], key=lambda one: one.places)

    def listed(one: Match) -> Listed:
        return Listed(
            place=one.places[0],
            status=one.status,
            label=labels[one.status],
            games=[_game(ledger.games[place]) for place in one.places[:GAMES_IN_A_MATCH]],
            more=max(len(one.places) - GAMES_IN_A_MATCH, 0),
            known=", ".join(str(t.number) for t in one.known[:10]) + "…" * (len(one.known) > 10),
            was=_known_by(one.known[0]) if len(one.replaces) == 1 else None,
            loses_work=one.loses_work,
            can_replace=bool(one.replaces),
            is_taken=ticks.takes(one),
            is_apart=one.places[0] in ticks.apart,
        )

    counts = Counter(one.status for one in matches for _place in one.places)
    return {
        "ledger": ledger,
        "players": ", ".join(map(isolated, ledger.players)),
        "asks": ledger.is_spreadsheet,
        "reading": ledger.reading,
        "sheet_read": ledger.reading and ledger.reading.sheet,
        "counts": [(labels[status], counts[status]) for status in Status if counts[status]],
        "taken": sum(len(one.places) for one in matches if ticks.takes(one)),
        "places": " ".join(str(one.places[0]) for one in shown),
        "fresh": [listed(one) for one in shown if one.status is not Status.HERE],
        "here": [listed(one) for one in shown if one.status is Status.HERE],
        "more_games": len(matches) - len(shown),
        "notes": ledger.notes[:NOTES_SHOWN],
        "more_notes": max(len(ledger.notes) - NOTES_SHOWN, 0),
    }


def _labels() -> dict[Status, str]:
    return {
        Status.NEW: _("New"),
        Status.CONTINUED: _("Continued"),
        Status.CHANGED: _("Changed"),
        Status.HERE: _("Already here"),
        Status.DELETED: _("Deleted here"),
    }


def after_fault(fault: Unreadable) -> dict[str, Any]:
    """The options stay on the page if the file was a spreadsheet, as one of them may mend it."""
    question = fault if isinstance(fault, Question) else None
    return {
        "asks": bool(question or fault.columns or fault.plan),
        "asked": question and question.option.replace("-", "_"),
        "advised": {option.replace("-", "_") for option, _value in fault.flags},
        "sheets": question.answers if question and question.option == "sheet" else fault.sheets,
        "sheet_read": fault.sheet,
    }


def _known_by(trace: Trace) -> dict[str, Any]:
    return {"totals": _totals(trace.totals), "day": trace.when.at or trace.when.on}


def _game(game: LedgerGame) -> dict[str, Any]:
    names, result = game.setup.names, game.result
    return {
        "name": words.game_name(game.setup.ruleset, game.setup.title),
        "day": game.when.at or game.when.on,
        "rounds": len(game.rounds),
        "winners": ", ".join(isolated(names[player]) for player in result.winners),
        "totals": _totals((names[s.player], s.total) for s in result.standings),
    }


def _totals(totals: Iterable[tuple[str, int]]) -> str:
    """A score that began a line would look like the next person's."""
    return ", ".join(f"{isolated(name)}\N{NO-BREAK SPACE}{total}" for name, total in totals)
