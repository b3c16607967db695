import base64
import binascii
import re
import zlib
from functools import cached_property

from django import forms
from django.utils.translation import gettext as _

from scoring import limits
from scoring.formats import Options, Unreadable
from scoring.formats.grids import MOST_COLUMNS, too_large_message
from scoring.formats.ledger import NamedGames, TooLarge, UnclearRows
from scoring.formats.plans import Layout, Role, RowRole
from scoring.formats.reading import is_our_export
from scoring.forms.base import CheckedForm
from scoring.forms.fields import WholeNumberField
from scoring.services import Invalid, messages
from scoring.services.imports import Ticks

# Enough of a file to tell whether it is an export, which may be larger.
OPENING_BYTES = 1000
ROW = re.compile(r"row-([0-9]{1,7})")


class ImportForm(CheckedForm):
    """Nothing is stored until the end, so the preview carries the file along in `carried`."""

    file = forms.FileField(required=False, allow_empty_file=True)
    pasted = forms.Field(required=False)
    carried = forms.Field(required=False)
    ruleset = forms.CharField(required=False)
    mode = forms.CharField(required=False)
    target = forms.CharField(required=False)
    totals = forms.ChoiceField(
        required=False, choices=[("rounds", ""), ("running", ""), ("final", "")]
    )
    dates = forms.ChoiceField(required=False, choices=[("dmy", ""), ("mdy", "")])
    dashes = forms.ChoiceField(required=False, choices=[("zero", ""), ("absent", "")])
    header = forms.IntegerField(required=False, min_value=1)
    unclear_rows = forms.ChoiceField(required=False, choices=[(one, "") for one in UnclearRows])
    named_games = forms.ChoiceField(required=False, choices=[(one, "") for one in NamedGames])
    sheet = forms.CharField(required=False, strip=False)
    rows_of = forms.CharField(required=False, strip=False)
    ignore = forms.Field(required=False, widget=forms.MultipleHiddenInput)
    layout = forms.ChoiceField(required=False, choices=[(layout, "") for layout in Layout])
    # The games that the page listed, which of them are ticked, and the reading that they are of.
    listed = forms.CharField(required=False)
    listed_for = forms.CharField(required=False)
    take = forms.Field(required=False, widget=forms.MultipleHiddenInput)
    apart = forms.Field(required=False, widget=forms.MultipleHiddenInput)

    def ticks(self, reading: str) -> Ticks:
        """Under another reading, the same places are other games."""
        data = self.checked()
        listed = data["listed"].split() if data["listed_for"] == reading else []
        places = {int(place): place for place in listed if place.isdecimal() and len(place) < 6}
        taken, apart = set(data["take"] or ()), set(data["apart"] or ())
        return Ticks(
            {place: sent in taken for place, sent in places.items()},
            {place for place, sent in places.items() if sent in apart},
        )

    @property
    def roles(self) -> dict[int, str]:
        """Those that a person chose, by place."""
        sent = ((place, self.data.get(f"role-{place}")) for place in range(MOST_COLUMNS))
        return {place: role for place, role in sent if role in list(Role)}

    @property
    def row_roles(self) -> dict[int, str]:
        """Those that a person chose, by number. They hold for one sheet, under its headings."""
        data = self.checked()
        sent = {
            int(found[1]): self.data[found[0]] for found in map(ROW.fullmatch, self.data) if found
        }
        is_its_sheet, header = data["rows_of"] == data["sheet"], data["header"] or 0
        return {
            row: role
            for row, role in sorted(sent.items())
            if role in list(RowRole) and is_its_sheet and row > header
        }

    @cached_property
    def content(self) -> bytes:
        data = self.checked()
        if file := data["file"]:
            _check_size(file.read(OPENING_BYTES), file.size)
            file.seek(0)
            return bytes(file.read())
        if not data["carried"]:
            if not data["pasted"]:
                raise Unreadable(_("Choose a file, or paste some cells."))
            return str(data["pasted"]).encode()
        try:
            packed = base64.b64decode(data["carried"])
            start = zlib.decompressobj().decompress(packed, OPENING_BYTES)
            content = zlib.decompressobj().decompress(packed, _most_bytes(start) + 1)
        except (binascii.Error, ValueError, zlib.error):
            raise Unreadable(_("Choose a file, or paste some cells.")) from None
        _check_size(start, len(content))
        return content

    def to_carry(self) -> str:
        return base64.b64encode(zlib.compress(self.content, 1)).decode()

    @cached_property
    def options(self) -> Options:
        data = self.checked()
        try:
            target = WholeNumberField(required=False).clean(data["target"])
        except forms.ValidationError:
            raise Invalid(messages.bad_target(), field="target") from None
        return Options(
            ruleset=data["ruleset"] or None,
            mode=data["mode"] or None,
            target="usual" if target is None else target or None,
            totals=data["totals"] or None,
            dates=data["dates"] or None,
            dashes=data["dashes"] or None,
            header=data["header"],
            unclear_rows=data["unclear_rows"] or None,
            named_games=data["named_games"] or None,
            sheet=data["sheet"] or None,
            ignore=tuple(data["ignore"] or ()),
            layout=data["layout"] or None,
            columns=tuple((f"@{place}", role) for place, role in self.roles.items()),
            rows=tuple(self.row_roles.items()),
        )


def _most_bytes(start: bytes) -> int:
    return limits.EXPORT_BYTES if is_our_export(start) else limits.UPLOAD_BYTES


def _check_size(start: bytes, size: int) -> None:
    if size > _most_bytes(start):
        raise TooLarge(too_large_message())
