import re

from django.utils.translation import gettext as _

from scoring import limits
from scoring.formats import document_reader, grids, spreadsheet, workbooks
from scoring.formats.ledger import Ledger, Options, TooLarge, Unreadable

JSON_START = re.compile(r"""\s*(\{|\[\s*[\[\]{"\d])""")
EXPORT_START = re.compile(rb'\s{0,100}\{\s{0,100}"format"')


def is_our_export(start: bytes) -> bool:
    """These may be larger than any other file, because Marquoir wrote them."""
    return bool(EXPORT_START.match(start))


def read(content: bytes, options: Options) -> Ledger:
    """A file is known by what is in it, never by its name."""
    if len(content) > limits.UPLOAD_BYTES:
        if is_our_export(content):
            return document_reader.read(content)
        raise TooLarge(grids.too_large_message())
    if content.startswith(b"PK\x03\x04"):
        return spreadsheet.read(workbooks.read(content), options)
    text = grids.decode(content)
    if not text or text.isspace():
        raise Unreadable(_("There is nothing in it."))
    if JSON_START.match(text):
        return document_reader.read(text.encode())
    return spreadsheet.read({"": grids.from_text(text)}, options)
