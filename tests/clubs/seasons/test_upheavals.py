"""Whatever an organiser does to a season, and in whatever order, its fixtures stay sound."""

import random
from collections import Counter
from contextlib import suppress
from datetime import timedelta
from itertools import combinations

import pytest
import time_machine

from clubs.models import Season
from clubs.nights import calendar, fixtures
from clubs.refusal import Refused
from clubs.seasons import entries
from clubs.standings.rows import season_standings
from tests import cast, leagues
from tests.leagues import FIRST


def upheave(season, chance):
    match = chance.choice(season.matches.filter(result=None) or [None])
    entry = chance.choice(season.entries.order_by("pk"))
    night, division = chance.choice(season.nights.all()), chance.choice(season.divisions.all())
    when = FIRST + timedelta(days=chance.randrange(40))
    newcomers = f"Team {season.league.club.teams.count()}"
    steps = [
        lambda: match and leagues.score(match, chance.sample([5, chance.randrange(5)], 2)),
        lambda: match and fixtures.postpone(match, when),
        lambda: calendar.move_night(night, when),
        lambda: night.is_extra or calendar.put_back(night),
        lambda: entries.enter_late(division, cast.team(season.league.club, newcomers)),
        lambda: entries.move_entries(season, {entry: division}),
        lambda: (
            entries.reinstate(entry, by=None)
            if entry.withdrawn_at
            else entries.withdraw(entry, annul=chance.random() < 0.5, by=None)
        ),
    ]
    with suppress(Refused):
        chance.choices(steps, weights=[2, 2, 1, 1, 1, 1, 3])[0]()


def assert_sound(season):
    matches = list(season.matches.select_related("round__night", "home", "away"))
    meetings = Counter(frozenset(match.sides) for match in matches)
    for division in season.divisions.all():
        for pair in combinations(division.entries.filter(withdrawn_at=None), 2):
            assert meetings[frozenset(pair)] == season.meetings
    assert (
        max(Counter((m.round, side) for m in matches for side in m.sides).values(), default=1) == 1
    )
    assert len({(match.round, match.number) for match in matches}) == len(matches)
    assert all(match.starts_at.date() == match.round.night.starts_at.date() for match in matches)
    assert all(m.division_id == m.home.division_id == m.away.division_id for m in matches)
    days = [night.starts_at.date() for night in season.nights.all()]
    assert len(set(days)) == len(days)
    counted = season.matches.exclude(result=None)
    counted = counted.filter(home__is_annulled=False, away__is_annulled=False)
    played = sum(row.line.played for table in season_standings(season) for row in table.rows)
    assert played == 2 * counted.count()


@pytest.mark.parametrize("seed", range(6))
def test_fixtures_stay_sound(club, seed):
    chance = random.Random(seed)
    terms = {"meetings": chance.randint(1, 2), "rounds_per_night": chance.randint(1, 2)}
    season = leagues.loser_season(club, chance.randint(4, 6), divisions=1 + seed % 2, **terms)
    for day in range(0, 30, 2):
        with time_machine.travel(FIRST + timedelta(days=day)):
            upheave(Season.objects.get(pk=season.pk), chance)
        assert_sound(season)
