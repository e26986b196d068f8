from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from clubs.league.scores import Score, forfeit
from clubs.models import Appearance, LogLine, Result, Season
from clubs.refusal import Refused
from clubs.results.disputes import settle, versions
from clubs.results.permissions import waiting_for
from clubs.results.recording import confirm_result, deny_result, record_result, strike_out_result
from tests import cast
from tests.sheets import (
    CHIPS,
    at_once,
    call,
    correct,
    enter,
    named,
    owls_v_foxes,
    stored,
    table_of_five,
)

OWLS_WON, FOXES_WON = [2, 5], [5, 1]


@pytest.fixture
def match(club):
    return owls_v_foxes(club)


@pytest.fixture
def owl(match):
    return named(match, "Owls 1")


@pytest.fixture
def fox(match):
    return named(match, "Foxes 1")


def days_later(days):
    return time_machine.travel(timezone.now() + timedelta(days=days))


def counts(match):
    return Result.objects.counting().filter(match=match).exists()


class TestEntering:
    def test_an_organisers_entry_is_confirmed_at_once(self, match, owner):
        result = enter(match, OWLS_WON, owner)
        assert (result.summary, result.caveat) == ("Owls beat Foxes, LO to LOSER", "")
        assert counts(match)
        assert Season.objects.get().revision > match.season.revision

    def test_it_fixes_who_played_and_the_rules(self, match, owl):
        Season.objects.update(rules={"foul": "freeze"})
        enter(match, OWLS_WON)
        Season.objects.update(rules={})
        match.home.team.players.remove(owl)
        match.refresh_from_db()
        assert match.house_rules == {"foul": "freeze"}
        played = [str(seat) for seat in match.appearances.all()]
        assert played == ["Owls 1", "Foxes 1", "Owls 2", "Foxes 2"]

    def test_one_member_on_both_sides_is_refused_and_nothing_is_saved(self, match, owl, fox):
        sides = [[owl, named(match, "Owls 2")], [fox, owl]]
        with pytest.raises(Refused, match="Owls 1 cannot play on both sides"):
            enter(match, OWLS_WON, players=sides)
        assert not any(model.objects.exists() for model in (Result, Appearance, LogLine))

    def test_an_impossible_score_leaves_no_line_up_behind(self, match):
        with pytest.raises(Refused, match="five letters for one team"):
            enter(match, [3, 4])
        assert not Appearance.objects.exists()

    def test_a_loo_sheet_says_how_far_out_it_is(self, club):
        with pytest.raises(Refused, match="5 chips out"):
            enter(table_of_five(club), [17, *CHIPS[1:]])

    def test_a_forfeit_needs_no_players(self, match):
        match.away.team.players.clear()
        assert enter(match, forfeit(1)).summary == "Owls beat Foxes by forfeit"
        assert not Result.objects.played().exists()

    def test_a_file_need_not_know_who_played(self, match):
        match.away.team.players.clear()
        record_result(match, Score(OWLS_WON), source=Result.Source.FILE, by=None)
        assert counts(match)
        assert not Appearance.objects.exists()

    def test_only_its_players_and_the_clubs_organisers_may(self, match, member, outsider):
        for stranger in (member, outsider):
            with pytest.raises(Refused, match="someone who played"):
                enter(match, OWLS_WON, stranger)

    def test_a_closed_season_is_for_organisers_alone(self, match, owl, owner):
        Season.objects.update(closed_at=timezone.now())
        with pytest.raises(Refused, match="closed"):
            enter(match, OWLS_WON, owl)
        assert enter(match, OWLS_WON, owner).counts


class TestAPlayersWord:
    def test_counts_until_an_opponent_confirms_it(self, match, owl, fox):
        result = enter(match, OWLS_WON, owl)
        assert (result.caveat, counts(match)) == ("Provisional", True)
        assert waiting_for(fox).to_confirm == [result]
        assert confirm_result(match, by=fox, seen="2,5").caveat == ""
        assert not waiting_for(fox)

    def test_a_partner_cannot_confirm_it(self, match, owl):
        partner = named(match, "Owls 2")
        enter(match, OWLS_WON, owl)
        assert not waiting_for(partner)
        assert enter(match, OWLS_WON, partner).caveat == "Provisional"
        with pytest.raises(Refused, match="Only an opponent"):
            confirm_result(match, by=partner, seen="2,5")

    def test_at_loo_everyone_else_is_an_opponent(self, club):
        table = table_of_five(club)
        enter(table, CHIPS, named(table, "Ada"))
        assert not waiting_for(named(table, "Ada"))
        assert enter(table, CHIPS, named(table, "Cy")).caveat == ""

    def test_three_days_confirm_it_with_nothing_run(self, match, owl, fox):
        enter(match, OWLS_WON, owl)
        with days_later(2.99):
            assert stored(match).caveat == "Provisional"
        with days_later(3.01):
            assert (stored(match).caveat, counts(match)) == ("", True)
            assert not waiting_for(fox)
            with pytest.raises(Refused, match="The result stands"):
                enter(match, FOXES_WON, fox)

    def test_they_can_mend_a_slip_but_nobody_confirms_a_score_unseen(self, match, owl, fox):
        enter(match, OWLS_WON, owl)
        assert correct(match, [3, 5], owl).caveat == "Provisional"
        with pytest.raises(Refused, match="now: Owls beat Foxes, LOS to LOSER"):
            confirm_result(match, by=fox, seen="2,5")

    def test_an_opponent_cannot_overwrite_or_strike_it_out(self, match, owl, fox):
        enter(match, OWLS_WON, owl)
        with pytest.raises(Refused, match="Only an organiser"):
            strike_out_result(match, by=fox)
        result = correct(match, FOXES_WON, fox)
        assert (result.scores, result.caveat) == (OWLS_WON, "Disputed")


