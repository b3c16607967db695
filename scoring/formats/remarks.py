"""Tells a person what was done with their sheet that they might not expect."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from scoring.formats import dashes, extremes, own_csv, ranges
from scoring.formats.ledger import LedgerGame
from scoring.formats.lines import Line
from scoring.formats.plans import Layout, Plan, Role
from scoring.rules import MoveKind


def on_what_is_left_out(plan: Plan) -> Iterator[str]:
    for row in plan.above if plan.layout is not Layout.BLOCKS else ():
        yield _("Row %(row)d is above the names, and is skipped.") % {"row": row.number}
    note = _("Row %(row)d, “%(cell)s”, is no round and is skipped.")
    yield from (note % {"row": n, "cell": cell} for n, cell in extremes.among_names(plan).items())
    own = own_csv.detail_columns(plan)
    # The names mark where a block's game begins, and nothing else does.
    unused = (Role.OTHER, Role.GAME) if plan.layout is Layout.BLOCKS else (Role.OTHER,)
    for column in plan.of(*unused):
        if column.place not in own and any(map(column.cell, plan.body)):
            yield _("The column “%(column)s” is left out.") % {"column": column.label}


def on_endings(games: Sequence[LedgerGame], target: int | None) -> Iterator[str]:
    overruled, overrun, past, short = (list[int]() for _ending in range(4))
    for game in games:
        if any(move.kind is MoveKind.WIN for move in game.setup.moves):
            overruled.append(game.number)
        elif game.result.after_end:
            overrun.append(game.number)
        elif target and game.setup.target is None:
            past.append(game.number)
        elif target and game.setup.ended_after:
            short.append(game.number)
    if overruled:
        yield ngettext(
            "Game %(games)s goes to the winner that the sheet names, and not to its leader.",
            "Games %(games)s go to the winners that the sheet names, and not to their leaders.",
            len(overruled),
        ) % {"games": ranges.listed(overruled)}
    if overrun:
        yield ngettext(
            "Game %(games)s goes on past its end. Those rounds are kept, but not counted.",
            "Games %(games)s go on past their end. Those rounds are kept, but not counted.",
            len(overrun),
        ) % {"games": ranges.listed(overrun)}
    if past:
        yield ngettext(
            "Game %(games)s goes on past the target, so its leader at the end wins it.",
            "Games %(games)s go on past the target, so each is won by its leader at the end.",
            len(past),
        ) % {"games": ranges.listed(past)}
    if short:
        yield ngettext(
            "Game %(games)s stops short of the target, so its leader wins it.",
            "Games %(games)s stop short of the target, so each is won by its leader.",
            len(short),
        ) % {"games": ranges.listed(short)}


def on_one_long_game(plan: Plan, games: Sequence[LedgerGame]) -> Iterator[str]:
    """With no target and nothing to close a game, final scores look just like rounds."""
    if len(games) > 1 or plan.layout is not Layout.COLUMNS or plan.of(Role.ROUND):
        return
    [game] = games
    if len(game.rounds) > 1 and not (game.setup.target or game.result.finished):
        yield _(
            "The rows are added up as one game, which nobody has won yet. If each is a whole game, "
            "read them as final scores."
        )


def on_dashes(
    lines: Sequence[Line], games: Sequence[LedgerGame], names: Sequence[str]
) -> Iterator[str]:
    absent, playing = dict[str, None](), dict[str, None]()
    for game, rounds in dashes.by_game(lines, games):
        for place in sorted(dashes.dashed(rounds)):
            if place + 1 not in game.setup.names:
                absent[names[place]] = None
            elif place in dashes.in_doubt(rounds, game.setup.mode):
                playing[names[place]] = None
    if absent:
        note = _("Only dashes in a game are read as not playing (%(names)s). Write 0 for a score.")
        yield note % {"names": ", ".join(absent)}
    if playing:
        note = _("Only dashes in a game are read as zeros (%(names)s). Leave an absence blank.")
        yield note % {"names": ", ".join(playing)}


def on_who_went_out(
    lines: Sequence[Line], games: Sequence[LedgerGame], names: Sequence[str]
) -> Iterator[str]:
    """The sheet contradicts itself where it names someone who has no score."""
    note = _(
        "Game %(game)d has no scores for %(name)s, who is left out of it. If they played, write 0."
    )
    for game, rounds in dashes.by_game(lines, games):
        for place in sorted({line.went_out for line in rounds if line.went_out is not None}):
            if place + 1 not in game.setup.names:
                yield note % {"game": game.number, "name": names[place]}


def on_absences(games: Sequence[LedgerGame]) -> Iterator[str]:
    missed = defaultdict[str, list[int]](list)
    for game in games:
        if absent := [game.setup.names[s.player] for s in game.result.standings if s.missed]:
            missed[", ".join(absent)].append(game.number)
    for names, alike in missed.items():
        yield ngettext(
            "Game %(games)s: blanks beside written zeros are read as not playing (%(names)s).",
            "Games %(games)s: blanks beside written zeros are read as not playing (%(names)s).",
            len(alike),
        ) % {"games": ranges.listed(alike), "names": names}
