"""Rows called Max and Min. They may sum up a game, but Yams has such turns, and Max may deal."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby, pairwise, takewhile

from scoring.formats import cells, headings
from scoring.formats.headers import is_a_header
from scoring.formats.plans import Grid, Plan, Role, Row

Extreme = Callable[[int, int], int]

WORDS: dict[Extreme, tuple[str, ...]] = {
    max: ("max", "maximum", "highest", "best", "meilleur"),
    min: ("min", "minimum", "lowest", "worst", "pire"),
}
EXTREMES = {
    label: extreme
    for extreme, words in WORDS.items()
    for word in words
    for label in (word, f"{word} score", f"score {word}", f"{word} round")
}
TURNS = {"max", "min", "maximum", "minimum"}
ALSO_NAMES = {"max", "min", "best"}


def among_names(plan: Plan) -> dict[int, str]:
    """By row, the labels that stand where a player's name would."""
    labels, names = EXTREMES.keys() - ALSO_NAMES, plan.of(Role.NAMES)[:1]
    written = ((row.number, column.cell(row)) for column in names for row in plan.body)
    return {n: name for n, name in written if cells.plain(name) in labels and n not in plan.counted}


def skipped(plan: Plan) -> Iterable[int]:
    return summing_up(plan) if plan.has_a_row_a_round else among_names(plan)


def summing_up(plan: Plan) -> dict[int, bool]:
    """The numbers of those that are no rounds, each with whether that is sure."""
    if not any(map(_is_an_extreme, plan.body)):
        return {}
    return {row: is_sure for row, is_sure in _summing_up(plan) if row not in plan.counted}


def oddly_labelled(plan: Plan) -> set[int]:
    """The numbers of the rows of figures that begin with a word, unlike most."""
    if plan.is_ours or not plan.has_a_row_a_round:
        return set()
    labelled = {row.number for row in plan.body if _is_in_words(row.filled[0])}
    rounds = _rounds(plan) if labelled else []
    odd = {row.number for row in rounds} & labelled
    # Where most rounds name their dealer, only a Max at the very foot stands out.
    if 2 * len(odd) > len(rounds):
        return {row.number for row in takewhile(_is_an_extreme, reversed(rounds))}
    return odd.difference(row.number for row in rounds if headings.is_a_bonus(row.filled[0]))


def _rounds(plan: Plan) -> Grid:
    return [row for row in plan.body if not headings.is_a_summary(row.filled[0]) and _figures(row)]


def under_other_labels(plan: Plan) -> Iterator[Row]:
    """Those that are taken for rounds, but only repeat everyone's highest or lowest above them."""
    if not (odd := oddly_labelled(plan)):
        return
    players, settled = {c.place for c in plan.of(Role.PLAYER)}, {*summing_up(plan), *plan.counted}
    parts = [list(part) for _is_odd, part in groupby(_rounds(plan), lambda row: row.number in odd)]
    for above, run in pairwise(parts):
        for row in (row for row in run[:2] if row.number in odd and row.number not in settled):
            figures = [figure for figure in _figures(row).items() if figure[0] in players]
            is_telling = sum(bool(figure) for _place, figure in figures) > 1
            readings = ([(extreme, *figure) for figure in figures] for extreme in WORDS)
            if is_telling and any(_are_given(one, above[::-1], fewest=2) for one in readings):
                yield row


def with_labels_of_their_own(plan: Plan) -> set[int]:
    """The numbers of those whose label says what they are, and names no dealer."""
    names = {cells.plain(column.name) for column in plan.columns}
    others, known = {row.number for row in under_other_labels(plan)}, summing_up(plan)
    footers = (row for row in plan.body if row.number in others or known.get(row.number) is False)
    return {row.number for row in footers if _label(row) not in names}


