"""The catalogue, and each game's rules and FAQ."""

import html
import json
import unicodedata
from typing import Any

from django.urls import reverse
from django.utils.html import strip_tags
from django.utils.safestring import SafeString

from scoring.catalogue import Ruleset, games, rulesets
from scoring.catalogue.text import PAGES, GameText, Section, game_text, page_sections
from scoring.queries import Link, ScoredGame
from scoring.rules import Deck
from scoring.screens import choices, pad, words


def search(name: str, players: str) -> list[tuple[Ruleset, GameText]]:
    def matches(game: Ruleset, text: GameText) -> bool:
        names = _plain(" ".join([game.key, text.name, *text.also_called]))
        seats = map(str, range(game.min_players, game.max_players + 1))
        return all(word in names for word in _plain(name).split()) and players.strip() in (
            "",
            *seats,
        )

    return [(game, game_text(game)) for game in games() if matches(game, game_text(game))]


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if letter.isalnum() or letter.isspace())


def context(ruleset: Ruleset, deck: Deck) -> dict[str, Any]:
    keys = {key: k for e in ruleset.editions for key, k in pad.keys(e, e.deck).items()}
    keys |= pad.keys(ruleset, deck)
    numbers = [key for key in keys.values() if key.is_number and not key.text.effect]
    questions = page_sections(ruleset, "faq", deck)
    base = rulesets().get(ruleset.based_on or "")
    return {
        "ruleset": ruleset,
        "deck": deck,
        "text": game_text(ruleset),
        "base": base and {"key": base.key, "name": game_text(base).name},
        "sections": page_sections(ruleset, "rules", deck),
        "questions": questions,
        "structured_questions": _structured(questions),
        "numbers": numbers,
        "number_copies": sum(key.card.copies or 0 for key in numbers),
        "specials": [key for key in keys.values() if key not in numbers],
        "modes": choices.modes(ruleset),
        "targets": choices.targets(ruleset),
        "variants": len(ruleset.modes) * len(ruleset.targets),
    }


def at_table(link: Link, game: ScoredGame) -> dict[str, Any]:
    rules = game_text(game.ruleset).house_rules
    return {
        **context(game.ruleset, game.sheet.deck),
        "link": link,
        "urls": {name: reverse(f"table-{name}", args=[link.key]) for name in PAGES},
        "agreed": [(rules[key], key in game.setup.house_rules) for key in game.ruleset.house_rules],
        "house_rules": words.house_rules(game),
    }


def _structured(questions: tuple[Section, ...]) -> SafeString:
    """The FAQ as schema.org describes one."""
    entries = [
        {
            "@type": "Question",
            "name": question.title,
            "acceptedAnswer": {"@type": "Answer", "text": html.unescape(strip_tags(question.html))},
        }
        for question in questions
    ]
    page = {"@context": "https://schema.org", "@type": "FAQPage", "mainEntity": entries}
    return SafeString(json.dumps(page, ensure_ascii=False).replace("<", "\\u003c"))
