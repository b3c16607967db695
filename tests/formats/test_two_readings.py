"""Where a sheet can be read in two ways with different winners, a person chooses."""

import pytest

from scoring.formats import Question, Unreadable
from tests.formats.test_layouts import HIGH, LOW, outcome
from tests.formats.test_spreadsheets import ledger

ROUNDS, RUNNING = {**HIGH, "totals": "rounds"}, {**HIGH, "totals": "running"}
TWO_GAMES = ["Zoé* 35, Max 29", "Max* 11, Zoé 5"]

# Each with the option that is asked for, and the games that each answer gives.
ASKED = {
    "a first Game cell that is blank": (
        "Game,Zoé,Max\n,30,9\n1,5,20\n2,1,7\n2,4,4",
        ROUNDS,
        "unclear-rows",
        {"new-game": ["Zoé* 30, Max 9", "Max* 20, Zoé 5", TWO_GAMES[1]], "same-game": TWO_GAMES},
    ),
    "a Game cell that is mistyped": (
        "Game,Zoé,Max\nl,30,9\n1,5,20\n2,1,7\n2,4,4",
        ROUNDS,
        "unclear-rows",
        {"new-game": ["Zoé* 30, Max 9", "Max* 20, Zoé 5", TWO_GAMES[1]], "same-game": TWO_GAMES},
    ),
    "another number within a game": (
        "Zoé,Max,Game\n30,9,1\n0,2,11\n5,18,1",
        ROUNDS,
        "unclear-rows",
        {
            "new-game": ["Zoé* 30, Max 9", "Max* 2, Zoé 0", "Max* 18, Zoé 5"],
            "same-game": TWO_GAMES[:1],
        },
    ),
    "a blank Game cell beside one person's score": (
        "Game,Player,Score\n,Zoé,35\n1,Max,29\n2,Zoé,5\n2,Max,11",
        ROUNDS,
        "unclear-rows",
        {"new-game": ["Zoé* 35, Max 0", "Max* 29, Zoé 0", TWO_GAMES[1]], "same-game": TWO_GAMES},
    ),
    "running totals that drop": (
        "Zoé,Max\n40,3\n90,5\n10,12\n30,45",
        RUNNING,
        "unclear-rows",
        {"new-game": ["Zoé* 90, Max 5", "Max* 45, Zoé 30"], "same-game": ["Max 45, Zoé 30"]},
    ),
    "running totals that all fall after a short game": (
        "Zoé,Max\n30,25\n55,60\n90,80\n45,50\n70,95\n100,130",
        RUNNING,
        "unclear-rows",
        {
            "new-game": ["Zoé* 90, Max 80", "Max* 130, Zoé 100"],
            "same-game": ["Max 130, Zoé 100"],
        },
    ),
    "games that are numbered from 1 each evening": (
        "Date,Game,Zoé,Max\n2026-01-03,1,31,20\n2026-01-10,1,4,9\n2026-01-10,2,5,11",
        ROUNDS,
        "unclear-rows",
        {"new-game": ["Zoé* 31, Max 20", "Max* 9, Zoé 4", TWO_GAMES[1]], "same-game": TWO_GAMES},
    ),
    "a game that usually goes the other way": (
        "Game,Zoé,Max\nScrabble,310,280\nSkyjo (rematch),45,102\nCatan,7,10",
        HIGH,
        "named-games",
        {
            "own-rules": ["Zoé* 310, Max 280", "Zoé* 45, Max 102", "Max* 10, Zoé 7"],
            "same-mode": ["Zoé* 310, Max 280", "Max* 102, Zoé 45", "Max* 10, Zoé 7"],
        },
    ),
    "the same, where the lowest wins the rest": (
        "Game,Zoé,Max\nScrabble,310,280\nGolf,45,52",
        {"mode": "lowest-wins"},
        "named-games",
        {
            "own-rules": ["Zoé* 310, Max 280", "Zoé* 45, Max 52"],
            "same-mode": ["Max* 280, Zoé 310", "Zoé* 45, Max 52"],
        },
    ),
    "the names again under a remark": (
        "Zoé,Max,Ida\n250,0,0\n0,120,0\nPage 2\nZoé,Max,Ida\n0,400,0\n60,0,0",
        {},
        "layout",
        {
            "blocks": ["Zoé* 250, Max 120, Ida 0", "Max 400, Zoé 60, Ida 0"],
            "columns": ["Max* 520, Zoé 250, Ida 0", "Zoé 60, Max 0, Ida 0"],
        },
    ),
    "a second page with a guest": (
        "Game,Zoé,Max\n1,35,29\n2,5,11\n\nGame,Max,Ida,Zoé\n3,8,40,2",
        ROUNDS,
        "layout",
        {
            "blocks": ["Zoé* 40, Max* 40", "Ida* 40, Max 8, Zoé 2"],
            "columns": [*TWO_GAMES, "Ida* 40, Max 8, Zoé 2"],
        },
    ),
    "the same, with labels": (
        "Zoé,Max\nGame 1\n35,29\nGame 2\n5,11\n\nZoé,Max,Ida\nGame 3\n2,8,40",
        ROUNDS,
        "layout",
        {
            "blocks": ["Zoé* 40, Max* 40", "Ida* 40, Max 8, Zoé 2"],
            "columns": [*TWO_GAMES, "Ida* 40, Max 8, Zoé 2"],
        },
    ),
    "the same, with totals": (
        ",Zoé,Max\n,35,29\nTotal,35,29\n,5,11\nTotal,5,11\n\n,Zoé,Ida\n,2,40\nTotal,2,40",
        ROUNDS,
        "layout",
        {
            "blocks": ["Zoé* 40, Max* 40", "Ida* 40, Zoé 2"],
            "columns": [*TWO_GAMES, "Ida* 40, Zoé 2"],
        },
    ),
    "a game whose number goes on over the page": (
        "Game,Zoé,Max\n1,35,29\n2,4,1\n\nGame,Zoé,Max\n2,1,10",
        ROUNDS,
        "layout",
        {"blocks": ["Zoé* 39, Max 30", "Max* 10, Zoé 1"], "columns": TWO_GAMES},
    ),
    "rounds whose numbers go on over the page": (
        "Round,Zoé,Max\n1,30,0\n2,0,20\n\nRound,Zoé,Max\n3,0,17\nTotal,30,37",
        {},
        "layout",
        {"blocks": ["Zoé* 30, Max 20", "Max* 17, Zoé 0"], "columns": ["Max* 37, Zoé 30"]},
    ),
    "a label at the foot of a page": (
        "Zoé,Max\nGame 1\n35,29\nGame 2\n\nZoé,Max\n4,1\n\nZoé,Max\n1,10",
        ROUNDS,
        "layout",
        {"blocks": [TWO_GAMES[0], "Zoé* 4, Max 1", "Max* 10, Zoé 1"], "columns": TWO_GAMES},
    ),
    "a block that the next would take to the target": (
        "Zoé,Max,Ida\n0,30,9\n12,25,0\n\nZoé,Max,Ida\n0,50,20",
        {**LOW, "totals": "rounds"},
        "layout",
        {
            "blocks": ["Ida* 9, Zoé 12, Max 55", "Zoé 0, Ida 20, Max 50"],
            "columns": ["Zoé* 12, Ida 29, Max 105"],
        },
    ),
    "the names again, where nothing else could end a game": (
        "Zoé,Max\n30,9\n5,20\nZoé,Max\n1,7\n4,4",
        ROUNDS,
        "layout",
        {"blocks": TWO_GAMES, "columns": ["Zoé 40, Max 40"]},
    ),
    "a total that counts the page before": (
        ",Zoé,Max\n,30,9\n\n,Max,Zoé\n,20,5\nTotal,29,35",
        ROUNDS,
        "layout",
        {"blocks": ["Zoé* 30, Max 9", "Max* 20, Zoé 5"], "columns": TWO_GAMES[:1]},
    ),
    "running totals that are no lower under their total": (
        ",Zoé,Max\n,10,4\n,25,9\nTotal,25,9\n,30,12\n,41,50",
        RUNNING,
        "unclear-rows",
        {"new-game": ["Zoé* 25, Max 9", "Max* 50, Zoé 41"], "same-game": ["Max 50, Zoé 41"]},
    ),
    "a remark beside someone's name": (
        "Zoé,Max\n30,0\n\nZoé,forgot Uno\n0,40\n5,0",
        {},
        "unclear-rows",
        {"new-game": ["Zoé* 30, Max 0", "forgot Uno 40, Zoé 5"], "same-game": ["Max 40, Zoé 35"]},
    ),
    "the same, in a sheet that is said to be columns": (
        "Zoé,Max\n30,0\nZoé,cheated\n0,40",
        {"layout": "columns"},
        "unclear-rows",
        {"new-game": ["cheated 40, Zoé 30, Max 0"], "same-game": ["Max 40, Zoé 30"]},
    ),
    "a remark that looks like a name, right under the scores": (
        "Zoé,Max\n30,0\nZoé,Cheated\n0,40",
        {},
        "unclear-rows",
        {"new-game": ["Zoé* 30, Max 0", "Cheated 40, Zoé 0"], "same-game": ["Max 40, Zoé 30"]},
    ),
    "words after an empty row that name nobody known": (
        "Zoé,Max\n30,9\n\nPizza,Break\n5,20",
        ROUNDS,
        "unclear-rows",
        {"new-game": ["Zoé* 30, Max 9", "Break* 20, Pizza 5"], "same-game": ["Zoé 35, Max 29"]},
    ),
    "a remark between two names": (
        "Zoé,Max,Ida\n30,9,1\nZoé,out,Ida\n5,20,1",
        ROUNDS,
        "unclear-rows",
        {
            "new-game": ["Zoé* 30, Max 9, Ida 1", "out* 20, Zoé 5, Ida 1"],
            "same-game": ["Zoé 35, Max 29, Ida 2"],
        },
    ),
    "a remark within a block": (
        "Zoé,Max\n35,29\n\nMax,Zoé\n7,1\n\nLong pause!,Tea\n4,4",
        ROUNDS,
        "unclear-rows",
        {
            "new-game": [TWO_GAMES[0], "Max* 7, Zoé 1", "Long pause!* 4, Tea* 4"],
            "same-game": TWO_GAMES,
        },
    ),
}

