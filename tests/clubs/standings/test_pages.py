import re
from functools import partial

import pytest

from clubs.models import Club
from clubs.nights.seating import seat_round
from clubs.seasons.deductions import deduct
from tests import cast, leagues

FOLLOWED = ("season", "fixtures", "cross_table", "race", "playoffs")


def test_a_season_shows_its_game_rules_and_scoring(club, member):
    players = leagues.people(club, 11)
    season = leagues.loo_season(club, players, rules={"stake": 3})
    leagues.play_tables(seat_round(season.nights.first(), players))
    page = cast.signed_in(member).get(season.get_absolute_url()).text
    assert "A stake is 3 chips" in page
    assert "Your best 2 matches are added up." in page


def test_standings_are_public_only_when_the_club_says_so(club, client):
    season = leagues.loser_season(club)
    leagues.play_out(season)
    assert client.get(season.get_absolute_url()).status_code == 302
    club.has_public_standings = True
    club.save()
    assert "Owls" in client.get(season.get_absolute_url()).text


@pytest.mark.parametrize("page", FOLLOWED)
def test_a_poll_gets_nothing_until_the_season_changes(club, member, page):
    season, client = leagues.loser_season(club, playoff_places=2), cast.signed_in(member)
    shown = client.get(leagues.address(page, season)).text
    poll = re.search(r'id="following"[^>]*hx-get="([^"]+)"', shown)[1]
    assert client.get(poll, headers={"HX-Request": "true"}).status_code == 204
    leagues.beat(season, "Owls", "Foxes")
    fresh = client.get(poll, headers={"HX-Request": "true"}).text
    assert "Owls" in fresh
    assert "<html" not in fresh
    assert poll not in fresh


def queries_by_page(reader, pages):
    client = cast.signed_in(reader)
    return {page: leagues.queries(client, leagues.address(page, pages[page])) for page in pages}


def test_a_bigger_season_of_loser_takes_no_more_queries(club, owner, outsider):
    counts = []
    for reader, teams in ((owner, 3), (outsider, 8)):
        season = leagues.loser_season(reader.club, teams, playoff_places=2)
        leagues.play_out(season)
        for entry in season.entries.all():
            deduct(entry, 1, "Late", by=None)
        counts.append(queries_by_page(reader, dict.fromkeys(FOLLOWED, season)))
    assert counts[0] == counts[1]


def test_a_bigger_season_of_loo_takes_no_more_queries(club, owner, outsider):
    counts = []
    for reader, players, nights in ((owner, 5, 1), (outsider, 17, 3)):
        people = leagues.people(reader.club, players)
        season = leagues.loo_season(reader.club, nights=nights, playoff_places=5)
        for night in season.nights.all():
            leagues.play_tables(seat_round(night, people))
        seat_round(night, people)
        pages = dict.fromkeys(FOLLOWED, season) | {"night": night, "night_screen": night}
        counts.append(queries_by_page(reader, pages))
    assert counts[0] == counts[1]


def test_the_readers_own_row_is_picked_out(club):
    season = leagues.loser_season(club)
    hare = leagues.entry(season, "Hares").team.players.first()
    page = cast.signed_in(hare).get(season.get_absolute_url()).text
    (own,) = re.findall(r'<tr class="mine.*?</tr>', page, re.S)
    assert "Hares" in own


def test_the_reason_for_a_deduction_is_for_members(club, member, client):
    Club.objects.update(has_public_standings=True)
    season = leagues.loser_season(club)
    deduct(leagues.entry(season, "Owls"), 2, "Unpaid subs", by=None)
    assert "Unpaid subs" in cast.signed_in(member).get(season.get_absolute_url()).text
    public = client.get(season.get_absolute_url()).text
    assert "2 points from Owls" in public
    assert "Unpaid subs" not in public


def test_another_clubs_season_is_not_found_under_this_one(club, outsider):
    season = leagues.loser_season(club)
    assert cast.signed_in(outsider).get(f"/clubs/elsewhere/seasons/{season.pk}/").status_code == 404


def test_a_night_that_is_played_out_is_not_next_and_the_last_leads_to_closing(club, owner):
    season = leagues.loser_season(club, teams=2)
    standings = partial(cast.signed_in(owner).get, season.get_absolute_url())
    assert "The next night is" in standings().text
    leagues.play_out(season)
    assert "The next night is" not in standings().text
    assert leagues.address("season_close", season) in standings().text
