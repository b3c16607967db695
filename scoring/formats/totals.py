"""A sheet's own sums: Total rows, and final scores."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import starmap
from operator import add, eq

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from scoring.formats import ranges
from scoring.formats.lines import Line, Start


def zeroed(line: Line) -> list[int]:
    return [score or 0 for score in line.scores]


def has_one_score_a_row(lines: Sequence[Line]) -> bool:
    return all(sum(map(bool, line.scores)) <= 1 for line in lines if not line.is_total)


def games_marked(lines: Sequence[Line]) -> list[list[Line]]:
    marked: list[list[Line]] = []
    for line in lines:
        if line.starts or not marked:
            marked.append([])
        marked[-1].append(line)
    return marked


def with_unlabelled_totals(lines: Sequence[Line], counted: Collection[int]) -> list[Line]:
    """A last row that is the sum of the others is a total, of its game or of the whole sheet."""

    def checked(some: Sequence[Line]) -> list[Line]:
        last = max((place for place, line in enumerate(some) if not line.is_total), default=0)
        rounds = [zeroed(line) for line in some[:last] if not line.is_total]
        sums = list(map(sum, zip(*rounds, strict=True)))
        is_telling = len(rounds) > 2 or (len(rounds) == 2 and min(sums) >= 10)
        if not (is_telling and sum(map(bool, sums)) > 1 and sums == zeroed(some[last])):
            return list(some)
        # A Total row under it may have counted it as a round.
        is_added = [2 * one for one in sums] in map(zeroed, some[last + 1 :])
        if is_added or some[last].row in counted:
            return list(some)
        return [*some[:last], replace(some[last], is_total=True), *some[last + 1 :]]

    return checked([line for game in games_marked(lines) for line in checked(game)])


def first_like_a_total(lines: Sequence[Line], rows: Collection[int]) -> int | None:
    """Of those rows, one that adds up the rounds above it but for a slip or two."""
    sums: list[int] = []
    rounds = 0
    for line in lines if rows else ():
        if line.is_total:
            rounds = 0
            continue
        scores = zeroed(line)
        if line.row in rows and rounds > 1 and _nearly_agree(sums, scores):
            return line.row
        if line.starts or not rounds:
            sums, rounds = scores, 1
        else:
            sums, rounds = list(map(add, sums, scores)), rounds + 1
    return None


def _nearly_agree(sums: Sequence[int], scores: Sequence[int]) -> bool:
    pairs = [pair for pair in zip(sums, scores, strict=True) if any(pair)]
    is_near = all(3 * abs(right - written) <= abs(right) for right, written in pairs)
    return is_near and 2 * sum(starmap(eq, pairs)) >= len(pairs) > 1


def as_whole_games(lines: Sequence[Line]) -> list[Line]:
    """A row of final scores is a game."""
    return [replace(line, starts=Start.GAME) for line in lines if not line.is_total]


def without_total_rows(
    lines: Sequence[Line], names: Sequence[str], notes: list[str]
) -> tuple[list[Line], bool]:
    """The rounds, and whether a Total row closes the last of them.

    A total may be of everything above it, of its marked game so far, or of the rounds since the
    last total. Only the last kind parts two games, and a subtotal parts no numbered one.
    """
    overall, recent = [0] * len(names), [0] * len(names)
    before_the_game, marked_at = overall, 0
    rounds: list[Line] = []
    parted_at: tuple[int, Line] | None = None
    is_closed = is_subtotal = False
    notes.extend(_on_total_rows([line.row for line in lines if line.is_total]))
    for line in lines:
        if not line.is_total:
            if line.starts:
                before_the_game, marked_at = overall, len(rounds)
            overall = [a + b for a, b in zip(overall, zeroed(line), strict=True)]
            recent = [a + b for a, b in zip(recent, zeroed(line), strict=True)]
            is_numbered = line.game and not line.title
            if is_closed and not (is_subtotal and is_numbered):
                parted_at = len(rounds), line
                line = replace(line, starts=line.starts or Start.EVENING)
            rounds.append(line)
            is_closed = False
            continue
        so_far = [a - b for a, b in zip(overall, before_the_game, strict=True)]
        sums = max(recent, overall, so_far, key=lambda s: sum(map(eq, s, line.scores)))
        notes.extend(_slips(line, names, sums))
        if parted_at and not is_closed:
            place, unparted = parted_at
            if sums is overall or (sums is so_far and marked_at < place):
                # It goes on from the last total, so that one closed nothing.
                rounds[place] = unparted
        is_closed, is_subtotal = sums is not overall or is_closed, line.is_subtotal
        recent, parted_at = [0] * len(names), None
    return rounds, is_closed


def _on_total_rows(rows: Sequence[int]) -> Iterator[str]:
    if rows:
        yield ngettext(
            "Row %(rows)s is a total, not a round.",
            "Rows %(rows)s are totals, not rounds.",
            len(rows),
        ) % {"rows": ranges.listed(rows)}


def _slips(total: Line, names: Sequence[str], sums: Sequence[int]) -> Iterator[str]:
    note = _("Row %(row)d: %(name)s's rounds add up to %(sum)d, not %(written)d.")
    for name, right, written in zip(names, sums, total.scores, strict=True):
        if written not in (None, right):
            yield note % {"row": total.row, "name": name, "sum": right, "written": written}
