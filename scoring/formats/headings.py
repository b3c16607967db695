"""What the words at the top of a column usually mean, in English and French."""

import re
from functools import lru_cache

from scoring.formats import cells, dates
from scoring.formats.plans import Role

NUMBERED = r"(?:(?:n|no|num|numero) (?:de )?)?(?:%s)s?(?: ?(?:n|no|nr|num|number|numero|id))?"
GAME = "game|partie|match|jeu"
ROUND = "round|rd|manche|tour|turn|hand|main|donne|deal"
TOTAL = r"(?:.+ )?(?:total|totals|totaux|subtotal|overall|sum|somme|cumul)(?: .+)?"
DEALER = "dealer|donneur|starter|first"
COMMENT = "comment|commentaire|note|remark|remarque|observation"
NO_SCORE = (
    f"{COMMENT}|{DEALER}|time|heure"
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
STATISTIC = re.compile(
    "(?:average|mean|moyenne|rank|rang|classement|place|position)s?"
    "|(?:total (?:des )?)?(?:wins|games won|victoires|parties gagnees?)"
)
BARE_TOTAL = re.compile(
    rf"(?:(?:grand|sub|sous|final|{GAME}) )?\w+(?: (?:general|points|scores?))?"
)
BONUS = re.compile(r"\b(?:bonus|malus|prime|penalt(?:y|ies)|penalites?)\b")
SUBTOTAL = re.compile(r"\b(?:sub|sous) ?total")
NOT_IN_A_NAME = re.compile(r"[_%=?/#:]")
THINGS = {
    "bonus", "malus", "penalty", "score", "points", "pts", "count", "played", "rounds", "games",
    "hands", "manches", "parties", "stake", "stakes", "mise", "enjeu",
}  # fmt: skip
# A person may have one of these in their name, but seldom as all of it.
NOTED_BESIDE_SCORES = re.compile(
    "(?:temp|temperature|weather|meteo|wine|vins|beer|biere|bottle|bouteille|drink|verre|snack|pizza"
    "|cost|cout|price|prix|paid|paye|owed|owe|debt|dette|money|argent|euro|dollar|amount|montant"
    "|pot|kitty|cagnotte|bank|banque|bet|pari|fine|amende|chips|jeton|balance|solde|target|objectif"
    "|goal|limit|limite|handicap|level|niveau|rating|streak|serie|lead|gap|trick|pli|levee|contract"
    "|contrat|deck|pile|draw|pioche|loss|losse|defaite|guests|invites|people|hour|mins|length|season"
    "|saison|leg|set|pages|room|salle|age|qty|quantity|quantite|number|nombre|nb|highest|lowest|best"
    "|worst|extra|other|autre|misc|divers|test)s?"
)
# In small letters after the first word, as in "Cups of tea" or "Cakes eaten", but not "Uncle bob".
OF_A_PHRASE = re.compile(
    r"of|per|par|for|pour|in|en|eaten|drunk|won|lost|left|taken|used|calls|manges|bues?"
)
MOST_WORDS = 5


def role_of(heading: str) -> Role | None:
    if heading in ("#", "N°", "n°", "Nº"):
        return Role.ROUND
    return _role_of(cells.plain(heading))


@lru_cache(maxsize=4096)
def _role_of(words: str) -> Role | None:
    """A sheet of blocks has the same few headings thousands of times."""
    return next((role for role, pattern in ROLES.items() if re.fullmatch(pattern, words)), None)


def names_a_player(heading: str) -> bool:
    """Its column says who dealt each round, or who won it."""
    return role_of(heading) is Role.WENT_OUT or bool(re.fullmatch(DEALER, cells.plain(heading)))


def heads_comments(heading: str) -> bool:
    return bool(re.fullmatch(f"(?:{COMMENT})s?", cells.plain(heading)))


def is_a_total(heading: str) -> bool:
    return bool(re.fullmatch(TOTAL, cells.plain(heading)))


def is_a_statistic(label: str) -> bool:
    return bool(STATISTIC.fullmatch(cells.plain(label)))


def is_a_bonus(label: str) -> bool:
    """Or a penalty. Either counts, as a round does."""
    return bool(BONUS.search(cells.plain(label)))


def is_a_summary(label: str) -> bool:
    return is_a_total(label) or is_a_statistic(label)


def is_one_round(heading: str) -> bool:
    return bool(ONE_ROUND.fullmatch(cells.plain(heading)) or dates.readings(heading))


def is_one_game(heading: str) -> bool:
    return bool(ONE_GAME.fullmatch(cells.plain(heading)) or dates.readings(heading))


def is_a_title(label: str) -> bool:
    """A game's name, and not its number, its date or its total."""
    return label[0].isalpha() and not (is_one_game(label) or is_a_total(label))


def could_be_a_person(heading: str) -> bool:
    words = cells.plain(heading).split()
    is_a_thing = THINGS.intersection(words)
    is_a_label = re.search(rf"\b(?:{ROUND}|{GAME}) \d", " ".join(words))
    is_a_figure = cells.number(heading) is not None or dates.readings(heading)
    is_odd = NOT_IN_A_NAME.search(heading) or len(words) > MOST_WORDS
    return bool(heading) and not (is_a_thing or is_a_label or is_a_figure or is_odd)


def is_like_a_name(heading: str) -> bool:
    """Not a thing that people note beside their scores."""
    if not could_be_a_person(heading):
        return False
    words = heading.split()
    small = [cells.plain(word) for word in words[1:] if word.islower()]
    nouns = map(cells.plain, words) if small or len(words) == 1 else ()
    return not any((*map(NOTED_BESIDE_SCORES.fullmatch, nouns), *map(OF_A_PHRASE.fullmatch, small)))
