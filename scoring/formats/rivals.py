"""Sets a reading beside the others that its sheet allows, and asks where the games differ."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import accumulate, pairwise

from django.utils.translation import gettext as _

from scoring.formats import dashes, pages
from scoring.formats.building import Built
from scoring.formats.ledger import Ledger, LedgerGame, Options, Question, TooLarge, Unreadable
from scoring.formats.plans import Layout, Plan, Row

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
    if options.layout or plan.is_ours or plan.layout not in (Layout.COLUMNS, Layout.BLOCKS):
        return
    # Only the layout is in question, though titles would make it Any game.
    if settled := ledger.reading:
        options = replace(
            options, ruleset=settled.ruleset, mode=settled.mode, target=settled.target
        )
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
