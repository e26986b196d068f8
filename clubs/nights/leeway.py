"""The days round its night on which a match may be played, and stay in its round."""

from dataclasses import dataclass
from datetime import datetime, time, timedelta

from clubs.alerts.raising import withdraw
from clubs.league.nights import night_on
from clubs.models import Match, Round, TimeOffer

LAST_MINUTE = time(23, 59)


@dataclass(frozen=True)
class Window:
    opens: datetime
    closes: datetime

    def __contains__(self, moment: datetime) -> bool:
        return self.opens <= moment <= self.closes


def applies_to(round_: Round) -> bool:
    """Not if a lobby is waiting on its results, to draw another round that same night."""
    night = round_.night
    if not (night.season.leeway_days and night.season.format.has_teams):
        return False
    return not (night.draws_itself and night.rounds.filter(number__gt=round_.number).exists())


def window_of(match: Match) -> Window | None:
    """In whole days by the club's clock, but never after the round that waits on its result."""
    season = match.season
    if not (season.leeway_days and match.round and applies_to(match.round)):
        return None
    leeway, zone = timedelta(days=season.leeway_days), season.league.club.zone
    closes = night_on(match.day + leeway, LAST_MINUTE, zone)
    if match.stage is not None and match.slot is not None:
        following = match.division.matches.filter(stage=match.stage + 1, slot=match.slot // 2)
        closes = min([closes, *following.values_list("starts_at", flat=True)])
    elif season.format.is_drawn_each_round:
        later = season.nights.filter(starts_at__gt=match.round.night.starts_at)
        closes = min([closes, *later.values_list("starts_at", flat=True)[:1]])
    return Window(night_on(match.day - leeway, time.min, zone), closes)


def arrange(match: Match, starts_at: datetime) -> None:
    """Within a service, settles its time."""
    drop_offer(match)
    match.starts_at, match.is_arranged = starts_at, True
    match.save(update_fields=["starts_at", "is_arranged"])


def drop_offer(match: Match) -> None:
    TimeOffer.objects.filter(match=match).delete()
    withdraw(occasion_of(match))


def occasion_of(match: Match) -> str:
    """Only the latest news of a match's time is worth having."""
    return f"time for {match.pk}"
