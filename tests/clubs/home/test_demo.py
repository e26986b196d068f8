from clubs.home import demo
from clubs.models import Result, Season
from clubs.standings.rows import season_standings
from games.live.sitting import Sitting


def test_each_result_is_where_its_journal_leads_and_each_league_is_half_played(db):
    demo.add_demo()
    for result in Result.objects.all():
        table = result.match.table
        assert list(Sitting.of(table, table.entries()).ending.scores) == result.scores
        assert result.status == Result.Status.CONFIRMED
    for game_key in ("loser", "loo"):
        season = Season.objects.get(league__game_key=game_key)
        [table] = season_standings(season)
        assert {row.line.played for row in table.rows} == {5}
        assert season.nights.count() == 10
