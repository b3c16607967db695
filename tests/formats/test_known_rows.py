"""A table remembers what was said of each sheet and its rows."""

import random

import pytest

from scoring.formats import Options, Question, read
from scoring.queries.imports import last_reading
from tests.evening import Evening
from tests.formats.test_exports import as_exported, bring_in
from tests.formats.test_importing_again import again, compared, games, take_back
from tests.formats.test_odd_rows import RECORDS
from tests.formats.test_spreadsheets import workbook
from tests.formats.test_two_readings import ROUNDS

pytestmark = pytest.mark.django_db

SUNDAY = "Zoé,Max\n30,9\n42,10\nSunday at Gran's\n61,70\n25,33"


def totals(table):
    return [(of_a_game["Zoé"], of_a_game["Max"]) for _winners, of_a_game in games(table)]


def test_a_role_is_remembered_when_the_row_moves_and_a_guest_comes():
    sheet = "Zoé,Max\n300,0\n0,20\n0,20\n210,0"
    table = bring_in(sheet.encode(), rows=((4, "left-out"),))
    grown = "Our scores\nZoé,Max,Ida\n300,0,0\n0,20,0\n0,20,0\n210,0,0\n0,20,0\n0,20,0"
    assert again(table, grown) == ["here", "new"]
    assert totals(table) == [(510, 20), (0, 40)]


@pytest.mark.parametrize("seed", range(12))
def test_roles_may_be_changed_in_any_order_and_each_round_counts_once(seed):
    chance = random.Random(seed)
    rounds = [(chance.randrange(21, 99), chance.randrange(21, 99)) for _ in range(9)]
    sheet = "Zoé,Max\n" + "\n".join(f"{zoé},{max_}" for zoé, max_ in rounds)
    table, told = bring_in(sheet.encode(), **ROUNDS), {}
    for _ in range(4):
        change = chance.choice([3, 5, 8, 10]), chance.choice(["round", "new-game", "left-out"])
        told.update([change])
        again(table, sheet, rows=(change,))
        at_once = bring_in(sheet.encode(), **ROUNDS, rows=tuple(told.items()))
        # A game that is parted from another takes the next free number.
        assert sorted(games(table), key=str) == sorted(games(at_once), key=str)


def test_footers_that_were_counted_can_be_left_out_afterwards():
    table = bring_in(RECORDS.encode(), **ROUNDS, rows=((5, "round"),))
    assert again(table, RECORDS, rows=((5, "left-out"),)) == ["changed", "changed"]
    assert totals(table) == [(117, 145), (58, 105)]


def test_a_footer_stays_out_when_it_is_out_of_date():
    table = bring_in(RECORDS.encode(), **ROUNDS, rows=((5, "left-out"),))
    again(table, RECORDS.replace("2,25,61", "2,25,61\n3,40,8"))
    assert totals(table) == [(117, 145), (98, 113)]


@pytest.mark.parametrize(
    ("sheet", "expected"),
    [
        ("Zoé,Max\n30,9\n42,11\n61,70\n25,33", [(72, 20), (86, 103)]),
        ("Max,Zoé\n9,30\n10,42\n70,61\n33,25", [(72, 19), (86, 103)]),
    ],
)
def test_a_role_outlasts_a_correction_above_it_and_moved_columns(sheet, expected):
    first = "Zoé,Max\n30,9\n42,10\n61,70\n25,33".encode()
    table = bring_in(first, **ROUNDS, rows=((4, "new-game"),))
    again(table, sheet)
    assert totals(table) == expected


def test_a_role_whose_row_has_changed_is_pointed_out():
    sheet = "Zoé,Max\n30,9\n42,10\n61,70\n25,33"
    table = bring_in(sheet.encode(), **ROUNDS, rows=((4, "new-game"),))
    notes = [compared(table, one).ledger.notes for one in (sheet, sheet.replace("70", "71"))]
    assert ["given a role last time" in " ".join(some) for some in notes] == [False, True]


@pytest.mark.parametrize("row", ["Record,0,50", "3,50,0"])
def test_a_role_does_not_reach_another_sheets_rows(row):
    sheet = "Round,Zoé,Max\n1,300,0\n2,0,20\n3,0,50\n4,210,0\nRecord,300,50"
    table = bring_in(sheet.encode(), rows=((4, "left-out"), (6, "left-out")))
    again(table, f"Round,Zoé,Max\n1,0,240\n2,130,0\n{row}")
    assert sum(totals(table)[1]) == 420


def test_a_repeat_that_was_left_out_and_then_deleted_takes_no_round_with_it():
    sheet = "Zoé,Max\n120,0\n0,85\n0,30\n0,30\n400,0"
    table = bring_in(sheet.encode(), rows=((4, "left-out"),))
    assert again(table, sheet.replace("0,30\n", "", 1)) == ["here"]


