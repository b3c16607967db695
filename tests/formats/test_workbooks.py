"""A workbook's scores are read whatever else it holds."""

import io

import pytest
from openpyxl import Workbook
from openpyxl.styles import Font

from scoring import formats


def with_scores(fill):
    book, file = Workbook(), io.BytesIO()
    book.active.title = "Scores"
    for row in (["Ana", "Ben"], [40, 0], [0, 25]):
        book.active.append(row)
    fill(book)
    book.save(file)
    return file.getvalue()


def crowded(book):
    sheet = book.create_sheet("Tax")
    for _ in range(60):
        sheet.append(range(70))


def long_and_hidden(book):
    sheet = book.create_sheet("Lookup")
    sheet.sheet_state = "hidden"
    for row in range(31_000):
        sheet.append([row])


def styled(book):
    for row in book.active.iter_rows(max_row=20, max_col=300):
        for cell in row:
            cell.font = Font(bold=True)


@pytest.mark.parametrize("fill", [crowded, long_and_hidden, styled])
def test_the_scores_are_read(fill):
    ledger = formats.read(with_scores(fill), formats.Options())
    assert [standing.total for standing in ledger.games[0].result.standings] == [40, 25]
    assert any(note.startswith("Tax: ") for note in ledger.notes) == (fill is crowded)


def test_a_sheet_that_is_too_large_is_refused_by_name_if_it_is_chosen():
    with pytest.raises(formats.Unreadable, match="Tax: A sheet may have"):
        formats.read(with_scores(crowded), formats.Options(sheet="Tax"))
