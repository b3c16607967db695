"""An answer holds for all that a sheet leaves open, and is remembered for that alone."""

import zlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import TypeVar

from django.utils.translation import ngettext

from scoring.formats import ranges
from scoring.formats.ledger import Options, UnclearRows, Unreadable
from scoring.formats.plans import RowRole

T = TypeVar("T")


class Answers:
    def __init__(self, options: Options) -> None:
        self.said = self.options = options
        """The second is filled in from last time, once the sheet is known to be the same."""
        self.last = options.last_time or Options()
        self.given: dict[str, str] = {}
        self.doubts: set[int] = set()
        self.unclear_rows: set[int] = set()
        self.beginning: dict[int, int] = {}
        """The unclear rows that begin a game, with their checksums."""
        self.latest: set[int] = set()
        self.odd_rows: dict[int, str | None] = {}
        """What each is taken for, or None while it is in question."""

    def about_the_game(
        self, titles: Mapping[str, object], ask: Callable[[str], Unreadable]
    ) -> None:
        self._settle("ruleset", titles, ask)

    def about_games(self, titles: list[str], ask: Callable[[str], Unreadable]) -> str | None:
        return self._settle("named_games", {title: title for title in titles}, ask)

    def which_begin_games(
        self, rows: Mapping[int, object], ask: Callable[[int], Unreadable]
    ) -> set[int]:
        """Each row comes with what it holds, as its number may be another next time."""
        told = {row: role for row, role in self.said.rows if row in rows}
        rows = {row: held for row, held in rows.items() if row not in told}
        self.odd_rows |= dict.fromkeys(rows)
        begins = self._settle("unclear_rows", rows, ask) == UnclearRows.NEW_GAME
        answered, began = set(self.last.answered), set(self.last.beginning)
        for row, held in rows.items():
            if (mark := checksum(held)) not in answered:
                self.latest.add(mark)
            if mark in began or (begins and mark not in answered):
                self.beginning[row] = mark
            self.odd_rows[row] = RowRole.NEW_GAME if row in self.beginning else RowRole.ROUND
        self.unclear_rows |= rows.keys()
        begun = {row for row, role in told.items() if role == RowRole.NEW_GAME}
        return begun | (rows.keys() & self.beginning)

    def _settle(
        self, option: str, doubts: Mapping[T, object], ask: Callable[[T], Unreadable]
    ) -> str | None:
        told: str | None = getattr(self.said, option)
        if not doubts:
            return told
        marks = {one: checksum(held) for one, held in doubts.items()}
        known = set(self.last.answered)
        if not told and (new := [one for one in doubts if marks[one] not in known]):
            raise ask(new[0])
        self.doubts.update(marks.values())
        self.given[option] = told or getattr(self.last, option)
        return self.given[option]

    def kept_in(self, options: Options) -> Options:
        return replace(
            options,
            unclear_rows=self.given.get("unclear_rows"),
            named_games=self.given.get("named_games"),
            answered=tuple(sorted(self.doubts)),
            beginning=tuple(sorted(self.beginning.values())),
            latest=tuple(sorted(self.latest or self.last.latest)),
        )

    def differ_from_last_time(self) -> bool:
        if not self.said.last_time:
            return False
        has_other_starts = set(self.beginning.values()) != set(self.last.beginning)
        return has_other_starts or bool(self.latest) or self.said.layout != self.last.layout

    def notes(self) -> Iterator[str]:
        if self.beginning:
            yield ngettext(
                "Row %(rows)s is unclear, and is taken to begin a game.",
                "Rows %(rows)s are unclear, and each is taken to begin a game.",
                len(self.beginning),
            ) % {"rows": ranges.listed(self.beginning)}
        if others := self.unclear_rows.difference(self.beginning):
            yield ngettext(
                "Row %(rows)s is unclear, and is taken to begin no game.",
                "Rows %(rows)s are unclear, and are taken to begin no game.",
                len(others),
            ) % {"rows": ranges.listed(others)}


def with_change_of_mind(options: Options, read: Callable[[Options], object]) -> Options:
    """Another answer than last time's is for new unclear rows. With none, it corrects that one."""
    told, last = options.unclear_rows, options.last_time
    if not (told and last) or last.unclear_rows in (None, told):
        return options
    try:
        read(replace(options, unclear_rows=None))
    except Unreadable as stop:
        if ("unclear-rows", UnclearRows.NEW_GAME) in stop.flags:
            return options
    answered = tuple(set(last.answered).difference(last.latest))
    beginning = tuple(set(last.beginning).difference(last.latest))
    return replace(options, last_time=replace(last, answered=answered, beginning=beginning))


def checksum(held: object) -> int:
    return zlib.crc32(repr(held).encode())
