import pytest
from django.utils import timezone

from clubs.members.merging import merge
from clubs.models import Match
from clubs.refusal import Refused
from clubs.results.scorecards import start_card
from clubs.seasons.closing import close_season
from clubs.tables.opening import table_for
from games.models import Table
from tests.sheets import enter, named, owls_v_foxes


@pytest.fixture
def match(club):
    return owls_v_foxes(club)


@pytest.fixture
def in_play(match, owner):
    table_for(match, by=owner)
    Table.objects.update(started_at=timezone.now())
    return Match.objects.get()


def test_a_match_that_has_a_result_gets_no_table(match, owner):
    enter(match, [2, 5], owner)
    with pytest.raises(Refused, match="real cards"):
        table_for(match, by=owner)


def test_nor_does_one_that_has_a_scorecard(match, owner):
    start_card(match, by=owner)
    with pytest.raises(Refused, match="real cards"):
        table_for(match, by=owner)


def test_nor_one_whose_season_has_ended(match, owner):
    close_season(match.season, {})
    with pytest.raises(Refused, match="has ended"):
        table_for(match, by=owner)


def test_a_paper_result_cannot_sweep_away_a_table_in_play(in_play):
    enter(in_play, [2, 5], named(in_play, "Owls 1"))
    assert Match.objects.get().is_live


def test_a_player_is_not_merged_away_in_mid_match(in_play, member):
    with pytest.raises(Refused, match="at a live table"):
        merge(member, named(in_play, "Owls 1"))
