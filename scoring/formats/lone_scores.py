"""Nobody plays alone, so a game with one person's scores is given opponents, who have 0."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from scoring import limits
from scoring.formats import dashes
from scoring.formats.ledger import LedgerGame, Unreadable
from scoring.formats.lines import Line
from scoring.rules import PlayerId


@dataclass(frozen=True)
class LoneScores:
    regulars: Collection[int]
    """The places of those who have a score anywhere in the sheet."""
    are_final: bool
    dashes_go_out: bool

    def settled(
        self, lines: Sequence[Line], games: Sequence[LedgerGame], notes: list[str]
    ) -> tuple[list[Line], list[LedgerGame]]:
        """Without the games that someone would win by not being there."""
        kept_lines: list[Line] = []
        kept: list[LedgerGame] = []
        seated = dict[str, None]()
        for game, rounds in dashes.by_game(lines, games):
            supposed = list(self.supposed(game, rounds))
            names = [game.setup.names[player] for player in supposed]
            if supposed and self.is_a_walkover(game, rounds, supposed):
                note = _(
                    "The game at row %(row)d has no scores for %(names)s, and is skipped. "
                    "If they played, write 0."
                )
                notes.append(note % {"row": rounds[0].row, "names": ", ".join(names)})
                continue
            seated |= dict.fromkeys(names)
            kept_lines += rounds
            number = len(kept) + 1
            kept.append(game if game.number == number else replace(game, number=number))
        if not kept:
            flags = [("totals", "rounds")] if self.are_final else []
            flags += [("dashes", "zero")] if any(line.dashes for line in lines) else []
            other = [] if games[0].sheet.mode.high_wins else [("mode", "highest-wins")]
            message = _("No row has enough scores for a game. Write 0 for whoever scored nothing.")
            raise Unreadable(message, *(flags or other))
        if seated:
            note = _("Where a game has only one person's scores, others are given 0 (%(names)s).")
            notes.append(note % {"names": ", ".join(seated)})
        return kept_lines, kept

    def supposed(self, game: LedgerGame, lines: Sequence[Line]) -> Iterator[PlayerId]:
        """Who is in it with nothing to show for it. Where the winner collects, that is usual."""
        if game.sheet.mode.collects:
            return
        shown = dashes.scored(lines) | {line.went_out for line in lines}
        if self.dashes_go_out:
            shown |= dashes.in_doubt(lines, game.setup.mode)
        yield from (player for player in game.setup.names if player - 1 not in shown)

    def is_a_walkover(
        self, game: LedgerGame, lines: Sequence[Line], supposed: Sequence[PlayerId]
    ) -> bool:
        places = {*self.regulars, *(player - 1 for player in game.setup.names)}
        is_a_pair = len(places) == limits.FEWEST_PLAYERS and not dashes.dashed(lines)
        if is_a_pair and (not self.are_final or lines[0].dashes):
            return False
        if game.result.finished:
            return not set(supposed).isdisjoint(game.result.winners)
        # Until it is over, they may only have gone out each time so far.
        return not (game.sheet.mode.high_wins or self.dashes_go_out)
