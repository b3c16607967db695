"""Finds the sheet of a workbook that holds the scores, or asks."""

from django.utils.translation import gettext as _

from scoring.formats import columns, headers, last_time
from scoring.formats.grids import Sheets
from scoring.formats.ledger import Options, Question, TooLarge, Unreadable
from scoring.formats.plans import Grid


def choose(every: Sheets, options: Options) -> tuple[str, Grid, int, list[str]]:
    """Its name, its grid and its header's place, and the names of all that hold scores."""
    wanted = options.sheet or (options.last_time.sheet if options.last_time else None)
    sheets = {name: grid for name, grid in every.items() if not isinstance(grid, TooLarge)}
    places = {n: headers.find(grid, last_time.header(options, grid)) for n, grid in sheets.items()}
    usable = {name: place for name, place in places.items() if place is not None}
    for name, sheet in every.items():
        if isinstance(sheet, TooLarge) and (name == wanted or not usable):
            raise sheet
    if not usable:
        raise _no_header(max(sheets.values(), key=len, default=[]), options.header)
    if len(usable) > 1 and wanted not in usable:
        raise Question(_("Which sheet holds the scores?"), "sheet", list(usable))
    name = wanted if wanted in usable else next(iter(usable))
    return name, sheets[name], usable[name], list(usable)


def _no_header(grid: Grid, told: int | None) -> Unreadable:
    """With the first rows, for a person to choose among."""
    if told:
        message = _("Row %(row)d is empty. Which row names the players?") % {"row": told}
    elif headers.possible(grid):
        message = _("No row names the players, it seems. Write them in, or say which row does.")
    else:
        message = _(
            "No row names the players. Put their names above their scores, with a comma or a tab "
            "between columns."
        )
        return Unreadable(message)
    question = Question(message, "header", ["ROW"])
    question.plan = columns.unread(grid[: headers.ROWS_ABOVE])
    return question