NOT_ASKED = {
    "an unnumbered first game": ("Game,Zoé,Max\n,30,9\n,5,20\n2,1,7\n,4,4", ROUNDS, TWO_GAMES),
    "a game of one round": ("Game,Zoé,Max\n1,35,29\n2,1,7\n2,4,4", ROUNDS, TWO_GAMES),
    "a total in the Game column": (
        "Game,Zoé,Max\n1,30,9\n1,5,20\n2,1,7\n2,4,4\nTotal,5,11",
        ROUNDS,
        TWO_GAMES,
    ),
    "the same, in other words": (
        "Game,Zoé,Max\n1,30,9\n1,5,20\n2,1,7\n2,4,4\nOverall,40,40\nGames won,1,1",
        ROUNDS,
        TWO_GAMES,
    ),
    "a first game that runs past midnight, where the numbers go on": (
        "Date,Game,Zoé,Max\n2026-01-03,1,31,20\n2026-01-04,1,4,9\n2026-01-10,2,5,11",
        ROUNDS,
        TWO_GAMES,
    ),
    "numbers that start again on another day": (
        "Date,Game,Zoé,Max\n2026-01-03,1,35,29\n2026-01-03,2,5,11\n2026-01-10,1,9,4",
        ROUNDS,
        [*TWO_GAMES, "Zoé* 9, Max 4"],
    ),
    "totals that swing about nothing": (
        "Zoé,Max\n40,-40\n90,-90\n-5,5",
        RUNNING,
        ["Max 5, Zoé -5"],
    ),
    "blocks that reach no target together": (
        "Zoé,Max\n3,30\n12,25\n\nZoé,Max\n1,20",
        {**LOW, "totals": "rounds"},
        ["Zoé* 15, Max 55", "Zoé 1, Max 20"],
    ),
    "a remark under a game that is over": (
        "Zoé,Max\n300,0\n0,20\n250,0\nZoé wins\nZoé,Max\n0,510\nMax wins\nZoé,Max\n9,0",
        {},
        ["Zoé* 550, Max 20", "Max* 510, Zoé 0", "Zoé 9, Max 0"],
    ),
    "blocks under their dates": (
        "2026-03-01\nZoé,Max\n3,30\n12,25\n\n2026-03-08\nZoé,Max\n1,60",
        {**LOW, "totals": "rounds"},
        ["Zoé* 15, Max 55", "Zoé 1, Max 60"],
    ),
    "blocks that number their own rounds": (
        "Round,Zoé,Max\n1,30,9\n2,5,20\n\nRound,Max,Zoé\n1,7,1\n2,4,4",
        ROUNDS,
        TWO_GAMES,
    ),
    "blocks of a day each": (
        "Date,Zoé,Max\n2026-03-01,35,29\n\nDate,Max,Zoé\n2026-03-08,11,5",
        ROUNDS,
        TWO_GAMES,
    ),
    "figures under a block that are no rounds": (
        ",Zoé,Max\n,30,9\n,5,20\nAverage,18,15\n\n,Max,Zoé\n,7,1\n,4,4\nTotal,11,5\nPlace,1,2",
        ROUNDS,
        TWO_GAMES,
    ),
    "a row that says who won": (
        "Zoé,Max\n35,29\nWinner,Zoé\n5,11\n\nZoé,Ida\n2,40",
        ROUNDS,
        [*TWO_GAMES, "Ida* 40, Zoé 2"],
    ),
    "running totals in blocks, each with its total": (
        ",Zoé,Max\n,30,0\n,30,8\nTotal,30,8\n\n,Zoé,Ida\n,4,0\n,4,9\nTotal,4,9",
        {},
        ["Zoé* 30, Max 8", "Ida* 9, Zoé 4"],
    ),
    "pages with the month in the corner": (
        "January,Zoé,Max\n1,30,9\n2,5,20\n\nFebruary,Max,Zoé\n1,7,1\n2,4,4",
        {**ROUNDS, "layout": "columns", "columns": (("A", "round"),)},
        TWO_GAMES,
    ),
    "a later page without the other headings, or with other words for them": (
        "Date,Round,Zoé,Max\n2026-01-03,1,30,9\n\n,,Max,Zoé\n,2,20,5\n\n"
        "Day,Hand,Zoé,Max\n2026-01-04,1,1,7\n,2,4,4",
        {**ROUNDS, "layout": "columns"},
        TWO_GAMES,
    ),
    "blocks whose rows begin with Max": (
        "Dealer,Zoé,Max\nZoé,30,9\nMax,5,20\n\nDealer,Max,Zoé\nMin,7,1\nMax,4,4",
        ROUNDS,
        TWO_GAMES,
    ),
    "a block whose total is still to be filled in": (
        ",Zoé,Max\n,510,0\nTotal,510,0\n\n,Zoé,Max\n,30,0\n,0,20\nTotal,,",
        {},
        ["Zoé* 510, Max 0", "Zoé 30, Max 20"],
    ),
    "unlabelled sums above other totals": (
        ",Zoé,Max\n,30,9\n,5,20\n,35,29\nTotal wins,1,0\n\n"
        ",Max,Zoé\n,7,1\n,3,2\n,1,2\n,11,5\nGrand total,40,40",
        ROUNDS,
        TWO_GAMES,
    ),
    "a last round that happens to equal the others, and a total that counts it": (
        ",Zoé,Max\n,10,9\n,5,20\n,15,29\nTotal,30,58",
        ROUNDS,
        ["Max* 58, Zoé 30"],
    ),
    "a comment in a block that mentions a total": (
        "Zoé,Max,Notes\n30,9,\n5,20,total disaster\n\nZoé,Max,Notes\n5,11,",
        ROUNDS,
        TWO_GAMES,
    ),
    "a grand total to the right of a block": (
        "Zoé,Max\n300,0\n210,0\n510,0,Grand total\n\nMax,Zoé\n250,0\n260,0\n510,0,Grand total",
        {},
        ["Zoé* 510, Max 0", "Max* 510, Zoé 0"],
    ),
    "the highest and lowest under a block's total": (
        ",Zoé,Ida\n,30,9\n,5,20\nTotal,35,29\nMax,30,20\nMin,5,9\n\n"
        ",Ida,Zoé\n,7,1\n,4,4\nTotal,11,5\nMax,7,4",
        {**ROUNDS, "layout": "blocks"},
        ["Zoé* 35, Ida 29", "Ida* 11, Zoé 5"],
    ),
    "rounds called Max and Min between two totals": (
        ",Zoé,Ida\nAces,3,2\nTotal,3,2\nMax,25,20\nMin,7,7\nTotal,35,29",
        {**ROUNDS, "layout": "blocks"},
        ["Zoé* 35, Ida 29"],
    ),
    "the same, with no total above them": (
        ",Zoé,Ida\nAces,3,2\nMax,25,20\nMin,7,7\nYams,0,50\nTotal,35,79",
        ROUNDS,
        ["Ida* 79, Zoé 35"],
    ),
    "the highest and lowest between two games": (
        "Game,Zoé,Ida\n1,30,9\n1,5,20\nMax,30,20\nMin,5,9\n2,1,7\n2,4,4",
        ROUNDS,
        ["Zoé* 35, Ida 29", "Ida* 11, Zoé 5"],
    ),
    "the highest and lowest under a block with no total": (
        ",Zoé,Ida\n,30,9\n,5,20\nMax,30,20\nMin,5,9\n\n,Ida,Zoé\n,7,1\n,4,4",
        ROUNDS,
        ["Zoé* 35, Ida 29", "Ida* 11, Zoé 5"],
    ),
    "the highest under a total, though Max plays": (
        ",Zoé,Max\n,30,9\n,5,20\nTotal,35,29\nMax,30,20",
        ROUNDS,
        TWO_GAMES[:1],
    ),
    "a Min that happens to repeat other figures": (
        ",Zoé,Ida\nTwos,6,8\nFives,15,10\nMax,24,25\nMin,6,10\nFull,25,25",
        ROUNDS,
        ["Ida 78, Zoé 76"],
    ),
    "a guest in one player's place, right under the last game": (
        "Zoé,Max,Ida\n30,9,1\nZoé,Ida,Raf\n5,20,1",
        ROUNDS,
        ["Zoé* 30, Max 9, Ida 1", "Ida* 20, Zoé 5, Raf 1"],
    ),
    "Max dealing first, with a score that comes again": (
        "Dealer,Max,Zoé\nMax,,120\nZoé,,120\nZoé,30,\nMax,,300",
        {"totals": "rounds"},
        ["Zoé* 540, Max 30"],
    ),
    "the total, the highest and the lowest, all kept at the top": (
        "Round,Zoé,Ida\nTotal,101,31\nMax,39,23\nMin,25,1\n1,37,7\n2,25,1\n3,39,23",
        {"ruleset": "skyjo"},
        ["Ida* 31, Zoé 101"],
    ),
    "a highest that is out of date": (
        "Round,Zoé,Ida\n1,30,9\n2,5,28\n3,2,10\n\nMax,30,9",
        ROUNDS,
        ["Ida 47, Zoé 37"],
    ),
    "the one highest of all, above the total": (
        "Round,Zoé,Ida\n1,30,9\n2,5,40\nMaximum,40,\nBest score,30,40\nTotal,35,49",
        ROUNDS,
        ["Ida* 49, Zoé 35"],
    ),
    "the highest right under rows that have labels in words": (
        ",Zoé,Ida\nJanuary,30,9\nFebruary,5,45\nMarch,30,10\nMax score,30,45",
        ROUNDS,
        ["Zoé 65, Ida 64"],
    ),
    "the highest between a bonus and the total": (
        "Round,Zoé,Max\n1,30,9\n2,5,45\nBonus,30,10\nMax,30,45\nTotal,65,64",
        ROUNDS,
        ["Zoé* 65, Max 64"],
    ),
    "the best game's total, which no row has": (
        "Round,Zoé,Max\n1,30,9\n2,5,20\n1,1,7\n2,4,4\n\nMaximum,35,29\nBest round,30,20",
        ROUNDS,
        TWO_GAMES,
    ),
    "a highest whose formula runs on into the sums": (
        "Date,Zoé,Ida,Total\n2026-01-03,35,29,64\n2026-01-10,5,31,36\nMax,35,31,66",
        {**HIGH, "totals": "final"},
        ["Zoé* 35, Ida 29", "Ida* 31, Zoé 5"],
    ),
    "the highest under the dealers, where no Max plays": (
        "Dealer,Zoé,Ida\nZoé,10,5\nIda,3,8\nMax,10,8",
        ROUNDS,
        ["Zoé 13, Ida 13"],
    ),
    "a best score far to the right, above the names": (
        ",,,Best,30\nZoé,Max\n30,9\n5,20\n\nMax,Zoé\n7,1\n4,4",
        ROUNDS,
        TWO_GAMES,
    ),
    "a smaller block with its rows' sums beside it": (
        "Zoé,Max,Ida\n30,9,1\n\nZoé,Max\n1,7,8\n4,4,8",
        ROUNDS,
        ["Zoé* 30, Max 9, Ida 1", TWO_GAMES[1]],
    ),
    "the only dealer that is written, or one after an empty row": (
        "Dealer,Us,Them\nMax,162,0\n,90,72\n,20,142\n\nMax,0,162",
        ROUNDS,
        ["Them 376, Us 272"],
    ),
    "a round that everyone missed, with a row each": (
        "Player,Score\nZoé,3\nMax,4\nZoé,abs\nMax,abs\nZoé,2\nMax,9",
        ROUNDS,
        ["Max 13, Zoé 5"],
    ),
    "turns called Score max and Score min": (
        ",Zoé,Ida\nAs,3,2\nScore max,28,18\nScore min,9,8\nFull,25,30\nTotal,65,58",
        ROUNDS,
        ["Zoé* 65, Ida 58"],
    ),
    "a comment that calls a round the best": (
        "Notes,Zoé,Ida\n,100,0\n,0,300\nBest round,410,0\n,0,210",
        {"totals": "rounds"},
        ["Zoé* 510, Ida 300", "Ida 210, Zoé 0"],
    ),
    "a guest called Max, who deals throughout their block": (
        ",Zoé,Ida\n1,10,20\n2,3,4\n\n,Zoé,Max\nMax,5,60\nMax,2,3",
        ROUNDS,
        ["Ida* 24, Zoé 13", "Max* 63, Zoé 7"],
    ),
    "a player called Best": (
        "Round,Player,Score\n1,Zoé,3\n1,Best,9\n1,Ida,1",
        ROUNDS,
        ["Best 9, Zoé 3, Ida 1"],
    ),
    "turns that end with Max and Min": (
        ",Zoé,Ida\nTwos,6,8\nFives,15,10\nMax,20,28\nMin,6,10",
        ROUNDS,
        ["Ida 56, Zoé 47"],
    ),
    "a name of two words, set to the right": (
        "    Zoé Anne    Max\n          30      9\n           5     20",
        ROUNDS,
        ["Zoé Anne 35, Max 29"],
    ),
    "a dealer called Max, where the columns are teams": (
        "Dealer,Us,Them\nZoé,162,0\nIda,90,72\nMax,162,0\nZoé,20,142\nMax,0,162",
        ROUNDS,
        ["Us 434, Them 376"],
    ),
    "the highest and lowest final scores, though Max plays": (
        ",Zoé,Max\n1,35,29\n2,5,11\n\nMax,35,29\nMin,5,11",
        {**HIGH, "totals": "final"},
        TWO_GAMES,
    ),
    "the highest and lowest above the rounds, where blanks are zeros": (
        ",Zoé,Ida\nMax,31,8\nMin,0,0\n,31,\n,,8",
        {},
        ["Zoé 31, Ida 8"],
    ),
    "a name of two words, above rounds that are numbered": (
        "       Zoé Anne  Max\n1      30        9\n2      5         20\nTotal  35        29",
        ROUNDS,
        ["Zoé Anne* 35, Max 29"],
    ),
    "blocks with single spaces": ("Zoé Max\n35 29\n\nMax Zoé\n11 5", ROUNDS, TWO_GAMES),
    "gaps of uneven width": ("Zoé  Max\n300  90\n100 200", ROUNDS, ["Zoé 400, Max 290"]),
    "Max dealing the first round under a total": (
        "Dealer,Zoé,Max\nZoé,35,29\nTotal,35,29\nMax,5,11",
        ROUNDS,
        TWO_GAMES,
    ),
    "a guest where every name is in small letters": (
        "zoé,max\n35,29\n\nzoé,ida\n2,40",
        ROUNDS,
        ["zoé* 35, max 29", "ida* 40, zoé 2"],
    ),
    "names of two words, lined up with spaces": (
        "Zoé Anne   Max\n35         29\n\nMax   Zoé Anne\n11    5",
        ROUNDS,
        ["Zoé Anne* 35, Max 29", "Max* 11, Zoé Anne 5"],
    ),
    "a block with an unusual name": (
        "Zoé,Max\n35,29\n\nZoé,Mum/Dad\n5,11",
        ROUNDS,
        [TWO_GAMES[0], "Mum/Dad* 11, Zoé 5"],
    ),
    "a contrary game with its winner": (
        "Game,Zoé,Max,Winner\nScrabble,310,280,\nSkyjo,45,102,Zoé",
        HIGH,
        ["Zoé* 310, Max 280", "Zoé* 45, Max 102"],
    ),
}


