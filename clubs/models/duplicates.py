"""Duplicate rounds, whose live tables are all dealt from one secret key."""

from collections import defaultdict
from collections.abc import Hashable

from django.db.models import Q

from clubs.models.matches import Match, MatchQuerySet
from clubs.models.results import Result


def is_sealed(deal_key: str) -> bool:
    """Whether anyone may still have those cards to play."""
    if not deal_key:
        return False
    unfinished = Q(table__ended_at=None) & (Q(result=None) | Q(table__started_at__isnull=False))
    return Match.objects.filter(unfinished, deal_key=deal_key, season__closed_at=None).exists()


def same_cards(matches: MatchQuerySet) -> list[dict[int, list[int]]]:
    """Each set of two or more that played the same deals through. By match: each seat's chips."""
    played = matches.exclude(deal_key="").filter(
        result__status__in=Result.COUNTING,
        result__source__in=(Result.Source.LIVE, Result.Source.FILE),
        result__stopped_early=False,
    )
    sets: dict[Hashable, dict[int, list[int]]] = defaultdict(dict)
    rows = played.order_by("number").values_list(
        "pk", "result__scores", "round", "deal_key", "rules"
    )
    for match, chips, round_, key, rules in rows:
        sets[round_, key, len(chips), repr(sorted((rules or {}).items()))][match] = chips
    return [tables for tables in sets.values() if len(tables) > 1]
