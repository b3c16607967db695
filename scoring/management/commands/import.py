import shlex
from argparse import ArgumentTypeError
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser, call_command

from scoring import formats, limits, services
from scoring.formats.ledger import NamedGames, UnclearRows
from scoring.formats.plans import Layout, Role, RowRole
from scoring.formats.reading import is_our_export
from scoring.forms.imports import OPENING_BYTES
from scoring.management.links import describe_links
from scoring.management.readings import describe_reading
from scoring.naming import printable
from scoring.queries import ledgers
from scoring.rules import MODES
from scoring.services import imports

AS_GIVEN = (
    "ruleset", "mode", "totals", "dates", "dashes", "sheet", "layout", "header", "unclear_rows",
    "named_games",
)  # fmt: skip


class Command(BaseCommand):
    help = "Makes a new table from a spreadsheet (CSV, TSV, xlsx, ods) or an export."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--mode", help=", ".join(MODES))
        parser.add_argument("--target", type=int, help="0 is no target")
        parser.add_argument("--ruleset", help="default: uno")
        parser.add_argument("--totals", choices=["rounds", "running", "final"])
        parser.add_argument("--dates", choices=["dmy", "mdy"])
        parser.add_argument(
            "--dashes", choices=["zero", "absent"], help="where they could be a winner's"
        )
        parser.add_argument(
            "--unclear-rows",
            choices=list(map(str, UnclearRows)),
            help="at an odd Game cell, a row of words, or a drop in running totals",
        )
        parser.add_argument(
            "--named-games",
            choices=list(map(str, NamedGames)),
            help="for those that usually go the other way from --mode",
        )
        parser.add_argument("--header", metavar="ROW", type=int, help="the row of the headings")
        parser.add_argument("--sheet", help="of a workbook that has several")
        parser.add_argument("--ignore", metavar="COLUMN", action="append", default=[])
        parser.add_argument("--layout", choices=list(map(str, Layout)))
        parser.add_argument(
            "--column",
            metavar="COLUMN=ROLE",
            type=_column,
            action="append",
            default=[],
            help=f"by heading or letter; roles: {', '.join(Role)}",
        )
        parser.add_argument(
            "--row",
            metavar="ROW=ROLE",
            type=_row,
            action="append",
            default=[],
            help=f"by number; roles: {', '.join(RowRole)}",
        )
        output = parser.add_mutually_exclusive_group()
        output.add_argument("--json", action="store_true", help="print only the table document")
        output.add_argument(
            "--dry-run", action="store_true", help="show how it is read, and store nothing"
        )

    def handle(self, *args: Any, file: Path, target: int | None, **given: Any) -> None:
        options = formats.Options(
            target="usual" if target is None else target or None,
            ignore=tuple(given["ignore"]),
            columns=tuple(given["column"]),
            rows=tuple(given["row"]),
            **{name: given[name] for name in AS_GIVEN},
        )
        call_command("prepare")
        try:
            ledger = formats.read(_read_up_to_the_limit(file), options)
            comparison = imports.compare(None, ledger)
            if given["dry_run"]:
                self.stdout.write("\n".join(map(printable, describe_reading(ledger))))
                return
            with imports.staging(None, ledger, comparison=comparison) as action:
                table = services.open_table(action)
        except OSError as error:
            raise CommandError(f"{file} cannot be read ({error.strerror}).") from error
        except formats.Question as question:
            raise CommandError(printable(f"{question} Use {_flags(question)}.")) from question
        except formats.Unreadable as fault:
            advice = f" Correct the file, or use {_flags(fault)}." if fault.flags else ""
            raise CommandError(printable(f"{fault}{advice} Nothing was imported.")) from fault
        except services.Refusal as fault:
            raise CommandError(printable(f"{fault} Nothing was imported.")) from fault

        for note in ledger.notes:
            (self.stderr if given["json"] else self.stdout).write(printable(note), str)
        if given["json"]:
            self.stdout.write(ledgers.table_json(table))
            return
        rounds = sum(len(game.rounds) for game in ledger.games)
        players = printable(", ".join(ledger.players))
        self.stdout.write(f"Imported for {players}: games {len(ledger.games)}, rounds {rounds}.")
        self.stdout.write(describe_links(table))


def _column(told: str) -> tuple[str, str]:
    column, _, role = told.rpartition("=")
    if not column or role not in list(Role):
        raise ArgumentTypeError(f"write COLUMN=ROLE, with one of: {', '.join(Role)}")
    return column, role


def _row(told: str) -> tuple[int, str]:
    row, _, role = told.partition("=")
    if not (row.isdecimal() and role in list(RowRole)):
        raise ArgumentTypeError(f"write ROW=ROLE, with a number and one of: {', '.join(RowRole)}")
    return int(row), role


def _flags(fault: formats.Unreadable) -> str:
    return " or ".join(f"--{option} {shlex.quote(value)}" for option, value in fault.flags)


def _read_up_to_the_limit(file: Path) -> bytes:
    """An export has none here: whoever runs the command owns the machine."""
    content = bytearray()
    with file.open("rb") as opened:
        while block := opened.read(2**16):
            content += block
            opening = bytes(content[:OPENING_BYTES])
            if len(content) > limits.UPLOAD_BYTES and not is_our_export(opening):
                break
    return bytes(content)
