from datetime import timedelta

import pytest
import time_machine
from django.urls import reverse
from django.utils import timezone

from clubs.members.clubs import delete_club
from clubs.models import Match, Season
from clubs.nights.line_ups import fix_line_up
from clubs.refusal import Refused
from clubs.results.disputes import settle, versions
from clubs.results.permissions import waiting_for
from clubs.results.recording import record_live_result, strike_out_result
from games.host import Ending
from games.models import Table
from tests import cast
from tests.sheets import call, deal, enter, named, owls_v_foxes, stored, table_of_five

CALLS = [call(0, "winner", 3, 2), call(1, "winner", 2, 3), call(0, "loser", 2, 1)]
OWLS_WON = Ending((2, 5), CALLS)


def begun_live(match):
    match.table = Table.objects.create(
        kind=Table.Kind.HOSTED,
        game_key=match.season.league.game_key,
        size=len(fix_line_up(match)),
        first_dealer=1,
        started_at=match.starts_at,
    )
    match.save()
    return match


@pytest.fixture
def match(club):
    return begun_live(owls_v_foxes(club))


def test_a_clean_ending_is_confirmed_with_its_hands(match):
    result = record_live_result(match, OWLS_WON)
    assert (result.caveat, result.counts, stored(match).outcomes) == ("", True, CALLS)


def test_it_is_kept_even_in_a_closed_season(match):
    Season.objects.update(closed_at=timezone.now())
    assert record_live_result(match, OWLS_WON).counts


def test_a_concession_is_noted(match):
    result = record_live_result(match, Ending((0, 5), CALLS[:1], conceded_by=1))
    assert (result.conceded_by, result.caveat) == (1, "")


@pytest.mark.parametrize("mark", ["bot_seats", "no_shows"])
def test_a_marked_ending_counts_but_only_an_organiser_confirms_it(match, owner, mark):
    record_live_result(match, Ending((2, 5), CALLS, **{mark: (1,)}))
    enter(match, [2, 5], named(match, "Foxes 2"))
    with time_machine.travel(timezone.now() + timedelta(days=30)):
        assert (stored(match).counts, stored(match).caveat) == (True, "With the organiser")
        assert waiting_for(owner).to_settle == [stored(match)]
    result = settle(match, by=owner, chosen="2,5")
    assert (result.caveat, getattr(result, mark)) == ("", [1])


def test_an_abandoned_match_counts_only_once_it_is_decided(match, owner):
    result = record_live_result(match, Ending((0, 3), CALLS[:1], abandoned=True))
    assert not result.counts
    assert result.summary == "Abandoned when Owls had no letters and Foxes had LOS"
    with pytest.raises(Refused):
        settle(match, by=owner, chosen="0,3")
    result = settle(match, by=owner, chosen="0,5")
    assert (result.counts, result.conceded_by) == (True, 1)


def test_one_abandoned_level_offers_no_ending(match):
    result = record_live_result(match, Ending((0, 0), [], abandoned=True))
    assert [version.ending for version in versions(result)] == [None]


def test_abandoned_loo_can_end_at_its_last_whole_deal(club, owner):
    table = begun_live(table_of_five(club))
    # Seat 1 dealt and seat 2 was looed; seat 2 has since anted for a deal that was never played.
    result = record_live_result(
        table, Ending((5, -5, -10, 0, 0), [deal(5, None, 0, None, None)], abandoned=True)
    )
    assert (result.summary, result.counts) == ("Abandoned with 10 chips in the pot", False)
    assert settle(table, by=owner, chosen="6,-4,-4,1,1").counts


def test_an_impossible_ending_goes_to_the_organiser_rather_than_being_lost(match):
    result = record_live_result(match, Ending((1, 2), []))
    assert (result.scores, result.counts, result.awaits_organiser) == ([1, 2], False, True)


def test_a_rival_paper_result_makes_a_dispute_that_keeps_the_ending(match, owner):
    enter(match, [5, 0], named(match, "Foxes 1"))
    assert record_live_result(match, OWLS_WON).caveat == "Disputed"
    result = settle(match, by=owner, chosen="2,5")
    assert (result.source, result.outcomes) == ("live", CALLS)


def test_so_does_one_that_comes_afterwards(match):
    record_live_result(match, OWLS_WON)
    assert enter(match, [5, 0], named(match, "Foxes 1")).caveat == "Disputed"


def test_a_paper_result_that_agrees_is_confirmed_by_the_table(match):
    enter(match, [2, 5], named(match, "Owls 1"))
    result = record_live_result(match, OWLS_WON)
    assert (result.caveat, result.outcomes) == ("", CALLS)


def test_calling_off_the_table_does_not_upset_an_agreed_paper_result(match, owner):
    enter(match, [2, 5], owner)
    result = record_live_result(match, Ending((0, 3), CALLS[:1], abandoned=True))
    assert (result.scores, result.caveat) == ([2, 5], "")
    assert match.log.first().after["scores"] == [0, 3]


def test_a_paper_result_cannot_change_who_sits_at_a_live_table(match):
    owls, foxes = ([named(match, f"{team} {n}") for n in (1, 2)] for team in ("Owls", "Foxes"))
    with pytest.raises(Refused, match="live table"):
        enter(match, [2, 5], owls[0], players=[foxes, owls])


def test_striking_it_out_frees_the_match_for_a_new_table(match, owner):
    Table.objects.update(ended_at=timezone.now())
    record_live_result(match, OWLS_WON)
    strike_out_result(match, by=owner)
    assert Match.objects.unstarted().get().table is None


def test_a_struck_out_table_is_watched_from_the_log_and_goes_with_the_club(match, club, owner):
    Table.objects.update(ended_at=timezone.now())
    record_live_result(match, OWLS_WON)
    strike_out_result(match, by=owner)
    replay = reverse("games:replay", args=[match.table_id])
    member = cast.signed_in(named(match, "Foxes 1"))
    assert replay in member.get(reverse("clubs:log", args=[club.slug])).text
    names = member.get(replay).context["config"]["names"]
    assert names == ["Owls 1", "Foxes 1", "Owls 2", "Foxes 2"]
    assert cast.client_of(cast.user("Stranger")).get(replay).status_code == 404
    delete_club(club)
    assert not Table.objects.exists()
