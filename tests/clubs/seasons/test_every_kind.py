"""Whatever a season has, it has for every kind of competition."""

import re
from pathlib import Path
from random import Random

import pytest
from django.conf import settings
from django.utils import timezone

from clubs.files.writing import to_csv
from clubs.formats.catalogue import FORMATS
from clubs.models import Club, Feed, PlayerRating, Season
from clubs.seasons import closing
from clubs.sheets import calendars, exports
from clubs.standings.careers import player_career
from clubs.standings.season_record import SeasonRecord
from clubs.tables.opening import table_for
from tests import cast
from tests.clubs.files.sheets import standings
from tests.clubs.seasons.kinds import KINDS, under_way
from tests.clubs.sheets.imports.bringing import bring_results, everything, start_from, undo_latest
from tests.leagues import address, play_at_random, submit, teams
from tests.people import url

OF_A_SEASON = [
    "season",
    "fixtures",
    "cross_table",
    "race",
    "playoffs",
    "season_manage",
    "season_details",
    "season_files",
    "season_close",
    "print_standings",
    "print_fixtures",
    "print_score_sheet",
]
OF_A_NIGHT = [
    "night",
    "night_screen",
    "night_results",
    "register",
    "print_seating",
    "print_score_sheets",
    "print_winners",
]


@pytest.mark.parametrize(("kind", "is_event"), KINDS)
def test_its_pages_ratings_calendars_export_and_closing(
    owner, kind, is_event, django_capture_on_commit_callbacks
):
    with django_capture_on_commit_callbacks(execute=True):
        season = under_way(owner, kind, is_event, Random(1))
    its_export_imports_alike_and_can_be_undone(season, kind, is_event)
    client = cast.signed_in(owner)
    played, waiting = season.matches.exclude(result=None).first(), season.matches.get(result=None)
    player = played.appearances.first().player
    pages = [
        *(address(name, season) for name in OF_A_SEASON),
        *(address(name, night) for name in OF_A_NIGHT for night in season.nights.all()[:1]),
        *(
            address(name, match)
            for name in ("match", "enter_result")
            for match in (played, waiting)
        ),
        address("scorecard", waiting),
        table_for(waiting, by=owner).get_absolute_url(),
        url("player", owner, player.pk),
        *(url(name, owner) for name in ("club", "log", "leagues")),
    ]
    assert {page: client.get(page).status_code for page in pages} == dict.fromkeys(pages, 200)
    for night in season.nights.all()[:1]:
        # Teams are sent to the seating instead.
        plan = client.get(address("print_plan", night), follow=True)
        assert (plan.status_code, bool(plan.redirect_chain)) == (200, kind.has_teams)

    document = client.get(address("season_json", season, "standings")).json()
    names = [row["name"] for row in document["divisions"][0]["rows"]]
    assert names == [row[1] for row in exports.standings(season).rows]
    assert ("Gus" in names) == (is_event and not kind.has_teams)
    results = client.get(address("season_json", season, "results")).json()["results"]
    assert all(len(result["sides"]) == len(result["scores"]) for result in results)
    outings = player_career(player, kind.game).outings
    assert PlayerRating.objects.get(player=player).played == len(outings) > 0
    for scope, holder in (("club", owner), ("player", player)):
        feed = Feed.objects.create(holder=holder, scope=scope)
        assert b"BEGIN:VEVENT" in calendars.calendar(feed, "", timezone.now())

    play_at_random(season.matches, Random(2))
    leader = SeasonRecord(season)
    closing.close_season(season, {tie.key: [] for tie in closing.ties_to_decide(leader)})
    assert season.entries.get(pk=leader.order(leader.divisions[0])[0]).honour == "champion"
    if not is_event:
        submit(client, address("season_next", season), name="Spring")
        assert season.league.seasons.get(name="Spring").format is kind


def its_export_imports_alike_and_can_be_undone(season, kind, is_event):
    sheet, expected = to_csv(exports.results(season)), exports.standings(season)
    assert not bring_results(season, sheet).changes_anything
    alone = standings(kind.game_key, sheet)
    assert sorted(tuple(row.values()) for row in alone) == sorted(map(tuple, expected.rows))
    other = Club.objects.create(name="Copy", slug="copy")
    before = everything()
    copy = start_from(other, kind.game_key, sheet)
    assert (copy.format, copy.is_event, copy.visitors) == (kind, is_event, season.visitors)
    assert sorted(exports.standings(copy).rows) == sorted(expected.rows)
    assert copy.matches.count() == season.matches.count()
    assert copy.entries.filter(is_visitor=True).count() == 6 * bool(kind.club_score)
    undo_latest(other)
    assert everything() == before


@pytest.mark.parametrize("kind", [one for one in FORMATS if one.ranking], ids=lambda one: one.draw)
def test_starting_it_asks_only_for_its_own_options(club, owner, kind):
    teams(club, 6)
    client = cast.signed_in(owner)
    assert kind.name in client.get(url("season_new", owner)).text
    page = f"{url('season_new', owner)}?game={kind.game_key}&draw={kind.draw}"
    asked = set(client.get(page).context["form"].fields) - {"league_name", "name", "entrants"}
    assert asked == {*kind.options, "played"}
    entrants = {"entrants": [team.pk for team in club.teams.all()] if kind.has_teams else []}
    submit(client, page, **entrants)
    assert Season.objects.get().format is kind


def test_only_a_games_own_modules_name_it():
    allowed = ("clubs/games/", "clubs/league/", "clubs/formats/", "clubs/home/demo.py")
    root = Path(settings.CHECKOUT)
    files = [*root.glob("clubs/**/*.py"), *root.glob("templates/clubs/**/*.html")]
    asking = re.compile(r"""(==|!=| in \(?) ?["'](loo|loser)["']""")
    naming = [str(one.relative_to(root)) for one in files if asking.search(one.read_text())]
    assert [name for name in naming if not name.startswith(allowed)] == []
