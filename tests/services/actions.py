"""One of each action that a form or the API can send twice."""

from uuid import UUID

from scoring import services
from scoring.rules import Cards, Entry, Points
from scoring.services import by_name

ONE, TWO = UUID(int=1), UUID(int=2)
HANDS = {10: Cards(("7", "skip")), 9: Points(12)}

ACTIONS = [
    services.SaveRound(game=1, round=ONE, follows=TWO, entry=Entry(1, HANDS), seen=3),
    services.AnnounceRound(game=1, round=ONE, follows=None, went_out=2),
    services.CancelRound(game=1, round=ONE),
    services.DeleteRound(game=1, round=ONE, seen=3),
    services.StartGame(players=("Ana", "Chloé"), teams=[["Ana"], ["Chloé"]]),
    services.Join(game=1, name="Dee"),
    services.Leave(game=1, player=2, seen=3),
    services.EditPlayer(game=1, player=2, name="Bea", start=None),
    services.Reseat(game=1, order=(2, 1)),
    services.ChooseDealer(game=1, player=2),
    services.ChangeScoring(game=1, target=None),
    services.EndGame(game=1),
    services.SetHouseRules(game=1, house_rules=("stacking",), house_note="", values={"0": 50}),
    services.Undo(seen=None),
    services.Redo(seen=3),
    services.NameTable(name="Fridays"),
    services.DeleteGame(game=1, seen=3),
    services.MergePlayers(merged=1, into=2),
    services.ReplaceLink(which="play", key="key"),
    services.SetDeleted(deleted=True),
    services.NoteRestore(replaced=3),
    by_name.PutRound(game=1, number=1, seen=None, went_out="Ana", hands={}, pile=Points(5)),
    by_name.DropRound(game=1, number=1, seen=3),
    by_name.SetSeat(game=1, player="Dee", present=True, partner=None),
]
