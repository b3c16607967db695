"""What every page that writes has in common."""

from collections.abc import Callable
from typing import Any
from uuid import NAMESPACE_OID, uuid4, uuid5

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render

from scoring import services
from scoring.forms.base import StampedForm
from scoring.models import Change
from scoring.queries import Link
from scoring.services.refusals import AlreadySent


def write(
    request: HttpRequest, link: Link, action: services.Action, change_id: str | None = None
) -> Change | None:
    seat = request.COOKIES.get("seat", "")
    by = int(seat) if seat.isdecimal() and len(seat) < 10 else None
    try:
        return services.commit(link.table, action, change_id, by)
    except AlreadySent:
        # Back can restore a form with its used id. Filled in otherwise, it is another change.
        other_id = str(uuid5(NAMESPACE_OID, f"{change_id} {action.fingerprint()}"))
        return services.commit(link.table, action, other_id, by)


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def form_page(
    request: HttpRequest,
    link: Link,
    template: str,
    context: dict[str, Any],
    action: Callable[[], services.Action],
    then: str | None = None,
) -> HttpResponse:
    """Shows the page, or makes its change. A refusal shows it again with what was typed."""
    context = {"link": link, "change": uuid4().hex, **context}
    if request.method != "POST":
        return render(request, template, context)
    try:
        write(request, link, action(), StampedForm(request.POST).checked()["change"])
    except services.Refusal as refusal:
        return refusal.stamp(render(request, template, {**context, "refusal": refusal}))
    return redirect(then or link.url)
