"""Sheets in the shapes that people keep, and the files of other programs."""

import io
import json
import re
import zipfile

import pytest

from scoring.formats import Question, Unreadable
from scoring.formats.plans import Layout
from tests.formats.test_spreadsheets import ledger, workbook

HIGH = {"ruleset": "any", "mode": "highest-wins", "target": None}
LOW = {"mode": "lowest-wins", "target": 100}


def outcome(content, **options):
    """Each game, as "Zoé* 30, Max 20", with a star for a winner."""

    def standing(game, one):
        return (
            f"{game.setup.names[one.player]}{'*' * (one.player in game.result.winners)} {one.total}"
        )

    games = ledger(content, **options).games
    return [", ".join(standing(game, one) for one in game.result.standings) for game in games]


SHEETS = {
    "a row a player a round": (
        "Manche;Joueur;Points\n1;Zoé;31\n1;Max;0\n2;Max;8\n2;zoé;0",
        {},
        ["Zoé 31, Max 8"],
    ),
    "the same, sorted by player": (
        "Who,Match,Round,Score\nZoé,1,1,3\nZoé,1,2,1\nZoé,2,1,0\nMax,1,1,2\nMax,1,2,1\nMax,2,1,7",
        HIGH,
        ["Zoé* 4, Max 3", "Max* 7, Zoé 0"],
    ),
    "names and games typed in several ways": (
        "Game,Round,Who,Pts\n1,1,Zoe.,3\n1.0,1,Max,2\n1,2,Zoé,4\n1,2,Max,1\n2,1,Zoé,0\n2,1,Max,1",
        HIGH,
        ["Zoé* 7, Max 3", "Max* 1, Zoé 0"],
    ),
    "two people whose names differ by an accent": (
        "Round,Player,Score\n1,Zoé,3\n1,Zoe,2\n2,Zoé,1\n2,Zoe,9",
        HIGH,
        ["Zoe 11, Zoé 4"],
    ),
    "only each round's winner": ("Winner,Points\nZoé,31\nMax,8\nZoé,2", {}, ["Zoé 33, Max 8"]),
    "a column a round": (
        "Player,R1,R2,R3,Total\nZoé,9,0,4,13\nMax,0,6,1,7\n\nZoé,1,0,,1\nIda,0,8,,8",
        HIGH,
        ["Zoé* 13, Max 7", "Ida* 8, Zoé 1"],
    ),
    "rounds headed by their numbers": (",1,2,3\nZoé,9,0,4\nMax,0,6,1", HIGH, ["Zoé 13, Max 7"]),
    "no headings at all": ("Zoé,9,0,4\nMax,0,6,1", HIGH, ["Zoé 13, Max 7"]),
    "a column a game": (
        "Name,Game 1,Game 2\nZoé,9,2\nMax,4,6",
        HIGH,
        ["Zoé* 9, Max 4", "Max* 6, Zoé 2"],
    ),
    "blocks": (
        "# Fridays\n2025-05-02\nZoé Max\n0 8\n6 0\n\n2025-05-09\nIda Max Zoé\n0 4 9\n2 0 1",
        LOW,
        ["Zoé* 6, Max 8", "Ida 2, Max 4, Zoé 10"],
    ),
    "an id for each game": (
        "match_id,Zoé,Max\n7,9,2\n7,1,3\n8,2,4",
        HIGH,
        ["Zoé* 10, Max 5", "Max* 4, Zoé 2"],
    ),
    "an evening of two games": (
        "Session,Zoé,Max\n1,500,0\n1,0,20\n2,7,0",
        {},
        ["Zoé* 500, Max 0", "Max* 20, Zoé 0", "Zoé 7, Max 0"],
    ),
    "a game that goes on past the target": (
        "Game,Zoé,Max\n1,600,0\n1,0,700\n2,5,0",
        {},
        ["Max* 700, Zoé 600", "Zoé 5, Max 0"],
    ),
    "labels": ("Zoé,Max\nGame 1,\n30,0\n0,9\nGame 2,\n0,4", {}, ["Zoé* 30, Max 9", "Max 4, Zoé 0"]),
    "a total under each game": (
        ",Zoé,Max\n,30,0\n,0,9\nTotal,30,9\n,0,44\n,5,0\nTotal,5,44",
        {},
        ["Zoé* 30, Max 9", "Max* 44, Zoé 5"],
    ),
    "a total after each round": (
        ",Zoé,Max\n,30,0\nTotal,30,0\n,0,9\nTotal,30,9\n,4,0\nTotal,34,9",
        {},
        ["Zoé 34, Max 9"],
    ),
    "a guest": (
        "Game,Zoé,Max,Ida\n1,,60,\n1,20,,\n2,,9,4\n2,8,,1",
        LOW,
        ["Zoé* 20, Max 60", "Ida 5, Zoé 8, Max 9"],
    ),
    "a guest, with nothing to mark the games": (
        "Zoé,Max,Ida\n,60,\n20,,\n,50,\n,9,4\n8,,1",
        {"mode": "own-cards", "target": 100},
        ["Zoé* 20, Max 110", "Ida 5, Zoé 8, Max 9"],
    ),
    "a lone score that looks like a date": ("Zoé,Max\n1.2e+02,\n,8\n9,", {}, ["Zoé 129, Max 8"]),
    "a winner column": (
        "Game,Zoé,Max,Winner\nGolf,10,7,Max\nCatan,6,10,Max",
        HIGH,
        ["Max* 7, Zoé 10", "Max* 10, Zoé 6"],
    ),
    "a total under the names": (
        "Name,R1,R2\nZoé,9,1\nMax,2,3\nTotal,11,4",
        HIGH,
        ["Zoé* 10, Max 5"],
    ),
    "an average under the names": (
        "Name,Game 1,Game 2\nZoé,9,2\nMax,4,6\nAverage,7,4",
        HIGH,
        ["Zoé* 9, Max 4", "Max* 6, Zoé 2"],
    ),
    "a column a day": (
        "Name,2025-01-03,2025-01-10\nZoé,9,2\nMax,4,6",
        HIGH,
        ["Zoé* 9, Max 4", "Max* 6, Zoé 2"],
    ),
    "a player called Victoire": (
        "Victoire,Max\n300,0\n0,120\n250,0",
        {},
        ["Victoire* 550, Max 120"],
    ),
    "an unlabelled total under each game": (
        "Game,Zoé,Max\n1,10,7\n1,5,20\n1,4,2\n,19,29\n2,30,7\n2,5,2\n2,1,3\n,36,12",
        {**HIGH, "totals": "rounds"},
        ["Max* 29, Zoé 19", "Zoé* 36, Max 12"],
    ),
    "a hand a day": ("Date,Zoé,Max\n2026-03-03,31,0\n2026-03-04,0,8", LOW, ["Max 8, Zoé 31"]),
    "running totals of two games, a row a day": (
        "Date,Zoé,Max\n2026-03-03,200,0\n2026-03-04,200,150\n2026-03-05,520,150\n2026-03-06,0,40",
        {},
        ["Zoé* 520, Max 150", "Max 40, Zoé 0"],
    ),
    "running totals that dip overnight": (
        "Date,Zoé,Max\n2026-03-03,10,20\n,35,42\n2026-03-04,33,39\n,60,105",
        {"ruleset": "skyjo", "totals": "running"},
        ["Zoé* 60, Max 105"],
    ),
    "running totals that start again on another day": (
        "Date,Zoé,Max\n2026-03-01,25,42\n,52,60\n2026-03-08,30,12\n,80,66",
        {**HIGH, "totals": "running"},
        ["Max* 60, Zoé 52", "Zoé* 80, Max 66"],
    ),
    "running totals that plunge overnight within a numbered game": (
        "Date,Game,Zoé,Max\n2026-03-03,1,50,60\n2026-03-04,1,4,5\n2026-03-04,1,90,70",
        {**HIGH, "totals": "running", "unclear_rows": "same-game"},
        ["Zoé* 90, Max 70"],
    ),
    "a round a day, each a little smaller": (
        "Date,Zoé,Max\n2026-03-01,140,\n2026-03-02,,130\n2026-03-03,120,\n2026-03-04,,110",
        {},
        ["Zoé 260, Max 240"],
    ),
    "initials": ("Led,Zoé,Max\nZ,31,0\nM,0,8", {}, ["Zoé 31, Max 8"]),
    "a date among the headings": ("Zoé,Max,1/5/2025\n31,0,\n0,8,", {}, ["Zoé 31, Max 8"]),
    "a year and a rank": ("Year,Zoé,Max,Rank\n2024,31,0,1\n2025,0,8,2", {}, ["Zoé 31, Max 8"]),
}


