"""Text whose columns are set apart by spaces alone."""

import random

import pytest

from scoring.formats import Unreadable
from tests.formats.test_layouts import outcome
from tests.formats.test_spreadsheets import ledger
from tests.formats.test_two_readings import ROUNDS


@pytest.mark.parametrize(
    ("sheet", "expected"),
    [
        ("Zoé  Max\n20   0\n     35\n0    10", ["Max 45, Zoé 20"]),
        ("Zoé  Max\n20\n     35", ["Max 35, Zoé 20"]),
        ("Zoé    Max\n1 020  5\n       1 135", ["Max 1140, Zoé 1020"]),
        (
            "Game 1\nZoé  Max\n20\n     5\n\nGame 2\nMax  Zoé\n7    1",
            ["Zoé* 20, Max 5", "Max* 7, Zoé 1"],
        ),
        ("Charlotte Max\n120 135\n 95 110", ["Max 245, Charlotte 215"]),
        ("Grandma  Max\n45 120\n100      20", ["Grandma 145, Max 140"]),
        ("    Zoé    Max\n10   20\n5    6", ["Max 26, Zoé 15"]),
        ("Zoé  Max\n25  0\n140  3\n40", ["Zoé 205, Max 3"]),
        ("Maximilian  Zoé\n1 040\n5           7", ["Maximilian 1045, Zoé 7"]),
        ("Zoé  Max  Ida\n45   5    31\n25 12 30\n10 12 25", ["Ida 86, Zoé 80, Max 29"]),
        ("      Zoé  Max\nR1    30   30\nR2    12 30\nR3    5    4", ["Max 64, Zoé 47"]),
        (
            "    Round  Zoé Maximilian\n        1   20         40\n        2    5          1",
            ["Maximilian 41, Zoé 25"],
        ),
        ("       Score  Place\nZoé    30     1\nMax    9      2", ["Zoé 30, Max 9"]),
        ("       Points  Rank\nZoé  30  1\nMax  9  2", ["Zoé 30, Max 9"]),
        ("    Dealer  Zoé  Max\n1   Max     30   9\n2   Zoé     5    20", ["Zoé 35, Max 29"]),
        ("    Zoé  Max\n    30   9\n    5    20\n0   40", ["Max 69, Zoé 35"]),
        ("    Zoé  Max\n1   30\n2        20", ["Zoé 30, Max 20"]),
        ("    Name Score Rank\n    Zoé  30    1\nMax  9    2", ["Zoé 30, Max 9"]),
        ("Our Uno scores\n    Zoé  Max\n    30   9\n5   20", ["Zoé 35, Max 29"]),
        ("Family game night\nZoé  Max\n30\n     20", ["Zoé 30, Max 20"]),
        ("Our scores\n    Round  Zoé  Max\n    1      30   9\n2   5   20", ["Zoé 35, Max 29"]),
        ("Maximilian Zoé\n5 120\n7 20", ["Zoé 140, Maximilian 12"]),
    ],
)
def test_a_figure_is_of_the_name_above_it(sheet, expected):
    assert outcome(sheet, **ROUNDS) == expected


@pytest.mark.parametrize("row", ["35", "35 4", "1 020 4 4"])
def test_figures_that_could_be_anyones_are_refused(row):
    with pytest.raises(Unreadable, match="Row 3 does not have one figure for each name"):
        ledger(f"Zoé Max Ida\n20 0 1\n{row}\n0 10 2", **ROUNDS)


@pytest.mark.parametrize(
    "sheet",
    [
        "Charlotte Grandma   Max\n45\n          60\n                    7",
        "     Zoé  Max\n1    62\n2    121\n3    31",
        "Charlotte  Max  Ida\n5 120\n10         30   2",
    ],
)
def test_no_figure_is_given_to_the_wrong_person(sheet):
    with pytest.raises(Unreadable, match="does not have one figure for each name"):
        ledger(sheet, **ROUNDS)


@pytest.mark.parametrize("seed", range(20))
def test_a_sheet_that_is_lined_up_reads_as_its_csv_does(seed):
    chance = random.Random(seed)
    names = chance.sample(["Zoé", "Maximilian", "Ida Mae", "Bo", "Raf"], 3)
    rows = [names, ["7", "3", "5"]]
    rows += [[chance.choice(["", "8", "45", "130"]) for _ in names] for _ in range(6)]
    pad = chance.choice([str.ljust, str.rjust, str.center])
    lined_up = "\n".join("".join(pad(cell, 13) for cell in row).rstrip() for row in rows)
    assert outcome(lined_up, **ROUNDS) == outcome("\n".join(map(",".join, rows)), **ROUNDS)
