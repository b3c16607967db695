"""An answer holds for a whole sheet, but is remembered only for what it was asked about."""

import zlib
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import TypeVar

from django.utils.translation import gettext as _

from scoring.formats import ranges
from scoring.formats.ledger import Options, UnclearRows, Unreadable

T = TypeVar("T")


class Answers:
    def __init__(self, options: Options) -> None:
        self.said = self.options = options
        """The second is filled in from last time, once the sheet is known to be the same."""
        self.given: dict[str, str] = {}
        self.doubts: set[int] = set()
        self.unclear_rows: set[int] = set()

    def about_the_game(
        self, titles: Mapping[str, object], ask: Callable[[str], Unreadable]
    ) -> None:
        self._settle("ruleset", titles, ask)

    def about_games(self, titles: list[str], ask: Callable[[str], Unreadable]) -> str | None:
        return self._settle("named_games", {title: title for title in titles}, ask)

    def about_rows(
        self, rows: Mapping[int, object], ask: Callable[[int], Unreadable]
    ) -> str | None:
        """Each row comes with what it holds, as its number may be another next time."""
        self.unclear_rows |= rows.keys()
        return self._settle("unclear_rows", rows, ask)

    def _settle(
        self, option: str, doubts: Mapping[T, object], ask: Callable[[T], Unreadable]
    ) -> str | None:
        told: str | None = getattr(self.said, option)
        if not doubts:
            return told
        last = self.options.last_time or Options()
        marks = {one: zlib.crc32(repr(held).encode()) for one, held in doubts.items()}
        known = set(last.answered)
        if not told and (new := [one for one in doubts if marks[one] not in known]):
            raise ask(new[0])
        self.doubts.update(marks.values())
        self.given[option] = told or getattr(last, option)
        return self.given[option]

    def kept_in(self, options: Options) -> Options:
        return replace(
            options,
            unclear_rows=self.given.get("unclear_rows"),
            named_games=self.given.get("named_games"),
            answered=tuple(sorted(self.doubts)),
        )

    def notes(self) -> list[str]:
        if not self.unclear_rows:
            return []
        if self.given["unclear_rows"] == UnclearRows.NEW_GAME:
            note = _("Unclear rows (%(rows)s) each begin a game.")
        else:
            note = _("Unclear rows (%(rows)s) are part of the game beside them.")
        return [note % {"rows": ranges.listed(self.unclear_rows)}]
