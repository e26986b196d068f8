"""Nudging the absent, finding a substitute, and claiming the forfeit."""

from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from clubs.addresses import address_of
from clubs.alerts.raising import alert, withdraw
from clubs.league.scores import forfeit
from clubs.models import Absence, Match, Player, Result
from clubs.models.alerts import Kind
from clubs.models.sides import players_of, side_playing, sides_of
from clubs.nights import line_ups, seating
from clubs.online.waiting import Wait
from clubs.refusal import Refused
from clubs.results import recording
from clubs.tables.opening import table_for
from clubs.writes.services import service
from games.engine.wording import counted

CALL_LASTS = timedelta(minutes=30)


@service
def nudge(match: Match, *, by: Player) -> None:
    wait = _wait(match, by)
    if not wait.to_nudge:
        raise Refused("There is nobody to nudge just now.")
    alert(
        wait.to_nudge,
        Kind.NUDGE,
        key=f"nudge {match.pk} {wait.now:%F %R}",
        text=f"{by} is waiting for you at the table: {match}, {match.season.league}.",
        url=match.get_absolute_url(),
        stale_at=wait.now + match.season.grace,
        urgent=True,
        season=match.season,
    )
    for player in wait.to_nudge:
        match.absences.update_or_create(player=player, defaults={"nudged_at": wait.now})


@service
def call_for_substitute(match: Match, absent_id: int, *, by: Player) -> None:
    wait = _wait(match, by)
    absent = next((player for player in wait.to_replace if player.pk == absent_id), None)
    if absent is None:
        raise Refused("You cannot call for a substitute for that seat now.")
    match.absences.update_or_create(player=absent, defaults={"substitute_called_at": wait.now})
    club = match.season.league.club
    alert(
        _free_members(wait.match),
        Kind.SUBSTITUTE_WANTED,
        key=_occasion(match),
        text=f"Can you play now? {match}, in {match.season.league}, is a player short.",
        url=address_of("substitute", club.slug, match.pk),
        stale_at=wait.now + CALL_LASTS,
        season=match.season,
    )


def vacancies(matches: QuerySet[Match], volunteer: Player) -> list[Absence]:
    """The calls that they could answer. One lapses when its player comes, or the match starts."""
    calls = Absence.objects.filter(
        match__in=matches.filter(result=None, table__started_at=None, scorecard=None),
        substitute_called_at__gt=timezone.now() - CALL_LASTS,
    )
    found = []
    for call in calls.select_related("player").order_by("pk"):
        call.match = match = Match.objects.with_people().get(pk=call.match_id)
        is_vacant = call.player in Wait(match, call.player).absent
        if is_vacant and _free_members(match).contains(volunteer):
            found.append(call)
    return found


@service
def step_in(match: Match, volunteer: Player) -> None:
    """The first to answer has the seat."""
    calls = vacancies(Match.objects.filter(pk=match.pk), volunteer)
    if not calls:
        raise Refused("This match has no seat for you now.")
    match, absent = calls[0].match, calls[0].player
    side = side_playing(match, absent)
    if side and side.entry:
        named = [volunteer if player == absent else player for player in side.players]
        line_ups.choose_side(match, side.number, named)
    else:
        assert match.round
        seating.swap(match.round, absent, volunteer)
    calls[0].delete()
    # A table is laid for its line-up, so those waiting are taken to a new one.
    line_ups.drop_tables([match])
    table_for(match, by=volunteer)
    if len(calls) == 1:
        withdraw(_occasion(match))


@service
def claim_forfeit(match: Match, *, by: Player) -> Result:
    """It is one player's word, which the other side can dispute as they could any result."""
    wait = _wait(match, by)
    if (other := wait.absent_side) is None:
        raise Refused("A forfeit can be claimed only when none of your opponents is here.")
    if (claim_at := wait.claim_at) is None:
        raise Refused(wait.why_no_claim)
    if wait.now < claim_at:
        minutes = -((wait.now - claim_at) // timedelta(minutes=1))
        raise Refused(f"{other.name} have {counted(minutes, 'more minute')} in which to come.")
    withdraw(_occasion(match))
    return recording.record_result(
        match, forfeit(other.number), source=Result.Source.NO_SHOW, by=by
    )


def _wait(match: Match, player: Player) -> Wait:
    wait = Wait(Match.objects.with_people().get(pk=match.pk), player)
    if not wait.is_waiting:
        raise Refused("That is only for a player who is waiting at the match’s table.")
    return wait


def _free_members(match: Match) -> QuerySet[Player]:
    """Those who can sign in, are down for no table of its round, and are in neither of its teams.

    A team can name its own reserve, and its rivals' must not play for it.
    """
    tables = Match.objects.filter(round=match.round_id).with_people()
    busy = [player.pk for one in tables for player in players_of(one)]
    busy += [player.pk for side in sides_of(match) for player in side.roster]
    return match.season.league.club.players.current().exclude(user=None).exclude(pk__in=busy)


def _occasion(match: Match) -> str:
    return f"substitute {match.pk} {match.starts_at:%F}"
