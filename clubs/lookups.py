from typing import Any

from django.db.models import BigAutoField
from django.db.models.lookups import In


class AmongIds(In):
    """An id that is too large matches nothing, as with `exact`. SQLite would raise an error."""

    def get_prep_lookup(self) -> Any:
        ids = super().get_prep_lookup()
        if not isinstance(ids, list):
            return ids
        return [pk for pk in ids if not isinstance(pk, int) or abs(pk) <= BigAutoField.MAX_BIGINT]
