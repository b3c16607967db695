"""An xlsx workbook's sheets as grids."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from datetime import date

from django.utils.translation import gettext as _

from scoring import limits
from scoring.formats import grids
from scoring.formats.grids import Grid
from scoring.formats.ledger import TooLarge, Unreadable

MOST_SHEETS = 20
# A full table's sheet has about four to a cell.
MOST_TAGS = 2_500_000
# openpyxl builds all of a row, or of a part that has no rows, before it shows any of it.
MOST_TAGS_AT_ONCE = 150_000
XML_START = re.compile(rb"[\xef\xbb\xbf\xff\xfe\0\s]*<")
ROW = re.compile(rb"<(?:\w{1,20}:)?row[\s/>]")


def read(content: bytes) -> dict[str, Grid]:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            _check_size(archive)
        with warnings.catch_warnings(action="ignore"):
            return dict(_sheets(content))
    except Unreadable:
        raise
    # openpyxl meets a damaged file with almost any exception.
    except Exception as error:
        message = _(
            "This is not an xlsx workbook, or it is damaged. Save it again, as xlsx or CSV."
        )
        raise Unreadable(message) from error


def _check_size(archive: zipfile.ZipFile) -> None:
    """Counting in the raw XML is a hundred times as quick as parsing it."""
    if sum(member.file_size for member in archive.infolist()) > limits.UPLOAD_BYTES:
        raise TooLarge(grids.too_large_message())
    tags = 0
    for member in archive.infolist():
        xml = archive.read(member)
        if not XML_START.match(xml):
            continue
        tags += xml.count(b"<")
        rows = ROW.split(xml, maxsplit=MOST_TAGS_AT_ONCE) if tags <= MOST_TAGS else None
        if rows is None or any(row.count(b"<") > MOST_TAGS_AT_ONCE for row in rows):
            raise grids.too_many_cells()
        # Rows that hold a value, as against those that are only ruled or coloured.
        if sum(b"v>" in row or b"is>" in row for row in rows) > grids.MOST_ROWS:
            raise grids.too_many_cells()


def _sheets(content: bytes) -> Iterator[tuple[str, Grid]]:
    # Imported here, because it would add a third of a second to every start.
    from openpyxl import load_workbook

    values, formulas = (
        load_workbook(io.BytesIO(content), read_only=True, data_only=only) for only in (True, False)
    )
    visible = [sheet for sheet in values.worksheets if sheet.sheet_state == "visible"]
    reader = grids.GridReader()
    for sheet in visible[:MOST_SHEETS]:
        twins = sheet, formulas[sheet.title]
        for twin in twins:
            # A sheet can understate its own size.
            twin.reset_dimensions()
        rows = zip(*(twin.iter_rows(values_only=True) for twin in twins), strict=True)
        yield sheet.title, reader.read(_cells(*pair) if pair[1] else () for pair in rows)


def _cells(values: Sequence[object], formulas: Sequence[object]) -> list[str]:
    width = grids.MOST_COLUMNS
    if formulas[width:].count(None) < len(formulas) - width:
        raise grids.too_many_cells()
    # A formula that was never calculated has no value, and must not pass for a blank.
    pairs = zip(values[:width], formulas, strict=False)
    cells = [_text(formula if value is None else value) for value, formula in pairs]
    return cells + [""] * (len(values) - width)


def _text(value: object) -> str:
    if isinstance(value, date):
        return value.isoformat()[:10]
    if isinstance(value, float):
        return str(round(value)) if abs(value - round(value)) < 1e-6 else f"{value:.4f}"
    return "" if value is None else str(value)
