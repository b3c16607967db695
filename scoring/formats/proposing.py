"""Proposes how a sheet's lines were scored. What fits two readings is asked."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import pvariance

from django.utils.translation import gettext as _

from scoring.catalogue import ANY_GAME, DEFAULT_RULESET, Ruleset, rulesets
from scoring.formats import dashes, totals
from scoring.formats.ledger import LedgerGame, Options, Question, Unreadable
from scoring.formats.lines import Line
from scoring.formats.totals import zeroed
from scoring.rules.scorers import GoingOut
from scoring.setups import Setup

SHORTEST_DRIFT = 4
FEWEST_ROUNDS = 4
SAMPLE = 9


def ruleset(options: Options, lines: Sequence[Line]) -> Ruleset:
    if options.ruleset:
        if options.ruleset not in rulesets():
            raise Question(_("There is no such game in the catalogue."), "ruleset", [ANY_GAME])
        if not rulesets()[options.ruleset].takes_plain_scores:
            message = _("A sheet of scores lacks that game's facts. Import it as Any game.")
            raise Question(message, "ruleset", [ANY_GAME])
        return rulesets()[options.ruleset]
    usual, any_game = rulesets()[DEFAULT_RULESET], rulesets()[ANY_GAME]
    if options.mode in set(any_game.modes) - set(usual.modes):
        return any_game
    is_named = len({line.title for line in lines if line.title}) > 1 and not options.mode
    return any_game if is_named else usual


def target_of(options: Options, ruleset: Ruleset) -> int | None:
    return ruleset.default_target if options.target == "usual" else options.target


def check_fits(ruleset: Ruleset, lines: Sequence[Line], names: Sequence[str]) -> None:
    least, most = ruleset.least_points, ruleset.most_points
    sentence = _("Row %(row)d, %(name)s: %(points)d is outside this game's %(least)d to %(most)d.")
    for line in (line for line in lines if not line.is_total):
        for name, points in zip(names, line.scores, strict=True):
            if points and not least <= points <= most:
                where = {"row": line.row, "name": name, "points": points}
                message = sentence % {**where, "least": least, "most": most}
                if others := _games_that_allow(points):
                    raise Question(f"{message} {_('Which game is it?')}", "ruleset", others)
                raise Unreadable(message, ("ignore", name))


def _games_that_allow(points: int) -> list[str]:
    plain = (one for one in rulesets().values() if one.takes_plain_scores)
    return sorted(one.key for one in plain if one.least_points <= points <= one.most_points)


def mode(options: Options, ruleset: Ruleset, lines: Sequence[Line], *, has_winners: bool) -> str:
    if options.mode and options.mode not in ruleset.modes:
        other = [("ruleset", ANY_GAME)] if options.mode in rulesets()[ANY_GAME].modes else []
        raise Question(_("This game is not scored that way."), "mode", ruleset.modes, other)
    if options.mode or len(ruleset.modes) == 1:
        return options.mode or ruleset.modes[0]
    if "winner-collects" not in ruleset.modes:
        if has_winners:
            raise Question(_("Does the highest total win, or the lowest?"), "mode", ruleset.modes)
        return ruleset.modes[0]

    def fits_collecting(line: Line) -> bool:
        scorers = [place for place, score in enumerate(line.scores) if score]
        return not scorers or (len(scorers) == 1 and line.went_out in (None, *scorers))

    if odd := next((one for one in lines if not (one.is_total or fits_collecting(one))), None):
        message = _("Row %(row)d is not one winner's points, so the mode is needed.")
        others = () if options.ruleset else rulesets()[ANY_GAME].modes
        modes = list(dict.fromkeys([*ruleset.modes, *others]))
        raise Question(message % {"row": odd.row}, "mode", modes)
    return "winner-collects"


def dashes_go_out(options: Options, ruleset: Ruleset) -> bool:
    if options.dashes:
        return options.dashes == "zero"
    going_out = Setup.usual(ruleset).sheet().scorer.going_out
    return ruleset.named_by_table or going_out is GoingOut.EMPTY_HANDED


def check_dashes(lines: Sequence[Line], games: Sequence[LedgerGame]) -> None:
    """Nobody wins on dashes alone, unasked."""
    for game, rounds in dashes.by_game(lines, games):
        if game.result.finished and (places := dashes.in_doubt(rounds, game.setup.mode)):
            names = ", ".join(game.setup.names[place + 1] for place in sorted(places))
            message = _(
                "The game at row %(row)d has only dashes for %(names)s. Are they zeros, or do they "
                "mean not playing? If it is some of each, write the zeros as 0."
            )
            where = {"row": rounds[0].row, "names": names}
            raise Question(message % where, "dashes", ["zero", "absent"])


def check_rows_are_rounds(options: Options, lines: Sequence[Line], dates: int) -> None:
    """A game's name on two rows running may be two rounds, or two games. So may a date."""
    named = [len(game) for game in totals.games_marked(lines) if game[0].title]
    are_short = named and max(named) > 1 and (min(named) == 1 or max(named) < FEWEST_ROUNDS)
    if are_short or _may_be_final_scores(options, lines, dates):
        raise _what_the_numbers_are()


