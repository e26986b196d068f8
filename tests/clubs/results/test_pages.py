import re

import pytest
from django.urls import reverse
from pytest_django.asserts import assertContains, assertNotContains

from clubs.league.scores import Score
from clubs.models import Club, Result, Scorecard
from clubs.ratings import staleness
from clubs.results.recording import record_live_result
from games.host import Ending
from tests import cast
from tests.leagues import queries
from tests.sheets import (
    CHIPS,
    address,
    again,
    call,
    correct,
    enter,
    named,
    owls_v_foxes,
    stored,
    table_of_five,
)


@pytest.fixture
def match(club):
    return owls_v_foxes(club)


@pytest.fixture
def table(club):
    return table_of_five(club)


@pytest.fixture
def olive(owner):
    return cast.signed_in(owner)


def chips(table, values, prefix="", way="net", **others):
    typed = {
        f"chips_{a.player_id}": n for a, n in zip(table.appearances.all(), values, strict=True)
    }
    return {prefix + name: value for name, value in (typed | others | {"way": way}).items()}


def night_of(match):
    return reverse("clubs:night_results", args=["lantern", match.round.night_id])


class TestQuickForm:
    @pytest.mark.parametrize(
        ("typed", "summary"),
        [
            ({"winner": 0, "letters": 0}, "Owls beat Foxes, no letters to LOSER"),
            ({"winner": 1, "letters": 4, "conceded": "on"}, "Foxes beat Owls, LOSE to LOSER"),
            ({"forfeit": "home"}, "Foxes beat Owls by forfeit"),
            ({"forfeit": "both"}, "Owls and Foxes both forfeited"),
        ],
    )
    def test_loser_asks_who_won(self, olive, match, typed, summary):
        assertContains(olive.post(address("enter_result", match), typed, follow=True), summary)

    @pytest.mark.parametrize(
        ("typed", "reason"), [({"letters": 2}, "Say who won"), ({"winner": 0}, "Say how far")]
    )
    def test_half_a_loser_result_is_refused(self, olive, match, typed, reason):
        assertContains(olive.post(address("enter_result", match), typed), reason)

    def test_one_member_on_both_sides_keeps_the_form(self, olive, match):
        names = {"0_0": "Owls 1", "0_1": "Owls 2", "1_0": "Foxes 1", "1_1": "Owls 2"}
        typed = {f"player_{place}": named(match, name).pk for place, name in names.items()}
        page = olive.post(address("enter_result", match), typed | {"winner": 1, "letters": 3})
        assertContains(page, "Owls 2 cannot play on both sides")
        assert page.context["form"]["letters"].value() == "3"
        assert not Result.objects.exists()

    def test_any_way_of_writing_a_minus_will_do(self, olive, table):
        olive.post(address("enter_result", table), chips(table, ["+12", " 3", "−0", "– 5", "-10"]))
        assert stored(table).scores == CHIPS

    @pytest.mark.parametrize(
        ("first", "reason"),
        [("17", "5 chips out"), ("l2", "Give a whole number"), ("9" * 11, "less than or equal")],
    )
    def test_a_bad_sheet_is_refused_and_keeps_what_was_typed(self, olive, table, first, reason):
        page = olive.post(address("enter_result", table), chips(table, [first, *CHIPS[1:]]))
        assertContains(page, reason)
        assertContains(page, f'value="{first}"')
        assert not Result.objects.exists()

    def test_a_slip_left_among_the_counters_does_not_hold_up_net_chips(self, olive, table):
        olive.post(address("enter_result", table), chips(table, CHIPS, start="2o", pot="-"))
        assert stored(table).scores == CHIPS

    def test_counters_ask_for_the_last_dealer_only_if_it_matters(self, olive, table):
        typed = chips(table, [30, 20, 20, 13, 10], way="counters", start=20, pot=7)
        assertContains(olive.post(address("enter_result", table), typed), "last dealer’s left")
        olive.post(address("enter_result", table), typed | {"last_dealer": 3})
        assert stored(table).scores == [12, 1, 1, -6, -8]

    def test_a_correction_starts_from_the_score_and_replaces_it(self, olive, table):
        enter(table, CHIPS)
        page = olive.get(address("enter_result", table))
        assertContains(page, 'value="-10"')
        olive.post(
            address("enter_result", table), chips(table, CHIPS[::-1], seen=page.context["seen"])
        )
        assert (stored(table).scores, stored(table).caveat) == (CHIPS[::-1], "")

    def test_a_form_opened_before_a_result_arrived_disputes_it(self, olive, match):
        enter(match, [2, 5])
        olive.post(address("enter_result", match), {"winner": 1, "letters": 0, "seen": ""})
        assert (stored(match).scores, stored(match).caveat) == ([2, 5], "Disputed")

    def test_a_member_who_did_not_play_is_told_why_not(self, member, match):
        page = cast.signed_in(member).get(address("enter_result", match), follow=True)
        assertContains(page, "someone who played")


