"""The front page: what Clubnight is for a visitor, and what is next for a member."""

from dataclasses import dataclass

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from clubs.accounts import logins
from clubs.models import Cancellation, Club, Match, Notice, Player, Team, User
from clubs.nights import upcoming
from clubs.nights.attendance import Question
from clubs.results import permissions
from clubs.web.polling import no_news

SHOWN_AHEAD = 4


@dataclass(frozen=True)
class Outlook:
    """All that the home page says of one club."""

    player: Player
    coming: list[tuple[upcoming.Engagement, Question | None]]
    overdue: list[upcoming.Engagement]
    waiting: permissions.Waiting
    standings: list[upcoming.Standing]
    exposed_teams: list[Team]
    wiped_teams: list[Team]
    teams_with_requests: list[Team]
    cancelled: list[Cancellation]
    notice: Notice | None


def home(request: HttpRequest) -> HttpResponse:
    user = request.user
    if not isinstance(user, User) or user.is_guest:
        return _front(request)
    agendas = _agendas(user)
    names = {
        "outlooks": [_outlook(one, request.session.get("credential", "")) for one in agendas],
        "may_found": settings.SIGN_UP_IS_OPEN or user.is_host,
        "holds_password": logins.holds_password(request),
        **_tables(agendas),
    }
    return render(request, "clubs/home/home.html", names)


def _front(request: HttpRequest) -> HttpResponse:
    demo = Club.objects.filter(is_demo=True, has_public_standings=True).first()
    names = {"may_found": settings.SIGN_UP_IS_OPEN, "demo": demo}
    return render(request, "clubs/home/front.html", names)


def waiting_tables(request: HttpRequest) -> HttpResponse:
    """What the home page polls. Someone who has since signed out gets no news."""
    names = _tables(_agendas(request.user)) if isinstance(request.user, User) else None
    if not names or names["tables_seen"] == request.GET.get("seen"):
        return no_news()
    return render(request, "clubs/home/tables.html", names)


def _agendas(user: User) -> list[upcoming.Agenda]:
    players = user.players.current().select_related("club").order_by("club")
    return [upcoming.Agenda(player) for player in players]


def _tables(agendas: list[upcoming.Agenda]) -> dict[str, list[Match] | str]:
    matches = [match for one in agendas for match in one.waiting_tables()]
    seen = ".".join(f"{match.pk}-{match.is_live}" for match in matches)
    return {"tables": matches, "tables_seen": seen}


def _outlook(ahead: upcoming.Agenda, credential: str) -> Outlook:
    player = ahead.player
    midnight = timezone.localtime(timezone=player.club.zone).replace(
        hour=0, minute=0, second=0, microsecond=0
    )
    engagements = ahead.engagements()
    coming = [one for one in engagements if not one.is_past]
    return Outlook(
        player=player,
        cancelled=ahead.cancellations(midnight),
        notice=player.club.notices.order_by("pk").last(),
        coming=_asking_once(coming[:SHOWN_AHEAD]),
        overdue=[one for one in engagements if one.is_past],
        waiting=permissions.waiting_for(player),
        standings=ahead.standings(),
        exposed_teams=list(upcoming.exposed_teams(player)),
        wiped_teams=list(upcoming.wiped_teams(player, credential)),
        teams_with_requests=list(upcoming.teams_with_requests(player)),
    )


def _asking_once(
    engagements: list[upcoming.Engagement],
) -> list[tuple[upcoming.Engagement, Question | None]]:
    """Of several matches on one night, the first has the night's question."""
    first = {one.question: one for one in reversed(engagements)}
    return [(one, one.question if first[one.question] is one else None) for one in engagements]
