"""A person may say what any row is."""

import io

import pytest

from scoring.formats import Question, Unreadable
from tests.formats.test_layouts import outcome
from tests.formats.test_spreadsheets import ledger, workbook
from tests.formats.test_two_readings import ROUNDS, RUNNING

TWO_GAMES = ["Zoé* 30, Max 9", "Max* 20, Zoé 5"]
RECORDS = "Round,Zoé,Max\n1,90,45\n2,5,40\n3,22,60\nRecord,90,60\n1,33,44\n2,25,61\nRecord,33,61"
TWO_SLIPS = "Game,Zoé,Max\n1,30,9\nl,5,20\n1,1,1\n2,1,7\nz,9,2\n2,4,4"

# Each with the row that is asked about, and the games with it and without it.
ASKED = {
    "the highest under an unknown word": (
        "Round,Zoé,Ida\n1,30,9\n2,5,28\n3,2,10\nMaxi,30,28",
        5,
        ["Ida 75, Zoé 67"],
        ["Ida 47, Zoé 37"],
    ),
    "the lowest in the column of dates": (
        "Date,Zoé,Ida\n2026-01-03,30,9\n,5,28\n,7,10\nPoorest,5,9",
        5,
        ["Ida 56, Zoé 47"],
        ["Ida 47, Zoé 42"],
    ),
    "the highest under a block": (
        ",Zoé,Ida\n,30,9\n,5,20\nRecord,30,20\n\n,Ida,Zoé\n,7,1\n,4,4",
        4,
        ["Zoé* 65, Ida 49", "Ida* 11, Zoé 5"],
        ["Zoé* 35, Ida 29", "Ida* 11, Zoé 5"],
    ),
    "Max dealing a last round that has everyone's highest": (
        "Dealer,Zoé,Max\nZoé,10,5\nMax,1,1\nZoé,3,8\nMax,10,8",
        5,
        ["Zoé 24, Max 22"],
        ["Zoé 14, Max 14"],
    ),
}


@pytest.mark.parametrize("shape", ASKED)
def test_a_row_that_repeats_everyones_highest_or_lowest_is_asked_about(shape):
    sheet, row, counted, left_out = ASKED[shape]
    with pytest.raises(Question) as asked:
        ledger(sheet, **ROUNDS)
    assert asked.value.flags == (("row", f"{row}=round"), ("row", f"{row}=left-out"))
    assert outcome(sheet, **ROUNDS, rows=((row, "round"),)) == counted
    assert outcome(sheet, **ROUNDS, rows=((row, "left-out"),)) == left_out


@pytest.mark.parametrize(
    "sheet",
    [
        "Round,Zoé,Max\n1,30,9\n2,42,10\nResult,72,20\n1,1,7\n2,4,4\nResult,6,11",
        ",Zoé,Max\n,30,9\n,42,10\nResult,72,19\n,1,7\n,4,4\nResult,5,11",
        "Game,Zoé,Max\n1,30,9\n1,42,10\nResult,72,20\n2,1,7\n2,4,4\nResult,5,11",
    ],
)
def test_a_labelled_row_that_nearly_adds_up_is_asked_about_once(sheet):
    with pytest.raises(Question) as asked:
        ledger(sheet, **ROUNDS)
    assert asked.value.flags == (("row", "4=round"), ("row", "4=total"))
    assert outcome(sheet, **ROUNDS, rows=((4, "total"),)) == ["Zoé* 72, Max 19", "Max* 11, Zoé 5"]


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ("Bonus,10,40", "Max 110, Zoé 45"),
        ("Penalty,20,60", "Max 130, Zoé 55"),
        ("Replay,20,10", "Max 80, Zoé 55"),
    ],
)
def test_a_bonus_or_a_row_that_is_far_from_the_sums_is_a_round_unasked(row, expected):
    assert outcome(f"Round,Zoé,Max\n1,10,25\n2,10,40\n{row}\n3,15,5", **ROUNDS) == [expected]