@pytest.mark.parametrize("shape", ASKED)
def test_each_answer_gives_its_own_games_and_is_remembered(shape):
    sheet, options, option, answers = ASKED[shape]
    with pytest.raises(Question) as asked:
        ledger(sheet, **options)
    assert asked.value.flags == tuple((option, answer) for answer in answers)
    for answer, games in answers.items():
        told = {**options, option.replace("-", "_"): answer}
        assert outcome(sheet, **told) == games
        assert outcome(sheet, last_time=ledger(sheet, **told).reading) == games


@pytest.mark.parametrize("shape", NOT_ASKED)
def test_what_has_one_reading_is_not_asked_about(shape):
    sheet, options, games = NOT_ASKED[shape]
    assert outcome(sheet, **options) == games


def test_a_winner_column_settles_only_the_games_that_it_names():
    with pytest.raises(Question, match="Skyjo usually goes to the lowest"):
        ledger("Game,Zoé,Max,Winner\nScrabble,310,280,Zoé\nSkyjo,45,102,", **HIGH)


def test_totals_that_start_again_with_nothing_to_mark_it_are_not_added_up():
    sheet = "Zoé,Max\n40,0\n40,75\n160,75\n0,20\n35,20\n35,90"
    with pytest.raises(Question, match="running totals"):
        ledger(sheet, mode="lowest-wins")
    with pytest.raises(Unreadable, match="Row 5: a running total goes down") as stop:
        ledger(sheet, totals="running")
    assert ("unclear-rows", "new-game") in stop.value.flags
    games = outcome(sheet, totals="running", unclear_rows="new-game")
    assert games == ["Zoé* 160, Max 75", "Max 90, Zoé 35"]


