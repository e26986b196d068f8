"""Keeps a tie after those that decide who is in it, and the playoffs after the first night."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db.models import Q

from clubs.models import Season
from clubs.models.seasons import spoken_date
from clubs.refusal import Refused


@contextmanager
def keeping_order(season: Season) -> Iterator[None]:
    """Within a service, refuses a change of dates that puts anything newly out of order."""
    before = _out_of_order(season)
    yield
    for pair, why in _out_of_order(season).items():
        if pair not in before:
            raise Refused(why)


def _out_of_order(season: Season) -> dict[tuple[int, int], str]:
    later = list(season.matches.filter(Q(is_playoff=True) | Q(stage__isnull=False)))
    first = season.nights.filter(is_extra=False).first() if later else None
    ties = {(one.division_id, one.stage, one.slot): one for one in later}
    found = {}
    for match in later:
        if first and match.is_playoff and match.starts_at < first.starts_at:
            found[match.pk, 0] = (
                f"The {season.format.finish.lower()} cannot come before the season’s first night, "
                f"which is {first}."
            )
        if match.stage is None or match.slot is None:
            continue
        following = ties.get((match.division_id, match.stage + 1, match.slot // 2))
        if following and following.starts_at < match.starts_at:
            found[match.pk, following.pk] = (
                f"The winners of {match}, on {spoken_date(match.starts_at)}, would have to play "
                f"again on {spoken_date(following.starts_at)}. Move the later stage first."
            )
    return found
