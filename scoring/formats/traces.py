"""What a game is known by when it comes again, whichever way it came first."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from functools import cached_property

from scoring.formats import cells
from scoring.formats.ledger import Ledger, LedgerGame, When
from scoring.naming import fold

Cell = tuple[str, int]
Line = tuple[Cell, ...]
"""One round's scores by folded name. Zeros are left out, as a sheet may not write them."""

SOURCE_LENGTH = 24
# With fewer scores than this, two games can be alike by chance.
TELLING = 3
# Two games of one evening often have such a score in common.
SMALL = range(21)
MOST_CANDIDATES = 20


@dataclass(frozen=True)
class Trace:
    number: int
    lines: tuple[Line, ...]
    names: frozenset[str]
    when: When
    scoring: tuple[object, ...] = ()
    """Its ruleset, folded title, mode and target."""
    winners: frozenset[str] = frozenset()
    imported_as: str = ""
    """The game's `import_fingerprint`: its file's source, and then its own scores at the time."""
    is_touched: bool = False
    """It was played on or corrected since it was imported."""
    is_redated: bool = False
    is_deleted: bool = False
    totals: tuple[tuple[str, int], ...] = ()
    """As it stands, for a person to know it by."""

    @cached_property
    def size(self) -> int:
        return sum(map(len, self.lines))

    @cached_property
    def figures(self) -> tuple[tuple[int, ...], ...]:
        """Each round's scores, whoever had them."""
        return tuple(tuple(sorted(points for _name, points in line)) for line in self.lines)

    @property
    def source(self) -> str:
        return self.imported_as[:SOURCE_LENGTH]

    @property
    def title(self) -> object:
        return self.scoring[1]

    def is_named_like(self, other: "Trace") -> bool:
        return self.title == other.title or not (self.title and other.title)

    def is_on_another_day_than(self, other: "Trace") -> bool:
        """Two sheets' dates have no time zone to differ by."""
        return bool(self.when.on and other.when.on) and self.when.on != other.when.on

    def starts_with(self, part: "Trace") -> bool:
        return self.lines[: len(part.lines)] == part.lines

    def renamed(self, now: Mapping[str, str]) -> "Trace":
        lines = (tuple(sorted((now.get(n, n), p) for n, p in line)) for line in self.lines)
        return replace(self, lines=tuple(lines), names=frozenset(now.get(n, n) for n in self.names))


def trace_of(game: LedgerGame) -> Trace:
    setup, result = game.setup, game.result
    names = {player: fold(name) for player, name in setup.names.items()}
    scores = ({**one.uncounted, **one.scores} for one in result.rounds)
    return Trace(
        number=game.number,
        lines=tuple(tuple(sorted((names[p], n) for p, n in s.items() if n)) for s in scores if s),
        names=frozenset(names.values()),
        when=game.when,
        scoring=(setup.ruleset, fold(setup.title), setup.mode, setup.target),
        winners=frozenset(names[player] for player in result.winners),
        totals=tuple((setup.names[one.player], one.total) for one in result.standings),
    )


def fingerprint(game: LedgerGame) -> str:
    """Stored, so it is worked out as the first release did."""
    names = {player: fold(name) for player, name in game.setup.names.items()}
    rounds = [sorted((names[p], n) for p, n in s.scores.items() if n) for s in game.result.counted]
    return hashlib.sha256(repr((sorted(names.values()), rounds)).encode()).hexdigest()[:40]


def about_the_same_day(one: When, other: When) -> bool:
    first, second = (when.at.date() if when.at else when.on for when in (one, other))
    return not (first and second) or abs(first - second).days <= 1


def respelt(
    new: Sequence[Trace], known: Sequence[Trace], players: Collection[str]
) -> dict[str, str]:
    """Each name that the table does not know, if it has the scores of someone who is missing."""
    written = {name for trace in new for name in trace.names}
    strangers, missing = written - set(players), set(players) - written
    alike = defaultdict(list)
    for trace in known if strangers and missing else ():
        alike[trace.figures[:1]].append(trace)
    found: dict[str, str] = {}
    days, in_place = defaultdict(set), defaultdict(set)
    played = Counter(name for trace in known for name in trace.names)
    for trace in (trace for trace in new if trace.names & strangers):
        for old in alike.get(trace.figures[:1], [])[:MOST_CANDIDATES]:
            for stranger, player, is_sure in _same_columns(trace, old, strangers, missing):
                if trace.size > 1 and trace.when.on and trace.when.on == old.when.on:
                    days[stranger, player].add(trace.when.on)
                if _is_in_its_place(trace, old):
                    in_place[stranger, player].add(old.number)
                is_sure = is_sure or len(in_place[stranger, player]) == played[player]
                if is_sure and player not in found.values():
                    found.setdefault(stranger, player)
    # A game of two scores proves nothing, but the same ones on several days do.
    for (stranger, player), alike_on in sorted(days.items(), key=lambda pair: -len(pair[1])):
        played_on = {trace.when.on for trace in known if player in trace.names}
        is_most = len(alike_on) >= TELLING and 2 * len(alike_on) > len(played_on)
        if is_most and player not in found.values():
            found.setdefault(stranger, player)
    return found


def _is_in_its_place(new: Trace, old: Trace) -> bool:
    """Two large scores, on the same day or else in the same row."""
    large = {points for line in new.figures for points in line if points not in SMALL}
    is_there = new.when.on == old.when.on and bool(new.when.on or new.number == old.number)
    return is_there and len(large) > 1


def _same_columns(
    new: Trace, old: Trace, strangers: Collection[str], missing: Collection[str]
) -> Iterator[tuple[str, str, bool]]:
    """Each pair, with whether this game alone shows them to be one person."""
    pairs = [(dict(a), dict(b)) for a, b in zip(new.lines, old.lines, strict=False)]
    agreeing = [(a, b) for a, b in pairs if sorted(a.values()) == sorted(b.values())]
    is_telling = sum(len(a) for a, _b in agreeing) >= TELLING
    is_the_game = about_the_same_day(new.when, old.when) and new.is_named_like(old)
    if 2 * len(agreeing) <= len(pairs) or not is_the_game:
        return
    for stranger in sorted(new.names.intersection(strangers)):
        for player in sorted(old.names.intersection(missing)):
            column = [(a.get(stranger), b.get(player)) for a, b in agreeing]
            is_similar = (
                SequenceMatcher(a=cells.plain(stranger), b=cells.plain(player)).ratio() > 0.6
            )
            has_scores = any(a for a, _b in column)
            if all(a == b for a, b in column) and (is_similar or has_scores):
                yield stranger, player, is_similar or is_telling


def under_names(ledger: Ledger, now: Mapping[str, str]) -> Ledger:
    """By folded name. Two people in one game stay two."""
    games = ledger.games
    for game in games:
        seated = set(map(fold, game.setup.names.values()))
        taken = [fold(now[name]) if name in now else name for name in seated]
        now = {
            old: new for old, new in now.items() if old not in seated or taken.count(fold(new)) < 2
        }

    if not now:
        return ledger

    def spelt(name: str) -> str:
        return now.get(fold(name), name)

    def renamed(game: LedgerGame) -> LedgerGame:
        names = {player: spelt(name) for player, name in game.setup.names.items()}
        if names == game.setup.names:
            return game
        return replace(game, setup=replace(game.setup, names=names))

    players = {fold(name): name for name in map(spelt, ledger.players)}
    return replace(
        ledger,
        players=list(players.values()),
        games=list(map(renamed, games)),
        before_new_roles=list(map(renamed, ledger.before_new_roles)),
    )