def test_max_and_min_that_are_no_extremes_are_asked_about_if_the_lead_hangs_on_them():
    sheet = "Round,Zoé,Ida\n1,3,2\n2,6,8\n3,9,3\nMax,22,25\nMin,8,{}"
    assert outcome(sheet.format(9), **ROUNDS) == ["Zoé 18, Ida 13"]
    with pytest.raises(Question, match="row 5, “Max”"):
        ledger(sheet.format(12), **ROUNDS)
    both = ((5, "round"), (6, "round"))
    assert outcome(sheet.format(12), **ROUNDS, rows=both) == ["Ida 50, Zoé 48"]


@pytest.mark.parametrize(
    ("sheet", "row", "role", "expected"),
    [
        ("Zoé,Max\n30,9\npause\n5,20", 3, "left-out", ["Zoé 35, Max 29"]),
        ("Zoé,Max,Ida\n30,9,1\nZoé,Dealt,Ida\n5,20,1", 3, "left-out", ["Zoé 35, Max 29, Ida 2"]),
        ("Name,Score\nZoé,3\nMax,4\nPot,7", 4, "left-out", ["Max 4, Zoé 3"]),
        ("Zoé,Max\n30,9\n5,20\n35,29", 4, "round", ["Zoé 70, Max 58"]),
        (",Zoé,Max\n,30,9\nPlace,5,20", 3, "round", ["Zoé 35, Max 29"]),
        ("Zoé,Max\n30,9\nnext day\n5,20", 3, "new-game", TWO_GAMES),
        ("Game,Zoé,Max\n1,30,9\n2,void,void\n,5,20", 3, "left-out", TWO_GAMES),
        ("Game,Zoé,Max\n1,30,9\n2,void,void\n,5,20", 3, "new-game", TWO_GAMES),
        ("Game,Zoé,Max\nCatan,30,9\nAzul,3?,9\n,5,20", 3, "left-out", TWO_GAMES),
        ("Round,Zoé,Max\n1,30,9\n1,void,void\n2,5,20", 3, "left-out", TWO_GAMES),
        ("Game,Zoé,Max\n1,30,9\n7,1,1\n1,5,20", 3, "left-out", ["Zoé* 35, Max 29"]),
        ("Zoé,Max\n30,9\npause\n5,20\nPause\n1,1", 3, "left-out", ["Zoé 36, Max 30"]),
        ("Name,Score\nZoé,3\nMax,4\nZoé,3\nZoé,2\nMax,9", 4, "left-out", ["Max 13, Zoé 5"]),
        ("Zoé,Max\n30,9\n5,20\n1,2", 3, "new-game", ["Zoé* 30, Max 9", "Max* 22, Zoé 6"]),
        ("Zoé,Max\n30,9\n5,20\n35,29", 4, "total", ["Zoé* 35, Max 29"]),
        ("Zoé,Max\n30,9\n30,9\n5,20\nTotal\n", 3, "total", TWO_GAMES),
        ("Game,Zoé,Max\n1,30,9\nFinal,31,9\n2,5,20", 3, "total", TWO_GAMES),
        (",Zoé,Max\n,30,9\nFinal,30,9\n\n,Max,Zoé\n,20,5", 3, "total", TWO_GAMES),
        ("Zoé,Max\n30,9\n30 WIN,9\n5,20\nTotal", 3, "total", TWO_GAMES),
        ("Zoé,Max\n30,9\n30 won,9 lost\n5,20\nTotal", 3, "total", TWO_GAMES),
        ("Round,Zoé,Max\n1,30,9\nEnd,30 won,9 lost", 3, "total", TWO_GAMES[:1]),
        ("Dealer,Game,Zoé,Max\nZoé,1,30,9\nMax,2,1?,5\nZoé,,5,20", 3, "left-out", TWO_GAMES),
        ("Game,Zoé,Max\nFlip 7,30,9\nScrabble,3?,9\n,5,20", 3, "left-out", TWO_GAMES),
        ("Game,Zoé,Max\n1,30,9\nFinal,void,void\n,5,20", 3, "new-game", TWO_GAMES),
        ("Name,Score\nZoé,3\nMax,4\nAll,7", 4, "total", ["Max 4, Zoé 3"]),
    ],
)
def test_any_row_can_be_given_its_role(sheet, row, role, expected):
    assert outcome(sheet, **ROUNDS, rows=((row, role),)) == expected


