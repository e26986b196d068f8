from django import template

from clubs.agreeing import hours, offers
from clubs.models import Match
from clubs.results.permissions import side_of
from clubs.zones import viewers_zone

register = template.Library()


@register.inclusion_tag("clubs/agreeing/panel.html", takes_context=True)
def agreeing_a_time(context: template.Context, match: Match) -> dict[str, object]:
    """For a member, on the page of a match that has not started."""
    request = context["request"]
    window, side = offers.open_window(match), side_of(match, request.player.pk)
    standing = offers.standing_offer(match, window)
    times = [match.starts_at, *(standing.times if standing else ())]
    stands, *offered = hours.choices(
        match, times, request.player, viewers_zone(request, match.season)
    )
    return {
        "request": request,
        "match": match,
        "window": window,
        "has_a_say": side is not None,
        "stands": stands,
        "standing": standing,
        "offered": offered,
        "offered_by": standing and match.sides[standing.side],
        "is_own_offer": standing and standing.side == side,
    }
