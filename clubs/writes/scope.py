"""How much of a club a change is about."""

from dataclasses import dataclass, field

from django.db.models import Q

from clubs.models import (
    Club,
    Deduction,
    Division,
    Entry,
    JoinRequest,
    League,
    Link,
    Match,
    MoneyLine,
    Night,
    Notice,
    Player,
    Round,
    Season,
    Team,
)


@dataclass(frozen=True)
class Scope:
    club_id: int
    # It may be unsaved when the change begins. None stands for all of the club's.
    season: Season | None = None
    # Which of that season's matches, if not all.
    only: Q = field(default_factory=Q)

    @property
    def seasons(self) -> Q:
        return Q(pk=self.season.pk) if self.season else Q(league__club=self.club_id)

    @property
    def matches(self) -> Q:
        whose = Q(season=self.season.pk) if self.season else Q(season__league__club=self.club_id)
        return whose & self.only


def scope_of(thing: object) -> Scope | None:
    match thing:
        case Club():
            return Scope(thing.pk)
        case Player() | Team() | League() | JoinRequest() | MoneyLine() | Notice():
            return Scope(thing.club_id)
        case Link():
            return scope_of(thing.player)
        case Season():
            return Scope(thing.league.club_id, thing)
        case Division() | Entry():
            return scope_of(thing.season)
        case Deduction():
            return scope_of(thing.entry)
        case Night():
            return Scope(thing.season.league.club_id, thing.season, Q(round__night=thing.pk))
        case Round():
            return scope_of(thing.night)
        case Match():
            return Scope(thing.season.league.club_id, thing.season, Q(pk=thing.pk))
    return None
