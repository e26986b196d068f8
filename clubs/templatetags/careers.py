from statistics import fmean
from typing import Any

from django import template

from clubs.models import PlayerRating, Team
from clubs.services import careers
from clubs.views.careers import career_page, ratings_of
from games.engine.loser.game import LOSER

register = template.Library()


@register.inclusion_tag("clubs/careers/team.html", takes_context=True)
def team_career(context: template.RequestContext, team: Team) -> dict[str, Any]:
    """A team's statistics, ratings, head-to-heads and history."""
    rated = PlayerRating.objects.filter(player__teams=team, ladder__game_key=LOSER.key)
    ratings = ratings_of(rated)
    rivals = Team.objects.filter(club=team.club_id)
    career = careers.team_career(team, LOSER)
    return {
        "request": context.request,
        "team_rating": round(fmean(rating.shown for rating in ratings)) if ratings else None,
        **career_page(context.request, career, rivals, ratings, changes={}),
    }
