"""Tells a person what was done with their sheet that they might not expect."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _

from scoring import catalogue
from scoring.catalogue.text import every_name
from scoring.formats import cells, dashes, own_csv
from scoring.formats.ledger import LedgerGame
from scoring.formats.lines import Line
from scoring.formats.plans import Grid, Layout, Plan, Role
from scoring.formats.totals import games_marked
from scoring.rules import MODES, MoveKind


def on_what_is_left_out(plan: Plan, above: Grid) -> Iterator[str]:
    for row in above if plan.layout is not Layout.BLOCKS else ():
        yield _("Row %(row)d is above the names, and is skipped.") % {"row": row.number}
    own = own_csv.detail_columns(plan)
    for column in plan.of(Role.OTHER):
        if column.place not in own and any(map(column.cell, plan.body)):
            yield _("The column “%(column)s” is left out.") % {"column": column.label}


def on_endings(games: Sequence[LedgerGame], target: int | None) -> Iterator[str]:
    for game in games:
        if any(move.kind is MoveKind.WIN for move in game.setup.moves):
            note = _(
                "Game %(game)d goes to the winner that the sheet names, and not to its leader."
            )
        elif not target:
            continue
        elif game.setup.target is None:
            note = _("Game %(game)d goes on past the target, so its leader at the end wins it.")
        elif game.setup.ended_after:
            note = _("Game %(game)d stops short of the target, so its leader wins it.")
        elif game.result.after_end:
            note = _(
                "Game %(game)d goes on past the target. Those rounds are kept, but not counted."
            )
        else:
            continue
        yield note % {"game": game.number}


def on_modes(lines: Sequence[Line], mode: str) -> Iterator[str]:
    """A sheet has one mode, but may name games that the catalogue knows to go the other way."""
    if MODES[mode].high_wins:
        note = _("%(game)s usually goes to the lowest total. A Winner column would settle it.")
    else:
        note = _("%(game)s usually goes to the highest total. A Winner column would settle it.")
    unsettled = (game for game in games_marked(lines) if all(r.went_out is None for r in game))
    titles = dict.fromkeys(game[0].title for game in unsettled if game[0].title)
    contrary = {
        cells.plain(name)
        for game in (catalogue.games() if titles else ())
        if all(MODES[one].high_wins != MODES[mode].high_wins for one in game.modes)
        for name in every_name(game)
    }
    return (note % {"game": title} for title in titles if cells.plain(title) in contrary)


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


def on_absences(games: Sequence[LedgerGame]) -> Iterator[str]:
    note = _("Game %(game)d: blanks beside written zeros are read as not playing (%(names)s).")
    for game in games:
        if absent := [game.setup.names[s.player] for s in game.result.standings if s.missed]:
            yield note % {"game": game.number, "names": ", ".join(absent)}
