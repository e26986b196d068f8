"""A change of date posts itself on the noticeboard, and those who were to play are told."""

from datetime import datetime

from django.urls import reverse
from django.utils import timezone

from clubs.alerts.raising import alert, withdraw
from clubs.models import Match, Night, Season
from clubs.models.alerts import Kind
from clubs.models.sides import players_of
from clubs.nights.attendance import expected_at
from clubs.zones import told_in


def announce(changed: Night | Match, news: list[str | datetime], reason: str) -> None:
    """Call it before the change, while it is still known who was to come."""
    season, club = changed.season, changed.season.league.club
    text = [f"{season.league}: ", *news, f" {reason}".rstrip()]
    words = (one if isinstance(one, str) else told_in(club.zone, one, club.zone) for one in text)
    moments = [one.isoformat() for one in news if isinstance(one, datetime)]
    club.notices.create(text="".join(words), moments=[] if season.is_in_the_room else moments)
    key = f"change of {changed._meta.model_name} {changed.pk}"
    # Of a night that is moved twice, only the latest word holds.
    withdraw(key)
    if ahead := [one for one in news if isinstance(one, datetime) and one > timezone.now()]:
        alert(
            expected_at(changed) if isinstance(changed, Night) else players_of(changed),
            Kind.NIGHT_CANCELLED,
            key=key,
            text=text,
            url=reverse("clubs:notices", args=[club.slug]),
            stale_at=min(ahead),
            season=season,
        )


def announce_deleting(season: Season) -> None:
    """A season or an event that is called off before it begins."""
    if night := season.nights.filter(starts_at__gt=timezone.now()).first():
        alert(
            expected_at(night),
            Kind.NIGHT_CANCELLED,
            key=f"deleting of season {season.pk}",
            text=[f"{season}, from ", night.starts_at, ", is cancelled."],
            url=season.league.club.get_absolute_url(),
            stale_at=night.starts_at,
        )