@pytest.mark.parametrize("shape", SHEETS)
def test_a_shape_is_read(shape):
    content, options, expected = SHEETS[shape]
    assert outcome(content, **options) == expected


@pytest.mark.parametrize("layout", Layout)
def test_any_shape_in_any_layout_is_read_or_stops_with_a_flag(layout):
    for content, options, _expected in SHEETS.values():
        try:
            result = ledger(content, **options, layout=layout).games
        except Unreadable as stop:
            result = stop.flags
        assert result, content


@pytest.mark.parametrize(
    ("sheet", "options", "option", "answer", "expected"),
    [
        ("Zoé,Max\n290,\n,70\n300,\n,520", {}, "totals", "running", ["Max* 520, Zoé 300"]),
        (
            "Zoé,Max\n20,45\n75,30\n60,90\n140,155\n210,150",
            HIGH,
            "totals",
            "running",
            ["Zoé 210, Max 150"],
        ),
        (
            "Game,Zoé,Max\nCatan,10,7\nCatan,6,10\nAzul,60,70",
            HIGH,
            "totals",
            "final",
            ["Zoé* 10, Max 7", "Max* 10, Zoé 6", "Max* 70, Zoé 60"],
        ),
        (
            "Date,Zoé,Max,Winner\n2026-03-03,51,32,Zoé\n2026-03-10,28,50,Max\n2026-03-17,53,9,Zoé",
            HIGH,
            "totals",
            "final",
            ["Zoé* 51, Max 32", "Max* 50, Zoé 28", "Zoé* 53, Max 9"],
        ),
        (
            "Date,Zoé,Max,Ida\n2026-03-03,51,32,\n2026-03-10,,50,28\n2026-03-17,53,,10",
            HIGH,
            "totals",
            "final",
            ["Zoé* 51, Max 32", "Max* 50, Ida 28", "Zoé* 53, Ida 10"],
        ),
        (
            "Date,Zoé,Max,Ida\n2026-03-03,0,32,4\n2026-03-10,9,0,28\n2026-03-17,5,1,0",
            LOW,
            "totals",
            "rounds",
            ["Zoé 14, Ida 32, Max 33"],
        ),
        (
            "Date,Zoé,Max\n2026-03-03,31,22\n2026-03-10,38,50",
            HIGH,
            "totals",
            "final",
            ["Zoé* 31, Max 22", "Max* 50, Zoé 38"],
        ),
        (
            "Date,Zoé,Max\n2026-03-03,31,22\n2026-03-04,25,50\n2026-03-05,70,61",
            HIGH,
            "totals",
            "running",
            ["Zoé 70, Max 61"],
        ),
        (
            "Date,Zoé,Max\n2026-03-03,31,22\n2026-03-03,8,50\n2026-03-10,9,2\n2026-03-10,7,30",
            HIGH,
            "totals",
            "final",
            ["Zoé* 31, Max 22", "Max* 50, Zoé 8", "Zoé* 9, Max 2", "Max* 30, Zoé 7"],
        ),
        (
            "Date,Zoé,Max\n5 Jan,31,22\n12 Jan,8,50",
            HIGH,
            "totals",
            "final",
            ["Zoé* 31, Max 22", "Max* 50, Zoé 8"],
        ),
        (
            "Date,Zoé,Max\n2026-03-03,10,20\n,35,22\n,40,30\n,60,48\n"
            "2026-03-10,5,9\n,25,19\n,30,31\n,45,49",
            HIGH,
            "totals",
            "running",
            ["Zoé* 60, Max 48", "Max* 49, Zoé 45"],
        ),
        (
            "Zoé,Max,Rounds played\n5,0,4\n0,9,12",
            {},
            "column",
            (("Rounds played", "left-out"),),
            ["Max 9, Zoé 5"],
        ),
        ("Zoé,Max\n1,5\n2,0\n3,9\n4,2", HIGH, "column", (("A", "player"),), ["Max 16, Zoé 10"]),
        ("Zoé,Max\n5,2\n-4,9", {}, "ruleset", "any", ["Max 11, Zoé 1"]),
        (
            "Zoé,Max,pot_size\n5,0,40\n0,9,12",
            {},
            "column",
            (("pot_size", "left-out"),),
            ["Max 9, Zoé 5"],
        ),
        (
            "Leg,Zoé,Max\n1,5,0\n1,0,2\n2,0,9\n2,1,0",
            {},
            "column",
            (("Leg", "game"),),
            ["Zoé* 5, Max 2", "Max 9, Zoé 1"],
        ),
        (
            "Name,Score,Points\nZoé,5,1\nMax,3,8",
            HIGH,
            "column",
            (("C", "score"),),
            ["Max 8, Zoé 1"],
        ),
        (
            "Game,Zoé,Max\n1,5,2\n2,1,9",
            {"ruleset": "any"},
            "mode",
            "lowest-wins",
            ["Max* 2, Zoé 5", "Zoé* 1, Max 9"],
        ),
    ],
)
def test_what_only_a_person_knows_is_asked(sheet, options, option, answer, expected):
    with pytest.raises(Question) as asked:
        ledger(sheet, **options)
    assert asked.value.option == option
    assert option == "column" or answer in asked.value.answers
    assert (
        outcome(sheet, **options, **{"columns" if option == "column" else option: answer})
        == expected
    )