class TestDisputes:
    @pytest.fixture(autouse=True)
    def _disputed(self, match, owl, fox):
        enter(match, OWLS_WON, owl)
        enter(match, FOXES_WON, fox)

    def test_it_waits_for_an_organiser_however_long(self, match, owner, fox):
        with days_later(30):
            assert not counts(match)
            assert waiting_for(owner).to_settle == [stored(match)]
        with pytest.raises(Refused, match="Only an organiser"):
            settle(match, by=fox, chosen="5,1")

    @pytest.mark.parametrize(("chosen", "scores"), [("2,5", OWLS_WON), ("5,1", FOXES_WON)])
    def test_either_account_can_stand_and_is_then_final(self, match, owner, owl, chosen, scores):
        result = settle(match, by=owner, chosen=chosen)
        assert (result.scores, result.caveat, result.objections.count()) == (scores, "", 0)
        with pytest.raises(Refused, match="The result stands"):
            enter(match, [0, 5], owl)

    def test_a_second_organiser_does_not_settle_it_again(self, match, owner):
        settle(match, by=owner, chosen="5,1")
        with pytest.raises(Refused, match="settled already"):
            settle(match, by=owner, chosen="2,5")

    def test_each_objector_has_one_account(self, match, fox):
        enter(match, [5, 0], fox)
        deny_result(match, by=named(match, "Foxes 2"), seen="2,5")
        assert [(str(v.by), v.words) for v in versions(stored(match))] == [
            ("Owls 1", "Owls beat Foxes, LO to LOSER"),
            ("Foxes 1", "Foxes beat Owls, no letters to LOSER"),
            ("Foxes 2", "The match has not been played"),
        ]


class TestCorrections:
    def test_weeks_later_the_totals_change_and_the_hands_are_kept(self, match, owner):
        calls = [call(0, "winner", 3), call(0, "winner", 3)]
        enter(match, Score([0, 5], calls))
        with days_later(60):
            result = correct(match, [1, 5], owner)
        assert (result.scores, result.outcomes, result.caveat) == ([1, 5], calls, "")

    def test_a_substitute_can_be_named_afterwards(self, match, owner, member, owl, fox):
        enter(match, OWLS_WON)
        correct(match, OWLS_WON, owner, players=[[owl, member], [fox, named(match, "Foxes 2")]])
        assert match.appearances.get(is_substitute=True).player == member
        assert match.log.first().action == LogLine.Action.LINE_UP

    def test_a_forfeit_that_was_really_played_gains_its_players(self, match, owner):
        enter(match, forfeit(0, 1))
        assert correct(match, OWLS_WON, owner).totals.forfeited == []
        assert match.appearances.count() == 4

    def test_a_result_that_is_struck_out_can_be_entered_afresh(self, match, owner):
        enter(match, OWLS_WON)
        strike_out_result(match, by=owner, seen="2,5")
        assert not counts(match)
        assert enter(match, FOXES_WON).caveat == ""


@pytest.mark.django_db(transaction=True)
class TestTwoPeopleAtOnce:
    def test_entering_the_same_score_confirms_one_result(self, match, owl, fox):
        at_once(lambda: enter(match, OWLS_WON, owl), lambda: enter(match, OWLS_WON, fox))
        assert Result.objects.get().status == Result.Status.CONFIRMED
        assert Appearance.objects.count() == 4

    @pytest.mark.parametrize("first", ["Owls 1", "Olive Owner"])
    def test_entering_different_scores_makes_a_dispute(self, match, owner, fox, first):
        by = named(match, first)
        at_once(lambda: enter(match, OWLS_WON, by), lambda: enter(match, FOXES_WON, fox))
        assert Result.objects.get().status == Result.Status.DISPUTED
        assert {version.ending.fingerprint for version in versions(stored(match))} == {"2,5", "5,1"}

    def test_both_confirming_confirms_once(self, match, owl, fox, owner):
        enter(match, OWLS_WON, owl)
        answers = at_once(
            lambda: confirm_result(match, by=fox, seen="2,5"),
            lambda: confirm_result(match, by=owner, seen="2,5"),
        )
        assert [answer.status for answer in answers] == ["confirmed", "confirmed"]
        assert match.log.filter(action=LogLine.Action.CONFIRMED).count() == 1

    def test_one_confirming_and_one_disputing_makes_a_dispute(self, match, owl, fox, owner):
        enter(match, OWLS_WON, owl)
        at_once(
            lambda: confirm_result(match, by=owner, seen="2,5"),
            lambda: enter(match, FOXES_WON, fox),
        )
        assert stored(match).status == Result.Status.DISPUTED

    def test_neither_of_two_corrections_silently_wins(self, match, owner, club):
        other = cast.player(club, "Oscar Organiser", role="organiser")
        enter(match, OWLS_WON)
        at_once(
            lambda: enter(match, [3, 5], owner, replacing="2,5"),
            lambda: enter(match, [4, 5], other, replacing="2,5"),
        )
        assert {version.ending.fingerprint for version in versions(stored(match))} == {"3,5", "4,5"}
