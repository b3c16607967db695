"""The pad's keys."""

import zlib
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from scoring.catalogue import Ruleset
from scoring.catalogue.text import CardText, game_text
from scoring.queries import ScoredGame
from scoring.rules import Card, Deck

KEYS_IN_A_ROW = 5


@dataclass(frozen=True)
class Key:
    card: Card
    text: CardText
    colour: str
    side: str | None

    @property
    def is_number(self) -> bool:
        return self.card.key == str(self.card.points)

    @property
    def look(self) -> str:
        longest = max(map(len, self.text.face.split()))
        if self.is_number or len(self.text.face) <= 2:
            return "number" if self.is_number else ""
        return "word" if len(self.text.face) <= 4 else f"words {'long' if longest > 6 else ''}"


def keys(ruleset: Ruleset, deck: Deck) -> dict[str, Key]:
    text = game_text(ruleset)

    def key(card: Card) -> Key:
        data = ruleset.cards.get(card.key)
        colour, side = (data.colour, data.side) if data else ("black", None)
        return Key(card, text.card(card.key), colour, side)

    return {card.key: key(card) for card in deck.cards}


def stamp(game: ScoredGame) -> int:
    """Changes when the game needs other keys than those that a page has."""
    return _stamp(game.ruleset, game.sheet.deck)


def html(game: ScoredGame) -> SafeString:
    return _html(game.ruleset, game.sheet.deck, get_language())


def _stamp(ruleset: Ruleset, deck: Deck) -> int:
    return zlib.crc32(f"{ruleset.key} {deck.values}".encode())


@lru_cache(maxsize=64)
def _html(ruleset: Ruleset, deck: Deck, language: str) -> SafeString:
    pad = keys(ruleset, deck).values()
    sides = game_text(ruleset).sides
    panels = {
        side: _rows([key for key in pad if key.side in (None, side)])
        for side in (sides or [""] if pad else [])
    }
    context = {
        "stamp": _stamp(ruleset, deck),
        "ruleset": ruleset,
        "deck": deck,
        "sides": sides,
        "panels": panels,
        "tall": any(len(rows) > 3 for rows in panels.values()),
    }
    return render_to_string("components/pad.html", context)


def _rows(pad: list[Key]) -> list[list[Key]]:
    """As even as can be. A key left over joins the last row, so it moves no other."""
    full, spare = divmod(len(pad), KEYS_IN_A_ROW)
    if full and spare <= 1:
        sizes = [KEYS_IN_A_ROW] * (full - 1) + [KEYS_IN_A_ROW + spare]
    else:
        least, longer = divmod(len(pad), full + 1)
        sizes = [least + (row < longer) for row in range(full + 1)]
    remaining = iter(pad)
    return [list(islice(remaining, size)) for size in sizes]
