"""A game in which only one person has a score."""

import random
from contextlib import suppress

import pytest

from scoring.formats import Question, Unreadable
from tests.formats.test_dashes import ANY_LOW, SKYJO, UNO
from tests.formats.test_layouts import HIGH, outcome
from tests.formats.test_spreadsheets import ledger

FIRST = "Ida* 35, Zoé 70, Max 110"
UNMARKED = "Zoé,Max,Ida\n50,60,30\n20,50,5\n60,-,\n55,-,"

# Each with its games, and the row and the absent people of the one that is skipped.
WALKOVERS = {
    "beside blanks": (
        "Game,Zoé,Max,Ida\n1,50,60,30\n1,20,50,5\n2,60,,\n2,55,,",
        SKYJO,
        [FIRST],
        (4, "Max, Ida"),
    ),
    "with no marks between games": (UNMARKED, SKYJO, [FIRST], (4, "Max")),
    "where dashes were said to be absences": (
        f"{UNMARKED}\n9,0,4",
        {**UNO, "dashes": "absent"},
        [FIRST, "Max 0, Ida 4, Zoé 9"],
        (4, "Max"),
    ),
    "below zero, where the highest wins": (
        "Game,Zoé,Max,Ida\n1,10,60,4\n2,-20,-,\n3,9,20,5",
        HIGH,
        ["Max* 60, Zoé 10, Ida 4", "Max* 20, Zoé 9, Ida 5"],
        (3, "Max"),
    ),
    "in a block of its own": (
        "Zoé,Max,Ida\n50,60,30\n20,50,5\n\nZoé,Max\n60,\n55,",
        SKYJO,
        [FIRST],
        (6, "Max, Ida"),
    ),
}

# Each with its games, who is given 0, and any further note.
OPPOSED = {
    "by a dash, and not by someone with no row": (
        "Game,Player,Score\n1,Zoé,10\n1,Max,60\n1,Ida,5\n2,Zoé,40\n2,Max,-",
        HIGH,
        ["Max* 60, Zoé 10, Ida 5", "Zoé* 40, Max 0"],
        "Max",
    ),
    "by a regular, and not by a guest who never plays": (
        "Game,Zoé,Max,Ida\n1,30,,-\n2,20,10,-\n3,25,,-",
        HIGH,
        ["Zoé* 30, Max 0", "Zoé* 20, Max 10", "Zoé* 25, Max 0"],
        "Max",
        "Only dashes in a game are read as not playing (Ida). Write 0 for a score.",
    ),
    "in a clean sweep, beside an empty column": (
        "Game,Zoé,Max,Ida\n1,,60,\n1,,50,\n2,55,,\n2,,45,",
        UNO,
        ["Zoé* 0, Max 110", "Max 45, Zoé 55"],
        "Zoé",
    ),
    "by people whom it beats": (
        "Game,Zoé,Max,Ida\n1,5,4,3\n2,-2,,",
        ANY_LOW,
        ["Ida* 3, Max 4, Zoé 5", "Zoé* -2, Max 0, Ida 0"],
        "Max, Ida",
    ),
    "where the sheet names it the winner": (
        "Game,Zoé,Max,Ida,Winner\n1,5,4,3,Ida\n2,,,25,Ida",
        ANY_LOW,
        ["Ida* 3, Max 4, Zoé 5", "Ida* 25, Zoé 0, Max 0"],
        "Zoé, Max",
        "Game 2 goes to the winner that the sheet names, and not to its leader.",
    ),
    "on a sheet of two": (
        "Game,Zoé,Max\n1,10,60\n1,20,50\n2,40,-\n2,65,",
        {**SKYJO, "totals": "rounds"},
        ["Zoé* 30, Max 110", "Max* 0, Zoé 105"],
        "Max",
    ),
    "where the third person never has a score": (
        "Name,Game 1,Game 2\nZoé,,\nMax,64,47\nIda,-,50",
        ANY_LOW,
        ["Ida* 0, Max 64", "Max* 47, Ida 50"],
        "Ida",
    ),
    "in a game that is just begun": (
        "Zoé,Max,Ida\n50,60,30\n20,50,5\n7,,",
        UNO,
        [FIRST, "Max 0, Ida 0, Zoé 7"],
        "Max, Ida",
    ),
}


@pytest.mark.parametrize("shape", WALKOVERS)
def test_a_game_that_the_absent_would_win_is_skipped_with_a_note(shape):
    sheet, options, games, (row, names) = WALKOVERS[shape]
    read = ledger(sheet, **options)
    assert outcome(sheet, **options) == games
    assert [game.number for game in read.games] == list(range(1, len(games) + 1))
    skipped = f"The game at row {row} has no scores for {names}, and is skipped."
    assert read.notes == [f"{skipped} If they played, write 0."]


@pytest.mark.parametrize("shape", OPPOSED)
def test_whoever_is_given_a_zero_is_named(shape):
    sheet, options, games, names, *further = OPPOSED[shape]
    assert outcome(sheet, **options) == games
    note = f"Where a game has only one person's scores, others are given 0 ({names})."
    assert ledger(sheet, **options).notes == [note, *further]


