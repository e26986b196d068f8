"""Addresses for long lists, in which reversing one takes as long as all the rest of its row."""

from functools import lru_cache

from django.urls import reverse


@lru_cache(maxsize=4096)
def address_of(page: str, club_slug: str, pk: int) -> str:
    return reverse(f"clubs:{page}", args=[club_slug, pk])
