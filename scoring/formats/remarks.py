"""Tells a person what was done with their sheet that they might not expect."""

from collections.abc import Iterator, Mapping, Sequence

from django.utils.translation import gettext as _

from scoring.formats import own_csv
from scoring.formats.ledger import LedgerGame
from scoring.formats.plans import Grid, Layout, Plan, Role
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


def on_modes(modes: Mapping[str, str]) -> Iterator[str]:
    high, low = _("At %(game)s, the highest total wins."), _("At %(game)s, the lowest total wins.")
    for title, mode in modes.items():
        yield (high if MODES[mode].high_wins else low) % {"game": title}


def on_absences(games: Sequence[LedgerGame]) -> Iterator[str]:
    note = _("Game %(game)d: blanks beside written zeros are read as not playing (%(names)s).")
    for game in games:
        if absent := [game.setup.names[s.player] for s in game.result.standings if s.missed]:
            yield note % {"game": game.number, "names": ", ".join(absent)}
