import re
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from scoring import limits


class WholeNumberField(forms.Field):
    """Digits and a sign only. Django's IntegerField would read 1_0 as 10 and 12.0 as 12."""

    default_error_messages = {"invalid": _("Enter a whole number.")}

    def __init__(self, *, invalid: str | None = None, **options: Any) -> None:
        messages = {"invalid": invalid, "required": invalid} if invalid else {}
        self.explains_itself = bool(invalid)
        super().__init__(error_messages=messages, **options)

    def to_python(self, value: Any) -> int | None:
        text = str(value if value is not None else "").strip().replace("−", "-")
        if not text:
            return None
        if not re.fullmatch(r"-?[0-9]{1,10}", text) or abs(int(text)) > limits.VERSION:
            raise ValidationError(self.error_messages["invalid"], code="invalid")
        return int(text)


class IdsField(forms.CharField):
    """Players' ids, separated by spaces."""

    def clean(self, value: Any) -> tuple[int, ...]:
        return tuple(WholeNumberField().clean(part) for part in super().clean(value).split())
