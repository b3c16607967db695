"""Bringing in a file: upload it, say what it is, and store the games that are ticked."""

import gc
from typing import Any
from uuid import uuid4

from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django_htmx.http import retarget

from scoring import limits, services
from scoring.importing import actions, files, questions, sources, uploads
from scoring.importing.errors import Question
from scoring.importing.forms import ConfirmForm, MappingForm, RemoveForm, UploadForm
from scoring.importing.preview import Preview
from scoring.importing.spreadsheets import Reading
from scoring.models import RationedRequest, Source
from scoring.queries import Link
from scoring.services import Invalid, Refusal, Stale, rates, slots
from scoring.services.locks import writing
from scoring.views import recent
from scoring.views.access import Request, page_or_form, play_link
from scoring.views.writing import write
from scoring.visitors import visitor

LONGEST_PASTE_SHOWN = 200_000


@play_link
@page_or_form
def into_table(request: Request, link: Link) -> HttpResponse:
    return _import(request, link)


@page_or_form
def as_new_table(request: Request) -> HttpResponse:
    return _import(request, None)


def _import(request: Request, link: Link | None) -> HttpResponse:
    pasted, size = request.POST.get("pasted", ""), 0
    if request.method != "POST" and "upload" not in request.GET:
        return _upload_page(request, link)
    try:
        with writing():
            rates.spend(RationedRequest.Kind.PREVIEW, visitor(request))
        with slots.for_import():
            if link and "remove" in request.POST:
                return _remove_source(request, link)
            if "upload" not in request.GET:
                name, content = UploadForm(request.POST, request.FILES).named_content()
                upload = uploads.keep(content, name, visitor(request))
                return redirect(f"{request.path}?upload={upload.key}")
            name, content = uploads.find(request.GET["upload"])
            pasted, size = _pasted(name, content), len(content)
            return _map_or_store(request, link, name, content)
    except Refusal as refusal:
        return _refuse(request, link, refusal, pasted)
    finally:
        # A refusal's traceback holds the whole file in a cycle, which is seldom looked for.
        if size > limits.REQUEST_BYTES:
            gc.collect()


def _pasted(name: str, content: bytes) -> str:
    return "" if name or len(content) > LONGEST_PASTE_SHOWN else content.decode()


def _upload_page(request: Request, link: Link | None, **context: Any) -> HttpResponse:
    return render(request, "import.html", {"link": link, "sources": _sources(link), **context})


def _refuse(request: Request, link: Link | None, refusal: Refusal, pasted: str) -> HttpResponse:
    if request.htmx:
        # The choices stay as they are on the page, to be sent again.
        return retarget(render(request, "components/refusal.html", {"refusal": refusal}), "#games")
    return refusal.with_status(_upload_page(request, link, refusal=refusal, pasted=pasted))


def _sources(link: Link | None) -> QuerySet[Source]:
    return sources.listed(link.table) if link else Source.objects.none()


def _map_or_store(request: Request, link: Link | None, name: str, content: bytes) -> HttpResponse:
    # After a double tap, the second would find the file's games already here.
    if link and link.table.changes.filter(change_id=request.POST.get("change")).exists():
        return redirect("record", link.key)
    form = MappingForm(request.GET, sources=_sources(link))
    mapping, replaced = form.mapping(), list(form.cleaned_data.get("copy_of", ()))
    if replaced and not form.cleaned_data["is_a_copy"]:
        mapping = sources.mapping_for_a_newer_copy(replaced[0], content, mapping)
    reading = files.read(content, mapping)
    context = questions.context(form, reading, _sources(link))
    context |= {"link": link, "name": name, "pasted": _pasted(name, content)}
    refusal: Refusal | None = None
    try:
        form.checked()
        if reading.ledger:
            comparison = sources.compare(link.table if link else None, reading.ledger, replaced)
            context |= {"preview": Preview(comparison), "change": uuid4().hex}
            if request.method == "POST":
                stored = _store(request, link, name, reading, context["preview"])
                return recent.remember(redirect("record", stored.key), stored)
    except Refusal as refused:
        if reading.grid is None and "preview" not in context:
            raise
        refusal = refused
    faults = (one for one in reading.problems if not isinstance(one, Question))
    refusal = refusal or next(faults, None)
    context |= {"refusal": refusal, "problems": [p for p in reading.problems if p is not refusal]}
    if request.htmx:
        return render(request, "import_mapping.html#mapping", context)
    response = render(request, "import_mapping.html", context)
    return refusal.with_status(response) if refusal else response


def _store(
    request: Request, link: Link | None, name: str, reading: Reading, preview: Preview
) -> Link:
    sent = ConfirmForm(request.POST).checked()
    if sent["previewed"] != preview.checksum:
        raise Stale(
            _("Nothing has been imported yet. Check the games and their ticks, then confirm.")
        )
    if not (taken := preview.taken(sent["take"] or ())):
        raise Invalid(_("Tick at least one game."))
    rates.check(RationedRequest.Kind.IMPORT, visitor(request))
    table, mapping = link.table if link else None, sources.dump_mapping(reading)
    with actions.staging(table, preview.comparison, taken, name, mapping) as action, writing():
        rates.spend(RationedRequest.Kind.IMPORT, visitor(request))
        if link:
            write(request, link, action, sent["change"])
            return link
        opened = services.open_table(action, visitor(request), sent["change"])
        return Link(opened, opened.play_key)


def _remove_source(request: Request, link: Link) -> HttpResponse:
    source = RemoveForm(request.POST).checked()["remove"]
    with actions.hidden_table() as holder:
        write(request, link, actions.RemoveSource(source=source, holder=holder))
    return redirect("record", link.key)