def test_an_answer_about_one_sheets_rows_is_not_taken_for_anothers():
    sheet, options, _option, _answers = ASKED["running totals that drop"]
    reading = ledger(sheet, **options, unclear_rows="new-game").reading
    with pytest.raises(Question, match="drop at row 4"):
        ledger("Zoé,Max\n41,6\n95,8\n11,13", **options, last_time=reading)


@pytest.mark.parametrize(
    ("shape", "more", "question"),
    [
        ("a Game cell that is mistyped", "Decider,51,0", "Row 6's Game cell"),
        ("running totals that drop", "120,95\n10,25", "drop at row 7"),
        ("a game that usually goes the other way", "Hearts,30,104", "Hearts usually"),
    ],
)
def test_an_answer_does_not_settle_what_the_sheet_gains_later(shape, more, question):
    sheet, options, option, answers = ASKED[shape]
    told = {**options, option.replace("-", "_"): list(answers)[-1]}
    with pytest.raises(Question, match=question):
        ledger(f"{sheet}\n{more}", last_time=ledger(sheet, **told).reading)


def test_a_note_names_the_rows_that_an_answer_settled():
    sheet, options, _option, _answers = ASKED["running totals that drop"]
    notes = ledger(sheet, **options, unclear_rows="new-game").notes
    assert "Row 4 is unclear, and is taken to begin a game." in notes