def _may_be_final_scores(options: Options, lines: Sequence[Line], dates: int) -> bool:
    """`dates` counts the different ones that are written, for where none can be read."""
    rows = [line for line in lines if not line.is_total]
    days = len({line.day for line in rows if line.day}) or dates
    are_few_a_day = days > 1 and len(rows) < FEWEST_ROUNDS * days
    were_final = options.last_time and options.last_time.totals == "final"
    if len(totals.games_marked(rows)) > 1 or not (are_few_a_day or were_final):
        return False
    steps = totals.differences(rows, target_of(options, ruleset(options, lines)))
    are_running = _has_one_score_a_row(steps) and not first_fall(steps)
    return not (_has_one_score_a_row(rows) or are_running)


def as_last_time(options: Options, lines: Sequence[Line]) -> Options:
    """The same sheet is read as it was. Another is taken for the same game, if it could be."""
    if not (last := options.last_time):
        return options
    is_the_same = is_last_sheet(options, lines)
    collects = last.mode == "winner-collects"
    could_be = is_the_same or collects == _has_one_score_a_row(lines) or last.totals == "running"
    if is_the_same:
        options = replace(options, totals=options.totals or last.totals)
    # Zeros are asked about each time, as the sheet may have gained a guest.
    if is_the_same and last.dashes == "absent":
        options = replace(options, dashes=options.dashes or last.dashes)
    # Another game has another mode and target.
    if could_be and options.ruleset in (None, last.ruleset):
        target = last.target if options.target == "usual" else options.target
        return replace(options, ruleset=last.ruleset, mode=options.mode or last.mode, target=target)
    return options


def is_last_sheet(options: Options, lines: Sequence[Line]) -> bool:
    rows = set(options.last_time.sample if options.last_time else ())
    return bool(rows) and 2 * len(rows.intersection(map(_figures, lines))) > len(rows)


def sample(lines: Sequence[Line]) -> tuple[str, ...]:
    """Enough to know the sheet again."""
    return tuple(map(_figures, lines[:SAMPLE]))


def _figures(line: Line) -> str:
    return str(sorted(filter(None, line.scores)))


def is_running(
    lines: list[Line],
    target: int | None,
    *,
    may_fall: bool,
    winners: Callable[[list[Line]], object],
) -> bool:
    """Whether the figures are running totals. `winners` says who would win, read as given."""
    steps = totals.differences(lines, target)
    if list(map(zeroed, lines)) == list(map(zeroed, steps)):
        return False
    if first_fall(steps):
        if may_fall and _drifts(lines):
            raise _what_the_numbers_are()
        return False
    one_a_row, one_a_step = _has_one_score_a_row(lines), _has_one_score_a_row(steps)
    if one_a_step and not one_a_row:
        return True
    if not one_a_step and _reads_as_own_cards(lines):
        return False
    if one_a_row and _blanks_follow_scores(lines) and winners(lines) == winners(steps):
        return False
    raise _what_the_numbers_are()


def _what_the_numbers_are() -> Question:
    message = _("Are these each round's points, running totals, or whole games' final scores?")
    return Question(message, "totals", ["rounds", "running", "final"])


def first_fall(steps: Sequence[Line]) -> Line | None:
    return next((s for s in steps if not s.is_total and min(zeroed(s)) < 0), None)


def _has_one_score_a_row(lines: Sequence[Line]) -> bool:
    return all(sum(map(bool, line.scores)) <= 1 for line in lines if not line.is_total)


def _reads_as_own_cards(lines: Sequence[Line]) -> bool:
    """Someone scores nothing in every row, and somewhere a column falls."""
    rounds = [zeroed(line) for line in lines if not line.is_total]
    falls = (below < above for pair in pairwise(rounds) for above, below in zip(*pair, strict=True))
    return all(0 in scores for scores in rounds) and any(falls)


def _blanks_follow_scores(lines: Sequence[Line]) -> bool:
    rounds = [line.scores for line in lines if not line.is_total]
    return any(
        above and below is None
        for earlier, later in pairwise(rounds)
        for above, below in zip(earlier, later, strict=True)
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
