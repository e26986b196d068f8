from datetime import timedelta

import pytest
from django.utils import timezone

from clubs.models import Club, Player
from clubs.nights import programme
from clubs.nights.seating import seat_round
from clubs.results.scorecards import start_card
from clubs.tables.opening import table_for
from games.bots.bot import Level
from games.bots.simulation import play_match
from tests import cast, leagues
from tests.leagues import FIRST, address, submit


@pytest.fixture
def organiser(owner):
    return cast.signed_in(owner)


@pytest.fixture
def night(club):
    return leagues.loo_season(club, table_size=10).nights.first()


def pks(players):
    return [player.pk for player in players]


def test_four_at_a_loo_night_are_told_what_to_do_and_a_guest_makes_five(club, organiser, night):
    three = pks(leagues.people(club, 3))
    page = submit(organiser, address("register", night), present=three, guests="Gil")
    assert "Loo needs five players, and 4 are here. Add a guest" in page.text
    assert page.text.count(" checked") == 3
    assert not club.players.filter(name="Gil").exists()
    page = submit(organiser, address("register", night), present=three, guests="Gil, Gus")
    assert "Round 1 is seated." in page.text
    assert club.players.filter(role=Player.Role.GUEST).count() == 2


def test_a_known_guest_is_offered_though_a_namesake_has_left(club, organiser, night):
    known = cast.player(club, "Gil", login=False, role=Player.Role.GUEST)
    cast.player(club, "Gil", login=False, left_at=timezone.now())
    form = submit(organiser, address("register", night), guests="gil, Gus").context["form"]
    assert (form["present"].value(), form["guests"].value()) == ([str(known.pk)], "Gus")


def test_those_who_said_they_can_come_are_ticked_already(organiser, member, night):
    cast.signed_in(member).post(address("night_answer", night), {"can_come": "yes"})
    assert organiser.get(address("register", night)).context["form"]["present"].value() == [
        member.pk
    ]


def test_an_answer_leads_back_only_to_this_site(member, night):
    client, here = cast.signed_in(member), address("fixtures", night.season)
    for back, expected in ((here, here), ("//elsewhere.invalid/", night.get_absolute_url())):
        sent = client.post(address("night_answer", night), {"can_come": "no", "next": back})
        assert sent.url == expected
    assert night.attendances.get().can_come is False


def test_ticks_can_be_saved_as_people_arrive(organiser, member, night):
    submit(organiser, address("register", night), present=[member.pk], ticks_only="")
    assert night.attendances.get().is_present
    assert not night.season.matches.exists()


def test_a_latecomer_is_offered_six_and_five(club, organiser, night):
    round_ = seat_round(night, leagues.people(club, 10))
    offers = submit(organiser, address("latecomers", round_), guests="Gil")
    assert "Seat table 1 afresh, as tables of 6 and 5" in offers.text
    submit(organiser, offers.redirect_chain[-1][0])
    assert [match.appearances.count() for match in round_.matches.all()] == [6, 5]


def test_a_table_that_has_dealt_real_cards_is_left_alone(club, organiser, member, night):
    round_ = seat_round(night, leagues.people(club, 12))
    dealt = round_.matches.get(number=1)
    offers = submit(
        organiser, address("latecomers", round_), players=[member.pk], playing=[dealt.pk]
    )
    assert "Join table 2, which makes it 7" in offers.text
    assert "table 1" not in offers.text
    submit(organiser, offers.redirect_chain[-1][0])
    assert member.appearances.get().match.number == 2


def test_the_screen_follows_a_scorecard(club, organiser, owner):
    match = leagues.loser_season(club).matches.first()
    start_card(match, by=owner)
    screen = organiser.get(address("night_screen", match.round.night)).text
    assert "In play" in screen
    assert f">{match.home}</span> <strong>no letters</strong>" in screen


def test_the_screen_follows_a_live_table_and_is_redrawn_only_for_its_score(club, organiser, owner):
    match = leagues.loser_season(club).matches.first()
    table = table_for(match, by=owner)
    table.first_dealer, table.started_at = 0, timezone.now()
    table.save()
    played = play_match(table.game, 4, table.rules, [Level.REGULAR] * 4, 1)
    state, screen = table.new_match(), address("night_screen", match.round.night)
    poll = {"revision": organiser.get(screen).context["revision"]}
    for seq, move in enumerate(played.moves, start=1):
        if seq == 5:
            assert organiser.get(screen, poll, headers={"HX-Request": "true"}).status_code == 204
        table.journal.create(seq=seq, body={**move, "id": str(seq)})
        state = state.play(move)
        if any(state.scores):
            break
    page = organiser.get(screen, poll, headers={"HX-Request": "true"}).text
    for team, letters in zip(match.sides, state.scores, strict=True):
        assert f">{team}</span> <strong>{'LOSER'[:letters] or 'no letters'}</strong>" in page


