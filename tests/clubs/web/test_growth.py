"""Pages cost no more as a club grows, and their short cuts show nothing stale or wrong."""

import re
from datetime import timedelta
from functools import partial

import pytest
import time_machine
from django.urls import reverse
from django.utils import timezone

from clubs.home.views.club import LEADERS, MOST_GLANCES
from clubs.members.teams import change_team
from clubs.models import LogLine, Player
from clubs.nights.seating import seat_round
from clubs.results.log import new_line
from clubs.seasons.deductions import deduct
from clubs.standings.rows import season_standings
from tests import cast, leagues


def play(reader, teams, players):
    """A season of each game, with the reader in both and a night of each still to come."""
    club = reader.club
    loser = leagues.loser_season(club, teams)
    club.teams.get(name="Owls").players.add(reader)
    club.players.filter(name="Owls 2").get().teams.clear()
    last = loser.nights.last().starts_at
    for match in loser.matches.exclude(starts_at=last):
        leagues.score(match, [2, 5])
    people = [reader, *leagues.people(club, players - 1)]
    loo = leagues.loo_season(club, people, nights=teams, first=leagues.FIRST - 9 * leagues.WEEK)
    for night in list(loo.nights.all())[:-1]:
        leagues.play_tables(seat_round(night, people))
    return loser


def test_a_bigger_club_takes_no_more_queries(owner, outsider):
    counts = []
    for reader, teams, players in ((owner, 4, 5), (outsider, 6, 17)):
        season, slug = play(reader, teams, players), reader.club.slug
        pages = {
            "home": reverse("clubs:home"),
            "club": reader.club.get_absolute_url(),
            "team": reader.teams.get().get_absolute_url(),
            "Loser player": f"{reader.get_absolute_url()}?game=loser",
            "Loo player": f"{reader.get_absolute_url()}?game=loo",
            "log": reverse("clubs:log", args=[slug]),
            "night": season.nights.first().get_absolute_url(),
            "screen": leagues.address("night_screen", season.nights.first()),
            "result form": leagues.address("enter_result", season.matches.first()),
        }
        client = cast.signed_in(reader)
        counts.append({name: leagues.queries(client, page) for name, page in pages.items()})
    assert counts[0] == counts[1]


def test_the_clubs_page_shows_the_readers_seasons_first_and_only_names_the_rest(club, member):
    own = leagues.loo_season(club, leagues.people(club, 5), [member])
    client, counts = cast.signed_in(member), []
    for more in (MOST_GLANCES, 3):
        for _ in range(more):
            leagues.loo_season(club)
        counts.append(leagues.queries(client, club.get_absolute_url()))
    page = client.get(club.get_absolute_url()).context
    assert counts[0] == counts[1]
    assert page["running"][0].table.division == own.divisions.get(level=1)
    assert (len(page["running"]), len(page["also_running"])) == (MOST_GLANCES, 4)


def test_the_clubs_page_shows_the_leaders_and_the_readers_own_row(club):
    last = cast.player(club, "Zena Zero")
    leagues.loo_season(club, [*leagues.people(club, 11), last])
    page = cast.signed_in(last).get(club.get_absolute_url())
    rows = page.context["running"][0].table.rows
    assert (len(rows), rows[-1].entry.player) == (LEADERS + 1, last)
    assert "The full standings" in page.text


def test_the_latest_results_are_the_latest_of_whichever_seasons(club, member):
    people, matches = leagues.people(club, 5), []
    for weeks in (9, 1, 8, 2, 7, 3, 6, 4):
        first = leagues.FIRST + weeks * leagues.WEEK
        matches.append(cast.loo_table(cast.season(club, "loo"), people, first))
        leagues.score(matches[-1], [2, 1, 0, -1, -2])
    cast.loo_table(cast.season(club, "loo"), people, first + 9 * leagues.WEEK)
    latest = cast.signed_in(member).get(club.get_absolute_url()).context["latest"]
    assert list(latest) == sorted(matches, key=lambda match: match.starts_at, reverse=True)[:6]