@pytest.mark.parametrize(("game", "is_offered"), [(None, True), ("uno", False)])
def test_highest_wins_is_offered_unless_the_game_rules_it_out(game, is_offered):
    with pytest.raises(Question) as asked:
        ledger("Zoé,Max\n51,32\n28,50", ruleset=game)
    assert ("highest-wins" in asked.value.answers) is is_offered


@pytest.mark.parametrize(
    ("sheet", "cause", "flag"),
    [
        ("Name,Score\nZoé,5\nMax,x3", "Row 3, Max: “x3”", ("ignore", "Score")),
        ("Name,Score\nZoé,5\n,3\nMax,1", "Row 3 has a score, but no name", ("layout", "rows")),
        ("Zoé,Max,zoé\n5,0,1", "Two columns", ("ignore", "C")),
        ("Round,Zoé\n1,5", "at least two players", ("layout", "long")),
    ],
)
def test_a_stop_names_its_place_and_a_flag(sheet, cause, flag):
    with pytest.raises(Unreadable, match=cause) as stop:
        ledger(sheet)
    assert flag in stop.value.flags


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        ({"mode": "winner-collects"}, ("mode", "highest-wins")),
        ({"mode": "highest-wins", "ruleset": "uno"}, ("ruleset", "any")),
    ],
)
def test_a_stop_on_final_scores_names_the_flag_that_reads_them(options, advice):
    sheet, options = "Zoé,Max\n510,320\n280,505", {**options, "totals": "final"}
    with pytest.raises(Unreadable) as stop:
        ledger(sheet, **options)
    assert advice in stop.value.flags
    assert outcome(sheet, **options | dict([advice])) == ["Zoé* 510, Max 320", "Max* 505, Zoé 280"]


