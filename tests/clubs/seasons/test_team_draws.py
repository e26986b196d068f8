"""A Swiss and a knockout."""

from random import Random

import pytest

from clubs.models import Result
from clubs.nights import attendance, line_ups, pairing
from clubs.refusal import Refused
from clubs.seasons import closing, entries, seeds
from clubs.seasons.deductions import deduct
from tests import cast
from tests.leagues import (
    address,
    beat,
    entry,
    loser_season,
    meeting,
    play_at_random,
    rows,
    season_of,
    submit,
    teams,
)


def pair(night):
    return pairing.pair_round(night, pairing.teams_expected(night))


def test_a_swiss_repeats_no_meeting_and_shares_its_byes(club):
    season = season_of(club, "loser", "swiss", teams(club, 5), rounds=5, rounds_per_night=2)
    assert [night.rounds.count() for night in season.nights.all()] == [2, 2, 1]
    for night in season.nights.all():
        for _ in night.rounds.all():
            play_at_random(pair(night).matches, Random(night.pk))
    assert len({frozenset(match.sides) for match in season.matches.all()}) == 10
    assert {(row.line.row.byes, row.line.played) for row in rows(season).values()} == {(1, 5)}
    with pytest.raises(Refused, match="5 teams can play only 5 rounds"):
        pair(season.nights.last())


def test_too_many_swiss_rounds_are_refused_beforehand(club):
    with pytest.raises(Refused, match="4 teams can play only 3 rounds before two meet again"):
        season_of(club, "loser", "swiss", teams(club, 4), rounds=4)
    assert not club.leagues.exists()


def test_winners_meet_winners_and_that_round_stands_after_a_correction(club):
    season = season_of(club, "loser", "swiss", teams(club, 4), rounds=2, rounds_per_night=2)
    first = list(pair(season.nights.get()).matches.all())
    for match in first:
        beat(season, str(match.home), str(match.away))
    second = pair(season.nights.get())
    assert set(second.matches.get(number=1).sides) == {match.home for match in first}
    play_at_random(second.matches, Random(2))
    before = [match.sides for match in second.matches.all()]
    beat(season, str(first[0].away), str(first[0].home))
    assert [match.sides for match in second.matches.all()] == before


def test_a_late_team_joins_on_no_points_and_a_leaver_keeps_its_results(club):
    *early, late = teams(club, 5)
    season = season_of(club, "loser", "swiss", early, rounds=3, rounds_per_night=3)
    night = season.nights.get()
    play_at_random(pair(night).matches, Random(3))
    entries.withdraw(entry(season, "Owls"), annul=True, by=None)
    second = pairing.pair_round(night, [*pairing.teams_expected(night), late])
    assert {str(side) for match in second.matches.all() for side in match.sides} == {
        "Foxes",
        "Hares",
        "Wrens",
        "Moles",
    }
    assert (rows(season)["Owls"].line.played, rows(season)["Moles"].line.score) == (1, 0)


def test_a_substitute_stays_for_the_swiss_rounds_that_follow(club, member):
    season = season_of(club, "loser", "swiss", teams(club, 4), rounds=2, rounds_per_night=2)
    night, owls = season.nights.get(), entry(season, "Owls")
    first = pair(night)
    line_ups.cover(night, owls, [line_ups.roster(owls)[0], member])
    play_at_random(first.matches, Random(4))
    assert pair(night).matches.involving(owls).get().appearances.get(player=member).is_substitute


