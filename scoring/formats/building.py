"""The third step: makes games of a sheet's lines, as they were proposed to be read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _

from scoring.formats import dashes, remarks, totals
from scoring.formats.ledger import LedgerGame, Totals, Unreadable
from scoring.formats.lines import Line
from scoring.formats.lone_scores import LoneScores
from scoring.formats.splitting import Splitter
from scoring.setups import Setup


@dataclass(frozen=True)
class Proposal:
    lines: Sequence[Line]
    """As each round's points, whatever the sheet's own figures are."""
    names: Sequence[str]
    scoring: Setup
    totals: Totals
    is_ours: bool
    dashes_go_out: bool
    own_modes: Mapping[str, str]
    """By name, of the games that go the other way."""


class Built(NamedTuple):
    games: list[LedgerGame]
    lines: list[Line]
    """One for each of their rounds."""
    notes: list[str]


def build(proposal: Proposal) -> Built:
    names, scoring, are_final = proposal.names, proposal.scoring, proposal.totals == "final"
    notes = [_("The columns are read as running totals.")] if proposal.totals == "running" else []
    lines, is_closed = totals.without_total_rows(proposal.lines, names, notes)
    lines = lines if proposal.is_ours else _played(lines, notes)
    if not lines:
        raise Unreadable(_("There are no scores under the names."), ("layout", "rows"))
    regulars = dashes.scored(lines)
    splitter = Splitter(
        scoring, names, proposal.is_ours, regulars, proposal.dashes_go_out, proposal.own_modes
    )
    games = list(splitter.games(lines, ends_closed=is_closed or are_final))
    if not proposal.is_ours:
        lone_scores = LoneScores(regulars, are_final, proposal.dashes_go_out)
        lines, games = lone_scores.settled(lines, games, notes)
    notes += remarks.on_dashes(lines, games, names)
    notes += remarks.on_who_went_out(lines, games, names)
    notes += remarks.on_endings(games, None if are_final else scoring.target)
    notes += () if proposal.is_ours else remarks.on_absences(games)
    return Built(games, lines, notes)


def _played(lines: list[Line], notes: list[str]) -> list[Line]:
    kept = []
    for game in totals.games_marked(lines):
        if dashes.is_played(game):
            kept += game
        else:
            note = _("Row %(row)d has no scores, and is skipped.")
            notes.extend(note % {"row": line.row} for line in game)
    return kept
