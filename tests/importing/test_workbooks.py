"""A workbook's scores are read whatever else it holds."""

import io

import pytest
from openpyxl import Workbook
from openpyxl.styles import Font

from scoring.importing.errors import Unreadable
from tests.importing.doors import ledger, totals
from tests.importing.hostile import opendocument


def with_scores(fill):
    book, file = Workbook(), io.BytesIO()
    book.active.title = "Scores"
    for row in (["Ana", "Ben"], [40, 0], [0, 25]):
        book.active.append(row)
    fill(book)
    book.save(file)
    return file.getvalue()


def crowded(book):
    book.create_sheet("Tax").append(range(300))


def long_and_hidden(book):
    sheet = book.create_sheet("Lookup", 0)
    sheet.sheet_state = "hidden"
    sheet.cell(31_000, 1, 1)
    book.active = 1


def styled(book):
    for row in book.active.iter_rows(max_row=20, max_col=300):
        for cell in row:
            cell.font = Font(bold=True)


@pytest.mark.parametrize("fill", [crowded, long_and_hidden, styled])
def test_the_scores_are_read(fill):
    assert totals(with_scores(fill)) == [{"Ana": 40, "Ben": 25}]


@pytest.mark.parametrize(
    ("sheet", "refusal"), [("Tax", "A sheet may have"), ("Bills", "workbook has: Scores, Tax")]
)
def test_a_sheet_that_is_too_large_or_missing_is_refused(sheet, refusal):
    with pytest.raises(Unreadable, match=refusal):
        ledger(with_scores(crowded), sheet=sheet)


@pytest.mark.parametrize("cell", ["=20+9", "#DIV/0!"])
def test_a_formula_with_no_value_is_not_a_blank(cell):
    with pytest.raises(Unreadable, match="Row 4, Ana"):
        ledger(with_scores(lambda book: book.active.append([cell, 0])))


def test_a_text_box_over_a_cell_is_not_its_value():
    def cell(kind, value, inside):
        typed = f'office:value-type="{kind}"' + f' office:value="{value}"' * bool(value)
        return f"<table:table-cell {typed if kind else ''}>{inside}</table:table-cell>"

    box = "<draw:frame><draw:text-box><text:p>77</text:p></draw:text-box></draw:frame>"
    rows = [
        [cell("string", "", f"<text:p>{name}</text:p>") for name in ("Ana", "Ben")],
        [cell("float", "40", box + "<text:p>40</text:p>"), cell("", "", box)],
        [cell("float", "0", ""), cell("float", "25", "")],
    ]
    xml = "".join(f"<table:table-row>{''.join(row)}</table:table-row>" for row in rows)
    assert totals(opendocument(xml.encode())) == [{"Ana": 40, "Ben": 25}]
