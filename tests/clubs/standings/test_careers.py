from clubs.league.head_to_head import Meetings
from clubs.league.scores import Score, forfeit
from clubs.results import disputes
from clubs.results.recording import record_live_result
from clubs.standings.careers import player_career, team_career
from games.engine.catalogue import GAMES
from games.host import Ending
from tests.sheets import CHIPS, again, call, deal, enter, named, owls_v_foxes, table_of_five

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