class TestAWholeNight:
    def test_good_sheets_are_saved_and_a_bad_one_is_kept(self, olive, table):
        bad, blank = again(table, 0), again(table, 0)
        typed = {"shown": [table.pk, bad.pk, blank.pk]}
        for one, values in ((table, CHIPS), (bad, [17, *CHIPS[1:]]), (blank, [""] * 5)):
            typed |= chips(one, values, f"{one.pk}-")
        page = olive.post(night_of(table), typed)
        for words in ("1 result saved", "1 sheet needs another look", "5 chips out", 'value="17"'):
            assertContains(page, words)
        assert Result.objects.get().match == table

    def test_a_result_that_came_in_meanwhile_is_not_overwritten(self, olive, match):
        enter(match, [2, 5], named(match, "Owls 1"))
        typed = {"shown": match.pk, f"{match.pk}-winner": 1, f"{match.pk}-letters": 0}
        assertContains(olive.post(night_of(match), typed, follow=True), "Disputed")

    def test_it_asks_who_played_only_where_the_rosters_leave_a_doubt(self, olive, match, member):
        assertNotContains(olive.get(night_of(match)), "Who played")
        match.home.team.players.add(member)
        assertContains(olive.get(night_of(match)), "Who played")


class TestMatchPage:
    def test_a_loo_table_reads_from_its_winner_down(self, olive, table):
        enter(table, [-3, 9, 0, -7, 1])
        page = olive.get(table.get_absolute_url()).text
        assert re.findall(r'class="number chips[^>]*>(.*?)<', page) == ["+9", "+1", "0", "−3", "−7"]

    def test_a_dispute_has_one_colour_and_its_maker_can_change_it(self, olive, match):
        owl, fox = named(match, "Owls 1"), named(match, "Foxes 1")
        enter(match, [2, 5], by=owl)
        enter(match, [5, 2], by=fox)
        for page in (match.get_absolute_url(), night_of(match), "/", owl.get_absolute_url()):
            assertContains(olive.get(page), '<span class="badge bad">Disputed</span>')
        assertContains(cast.signed_in(fox).get(match.get_absolute_url()), "Change your account")

    def test_an_opponent_confirms_from_it(self, match):
        enter(match, [2, 5], named(match, "Owls 1"))
        fox = cast.signed_in(named(match, "Foxes 1"))
        assertContains(fox.get(address("match", match)), "Confirm the result")
        fox.post(address("confirm_result", match), {"seen": "2,5"})
        assert stored(match).caveat == ""

    def test_an_opponent_says_that_it_was_never_played(self, match, olive):
        enter(match, [2, 5], named(match, "Owls 1"))
        cast.signed_in(named(match, "Foxes 1")).post(address("deny_result", match), {"seen": "2,5"})
        assertContains(olive.get(address("match", match)), "The match has not been played")
        assertContains(olive.get(address("strike_out_result", match)), "back to being unplayed")
        olive.post(address("strike_out_result", match), {"seen": "2,5"})
        assert not Result.objects.exists()

    def test_it_says_why_a_live_result_is_marked(self, olive, table):
        record_live_result(table, Ending(tuple(CHIPS), [], bot_seats=(1, 2), no_shows=(2,)))
        page = olive.get(address("match", table))
        assertContains(page, "Cy did not come to the table. A bot played for Ben and Cy.")
        assertContains(page, "Let this stand")

    def test_names_stay_text(self, club, olive, match):
        club.players.filter(name="Owls 1").update(name="<b>{1}{")
        enter(match, Score([0, 5], [call(0, "winner", 3, 2), call(0, "winner", 3, 2)]))
        assertContains(olive.get(address("match", match)), "&lt;b&gt;{1}{ called")

    def test_a_follower_sees_the_score_but_not_the_log(self, client, match, owner):
        Club.objects.update(has_public_standings=True)
        enter(match, [2, 5], owner)
        page = client.get(address("match", match))
        assertContains(page, "Owls beat Foxes")
        assertNotContains(page, "Olive")

    def test_another_clubs_match_is_not_found(self, outsider, match):
        page = cast.signed_in(outsider).get(reverse("clubs:match", args=["elsewhere", match.pk]))
        assert page.status_code == 404

    def test_it_reloads_only_when_its_own_match_changes(self, olive, match):
        path = address("match", match)
        stamp = olive.get(path).context["stamp"]
        enter(again(match, 1), [2, 5])
        assert olive.get(path, {"stamp": stamp}, headers={"HX-Request": "true"}).status_code == 204
        enter(match, [2, 5])
        assert (
            olive.get(path, {"stamp": stamp}, headers={"HX-Request": "true"})["HX-Redirect"] == path
        )


