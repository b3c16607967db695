"""Names the kinds of file that cannot be read, so that a refusal can say what to do."""

import re
from collections.abc import Collection

from django.utils.translation import gettext as _

from scoring.formats.ledger import Unreadable

BY_START = {
    rb"\xd0\xcf\x11\xe0": "Excel 97–2003 (xls)",
    rb"%PDF": "PDF",
    rb"\x89PNG": "PNG",
    rb"\xff\xd8\xff": "JPEG",
    rb"GIF8[79]a": "GIF",
    rb"RIFF....WEBP": "WebP",
    rb"....ftyp(heic|heix|mif1)": "HEIC",
    rb"SQLite format 3": "SQLite",
    rb"\{\\rtf": "RTF",
    rb"\x1f\x8b": "gzip",
    rb"(\xef\xbb\xbf)?\s{0,100}<\?xml": "XML",
    rb"(?i)(\xef\xbb\xbf)?\s{0,100}<(!doctype|html|table|meta)": "HTML",
}
BY_MEMBER = {
    "Index/Document.iwa": "Numbers",
    "Index.zip": "Numbers",
    "xl/workbook.bin": "Excel (xlsb)",
    "word/document.xml": "Word",
    "ppt/presentation.xml": "PowerPoint",
}


def check_start(content: bytes) -> None:
    for start, name in BY_START.items():
        if re.match(start, content, re.DOTALL):
            raise refusal(name)


def of_archive(members: Collection[str]) -> Unreadable:
    return refusal(next((name for part, name in BY_MEMBER.items() if part in members), "ZIP"))


def refusal(name: str | None) -> Unreadable:
    advice = _("Save the scores as CSV, xlsx or ods, or copy the cells and paste them.")
    if name:
        cause = _("This file is %s, which cannot be read.") % name
    else:
        cause = _("This is not a CSV, TSV, xlsx or ods file, nor an export.")
    return Unreadable(f"{cause} {advice}")
