"""Names many rows or games in one note, so that a long sheet's notes do not bury each other."""

from collections.abc import Iterable

MOST_RANGES = 20


def listed(numbers: Iterable[int]) -> str:
    """Such as “1–4, 7”."""
    every = set(numbers)
    firsts = sorted(number for number in every if number - 1 not in every)
    lasts = sorted(number for number in every if number + 1 not in every)
    ranges = [str(a) if a == b else f"{a}–{b}" for a, b in zip(firsts, lasts, strict=True)]
    return ", ".join(ranges[:MOST_RANGES]) + "…" * (len(ranges) > MOST_RANGES)
