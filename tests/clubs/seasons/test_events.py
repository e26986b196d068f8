"""Playing tonight, a friendly, and a ladder, through their pages."""

from random import Random

import pytest

from clubs.models import Match, Player, Season
from clubs.models.sides import sides_of
from clubs.refusal import Refused
from clubs.seasons import any_time
from tests import cast
from tests.leagues import address, people, play_at_random, rows, score, season_of, submit, teams
from tests.people import url


def tonight(owner, game, draw, **answers):
    return submit(
        cast.signed_in(owner), f"{url('tonight', owner)}?game={game}&draw={draw}", **answers
    )


def ids(things):
    return [one.pk for one in things]


def test_an_evening_runs_from_ticks_to_the_roll_of_honour(club, owner):
    client = cast.signed_in(owner)
    page = tonight(
        owner, "loo", "", present=ids(people(club, 9)), guests="Gil Guest", name="Yule Loo"
    )
    night = page.context["night"]
    assert "2 of 2 tables still to finish" in page.text
    assert "Next round" not in page.text
    for number in (2, 3):
        for match in night.season.matches.filter(result=None):
            gil = [seat.player.name == "Gil Guest" for seat in match.appearances.all()]
            score(match, [4 if is_gil else -1 for is_gil in gil] if any(gil) else [1, 1, 0, -1, -1])
        page = client.get(night.get_absolute_url())
        assert f'value="{number}">Next round' in page.text
        assert "of the night" not in page.text
        if number == 2:
            for _ in range(2):
                client.post(address("next_round", night), {"number": 2})
    assert night.rounds.count() == 2
    page = submit(client, address("season_close", night.season))
    assert "Gil Guest" in page.text.partition("Winner of the night")[2].partition("1st")[0]
    honours = client.get(url("honours", owner)).text
    assert "Yule Loo" in honours
    assert "<span>Champion</span> <strong>Gil Guest" in honours


def test_an_impossible_evening_leaves_nothing_behind(club, owner):
    page = tonight(owner, "loser", "drive", present=ids(people(club, 2)), guests="Gil")
    assert "Loser needs four players, and 3 are here" in page.text
    assert page.context["form"]["guests"].value() == "Gil"
    assert not Season.objects.exists()
    assert not club.players.filter(name="Gil").exists()


def test_a_members_phone_shows_their_table_partner_and_place(club, owner, member):
    night = tonight(owner, "loser", "drive", present=ids([member, *people(club, 7)])).context[
        "night"
    ]
    match = Match.objects.get(appearances__player=member)
    own, rivals = sorted(sides_of(match), key=lambda side: member not in side.players)
    (partner,) = set(own.players) - {member}
    client = cast.signed_in(member)
    text = client.get(night.get_absolute_url()).text
    assert f"You are at table {match.number}" in text
    assert f"With <strong>{partner}</strong>, against {rivals.name.replace('&', '&amp;')}" in text
    assert partner.name in client.get("/").text
    score(match, [5 * (side != own.number) for side in (0, 1)])
    assert "You are <strong>joint 1st</strong> of 8" in client.get(night.get_absolute_url()).text


def test_a_christmas_tournament_for_eleven_pairs_fits_one_night(club, owner):
    client, players = cast.signed_in(owner), people(club, 23)
    page = submit(client, f"{url('pair_off', owner)}?game=loser&draw=swiss", players=ids(players))
    assert "There was no team left for" in page.text
    ticked = page.context["form"]["teams"].value()
    assert len(ticked) == club.teams.count() == 11
    night = tonight(owner, "loser", "swiss", teams=ticked, rounds=4).context["night"]
    for number in range(2, 5):
        play_at_random(night.season.matches, Random(number))
        client.post(address("next_round", night), {"number": number})
    play_at_random(night.season.matches, Random(5))
    assert (night.season.matches.count(), night.season.nights.count()) == (20, 1)
    assert "Next round" not in client.get(night.get_absolute_url()).text


