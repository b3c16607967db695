"""Finds each round's points in a sheet that writes only the totals so far."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from scoring.formats.answers import Answers
from scoring.formats.ledger import Question, UnclearRows, Unreadable
from scoring.formats.lines import Line, Start
from scoring.formats.totals import zeroed

Scores = Mapping[int, int]
Restarts = Callable[[Scores, Scores, int], bool]
"""Whether a game begins at a fall, given the totals above it, its own, and the rounds so far."""


def as_rounds(
    lines: Sequence[Line], target: int | None, answers: Answers, *, may_fall: bool
) -> list[Line]:
    lines = _parted_at_totals(lines, answers)
    steps = differences(lines, target)
    restarted = differences(lines, target, drop_steeply if may_fall else lambda *_row: True)
    readings = zip(lines, steps, restarted, strict=True)
    rows = {line.row: line.scores for line, one, other in readings if other.starts > one.starts}

    def goes_down(row: int) -> Unreadable:
        restart = [("unclear-rows", UnclearRows.NEW_GAME)] if rows else []
        message = _("Row %(row)d: a running total goes down.") % {"row": row}
        return Unreadable(message, *restart, ("totals", "rounds"), ("ruleset", "any"))

    def ask(row: int) -> Question:
        message = _("The totals drop at row %(row)d. Does a new game begin there?")
        return Question(message % {"row": row}, "unclear-rows", list(UnclearRows))

    if begun := answers.which_begin_games(rows, ask if may_fall else goes_down):
        steps = differences(_starting_at(begun, lines), target)
    if not may_fall and (fall := first_fall(steps)):
        raise goes_down(fall.row)
    if len(steps) > 1 and not any(steps[0].scores):
        return [replace(steps[1], starts=steps[0].starts or steps[1].starts), *steps[2:]]
    return steps


def _parted_at_totals(lines: Sequence[Line], answers: Answers) -> Sequence[Line]:
    """Under a Total row, figures that are all as high may be another game's, or may go on."""
    under = {
        total.row: line
        for last, total, line in zip(lines, lines[1:], lines[2:], strict=False)
        if total.is_total
        and not (total.is_subtotal or line.is_total or line.starts)
        and not (line.game and not line.title)
        and not any(map(_is_lower, line.scores * 2, last.scores + total.scores))
    }

    def ask(row: int) -> Question:
        message = _("Row %(row)d is no lower than the total above it. Does a new game begin there?")
        return Question(message % {"row": row}, "unclear-rows", list(UnclearRows))

    rows = {line.row: line.scores for line in under.values()}
    begun = answers.which_begin_games(rows, ask)
    subtotals = {row for row, line in under.items() if line.row not in begun}
    return _starting_at(begun, [line for line in lines if line.row not in subtotals])


def _starting_at(rows: Collection[int], lines: Sequence[Line]) -> list[Line]:
    return [replace(line, starts=Start.EVENING) if line.row in rows else line for line in lines]


def _is_lower(now: int | None, before: int | None) -> bool:
    return now is not None and now < (before or 0)


def differences(
    lines: Sequence[Line], target: int | None, restarts: Restarts | None = None
) -> list[Line]:
    """What each row adds. A blank adds nothing, and the totals start again with each game."""
    steps = []
    totals: dict[int, int] = {}
    day, rounds, has_labels = None, 0, any(line.starts is Start.GAME for line in lines)
    is_summed_up = False
    for line in lines:
        written = {place: score for place, score in enumerate(line.scores) if score is not None}
        if line.is_total:
            steps.append(line)
            is_summed_up = rounds > 1 and written == totals
            continue
        if not line.starts and any(now < totals.get(place, 0) for place, now in written.items()):
            was_won = target and max(totals.values(), default=0) >= target
            is_overnight = line.day != day and _plunge(totals, written)
            is_new = is_overnight or (restarts and restarts(totals, written, rounds))
            if was_won or is_summed_up or (is_new and not has_labels):
                line = replace(line, starts=Start.EVENING)
        if line.starts:
            totals, rounds = {}, 0
        added = (
            s if s is None else s - totals.get(place, 0) for place, s in enumerate(line.scores)
        )
        steps.append(replace(line, scores=tuple(added)))
        totals, day, rounds, is_summed_up = totals | written, line.day, rounds + 1, False
    return steps


def first_fall(steps: Sequence[Line]) -> Line | None:
    return next((s for s in steps if not s.is_total and min(zeroed(s)) < 0), None)


def drop_steeply(before: Scores, now: Scores, rounds: int) -> bool:
    """By half when taken together, or by a quarter if they all fall."""
    was, left = sum(before.get(place, 0) for place in now), sum(map(abs, now.values()))
    all_fall = len(now) > 1 and all(total < before.get(place, 0) for place, total in now.items())
    return rounds > 1 and left < was * (0.75 if all_fall else 0.5)


def _plunge(before: Scores, now: Scores) -> bool:
    """All fall, and by more than half."""
    places = [place for place in now if before.get(place)]
    is_steep = 2 * sum(now[place] for place in places) < sum(before[place] for place in places)
    return is_steep and all(now[place] < before[place] for place in places)
