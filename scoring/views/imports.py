"""Bringing in a spreadsheet or an export: a preview first, and then all of it at once."""

import gc
import zlib
from dataclasses import replace
from functools import cache
from http import HTTPStatus
from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect, render

from scoring import formats, limits, services
from scoring.formats.ledger import TooLarge
from scoring.forms.imports import ImportForm
from scoring.models import RationedRequest
from scoring.queries import Link
from scoring.queries.imports import last_import, last_reading
from scoring.screens import import_preview
from scoring.services import imports, rates, slots, taking_back
from scoring.services.locks import writing
from scoring.views import recent
from scoring.views.access import Request, page_or_form, play_link
from scoring.views.writing import write
from scoring.visitors import visitor


@play_link
@page_or_form
def into_table(request: Request, link: Link) -> HttpResponse:
    if request.method == "POST" and "take_back" in request.POST:
        return _take_back(request, link)
    return _import(request, link)


@page_or_form
def as_new_table(request: Request) -> HttpResponse:
    return _import(request, None)


def _import(request: Request, link: Link | None) -> HttpResponse:
    response = _preview_or_store(request, link)
    # A refusal's traceback holds the whole file in a cycle, and files are too few to be noticed.
    if int(request.META.get("CONTENT_LENGTH") or 0) > limits.REQUEST_BYTES:
        gc.collect()
    return response


def _preview_or_store(request: Request, link: Link | None) -> HttpResponse:
    form = ImportForm(request.POST, request.FILES)
    context: dict[str, Any] = {"link": link, "form": form}
    if request.method != "POST":
        context["last"] = link and taking_back.offer(link.table)
        return render(request, "import.html", context)
    try:
        with writing():
            rates.spend(RationedRequest.Kind.PREVIEW, visitor(request))
        with slots.for_import():
            content = form.content
            # The template calls it, and only if the page has a use for the file.
            context |= {"carried": cache(form.to_carry), **import_preview.choices()}
            table = link.table if link else None
            options = replace(form.options, last_time=last_reading(table) if table else None)
            comparison = imports.compare(table, formats.read(content, options))
            ledger = comparison.ledger
            # Only what was previewed is stored: if it now comes out otherwise, it is shown again.
            found = [
                (one.places, one.status, one.replaces, one.ticked) for one in comparison.matches
            ]
            listing = _checksum(found, [len(game.rounds) for game in ledger.games])
            # A workbook's sheet is in its menu from the first preview on, though nobody chose it.
            told = replace(form.options, sheet=ledger.reading.sheet if ledger.reading else None)
            previewed, ticks = _checksum(told, listing), form.ticks(listing)
            has_work = any(map(ticks.takes, comparison.matches))
            if link and "confirm" in request.POST and _is_a_double_tap(request, link, ledger):
                return redirect("record", link.key)
            if has_work and request.POST.get("confirm") == previewed:
                stored = _store(request, link, comparison, ticks)
                return recent.remember(redirect("record", stored.key), stored)
        context |= {"previewed": previewed, "listing": listing, "sheets": ledger.sheets}
        context["follows"] = table and last_import(table)
        context["was_confirmed"] = "confirm" in request.POST
        context |= import_preview.grid(ledger.plan, form.roles, form.row_roles)
        return _page(request, context | import_preview.context(comparison, ticks))
    except formats.Unreadable as fault:
        context |= {"refusal": fault, **import_preview.after_fault(fault)}
        context |= import_preview.grid(fault.plan, form.roles, form.row_roles)
        response = _page(request, context)
        if not request.htmx:
            response.status_code = _status_of(fault)
        return response
    except services.Refusal as refusal:
        response = _page(request, context | {"refusal": refusal, "asks": "carried" in context})
        return response if request.htmx else refusal.with_status(response)


def _status_of(fault: formats.Unreadable) -> HTTPStatus:
    if isinstance(fault, TooLarge):
        return HTTPStatus.REQUEST_ENTITY_TOO_LARGE
    return HTTPStatus.UNPROCESSABLE_ENTITY


def _checksum(*parts: object) -> str:
    return str(zlib.crc32(repr(parts).encode()))


def _is_a_double_tap(request: Request, link: Link, ledger: formats.Ledger) -> bool:
    last = last_import(link.table)
    if not last or last.fingerprint != ledger.source:
        return False
    return request.POST.get("follows") != str(last.version)


def _page(request: Request, context: dict[str, Any]) -> HttpResponse:
    return render(request, "import.html#preview" if request.htmx else "import.html", context)


def _take_back(request: Request, link: Link) -> HttpResponse:
    sent = str(request.POST["take_back"])[:10]
    try:
        with (
            slots.for_import(),
            taking_back.staging(link.table, int(sent) if sent.isdecimal() else 0) as action,
        ):
            write(request, link, action)
    except services.Refusal as refusal:
        last = taking_back.offer(link.table)
        context = {"link": link, "form": ImportForm(), "refusal": refusal, "last": last}
        return refusal.with_status(render(request, "import.html", context))
    return redirect("record", link.key)


def _store(
    request: Request, link: Link | None, comparison: imports.Comparison, ticks: imports.Ticks
) -> Link:
    table, ledger = link.table if link else None, comparison.ledger
    rates.check(RationedRequest.Kind.IMPORT, visitor(request))
    with imports.staging(table, ledger, ticks, comparison) as action, writing():
        rates.spend(RationedRequest.Kind.IMPORT, visitor(request))
        if link is None:
            # Named by the form, so that a double tap makes one table.
            sent = request.POST
            token = f"{sent.get('csrfmiddlewaretoken')}{sent['confirm']}{ledger.source}"
            opened = services.open_table(action, visitor(request), token)
            return Link(opened, opened.play_key)
        write(request, link, action)
        return link
