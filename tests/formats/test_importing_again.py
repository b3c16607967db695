"""A sheet that is imported as it grows and is corrected gives each game once."""

import random
from datetime import date, timedelta

import pytest

from scoring import formats, services
from scoring.models import Change
from scoring.queries import ledgers
from scoring.queries.imports import last_reading
from scoring.services import imports, taking_back
from scoring.services.dating import DateGame
from tests.evening import Evening
from tests.formats.test_exports import as_exported, bring_in
from tests.formats.test_layouts import bg_stats

pytestmark = pytest.mark.django_db

SHEET = "Zoé,Max\n310,0\n0,95\n220,0\n0,270\n40,0\n0,260\n150,0\n0,61"


def compared(table, content, **options):
    table.refresh_from_db()
    reading = formats.Options(**options, last_time=last_reading(table))
    return imports.compare(table, formats.read(content.encode(), reading))


def again(table, content, ticks=None, **options):
    comparison = compared(table, content, **options)
    with imports.staging(table, comparison.ledger, ticks, comparison) as action:
        services.commit(table, action)
    return [str(one.status) for one in comparison.matches]


def games(table):
    return [
        (game["winners"], {one["player"]: one["total"] for one in game["standings"]})
        for game in as_exported(table)["games"]
    ]


def take_back(table):
    table.refresh_from_db()
    with taking_back.staging(table, taking_back.offer(table).change.version) as action:
        services.commit(table, action)


@pytest.fixture
def table():
    return bring_in(SHEET.encode())


@pytest.fixture
def evening():
    evening = Evening("Zoé", "Max")
    again(evening.table, SHEET)
    return evening


def test_an_unfinished_game_is_continued(table):
    assert again(table, SHEET + "\n400,0\n0,3") == ["here", "here", "continued", "new"]
    assert games(table)[2:] == [(["Zoé"], {"Zoé": 550, "Max": 61}), ([], {"Zoé": 0, "Max": 3})]


def test_a_new_players_column_doubles_nothing(table):
    wider = SHEET.replace("\n", ",0\n").replace("Max,0", "Max,Ida") + ",0"
    assert again(table, wider) == ["here"] * 3


def test_a_corrected_cell_changes_its_game(table):
    assert again(table, SHEET.replace("95", "59")) == ["changed", "here", "here"]
    assert games(table)[0] == (["Zoé"], {"Zoé": 530, "Max": 59})
    assert len(games(table)) == 3


def test_a_respelt_name_is_the_same_person(table):
    comparison = compared(table, respelt := SHEET.replace("Zoé", "Zoe") + "\n400,0")
    assert "“Zoe” is taken for Zoé." in comparison.ledger.notes
    assert again(table, respelt) == ["here", "here", "continued"]
    assert as_exported(table)["players"] == ["Zoé", "Max"]


def test_another_target_cuts_the_same_rounds_afresh_and_is_remembered(table):
    again(table, SHEET, target=300)
    right = games(bring_in(SHEET.encode(), target=300))
    assert sorted(games(table), key=str) == sorted(right, key=str)
    assert set(again(table, SHEET)) == {"here"}


def test_other_scores_of_the_same_people_are_new(table):
    assert again(table, "Zoé,Max\n0,310\n17,0\n0,222") == ["new"]


def test_a_deleted_game_and_a_merged_spelling_do_not_come_back(evening):
    again(evening.table, other := "Zoe,Ida\n505,0\n0,12")
    evening.do(services.MergePlayers(merged=evening.ids["Zoe"], into=evening.ids["Zoé"]))
    evening.do(services.DeleteGame(game=2, seen=evening.version))
    assert again(evening.table, SHEET) == ["deleted", "here", "here"]
    assert again(evening.table, other + "\n7,0") == ["here", "continued"]
    assert sorted(evening.ids) == ["Ida", "Max", "Zoé"]
    again(evening.table, SHEET, imports.Ticks({0: True}))
    assert again(evening.table, SHEET) == ["here"] * 3


def test_a_correction_made_here_is_not_undone_by_the_sheet(evening, client):
    path = f"/api/v1/tables/{evening.table.play_key}/games/2/rounds/2"
    client.patch(path, {"seen": evening.version, "pile": {"points": 90}}, "application/json")
    assert again(evening.table, SHEET) == ["here"] * 3
    assert again(evening.table, SHEET.replace("220", "221")) == ["changed", "here", "here"]
    assert games(evening.table)[1][1] == {"Zoé": 530, "Max": 90}


