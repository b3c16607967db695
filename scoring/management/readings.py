"""The import's preview, for a terminal. Roles are named as their flags take them."""

from collections.abc import Iterator

from scoring.formats import Ledger, LedgerGame


def describe_reading(ledger: Ledger) -> Iterator[str]:
    if plan := ledger.plan:
        yield f"Layout: {plan.layout}"
        for column in plan.columns:
            if column.name or any(map(column.cell, plan.body)):
                yield f"Column {column.letter} ({column.name or 'no heading'}): {column.role}"
        for row, role in plan.odd_rows:
            yield f"Row {row.number} ({', '.join(row.filled)[:60]}): {role}"
    yield from ledger.notes
    yield from map(_describe_game, ledger.games)
    yield "Nothing was imported."


def _describe_game(game: LedgerGame) -> str:
    setup, result = game.setup, game.result
    scoring = f"{setup.title or setup.ruleset}, {setup.mode}, target {setup.target or 0}"
    totals = ", ".join(f"{setup.names[one.player]} {one.total}" for one in result.standings)
    winners = " and ".join(setup.names[player] for player in result.winners)
    ending = f"Won by {winners}" if winners else "Not finished"
    return f"Game {game.number} ({scoring}): {totals}. {ending}."
