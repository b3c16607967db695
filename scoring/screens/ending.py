"""The end of a game: who won, its story, and the same in words for a group chat."""

from collections import Counter
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from scoring import queries
from scoring.naming import isolated
from scoring.queries import Link, ScoredGame
from scoring.rules import story
from scoring.screens import words


def context(link: Link, game: ScoredGame) -> dict[str, Any]:
    return {"headline": headline(game), "facts": _facts(link, game)}


def headline(game: ScoredGame) -> str:
    sides = {game.sheet.sides[player] for player in game.result.winners}
    names = {"names": words.winner_names(game)}
    if len(sides) > 1:
        return _("%(names)s share the win") % names
    return ngettext("%(names)s wins", "%(names)s win", len(game.result.winners)) % names


def message(link: Link, game: ScoredGame, watch_url: str) -> str:
    title = words.game_title(game)
    return "\n".join(
        [
            f"{title} · {headline(game)}" if game.result.finished else title,
            *(
                f"{s.rank}. {isolated(game.names[s.player])} {s.total}"
                for s in game.result.standings
            ),
            *(f"{label} · {fact}" for label, fact in _facts(link, game)),
            watch_url,
        ]
    )


def _facts(link: Link, game: ScoredGame) -> list[tuple[str, str]]:
    facts = []
    if big := story.biggest_round(game.result):
        facts.append((_("Biggest round"), f"{words.side_name(game, big.player)} +{big.points}"))
        facts.append((_("Lead changes"), str(story.lead_changes(game.sheet, game.result))))
    if wins := Counter(queries.evenings_winners(link.table, game)):
        tally = ", ".join(f"{isolated(name)} {games}" for name, games in wins.most_common())
        facts.append((_("Wins tonight"), tally))
    return facts