def test_a_look_alike_can_be_kept_apart(table):
    again(table, SHEET.replace("95", "59"), imports.Ticks(apart={0}))
    assert len(games(table)) == 4


def test_a_later_export_continues_the_games_of_an_earlier_one():
    played = Evening()
    played.round("Ana", Ben="7", Cy="skip")
    early = ledgers.table_json(played.table)
    copy = bring_in(early.encode())
    played.round("Ben", pile=500)
    played.rematch()
    assert again(copy, ledgers.table_json(played.table)) == ["continued", "new"]
    assert again(copy, early) == ["here"]
    assert games(copy) == games(played.table)


def test_what_the_first_release_imported_is_recognised_and_read_alike():
    table = bring_in(SHEET.encode(), target=300)
    Change.objects.filter(table=table).update(before=None, after={"games": 3})
    assert again(table, SHEET + "\n0,1") == ["here", "here", "here", "new"]


def test_bg_stats_again_adds_only_its_new_plays():
    tie = [("8", False), ("8", True)]
    table = bring_in(bg_stats(tie, [(None, True), (None, False)]).encode())
    later = bg_stats(tie, [(None, True), (None, False)], [(None, False), (None, True)])
    assert again(table, later) == ["here", "here", "new"]
    assert [winners for winners, _totals in games(table)] == [["Max"], ["Zoé"], ["Max"]]
    assert games(bring_in(ledgers.table_json(table).encode())) == games(table)


def test_an_import_is_taken_back_whole_with_what_it_replaced(evening):
    before = games(evening.table)
    again(evening.table, SHEET.replace("95", "59").replace("Max", "Max,Ida") + "\n400,0\n0,0,9")
    assert "Ida" in evening.ids
    take_back(evening.table)
    assert (games(evening.table), sorted(evening.ids)) == (before, ["Max", "Zoé"])
    take_back(evening.table)
    assert len(games(evening.table)) == 1
    assert again(evening.table, SHEET) == ["new"] * 3


def test_an_import_that_is_taken_back_takes_its_reading_with_it(evening):
    again(evening.table, SHEET, target=300)
    assert last_reading(evening.table).target == 300
    take_back(evening.table)
    assert again(evening.table, SHEET) == ["here"] * 3


def test_taking_back_keeps_a_game_that_was_played_on_and_never_empties_the_table(table, client):
    with pytest.raises(services.Invalid, match="Delete the table instead"):
        take_back(table)
    path = f"/api/v1/tables/{table.play_key}/games/3/rounds/3"
    client.patch(path, {"went_out": "Max", "pile": {"points": 4}}, "application/json")
    take_back(table)
    assert games(table) == [([], {"Zoé": 150, "Max": 65})]


NAMES = ["Zoé", "Max", "Ida", "Léon", "Kim"]
RULES = {"ruleset": "any", "mode": "highest-wins", "target": None}


def columns(played):
    rows = [["Game", "Date", *NAMES]]
    for number, (day, rounds) in enumerate(played, 1):
        rows += [[number, day, *(one.get(name, "") for name in NAMES)] for one in rounds]
    return rows


def long(played):
    rows = [["Date", "Game", "Round", "Player", "Score"]]
    for number, (day, rounds) in enumerate(played, 1):
        rows += [[day, number, n, *cell] for n, one in enumerate(rounds, 1) for cell in one.items()]
    return rows


def a_row_a_player(played):
    rows = [["Game", "Date", "Name", *(f"Hand {n}" for n in range(1, 9))]]
    for number, (day, rounds) in enumerate(played, 1):
        rows += [[number, day, name, *(one[name] for one in rounds)] for name in rounds[0]]
    return rows


def blocks(played):
    rows = []
    for day, rounds in played:
        rows += [[day], list(rounds[0]), *(list(one.values()) for one in rounds), []]
    return rows


def pages(played):
    """Four rounds to a page, each headed by those who are on it."""
    rounds = [(number, one) for number, (_day, game) in enumerate(played, 1) for one in game]
    rows = []
    for start in range(0, len(rounds), 4):
        page = rounds[start : start + 4]
        names = list(dict.fromkeys(name for _number, one in page for name in one))
        rows += [
            ["Game", *names],
            *([n, *(one.get(name, "") for name in names)] for n, one in page),
        ]
        rows.append([])
    return rows