def _summing_up(plan: Plan) -> Iterator[tuple[int, bool]]:
    rows = [row for row in plan.body if not headings.is_a_statistic(row.filled[0])]
    names = {cells.plain(c) for row in (plan.header, *filter(is_a_header, rows)) for c in row.cells}
    worded = set(_columns_of_words(rows))
    worded |= {column.place for column in plan.columns if headings.heads_comments(column.name)}
    of_dealers = {column.place for column in plan.columns if headings.names_a_player(column.name)}
    parts = [[plan.header]] + [list(part) for _is_a_run, part in groupby(rows, _is_an_extreme)]
    for above, run, below in zip(parts, parts[1:], [*parts[2:], []], strict=False):
        if not _is_an_extreme(run[0]):
            continue
        place, labels = run[0].cells.index(run[0].filled[0]), set(map(_label, run))
        plays, deals = labels <= names, place in of_dealers and labels == {"max"}
        if plays and deals:
            continue
        is_a_name = plays or deals
        is_borne_out = _sum_up(run, above, below, is_a_name=is_a_name)
        if is_borne_out or not (is_a_name or place in worded):
            could_be_turns = _has_both(run) and labels <= TURNS
            yield from ((row.number, is_borne_out or not could_be_turns) for row in run)


def _columns_of_words(rows: Grid) -> Iterator[int]:
    """Where the other rounds name their dealer, their turn or their game."""
    for row in rows:
        if _figures(row) and not (_is_an_extreme(row) or headings.is_a_total(_label(row))):
            yield from (place for place, cell in enumerate(row.cells) if _is_in_words(cell))


def _is_in_words(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and not any(map(str.isdigit, cell))


def _sum_up(run: Grid, above: Grid, below: Grid, *, is_a_name: bool) -> bool:
    is_last = not below or is_a_header(below[0]) or bool(below[0].lone_cell)
    is_set_off = run[0].number > above[-1].number + 1 or headings.is_a_total(_label(above[-1]))
    # At the foot they may be out of date.
    if is_last and is_set_off and not is_a_name:
        return True
    is_at_the_foot = is_last or is_set_off or headings.is_a_total(_label(below[0]))
    # One figure is too easily like another.
    has_several = sum(map(bool, _figures(run[0]).values())) > 1
    is_telling = _has_both(run) or (is_at_the_foot and has_several)
    return is_telling and (_are_extremes(run, above[::-1]) or _are_extremes(run, below))


def _has_both(run: Grid) -> bool:
    return {EXTREMES[_label(row)] for row in run} == {max, min}


def _are_extremes(run: Grid, beside: Grid) -> bool:
    """Whether they are the highest and lowest of the first few rows, or of their totals."""
    if len(run) > 2:
        return False
    written = [(EXTREMES[_label(row)], *figure) for row in run for figure in _figures(row).items()]
    totals = [row for row in beside if headings.is_a_total(_label(row))]
    rounds = [row for row in beside if not headings.is_a_total(_label(row))]
    # One round alone is too easily like another.
    fewest = 1 if len(run) > 1 else 2
    return not written or any(_are_given(written, some, fewest) for some in (rounds, totals))


def _are_given(written: Iterable[tuple[Extreme, int, int]], beside: Grid, fewest: int) -> bool:
    """Each figure comes with the extreme that it would be, and its place."""
    rows = list(filter(None, map(_figures, beside)))
    counts = set(range(fewest, len(rows) + 1))
    for extreme, place, figure in written:
        counts &= _counts_that_give(figure, (row.get(place) for row in rows), extreme)
    return bool(counts)


def _counts_that_give(figure: int, column: Iterable[int | None], extreme: Extreme) -> set[int]:
    """How many of a column's first cells could be meant. A blank may be a zero, or be nothing."""
    counts, so_far, has_a_blank = set(), None, False
    for count, cell in enumerate(column, 1):
        if cell is None:
            has_a_blank = True
        else:
            so_far = cell if so_far is None else extreme(so_far, cell)
        if so_far == figure or (has_a_blank and figure == extreme(so_far or 0, 0) == 0):
            counts.add(count)
    return counts


def _is_an_extreme(row: Row) -> bool:
    return _label(row) in EXTREMES and not is_a_header(row)


def _label(row: Row) -> str:
    return cells.plain(next(filter(None, row.cells), ""))


def _figures(row: Row) -> dict[int, int]:
    numbers = enumerate(map(cells.number, row.cells))
    return {place: number for place, number in numbers if number is not None}
