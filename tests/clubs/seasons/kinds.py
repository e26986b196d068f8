"""A season of any kind, part of the way through."""

import pytest

from clubs.formats.catalogue import FORMATS
from clubs.nights import attendance, pairing, seating
from clubs.seasons import any_time, events
from tests import cast
from tests.leagues import people, play_at_random, season_of, teams

KINDS = [
    pytest.param(kind, is_event, id=f"{kind.game_key}-{kind.draw}{'-event' * is_event}")
    for kind in FORMATS
    for is_event in (False, True)
    if kind.ranking_for(is_event=is_event)
]


def under_way(organiser, kind, is_event, rng):
    club = organiser.club
    if kind.has_teams:
        entrants = teams(club, 7)
    else:
        entrants = [*people(club, 9), *people(club, 1), cast.player(club, "Gus", role="guest")]
    if is_event:
        season = _event(club, kind, entrants)
    else:
        entered = entrants if kind.has_teams else []
        rounds = 5 if kind.check_rounds else 0
        season = season_of(
            club, kind.game_key, kind.draw, entered, rounds=rounds, rounds_per_night=2
        )
    for night in season.nights.all()[:2] if kind.is_drawn_each_round else ():
        for _ in range(2):
            play_at_random(season.matches, rng)
            if kind.has_teams:
                pairing.pair_round(night, pairing.teams_expected(night))
            else:
                seating.seat_round(night, attendance.turnout(night).present or entrants)
    for _ in range(12 if kind.is_any_time else 0):
        seated = rng.sample(entrants, rng.choice(kind.game.seat_counts[:2]))
        any_time.start_match(season, seated, by=organiser)
    play_at_random(season.matches.exclude(pk=season.matches.latest("pk").pk), rng)
    season.refresh_from_db()
    return season


def _event(club, kind, entrants):
    event = events.new_event(club, kind, "The Crown" if kind.club_score else "")
    if kind.has_teams:
        event.team_size = 2
        return events.start_for_teams(event, entrants, 4 if kind.check_rounds else 0).season
    visitors = [f"Visitor {n}" for n in range(6 if kind.club_score else 0)]
    return events.start_for_players(event, entrants, [], visitors).season