def test_a_role_outlasts_the_import_of_another_sheet():
    table = bring_in(SUNDAY.encode(), **ROUNDS, rows=((4, "new-game"),))
    again(table, "Zoé,Max\n3,4\n8,1", totals="rounds")
    assert again(table, SUNDAY + "\n5,5") == ["here", "continued"]
    assert totals(table) == [(72, 19), (91, 108), (11, 5)]


def test_two_sheets_that_are_imported_in_turn_each_keep_their_game():
    uno, golf = "Zoé,Max\n300,0\n0,20\n210,0", "Zoé,Max\n30,9\n42,10\n31,70"
    table = bring_in(uno.encode())
    again(table, golf, ruleset="any", mode="lowest-wins", target=100)
    assert again(table, uno + "\n0,45") == ["here", "new"]
    assert again(table, golf + "\n7,2") == ["here", "new"]
    assert [winners for winners, _totals in games(table)] == [["Zoé"], ["Max"], [], []]


def test_a_role_goes_with_the_import_that_is_taken_back():
    table = bring_in(SUNDAY.encode(), **ROUNDS)
    again(table, SUNDAY, rows=((4, "new-game"),))
    take_back(table)
    assert again(table, SUNDAY) == ["here"]


def test_a_role_outlasts_the_cutting_off_of_old_games():
    rows = [f"{game},{game + 10 * turn},{turn}" for game in range(1, 7) for turn in (1, 2, 3)]
    sheet = "\n".join(["Game,Zoé,Max", *rows, "6,99,99", "6,4,5"])
    table = bring_in(sheet.encode(), **ROUNDS, rows=((20, "left-out"),))
    trimmed = "\n".join(["Game,Zoé,Max", *sheet.splitlines()[13:], "7,1,2"])
    assert again(table, trimmed) == ["here", "here", "new"]


def test_a_short_sheet_with_a_row_left_out_can_be_corrected():
    sheet = "Game,Zoé,Max\n1,30,9\n1,99,99\n1,5,20"
    table = bring_in(sheet.encode(), **ROUNDS, rows=((3, "left-out"),))
    assert again(table, sheet.replace("30", "31")) == ["changed"]
    assert totals(table) == [(36, 29)]


@pytest.mark.parametrize(
    ("sheet", "expected"),
    [
        ("Zoé,Max\n120,0\n0,85\n30,0\n40,0", (190, 85)),
        ("Zoé,Max\n120,0\n0,85\n0,30\n30,0\n40,0", (190, 85)),
        ("Zoé,Maxime\n120,0\n0,85\n0,30\n40,0\n0,7", (160, 92)),
    ],
)
def test_a_row_is_known_by_whose_its_scores_are(sheet, expected):
    table = bring_in("Zoé,Max\n120,0\n0,85\n0,30\n40,0".encode(), rows=((4, "left-out"),))
    again(table, sheet)
    assert totals(table) == [expected]


def test_another_sheet_is_not_stopped_by_the_last_ones_roles():
    table = bring_in("Zoé,Max\n30,9\n42,10\n5,20\n8,8".encode(), **ROUNDS, rows=((4, "left-out"),))
    assert again(table, "Zoé,Max\n5,20") == ["new"]


def test_a_sum_that_was_counted_as_a_round_can_be_made_a_total_again():
    sheet = "Zoé,Max\n30,9\n5,20\n35,29"
    table = bring_in(sheet.encode(), **ROUNDS, rows=((4, "round"),))
    assert again(table, sheet, rows=((4, "total"),)) == ["changed"]
    assert games(table) == [(["Zoé"], {"Zoé": 35, "Max": 29})]


class GrowingSheet:
    """Numbered games, with a row now and then that its keeper says is no round."""

    def __init__(self, chance, mode):
        self.chance, self.mode = chance, mode
        self.rows, self.games = ["Game,Zoé,Max"], []

    def grow(self):
        """Gives what there is to say of it that has not been said before."""
        told = {} if self.games else {**ROUNDS, "mode": self.mode}
        rounds = [self.chance.sample(range(1, 99), 2) for _ in range(self.chance.randint(2, 5))]
        sums = tuple(map(sum, zip(*rounds, strict=True)))
        self.games.append(sums)
        self.rows += [f"{len(self.games)},{zoé},{max_}" for zoé, max_ in rounds]
        if role := self.chance.choice([None, "left-out", "total"]):
            self.rows.append(f",{sums[0] + 1},{sums[1]}")
            told["rows"] = ((len(self.rows), role),)
        return told


@pytest.mark.parametrize("seed", range(10))
def test_sheets_that_grow_in_turn_give_each_game_once(seed):
    chance = random.Random(seed)
    sheets = [GrowingSheet(chance, mode) for mode in ("highest-wins", "lowest-wins")]
    table = Evening("Zoé", "Max").table
    for sheet in chance.choices(sheets, k=7):
        told = sheet.grow()
        again(table, "\n".join(sheet.rows), **told)
    modes = [game["mode"] for game in as_exported(table)["games"]]
    _played_here, *imported = zip(totals(table), modes, strict=True)
    assert sorted(imported) == sorted((game, one.mode) for one in sheets for game in one.games)


