"""Proposes how a sheet's lines were scored. What fits two readings is asked."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from scoring.catalogue import ANY_GAME, DEFAULT_RULESET, Ruleset, rulesets
from scoring.formats import building, figures, named_games, running_totals, totals
from scoring.formats.answers import Answers
from scoring.formats.building import Proposal
from scoring.formats.ledger import Options, Question, Totals, Unreadable
from scoring.formats.lines import Line
from scoring.formats.plans import Plan, Role
from scoring.rules.scorers import GoingOut
from scoring.setups import Setup


def propose(plan: Plan, lines: list[Line], answers: Answers) -> Proposal:
    """The plan has a column a player."""
    names = [column.name for column in plan.of(Role.PLAYER)]
    options = answers.options
    ruleset = _ruleset(options, lines)
    named_games.check_is_the_game(ruleset, lines, answers)
    target = ruleset.default_target if options.target == "usual" else options.target
    may_fall, dashes_go_out = ruleset.least_points < 0, _dashes_go_out(options, ruleset)

    def read_as(kind: Totals) -> Proposal:
        rounds = lines
        if kind == "final":
            rounds = totals.as_whole_games(lines)
        elif kind == "running":
            rounds = running_totals.as_rounds(lines, target, answers, may_fall=may_fall)
        _check_fits(ruleset, rounds, names)
        has_winners = bool(target) or any(line.starts or line.is_total for line in rounds)
        mode = _mode(options, ruleset, rounds, has_winners=has_winners)
        scoring = replace(Setup.usual(ruleset), mode=mode, target=target)
        modes = named_games.own_modes(rounds, mode, answers) if ruleset.named_by_table else {}
        return Proposal(rounds, names, scoring, kind, plan.is_ours, dashes_go_out, modes)

    def winners(kind: Totals) -> object:
        return [game.result.winners for game in building.build(read_as(kind)).games]

    if options.totals:
        return read_as(options.totals)
    if not any(plan.cell(row, Role.ROUND) for row in plan.body):
        dates = {plan.cell(row, Role.DATE) for row in plan.body} - {""}
        were_final = bool(options.last_time and options.last_time.totals == "final")
        figures.check_rows_are_rounds(lines, target, len(dates), were_final=were_final)
    if plan.is_ours:
        return read_as("rounds")
    try:
        is_running = figures.is_running(lines, target, may_fall=may_fall, winners=winners)
    except Question:
        # Where the game or the mode is unclear too, that is the first thing to ask.
        read_as("rounds")
        raise
    return read_as("running" if is_running else "rounds")


def _ruleset(options: Options, lines: Sequence[Line]) -> Ruleset:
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
    titles = {line.title for line in lines if line.title}
    if not options.mode:
        return any_game if len(titles) > 1 else usual
    known = {title: one.game for title, one in named_games.in_the_catalogue(lines).items()}
    are_several = len({known.get(title, title) for title in titles}) > 1
    is_mixed = are_several and not set(known.values()) <= {usual.game}
    return any_game if is_mixed and options.mode in any_game.modes else usual


def _check_fits(ruleset: Ruleset, lines: Sequence[Line], names: Sequence[str]) -> None:
    least, most = ruleset.least_points, ruleset.most_points
    sentence = _("Row %(row)d, %(name)s: %(points)d is outside this game's %(least)d to %(most)d.")
    for line in (line for line in lines if not line.is_total):
        for name, points in zip(names, line.scores, strict=True):
            if points and not least <= points <= most:
                where = {"row": line.row, "name": name, "points": points}
                message = sentence % {**where, "least": least, "most": most}
                if others := _games_that_allow(points):
                    question = _("Which game is it?")
                    raise Question(f"{message} {question}", "ruleset", others)
                raise Unreadable(message, ("ignore", name))


def _games_that_allow(points: int) -> list[str]:
    plain = (one for one in rulesets().values() if one.takes_plain_scores)
    return sorted(one.key for one in plain if one.least_points <= points <= one.most_points)


def _mode(options: Options, ruleset: Ruleset, lines: Sequence[Line], *, has_winners: bool) -> str:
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


def _dashes_go_out(options: Options, ruleset: Ruleset) -> bool:
    if options.dashes:
        return options.dashes == "zero"
    going_out = Setup.usual(ruleset).sheet().scorer.going_out
    return ruleset.named_by_table or going_out is GoingOut.EMPTY_HANDED
