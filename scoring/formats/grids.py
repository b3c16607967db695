"""Bytes into rows of text, whichever way a spreadsheet was saved."""

import codecs
import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice

from django.utils.translation import gettext as _

from scoring import limits
from scoring.formats import other_formats, spaced
from scoring.formats.csv_export import HEADINGS
from scoring.formats.ledger import TooLarge, Unreadable
from scoring.formats.plans import Grid, Row

MOST_COLUMNS = 256
# A full table, with a heading and a total for each game.
MOST_ROWS = limits.ROUNDS_AT_TABLE + 2 * limits.GAMES_AT_TABLE
# Our own export of a full table has a column for each of its 200 players, mostly blank.
MOST_CELLS = 4_500_000
MOST_FILLED_CELLS = 1_000_000
# No game seats this many. Only a heading or a total may be fuller.
MOST_FIGURES = 64
MOST_CROWDED_ROWS = 50
LONGEST_ROW = 100_000
LINE = re.compile(r"(?=.)([^\r\n]*)(?:\r\r\n|\r\n?|\n|\Z)", re.DOTALL)
SEPARATORS = "\t;|,"
# Longest first: a UTF-32 mark begins like a UTF-16 one.
MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]
LIKELY_LETTERS = re.compile("(?<=[a-zA-Z])[àâäçèéêëíîïñóôöùûü°]|[ÀÇÉ](?=[a-z])|\u00a0")


Sheets = Mapping[str, Grid | TooLarge]
"""By name. One that is too large need not stop another from being read."""


def too_large_message() -> str:
    message = _(
        "A spreadsheet may be %(limit)d MB at most, also once unzipped, and an export %(export)d "
        "MB. The command “marquoir import” takes a larger export."
    )
    return message % {"limit": limits.UPLOAD_BYTES // 2**20, "export": limits.EXPORT_BYTES // 2**20}


def decode(content: bytes) -> str:
    for encoding in _encodings(content):
        with suppress(UnicodeError):
            text = content.decode(encoding).replace("\ufeff", "").rstrip("\x1a\0")
            if not re.search("[\x00-\x08]", text) and not text.startswith("<"):
                return text
    raise other_formats.refusal(None)


def _encodings(content: bytes) -> list[str]:
    marked = [encoding for mark, encoding in MARKS if content.startswith(mark)]
    start = content[:200]
    if marked:
        return marked[:1]
    if start.count(0) > len(start) / 4:
        return ["utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"]

    def unlikely(encoding: str) -> int:
        return -len(LIKELY_LETTERS.findall(content[:50_000].decode(encoding, "replace")))

    return ["utf-8", *sorted(["cp1252", "mac-roman", "cp850"], key=unlikely)]


def too_many_cells() -> TooLarge:
    message = _(
        "A sheet may have %(rows)d rows and %(columns)d columns at most, and %(figures)d figures "
        "in a row."
    )
    return TooLarge(message % {"rows": MOST_ROWS, "columns": MOST_COLUMNS, "figures": MOST_FIGURES})


def from_text(text: str) -> Grid:
    if declared := re.match(r'"?sep=(.)"?[ \t;,]*(?:\r\n?|\n)', text, re.IGNORECASE):
        return _as_grid(_split(text[declared.end() :], declared[1]))
    # Our own export's names may hold any of the others.
    if text.startswith(",".join(HEADINGS)):
        return _as_grid(_split(text, ","))

    def evenness(separator: str) -> int:
        rows = islice(_split(text[:50_000], separator), 200)
        widths = Counter(len(row) for row in rows if len(row) > 1)
        return sum(widths.values()) + max(widths.values(), default=0)

    separator = max(SEPARATORS, key=evenness)
    if evenness(separator) <= 2 and (grid := spaced.read(partial(_lines, text), _as_grid)):
        return grid
    return _as_grid(_split(text, separator))


def _as_grid(rows: Iterable[Sequence[str]]) -> Grid:
    return GridReader().read(rows)


def _lines(text: str) -> Iterator[str]:
    for line in LINE.finditer(text):
        if line.end() - line.start() > LONGEST_ROW:
            raise too_many_cells()
        yield line[1] + "\n"


def _split(text: str, separator: str) -> Iterator[list[str]]:
    in_this_row = 0

    def lines() -> Iterator[str]:
        nonlocal in_this_row
        for line in _lines(text):
            # Quotes can make one row of many lines.
            if (in_this_row := in_this_row + len(line)) > 2 * LONGEST_ROW:
                raise csv.Error
            yield line

    rows = csv.reader(lines(), delimiter=separator, skipinitialspace=True)
    try:
        for row in rows:
            # A quote that is never closed would swallow every round after it.
            broken = (cell for cell in row if "\n" in cell) if "\n" in "".join(row) else ()
            if any(re.search(rf"\n.*\{separator}\d", cell) for cell in broken):
                raise csv.Error
            in_this_row = 0
            yield row
    except csv.Error:
        message = _("Near line %(line)d, a quote is never closed or a cell is far too long.")
        raise Unreadable(message % {"line": rows.line_num}) from None


class GridReader:
    """Stops at the first limit that is passed. A workbook's sheets share those on cells."""

    def __init__(self, cost_of_a_row: int = 8) -> None:
        self.cost_of_a_row = cost_of_a_row
        """In cells: an empty row takes time too."""
        self.cells = self.filled = self.rows = self.crowded_rows = 0

    def read(self, rows: Iterable[Sequence[str]]) -> Grid:
        grid: Grid = []
        self.rows = self.crowded_rows = 0
        for number, row in enumerate(rows, 1):
            self.cells += len(row) + self.cost_of_a_row
            if self.cells > MOST_CELLS:
                raise too_many_cells()
            if any(row) and (cells := self.filled_row(row)):
                grid.append(Row(number, cells))
        return grid

    def filled_row(self, row: Sequence[str]) -> list[str] | None:
        cells = list(map(str.strip, row))
        filled = len(cells) - cells.count("")
        self.filled += filled
        self.rows += bool(filled)
        self.crowded_rows += filled > MOST_FIGURES
        if (
            self.filled > MOST_FILLED_CELLS
            or self.rows > MOST_ROWS
            or self.crowded_rows > MOST_CROWDED_ROWS
            or any(cells[MOST_COLUMNS:])
        ):
            raise too_many_cells()
        return cells[:MOST_COLUMNS] if filled else None
