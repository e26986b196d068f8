"""Giving a round's live tables the same cards."""

import secrets

from clubs.models import Match
from clubs.models.duplicates import is_sealed


def deal_key_for(match: Match) -> str:
    """Empty for an ordinary shuffle. The round's first table gives the rest their key too."""
    if match.deal_key or not (match.season.is_duplicate and match.round_id) or match.is_playoff:
        return match.deal_key
    tables = Match.objects.filter(round=match.round_id, is_playoff=False)
    # Those who replay a match that was struck out have seen the round's cards.
    if tables.count() < 2 or match.postponed_from or match.log.exclude(table=None).exists():
        return ""
    keys = tables.exclude(deal_key="").values_list("deal_key", flat=True)
    key = next(filter(is_sealed, set(keys)), None) or secrets.token_hex(16)
    fresh = tables.unstarted().filter(table=None, deal_key="", postponed_from=None)
    fresh.exclude(log__table__isnull=False).update(deal_key=key)
    return key
