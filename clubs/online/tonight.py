"""Where an online night has got to, as the database has it."""

from datetime import datetime, timedelta
from functools import cached_property

from django.conf import settings
from django.db.models import Q
from django.utils import timezone

from clubs.models import CheckIn, Lobby, Match, Night, Player, Round
from clubs.models.matches import MatchQuerySet
from clubs.models.seasons import LONGEST_NIGHT
from clubs.tables.punctuality import due_at

# How long a drawn table waits for people who have checked in, and so are known to be about.
TIME_TO_SIT = timedelta(minutes=4)
# A table that began any later than this would keep the rest of its round waiting.
LATEST_TABLE = timedelta(minutes=15)
# For a look at the last hand and the places, before the night goes on.
BREATHER = timedelta(seconds=20)


def breather() -> timedelta:
    return BREATHER / settings.TABLE_SPEED


class Tonight:
    """Each part is read once, so make another after changing the check-ins or the tables."""

    def __init__(self, night: Night) -> None:
        self.night, self.season, self.now = night, night.season, timezone.now()

    @cached_property
    def lobby(self) -> Lobby | None:
        """One that was last used before the night's doors opened belongs to an earlier date."""
        lobbies = Lobby.objects.filter(night=self.night, looked_at__gte=self.night.lobby_opens_at)
        return lobbies.first()

    @property
    def is_over(self) -> bool:
        if self.lobby and self.lobby.ended_at:
            return True
        is_early = self.now < self.night.lobby_opens_at and not self.season.closed_at
        return not (self.night.lobby_is_open or is_early)

    @property
    def is_open(self) -> bool:
        return self.night.lobby_is_open and not self.is_over

    @property
    def has_begun(self) -> bool:
        return self.now >= self.night.starts_at

    @cached_property
    def check_ins(self) -> list[CheckIn]:
        if self.lobby is None:
            return []
        members = self.lobby.check_ins.filter(player__left_at=None, player__user__isnull=False)
        return list(members.select_related("player").order_by("player"))

    @property
    def present(self) -> list[Player]:
        return [one.player for one in self.check_ins if one.state == CheckIn.State.IN]

    def check_in_of(self, player: Player) -> CheckIn | None:
        return next((one for one in self.check_ins if one.player_id == player.pk), None)

    @property
    def matches(self) -> MatchQuerySet:
        return self.season.matches.filter(round__night=self.night)

    @cached_property
    def round(self) -> Round | None:
        """The last that has been drawn, on a night that draws itself."""
        if not self.night.draws_itself:
            return None
        return self.night.rounds.filter(matches__is_playoff=False).last()

    @cached_property
    def tables(self) -> list[Match]:
        return list(self.round.matches.with_people()) if self.round else []

    @property
    def unfinished(self) -> list[Match]:
        """A result ends a table even if it is disputed: that is for an organiser, another day.

        A match that has a time of its own is one of the `fixtures` instead.
        """
        return [one for one in self.tables if not (hasattr(one, "result") or one.is_arranged)]

    @cached_property
    def has_rounds_to_draw(self) -> bool:
        later = self.night.rounds.filter(number__gt=self.round.number if self.round else 0)
        return self.night.draws_itself and later.filter(matches=None).exists()

    @property
    def takes_latecomers(self) -> bool:
        if not self.unfinished or any(map(_has_ended, self.tables)):
            return False
        return self.now < min(match.starts_at for match in self.unfinished) + LATEST_TABLE

    @property
    def unseated(self) -> list[Player]:
        """Those here who have no seat in the round that is being played, or is next."""
        tables = self.tables if self.unfinished else []
        seated = {seat.player_id for match in tables for seat in match.appearances.all()}
        return [player for player in self.present if player.pk not in seated]

    @property
    def is_drawing(self) -> bool:
        """Whether a round is due, and waits only for enough people."""
        if self.unfinished or not (self.has_begun and self.has_rounds_to_draw):
            return False
        resumes_at = self.lobby and self.lobby.resumes_at
        return self.round is None or bool(resumes_at and resumes_at <= self.now)

    @property
    def fixtures(self) -> MatchQuerySet:
        """Those still to finish that the lobby calls, but does not draw."""
        hours = (self.night.starts_at, self.night.starts_at + LONGEST_NIGHT)
        matches = self.matches.filter(result=None, starts_at__range=hours)
        if not self.night.draws_itself:
            return matches
        is_time = not (self.unfinished or self.has_rounds_to_draw)
        arranged = Q(is_arranged=True)
        return matches.filter(arranged | Q(is_playoff=True) if is_time else arranged)

    def seat_of(self, player: Player) -> Match | None:
        """The match whose table wants them now: one in play, or else the latest that is due."""
        theirs = self.matches.filter(
            appearances__player=player, result=None, table__isnull=False, table__ended_at=None
        )
        latest_first = list(theirs.with_people().order_by("-round__number"))
        live = (match for match in latest_first if match.is_live)
        due = (match for match in latest_first if (at := due_at(match)) and at <= self.now)
        return next(live, None) or next(due, None)

    def sit_by(self, match: Match) -> datetime | None:
        """When a table that the lobby drew is broken up, unless it has started."""
        if not (self.lobby and match.table and match in self.unfinished):
            return None
        called_at = max(match.starts_at, match.table.opened_at, self.lobby.steady_since)
        # Teams cannot be drawn again, so they have the grace, and time to claim or to add a bot.
        grace = self.season.grace if self.season.format.has_teams else timedelta()
        return called_at + grace + TIME_TO_SIT


def _has_ended(match: Match) -> bool:
    return hasattr(match, "result") or match.is_held
