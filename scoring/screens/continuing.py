"""The first page's offer to play on at a table where this group already has a record."""

from collections.abc import Iterable, Sequence
from typing import Any
from uuid import uuid4

from scoring import queries
from scoring.naming import fold, tidy
from scoring.queries import Link
from scoring.queries.imports import former_names
from scoring.screens import words

# With fewer regulars than this, one new name makes another group.
REGULARS_WITH_A_GUEST = 3


def offer(
    links: Iterable[Link], added: Sequence[str], being_typed: Sequence[str] = ()
) -> dict[str, Any] | None:
    """Among the links that this browser holds, the latest first."""
    typed = {fold(tidy(name)) for name in (*added, *being_typed)}
    tables = ((link, _known(link)) for link in links if link.can_play)
    fitting = [(link, known) for link, known in tables if _is_its_group(link, known, typed)]
    if not fitting:
        return None
    link, known = max(fitting, key=lambda fit: _likeness(fit[0], typed))
    game = queries.current_game(link.table)
    return {
        "link": link,
        "name": link.table.name or words.short_list(game, game.names),
        "games": link.table.games.count(),
        "unfinished": None if game.result.finished else words.game_title(game),
        "guest": next((name for name in map(tidy, added) if fold(name) not in known), ""),
        "change": uuid4().hex,
    }


def _known(link: Link) -> set[str]:
    return set(link.table.players.values_list("folded_name", flat=True))


def _is_its_group(link: Link, known: set[str], typed: set[str]) -> bool:
    if typed - known and typed & known:
        # Whoever was merged or renamed may still type their old spelling.
        former = former_names(link.table)
        typed = {fold(former.get(name, name)) for name in typed}
    regulars, guests = len(typed & known), len(typed - known)
    if guests:
        return guests == 1 and regulars >= REGULARS_WITH_A_GUEST
    return regulars >= min(2, len(known))


def _likeness(link: Link, typed: set[str]) -> tuple[bool, bool]:
    """A table that was opened by mistake must not hide the one with the family's games."""
    has_a_record = link.table.games.filter(summary__finished=True).exists()
    last_players = set(map(fold, queries.current_game(link.table).names.values()))
    return has_a_record, last_players == typed
