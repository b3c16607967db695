"""What the words at the top of a column usually mean, in English and French."""

import re

from scoring.formats import cells, dates
from scoring.formats.plans import Role

NUMBERED = r"(?:(?:n|no|num|numero) (?:de )?)?(?:%s)s?(?: ?(?:n|no|nr|num|number|numero|id))?"
GAME = "game|partie|match|jeu"
ROUND = "round|rd|manche|tour|turn|hand|main|donne|deal"
TOTAL = r"(?:.+ )?(?:total|totals|totaux|subtotal|sum|somme|cumul)(?: .+)?"
NO_SCORE = (
    "comment|commentaire|note|remark|remarque|observation|dealer|donneur|starter|first|time|heure"
    "|place|lieu|location|id|index|row|ligne|no|nr|num|numero|year|annee|month|mois|week|semaine"
    "|duration|duree|minute|rank|rang|position|classement|average|moyenne|mean|diff|difference"
    "|ecart|margin|win|players|joueurs|card|carte|table|team|equipe|trump|atout|bid|check"
)
ROLES = {
    Role.GAME: NUMBERED % GAME + "|game name|nom du jeu",
    Role.EVENING: NUMBERED % "session|evening|night|soiree|seance",
    Role.ROUND: NUMBERED % ROUND,
    Role.DATE: r"dates?(?: .+)?|day|jour|when|played on|timestamp|horodateur",
    Role.WENT_OUT: r"went out|who went out|winner|gagnante?|vainqueur|a fini|qui a fini",
    Role.NAMES: r"(?:player ?)?names?|player|who|person|(?:pre)?noms?|joueu(?:r|se)|nom du joueur",
    Role.SCORE: r"(?:round )?(?:scores?|points?|pts?)|result|resultat|value|valeur",
    Role.OTHER: rf"{TOTAL}|(?:{NO_SCORE})s?|victoires|unnamed \d+",
}
ONE_ROUND = re.compile(rf"(?:(?:{ROUND}|{GAME}|[rmt]) ?)?\d{{1,3}}")
ONE_GAME = re.compile(rf"(?:{GAME}) (?:(?:n|no) )?\d{{1,4}}(?: .*)?")
SUMMARY = re.compile(r"(?:average|mean|moyenne|wins|victoires|rank|rang|classement)s?")
NOT_IN_A_NAME = re.compile(r"[_%=?/#:]")
THINGS = {
    "bonus", "malus", "penalty", "score", "points", "pts", "count", "played", "rounds", "games",
    "hands", "manches", "parties", "stake", "stakes", "mise", "enjeu",
}  # fmt: skip
MOST_WORDS = 5


def role_of(heading: str) -> Role | None:
    if heading in ("#", "N°", "n°", "Nº"):
        return Role.ROUND
    words = cells.plain(heading)
    return next((role for role, pattern in ROLES.items() if re.fullmatch(pattern, words)), None)


def is_a_total(heading: str) -> bool:
    return bool(re.fullmatch(TOTAL, cells.plain(heading)))


def is_one_round(heading: str) -> bool:
    return bool(ONE_ROUND.fullmatch(cells.plain(heading)) or dates.readings(heading))


def is_one_game(heading: str) -> bool:
    return bool(ONE_GAME.fullmatch(cells.plain(heading)) or dates.readings(heading))


def could_be_a_person(heading: str) -> bool:
    words = cells.plain(heading).split()
    is_a_thing = THINGS.intersection(words)
    is_a_label = re.search(rf"\b(?:{ROUND}|{GAME}) \d", " ".join(words))
    is_a_figure = cells.number(heading) is not None or dates.readings(heading)
    is_odd = NOT_IN_A_NAME.search(heading) or len(words) > MOST_WORDS
    return bool(heading) and not (is_a_thing or is_a_label or is_a_figure or is_odd)
