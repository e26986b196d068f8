"""Alphabetical order, in which Łukasz is among the Ls and de Vries among the Ds."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import Any

from django.db import models
from django.db.backends.base.base import BaseDatabaseWrapper

# Unicode does not decompose Ł, Ø or Æ, but its names for them give their plain letters.
LATIN_LETTER = re.compile(r"LATIN SMALL (?:LETTER|LIGATURE) (?:DOTLESS )?([A-Z]{1,2})(?: WITH .*)?")
COLLATION = "und-x-icu"
SPELT_OUT = {"ð": "d", "þ": "th"}


@lru_cache(maxsize=8192)
def sort_key(name: str) -> str:
    return "".join(map(_plain, unicodedata.normalize("NFKD", name).casefold()))


@cache
def _plain(character: str) -> str:
    if unicodedata.combining(character):
        return ""
    letter = LATIN_LETTER.fullmatch(unicodedata.name(character, ""))
    return letter[1].lower() if letter else SPELT_OUT.get(character, character)


class Alphabetical(models.Func):
    """For `order_by`. SQLite's own order is by code point, as PostgreSQL's may be."""

    arity = 1
    template = f'(%(expressions)s) COLLATE "{COLLATION}"'

    def as_sqlite(self, compiler: Any, connection: Any, **context: Any) -> Any:
        return self.as_sql(compiler, connection, template="sort_key(%(expressions)s)", **context)


def teach_sqlite(connection: BaseDatabaseWrapper, **_signal: object) -> None:
    if connection.vendor == "sqlite":
        connection.connection.create_function(
            "sort_key", 1, lambda name: name and sort_key(name), deterministic=True
        )
