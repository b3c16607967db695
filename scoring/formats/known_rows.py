"""Carries what was said of a row to the others like it, and to the sheet's next import."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from itertools import groupby, pairwise
from operator import itemgetter

from django.utils.translation import gettext as _

from scoring.formats import cells, last_time
from scoring.formats.answers import checksum
from scoring.formats.headers import is_a_figure
from scoring.formats.ledger import Options
from scoring.formats.plans import Grid, Plan, Row
from scoring.naming import fold


def filled_in(options: Options, plan: Plan, body: Grid, footers: Collection[int]) -> Options:
    """What is said of a footer, or of a lone word, holds for every row with its label."""
    reading = options.last_time or Options()
    told, last = dict(options.rows), dict(reading.known_rows)
    names = [fold(column.name) for column in plan.columns]
    were = last_time.as_headed(names, reading)
    marks = dict(_marks(body, names))
    labels = {
        row.number: checksum([cells.plain(row.filled[0]), bool(row.lone_cell)])
        for row in body
        if not is_a_figure(row.filled[0])
    }
    lone = {row.number for row in body if row.lone_cell}
    shared = {n: label for n, label in labels.items() if n in footers or n in lone or label in last}
    by_label = {label: last[label] for label in shared.values() if label in last}
    by_label |= _agreed(told, shared)
    found = marks.items() if were == names else _marks(body, were)
    own = {row: last[mark] for row, some in found for mark in some if mark in last} | told
    roles = {row: by_label[label] for row, label in labels.items() if label in by_label}
    known = {mark: role for row, role in own.items() for mark in marks.get(row, ())}
    return replace(
        options,
        rows=tuple(sorted((roles | own).items())),
        known_rows=tuple(sorted((by_label | known).items())),
    )


def notes(options: Options, *, is_last_sheet: bool) -> Iterator[str]:
    """Its scores may show it to be the same sheet, though every row has gained a cell."""
    last = options.last_time or Options()
    if (is_last_sheet or last.known_rows) and len(options.rows) < len(last.rows):
        yield _("A row that was given a role last time has changed or gone. Check the games.")


def _agreed(told: Mapping[int, str], labels: Mapping[int, int]) -> dict[int, str]:
    said = {(labels[row], role) for row, role in told.items() if row in labels}
    times = Counter(label for label, _role in said)
    return {label: role for label, role in said if times[label] == 1}


def _marks(body: Grid, names: list[str]) -> Iterator[tuple[int, list[int]]]:
    """A row is known by itself if no other is like it, and by the one above it and its repeats.

    Its columns may be moved, and a guest's zeros be added.
    """

    def headed(row: Row) -> Iterator[tuple[str, str]]:
        under = zip(names, row.cells, strict=False)
        return ((name, cell) for name, cell in under if cell and cells.number(cell) != 0)

    written = [(row.number, tuple(sorted(headed(row)))) for row in (Row(0, []), *body)]
    times, seen = Counter(own for _number, own in written), Counter[object]()
    runs = (list(run) for _own, run in groupby(written, itemgetter(1)))
    repeats = {number: len(run) for run in runs for number, _own in run}
    for (_number, above), (number, own) in pairwise(written):
        seen[above, own] += 1
        alone = [checksum(own)] if times[own] == 1 and len(own) > 1 else []
        yield number, [*alone, checksum((above, own, seen[above, own], repeats[number]))]
