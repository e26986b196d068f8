"""Alerts that the passing of time raises, and that many kinds of change can outdate.

So they are derived: `review` works out which hold now, however often it is run.
"""

import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from clubs.alerts import by_mail
from clubs.alerts.raising import alert
from clubs.alerts.wording import stored
from clubs.models import Alert, Attendance, Match, Night, Player, Result
from clubs.models.alerts import Kind, Way
from clubs.models.sides import sides_of
from clubs.nights.attendance import expected_at
from clubs.nights.upcoming import Engagement, title_of
from clubs.results import alerting
from games.address import absolute_url

KINDS = (Kind.MATCH_SOON, Kind.RESULT_TO_CONFIRM)
# For an evening's play, this is lunchtime on the day before.
NOTICE = timedelta(hours=30)
# What is arranged as late as this is arranged by those who will play it.
TOO_LATE = timedelta(minutes=30)
# SQLite keeps no queue for its lock, so tables need a gap in which to take it.
SECONDS_BETWEEN_WRITES = 0.005


@dataclass(frozen=True)
class Item:
    """Release 0.1's form of a reminder."""

    occasion: str
    words: str
    path: str

    @property
    def url(self) -> str:
        return absolute_url(self.path)


def recipients() -> QuerySet[Player]:
    willing = Player.objects.current().filter(wants_reminders=True).select_related("club", "user")
    return willing.exclude(email="") | willing.filter(user__email__gt="")


def remind(player: Player, notice: timedelta) -> bool:
    """Sends one letter with whatever is new, if anything is. Raises `Refused` if it cannot."""
    review(player.club_id, notice)
    return mail_now(player)


def mail_now(player: Player) -> bool:
    """As `remind`, once their club has been reviewed. What is to go by push is left to `serve`."""
    unsent = player.alerts.with_readers().filter(kind__in=KINDS, sent_at=None, seen_at=None)
    fresh = unsent.filter(stale_at__gt=timezone.now()).exclude(way=Way.PUSH)
    return by_mail.send(player, fresh.order_by("stale_at", "pk"))


def review(club_id: int, notice: timedelta = NOTICE) -> None:
    """A job. It writes a little at a time, and without the club's lock."""
    _review_play(club_id, timezone.now(), notice)
    _review_results(club_id)


def _review_play(club_id: int, now: datetime, notice: timedelta) -> None:
    standing = Alert.objects.filter(player__club=club_id, kind=Kind.MATCH_SOON, stale_at__gt=now)
    told = {(one.player_id, one.occasion): one for one in standing}
    # `send_reminders` may have looked further ahead.
    until = max([now + notice, *(one.stale_at for one in told.values())])
    news = defaultdict(list)
    for (player, key), play in _engagements(club_id, now, until).items():
        if old := told.pop((player.pk, key), None):
            if (old.parts, old.path) != (stored(_text(play)), play.url):
                standing.filter(pk=old.pk).update(parts=stored(_text(play)), path=play.url)
                time.sleep(SECONDS_BETWEEN_WRITES)
        elif now + TOO_LATE <= play.starts_at <= now + notice:
            news[key, play].append(player)
    if told:
        outdated = standing.filter(pk__in=[one.pk for one in told.values()])
        outdated.filter(sent_at=None).delete()
        # Hidden but kept, or someone who changed their mind twice would be written to twice.
        outdated.update(kind="", due_at=None)
    for (key, play), players in news.items():
        alert(
            players,
            Kind.MATCH_SOON,
            key=key,
            text=_text(play),
            url=play.url,
            stale_at=play.starts_at,
            season=play.season,
        )
        time.sleep(SECONDS_BETWEEN_WRITES)


def _review_results(club_id: int) -> None:
    standing = Alert.objects.filter(player__club=club_id, kind=Kind.RESULT_TO_CONFIRM)
    # Read first, so that one which is raised meanwhile is not taken for outdated.
    told = set(standing.values_list("occasion", flat=True))
    unsettled = Result.objects.awaiting_opponent() | Result.objects.awaiting_organiser()
    results = unsettled.filter(match__season__league__club=club_id).not_annulled().with_names()
    waiting = {alerting.key_of(result): result for result in results}
    if outdated := told - waiting.keys():
        standing.filter(occasion__in=outdated).delete()
    for key in waiting.keys() - told - {""}:
        alerting.ask_about(waiting[key])


def _engagements(
    club_id: int, since: datetime, until: datetime
) -> dict[tuple[Player, str], Engagement]:
    """By player and occasion, but for those who have said that they cannot come."""
    ahead = Q(season__league__club=club_id, season__closed_at=None, starts_at__range=(since, until))
    found = [*_matches(ahead), *_unseated_nights(ahead)]
    answers = Attendance.objects.filter(night__in={one.night for one, _ in found if one.night})
    away = set(answers.filter(can_come=False, is_present=False).values_list("night", "player"))
    engagements: dict[tuple[Player, str], Engagement] = {}
    for one, players in found:
        # By time, so that a night is not news again when its tables are drawn.
        key = f"play {one.season.pk} {one.starts_at:%Y-%m-%dT%H:%M%z}"
        for player in players:
            if first := engagements.get((player, key)):
                engagements[player, key] = replace(first, title=f"{first.title}, then {one.title}")
            elif (one.night and one.night.pk, player.pk) not in away:
                engagements[player, key] = one
    return engagements


def _matches(ahead: Q) -> Iterator[tuple[Engagement, list[Player]]]:
    for match in Match.objects.filter(ahead, result=None).with_people():
        sides = [one for one in sides_of(match) if not (one.entry and one.entry.withdrawn_at)]
        night = match.round.night if match.round and not match.is_arranged else None
        players = [player for side in sides for player in side.players]
        yield _engagement(match, title_of(match), night), players


def _unseated_nights(ahead: Q) -> Iterator[tuple[Engagement, list[Player]]]:
    nights = Night.objects.filter(ahead).exclude(rounds__matches__isnull=False)
    for night in nights.select_related("season__league__club"):
        if night.season.format.is_drawn_each_round:
            yield _engagement(night, "Club night", night), expected_at(night)


def _engagement(one: Match | Night, title: str, night: Night | None) -> Engagement:
    return Engagement(one.starts_at, one.season, title, one.get_absolute_url(), night=night)


def _text(play: Engagement) -> list[str | datetime]:
    where, note = play.where and f"At {play.where}.", play.night.note if play.night else ""
    lines = [f": {play.title} ({play.season.league}).", where, note]
    return [play.starts_at, "\n".join(filter(None, lines))]
