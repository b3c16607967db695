"""A dash is a zero, or someone who was not playing."""

import pytest

from scoring.formats import Question, Unreadable
from tests.formats.test_layouts import HIGH, LOW, outcome
from tests.formats.test_spreadsheets import ledger

UNO = {**LOW, "totals": "rounds"}
SKYJO = {"ruleset": "skyjo"}
ANY_LOW = {**HIGH, "mode": "lowest-wins"}

CLEAR = {
    "a guest": (
        "Game,Zoé,Max,Ida\n1,31,28,-\n1,5,82,-\n2,29,41,38\n2,5,-,7",
        SKYJO,
        ["Zoé* 36, Max 110", "Zoé 34, Max 41, Ida 45"],
    ),
    "a guest who never plays": (
        "Zoé,Max,Ida\n45,102,-\n110,67,-",
        {**SKYJO, "totals": "final"},
        ["Zoé* 45, Max 102", "Max* 67, Zoé 110"],
    ),
    "a seat that changes hands between unmarked games": (
        "Zoé,Max,Ida,Bo\n12,30,8,-\n25,41,19,-\n9,35,22,-\n14,-,20,31\n22,-,45,40\n7,-,39,12",
        SKYJO,
        ["Zoé* 46, Ida 49, Max 106", "Zoé* 43, Bo 83, Ida 104"],
    ),
    "whoever went out, and a guest": (
        "Game,Zoé,Max,Ida\n1,-,60,7\n1,50,-,2\n2,0,41,-\n2,5,-,-",
        UNO,
        ["Ida* 9, Zoé 50, Max 60", "Zoé 5, Max 41"],
    ),
    "a guest, and a round whose zero is missing": (
        "Game,Zoé,Max,Ida\n1,0,28,-\n1,5,0,-\n1,9,9,-\n2,0,41,38",
        UNO,
        ["Zoé* 14, Max 37", "Zoé 0, Ida 38, Max 41"],
    ),
    "a game just begun": ("Zoé,Max,Ida\n-,20,14", UNO, ["Zoé 0, Ida 14, Max 20"]),
    "final scores, and a row with only one": (
        "Zoé,Max,Ida\n31,28,-\n,40,\n-,50,-\n-,35,36",
        {**SKYJO, "totals": "final"},
        ["Max* 28, Zoé 31", "Max* 35, Ida 36"],
    ),
    "a lone score beside dashes and blanks": (
        "Game,Zoé,Max,Ida\n1,60,,-\n1,50,,-\n2,40,7,9",
        {**SKYJO, "totals": "rounds"},
        ["Max 7, Ida 9, Zoé 40"],
    ),
    "final scores of two people": (
        "Zoé,Max\n-,102\n110,-\n9,30",
        {**LOW, "totals": "final"},
        ["Zoé* 0, Max 102", "Max* 0, Zoé 110", "Zoé* 9, Max 30"],
    ),
    "the winner who is named": (
        "Game,Zoé,Max,Ida,Winner\n1,-,20,14,Zoé\n2,1,4,9,Zoé",
        ANY_LOW,
        ["Zoé* 0, Ida 14, Max 20", "Zoé* 1, Max 4, Ida 9"],
    ),
    "a game that nobody played": (
        "Game,Zoé,Max\n1,3,28\n1,5,7\n2,-,-\n3,2,41\n3,-,-",
        {**HIGH, "totals": "rounds"},
        ["Max* 35, Zoé 8", "Max* 41, Zoé 2"],
    ),
    "the same, between totals": (
        "Round,Zoé,Max\n1,3,28\n2,5,7\nTotal,8,35\n3,-,-\nTotal,-,-\n4,9,1\n5,2,3\nTotal,11,4",
        {**HIGH, "totals": "rounds"},
        ["Max* 35, Zoé 8", "Zoé* 11, Max 4"],
    ),
}

