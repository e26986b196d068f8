"""One team offers a few times, and the other accepts one or offers others."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from django.utils import timezone

from clubs.alerts.raising import alert
from clubs.models import Match, Player, TimeOffer
from clubs.models.alerts import Kind
from clubs.models.sides import Side, sides_of
from clubs.nights import leeway
from clubs.nights.playing_order import keeping_order
from clubs.refusal import Refused
from clubs.results.permissions import side_of
from clubs.writes.guards import check_open
from clubs.writes.services import service
from clubs.zones import time_for

MOST_TIMES = 3
# Or else an old offer could be accepted at its last minute, and the forfeit claimed.
NOTICE = timedelta(hours=1)


@dataclass(frozen=True)
class Standing:
    """An offer, with those of its times that can still be accepted."""

    offer: TimeOffer
    side: int
    times: list[datetime]


class Parley(NamedTuple):
    """A match as it now stands, what is left of its window, and a player's side and the other."""

    match: Match
    window: leeway.Window
    own: Side
    other: Side


def open_window(match: Match) -> leeway.Window | None:
    """What is left of it."""
    window, now = leeway.window_of(match), timezone.now()
    if window is None or window.closes <= now or not match.sides_are_known or match.is_annulled:
        return None
    return leeway.Window(max(window.opens, now), window.closes)


def standing_offer(match: Match, window: leeway.Window | None) -> Standing | None:
    """None if its times have gone by, its night has moved, or its team is out of the tie."""
    offer: TimeOffer | None = getattr(match, "time_offer", None)
    if not (offer and window and offer.team_id in match.entry_ids):
        return None
    now = timezone.now()
    soonest = now if now - offer.offered_at < NOTICE else now + NOTICE
    times = [one for one in offer.moments if one in window and one >= soonest]
    return Standing(offer, match.entry_ids.index(offer.team_id), times) if times else None


@service
def offer_times(match: Match, times: Collection[datetime], *, by: Player) -> None:
    match, window, own, other = parley(match, by)
    times = sorted({one.astimezone(UTC) for one in times})
    if not 0 < len(times) <= MOST_TIMES:
        raise Refused(f"Offer at least one time, and at most {MOST_TIMES}.")
    for one in times:
        if one not in window:
            raise Refused(f"{time_for(by, one, match.season)} is outside this round’s window.")
    assert own.entry
    leeway.drop_offer(match)
    TimeOffer.objects.create(
        match=match, team=own.entry, by=by, times=[t.isoformat() for t in times]
    )
    choices = [part for one in times for part in (", or ", one)][1:]
    _tell(other.players, match, [f"{own.name} can play you on ", *choices, "."], times)


@service
def accept_time(match: Match, moment: datetime, *, by: Player) -> None:
    match, window, own, other = parley(match, by)
    standing = standing_offer(match, window)
    if standing is None or moment not in standing.times:
        raise Refused("That time is no longer on offer.")
    if standing.side == own.number:
        raise Refused(f"It is for {other.name} to accept one of your times.")
    with keeping_order(match.season):
        leeway.arrange(match, moment)
    rest = {*own.players, *other.players, standing.offer.by} - {by}
    _tell(rest, match, [f"{match} is agreed for ", moment, "."], [moment])


@service
def take_back_offer(match: Match, *, by: Player) -> None:
    match, window, own, _ = parley(match, by)
    standing = standing_offer(match, window)
    if standing is None or standing.side != own.number:
        raise Refused("Your team has no offer standing.")
    leeway.drop_offer(match)


def parley(match: Match, by: Player) -> Parley:
    """Raises `Refused` unless `by` has a say in its time."""
    match = Match.objects.with_people().get(pk=match.pk)
    check_open(match.season)
    if not match.season.leeway_days:
        raise Refused("In this season only an organiser can move a match.")
    if match.has_started():
        raise Refused("This match has started, so its time stays as it is.")
    if (window := open_window(match)) is None:
        raise Refused("A time cannot be agreed for this match now. An organiser can set one.")
    if (side := side_of(match, by.pk)) is None:
        raise Refused("Only this match’s players can agree its time.")
    sides = sides_of(match)
    return Parley(match, window, sides[side], sides[1 - side])


def _tell(
    players: Collection[Player], match: Match, text: list[str | datetime], times: list[datetime]
) -> None:
    alert(
        players,
        Kind.TIME_OFFERED,
        key=leeway.occasion_of(match),
        text=text,
        url=f"{match.get_absolute_url()}#times",
        stale_at=times[-1],
        urgent=times[0] - timezone.now() < NOTICE,
        season=match.season,
    )
