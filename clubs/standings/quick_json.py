"""A JSON column, for long lists, of which Django's own decoding would be a third of the work."""

from typing import Any

from django.db.models import TextField
from django.db.models.functions import Cast
from msgspec.json import decode


class QuickJson(Cast):
    def __init__(self, field: str) -> None:
        super().__init__(field, TextField())

    def convert_value(self, text: str | None, *_: Any) -> Any:
        return text and decode(text)
