"""A game of one row has few scores to be known by, when its sheet is imported again."""

import random
from datetime import date, timedelta

import pytest

from scoring import formats
from tests.evening import Evening
from tests.formats.test_exports import bring_in
from tests.formats.test_importing_again import NAMES, RULES, again, compared, games

pytestmark = pytest.mark.django_db


FINALS = [
    "2025-01-26,420,333",
    "2025-01-19,350,362",
    "2025-01-12,290,410",
    "2025-01-05,312,280",
]


def finals(*rows, names="Zoé,Max"):
    return "\n".join([f"Date,{names}", *rows])


@pytest.fixture
def of_finals():
    return bring_in(finals(*FINALS).encode(), **RULES, totals="final")


@pytest.mark.parametrize(
    ("sheet", "statuses"),
    [
        (finals("2025-02-02,1,2", "2025-01-26,240,333", *FINALS[1:]), "new changed here here here"),
        (finals(*FINALS[:3], "2025-01-05,280,312"), "here here here changed"),
        (finals("2025-01-26,42,33", *FINALS[1:]), "changed here here here"),
        (finals(*FINALS, names="Max,Zoé"), "changed changed changed changed"),
        (finals(*FINALS, "2025-01-05,1,2"), "here here here here new"),
        (finals("2025-01-05,1,2"), "new"),
        (finals(*FINALS, "2025-02-02,1,2", names="Mum,Max"), "here here here here new"),
        (finals(FINALS[0], "2025-01-19,1,2", names="Ida,Max"), "new new"),
    ],
    ids=[
        "grown at the top and corrected",
        "two scores swapped",
        "both scores corrected",
        "the headings swapped",
        "a second game that day",
        "another game that day, pasted alone",
        "a column renamed",
        "another opponent",
    ],
)
def test_a_sheet_of_final_scores_gives_each_game_once(of_finals, sheet, statuses):
    assert again(of_finals, sheet, **RULES, totals="final") == statuses.split()
    assert len(games(of_finals)) == len(FINALS) + statuses.count("new")


@pytest.mark.parametrize(
    ("then", "statuses"),
    [
        ("Zoé,Max 7,10 6,10 10,8 10,5", "changed here here here"),
        ("Zoé,Max 10,7 6,10 10,8 5,10 10,2", "here here here changed new"),
        ("Mum,Max 10,7 6,10 10,8 10,5 10,2", "changed changed changed changed new"),
        ("Max,Zoé 10,7 6,10 10,8 10,5", "changed changed changed changed"),
    ],
    ids=["the first corrected", "the last corrected", "a column renamed", "the headings swapped"],
)
def test_undated_final_scores_are_known_by_their_order(then, statuses):
    table = bring_in("Zoé,Max\n10,7\n6,10\n10,8\n10,5".encode(), **RULES, totals="final")
    assert again(table, then.replace(" ", "\n"), **RULES, totals="final") == statuses.split()
    assert len(games(table)) == len(statuses.split())


@pytest.mark.parametrize(
    ("row", "proposed"), [("212,280", ("changed", False)), ("312,150", ("new", True))]
)
def test_a_person_decides_whether_a_tables_only_game_was_corrected(row, proposed):
    table = bring_in(finals("2025-01-05,312,280").encode(), **RULES, totals="final")
    [match] = compared(table, finals(f"2025-01-05,{row}"), **RULES, totals="final").matches
    assert (match.status, match.ticked) == proposed


def test_a_person_decides_whether_a_last_row_of_other_scores_is_a_correction(of_finals):
    sheet = finals(*FINALS[:3], "2025-01-05,1,2")
    last = compared(of_finals, sheet, **RULES, totals="final").matches[-1]
    assert (last.status, last.ticked) == ("changed", False)


def test_a_sheet_that_grew_replaces_none_of_another_sheets_games():
    first, other = "Zoé,Max\n310,40\n20,510\n77,90", "Zoé,Max\n33,550\n550,12"
    table = bring_in(first.encode(), **RULES, totals="final")
    assert again(table, other, **RULES, totals="final") == ["new", "new"]
    grown = again(table, f"{first}\n527,1\n61,532", **RULES, totals="final")
    assert grown == ["here", "here", "here", "new", "new"]


@pytest.mark.parametrize(
    ("first", "then"),
    [
        ("Zoé,Max,Ida 2,1,3 1,2,3 3,1,2", "Zoé,Max,Ida 3,2,1 2,3,1 1,3,2"),
        ("Zoé,Max 10,7 6,10 10,8 10,5 9,10 10,3", "Zoé,Max 10,8 10,5 10,2 4,10"),
    ],
    ids=["places", "to 10"],
)
def test_a_new_page_of_small_scores_replaces_nothing(first, then):
    table = bring_in(first.replace(" ", "\n").encode(), **RULES, totals="final")
    statuses = again(table, then.replace(" ", "\n"), **RULES, totals="final")
    assert "new" in statuses
    assert "changed" not in statuses


def on_one_day(rows):
    return finals(*(f"2025-01-12,{row}" for row in rows.split()))


@pytest.mark.parametrize(
    ("first", "then", "statuses"),
    [
        (on_one_day("31,7 2,45 50,9"), on_one_day("50,9 8,61 77,3"), "here new new"),
        (on_one_day("10,7 10,8 6,10"), on_one_day("10,8 6,10 10,4"), "here here new"),
        (on_one_day("10,7 10,8 6,10"), on_one_day("8,10 10,6 7,10"), "new new new"),
        ("Zoé,Max\n10,7\n10,8\n6,10", "Zoé,Max\n8,10\n10,4\n10,6\n7,10", "new new new new"),
        ("Zoé,Max\n10,7\n10,8\n6,10", "Zoé,Ida\n10,8\n6,10\n10,7", "new new new"),
    ],
    ids=["overlapping", "overlapping, to 10", "mirrored", "mirrored, undated", "another opponent"],
)
def test_more_games_of_an_evening_replace_none_of_its_earlier_ones(first, then, statuses):
    table = bring_in(first.encode(), **RULES, totals="final")
    assert again(table, then, **RULES, totals="final") == statuses.split()


