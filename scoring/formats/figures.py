"""Tells what a sheet's figures are: each round's points, running totals, or final scores."""

from collections.abc import Callable, Sequence
from itertools import pairwise, starmap
from statistics import pvariance

from django.utils.translation import gettext as _

from scoring.formats import totals
from scoring.formats.ledger import Question, Totals
from scoring.formats.lines import Line
from scoring.formats.running_totals import differences, drop_steeply, first_fall
from scoring.formats.totals import has_one_score_a_row, zeroed

SHORTEST_DRIFT = 4
SHORTEST_RISE = 3
# Rounds fall about as often as they rise.
RISES_TO_A_DIP = 5
RISES_TO_A_SLIGHT_DIP = 3
SLIGHT = 0.25
FEWEST_ROUNDS = 4


def check_rows_are_rounds(
    lines: Sequence[Line], target: int | None, dates: int, *, were_final: bool
) -> None:
    """A game's name on two rows running may be two rounds, or two games. So may a date.

    `dates` counts the different ones that are written, for where none can be read.
    """
    named = [len(game) for game in totals.games_marked(lines) if game[0].title]
    if named and max(named) > 1 and (min(named) == 1 or max(named) < FEWEST_ROUNDS):
        raise _what_the_numbers_are()
    rows = [line for line in lines if not line.is_total]
    days = len({line.day for line in rows if line.day}) or dates
    are_few_a_day = days > 1 and len(rows) < FEWEST_ROUNDS * days
    if len(totals.games_marked(rows)) > 1 or not (are_few_a_day or were_final):
        return
    steps = differences(rows, target)
    are_running = has_one_score_a_row(steps) and not first_fall(steps)
    if not (has_one_score_a_row(rows) or are_running):
        raise _what_the_numbers_are()


def is_running(
    lines: list[Line],
    target: int | None,
    *,
    may_fall: bool,
    winners: Callable[[Totals], object],
) -> bool:
    """Whether the figures are running totals. `winners` says who would win, read each way."""
    steps = differences(lines, target)
    if list(map(zeroed, lines)) == list(map(zeroed, steps)):
        return False
    if first_fall(steps):
        drifts = may_fall and (_drifts(lines) or _climbs_to(target, lines))
        if drifts or _rises_in_runs(lines, target) or _ends_on_its_total(lines):
            raise _what_the_numbers_are()
        return False
    one_a_row, one_a_step = has_one_score_a_row(lines), has_one_score_a_row(steps)
    if one_a_step and not one_a_row:
        return True
    if not one_a_step and _reads_as_own_cards(lines):
        return False
    if one_a_row and _blanks_follow_scores(lines) and winners("rounds") == winners("running"):
        return False
    raise _what_the_numbers_are()


def _what_the_numbers_are() -> Question:
    message = _("Are these each round's points, running totals, or whole games' final scores?")
    return Question(message, "totals", ["rounds", "running", "final"])


def _reads_as_own_cards(lines: Sequence[Line]) -> bool:
    """Someone in the game scores nothing in every row, and somewhere within one a column falls."""
    falls = False
    for game in totals.games_marked([line for line in lines if not line.is_total]):
        written = zip(*(line.scores for line in game), strict=True)
        columns = [[score or 0 for score in one] for one in written if set(one) != {None}]
        if len(columns) > 1 and not all(0 in row for row in zip(*columns, strict=True)):
            return False
        if any(starmap(_all_score_twice, pairwise(game))):
            return False
        falls |= any(below < above for one in columns for above, below in pairwise(one))
    return falls


def _all_score_twice(above: Line, below: Line) -> bool:
    """The same people, so whoever is blank may be away rather than out."""
    are_the_same = [s is None for s in above.scores] == [s is None for s in below.scores]
    return are_the_same and 0 not in below.scores and not has_one_score_a_row([below])


def _blanks_follow_scores(lines: Sequence[Line]) -> bool:
    rounds = [line.scores for line in lines if not line.is_total]
    return any(
        above and below is None
        for earlier, later in pairwise(rounds)
        for above, below in zip(earlier, later, strict=True)
    )


def _rises_in_runs(lines: Sequence[Line], target: int | None) -> bool:
    """As totals do that start again where nothing marks the games, or that have a slip."""
    rows = [line for line in lines if not line.is_total]
    steps = differences(rows, target, drop_steeply)
    moves = [
        (move, figure or 0)
        for row, step in zip(rows[1:], steps[1:], strict=True)
        for figure, move in zip(row.scores, step.scores, strict=True)
        if move and not step.starts
    ]
    are_long = len(steps) >= SHORTEST_RISE * len(totals.games_marked(steps))
    only_rise = _only_dip(moves) or not first_fall(steps)
    return are_long and only_rise and not has_one_score_a_row(lines)


def _only_dip(moves: Sequence[tuple[int, int]]) -> bool:
    """Each move comes with the figure that it leads to."""
    dips = [-move / max(figure - move, 1) for move, figure in moves if move < 0]
    rises = len(moves) - len(dips)
    if max(dips, default=0) <= SLIGHT:
        return rises >= max(RISES_TO_A_DIP, RISES_TO_A_SLIGHT_DIP * len(dips))
    return rises >= RISES_TO_A_DIP * (len(dips) + 1)


def _ends_on_its_total(lines: Sequence[Line]) -> bool:
    """A Total row only repeats the last of several rows."""
    return any(
        total.is_total
        and not (above.is_total or last.is_total or last.starts)
        and zeroed(total) == zeroed(last)
        and any(above.scores)
        for above, last, total in zip(lines, lines[1:], lines[2:], strict=False)
    )


def _climbs_to(target: int | None, lines: Sequence[Line]) -> bool:
    """One figure reaches the target alone, under a row that has scores already."""
    return bool(target) and any(
        not (above.is_total or line.is_total or line.starts)
        and 0 < max(zeroed(above)) < (target or 0) <= max(zeroed(line))
        for above, line in pairwise(lines)
    )


def _drifts(lines: Sequence[Line]) -> bool:
    """Whether each figure stays near the one above it, as totals do even when they can fall.

    For figures that have nothing to do with each other, the mean square of their steps is twice
    their variance.
    """
    steps = spread = 0.0
    for game in totals.games_marked([line for line in lines if not line.is_total]):
        for column in zip(*(line.scores for line in game), strict=True):
            if len(written := [score for score in column if score is not None]) >= SHORTEST_DRIFT:
                steps += sum((b - a) ** 2 for a, b in pairwise(written)) / (len(written) - 1)
                spread += pvariance(written)
    return steps < spread