def test_an_absentee_is_covered_once_for_the_night_from_those_present_first(club, owner, member):
    season = loser_season(club, 4, rounds_per_night=3)
    night, owls, client = season.nights.get(), entry(season, "Owls"), cast.signed_in(owner)
    staying, absent = line_ups.roster(owls)
    attendance.take_register(night, club.players.exclude(pk__in=[absent.pk, owner.pk]))
    assert client.get(address("night", night)).text.count(" are short") == 1
    form = client.get(address("cover", night, owls.pk)).context["form"]
    assert [heading for heading, _ in form.fields["player_1"].choices] == [
        "",
        "Owls",
        "Here tonight",
        "Not ticked in",
    ]
    assert (form["player_1"].value(), form["player_2"].value()) == (staying.pk, None)
    rival = line_ups.roster(entry(season, "Foxes"))[0]
    assert "is down for" in submit(client, address("cover", night, owls.pk), player_2=rival.pk).text
    assert (
        " are short"
        not in submit(client, address("cover", night, owls.pk), player_2=member.pk).text
    )
    assert member.appearances.count() == 3


def test_a_knockout_ranks_by_how_far_each_got(club):
    season = season_of(club, "loser", "knockout", teams(club, 5))
    assert season.nights.count() == 3
    for winner, loser in [
        ("Moles", "Wrens"),
        ("Moles", "Owls"),
        ("Foxes", "Hares"),
        ("Moles", "Foxes"),
    ]:
        beat(season, winner, loser)
    assert {name: (row.place.label, row.line.cells[-1]) for name, row in rows(season).items()} == {
        "Moles": ("1", "Winner"),
        "Foxes": ("2", "Final"),
        "Owls": ("3=", "Semi-final"),
        "Hares": ("3=", "Semi-final"),
        "Wrens": ("5", "Quarter-final"),
    }
    with pytest.raises(Refused, match="not ranked by points"):
        deduct(entry(season, "Owls"), 1, "", by=None)
    closing.close_season(season, {})
    assert (entry(season, "Moles").honour, entry(season, "Foxes").honour) == (
        "champion",
        "runner_up",
    )


def test_a_played_tie_stands_when_an_earlier_one_is_corrected(club):
    season = season_of(club, "loser", "knockout", teams(club, 4))
    beat(season, "Owls", "Wrens")
    beat(season, "Foxes", "Hares")
    beat(season, "Hares", "Foxes")
    beat(season, "Hares", "Owls")
    beat(season, "Foxes", "Hares")
    assert meeting(season, "Hares", "Owls").stands_as_played
    closing.close_season(season, {})
    assert entry(season, "Hares").honour == "champion"


def test_a_team_that_withdraws_while_it_waits_gives_a_walkover(club):
    season = season_of(club, "loser", "knockout", teams(club, 4))
    beat(season, "Owls", "Wrens")
    entries.withdraw(entry(season, "Owls"), annul=True, by=None)
    beat(season, "Foxes", "Hares")
    final = meeting(season, "Owls", "Foxes").result
    assert (final.summary, final.source) == ("Foxes beat Owls by forfeit", Result.Source.WITHDRAWAL)


def test_the_bracket_is_drawn_again_only_until_play_begins(club):
    *early, late, later = teams(club, 6)
    season = season_of(club, "loser", "knockout", early)
    seeds.reseed(season, [entry(season, name) for name in ("Wrens", "Owls", "Foxes", "Hares")])
    assert meeting(season, "Wrens", "Hares")
    entries.enter_late(season.divisions.get(), late)
    beat(season, "Moles", "Hares")
    with pytest.raises(Refused, match="no place for another team"):
        entries.enter_late(season.divisions.get(), later)
    with pytest.raises(Refused, match="Play has begun"):
        seeds.reseed(season, list(season.entries.all()))


def test_seeding_by_rating_puts_the_strongest_first(club, django_capture_on_commit_callbacks):
    with django_capture_on_commit_callbacks(execute=True):
        season = loser_season(club, 3)
        beat(season, "Hares", "Owls")
    assert list(map(str, seeds.seeded(list(club.teams.all()), "rating", "loser"))) == [
        "Hares",
        "Foxes",
        "Owls",
    ]


def test_nobody_starts_a_season_in_two_teams(club):
    owls, foxes = teams(club, 2)
    foxes.players.add(owls.players.first())
    with pytest.raises(Refused, match="Owls 1 is in both Foxes and Owls"):
        season_of(club, "loser", "round_robin", [owls, foxes])