@pytest.mark.parametrize(
    ("game", "row"),
    [
        *(("1", row) for row in ("Average,17,6", "Subtotal 1,34,13", "Max,30,9", "Pause,tea,tea")),
        *(("Catan", row) for row in ("Average,17,6", "Total,34,13", "Highest,30,9")),
    ],
)
def test_a_row_that_is_left_out_hands_down_no_label_but_a_games(game, row):
    sheet = f"Game,Zoé,Max\n{game},30,9\n,4,4\n{row}\n,5,40\n2,1,7"
    assert outcome(sheet, **ROUNDS, rows=((4, "left-out"),))[0] == "Max* 53, Zoé 39"


@pytest.mark.parametrize("row", [1, 3, 9])
def test_a_role_for_no_row_of_scores_is_refused(row):
    with pytest.raises(Unreadable, match=f"Row {row} is empty, or is not under the headings"):
        ledger("Zoé,Max\n30,9\n\n5,20", **ROUNDS, rows=((row, "left-out"),))


def test_unclear_rows_may_each_have_their_own_answer():
    apart = ["Zoé* 36, Max 30", "Max* 7, Zoé 1", "Zoé* 9, Max 2", "Zoé* 4, Max* 4"]
    assert outcome(TWO_SLIPS, **ROUNDS, rows=((3, "round"), (6, "new-game"))) == apart
    assert outcome(TWO_SLIPS, **ROUNDS, rows=((6, "new-game"),), unclear_rows="same-game") == apart
    with pytest.raises(Question, match="Row 6"):
        ledger(TWO_SLIPS, **ROUNDS, rows=((3, "round"),))


def test_a_drop_in_running_totals_can_be_answered_by_its_row():
    sheet = "Zoé,Max\n40,3\n90,5\n10,12\n30,45"
    assert outcome(sheet, **RUNNING, rows=((4, "round"),)) == ["Max 45, Zoé 30"]
    assert outcome(sheet, **RUNNING, rows=((4, "new-game"),)) == [
        "Zoé* 90, Max 5",
        "Max* 45, Zoé 30",
    ]


def test_the_rows_to_check_are_those_that_could_be_read_another_way():
    sheet = ",Zoé,Ida\n,30,9\n,5,20\nMax,30,20\n\n,Ida,Zoé\n,7,1\n\n,Ida,Raf\n,4,5"
    listed = [(row.number, role) for row, role in ledger(sheet, **ROUNDS).plan.odd_rows]
    assert listed == [(4, "left-out"), (9, "new-game")]


def test_a_remark_and_a_sum_with_no_label_are_rows_to_check():
    sheet = "Zoé,Max\n30,9\nGran arrived\n5,20\n35,29"
    listed = [(row.number, role) for row, role in ledger(sheet, **ROUNDS).plan.odd_rows]
    assert listed == [(3, "left-out"), (5, "total")]


def test_a_row_of_highest_scores_is_nobody_unless_a_person_says_so():
    sheet = "Name,Score\nZoé,3\nMax,4\nHighest,5"
    assert outcome(sheet, **ROUNDS) == ["Max 4, Zoé 3"]
    assert "Row 4, “Highest”, is no round and is skipped." in ledger(sheet, **ROUNDS).notes
    assert outcome(sheet, **ROUNDS, rows=((4, "round"),)) == ["Highest 5, Max 4, Zoé 3"]


@pytest.mark.django_db
def test_a_role_for_one_sheet_of_a_workbook_is_not_taken_for_anothers(client):
    rows = [["Zoé", "Max"], [300, 0], [0, 20], [210, 0]]
    content = workbook(Old=rows, New=rows)

    def preview(sheet):
        sent = {"file": io.BytesIO(content), "sheet": sheet, "rows_of": "Old", "row-3": "left-out"}
        return client.post("/import/", sent).text

    assert ("Row 3 is left out" in preview("Old"), "Row 3 is left out" in preview("New")) == (
        True,
        False,
    )


def test_one_answer_settles_every_footer_with_that_label_but_those_with_their_own():
    assert outcome(RECORDS, **ROUNDS, rows=((5, "left-out"),))[1] == "Max* 105, Zoé 58"
    each = ((5, "left-out"), (8, "round"))
    assert outcome(RECORDS, **ROUNDS, rows=each) == ["Max* 145, Zoé 117", "Max* 166, Zoé 91"]