@pytest.mark.parametrize(
    "heading", ["Wine bottles", "Temp", "Amendes", "Cups of tea", "Cards left"]
)
def test_a_column_that_is_headed_like_no_person_is_asked_about(heading):
    with pytest.raises(Question, match=f"the column “{heading}”"):
        ledger(f"Zoé,Max,{heading}\n31,0,2\n0,8,5")


@pytest.mark.parametrize(
    "names",
    [
        "Zoé,Anne de Witt",
        "Zoé,Mum and Dad",
        "Zoé,Uncle james",
        "Zoé,Grand mère",
        "Les parents,Les enfants",
        "Guest,Chip",
    ],
)
def test_a_name_of_several_words_is_a_player(names):
    assert ledger(f"{names}\n31,0\n0,8").players == names.split(",")


@pytest.mark.parametrize(
    ("sheet", "flag", "row"),
    [
        ("Zoé,Max,500\n31,0,\n0,8,", "ROW", 1),
        ("Friday cards,kept by,Gran\nZoé,Max\n31,0\n0,8", "2", 2),
    ],
    ids=["a figure beside the names", "under a wider title"],
)
def test_the_row_of_the_headings_can_be_told_and_is_remembered(sheet, flag, row):
    with pytest.raises(Unreadable) as stop:
        ledger(sheet)
    assert ("header", flag) in stop.value.flags
    assert outcome(sheet, header=row) == ["Zoé 31, Max 8"]
    assert outcome(sheet, last_time=ledger(sheet, header=row).reading) == ["Zoé 31, Max 8"]
    titled = f"Our scores\n{sheet}"
    assert outcome(titled, last_time=ledger(sheet, header=row).reading) == ["Zoé 31, Max 8"]


