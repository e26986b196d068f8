from clubs.services.seating import seat_round
from tests import cast, leagues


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
