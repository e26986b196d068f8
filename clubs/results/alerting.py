"""Telling whoever must confirm or settle a result."""

from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from clubs.alerts.raising import alert
from clubs.models import Alert, Match, Result
from clubs.models.alerts import Kind, table_key
from clubs.models.results import TIME_TO_OBJECT
from clubs.models.sides import players_of
from clubs.results import permissions

WORTH_SETTLING_FOR = timedelta(days=7)


def key_of(result: Result) -> str:
    """Empty if it waits for nobody. A corrected score is news again."""
    if result.match.is_annulled or not (result.awaits_opponent or result.awaits_organiser):
        return ""
    return f"{_verb(result)} {result.pk} {result.entered_at:%Y-%m-%dT%H:%M:%S}"


def follow(match: Match, result: Result | None) -> None:
    """After any change to a match's result. What was said of it before may no longer hold."""
    key = key_of(result) if result else ""
    asked = Q(kind__in=(Kind.RESULT_TO_CONFIRM, Kind.NUDGE), path=match.get_absolute_url())
    called = Q(occasion=table_key(match.table_id))
    Alert.objects.filter(asked | called, season=match.season_id).exclude(occasion=key).delete()
    if result and key:
        ask_about(result)


def ask_about(result: Result) -> None:
    match = result.match
    if result.awaits_opponent:
        players = [one for one in players_of(match) if permissions.opposes(result, one.pk)]
        stale_at = result.entered_at + TIME_TO_OBJECT
    else:
        players = list(match.season.league.club.players.organising())
        stale_at = timezone.now() + WORTH_SETTLING_FOR
    alert(
        players,
        Kind.RESULT_TO_CONFIRM,
        key=key_of(result),
        text=f"Please {_verb(result)} this result: {result.summary}.",
        url=match.get_absolute_url(),
        stale_at=stale_at,
        season=match.season,
    )


def _verb(result: Result) -> str:
    return "confirm" if result.awaits_opponent else "settle"
