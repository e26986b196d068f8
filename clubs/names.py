"""What a name may hold. Every name of a person, team, club, league or season comes this way."""

import unicodedata
from typing import Any

from django import forms
from django.db import models

# Several scripts, and emoji, need these between their letters.
JOINERS = "\u200c\u200d"
# Letters and symbols by their category, though they show nothing.
BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
UNNAMED = "Unnamed"


def clean_name(text: str) -> str:
    """One line, with nothing that could break a file or turn the text round it. Empty if unseen."""
    words = ("".join(filter(_is_harmless, word)) for word in text.split())
    name = unicodedata.normalize("NFC", " ".join(filter(None, words)))
    return name if any(unicodedata.category(letter)[0] in "LNPS" for letter in name) else ""


def _is_harmless(letter: str) -> bool:
    is_no_character = ord(letter) & 0xFFFE == 0xFFFE or "\ufdd0" <= letter <= "\ufdef"
    is_unseen = unicodedata.category(letter) in ("Cc", "Cf", "Cs") or letter in BLANKS
    return letter in JOINERS or not (is_unseen or is_no_character)


class NameFormField(forms.CharField):
    def to_python(self, value: Any) -> str:
        return clean_name(super().to_python(value) or "")


class NameField(models.CharField):
    def pre_save(self, model_instance: models.Model, add: bool) -> str:
        name = clean_name(getattr(model_instance, self.attname)) or UNNAMED
        setattr(model_instance, self.attname, name)
        return name

    def formfield(self, *args: Any, **options: Any) -> forms.Field | None:
        return super().formfield(*args, **{"form_class": NameFormField, **options})
