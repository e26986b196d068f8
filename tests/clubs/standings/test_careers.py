import pytest
from django.utils import timezone

from clubs.league.head_to_head import Meetings
from clubs.league.scores import Score, forfeit
from clubs.models import Season
from clubs.results import disputes
from clubs.results.recording import record_live_result
from clubs.standings import careers, eras
from clubs.standings.careers import player_career, shown_career, shown_games, team_career
from games.engine.catalogue import GAMES
from games.host import Ending
from tests import cast
from tests.sheets import (
    CHIPS,
    again,
    call,
    correct,
    deal,
    enter,
    named,
    owls_v_foxes,
    table_of_five,
    week,
)

LOO, LOSER = GAMES["loo"], GAMES["loser"]


def figures(career):
    return {figure.label: figure.value for figure in career.figures}


def test_loo_statistics(club):
    table = table_of_five(club, rules={"stake": 2})
    flush = {"stood": [], "tricks": [0] * 5, "flush": 0, "exempt": []}
    alone = deal(0, None, None, None, None)
    deals = [deal(3, 2, 0, None, None), deal(0, 5, None, None, None), deal(None, 4, 1, 0, 0)]
    enter(table, Score(CHIPS, [*deals, flush, alone]))
    enter(again(table, 1), [-1, -1, 2, 0, 0])
    assert figures(player_career(named(table, "Ada"), LOO)) == {
        "Tables won": "1",
        "Average placing": "56%",
        "Net stakes": "+5.5",
        "Stood": "75%",
        "Loo rate": "50%",
        "Tricks": "3",
        "Flushes": "1",
    }


def test_loser_statistics_tell_a_player_from_their_team(club):
    match = owls_v_foxes(club)
    calls = [
        call(0, "winner", 0),
        call(1, "loser", 1, holder=0),
        call(3, "loser", 1),
        call(0, "loser", 2, holder=3),
        call(2, "winner", 3, holder=0),
    ]
    enter(match, Score([3, 5], calls))
    shared = {
        "Won": "1",
        "Letters given": "5",
        "Clean sheets": "0",
        "Calls wrong": "1",
        "Catches": "1",
    }
    own = figures(player_career(named(match, "Owls 1"), LOSER))
    assert own == shared | {"Calls right": "1", "Times caught": "1"}
    team = figures(team_career(match.home.team, LOSER))
    assert team == shared | {"Calls right": "2", "Times caught": "2"}


def test_the_team_has_the_result_and_its_substitute_the_statistics(club, member):
    match = owls_v_foxes(club)
    owl, rested, *foxes = (named(match, n) for n in ("Owls 1", "Owls 2", "Foxes 1", "Foxes 2"))
    enter(match, [2, 5], players=[[owl, member], foxes])
    match.home.team.players.set([rested, foxes[0]])
    assert figures(team_career(match.home.team, LOSER))["Won"] == "1"
    assert figures(player_career(member, LOSER))["Won"] == "1"
    assert figures(player_career(foxes[0], LOSER))["Won"] == "0"
    assert player_career(rested, LOSER).outings == []
    assert player_career(owl, LOSER).partners == [Meetings(member.pk, won=1, level=0, lost=0)]


def test_a_forfeit_is_in_a_teams_head_to_head_but_not_its_statistics(club):
    match = owls_v_foxes(club)
    enter(match, forfeit(0))
    career = team_career(match.away.team, LOSER)
    assert career.opponents == [Meetings(match.home.team_id, won=1, level=0, lost=0)]
    assert career.figures == []


def test_head_to_head_leaves_out_what_is_disputed(club):
    table = table_of_five(club)
    ada, ben = named(table, "Ada"), named(table, "Ben")
    for weeks, chips in enumerate([CHIPS, CHIPS, CHIPS[::-1], [1, 1, -2, 0, 0], CHIPS], 1):
        enter(last := again(table, weeks), chips, ada)
    enter(last, CHIPS[::-1], ben)
    career = player_career(ada, LOO)
    assert career.opponents[0] == Meetings(ben.pk, won=2, level=1, lost=1)
    assert len(career.outings) == 5


def test_a_bots_play_is_not_counted_as_the_players(club, owner):
    table = table_of_five(club)
    ending = Ending(tuple(CHIPS), [deal(3, 2, 0, 0, 0)], bot_seats=(0, 1), no_shows=(1,))
    disputes.settle(table, by=owner, chosen=record_live_result(table, ending).score.fingerprint)
    assert "Tricks" not in figures(player_career(named(table, "Ada"), LOO))
    assert player_career(named(table, "Ben"), LOO).outings == []
    assert figures(player_career(named(table, "Cy"), LOO))["Loo rate"] == "100%"


@pytest.fixture
def two_seasons(club):
    """A table in a season that is closed, and the same players' table in one that is open."""
    old = table_of_five(club, rules={"stake": 2})
    enter(old, Score(CHIPS, [deal(3, 2, 0, None, None)]))
    Season.objects.update(closed_at=timezone.now())
    season = old.season.league.seasons.create(name="Spring", team_size=1)
    season.divisions.create(name="First division")
    return old, cast.loo_table(season, [one.player for one in old.appearances.all()], week(9))


def test_a_new_result_joins_a_career_without_its_closed_seasons_being_read(two_seasons):
    old, new = two_seasons
    ada = named(old, "Ada")
    assert len(shown_career(ada, LOO).outings) == 1
    enter(new, Score([-4, 1, 1, 1, 1], [deal(0, 5, None, None, None)]))
    read = eras.read_once.cache_info().misses
    career = shown_career(ada, LOO)
    assert eras.read_once.cache_info().misses == read + 1
    assert career == player_career(ada, LOO)
    assert [one.match_id for one in career.outings] == [new.pk, old.pk]
    assert career.opponents[0] == Meetings(named(old, "Ben").pk, won=1, level=0, lost=1)
    assert (career.figures[2].value, career.figures[2].basis) == ("+2", "best table +6")
    assert figures(career)["Loo rate"] == "50%"


def test_a_remembered_career_follows_a_correction_in_a_closed_season(two_seasons):
    old, _ = two_seasons
    ada = named(old, "Ada")
    assert figures(shown_career(ada, LOO))["Tables won"] == "1"
    correct(old, CHIPS[::-1])
    assert figures(shown_career(ada, LOO))["Tables won"] == "0"


def test_the_game_played_most_lately_comes_first(two_seasons, club):
    old, new = two_seasons
    ada, ben, cy, di, _ = (one.player for one in old.appearances.all())
    assert shown_games(ada) == [LOO]
    teams = cast.team(club, "Owls", [ada, ben]), cast.team(club, "Foxes", [cy, di])
    enter(cast.fixture(cast.season(club, "loser"), *teams, week(5)), [2, 5])
    assert shown_games(ada) == [LOSER, LOO]
    enter(new, CHIPS)
    assert shown_games(ada) == careers.games_played(ada) == [LOO, LOSER]
