"""What is remembered is read by many threads, and model objects change as they are read."""

import gc
from types import FunctionType, ModuleType

import pytest
from django.db.models import Model

from clubs.nights.seating import seat_round
from clubs.seasons.deductions import deduct
from clubs.standings.careers import shown_career
from clubs.standings.rows import season_standings, shown_standings
from tests import leagues


def models_within(thing):
    seen, waiting = {}, [thing]
    while waiting:
        one = waiting.pop()
        if id(one) not in seen and not isinstance(one, type | ModuleType | FunctionType):
            seen[id(one)] = one
            waiting += gc.get_referents(one)
    return {key for key, one in seen.items() if isinstance(one, Model)}


@pytest.fixture(params=["loser", "loo"])
def season(request, club):
    if request.param == "loser":
        leagues.play_out(season := leagues.loser_season(club))
    else:
        people = leagues.people(club, 5)
        season = leagues.loo_season(club, people)
        leagues.play_tables(seat_round(season.nights.first(), people))
    deduct(season.entries.first(), 1, "Late", by=None)
    season.refresh_from_db()
    return season


def test_remembered_standings_are_right_and_share_no_model_objects(
    season, django_assert_num_queries
):
    first = shown_standings(season)
    with django_assert_num_queries(0):
        second, third = shown_standings(season), shown_standings(season)
    assert second[0].rows == season_standings(season)[0].rows
    assert models_within(second)
    assert not models_within(second) & models_within([first, third, season])


def test_a_remembered_career_holds_none(season):
    career = shown_career(season.entries.first().entrant, season.league.game)
    assert career.outings
    assert not models_within(career)
