from django import template

from clubs.formats import format_of
from clubs.models import Match, Result
from clubs.models.results import reckoner_for, side_names

register = template.Library()
register.filter(format_of)


@register.filter
def who_played(match: Match) -> str:
    """The people at a table of individuals, with their scores once there are any."""
    result: Result | None = getattr(match, "result", None)
    names = side_names(match)
    return reckoner_for(match).detail(result.totals, names) if result else ", ".join(names)
