"""A sheet has one game and one mode, but may name others that the catalogue knows."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from scoring import catalogue
from scoring.catalogue.text import every_name
from scoring.formats import cells
from scoring.formats.answers import Answers
from scoring.formats.ledger import NamedGames, Question
from scoring.formats.lines import Line
from scoring.formats.totals import games_marked
from scoring.rules import MODES


def in_the_catalogue(lines: Sequence[Line]) -> dict[str, catalogue.Ruleset]:
    """By the name that the sheet gives each."""
    titles = dict.fromkeys(line.title for line in lines if line.title)
    games = catalogue.games() if titles else ()
    known = {cells.plain(name): game for game in games for name in every_name(game)}
    found = {
        title: next(filter(None, map(known.get, _beginnings(title))), None) for title in titles
    }
    return {title: game for title, game in found.items() if game}


def _beginnings(title: str) -> list[str]:
    """The longest first: "Skyjo 2" and "Skyjo (rematch)" are Skyjo."""
    words = cells.plain(title).split()
    return [" ".join(words[:end]) for end in range(len(words), 0, -1)]


def check_is_the_game(ruleset: catalogue.Ruleset, lines: Sequence[Line], answers: Answers) -> None:
    """Only Any game keeps the names, so no other is supposed for a sheet that names another."""
    if ruleset.named_by_table:
        return
    others = {t: game for t, game in in_the_catalogue(lines).items() if game.game != ruleset.game}

    def ask(title: str) -> Question:
        named = [others[title].key] if others[title].takes_plain_scores else []
        message = _("The sheet names “%(game)s”. Which game is it? For several, choose Any game.")
        choices = [*named, catalogue.ANY_GAME, ruleset.key]
        return Question(message % {"game": title[:40]}, "ruleset", choices)

    answers.about_the_game({title: (title, ruleset.key) for title in others}, ask)


def own_modes(lines: Sequence[Line], mode: str, answers: Answers) -> dict[str, str]:
    """For each game, by name, that is not to be scored in the sheet's mode."""
    high_wins = MODES[mode].high_wins
    contrary = {
        title: "lowest-wins" if high_wins else "highest-wins"
        for title, game in in_the_catalogue(lines).items()
        if all(MODES[one].high_wins != high_wins for one in game.modes)
    }

    def ask(title: str) -> Question:
        if high_wins:
            message = _("%(game)s usually goes to the lowest total. Does it in this sheet?")
        else:
            message = _("%(game)s usually goes to the highest total. Does it in this sheet?")
        return Question(message % {"game": title[:40]}, "named-games", list(NamedGames))

    unsettled = (game for game in games_marked(lines) if all(r.went_out is None for r in game))
    titles = [game[0].title for game in unsettled if game[0].title in contrary]
    return contrary if answers.about_games(titles, ask) == NamedGames.OWN_RULES else {}