def test_games_that_the_sheet_names_keep_their_names():
    sheet = "Date,Game,Zoé,Max\n2025-05-02,Catan,10,7\n2025-05-09,Catan,6,10\n2025-05-09,Azul,80,71"
    assert [game.setup.title for game in ledger(sheet, **HIGH).games] == ["Catan", "Catan", "Azul"]


def test_blocks_keep_their_titles():
    sheet = "Catan\nZoé,Max\n10,7\n\nAzul\nZoé,Max,Ida\n50,60,20"
    assert [game.setup.title for game in ledger(sheet, **HIGH).games] == ["Catan", "Azul"]


def zipped(**parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return file.getvalue()


def ods(rows, head=""):
    body = (
        f'<office:spreadsheet><table:table table:name="A">{rows}</table:table></office:spreadsheet>'
    )
    return zipped(
        **{"content.xml": f"{head}<office:document-content>{body}</office:document-content>"}
    )


def test_an_ods_file_with_repeats_comments_and_dates():
    def cell(text="", **attributes):
        said = "".join(
            f' {name.replace("_", ":", 1).replace("_", "-")}="{v}"'
            for name, v in attributes.items()
        )
        return f"<table:table-cell{said}>{text}</table:table-cell>"

    def row(*cells, times=1):
        padding = cell(table_number_columns_repeated=16_000)
        start = f'<table:table-row table:number-rows-repeated="{times}">'
        return f"{start}{''.join(cells)}{padding}</table:table-row>"

    comment = "<office:annotation><text:p>won last year</text:p></office:annotation>"
    names = [f"<text:p>{name}</text:p>" for name in ("Date", "Zoé", "Max<text:s/>B", "Ida")]
    day = cell("<text:p>02/05/25</text:p>", office_date_value="2025-05-02T20:00:00")
    zeros = cell(office_value=0, table_number_columns_repeated=2)
    rows = row(*(cell(comment + name) for name in names)) + row(
        day, zeros, cell(office_value=12.0), times=2
    )
    content = ods(rows + row(times=1_048_000))
    assert outcome(content, totals="rounds") == ["Ida 24, Zoé 0, Max B 0"]
    assert str(ledger(content, totals="rounds").games[0].when.on) == "2025-05-02"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (zipped(**{"Index/Document.iwa": ""}), "This file is Numbers"),
        (zipped(**{"word/document.xml": ""}), "This file is Word"),
        (zipped(**{"content.xml": "<office:text/>"}), "This file is OpenDocument"),
        (ods("", '<!DOCTYPE a [<!ENTITY b "c">]>'), "damaged"),
    ],
    ids=["numbers", "word", "odt", "entities"],
)
def test_another_archive_is_named(content, cause):
    with pytest.raises(Unreadable, match=cause):
        ledger(content)


