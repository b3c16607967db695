"""A sheet's own sums: running totals, and Total rows."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from scoring.formats.lines import Line, Start


def zeroed(line: Line) -> list[int]:
    return [score or 0 for score in line.scores]


def games_marked(lines: Sequence[Line]) -> list[list[Line]]:
    marked: list[list[Line]] = []
    for line in lines:
        if line.starts or not marked:
            marked.append([])
        marked[-1].append(line)
    return marked


def with_unlabelled_totals(lines: Sequence[Line]) -> list[Line]:
    """A last row that is the sum of the others is a total, of its game or of the whole sheet."""

    def checked(some: Sequence[Line]) -> list[Line]:
        rounds = [zeroed(line) for line in some[:-1] if not line.is_total]
        sums = list(map(sum, zip(*rounds, strict=True)))
        is_telling = len(rounds) > 2 or (len(rounds) == 2 and min(sums) >= 10)
        if is_telling and sum(map(bool, sums)) > 1 and sums == zeroed(some[-1]):
            return [*some[:-1], replace(some[-1], is_total=True)]
        return list(some)

    return checked([line for game in games_marked(lines) for line in checked(game)])


def as_whole_games(lines: Sequence[Line]) -> list[Line]:
    """A row of final scores is a game."""
    return [replace(line, starts=Start.GAME) for line in lines if not line.is_total]


def differences(lines: Sequence[Line], target: int | None) -> list[Line]:
    """What each row adds. A blank adds nothing, and the totals start again with each game."""
    steps = []
    totals: dict[int, int] = {}
    day, has_labels = None, any(line.starts is Start.GAME for line in lines)
    for line in lines:
        if line.is_total:
            steps.append(line)
            continue
        written = {place: score for place, score in enumerate(line.scores) if score is not None}
        fell = any(score < totals.get(place, 0) for place, score in written.items())
        was_won = target and max(totals.values(), default=0) >= target
        is_another_day = line.day != day and not has_labels
        if line.starts:
            totals = {}
        elif fell and (was_won or (is_another_day and _plunge(totals, written))):
            totals, line = {}, replace(line, starts=Start.EVENING)
        added = (
            s if s is None else s - totals.get(place, 0) for place, s in enumerate(line.scores)
        )
        steps.append(replace(line, scores=tuple(added)))
        totals, day = totals | written, line.day
    return steps


def _plunge(before: Mapping[int, int], now: Mapping[int, int]) -> bool:
    """All fall, and end up nearer to nothing than to where they were."""
    places = [place for place in now if before.get(place)]
    are_halved = 2 * sum(now[place] for place in places) < sum(before[place] for place in places)
    return are_halved and all(now[place] < before[place] for place in places)


def without_total_rows(
    lines: Sequence[Line], names: Sequence[str], notes: list[str]
) -> tuple[list[Line], bool]:
    """The rounds, and whether a Total row closes the last of them.

    A total may be of everything above it, or of the rounds since the last one. Only the second
    kind parts two games.
    """
    overall, recent = [0] * len(names), [0] * len(names)
    slip = _("Row %(row)d: %(name)s's rounds add up to %(sum)d, not %(written)d.")
    rounds: list[Line] = []
    parted_at: tuple[int, Line] | None = None
    is_closed = False
    for line in lines:
        if not line.is_total:
            overall = [a + b for a, b in zip(overall, zeroed(line), strict=True)]
            recent = [a + b for a, b in zip(recent, zeroed(line), strict=True)]
            parted_at = (len(rounds), line) if is_closed else parted_at
            rounds.append(replace(line, starts=line.starts or Start.EVENING) if is_closed else line)
            is_closed = False
            continue
        notes.append(_("Row %(row)d is a total, not a round.") % {"row": line.row})
        sums = max(recent, overall, key=lambda s: sum(map(int.__eq__, s, zeroed(line))))
        notes.extend(
            slip % {"row": line.row, "name": name, "sum": right, "written": written}
            for name, right, written in zip(names, sums, line.scores, strict=True)
            if written not in (None, right)
        )
        if sums is not recent and parted_at is not None and not is_closed:
            # It goes on from the last total, so that one closed nothing.
            rounds[parted_at[0]] = parted_at[1]
        is_closed = sums is recent or is_closed
        recent, parted_at = [0] * len(names), None
    return rounds, is_closed
