"""Bringing in a spreadsheet or an export: a preview first, and then all of it at once."""

import gc
import threading
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from http import HTTPStatus
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from scoring import formats, limits, services
from scoring.formats.ledger import TooLarge
from scoring.forms.imports import ImportForm
from scoring.models import Use
from scoring.queries import Link
from scoring.screens import import_preview
from scoring.services import imports, rates
from scoring.services.locks import writing
from scoring.services.refusals import Unavailable
from scoring.views.access import page_or_form, play_link
from scoring.views.writing import write
from scoring.visitors import visitor

_turns = threading.Semaphore(limits.IMPORTS_AT_ONCE)


@play_link
@page_or_form
def into_table(request: HttpRequest, link: Link) -> HttpResponse:
    return _import(request, link)


@page_or_form
def as_new_table(request: HttpRequest) -> HttpResponse:
    return _import(request, None)


def _import(request: HttpRequest, link: Link | None) -> HttpResponse:
    response = _preview_or_store(request, link)
    # A refusal's traceback holds the whole file in a cycle, and files are too few to be noticed.
    if int(request.META.get("CONTENT_LENGTH") or 0) > limits.REQUEST_BYTES:
        gc.collect()
    return response


def _preview_or_store(request: HttpRequest, link: Link | None) -> HttpResponse:
    form = ImportForm(request.POST, request.FILES)
    context: dict[str, Any] = {"link": link, "form": form}
    if request.method != "POST":
        return render(request, "import.html", context)
    try:
        with writing():
            rates.spend(Use.Kind.PREVIEW, visitor(request))
        with _a_turn():
            content = form.content
            # The template calls it, and only if the page has a use for the file.
            context |= {"carried": cache(form.to_carry), **import_preview.choices()}
            ledger = formats.read(content, form.options)
            # Only what was previewed is stored: if an option was changed since, it is shown again.
            previewed = str(zlib.crc32(repr(form.options).encode()))
            if request.POST.get("confirm") == previewed:
                return redirect("record", _store(request, link, ledger))
            new = imports.new_games(link.table if link else None, ledger)
        context |= {"previewed": previewed, **import_preview.context(ledger, new, form.options)}
        return render(request, "import.html", context)
    except formats.Unreadable as fault:
        context |= {"refusal": fault, **import_preview.after(fault, form)}
        status = (
            HTTPStatus.REQUEST_ENTITY_TOO_LARGE
            if isinstance(fault, TooLarge)
            else HTTPStatus.UNPROCESSABLE_ENTITY
        )
        return render(request, "import.html", context, status=status)
    except services.Refusal as refusal:
        context |= {"refusal": refusal, "asks": "carried" in context}
        return refusal.stamp(render(request, "import.html", context))


@contextmanager
def _a_turn() -> Iterator[None]:
    """An import takes a thread for seconds, and the rest are left to the tables."""
    if not _turns.acquire(timeout=1):
        raise Unavailable(_("The server is busy with other imports. Try again in a moment."))
    try:
        yield
    finally:
        _turns.release()


def _store(request: HttpRequest, link: Link | None, ledger: formats.Ledger) -> str:
    rates.check(Use.Kind.IMPORT, visitor(request))
    with imports.staging(link.table if link else None, ledger) as action, writing():
        rates.spend(Use.Kind.IMPORT, visitor(request))
        if link is None:
            # Named by the form, so that a double tap makes one table.
            token = (
                f"{request.POST.get('csrfmiddlewaretoken')}{request.POST['confirm']}{ledger.source}"
            )
            return services.open_table(action, visitor(request), token).play_key
        write(request, link, action)
        return link.key
