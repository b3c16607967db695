import io
import re
import zipfile
from datetime import date, datetime

import pytest
from django.utils import translation
from openpyxl import Workbook

from scoring import limits
from scoring.formats import Options, Question, Unreadable, read

CLEAN = """\
Date,Zoé,Max,Ida
2025-02-01,0,31,0
2025-02-01,1120,0,0
2025-02-15,0,0,9
2025-02-15,44,0,0
2025-02-15,0,27,0
"""
RIGHT = [
    (date(2025, 2, 1), {"Zoé": 1120, "Max": 31, "Ida": 0}, 2),
    (date(2025, 2, 15), {"Zoé": 44, "Max": 27, "Ida": 9}, 3),
]


def ledger(content, **options):
    return read(content.encode() if isinstance(content, str) else content, Options(**options))


def games(content, **options):
    return [
        (
            game.when.on,
            {game.setup.names[s.player]: s.total for s in game.result.standings},
            len(game.rounds),
        )
        for game in ledger(content, **options).games
    ]


def totals(content, **options):
    return [game[1] for game in games(content, **options)]


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def each_line(change):
    return "\n".join(change(number, line) for number, line in enumerate(CLEAN.splitlines()))


def with_dates(first, second):
    return CLEAN.replace(",", ";").replace("2025-02-01", first).replace("2025-02-15", second)


def once(sheet):
    return re.sub(
        r"(?m)^([\d-]{10})(.*\n)((?:\1.*\n)+)",
        lambda m: m[1] + m[2] + m[3].replace(m[1], ""),
        sheet,
    )


def with_numbers(pattern, big):
    cells = re.sub(r"(?<=;)(\d{1,2})\b", pattern, CLEAN.replace(",", ";"))
    return cells.replace("1120", big)


SAVED = {
    "clean": CLEAN,
    **{
        name: CLEAN.replace(",", mark)
        for name, mark in [("semicolons", ";"), ("tabs", "\t"), ("bars", " | "), ("spaces", "   ")]
    },
    "declared separator": "sep=;\r\n" + CLEAN.replace(",", ";"),
    **{
        name: CLEAN.encode(name)
        for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252", "mac-roman", "cp850")
    },
    "decomposed accents": CLEAN.replace("é", "e\u0301"),
    "windows lines": CLEAN.replace("\n", "\r\n") + "\x1a",
    "old mac lines": CLEAN.replace("\n", "\r"),
    "quoted": re.sub(r"[^,\n]+", r'"\g<0>"', CLEAN),
    "titles": "Friday cards, since 2019\nKept by,Zoé\n\n" + CLEAN,
    "empty rows and columns": each_line(lambda _, line: f",{line.replace(',', ',,', 2)},,\n,,,"),
    "french headings": each_line(
        lambda n, line: f"{n or 'MANCHE'},{line},{'bien joué' if n else 'Commentaire'}"
    ),
    "a game column": each_line(lambda n, line: f"{['Partie', 'A', '', 'B', '', ''][n]},{line}"),
    "a total column": each_line(lambda n, line: f"{line},{n * 7 or 'Total'}"),
    "row numbers": each_line(lambda n, line: f"{n or ''},{line}"),
    "an unnamed remark": each_line(
        lambda n, line: f"{line},{'what a total mess' if n == 2 else ''}"
    ),
    "a dealer called Max": each_line(lambda n, line: f"{'Max' if n else 'Dealer'},{line}"),
    "comments on the left": each_line(lambda n, line: f"{'total luck' if n else 'Notes'},{line}"),
    "our export, edited": each_line(
        lambda n, line: (
            f"{1 + (n > 2)},,{line[:10]},,{line[11:]},,{n}".replace(",0", ",")
            if n
            else "Game,Round,Date,Went out,Zoé,Max,Ida,Comment,Total"
        )
    ),
    "the header again": CLEAN.replace("2025-02-15,0,0,9", "Date,Zoé,Max,Ida\n2025-02-15,0,0,9"),
    "a total row": CLEAN + "TOTAL :,1164,58,9",
    "an unlabelled total row": CLEAN + ",1164,58,9",
    "blanks for zeros": CLEAN.replace(",0", ","),
    "dashes for zeros": CLEAN.replace(",0", ",–"),
    "two decimals": with_numbers(r"\1,00", "1\u202f120,00"),
    "three decimals": with_numbers(r"\1.000", "1120.000"),
    "grouped": with_numbers(r"\1", "1,120"),
    "scientific": with_numbers(r"+\1", "1.12E+03"),
    "units": with_numbers(r"'\1 pts", '"=""1120"""'),
    "sums": CLEAN.replace("31", "20+9+2").replace("44", "=2*20 + 4"),
    "day first": with_dates("1/2/25", "15/2/25"),
    "month first": with_dates("02-01-2025", "02-15-2025"),
    "dates with times": with_dates("2025-02-01T21:30:00Z", "15.02.2025 9:05 PM"),
    "dates in words": with_dates("Sat, Feb 1st, 2025", "samedi 15 février 2025"),
    "dates as numbers": with_dates("45689", "20250215"),
    "dates written once": once(CLEAN),
    "running totals": once(CLEAN)
    .replace("1120,0", "1120,31")
    .replace("44,0,0", "44,0,9")
    .replace("0,27,0", "44,27,9"),
    "xlsx": workbook(
        Notes=[["Nothing here"]],
        Scores=[
            ["Friday cards"],
            [],
            ["Date", "Zoé", "Max", "Ida"],
            [datetime(2025, 2, 1, 21), 0, "=20+11", 0],  # noqa: DTZ001
            [date(2025, 2, 1), 1120.0, 0, 0],
            [date(2025, 2, 15), None, None, "9"],
            [None, 44, 0, 0],
            [None, 0, 27, 0],
            ["Total", "=SUM(B4:B8)", 58, 9],
        ],
    ),
}