# Each with its games if the dashes are zeros, and if they are absences.
IN_DOUBT = {
    "out in every round, beside a guest's game": (
        "Game,Zoé,Max,Ida\n1,-,60,7\n1,-,50,2\n2,0,41,-\n2,5,-,-",
        UNO,
        ["Zoé* 0, Ida 9, Max 110", "Zoé 5, Max 41"],
        ["Ida* 9, Max 110", "Zoé 5, Max 41"],
    ),
    "games of one hand": (
        "Zoé,Max,Ida\n-,120,40\n30,-,104",
        {**LOW, "totals": "final"},
        ["Zoé* 0, Ida 40, Max 120", "Max* 0, Zoé 30, Ida 104"],
        ["Ida* 40, Max 120", "Zoé* 30, Ida 104"],
    ),
    "a game that the catalogue lacks": (
        "Game,Zoé,Max,Ida\n1,-,20,14\n1,-,30,19\n2,4,-,3\n2,10,20,-",
        ANY_LOW,
        ["Zoé* 0, Ida 33, Max 50", "Ida* 3, Zoé 14, Max 20"],
        ["Ida* 33, Max 50", "Ida* 3, Zoé 14, Max 20"],
    ),
    "the only opponent, beside someone's blanks": (
        "Game,Zoé,Max,Ida\n1,-,60,\n1,-,50,\n2,40,-,9",
        UNO,
        ["Zoé* 0, Max 110", "Max 0, Ida 9, Zoé 40"],
        ["Ida 9, Zoé 40"],
    ),
    "all but one person": (
        "Game,Zoé,Max,Ida\n1,-,60,-\n1,-,50,-\n2,40,0,9",
        UNO,
        ["Zoé* 0, Ida* 0, Max 110", "Max 0, Ida 9, Zoé 40"],
        ["Max 0, Ida 9, Zoé 40"],
    ),
    "two people": (
        "Game,Zoé,Max,Ida,Bo\n1,-,28,31,-\n1,-,62,5,-\n2,4,3,2,1",
        UNO,
        ["Zoé* 0, Bo* 0, Ida 36, Max 90", "Bo 1, Ida 2, Max 3, Zoé 4"],
        ["Ida* 36, Max 90", "Bo 1, Ida 2, Max 3, Zoé 4"],
    ),
}


@pytest.mark.parametrize("shape", CLEAR)
def test_dashes_that_can_mean_one_thing_are_read(shape):
    sheet, options, expected = CLEAR[shape]
    assert outcome(sheet, **options) == expected


@pytest.mark.parametrize("shape", IN_DOUBT)
def test_nobody_wins_on_dashes_alone_unasked(shape):
    sheet, options, as_zeros, as_absences = IN_DOUBT[shape]
    with pytest.raises(Question, match="row 2 has only dashes for Zoé") as asked:
        ledger(sheet, **options)
    assert asked.value.flags == (("dashes", "zero"), ("dashes", "absent"))
    assert outcome(sheet, **options, dashes="zero") == as_zeros
    assert outcome(sheet, **options, dashes="absent") == as_absences


def test_absences_are_remembered_for_the_same_sheet():
    sheet, options, _as_zeros, as_absences = IN_DOUBT["games of one hand"]
    reading = ledger(sheet, **options, dashes="absent").reading
    assert outcome(sheet, last_time=reading) == as_absences


def test_zeros_are_asked_about_again_and_name_whom_they_seat():
    sheet, options, _as_zeros, _as_absences = IN_DOUBT["games of one hand"]
    read = ledger(sheet, **options, dashes="zero")
    assert read.notes == [
        "Only dashes in a game are read as zeros (Zoé, Max). Leave an absence blank."
    ]
    with pytest.raises(Question, match="only dashes"):
        ledger(sheet, last_time=read.reading)


def test_a_sheet_of_nothing_but_dashes_has_no_scores():
    with pytest.raises(Unreadable, match="no scores"):
        ledger("Game,Zoé,Max\n1,-,-\n2,-,-", **HIGH)
