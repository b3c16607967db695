"""Taking back a whole import. What has been played or corrected since then stays."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from django.utils.translation import gettext as _

from scoring.formats import Ledger, document_reader, document_schema, traces
from scoring.models import Change, Table
from scoring.queries import imports as past
from scoring.services import housekeeping, import_rows, swaps
from scoring.services.locks import writing
from scoring.services.refusals import Invalid, Stale
from scoring.services.write_path import Action
from scoring.snapshots import Snapshot


@dataclass(frozen=True)
class Offer:
    """What taking back that import would do."""

    change: Change
    removed: list[int]
    kept: list[int]
    restored: Ledger
    """The games that it had replaced."""
    marks: dict[int, Snapshot]
    """What each of those was known by, which the import before needs in its turn."""
    is_everything: bool
    """The table would be left with no game."""


@dataclass(frozen=True, kw_only=True)
class TakeBackImport(Action):
    offer: Offer
    staged: swaps.Staged

    def fingerprint(self) -> str:
        return f"import {self.offer.change.version}"

    def apply(self, table: Table) -> Change:
        swaps.swap(table, self.staged)
        was_current = (self.offer.change.before or {}).get("current")
        if table.current_game in self.offer.removed and was_current in self.offer.marks:
            table.current_game = was_current
        after = {"version": self.offer.change.version}
        return Change(kind=Change.Kind.TAKE_BACK_IMPORT, after=after)


def offer(table: Table) -> Offer | None:
    change = past.last_import(table)
    if change is None:
        return None
    brought = past.brought_by(table, change)
    removed = [number for number, is_touched in brought.items() if not is_touched]
    staying = set(table.games.values_list("number", flat=True)) - set(removed)
    replaced = (change.before or {}).get("replaced", [])
    back = [one for one in replaced if one["game"]["number"] not in staying]
    written = [document_schema.Game(**one["game"]) for one in back]
    players = list(dict.fromkeys(seat.player for game in written for seat in game.seats))
    names = dict(enumerate(players, 1))
    find = document_reader.finder(names)
    games = [document_reader.read_game(game, names, find) for game in written]
    restored = traces.under_names(Ledger(players, games, source=""), past.former_names(table))
    marks = {one["game"]["number"]: one for one in back}
    kept = sorted(brought.keys() - set(removed))
    return Offer(change, removed, kept, restored, marks, is_everything=not (staying or back))


@contextmanager
def staging(table: Table, version: int) -> Iterator[TakeBackImport]:
    """`version` names the import that the page showed."""
    found = offer(table)
    if found is None or found.change.version != version:
        raise Stale(_("That import has been taken back, or another has followed it."))
    if found.is_everything:
        raise Invalid(_("That import is all that this table has. Delete the table instead."))
    holder, restored = import_rows.new_holder(), found.restored
    try:
        incoming = [(game, game.number) for game in restored.games]
        staged = swaps.stage(
            holder,
            table,
            restored.players,
            incoming,
            found.removed,
            lambda game: found.marks[game.number]["imported_as"],
        )
        for staged_as, number in staged.numbers.items():
            with writing():
                holder.games.filter(number=staged_as).update(uid=found.marks[number or 0]["uid"])
        yield TakeBackImport(offer=found, staged=staged)
    finally:
        housekeeping.purge(holder)