def test_a_latecomer_waits_when_every_table_has_started(club, organiser, member, night):
    round_ = seat_round(night, leagues.people(club, 5))
    leagues.play_tables(round_)
    page = submit(organiser, address("latecomers", round_), players=[member.pk])
    assert "will be seated in the next round" in page.text
    assert member.pk in organiser.get(address("register", night)).context["form"]["present"].value()


def test_people_are_swapped_taken_off_and_cleared_from_the_nights_page(club, organiser, night):
    *players, spare = leagues.people(club, 7)
    round_ = seat_round(night, players)
    submit(organiser, address("swap", round_), one=players[0].pk, other=spare.pk)
    submit(organiser, address("leaver", round_), player=players[1].pk)
    assert {one.player for one in round_.matches.get().appearances.all()} == {*players[2:], spare}
    assert "No tables yet" in submit(organiser, address("unseat", round_)).text


def test_the_screen_shows_the_latest_tables_and_no_ones_answers(club, client, member, night):
    Club.objects.update(has_public_standings=True)
    players = leagues.people(club, 5)
    seat_round(night, players)
    leagues.play_tables(seat_round(night, players))
    cast.signed_in(member).post(address("night_answer", night), {"can_come": "no"})
    screen = client.get(address("night_screen", night)).text
    assert "Round 2" in screen
    assert ">Player 01</span> <strong>+4</strong>" in screen
    assert member.name not in screen + client.get(night.get_absolute_url()).text


def test_nights_are_added_moved_skipped_and_cancelled(organiser, night):
    season = night.season
    submit(organiser, address("night_new", season))
    submit(organiser, address("night_move", night), day="2099-01-07", at="20:00")
    second = season.nights.all()[1]
    assert (
        "Thursday 15 January 2099 moves to Thursday 22 January 2099."
        in organiser.get(address("night_skip", second)).text
    )
    submit(organiser, address("night_skip", second))
    submit(organiser, address("night_cancel", second))
    assert [f"{one.starts_at:%d %b %H:%M}" for one in season.nights.all()] == [
        "07 Jan 20:00",
        "29 Jan 19:30",
        "05 Feb 19:30",
    ]


def test_a_match_is_postponed_in_the_clubs_time_zone(club, organiser):
    match = leagues.loser_season(club).matches.first()
    submit(organiser, address("postpone", match), day="2099-07-01")
    match.refresh_from_db()
    assert f"{match.starts_at:%d %b %H:%M %Z}" == "01 Jul 18:30 UTC"
    assert "Moved from 8 Jan" in organiser.get(address("fixtures", match.season)).text


def test_a_team_chooses_its_own_line_up_and_not_the_others(club, member):
    match = leagues.loser_season(club).matches.first()
    captain = match.home.team.players.first()
    client = cast.signed_in(captain)
    assert client.get(address("line_up", match, 1)).status_code == 403
    assert client.get(address("line_up", match, 2)).status_code == 404
    twice = submit(client, address("line_up", match, 0), player_2=captain.pk)
    assert "a different player for each place" in twice.text
    submit(client, address("line_up", match, 0), player_2=member.pk)
    assert match.appearances.get(is_substitute=True).player == member


def test_a_long_season_lists_in_full_only_the_nights_at_hand(club, organiser, monkeypatch):
    monkeypatch.setattr(programme, "MOST_LISTED", 6)
    season = leagues.loser_season(club, 6, first=FIRST - timedelta(days=1))
    page = organiser.get(address("fixtures", season)).text
    assert (page.count('class="match-row'), page.count("See its 3 matches")) == (6, 3)


def test_the_fixtures_and_the_standings_agree_on_the_next_night(club, organiser):
    season = leagues.loser_season(club)
    first, second, _ = season.nights.all()
    for match in season.matches.filter(round__night=first):
        leagues.score(match, [2, 5])
    evenings = organiser.get(address("fixtures", season)).context["evenings"]
    assert [evening.night for evening in evenings if evening.is_next] == [second]
    assert organiser.get(season.get_absolute_url()).context["next_night"] == second


def test_a_finished_night_leads_on_to_the_standings(club, organiser, night):
    round_ = seat_round(night, leagues.people(club, 5))
    assert "Enter the night’s results" in organiser.get(night.get_absolute_url()).text
    leagues.play_tables(round_)
    page = organiser.get(night.get_absolute_url()).text
    assert "See the standings" in page
    assert "Enter the night’s results" not in page
