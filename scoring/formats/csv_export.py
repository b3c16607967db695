"""A table as a spreadsheet: a row for each counted round."""

import csv
import io
import re
from collections.abc import Iterable, Mapping

from django.utils.timezone import localdate

from scoring.formats.ledger import LedgerGame

HEADINGS = ("Game", "Round", "Date", "Went out")
# Where a formula could begin. Many spreadsheets split on semicolons, whatever the quotes say.
BEFORE_A_FORMULA = r"""(?=['" ]*[=+\-@])"""


def write(players: Mapping[int, str], games: Iterable[LedgerGame]) -> str:
    # Without the mark, Excel takes UTF-8 for the local code page.
    output = io.StringIO("\ufeff")
    output.seek(1)
    rows = csv.writer(output)
    rows.writerow([*HEADINGS, *map(to_cell, players.values())])
    for game in games:
        for scored in game.result.counted:
            at, on = game.round_times[scored.round.id]
            went_out = to_cell(players.get(scored.round.went_out or 0, ""))
            scores = [scored.scores.get(player) for player in players]
            rows.writerow(
                [game.number, scored.number, localdate(at) if at else on, went_out, *scores]
            )
    return output.getvalue()


def to_cell(name: str) -> str:
    """An apostrophe keeps a spreadsheet from running a name as a formula."""
    return re.sub(f"(^|;){BEFORE_A_FORMULA}", r"\1'", name)


def from_cell(cell: str) -> str:
    return re.sub(f"(^|;)'{BEFORE_A_FORMULA}", r"\1", cell) if "'" in cell else cell
