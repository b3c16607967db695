"""What a table page fetches once and keeps, for when there is no signal: pad, rules and FAQ."""

import zlib
from typing import Any

from django.utils.translation import get_language

from scoring.queries import Link, ScoredGame
from scoring.screens import guide, pad


def stamp(game: ScoredGame) -> int:
    """Changes whenever the kit would."""
    agreed = (game.setup.house_rules, game.setup.house_note)
    return zlib.crc32(f"{pad.stamp(game)} {agreed} {get_language()}".encode())


def context(link: Link, game: ScoredGame) -> dict[str, Any]:
    kit = {"link": link, "stamp": stamp(game), "pad": pad.html(game) if link.can_play else ""}
    return kit | guide.at_table(link, game) if game.ruleset.has_rules else kit