def test_a_formula_that_was_worked_out_as_nothing_is_a_blank():
    with zipfile.ZipFile(io.BytesIO(workbook(A=[["Zoé", "Max"], [31, "=A9"], [0, 8]]))) as saved:
        parts = {name: saved.read(name).decode() for name in saved.namelist()}
    name = "xl/worksheets/sheet1.xml"
    with pytest.raises(Unreadable, match="“=A9” is not a whole number"):
        ledger(zipped(**parts))
    parts[name] = re.sub(r'<c r="B2">', '<c r="B2" t="str">', parts[name])
    assert outcome(zipped(**parts)) == ["Zoé 31, Max 8"]


def bg_stats(*plays):
    def play(day, scores):
        rows = [
            {"playerRefId": ref, "score": score, "winner": won}
            for ref, (score, won) in enumerate(scores, 1)
        ]
        return {"gameRefId": 4, "playDate": f"2025-05-0{day} 23:30:00", "playerScores": rows}

    return json.dumps(
        {
            "players": [{"id": n, "name": name} for n, name in enumerate(["Zoé", "Max", "Max"], 1)],
            "games": [{"id": 4, "name": "Golf", "highestWins": False}],
            "plays": [play(day, scores) for day, scores in enumerate(plays, 1)],
        }
    )


def test_in_bg_stats_the_winners_mark_decides():
    content = bg_stats(
        [("20+9-4", True), ("31", False)],
        [("8", False), ("8", True), ("9", False)],
        [(None, True), ("", False), (None, True)],
        [("1", False), ("2", False)],
        [("5", True)],
    )
    assert outcome(content) == [
        "Zoé* 25, Max 31",
        "Max* 8, Zoé 8, Max (2) 9",
        "Zoé* 0, Max (2)* 0, Max 0",
        "Zoé 1, Max 2",
    ]
    read = ledger(content)
    assert (read.games[0].setup.title, str(read.games[0].when.on)) == ("Golf", "2025-05-01")
    assert read.notes == ["Golf, 2025-05-05: a play of 1 is left out."]
