from datetime import UTC, date, datetime
from fractions import Fraction

import pytest

from clubs.deals import playing
from clubs.deals.tables import Month
from clubs.deals.titles import award_titles
from clubs.league import duplicate
from clubs.models import DealAttempt
from tests import cast
from tests.cast import signed_in
from tests.clubs.deals.dealing import FOLD, Seat, laid_out
from tests.people import url

JUNE = date(2026, 6, 1)


def played(club, day, chips):
    """One deal, on which the expert won nothing."""
    deal = laid_out(club, day)
    deal.attempts.update(chips=0)
    for player, won in chips.items():
        attempt = playing.enter(deal, player, deal.attempts.get(player=None).line)
        DealAttempt.objects.filter(pk=attempt.pk).update(chips=won)


@pytest.fixture
def june(club, owner, member):
    """Olive wins most, but on only four days."""
    bram = cast.player(club, "Bram <b>")
    for day in (2, 3, 9, 20):
        played(club, JUNE.replace(day=day), {owner: 5, member: 2, bram: 1})
    played(club, JUNE.replace(day=30), {member: 1, bram: 0})


def test_a_deal_scores_chips_less_the_average():
    boards = [{1: 3, 2: 0, 3: -5}, {1: 0, 2: 1}, {}]
    assert duplicate.scores(boards) == {1: Fraction(19, 6), 2: Fraction(7, 6), 3: Fraction(-13, 3)}


def test_a_month_ranks_those_who_played_on_five_days(june, member):
    month = Month(member.club, JUNE, member)
    assert [(str(row.person), row.place and row.place.rank, row.score) for row in month.ranked] == [
        ("Milo Member", 1, Fraction(2, 3)),
        ("Bram <b>", 2, Fraction(-13, 3)),
        ("The expert bot", None, Fraction(-25, 3)),
    ]
    assert [(str(row.person), row.days) for row in month.unranked] == [("Olive Owner", 4)]
    assert "Bram &lt;b&gt;" in signed_in(member).get(url("deals_month", member, "2026-06")).text


def test_the_winner_joins_the_roll_once_the_last_deal_is_closed(june, member, time_machine):
    def roll():
        award_titles()
        return signed_in(member).get(url("honours", member)).text

    time_machine.move_to(datetime(2026, 6, 30, 23, 59, tzinfo=UTC))
    assert "No champions yet" in roll()
    time_machine.move_to(datetime(2026, 7, 1, tzinfo=UTC))
    roll()
    assert (roll().count("<strong>Milo Member"), "June 2026" in roll()) == (1, True)


def test_empty_days_are_passed_over(june, member):
    client = signed_in(member)
    page = client.get(url("deals_day", member, "2026-06-09")).context
    assert (page["earlier"], page["later"]) == (date(2026, 6, 3), date(2026, 6, 20))
    for name, when in (("day", "2026-06-10"), ("day", "2026-02-30"), ("month", "2026-05")):
        assert client.get(url(f"deals_{name}", member, when)).status_code == 404


def test_the_line_for_a_chat_waits_for_all_five_and_tells_only_the_total(
    club, member, time_machine
):
    time_machine.move_to(datetime(2026, 7, 8, 12, tzinfo=UTC))
    said = []
    for number in range(1, 6):
        laid_out(club, number=number).attempts.update(chips=7)
        said.append(Seat(member).play(FOLD).client.get(url("deals", member)).context["chat_line"])
    assert said == [""] * 4 + [
        "♠ Lantern Street Card Club, deals of 8 July: −20.0, behind the expert bot. "
        "http://testserver/clubs/lantern/deals/"
    ]