def test_a_day_that_begins_with_another_number_undoes_no_answer():
    sheet = "Date,Game,Zoé,Max\n2026-01-16,1,35,29\n2026-01-17,1,5,11"
    reading = ledger(sheet, **ROUNDS, unclear_rows="new-game").reading
    grown = f"{sheet}\n2026-01-18,2,9,4"
    assert outcome(grown, last_time=reading) == [*TWO_GAMES, "Zoé* 9, Max 4"]
    with pytest.raises(Question, match="Row 3 is still game 1"):
        ledger(grown.replace("01-16", "01-09"), **ROUNDS)


def test_a_first_rematch_is_asked_about_and_not_added_to_its_game():
    sheet = "Date,Game,Zoé,Max\n2026-01-03,Azul,31,28\n2026-01-10,Catan,10,7"
    grown = f"{sheet}\n2026-01-10,Catan,6,10"
    with pytest.raises(Question, match="final scores"):
        ledger(grown, last_time=ledger(sheet, **HIGH).reading)
    assert len(ledger(grown, last_time=ledger(grown, **ROUNDS).reading).games) == 2


def test_final_scores_that_needed_no_question_need_none_next_time():
    sheet = "Game,Zoé,Max\n1,32,28\n2,25,30\n1,31,30\n1,20,30"
    assert len(ledger(sheet, last_time=ledger(sheet, **HIGH, totals="final").reading).games) == 4


def test_a_sheet_that_names_another_game_is_not_taken_for_uno():
    sheet = "Game,Round,Zoé,Max\nSkyjo 1,1,40,22\nSkyjo 1,2,20,80\nSkyjo 2,1,10,8"
    with pytest.raises(Question, match="names “Skyjo 1”") as asked:
        ledger(sheet, mode="lowest-wins")
    assert asked.value.answers == ["skyjo", "any", "uno"]
    assert outcome(sheet, ruleset="skyjo") == ["Zoé* 60, Max 102", "Max 8, Zoé 10"]


def test_the_game_that_was_chosen_is_kept_until_the_sheet_names_another():
    sheet = "Game,Round,Zoé,Max\nDominoes,1,30,0\nDominoes,2,0,20\nDominoes,3,80,0"
    reading = ledger(sheet, ruleset="uno", target=100).reading
    again = ledger(sheet, last_time=reading).reading
    assert outcome(sheet, last_time=again) == ["Zoé* 110, Max 20"]
    with pytest.raises(Question, match="names “Scrabble”"):
        ledger(f"{sheet}\nScrabble,1,304,0", last_time=reading)


def test_rounds_past_a_games_last_are_pointed_out():
    sheet = "Game,Zoé,Max" + "\n1,5,0\n1,0,9" * 6
    note = "Game 1 goes on past its end. Those rounds are kept, but not counted."
    assert note in ledger(sheet, ruleset="five-crowns").notes


def test_games_that_end_alike_share_one_note():
    scores = dict.fromkeys(range(1, 61), 90) | {4: 500, 6: 500}
    sheet = "Game,Zoé,Max" + "".join(f"\n{game},0,5\n{game},{scores[game]},0" for game in scores)
    assert ledger(sheet).notes == [
        "Games 1–3, 5, 7–59 stop short of the target, so each is won by its leader."
    ]


def test_games_that_the_same_people_miss_share_one_note():
    game = "\n{0},30,9,0\n{0},0,20,\n{0},5,0,"
    sheet = "Game,Zoé,Max,Gran" + game.format(1) + game.format(2)
    assert ledger(sheet, **ROUNDS).notes == [
        "Games 1–2: blanks beside written zeros are read as not playing (Gran)."
    ]


def test_totals_that_dip_and_start_again_are_not_added_up():
    sheet = "Zoé,Max\n30,12\n55,30\n80,41\n105,60\n6,29\n41,45\n50,82\n48,104"
    with pytest.raises(Question, match="running totals"):
        ledger(sheet, ruleset="skyjo")
    games = outcome(sheet, ruleset="skyjo", totals="running")
    assert games == ["Max* 60, Zoé 105", "Zoé* 48, Max 104"]


def test_a_column_that_the_scores_dwarf_is_asked_about_whatever_its_heading():
    with pytest.raises(Question, match="the column “Jokers”"):
        ledger("Game,Zoé,Max,Jokers\n1,510,320,2\n2,300,570,1\n3,540,465,3", mode="lowest-wins")


@pytest.mark.parametrize("titles", [("Skyjo 1", "Skyjo 2"), ("Skyjo", "Skyjo")])
def test_titles_above_the_names_lead_to_blocks(titles):
    sheet = f"{titles[0]}\nZoé,Max\n50,20\n60,10\n\n{titles[1]}\nZoé,Max\n20,5\n25,6"
    options = {**ROUNDS, "ruleset": "skyjo", "mode": None}
    with pytest.raises(Unreadable) as stop:
        ledger(sheet, **options)
    assert ("layout", "blocks") in stop.value.flags
    assert outcome(sheet, **options, layout="blocks") == ["Max* 30, Zoé 110", "Max* 11, Zoé 45"]