@pytest.mark.parametrize("way", SAVED)
def test_however_it_was_saved_the_result_is_the_same(way):
    # Where no zeros are written, nothing shows that Ida was in the first game.
    first = (
        {"Zoé": 1120, "Max": 31}
        if way in ("blanks for zeros", "our export, edited")
        else RIGHT[0][1]
    )
    assert games(SAVED[way]) == [(RIGHT[0][0], first, 2), RIGHT[1]]


def test_a_slip_in_a_total_row_is_reported():
    assert "Row 7: Max's rounds add up to 58, not 85." in ledger(CLEAN + "Total,1164,85,9").notes


def test_running_totals_are_said_to_be_read_so():
    assert "The columns are read as running totals." in ledger(SAVED["running totals"]).notes


def test_a_date_that_cannot_be_read_blocks_nothing():
    sheet = CLEAN.replace("2025-02-15", "Easter")
    assert games(sheet)[1] == (None, *RIGHT[1][1:])
    assert "Row 4: the date “Easter” can't be read, and is left out." in ledger(sheet).notes


@pytest.mark.parametrize(
    ("sheet", "option", "answer", "expected"),
    [
        ("A,B\n30,0\n50,0", "totals", "rounds", {"A": 80, "B": 0}),
        ("A,B\n30,0\n50,0", "totals", "running", {"A": 50, "B": 0}),
        ("A,B,C\n0,5,6\n7,0,1", "mode", "own-cards", {"A": 7, "B": 5, "C": 7}),
        ("Went out,A,B\nA,0,5", "mode", "lowest-wins", {"A": 0, "B": 5}),
        ("Date,A,B\n3/4/2025,5,0", "dates", "mdy", {"A": 5, "B": 0}),
        ("A,B,\n5,0,17\n0,2,4", "ignore", ("C",), {"A": 5, "B": 2}),
        (
            workbook(Old=[["A", "B"], [1, 0]], New=[["A", "B"], [2, 0]]),
            "sheet",
            "New",
            {"A": 2, "B": 0},
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_fits_two_readings_is_asked_and_one_option_settles_it(sheet, option, answer, expected):
    with pytest.raises(Question) as asked:
        ledger(sheet)
    assert asked.value.option == option
    assert totals(sheet, **{option: answer}) == [expected]


def test_own_cards_that_only_ever_rise_might_be_running_totals():
    sheet = "A,B,C\n0,5,6\n9,5,20\n15,30,20"
    with pytest.raises(Question, match="running totals"):
        ledger(sheet, mode="lowest-wins")
    assert totals(sheet, mode="lowest-wins", totals="running") == [{"A": 15, "B": 30, "C": 20}]


def test_who_went_out_is_left_unnamed_where_the_sheet_does_not_show_it():
    [collected] = ledger("A,B\n0,0\n0,4").games
    [own] = ledger("A,B,C\n0,9,3\n0,0,1", mode="lowest-wins").games
    assert [round_.went_out for round_ in collected.rounds] == [None, 2]
    assert [round_.went_out for round_ in own.rounds] == [1, None]
    assert collected.rounds[1].pile.value == 4


def test_someone_who_sat_a_game_out_does_not_win_it_on_zero():
    sheet = "A,B,C\n0,60,\n10,0,\n0,45,\n3,0,4"
    assert totals(sheet, mode="lowest-wins", target=100) == [
        {"A": 10, "B": 105},
        {"A": 3, "B": 0, "C": 4},
    ]


def test_own_cards_goes_on_until_one_is_left():
    sheet = "A,B,C\n0,120,5\n0,,99\n7,0,8"
    assert totals(sheet, mode="own-cards", target=100) == [
        {"A": 0, "B": 120, "C": 104},
        {"A": 7, "B": 0, "C": 8},
    ]


def zipped(size):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/workbook.xml", b" " * size)
    return saved.getvalue()


REFUSED = {
    "a typo": ("A,B\n12,0\n0,3o", "Row 3, B: “3o” is not a whole number"),
    "a fraction": ("A;B\n12,5;0", "“12,5” is not a whole number"),
    "a typed exponent": ("A,B\n1e3,0", "“1e3” is not"),
    "a negative": ("A,B\n-5,0", "Row 2, A: -5 is outside"),
    "one or a thousand": ("A;B\n1.000;\n;4", "could be units or thousands"),
    "twins": ("Sam,sam\n1,0", "Two columns are headed “Sam”"),
    "one player": ("Round,Sam\n1,5", "at least two players"),
    "no names": ("1,0\n0,2", "No row names the players"),
    "no scores": ("A,B\n", "no scores"),
    "an open quote": ('A,B,Note\n1,0,"oops\n0,2,\n3,0,', "quote is never closed"),
    "nothing": (" \n", "nothing in it"),
    "a picture": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x01\x02", "This file is PNG"),
    "an old workbook": (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500), r"Excel 97–2003 \(xls\)"),
    "a pdf": (b"%PDF-1.7\n1 0 obj", "This file is PDF"),
    "a web page": ("<!DOCTYPE html><table>", "This file is HTML"),
    "noise": (bytes(range(256)), "not a CSV"),
    "a cut workbook": (SAVED["xlsx"][:900], "damaged"),
    "another zip": (zipped(10), "not an xlsx"),
    "other json": ('{"scores": []}', "not a Marquoir export"),
    "a later format": ('{"format": 2}', "newer Marquoir"),
}


@pytest.mark.parametrize("fault", REFUSED)
def test_a_refusal_names_its_cause(fault):
    content, reason = REFUSED[fault]
    with pytest.raises(Unreadable, match=reason):
        ledger(content)


@pytest.mark.parametrize(
    ("fault", "french"),
    [("a pdf", "Ce fichier"), ("noise", "Ce n’est ni"), ("a negative", "De quel jeu")],
)
def test_a_refusal_of_two_sentences_has_both_in_french(fault, french):
    with translation.override("fr"), pytest.raises(Unreadable, match=french):
        ledger(REFUSED[fault][0])


def test_the_limit_on_size_holds_once_unzipped_too():
    for content in (b"1" * (limits.UPLOAD_BYTES + 1), zipped(limits.UPLOAD_BYTES + 1)):
        with pytest.raises(Unreadable, match="32 MB at most"):
            ledger(content)


def test_an_export_of_zeros_has_no_running_totals():
    with pytest.raises(Unreadable, match="no scores under the names"):
        ledger("Game,Round,Date,Went out,Zoé,Max\n1,1,,,0,0\nTotal,,,,50,90", totals="running")
