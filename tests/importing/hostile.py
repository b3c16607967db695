"""Files that are small to send and were costly to refuse. Each comes with its refusal."""

import io
import json
import zipfile

from openpyxl import Workbook

GAME = {"number": 1, "ruleset": "uno", "mode": "winner-collects", "target": 500}
SEATS = [{"player": "Ana"}, {"player": "Ben"}]


def export(games):
    return b'{"format": 1, "players": ["Ana", "Ben"], "games": [%b]}' % games


def game(rounds):
    return json.dumps({**GAME, "seats": SEATS, "rounds": []}).replace("[]", f"[{rounds}]").encode()


def workbook(rows, sheets=1):
    book, blank, filled = Workbook(), io.BytesIO(), io.BytesIO()
    for _ in range(sheets - 1):
        book.create_sheet()
    book.save(blank)
    with zipfile.ZipFile(blank) as old, zipfile.ZipFile(filled, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            xml = old.read(name).replace(b"<sheetData></sheetData>", b"<sheetData/>")
            xml = xml.replace(b"<sheetData />", b"<sheetData/>")
            new.writestr(name, xml.replace(b"<sheetData/>", b"<sheetData>%b</sheetData>" % rows))
    return filled.getvalue()


def opendocument(rows):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        sheet = b'<office:spreadsheet><table:table table:name="A">%b</table:table>' % rows
        archive.writestr("content.xml", sheet + b"</office:spreadsheet>")
    return file.getvalue()


def repeated(rows, columns):
    cell = b'<table:table-cell office:value-type="float" office:value="5" '
    cell += b'table:number-columns-repeated="%d"/>' % columns
    row = b'<table:table-row table:number-rows-repeated="%d">%b</table:table-row>' % (rows, cell)
    return opendocument(row)


def bg_stats(plays):
    game, players = {"id": 1, "name": "Golf"}, [{"id": n, "name": f"P{n}"} for n in (1, 2)]
    scores = [{"playerRefId": n, "score": "5", "winner": n == 1} for n in (1, 2)]
    play = {"gameRefId": 1, "playDate": "2025-05-01 20:00:00", "playerScores": scores}
    return json.dumps({"players": players, "games": [game], "plays": [play] * plays}).encode()


def numbers_for_cards(count):
    return export(game('{"hands": {"Ben": {"cards": [%s]}}}' % ",".join("7" * count)))  # noqa: UP031


def wide(columns, rows):
    names = ",".join(f"P{column}" for column in range(columns))
    return (names + "\n" + (",".join(["5"] * columns) + "\n") * rows).encode()


FAR_RIGHT = b"".join(b'<row r="%d"><c r="XFD%d"></c></row>' % (n, n) for n in range(1, 121))
BIG_HAND = json.dumps({"hands": {"Ben": {"cards": ["10"] * 19_000}}})
CROWD = json.dumps({"hands": {str(name): {} for name in range(19_000)}})
ROUND = b"<row><c><v>500</v></c><c><v>0</v></c></row>"

HOSTILE = {
    "2 MB of numbers for cards": (lambda: numbers_for_cards(1_000_000), "games.0.rounds.0.hands"),
    "30 MB of numbers for cards": (lambda: numbers_for_cards(15_000_000), "games.0.rounds.0.hands"),
    "30 MB of cards in too few hands": (lambda: export(game(",".join([BIG_HAND] * 320))), "250"),
    "10 MB of hands in too few rounds": (lambda: export(game(",".join([CROWD] * 50))), "200"),
    "19 rows of 125,000 cells": (
        lambda: workbook((b"<row>" + b"<c/>" * 125_000 + b"</row>") * 19),
        "nothing to read",
    ),
    "a million empty rounds": (lambda: export(game(",".join(["{}"] * 10**6))), "2000 a game"),
    "40,000 games in an export": (lambda: export(b",".join([game("")] * 40_000)), "5000 games"),
    "a million brackets": (lambda: b'{"format": 1, "name": ' + b"[" * 10**6, "far too much"),
    "a row of 7.5 million cells": (
        lambda: workbook(b"<row>" + b"<c/>" * 7_500_000 + b"</row>"),
        "nothing to read",
    ),
    "a row of 2 million cells": (
        lambda: workbook(b"<row>" + b"<c/>" * 2_000_000 + b"</row>"),
        "nothing to read",
    ),
    "20 sheets that reach far right": (lambda: workbook(FAR_RIGHT, 20), "nothing to read"),
    "20 sheets that reach far down": (
        lambda: workbook(b'<row r="1000000"><c r="A1000000"><v>1</v></c></row>', 20),
        "30000 rows",
    ),
    "40,000 games in a workbook": (lambda: workbook(ROUND * 40_000), "30000 rows"),
    "40,000 games in a sheet": (lambda: b"Ana,Ben\n" + b"500,0\n" * 40_000, "30000 rows"),
    "a billion repeated rows": (lambda: repeated(10**9, 2), "30000 rows"),
    "a billion repeated cells": (lambda: repeated(1, 10**9), "256 columns"),
    "a million empty ods cells": (
        lambda: opendocument(b"<table:table-row>" + b"<table:table-cell/>" * 10**6),
        "damaged",
    ),
    "40,000 plays from BG Stats": (lambda: bg_stats(40_000), "5000 games"),
    "25,000 names, a row each": (
        lambda: b"Name,Score\n" + b"".join(b"P%d,5\n" % n for n in range(25_000)),
        "players at most",
    ),
    "14,000 blocks": (lambda: b"Ana,Ben\n5,0\n\nBen,Ana\n5,0\n\n" * 7000, "Row 4"),
    "200 columns": (lambda: wide(200, 9000), "more than 20 players"),
    "40 columns": (lambda: wide(40, 9000), "more than 20 players"),
    "30 MB of commas": (lambda: b"Ana,Ben\n1,0\n" + b"," * 30_000_000, "256 columns"),
    "30 MB of empty lines": (lambda: b"Ana,Ben\n1,0\n" + b"\n" * 30_000_000, "30000 rows"),
}