def test_tapping_names_makes_those_pairs_and_an_old_pair_stays_its_team(club, owner):
    (owls,) = teams(club, 1)
    ann, bob, cy, di = people(club, 4)
    order = ids([di, ann, *owls.players.all(), bob, cy])
    submit(
        cast.signed_in(owner),
        url("pair_off", owner),
        way="order",
        players=order,
        order=",".join(map(str, order)),
    )
    assert {team.name: set(team.players.all()) for team in club.teams.exclude(pk=owls.pk)} == {
        "Player & Player": {di, ann},
        "Player 02 & Player 03": {bob, cy},
    }


def test_a_knockout_seeded_by_hand_goes_on_to_its_seeds(club, owner):
    page = tonight(owner, "loser", "knockout", teams=ids(teams(club, 5)), seeding="hand")
    assert page.context["title"] == "The seeds"
    night = Season.objects.get().nights.get()
    assert [round_.matches.count() for round_ in night.rounds.all()] == [1, 2, 1]


def test_a_friendly_keeps_a_club_score_and_its_visitors_do_not_join(club, owner):
    client = cast.signed_in(owner)
    visitors = "Vic, Val, Vera, Vlad"
    page = tonight(
        owner,
        "loser",
        "friendly",
        present=ids(people(club, 5)),
        other_club="The Crown",
        their_players=visitors,
    )
    night = page.context["night"]
    for match in night.season.matches.all():
        assert [{player.name[0] for player in side.players} for side in sides_of(match)] == [
            {"P"},
            {"V"},
        ]
        score(match, [5, 1])
    client.post(address("next_round", night), {"number": 2})
    score(night.season.matches.filter(result=None).first(), [0, 5])
    for name in ("night", "night_screen"):
        text = client.get(address(name, night)).text
        assert f"{club} <strong>1</strong>" in text
        assert "<strong>2</strong> The Crown" in text
    document = client.get(address("season_json", night.season, "standings")).json()
    assert document["club_score"] == {"home": 1, "visitors": 2}
    for elsewhere in (
        url("members", owner),
        url("export_members", owner, "csv"),
        url("team_new", owner),
    ):
        assert "Vera" not in client.get(elsewhere).text
    tonight(
        owner,
        "loo",
        "friendly",
        present=ids(club.players.current()),
        other_club="The Crown",
        their_players="vera",
    )
    assert Player.objects.filter(name__iexact="vera").count() == 1


def test_members_play_a_ladder_match_with_no_organiser(club, member):
    season, client = season_of(club, "loser", "ladder"), cast.signed_in(member)
    partner, *rivals = (cast.player(club, name) for name in ("Pat", "Rae", "Roy"))
    submit(
        client, address("start_match", season), side=ids([member, partner]), other_side=ids(rivals)
    )
    match = season.matches.get()
    page = submit(client, address("enter_result", match), winner=0, letters=1)
    assert "Milo Member &amp; Pat beat Rae &amp; Roy, L to LOSER" in page.text
    assert match.result.awaits_opponent
    table = rows(season)
    assert [name for name in table if table[name].place.rank == 1] == ["Milo Member", "Pat"]
    assert not table["Pat"].line.is_qualified
    submit(cast.signed_in(rivals[0]), address("enter_result", match), winner=1, letters=1)
    assert rows(season)["Pat"].line.played == 0
    assert "cannot be called off" in submit(client, address("call_off", match)).text


def test_a_member_starts_and_calls_off_only_their_own_matches(club, member):
    season, others = season_of(club, "loo", "ladder"), people(club, 5)
    with pytest.raises(Refused, match="only a match that you are in"):
        any_time.start_match(season, others, by=member)
    with pytest.raises(Refused, match="is for 5, 6, 7, 8, 9 or 10 players, and you chose 4"):
        any_time.start_match(season, [member, *others[:3]], by=member)
    theirs = any_time.start_match(season, others, by=others[0])
    with pytest.raises(Refused, match="Only its players"):
        any_time.call_off(theirs, by=member)
    own = [any_time.start_match(season, [member, *others[1:]], by=member) for _ in range(3)]
    with pytest.raises(Refused, match="3 matches waiting"):
        any_time.start_match(season, [member, *others[1:]], by=member)
    any_time.call_off(own[0], by=member)
    assert season.matches.count() == 3