@pytest.mark.parametrize(
    "page",
    [
        "Game,Zoé,Max\n1,30,9\n1,5,20\n2,1,7\n2,4,4",
        "Round,Zoé,Max\n1,30,9\n2,5,20\n1,1,7\n2,4,4",
        "Round,Zoé,Max\n,30,9\n,5,20\nTotal,35,29\n,1,7\n,4,4\nTotal,5,11",
    ],
    ids=["games", "rounds", "totals"],
)
def test_each_page_of_a_sheet_keeps_its_own_marks(page):
    assert outcome(f"{page}\nFebruary\n{page}", **ROUNDS) == TWO_GAMES * 2
    with pytest.raises(Question, match="names again"):
        ledger(f"{page}\n\n{page}", **ROUNDS)
    assert outcome(f"{page}\n\n{page}", **ROUNDS, layout="columns") == TWO_GAMES * 2


@pytest.mark.parametrize(
    "sheet",
    [
        "Round,Zoé,Max\n1,30,9\nSubtotal,30,9\n2,5,20\nTotal,35,29\n\n"
        "Round,Max,Zoé\n1,7,1\nSubtotal,7,1\n2,4,4\nTotal,11,5",
        "Game,Zoé,Max\n1,30,9\nSubtotal,30,9\n1,5,20\nTotal,35,29\n"
        "2,1,7\nSubtotal,1,7\n2,4,4\nTotal,5,11",
        "Game,Zoé,Max\n1,30,9\nSubtotal,30,9\n1,5,20\nSubtotal,5,20\nTotal,35,29\n2,5,11",
    ],
    ids=["blocks", "columns", "each of its own rounds"],
)
def test_a_subtotal_parts_no_game(sheet):
    assert outcome(sheet, **ROUNDS) == TWO_GAMES


def test_a_total_closes_the_last_game_though_the_one_before_has_none():
    sheet = "Game,Zoé,Max\n1,30,0\nTotal,30,0\n2,0,7\n3,4,0\n3,0,9\nTotal,4,9"
    assert outcome(sheet, totals="rounds")[-1] == "Max* 9, Zoé 4"
    assert not any("add up to" in note for note in ledger(sheet, totals="rounds").notes)


def test_a_slip_in_a_blocks_total_is_reported_and_still_closes_it():
    sheet = ",Zoé,Max\n,30,0\n,0,8\nTotal,30,9\n\n,Zoé,Ida\n,4,0\n,0,9\nTotal,4,19"
    assert outcome(sheet) == ["Zoé* 30, Max 8", "Ida* 9, Zoé 4"]
    assert set(ledger(sheet).notes) > {
        "Rows 4, 9 are totals, not rounds.",
        "Row 4: Max's rounds add up to 8, not 9.",
        "Row 9: Ida's rounds add up to 9, not 19.",
    }


def test_pages_of_a_row_a_game_are_not_added_up():
    sheet = "Date,Zoé,Max\n2026-01-05,35,29\n2026-01-12,5,11\n\nDate,Zoé,Max\n2026-02-05,9,4"
    with pytest.raises(Question, match="names again"):
        ledger(sheet, **HIGH)
    games = outcome(sheet, **HIGH, layout="columns", totals="final")
    assert games == [*TWO_GAMES, "Zoé* 9, Max 4"]


@pytest.mark.parametrize(("gap", "layout"), [("", None), ("", "columns"), ("\n", "columns")])
def test_a_remark_under_each_name_heads_no_page(gap, layout):
    sheet = f"Zoé,Max\n30,0\n{gap}went home,sulked\n0,8"
    with pytest.raises(Question, match="says “went home, sulked”"):
        ledger(sheet, layout=layout)
    assert outcome(sheet, layout=layout, unclear_rows="same-game") == ["Zoé 30, Max 8"]
    with pytest.raises(Unreadable, match="Zoé: “went home” is not a whole number") as stop:
        ledger(sheet, layout=layout, unclear_rows="new-game")
    assert ("layout", "blocks") in stop.value.flags


def test_pages_of_running_totals_are_asked_about_before_their_mode():
    sheet = "Game,Zoé,Max\n1,55,0\n1,55,50\n2,0,30\n\nGame,Zoé,Max\n2,0,93"
    with pytest.raises(Question, match="names again"):
        ledger(sheet)
    assert outcome(sheet, layout="columns") == ["Zoé* 55, Max 50", "Max 93, Zoé 0"]


def test_pages_that_name_more_people_than_a_sheet_has_columns_are_refused():
    sheet = "\n".join(f"Zoé,Guest{number}\n1,2" for number in range(300))
    with pytest.raises(Unreadable, match="256 columns"):
        ledger(sheet, layout="columns")


@pytest.mark.parametrize(("options", "is_noted"), [(HIGH, True), (ROUNDS, False), (LOW, False)])
def test_rows_that_nothing_closes_may_be_final_scores(options, is_noted):
    notes = ledger("Zoé,Max\n36,7\n7,20\n14,25", **options).notes
    assert any("added up as one game" in note for note in notes) is is_noted


@pytest.mark.parametrize(
    "sheet",
    [
        "Game,Zoé,Max,Ida\n1,20,94,\n1,45,111,\n2,16,,28\n2,105,,60",
        "Zoé,Max,Ida\n20,94,\n45,111,\n16,,28\n105,,60",
    ],
    ids=["marked", "unmarked"],
)
def test_a_guests_blanks_do_not_make_running_totals_look_like_rounds(sheet):
    with pytest.raises(Question, match="running totals"):
        ledger(sheet, **LOW)
    assert outcome(sheet, **LOW, totals="running") == ["Zoé* 45, Max 111", "Ida* 60, Zoé 105"]


def test_running_totals_start_again_under_a_total_that_repeats_them():
    sheet = ",Zoé,Max\n,20,14\n,35,29\nTotal,35,29\n,1,7\n,5,11\nTotal,5,11"
    with pytest.raises(Question, match="running totals"):
        ledger(sheet, **HIGH)
    assert outcome(sheet, **RUNNING) == TWO_GAMES


def test_one_slip_does_not_make_running_totals_look_like_rounds():
    sheet = "Zoé,Max\n20,30\n45,61\n40,80\n70,104\n95,130\n120,141\n150,190"
    with pytest.raises(Question, match="running totals"):
        ledger(sheet, mode="lowest-wins")
    with pytest.raises(Unreadable, match="Row 4: a running total goes down"):
        ledger(sheet, mode="lowest-wins", totals="running")


