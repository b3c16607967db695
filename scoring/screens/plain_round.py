"""The Round screen without JavaScript: a points field for each hand."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any
from uuid import UUID, uuid4

from django.forms import BoundField
from django.utils.translation import gettext as _

from scoring.catalogue import saying
from scoring.catalogue.text import game_text
from scoring.forms import facts
from scoring.forms.rounds import RoundForm
from scoring.queries import ScoredGame
from scoring.rules import PlayerId, ScoredRound
from scoring.rules.facts import Kind, Slot
from scoring.rules.sheet import PILE
from scoring.screens import pad, sums, turns
from scoring.screens.choices import Option, words_for
from scoring.screens.deal import RoundToEnter


@dataclass(frozen=True)
class HandRow:
    name: str
    colour: int | None
    cards: BoundField
    points: BoundField
    chips: list[pad.Key]


def blank_form(
    game: ScoredGame, deal: RoundToEnter, chosen: Mapping[str, Any], turn: PlayerId | None
) -> RoundForm:
    """`chosen` has what the link on the table's screen chose."""
    went_out, boxes = chosen.get("went_out"), game.sheet.scorer.boxes
    initial = {
        **({f"fact-{boxes.key}:{turn}": chosen.get("box")} if boxes else {}),
        "turn": turn,
        "round": deal["round"] or uuid4(),
        "follows": deal["follows"],
        "seen": deal["seen"],
        "went_out": went_out or deal["wentOut"],
    }
    for holder, hand in deal["hands"].items():
        initial[f"cards-{holder}"] = " ".join(hand.get("cards", []))
        initial[f"points-{holder}"] = hand.get("points")
    if scored := _stored(game, deal):
        for slot, value in scored.round.without_secrets(game.sheet.scorer).facts.items():
            initial[f"fact-{facts.holder_of(slot)}"] = facts.word_of(value)
    if lead := game.sheet.scorer.lead:
        initial[f"fact-{lead.key}"] = went_out or initial.get(f"fact-{lead.key}")
        initial["went_out"] = None
    return RoundForm(game, initial=initial)


def _stored(game: ScoredGame, deal: RoundToEnter) -> ScoredRound | None:
    return game.find_round(UUID(deal["round"])) if deal["round"] else None


def _fact_rows(game: ScoredGame, deal: RoundToEnter, form: RoundForm) -> list[Option]:
    scorer, text = game.sheet.scorer, game_text(game.ruleset).facts
    players = {player["id"]: player["name"] for player in deal["players"]}

    def row(slot: Slot) -> Option:
        fact, field = scorer.facts[slot.fact], form[f"fact-{facts.holder_of(slot)}"]
        words = players if fact.kind is Kind.PLAYER else words_for(fact, text[slot.fact])
        may_be_unsaid = fact.default is None or (fact.means and not field.value())
        words = {"": "", **words} if words and may_be_unsaid else words
        label = saying.slot_name(game.ruleset, slot, game.names)
        return Option(field.name, label, str(field.value() or ""), words)

    asked = scorer.asked(game.sheet.options, list(map(int, players)))
    return [row(slot) for slot in asked if slot.fact not in (scorer.stalemate, scorer.closing)]


def context(game: ScoredGame, deal: RoundToEnter, form: RoundForm) -> dict[str, Any]:
    keys = pad.keys(game.ruleset, game.sheet.deck)
    went_out = str(form["went_out"].value() or "")

    def row(holder: str, name: str, colour: int | None) -> HandRow:
        cards = form[f"cards-{holder}"]
        chips = [keys[card] for card in (cards.value() or "").split() if card in keys]
        return HandRow(name, colour, cards, form[f"points-{holder}"], chips)

    piled = PILE in deal["hands"]
    winner = turns.player_written(game, went_out)
    scored = _stored(game, deal)
    not_asked = (game.sheet.at(scored.round.position) if scored else game.sheet).not_asked(winner)
    asked = set(scored.playing if scored else game.result.playing) - set(not_asked)
    rows = [
        row(player["id"], player["name"], player["colour"])
        for player in deal["players"]
        if int(player["id"]) in asked and not piled
    ]
    if piled or (deal["collects"] and not deal["hands"]):
        rows.append(row(PILE, _("The pile") if piled else _("Or one pile"), None))
    is_turn = game.sheet.is_turn(scored.round) if scored else bool(form["turn"].value())
    return {
        "form": form,
        "change": uuid4().hex,
        "went_out": went_out,
        "asks_who": game.someone_goes_out and not is_turn,
        "nobody": sums.nobody(game),
        "closing": "" if is_turn else game.sheet.scorer.closing,
        "heading": turns.whose_turn(rows[0].name) if is_turn and rows else "",
        "rows": [] if game.sheet.scorer.only_facts else rows,
        "options": _fact_rows(game, deal, form),
    }