def test_a_named_winner_with_a_blank_was_in_the_game():
    sheet = "Game,Zoé,Max,Ida,Winner\n1,,20,14,Zoé\n2,8,,,Max\n3,1,4,9,Zoé"
    games = ["Zoé* 0, Ida 14, Max 20", "Max* 0, Zoé 8", "Zoé* 1, Max 4, Ida 9"]
    assert outcome(sheet, **ANY_LOW) == games


def test_going_out_once_among_blanks_wins_nothing():
    sheet = "Game,Zoé,Max,Ida,Went out\n1,,40,60,Max\n1,,10,20,Zoé\n1,,10,30,Ida"
    assert outcome(sheet, **SKYJO) == ["Max* 60, Ida 110"]
    note = "Game 1 has no scores for Zoé, who is left out of it. If they played, write 0."
    assert note in ledger(sheet, **SKYJO).notes


def test_whoever_goes_out_empty_handed_among_blanks_was_in_the_game():
    sheet = "Game,Zoé,Max,Ida,Winner\n1,,40,30,Zoé\n1,,20,,Ida\n1,,50,25,Zoé"
    assert outcome(sheet, **UNO) == ["Zoé* 0, Ida 55, Max 110"]


def test_the_same_names_again_are_asked_about_where_the_winners_would_differ():
    sheet = "Zoé,Max,Ida\n120,,\n,200,\n,,30\n45,,\n\nZoé,Max,Ida\n,,25\n340,,"
    with pytest.raises(Question, match="Row 7 has the names again") as asked:
        ledger(sheet, totals="rounds")
    assert asked.value.flags == (("layout", "blocks"), ("layout", "columns"))
    assert outcome(sheet, totals="rounds", layout="columns") == ["Zoé* 505, Max 200, Ida 55"]
    as_blocks = ["Max* 200, Zoé 165, Ida 30", "Zoé 340, Ida 25, Max 0"]
    assert outcome(sheet, totals="rounds", layout="blocks") == as_blocks
    reading = ledger(sheet, totals="rounds", layout="blocks").reading
    assert outcome(sheet, last_time=reading) == as_blocks


@pytest.mark.parametrize(
    ("again", "games"),
    [
        ("Zoé,Max\n,80\n30,\n,450", ["Zoé* 510, Max 120", "Max* 530, Zoé 30"]),
        ("Max,Zoé\n80,\n,30\n450,", ["Zoé* 510, Max 120", "Max* 530, Zoé 30"]),
    ],
    ids=["after a game that is over", "in another order"],
)
def test_names_again_that_can_mean_one_thing_are_read(again, games):
    assert outcome(f"Zoé,Max\n50,\n,120\n460,\n\n{again}", totals="rounds") == games


def test_rows_of_only_dashes_make_no_game_for_one():
    with pytest.raises(Unreadable, match="enough scores"):
        ledger("Zoé,Max,Ida\n-,,-\n-,,-\n47,-,", mode="own-cards", target=100, dashes="absent")


def test_a_sheet_of_nothing_else_is_refused_with_the_flag_that_reads_it():
    sheet, options = "Zoé,Max,Ida\n60,-,\n55,-,", {**SKYJO, "totals": "rounds"}
    with pytest.raises(Unreadable, match="enough scores") as refused:
        ledger(sheet, **options)
    assert refused.value.flags == (("dashes", "zero"),)
    assert outcome(sheet, **options, dashes="zero") == ["Max* 0, Zoé 115"]


def test_one_persons_scores_beside_blanks_are_refused_with_a_flag_too():
    sheet, options = "Zoé,Max,Ida\n60,,\n55,,", {"totals": "rounds", "target": 100}
    with pytest.raises(Unreadable, match="enough scores") as refused:
        ledger(sheet, **options, mode="lowest-wins")
    assert outcome(sheet, **options | dict(refused.value.flags)) == ["Zoé* 115, Max 0, Ida 0"]


@pytest.mark.parametrize("is_marked", [True, False])
@pytest.mark.parametrize("dashes", [None, "absent"])
@pytest.mark.parametrize("options", [UNO, SKYJO, ANY_LOW], ids=["uno", "skyjo", "any"])
def test_nobody_wins_without_a_score_unless_only_two_play(is_marked, dashes, options):
    chance, among_three = random.Random(7), []
    for _sheet in range(200):
        rows, regulars = ["Game," * is_marked + "Zoé,Max,Ida"], set()
        for game in (1, 2, 3):
            empty = [chance.choice([None, None, "-", ""]) for _person in range(3)]
            regulars |= {place for place, one in enumerate(empty) if one is None}
            for _round in range(chance.randint(1, 3)):
                cells = (str(chance.randint(30, 70)) if one is None else one for one in empty)
                rows.append(f"{game}," * is_marked + ",".join(cells))
        told = {**options, "target": 100, "totals": "rounds", "dashes": dashes}
        with suppress(Unreadable):
            read = ledger("\n".join(rows), **told)
            results = [game.result for game in read.games]
            winning = [one.standing(p).total for one in results for p in one.winners]
            if len(regulars) == 3:
                among_three += winning
            elif 0 in winning:
                swept = (r for r in results if any(not r.standing(p).total for p in r.winners))
                assert {len(one.standings) for one in swept} == {2}
                assert any("others are given 0" in note for note in read.notes)
    assert len(among_three) > 20
    assert min(among_three) > 0