class TestScorecard:
    @pytest.fixture
    def send(self, olive, table):
        path = address("scorecard", table)
        seats = {f"seat_{a.seat}": a.player_id for a in table.appearances.all()}
        olive.post(path, {"kind": "start", "first_dealer": seats["seat_0"], **seats})

        def send(kind, stamp=None, **typed):
            data = {f"{kind}-{name}": value for name, value in typed.items()}
            data |= {"kind": kind, "stamp": stamp or Scorecard.objects.get().stamp}
            return olive.post(path, data, follow=True)

        return send

    @staticmethod
    def tricks(*marks):
        return {f"seat_{seat}": mark for seat, mark in enumerate(marks)}

    def test_tricks_must_add_up_and_an_untouched_form_is_no_deal(self, send):
        assertContains(send("tricks", **self.tricks(3, 1, -1, -1, -1)), "add up to 5, not 4")
        assertContains(send("tricks", **self.tricks(*[-1] * 5)), "Someone must stand")
        assert Scorecard.objects.get().outcomes == []

    def test_one_who_stands_alone_takes_the_pot(self, send):
        assertContains(send("tricks", **self.tricks(-1, 5, -1, -1, -1)), "Ben took the pot of 5")

    def test_a_flush_after_the_exchange_notes_who_folded(self, send):
        assertContains(send("flush", holder=1, folded=[1]), "folded cannot show a flush")
        send("flush", holder=1, exempt=[2], folded=[3, 4])
        assert Scorecard.objects.get().outcomes[0]["stood"] == [0, 1, 2]

    def test_only_loser_offers_to_concede(self, send, olive, table, match):
        assertNotContains(olive.get(address("scorecard", table)), "concede")
        page = olive.post(address("scorecard", match), {"kind": "start"}, follow=True)
        assertContains(page, "Foxes concede")
        typed = {"stamp": page.context["stamp"], "conceded_by": 1}
        page = olive.post(address("finish_scorecard", match), typed, follow=True)
        assertContains(page, "Foxes conceded.")

    def test_a_form_mended_after_another_phone_scored_its_deal_is_not_counted(self, send):
        stamp = Scorecard.objects.get().stamp
        send("tricks", **self.tricks(3, 2, -1, -1, -1))
        refused = send("tricks", stamp, **self.tricks(3, 1, -1, -1, -1))
        mended = send("tricks", refused.context["stamp"], **self.tricks(4, 1, -1, -1, -1))
        assertContains(mended, "not counted")
        assert len(Scorecard.objects.get().outcomes) == 1


@pytest.mark.parametrize(
    ("make", "name", "scores"), [(owls_v_foxes, "Owls 1", [2, 5]), (table_of_five, "Ada", CHIPS)]
)
def test_queries_do_not_grow_with_the_matches(club, olive, make, name, scores):
    match = make(club)
    player = named(match, name)
    paths = [
        address("match", match),
        night_of(match),
        player.get_absolute_url(),
        reverse("clubs:log", args=[club.slug]),
        reverse("clubs:ratings", args=[club.slug]),
        *([match.home.team.get_absolute_url()] if match.home else []),
    ]

    def play_more():
        again(match, 0)
        enter(again(match, 0), scores, player)
        correct(match, stored(match).scores[::-1])
        staleness.resume_stale_ratings()

    enter(match, scores)
    play_more()
    few = [queries(olive, path) for path in paths]
    for _ in range(3):
        play_more()
    assert [queries(olive, path) for path in paths] == few