def pad(*rows):
    """With its rounds numbered beforehand."""
    numbered = enumerate([*rows, *[","] * (12 - len(rows))], 1)
    return "\n".join(["Round,Zoé,Max", *(f"{number},{row}" for number, row in numbered)])


def test_a_pad_is_known_by_its_scores_and_not_by_its_round_numbers():
    golf = ["30,9", "42,10", "31,70"]
    table = bring_in(pad(*golf).encode(), ruleset="any", mode="lowest-wins", totals="rounds")
    again(table, pad("20,11", "5,12", "31,22"), **ROUNDS)
    read = (compared(table, pad(*rows), totals="rounds") for rows in (["34,21", "8,44"], golf))
    assert [one.ledger.reading.mode for one in read] == ["highest-wins", "lowest-wins"]


def test_roles_outlast_the_newest_rows_being_pasted_alone():
    table = bring_in(SUNDAY.encode(), **ROUNDS, rows=((4, "new-game"),))
    easter = "44,21\n99,99\n16,52\n29,38"
    again(table, f"Zoé,Max\n{easter}", totals="rounds", rows=((3, "left-out"),))
    again(table, f"{SUNDAY}\nEaster\n{easter}", rows=((7, "new-game"),))
    assert totals(table) == [(72, 19), (86, 103), (89, 111)]


def test_a_role_outlasts_a_new_column_of_round_numbers():
    table = bring_in(SUNDAY.encode(), **ROUNDS, rows=((4, "new-game"),))
    numbered = "Round,Zoé,Max\n1,30,9\n2,42,10\nSunday at Gran's\n3,61,70\n4,25,33"
    assert again(table, numbered) == ["here", "here"]


def test_a_role_that_is_lost_as_every_row_grows_is_pointed_out():
    sheet = "Name,R1,R2{}\nZoé,30,12{}\nMax,9,42{}\nRecord,30,42{}"
    table = bring_in(sheet.format(*[""] * 4).encode(), **ROUNDS, rows=((4, "left-out"),))
    notes = compared(table, sheet.format(",R3", ",5", ",20", ",20")).ledger.notes
    assert "given a role last time" in " ".join(notes)


def test_a_sheet_that_an_earlier_release_imported_is_known_by_its_sample():
    golf = "Zoé,Max\n30,9\n42,10\n31,70"
    table = bring_in(golf.encode(), ruleset="any", mode="lowest-wins", target=100, totals="rounds")
    change = table.changes.get()
    for newer in ("rows", "known_rows", "top", "foot", "opening", "earlier"):
        del change.after["reading"][newer]
    change.save()
    again(table, "Zoé,Max\n3,4\n8,1", **ROUNDS)
    assert again(table, golf + "\n7,2") == ["here", "new"]


@pytest.mark.parametrize(
    "points",
    ["Zoé,Max,Ida\n3,2,1", "Zoé,Max,Ida\n3,2,1\n2,1,3\n1,3,2", "Zoé,Max,Ida\n4,3,2\n5,3,1"],
)
def test_a_few_small_scores_do_not_make_a_sheet_an_older_one(points):
    table = bring_in(points.encode(), **{**ROUNDS, "totals": "final"})
    again(table, "Round,Zoé,Max,Ida\n1,4,5,6\n2,6,2,4", **{**ROUNDS, "mode": "lowest-wins"})
    golf = "Round,Zoé,Max,Ida\n1,2,3,4\n2,1,5,3\n3,1,3,2\n4,2,1,3"
    assert compared(table, golf, totals="rounds").ledger.reading.mode == "lowest-wins"


def test_blocks_are_forgotten_when_the_sheet_gains_a_game_column():
    blocks = "Zoé,Max\n30,9\n42,10\n\nZoé,Max\n61,70\n25,33"
    table = bring_in(blocks.encode(), **ROUNDS, layout="blocks")
    tidied = "Game,Zoé,Max\n1,30,9\n1,42,10\n2,61,70\n2,25,33\n3,44,21"
    assert again(table, tidied) == ["here", "here", "new"]


def test_a_workbook_that_was_not_the_last_import_asks_for_its_sheet():
    old = [["Zoé", "Max"], [300, 0], [0, 120], [210, 0]]
    table = bring_in(workbook(Old=old))
    again(table, "Zoé,Max\n0,44")
    options = Options(last_time=last_reading(table))
    with pytest.raises(Question, match="Which sheet"):
        read(workbook(Old=old, New=[["Zoé", "Max"], [0, 70]]), options)


def test_a_tally_of_wins_is_known_again_after_another_sheet():
    wins = "Date,Zoé,Max\n2026-01-03,1,0\n2026-01-10,0,1\n2026-01-17,1,0"
    table = bring_in(wins.encode(), **{**ROUNDS, "totals": "final"})
    again(table, "Zoé,Max\n300,0\n0,20\n210,0")
    assert again(table, wins + "\n2026-01-24,0,1") == ["here", "here", "here", "new"]