@pytest.mark.parametrize("game", ["loser", "loo"])
def test_a_division_read_alone_has_the_same_table(club, game):
    if game == "loser":
        season = leagues.loser_season(club, 8, divisions=2)
        leagues.play_out(season)
    else:
        people = leagues.people(club, 11)
        season = leagues.loo_season(club, people[:8], people[8:])
        for week, sitters in enumerate((people[:5], people[6:], people[4:9])):
            table = cast.loo_table(season, sitters, leagues.FIRST + week * leagues.WEEK)
            leagues.score(table, [4, 1, 0, -2, -3])
    deduct(season.entries.last(), 1, "Late", by=None)
    tables = season_standings(season)
    assert all(table.has_results for table in tables)
    assert [season_standings(season, table.division)[0] for table in tables] == tables


def test_a_table_follows_its_scoring_and_deductions_with_no_new_result(club):
    season = leagues.loser_season(club)
    leagues.beat(season, "Owls", "Foxes")
    assert leagues.rows(season)["Owls"].line.score == 2
    season.scoring = {"win": 5}
    season.save()
    assert leagues.rows(season)["Owls"].line.score == 5
    deduct(leagues.entry(season, "Owls"), 1, "Late", by=None)
    assert leagues.rows(season)["Owls"].line.score == 4


def test_unchanged_standings_and_careers_are_not_worked_out_again(owner):
    season, client = play(owner, 4, 5), cast.signed_in(owner)
    for page in (season, owner, owner.teams.get()):
        first = leagues.queries(client, page.get_absolute_url())
        assert leagues.queries(client, page.get_absolute_url(), afresh=False) < first


def test_what_is_remembered_follows_results_names_and_the_clock(club, owner):
    season, client = leagues.loser_season(club), cast.signed_in(owner)
    owls = club.teams.get(name="Owls")
    owl = owls.players.first()

    def won():
        pages = (client.get(one.get_absolute_url()).context for one in (owl, owls))
        return [page["figures"][0].value for page in pages]

    def table():
        return client.get(season.get_absolute_url()).text

    assert "Provisional" not in table()
    leagues.beat(season, "Owls", "Foxes", by=owl)
    assert (won(), "Provisional" in table()) == (["1", "1"], True)
    with time_machine.travel(timezone.now() + timedelta(days=3, minutes=1)):
        assert "Provisional" not in table()
    leagues.beat(season, "Foxes", "Owls")
    assert won() == ["0", "0"]
    change_team(owls, "Larks", list(owls.players.all()))
    assert ("Larks" in table(), "Owls" in table()) == (True, False)


def test_each_reader_of_the_same_standings_finds_their_own_row(club):
    season = leagues.loser_season(club)
    for team in club.teams.all():
        page = cast.signed_in(team.players.first()).get(season.get_absolute_url()).text
        assert re.findall(r">(\w+)</a>\s*<span[^>]*>\(you\)", page) == [team.name]


def test_lists_of_names_keep_them_as_text_and_select_who_is_expected(club, owner):
    match = leagues.loser_season(club).matches.first()
    Player.objects.filter(pk=owner.pk).update(name='<b>"Olive"</b>')
    first = match.home.team.players.first()
    form = cast.signed_in(owner).get(leagues.address("enter_result", match)).context["form"]
    place = str(form["player_0_0"])
    assert f'<option value="{owner.pk}">&lt;b&gt;&quot;Olive&quot;&lt;/b&gt;</option>' in place
    assert f'<option value="{first.pk}" selected>{first.name}</option>' in place
    assert place.count("selected") == 1


def test_someone_from_another_club_is_not_among_the_names(club, owner, outsider):
    address = leagues.address("enter_result", leagues.loser_season(club).matches.first())
    answers = {"winner": 0, "letters": 1, "player_0_0": outsider.pk}
    page = leagues.submit(cast.signed_in(owner), address, **answers)
    assert list(page.context["form"].errors) == ["player_0_0"]


@pytest.mark.parametrize(
    ("asked", "number", "lines", "has_older"),
    [("", 1, 40, True), ("0", 1, 40, True), ("2", 2, 40, True), ("9" * 30, 3, 5, False)],
)
def test_the_log_is_paged_without_counting_it_all(club, member, asked, number, lines, has_older):
    season = cast.season(club, "loo")
    line = partial(new_line, season, LogLine.Action.ENTERED, [], by=None)
    LogLine.objects.bulk_create(line() for _ in range(85))
    shown = cast.signed_in(member).get(reverse("clubs:log", args=[club.slug]), {"page": asked})
    page = shown.context["page"]
    assert (page.number, len(shown.context["log"]), page.has_next()) == (number, lines, has_older)
    assert page.paginator.count <= 40 * number + 1