@pytest.mark.parametrize("layout", [columns, long, a_row_a_player, blocks, pages])
@pytest.mark.parametrize("seed", [*range(7), 28])
def test_a_sheet_that_grows_and_is_edited_gives_each_game_once(layout, seed):
    dice = random.Random(seed)

    def new_round(players):
        return {name: dice.randint(0, 90) for name in players}

    def new_game(number):
        players = dice.sample(NAMES, dice.randint(2, 4))
        day = date(2025, 1, 13) + timedelta(7 * number)
        return day, [new_round(players) for _ in range(dice.randint(1, 5))]

    def right(rounds):
        totals = {name: sum(one[name] for one in rounds) for name in rounds[0]}
        return sorted(name for name in totals if totals[name] == max(totals.values())), totals

    answers = {"totals": "rounds"} | ({"layout": "columns"} if layout is pages else {})
    played, table = [new_game(0), new_game(1)], Evening("Zoé", "Max").table
    for _ in range(4):
        sheet = "\n".join(",".join(map(str, row)) for row in layout(played))
        try:
            again(table, sheet, **RULES)
        except formats.Question as question:
            assert question.option in answers  # noqa: PT017
            again(table, sheet, **RULES, **answers)
        assert [(sorted(won), totals) for won, totals in games(table)[1:]] == [
            right(rounds) for _day, rounds in played
        ]
        last = played[-1][1]
        last += [new_round(last[0])] * (len(last) < 8 and dice.random() < 0.5)
        edited = dice.choice(dice.choice(played)[1])
        edited[dice.choice(list(edited))] += 1
        played += [new_game(len(played) + n) for n in range(dice.randint(0, 2))]