def test_a_slight_dip_in_a_short_sheet_may_be_a_running_total():
    sheet = "Zoé,Max\n20,30\n45,61\n43,80\n70,94"
    with pytest.raises(Question, match="running totals"):
        ledger(sheet, ruleset="skyjo")
    assert outcome(sheet, ruleset="skyjo", totals="running") == ["Zoé 70, Max 94"]
    assert outcome(sheet.replace("43,", "3,"), ruleset="skyjo")[0] == "Zoé* 68, Max 171"


def test_a_total_that_repeats_the_last_row_points_to_running_totals():
    sheet = ",Zoé,Max\n,5,9\n,30,2\n,60,15\nTotal,60,15"
    with pytest.raises(Question, match="running totals"):
        ledger(sheet, ruleset="skyjo")
    assert outcome(sheet, ruleset="skyjo", totals="running") == ["Max* 15, Zoé 60"]


def test_a_round_that_reaches_the_target_alone_may_be_a_running_total():
    sheet = "Zoé,Max\n38,40\n57,85\n54,122"
    with pytest.raises(Question, match="running totals"):
        ledger(sheet, ruleset="skyjo")
    assert outcome(sheet, ruleset="skyjo", totals="running") == ["Zoé* 54, Max 122"]


def test_words_over_no_players_column_head_no_block_unasked():
    sheet = "Round,Zoé,Max,Notes\n1,35,29,\n\nEaster,,,At Gran's\n1,1,7,\n2,4,4,"
    with pytest.raises(Question, match="Row 4 says “Easter, At Gran's”"):
        ledger(sheet, **ROUNDS)
    assert outcome(sheet, **ROUNDS, unclear_rows="same-game") == TWO_GAMES


def test_an_answer_about_a_new_row_leaves_an_earlier_one_as_it_was():
    sheet = "Zoé,Max\n30,9\nwell done,Max\n5,20"
    last = ledger(sheet, **ROUNDS, unclear_rows="same-game").reading
    grown, games = f"{sheet}\nZoé,Ida\n2,40", [TWO_GAMES[0], "Ida* 40, Zoé 2"]
    with pytest.raises(Question, match="Row 5 says"):
        ledger(grown, last_time=last)
    answered = ledger(grown, last_time=last, unclear_rows="new-game")
    assert answered.notes == [
        "Row 5 is unclear, and is taken to begin a game.",
        "Row 3 is unclear, and is taken to begin no game.",
    ]
    assert outcome(grown, last_time=answered.reading) == games
    assert outcome(grown, last_time=answered.reading, unclear_rows="new-game") == games


def test_putting_an_answer_right_leaves_those_before_it_as_they_were():
    sheet = "Zoé,Max\n30,9\nwell done,Max\n5,20"
    last = ledger(sheet, **ROUNDS, unclear_rows="same-game").reading
    grown = f"{sheet}\nZoé,Ida\n2,40"
    wrong = ledger(grown, last_time=last, unclear_rows="same-game").reading
    for remembered in (wrong, ledger(grown, last_time=wrong).reading):
        games = outcome(grown, last_time=remembered, unclear_rows="new-game")
        assert games == [TWO_GAMES[0], "Ida* 40, Zoé 2"]


def test_the_same_words_above_other_scores_are_asked_about_again():
    sheet = "Zoé,Max\n30,9\nZoé,Ida\n5,20"
    last = ledger(sheet, **ROUNDS, unclear_rows="same-game").reading
    with pytest.raises(Question, match="Row 5 says “Zoé, Ida”"):
        ledger(f"{sheet}\nZoé,Ida\n2,40", last_time=last)


def test_a_block_with_too_few_names_loses_no_score():
    sheet = "Zoé,Max,Ida\n30,9,1\nwell done,Zoé\n5,20,7"
    with pytest.raises(Unreadable, match="Row 4 has a score, but no name"):
        ledger(sheet, **ROUNDS, unclear_rows="new-game")
    with pytest.raises(Unreadable, match="Row 5 has a score, but no name"):
        ledger("Zoé,Max,Ida\n30,9,1\n\nMax,Zoé\n5,20,7", **ROUNDS, layout="blocks")
    assert outcome(sheet, **ROUNDS, unclear_rows="same-game") == ["Zoé 35, Max 29, Ida 8"]


def test_a_row_that_has_one_name_twice_heads_no_block_unasked():
    sheet = "Round,Zoé,Max,Ida\n1,30,9,1\nDealer,Zoé,Max,Zoé\n2,5,20,1"
    with pytest.raises(Question, match="Row 3 says “Dealer, Zoé, Max, Zoé”"):
        ledger(sheet, **ROUNDS)
    assert outcome(sheet, **ROUNDS, unclear_rows="same-game") == ["Zoé 35, Max 29, Ida 2"]


def test_a_row_that_names_the_dealer_heads_no_block_unasked():
    sheet = "Zoé,Max\n35,29\n\nMax,Zoé\n7,1\nDealer,Zoé\n4,4"
    with pytest.raises(Question, match="Row 6 says “Dealer, Zoé”"):
        ledger(sheet, **ROUNDS)
    assert outcome(sheet, **ROUNDS, unclear_rows="same-game") == TWO_GAMES


@pytest.mark.parametrize(("under", "last"), [("", "Ida 9, Zoé 4"), ("Total,4,9", "Ida* 9, Zoé 4")])
def test_its_total_closes_the_last_block(under, last):
    sheet = f",Zoé,Max\n,30,0\n,0,8\n\n,Zoé,Ida\n,4,0\n,0,9\n{under}"
    assert outcome(sheet) == ["Zoé* 30, Max 8", last]


def test_other_names_among_the_scores_point_to_blocks():
    sheet = "Zoé,Max\n30,\n,8\nZoé,Ida\n4,\n,9"
    with pytest.raises(Unreadable) as stop:
        ledger(sheet)
    assert ("layout", "blocks") in stop.value.flags
    assert outcome(sheet, layout="blocks")[0] == "Zoé* 30, Max 8"
