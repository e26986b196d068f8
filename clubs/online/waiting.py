"""A live table that has not started, as one of its players finds it."""

from datetime import datetime, timedelta
from functools import cached_property

from django.utils import timezone

from clubs.models import Absence, Match, Player, Sighting
from clubs.models.sides import Side, side_playing, sides_of
from clubs.tables.punctuality import due_at

# A table reports who is at it every ten seconds.
STILL_THERE = timedelta(seconds=30)
BETWEEN_NUDGES = timedelta(minutes=5)
# Where there are no teams, the seat that is given away is a rival's.
BEFORE_A_RIVAL_IS_REPLACED = timedelta(minutes=5)


class Wait:
    def __init__(self, match: Match, player: Player) -> None:
        self.match, self.player, self.now = match, player, timezone.now()
        self.season = match.season
        self.side = side_playing(match, player)
        self.sightings = {one.player_id: one for one in match.sightings.all()}

    @cached_property
    def due(self) -> datetime | None:
        return due_at(self.match)

    @cached_property
    def absences(self) -> dict[int, Absence]:
        return {one.player_id: one for one in self.match.absences.all()}

    @property
    def is_waiting(self) -> bool:
        """Whether the player is at a table that is yet to start, in a season played online."""
        match, season = self.match, self.season
        is_open = match.table and not match.table.started_at and not hasattr(match, "result")
        return bool(is_open and self.side and not season.is_in_the_room and self.has(self.player))

    @property
    def is_due(self) -> bool:
        return self.due is not None and self.due <= self.now

    @property
    def absent(self) -> list[Player]:
        seated = (seat.player for seat in self.match.appearances.all())
        return [player for player in seated if not (player.is_bot or self.has(player))]

    def has(self, player: Player) -> bool:
        sighting = self.sightings.get(player.pk)
        return sighting is not None and self.now - sighting.until <= STILL_THERE

    @property
    def to_nudge(self) -> list[Player]:
        def was_nudged(player: Player) -> bool:
            nudged_at = self.absences.get(player.pk, Absence()).nudged_at
            return nudged_at is not None and self.now - nudged_at < BETWEEN_NUDGES

        absent = self.absent if self.is_waiting and self.is_due else []
        return [player for player in absent if player.user_id and not was_nudged(player)]

    @property
    def to_replace(self) -> list[Player]:
        """A team finds its own substitutes, or its rivals could pick someone easy to beat."""
        kind = self.season.format
        if not (self.is_waiting and self.side and self.due and self.is_due):
            return []
        if kind.has_teams:
            return [player for player in self.absent if player in self.side.players]
        is_late = self.now >= self.due + BEFORE_A_RIVAL_IS_REPLACED
        is_settled = self.match.is_playoff or self.season.visitors or not self._has_fixed_seats
        return self.absent if is_late and not is_settled else []

    def has_called_for(self, player: Player) -> bool:
        return self.absences.get(player.pk, Absence()).substitute_called_at is not None

    @property
    def absent_side(self) -> Side | None:
        """The opponents, if none of them is here and this is a match that can be forfeited."""
        kind, absent = self.season.format, self.absent
        if not (self.is_waiting and self.side and kind.game.teams):
            return None
        other = sides_of(self.match)[1 - self.side.number]
        can_forfeit = kind.has_teams or (self._has_fixed_seats and not self.season.visitors)
        return other if can_forfeit and all(one in absent for one in other.players) else None

    @property
    def why_no_claim(self) -> str:
        """Against the `absent_side`, however long the wait."""
        other, since = self.absent_side, self._side_here_since
        assert other
        if self.due is None or self._is_at_another_table(other):
            return f"{other.name} are at another table."
        if since > self.due + self.season.grace:
            return "You came late yourselves, so only an organiser can award this match."
        if (
            self.due
            <= (self._last_seen(other) or datetime.min.replace(tzinfo=since.tzinfo))
            < since
        ):
            return f"{other.name} came while you were away, so there is no forfeit to claim."
        return ""

    @property
    def claim_at(self) -> datetime | None:
        """When the player's side will have sat through the whole grace with no opponent."""
        other = self.absent_side
        if other is None or self.why_no_claim:
            return None
        began = max(filter(None, [self.due, self._side_here_since, self._last_seen(other)]))
        return began + self.season.grace

    @property
    def _has_fixed_seats(self) -> bool:
        """A lobby draws again without the absent, and a ladder's match is simply called off."""
        return self.match.round is not None and not self.match.round.night.draws_itself

    @property
    def _side_here_since(self) -> datetime:
        assert self.side
        return min(self.sightings[one.pk].since for one in self.side.players if self.has(one))

    def _last_seen(self, side: Side) -> datetime | None:
        seen = (self.sightings[one.pk].until for one in side.players if one.pk in self.sightings)
        return max(seen, default=None)

    def _is_at_another_table(self, side: Side) -> bool:
        """Of the same night, where they may be waiting out someone else's grace."""
        night = self.match.round.night_id if self.match.round else 0
        lately = Sighting.objects.filter(
            match__round__night=night, until__gte=self.now - STILL_THERE
        )
        return lately.filter(player__in=side.players).exists()