@pytest.mark.parametrize("seed", range(12))
def test_an_unmarked_sheet_that_grows_or_is_retargeted_is_as_if_imported_once(seed):
    dice = random.Random(seed)
    rows, target, table = [], 500, Evening("Zoé", "Max").table
    for _ in range(4):
        for _ in range(dice.randint(3, 12)):
            rows.append([0, 0, 0])
            rows[-1][dice.randrange(3)] = dice.randint(1, 330)
        if dice.random() < 0.4:
            target = dice.choice([200, 300, 500, 1000])
        sheet = "\n".join(",".join(map(str, row)) for row in [NAMES[:3], *rows])
        again(table, sheet, target=target, totals="rounds")
        once = bring_in(sheet.encode(), target=target, totals="rounds")
        assert sorted(games(table)[1:], key=str) == sorted(games(once), key=str)


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("highest", [1, 4])
def test_small_scores_of_other_evenings_are_never_taken_for_corrections(seed, highest):
    dice = random.Random(seed)

    def sheet():
        rows = [[n // 8, *(dice.randint(0, highest) for _ in range(4))] for n in range(8, 56)]
        return "\n".join(",".join(map(str, row)) for row in [["Game", *NAMES[:4]], *rows])

    table = bring_in(sheet().encode(), **RULES, totals="rounds")
    assert again(table, sheet(), totals="rounds") == ["new"] * 6


@pytest.mark.parametrize(
    ("row", "status", "ticked"),
    [
        ("2025-01-20,Splendor,10,15,8", "new", True),
        ("2025-01-21,Catan,10,8,8", "new", True),
        ("2025-01-20,Catan,10,8,8", "changed", True),
        ("2025-06-20,Catan,10,7,8", "changed", False),
    ],
)
def test_a_game_of_one_row_is_told_by_its_name_and_day(row, status, ticked):
    header = "Date,Game,Zoé,Max,Ida\n"
    table = bring_in(f"{header}2025-01-20,Catan,10,7,8".encode(), **RULES)
    [found] = compared(table, header + row).matches
    assert (found.status, found.ticked) == (status, ticked)


def test_a_similar_name_in_another_game_is_another_person():
    table = bring_in(b"Game,Christophe,Max,Ida\nCatan,10,7,0", **RULES)
    again(table, "Game,Christopher,Max,Ida\nSplendor,10,7,0")
    assert "Christopher" in as_exported(table)["players"]


def test_another_sheet_is_not_read_as_the_last_one_was():
    table = bring_in(b"Game,Zoe,Max\n1,30,4\n1,3,12\n2,25,1\n2,4,9", **RULES)
    with pytest.raises(formats.Question, match="running totals"):
        compared(table, "Game,Zoe,Max\n1,50,10\n1,55,20\n1,60,40\n1,62,70")
    assert compared(table, "Zoe,Max\n60,0\n0,120\n9,0").ledger.reading.ruleset == "uno"


def test_a_corrected_date_is_not_lost_unasked(evening):
    uid = evening.table.games.get(number=4).uid
    evening.do(DateGame(game=uid, seen=evening.version, day=date(2025, 3, 20)))
    found = compared(evening.table, SHEET + "\n400,0").matches[-1]
    assert (found.status, found.ticked, found.loses_work) == ("continued", False, True)


def test_our_csv_with_a_respelt_heading_keeps_its_teams_and_winners():
    played = Evening("Ana", "Ben", "Cy", "Dev", teams=(("Ana", "Cy"), ("Ben", "Dev")))
    played.round("Ana", pile=540)
    header, rows = ledgers.table_csv(played.table).split("\n", 1)
    copy = bring_in(f"{header.replace('Ben', 'Benoît')}\n{rows}".encode())
    assert games(copy) == [(["Ana", "Cy"], {"Ana": 540, "Cy": 540, "Benoît": 0, "Dev": 0})]


def test_a_short_game_is_known_after_its_date_is_corrected():
    played = Evening("Zoé", "Max", target=100)
    played.round("Zoé", pile=120)
    exported = ledgers.table_json(played.table)
    played.do(DateGame(game=played.game.row.uid, seen=played.version, day=date(2023, 3, 4)))
    assert again(played.table, exported) == ["here"]


def test_rounds_that_are_cut_into_other_games_replace_their_first_reading():
    sheet, told = "Zoé,Max\n31,4\n9,52\n\nZoé,Max\n18,3\n2,27", {**RULES, "totals": "rounds"}
    table = bring_in(sheet.encode(), **told, layout="columns")
    assert again(table, sheet, **told, layout="blocks") == ["changed"]
    assert games(table) == [(["Max"], {"Max": 56, "Zoé": 40}), (["Max"], {"Max": 30, "Zoé": 20})]
    assert again(table, sheet, **told, layout="columns") == ["changed"]
    assert games(table) == [([], {"Max": 86, "Zoé": 60})]


@pytest.mark.parametrize("later", ["5,12", "5,12\n40,33\n61,70"])
@pytest.mark.parametrize("answers", [("same-game", "new-game"), ("new-game", "same-game")])
def test_running_totals_that_are_cut_another_way_count_once(later, answers):
    sheet, told = f"Zoé,Max\n20,3\n55,8\n90,11\n{later}", {**RULES, "totals": "running"}
    table = bring_in(sheet.encode(), **told, unclear_rows=answers[0])
    assert again(table, sheet, **told, unclear_rows=answers[1]) == ["changed"]
    assert games(table) == games(bring_in(sheet.encode(), **told, unclear_rows=answers[1]))
    assert set(again(table, sheet)) == {"here"}


@pytest.mark.parametrize("answers", [("same-game", "new-game"), ("new-game", "same-game")])
def test_a_wrong_answer_about_a_remark_is_put_right_by_the_other(answers):
    sheet, told = "Zoé,Max\n10,20\n5,6\nwell done,Max\n8,9\n30,2", {**RULES, "totals": "rounds"}
    table = bring_in(sheet.encode(), **told, unclear_rows=answers[0])
    assert again(table, sheet, **told, unclear_rows=answers[1]) == ["changed"]
    assert games(table) == games(bring_in(sheet.encode(), **told, unclear_rows=answers[1]))
    assert set(again(table, sheet)) == {"here"}


@pytest.mark.parametrize("seed", range(12))
def test_a_remark_may_be_taken_for_names_or_not_and_each_round_still_counts_once(seed):
    chance = random.Random(seed)
    figures = chance.sample(range(20, 250), chance.choice([6, 12, 25]))
    rows = ["Zoé,Max", *(chance.choice([f"{one},0", f"0,{one}"]) for one in figures)]
    at, remark = chance.randrange(2, len(rows)), chance.choice(["well done,Zoé", "Zoé,Ida"])
    marked = "\n".join([*rows[:at], remark, *rows[at:]])
    readings = [(marked, "new-game"), (marked, "same-game"), (marked, "new-game")]
    (sheet, answer), *later = [*readings, ("\n".join(rows), None)][seed % 2 :]

    table = bring_in(sheet.encode(), totals="rounds", unclear_rows=answer)
    for sheet, answer in later:
        told = {"totals": "rounds", "unclear_rows": answer}
        again(table, sheet, **told)
        right = games(bring_in(sheet.encode(), **told))
        assert sorted(games(table), key=str) == sorted(right, key=str)


def test_a_remark_that_scored_nothing_gives_its_seat_back():
    sheet = "Zoé,Max\n510,0\noops,Max\n0,130"
    table = bring_in(sheet.encode(), totals="rounds", unclear_rows="new-game")
    assert again(table, sheet, unclear_rows="same-game") == ["here", "changed"]
    assert as_exported(table)["players"] == ["Zoé", "Max"]


def test_a_win_to_nil_over_someone_else_is_another_game():
    told = {**RULES, "totals": "final"}
    table = bring_in("Date,Zoé,Max,Ida\n2026-01-03,2,0,\n2026-01-03,1,,3".encode(), **told)
    before = games(table)
    later = "Date,Zoé,Max,Ida\n2026-01-04,2,,0\n2026-01-04,,1,4"
    assert again(table, later, **told) == ["new", "new"]
    assert games(table)[:2] == before


def test_the_same_result_a_day_later_is_the_new_one_where_the_latest_come_first():
    told, rows = {**RULES, "totals": "final"}, "2026-01-03,1,0\n2026-01-02,0,1"
    table = bring_in(f"Date,Zoé,Max\n{rows}".encode(), **told)
    assert again(table, f"Date,Zoé,Max\n2026-01-04,1,0\n{rows}", **told) == ["new", "here", "here"]


def test_names_in_another_order_written_into_a_game_double_no_round():
    told, first, rest = {**RULES, "totals": "rounds"}, "Zoé,Max\n30,9\n12,40", "5,20\n33,8"
    table = bring_in(f"{first}\n{rest}".encode(), **told)
    assert again(table, f"{first}\n\nMax,Zoé\n{rest}", **told, layout="blocks") == ["changed"]
    assert [sum(totals.values()) for _winners, totals in games(table)] == [91, 66]


@pytest.mark.parametrize("scoring", [{}, RULES])
def test_names_written_into_a_game_part_it_and_double_no_round(scoring):
    told, first, rest = {**scoring, "totals": "rounds"}, "Zoé,Max\n30,0\n0,8", "0,9\n14,0\n3,0"
    table = bring_in(f"{first}\n{rest}".encode(), **told)
    assert again(table, f"{first}\n\nZoé,Max\n{rest}", **told, layout="blocks") == ["changed"]
    assert [totals for _won, totals in games(table)] == [
        {"Zoé": 30, "Max": 8},
        {"Zoé": 17, "Max": 9},
    ]


@pytest.mark.parametrize(
    ("first", "later"),
    [("Zoé,Max\n10,7", "Zoé,Ida\n7,10"), ("Zoé,Max,Raf\n10,7,3", "Zoé,Ida,Raf\n3,10,7")],
)
def test_a_chosen_layout_lets_no_other_game_replace_one_with_its_figures(first, later):
    told = {**RULES, "totals": "final"}
    table = bring_in(first.encode(), **told)
    assert again(table, later, **told, layout="columns") == ["new"]


def test_a_loser_to_nil_under_a_new_name_doubles_no_game():
    told, rows = {**RULES, "totals": "final"}, "1,0\n0,1\n1,0"
    table = bring_in(f"Zoé,Mum\n{rows}".encode(), **told)
    again(table, f"Zoé,Claire\n{rows}\n0,1", **told)
    assert len(games(table)) == 4


def test_an_answer_may_change_as_the_first_round_is_corrected():
    sheet = "Zoé,Max\n0,202\nwell done,Zoé\n0,43\n0,143\n0,188"
    table = bring_in(sheet.encode(), totals="rounds", unclear_rows="same-game")
    assert again(table, sheet.replace("202", "203"), unclear_rows="new-game") == ["changed"]
    assert [sum(totals.values()) for _winners, totals in games(table)] == [203, 374]


@pytest.mark.parametrize("remark", ["", "\nwell done,Zoé\n1,0"])
def test_another_sheet_of_tallies_is_not_taken_for_this_ones_new_games(remark):
    told = {**RULES, "totals": "rounds", "target": 2, "unclear_rows": "same-game"}
    table = bring_in((sheet := "Zoé,Max\n1,0\n0,1\n1,0").encode(), **told)
    again(table, "Ida,Raf\n0,1\n0,1", **told)
    assert set(again(table, f"{sheet}\n0,1\n0,1{remark}", **told)[1:]) == {"new"}


@pytest.mark.parametrize("remark", ["", "\n,well done,Zoé\n2026-06-25,121,7,"])
def test_other_peoples_game_on_another_day_is_new_whatever_its_figures(remark):
    told, names = {**RULES, "totals": "final", "unclear_rows": "same-game"}, "Date,Zoé,Max,Ida"
    table = bring_in(f"{names}\n2026-01-03,121,98,\n2026-01-10,105,121,".encode(), **told)
    later = f"{names}\n2026-01-10,105,121,\n2026-06-24,,98,121{remark}"
    assert again(table, later, **told)[:2] == ["here", "new"]


@pytest.mark.parametrize("remark", ["", "well done,Zoé\n"])
def test_a_game_that_is_longer_here_does_not_reach_into_the_sheets_next(remark):
    told = {"totals": "rounds", "layout": "blocks", "unclear_rows": "same-game"}
    table = bring_in("Zoé,Max\n120,0\n0,95\n220,0\n200,0".encode(), totals="rounds")
    sheet = f"Zoé,Max\n120,0\n0,95\n220,0\n\nZoé,Max\n0,310\n{remark}40,0\n0,260"
    assert again(table, sheet, **told) == ["here", "new"]


def test_deleting_a_row_that_was_taken_for_names_doubles_no_round():
    sheet, told = "Zoé,Max\n10,20\n5,6\n\nPizza,Break\n8,9\n30,2", {**RULES, "totals": "rounds"}
    table = bring_in(sheet.encode(), **told, unclear_rows="new-game")
    assert again(table, sheet.replace("\n\nPizza,Break", ""), **told) == ["changed"]
    assert games(table) == [([], {"Zoé": 53, "Max": 37})]
    assert sorted(table.players.values_list("name", flat=True)) == ["Max", "Zoé"]


def test_a_change_that_was_left_unticked_stays_unticked(table):
    edited = SHEET.replace("95", "59") + "\n400,0"
    assert again(table, edited, imports.Ticks({0: False})) == ["changed", "here", "continued"]
    assert again(table, edited + "\n0,8") == ["changed", "here", "here", "new"]
    assert games(table)[0] == (["Zoé"], {"Zoé": 530, "Max": 95})
    assert compared(table, edited.replace("59", "69")).matches[0].ticked


def test_a_short_game_that_was_redated_and_deleted_does_not_come_back():
    played = Evening("Zoé", "Max", target=100)
    played.round("Zoé", pile=120)
    exported = ledgers.table_json(played.table)
    played.do(DateGame(game=played.game.row.uid, seen=played.version, day=date(2023, 3, 4)))
    played.rematch()
    played.do(services.DeleteGame(game=1, seen=played.version))
    assert again(played.table, exported) == ["deleted"]


@pytest.mark.parametrize("seed", range(12))
def test_a_sheet_that_is_corrected_and_retargeted_at_once_counts_each_point_once(seed):
    dice = random.Random(seed)

    def row():
        scorer = dice.randrange(3)
        return [dice.randint(10, 190) * (place == scorer) for place in range(3)]

    rows, table = [row() for _ in range(dice.randint(8, 25))], Evening("Zoé", "Max").table
    for target in dice.sample([200, 300, 500, 1000], 3):
        sheet = "\n".join(",".join(map(str, one)) for one in [NAMES[:3], *rows])
        matches = compared(table, sheet, target=target, totals="rounds").matches
        ticks = imports.Ticks({one.places[0]: True for one in matches if one.replaces})
        again(table, sheet, ticks, target=target, totals="rounds")
        assert sum(sum(totals.values()) for _won, totals in games(table)) == sum(map(sum, rows))
        rows[dice.randrange(len(rows))] = row()
        rows += [row() for _ in range(dice.randint(0, 6))]


def test_deleting_the_row_that_marked_a_game_doubles_none_of_its_other_rounds():
    rows = ["Game,Zoé,Max", "1,31,40", ",52,27", ",44,90", "2,66,35", ",28,71", ",93,58"]
    table = bring_in("\n".join(rows).encode(), **RULES, totals="rounds")
    again(table, "\n".join(rows[:4] + rows[5:]))
    assert [totals for _winners, totals in games(table)] == [{"Zoé": 248, "Max": 286}]
