from clubs.home import demo
from clubs.models import Result, Season
from clubs.standings.rows import season_standings
from games.live.sitting import Sitting


def test_each_result_is_where_its_journal_leads_and_each_league_is_half_played(db):
    demo.add_demo()
    live = Result.objects.filter(source=Result.Source.LIVE)
    assert len(live) == 5
    for result in live:
        table = result.match.table
        assert list(Sitting.of(table, table.entries()).ending.scores) == result.scores
    assert {result.status for result in Result.objects.all()} == {Result.Status.CONFIRMED}
    for name in ("Loser league", "Loo league"):
        season = Season.objects.get(league__name=name)
        [table] = season_standings(season)
        assert {row.line.played for row in table.rows} == {5}
        assert season.nights.count() == 10
    [drive] = season_standings(Season.objects.get(draw="drive"))
    assert {row.line.played for row in drive.rows} == {2}
    assert Season.objects.get(is_event=True).entries.exclude(honour="").count() == 2
