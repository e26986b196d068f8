"""When a match's players are due at its live table, and who has come."""

from collections.abc import Collection
from datetime import datetime, timedelta

from django.utils import timezone

from clubs.models import Attendance, CheckIn, Match, Player, Sighting
from clubs.models.sides import players_of

# A reload, a dead spot or a restart of the server does not end a stay.
LONGEST_BREAK = timedelta(minutes=2)
SIGHTINGS_KEPT_FOR = timedelta(days=7)


def due_at(match: Match) -> datetime | None:
    """Its time or, if later, when its players came free. None while one is still playing."""
    round_ = match.round
    if not round_ or round_.number == 1 or (round_.night.draws_itself and not match.is_playoff):
        return match.starts_at
    earlier = Match.objects.filter(
        round__night=round_.night_id,
        round__number__lt=round_.number,
        starts_at__lte=match.starts_at,
    )
    free_at: dict[int, datetime | None] = {}

    def due(one: Match) -> datetime | None:
        moments = [free_at.get(player.pk, one.starts_at) for player in players_of(one)]
        return None if None in moments else max([one.starts_at, *filter(None, moments)])

    for one in earlier.with_people().order_by("round__number"):
        ends: datetime | None = None
        if hasattr(one, "result"):
            ends = one.result.entered_at
        elif not one.is_live and (begins := due(one)):
            # A match that never starts holds its players only for as long as they must wait.
            ends = begins + match.season.grace
        free_at.update({player.pk: ends for player in players_of(one)})
    return due(match)


def kept_seats(match: Match) -> frozenset[int]:
    """Those of people who are not late yet, and of bots that the club has seated itself.

    No match is to be played behind someone's back, nor against bots made easier for it.
    """
    season, now = match.season, timezone.now()
    # A ladder's players choose their own time, and a bot's seat counts for nobody there.
    if season.league.club.is_demo or season.format.is_any_time:
        return frozenset()
    seats, due = list(match.appearances.select_related("player")), due_at(match)
    if due and now >= due:
        is_over = now >= due + season.grace
        awaited = set() if is_over else _awaited(match, [seat.player for seat in seats])
        seats = [seat for seat in seats if seat.player_id in awaited or seat.player.is_bot]
    return frozenset(seat.seat for seat in seats)


def note_present(match: Match, user_ids: Collection[int]) -> None:
    now = timezone.now()
    here = list(
        match.appearances.filter(player__user__in=user_ids).values_list("player", flat=True)
    )
    staying = match.sightings.filter(until__gte=now - LONGEST_BREAK)
    since = dict(staying.values_list("player", "since"))
    Sighting.objects.bulk_create(
        (Sighting(match=match, player_id=pk, since=since.get(pk, now), until=now) for pk in here),
        update_conflicts=True,
        update_fields=["since", "until"],
        unique_fields=["match", "player"],
    )


def forget_old_sightings() -> None:
    Sighting.objects.filter(until__lt=timezone.now() - SIGHTINGS_KEPT_FOR).delete()


def _awaited(match: Match, players: Collection[Player]) -> set[int]:
    """Nobody waits out the grace for someone who is known not to be coming."""
    awaited = {player.pk for player in players if player.user_id and not player.left_at}
    if match.round is None:
        return awaited
    night = match.round.night
    if night.draws_itself and not match.is_arranged:
        checked_in = CheckIn.objects.filter(lobby__night=night, state=CheckIn.State.IN)
        return awaited.intersection(checked_in.values_list("player", flat=True))
    excused = Attendance.objects.filter(night=night, can_come=False, is_present=False)
    return awaited.difference(excused.values_list("player", flat=True))
