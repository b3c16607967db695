"""Sets a reading beside the others that its sheet allows, and asks where the games differ."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise
from operator import ne

from django.utils.translation import gettext as _

from scoring.formats import dashes, extremes, pages, totals
from scoring.formats.building import Built
from scoring.formats.ledger import (
    Ledger,
    LedgerGame,
    Options,
    Question,
    TooLarge,
    Unreadable,
    row_flag,
)
from scoring.formats.lines import Line
from scoring.formats.plans import Layout, Plan, Row, RowRole

Reader = Callable[[Options], Ledger]


def check_other_names(plan: Plan, options: Options) -> None:
    """The first header alone cannot read the scores under them."""
    is_a_guess = plan.layout is Layout.COLUMNS and not (options.layout or plan.is_ours)
    if is_a_guess and (row := pages.other_names(plan)):
        raise _which_layout(row)


def check_stop(stop: Unreadable, plan: Plan, options: Options, read: Reader) -> None:
    """Pages that were taken for blocks may stop for a reason that the sheet does not have."""
    if options.layout or plan.layout is not Layout.BLOCKS or isinstance(stop, TooLarge):
        return
    if row := pages.names_among_marks(plan):
        try:
            read(replace(options, layout=Layout.COLUMNS))
        except Unreadable as other:
            if str(other) == str(stop) or not isinstance(other, Question):
                return
        raise _which_layout(row)


def check_layout(ledger: Ledger, plan: Plan, options: Options, read: Reader) -> None:
    """Names that come again may head another game, or only another page."""
    if options.layout or plan.is_ours or not plan.has_a_row_a_round:
        return
    # Only the layout is in question, though titles would make it Any game.
    options = _as_scored(ledger, options)
    is_blocks = plan.layout is Layout.BLOCKS
    rival = replace(options, layout=Layout.COLUMNS if is_blocks else Layout.BLOCKS)
    if is_blocks and (row := pages.names_among_marks(plan)):
        is_open = _may_differ(ledger, read, rival, _other_games)
    elif not (row := pages.same_names(plan, is_endless=all(map(_is_endless, ledger.games)))):
        return
    elif is_blocks:
        is_short = any(map(_stops_short, ledger.games))
        is_open = is_short and _may_differ(ledger, read, rival, _goes_on)
    else:
        is_open = _may_differ(ledger, read, rival, _other_winners)
    if is_open:
        raise _which_layout(row)


def _as_scored(ledger: Ledger, options: Options) -> Options:
    settled = ledger.reading or options
    return replace(options, ruleset=settled.ruleset, mode=settled.mode, target=settled.target)


def _which_layout(row: Row) -> Question:
    message = _(
        "Row %(row)d has the names again. Does a new game begin there, as in blocks, or do "
        "the columns go on?"
    )
    return Question(message % {"row": row.number}, "layout", [Layout.BLOCKS, Layout.COLUMNS])


def _may_differ(
    ledger: Ledger, read: Reader, rival: Options, differ: Callable[[Ledger, Ledger], bool]
) -> bool:
    try:
        return differ(ledger, read(rival))
    except Unreadable as error:
        return isinstance(error, Question)


def _other_winners(ledger: Ledger, rival: Ledger) -> bool:
    return _winners(rival) != _winners(ledger)


def _other_games(ledger: Ledger, rival: Ledger) -> bool:
    return _other_winners(ledger, rival) or list(_spans(rival)) != list(_spans(ledger))


def _goes_on(blocks: Ledger, columns: Ledger) -> bool:
    """The rows under a block would take someone to the target."""
    as_blocks = set(_spans(blocks))
    return _other_winners(blocks, columns) and any(
        game.result.finished and not game.setup.ended_after and span not in as_blocks
        for game, span in zip(columns.games, _spans(columns), strict=True)
    )


def _is_endless(game: LedgerGame) -> bool:
    return not (game.setup.target or game.result.finished)


def _stops_short(game: LedgerGame) -> bool:
    return bool(game.setup.target and game.setup.ended_after)


def _spans(ledger: Ledger) -> Iterator[tuple[int, int]]:
    """Of each game, among all the rounds."""
    return pairwise(accumulate((len(game.rounds) for game in ledger.games), initial=0))


def _winners(ledger: Ledger) -> list[set[str]]:
    finished = (game for game in ledger.games if game.result.finished)
    return [{game.setup.names[player] for player in game.result.winners} for game in finished]


def check_footers(plan: Plan) -> None:
    """No list of words holds every label that a row of highest scores may have."""
    if row := next(extremes.under_other_labels(plan), None):
        raise _is_it_a_round(row)


def check_sums(plan: Plan, lines: Sequence[Line]) -> None:
    """A total may have a label that no list holds, and a slip in it."""
    labelled = extremes.oddly_labelled(plan).difference(plan.counted)
    if row := totals.first_like_a_total(lines, labelled):
        answers = [row_flag(row, role)[1] for role in (RowRole.ROUND, RowRole.TOTAL)]
        raise Question(_("Is row %(row)d a round, or a total?") % {"row": row}, "row", answers)


def check_extremes(ledger: Ledger, plan: Plan, options: Options, read: Reader) -> None:
    """Max and Min that are not the highest and lowest may be out of date, or be turns of Yams."""
    are_sure = extremes.summing_up(plan)
    unsure = [row for row in plan.body if are_sure.get(row.number) is False]
    if not unsure:
        return
    counted = sorted([*options.rows, *((row.number, RowRole.ROUND) for row in unsure)])
    try:
        rival = read(replace(_as_scored(ledger, options), rows=tuple(counted)))
    except Unreadable:
        return
    if any(map(ne, _leaders(ledger), _leaders(rival))):
        raise _is_it_a_round(unsure[0])


def _leaders(ledger: Ledger) -> Iterator[set[str]]:
    for game in ledger.games:
        yield {game.setup.names[one.player] for one in game.result.standings if one.rank == 1}


def _is_it_a_round(row: Row) -> Question:
    message = _("Is row %(row)d, “%(cell)s”, a round, or is it to be left out?")
    answers = [row_flag(row.number, role)[1] for role in (RowRole.ROUND, RowRole.LEFT_OUT)]
    return Question(message % {"row": row.number, "cell": row.filled[0][:40]}, "row", answers)


def check_dashes(built: Built) -> None:
    """Nobody wins on dashes alone, unasked."""
    for game, rounds in dashes.by_game(built.lines, built.games):
        if game.result.finished and (places := dashes.in_doubt(rounds, game.setup.mode)):
            names = ", ".join(game.setup.names[place + 1] for place in sorted(places))
            message = _(
                "The game at row %(row)d has only dashes for %(names)s. Are they zeros, or do they "
                "mean not playing? If it is some of each, write the zeros as 0."
            )
            where = {"row": rounds[0].row, "names": names}
            raise Question(message % where, "dashes", ["zero", "absent"])