def test_rows_pasted_at_a_table_of_final_scores_are_not_added_up_unasked(of_finals):
    with pytest.raises(formats.Question, match="final scores"):
        compared(of_finals, finals("2025-02-09,300,200", "2025-02-09,100,400"))


@pytest.mark.parametrize("seed", range(8))
def test_final_scores_that_grow_at_either_end_and_are_edited_give_each_game_once(seed):
    dice, day = random.Random(seed), date(2025, 1, 13)
    played, table = [], Evening("Zoé", "Max").table
    for _ in range(4):
        for _ in range(dice.randint(2, 4)):
            day += timedelta(dice.choice([0, 7]))
            players = dice.sample(NAMES[:3], dice.randint(2, 3))
            played.append((day, dict(zip(players, dice.sample(range(1, 500), 3), strict=False))))
        rows = [[on, *(scores.get(name, "-") for name in NAMES[:3])] for on, scores in played]
        written = (",".join(map(str, row)) for row in rows[:: 1 if seed % 2 else -1])
        again(table, finals(*written, names=",".join(NAMES[:3])), **RULES, totals="final")
        stored = [(won, sorted(scores.items())) for won, scores in games(table)[1:]]
        right = [([max(scores, key=scores.get)], sorted(scores.items())) for _on, scores in played]
        assert sorted(stored) == sorted(right)
        _on, edited = dice.choice(played)
        edited[dice.choice(list(edited))] += 500


def offered(table, sheet):
    """With a question mark for whatever a person has to tick."""
    matches = compared(table, sheet, **RULES, totals="final").matches
    return " ".join(one.status + "?" * (bool(one.replaces) and not one.ticked) for one in matches)


@pytest.mark.parametrize(
    ("sheet", "statuses"),
    [
        (finals("2025-01-19,305,362"), "changed?"),
        (finals("2025-01-26,1,2", *FINALS[1:3], "2025-01-05,3,4"), "changed? here here changed?"),
    ],
    ids=["a corrected row, pasted alone", "the first and last rows retyped"],
)
def test_what_may_be_a_correction_is_not_added_unasked(of_finals, sheet, statuses):
    assert offered(of_finals, sheet) == statuses


def test_a_small_score_in_common_makes_no_correction_of_a_row_pasted_alone():
    sheet = finals("2025-01-05,12,7", "2025-01-12,9,14", "2025-01-19,3,18")
    table = bring_in(sheet.encode(), **RULES, totals="final")
    assert offered(table, finals("2025-01-12,9,5")) == "new"


def test_undated_final_scores_are_known_when_renamed_and_corrected_at_once():
    table = bring_in("Zoé,Max\n10,7\n6,10\n10,8\n10,5".encode(), **RULES, totals="final")
    sheet = "Mum,Max\n10,7\n4,10\n10,8\n10,5\n10,2"
    assert offered(table, sheet) == "changed changed? changed changed new"


def test_a_row_pasted_alone_does_not_replace_the_first_game_unasked():
    header = "Zoé,Max,Ida,Kim\n"
    table = bring_in(f"{header}10,7,5,3\n4,10,8,6\n6,6,10,2".encode(), **RULES, totals="final")
    assert offered(table, f"{header}10,7,5,8") == "changed?"


def test_a_rematch_pasted_alone_does_not_take_a_win_away_unasked():
    table = bring_in(
        finals("2026-01-03,10,8,6", names="Zoé,Max,Ida").encode(), **RULES, totals="final"
    )
    assert offered(table, finals("2026-01-03,8,10,6", names="Zoé,Max,Ida")) == "changed?"


def test_a_large_score_that_came_up_twice_still_tells_a_correction():
    older = "Date,Zoé,Max,Ida\n2026-03-14,85,249,321"
    sheet = older.replace("\n", "\n2026-03-28,174,85,346\n2026-03-21,264,254,167\n")
    table = bring_in(older.encode(), **RULES, totals="final")
    again(table, sheet, **RULES, totals="final")
    assert offered(table, sheet.replace("321", "331")) == "here here changed"


@pytest.mark.parametrize("rows", [FINALS[:1], FINALS[:2]])
def test_a_short_sheet_is_known_under_quite_another_name(rows):
    table = bring_in(finals(*rows).encode(), **RULES, totals="final")
    grown = finals(*rows, "2025-02-02,1,2", names="Zoé,Dad")
    assert again(table, grown, **RULES, totals="final") == ["here"] * len(rows) + ["new"]
    assert {name for _winners, totals in games(table) for name in totals} == {"Zoé", "Max"}


def test_a_small_result_that_comes_again_makes_no_one_person_of_two():
    table = bring_in(finals("2025-01-05,2,1").encode(), **RULES, totals="final")
    assert again(table, finals("2025-01-05,2,1", names="Zoé,Dad"), **RULES, totals="final") == [
        "new"
    ]


def test_the_same_scores_a_day_later_are_left_to_a_person(of_finals):
    [found] = compared(of_finals, finals("2025-01-27,420,333"), totals="final").matches
    assert (found.status, found.ticked) == ("changed", False)
