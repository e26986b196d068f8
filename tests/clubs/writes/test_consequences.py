"""What follows a change. Most of these services are made up, and know nothing of what must."""

import pytest

from clubs.members.merging import merge
from clubs.members.players import leave
from clubs.members.teams import change_team
from clubs.models import Appearance, Deduction, Feed, Ladder, Match, Player, Result, Season
from clubs.nights import calendar, fixtures, line_ups
from clubs.refusal import Refused
from clubs.seasons import closing, deductions, entries, setup
from clubs.tables.opening import table_for
from clubs.writes.scope import Scope
from clubs.writes.services import all_or_nothing, changing, service
from games.models import Table
from tests import cast, leagues
from tests.leagues import FIRST, WEEK


@service
def write(about, work):
    work()


@pytest.fixture
def season(club):
    return leagues.loser_season(club)


@pytest.fixture
def match(season):
    return season.matches.first()


@pytest.fixture
def risen(club, season, outsider):
    """Gives the seasons whose revisions have risen since it was last asked."""
    seasons = {
        season.pk: "this",
        cast.season(club, "loo").pk: "other",
        cast.season(outsider.club, "loo").pk: "elsewhere",
    }
    known = set(Season.objects.values_list("pk", "revision"))

    def since():
        new = set(Season.objects.values_list("pk", "revision")) - known
        known.update(new)
        return {seasons[pk] for pk, _ in new}

    return since


def stale():
    """From when each game's ratings are stale. They are then taken to be fresh."""
    found = dict(Ladder.objects.exclude(stale_from=None).values_list("game_key", "stale_from"))
    Ladder.objects.update(stale_from=None)
    return found


def test_any_kind_of_write_raises_its_seasons_revision_and_no_other(match, risen):
    for work in (
        lambda: Deduction.objects.bulk_create([Deduction(entry=match.home, points=1)]),
        lambda: Deduction.objects.update(points=2),
        lambda: Deduction.objects.get().save(),
        lambda: Deduction.objects.all().delete(),
    ):
        write(match, work)
        assert risen() == {"this"}


def test_a_name_that_any_season_may_show_raises_all_of_the_clubs(match, member, risen):
    write(match, lambda: Player.objects.filter(pk=member.pk).update(name="Milo Marsh"))
    assert risen() == {"this", "other"}


def test_a_change_that_shows_nowhere_raises_none(match, member, risen):
    write(match, lambda: Deduction.objects.update(points=2))
    write(member, lambda: Feed.objects.create(holder=member, scope="club"))
    assert risen() == set()


def test_ratings_are_stale_from_the_match_whose_result_or_players_changed(season, member):
    leagues.play_out(season)
    assert stale() == {"loser": FIRST}
    last = season.matches.last()
    write(last, lambda: Result.objects.filter(match=last).update(scores=[5, 0]))
    assert stale() == {"loser": FIRST + 2 * WEEK}
    write(last, lambda: last.appearances.filter(seat=0).update(player=member))
    assert stale() == {"loser": FIRST + 2 * WEEK}
    write(last, lambda: Result.objects.filter(match=last).delete())
    assert stale() == {"loser": FIRST + 2 * WEEK}


def test_ratings_stay_fresh_when_no_played_match_changed(season, match, member):
    leagues.score(season.matches.last(), [2, 5])
    stale()
    line_ups.choose_side(match, 0, [member, match.home.team.players.first()])
    deductions.deduct(match.home, 1, "Late", by=None)
    assert stale() == {}


def a_player(match):
    return match.home.team.players.first()


OUTDATING = {
    "a line-up": lambda match, spare: line_ups.choose_side(match, 0, [a_player(match), spare]),
    "a roster": lambda match, spare: change_team(match.home.team, "Owls", [a_player(match), spare]),
    "a leaver": lambda match, _: leave(a_player(match)),
    "a merge": lambda match, spare: merge(spare, a_player(match)),
    "a new date": lambda match, _: fixtures.postpone(match, FIRST + 9 * WEEK),
    "skipping a week": lambda match, _: calendar.put_back(match.round.night),
    "a result": lambda match, _: leagues.score(match, [2, 5]),
    "house rules": lambda match, _: setup.change_rules(match.season, {}, {"clock": "off"}),
    "a withdrawal": lambda match, _: entries.withdraw(match.home, annul=True, by=None),
    "closing": lambda match, _: closing.close_season(match.season, {}),
    "deleting": lambda match, _: setup.delete_season(match.season),
    "any write": lambda match, spare: write(
        match, lambda: Appearance.objects.filter(seat=3).update(player=spare)
    ),
}
HARMLESS = {
    "a deduction": lambda match, _: deductions.deduct(match.home, 1, "Late", by=None),
    "a reserve": lambda match, spare: change_team(
        match.home.team, "Barn Owls", [*match.home.team.players.all(), spare]
    ),
    "another result": lambda match, _: leagues.score(match.season.matches.last(), [2, 5]),
    "someone else leaving": lambda _, spare: leave(spare),
}


@pytest.mark.parametrize("change", [*OUTDATING, *HARMLESS])
def test_a_waiting_table_lasts_while_its_match_is_as_it_was_laid(match, owner, member, change):
    table_for(match, by=owner)
    (OUTDATING | HARMLESS)[change](match, member)
    assert Table.objects.exists() == (change in HARMLESS)
    # A match without its table follows the season's house rules again.
    unplayed = Match.objects.filter(pk=match.pk, result=None)
    assert unplayed.filter(rules__isnull=False).exists() == (change in HARMLESS)


def test_a_table_that_has_started_is_never_dropped(match, owner):
    table_for(match, by=owner)
    Table.objects.update(started_at=FIRST)
    setup.change_rules(match.season, {}, {"clock": "off"})
    leagues.score(match, [2, 5])
    assert Table.objects.exists()


def refused_in_the_end(match):
    with all_or_nothing():
        leagues.score(match, [2, 5])
        raise Refused("No.")


def test_a_refused_step_leaves_nothing_and_the_rest_of_its_change_stands(match, owner, risen):
    table_for(match, by=owner)
    risen()
    with changing(Scope(owner.club_id)):
        Feed.objects.create(holder=owner, scope="club")
        with pytest.raises(Refused):
            refused_in_the_end(match)
    assert (Result.objects.count(), Table.objects.count(), Feed.objects.count()) == (0, 1, 1)
    assert (risen(), stale()) == (set(), {})
