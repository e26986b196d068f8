import json
import re
from datetime import UTC, date, datetime, timedelta

import pytest

from clubs.deals import playing
from clubs.members.clubs import change_club, delete_club
from clubs.members.merging import merge
from clubs.models import DailyDeal, DealAttempt, Season
from clubs.sheets import exports
from games import workers
from games.engine.record import verdict
from tests import cast
from tests.cast import signed_in
from tests.clubs.deals.dealing import FOLD, SECRETS, STAND, Seat, laid_out
from tests.people import url

# In summer, London's midnight is 23:00 UTC.
NOON, MIDNIGHT = datetime(2026, 7, 8, 12, tzinfo=UTC), datetime(2026, 7, 8, 23, tzinfo=UTC)
MINUTE = timedelta(minutes=1)
REVEALING = ("deal_replay", "deal_frames", "deal_review", "deal_record")


@pytest.fixture(autouse=True)
def clock(time_machine):
    time_machine.move_to(NOON, tick=False)
    return time_machine


@pytest.fixture
def deal(club, clock):
    return laid_out(club)


def sees(player, deal):
    """Whether the deal is open to them, in which every page that could show it must agree."""
    client, experts = signed_in(player), deal.attempts.get(player=None)
    pages = [url(name, player, experts.pk) for name in REVEALING]
    pages += [deal.get_absolute_url(), url("deal_opinions", player, deal.pk)]
    answers = {client.get(page).status_code == 200 for page in pages}
    for table in (url("deals_day", player, deal.day), url("deals_month", player, "2026-07")):
        answers.add("The expert bot" in client.get(table).text)
    (answer,) = answers
    return answer


def test_a_day_with_no_players_stores_nothing(member):
    client = signed_in(member)
    for page in (url("club", member), url("deals", member)):
        assert "Play today’s deals" in client.get(page).text
    assert not DailyDeal.objects.exists()


def test_the_first_to_come_has_the_deal_shuffled_for_their_club_alone(member, owner, outsider):
    first, second, elsewhere = (Seat(player).steps for player in (member, owner, outsider))
    assert first == second != elsewhere
    assert member.club.daily_deals.get().attempts.get(player=None).is_finished


def test_the_same_choices_give_the_same_play(deal, member, owner):
    first = Seat(member).play_out("4D", "3S")
    stored = deal.attempts.get(player=member).line
    record = stored.record.to_json()
    # With nothing remembered, the bots have to think again.
    stored.delete()
    deal.lines.filter(attempts=None).exclude(choices="").delete()
    assert Seat(owner).play_out("3S", "4D").steps == first.steps
    assert verdict(record)["chips"][0] == deal.attempts.get(player=owner).chips


def test_a_player_is_sent_no_card_before_it_is_shown(deal, member):
    seat = Seat(member).play(STAND)
    sent = seat.page.text + json.dumps(seat.steps)
    assert [card for card in SECRETS if f'"{card}"' in sent] == []


def test_bots_think_only_in_a_worker(deal, member, monkeypatch):
    seat = Seat(member)
    monkeypatch.setattr(workers, "wait_for", lambda *job, crew: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        seat.send(FOLD)


def test_a_move_counts_once_and_cannot_be_taken_back(deal, member):
    phone, laptop = Seat(member), Seat(member)
    stood = phone.send(STAND).json()
    assert phone.send(STAND).json() == laptop.send(FOLD).json() == stood
    assert Seat(member).steps == stood["steps"][-1:]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ({"do": "play", "card": "AH"}, "stand or fold"),
        ({"do": "end"}, "Only the table"),
        ([], "object"),
    ],
)
def test_a_bad_move_is_refused_with_its_reason(deal, member, move, reason):
    response = Seat(member).send(move)
    assert (response.status_code, reason in response.json()["reason"]) == (400, True)
    assert deal.attempts.get(player=member).line.choices == ""


def test_there_are_five_deals_and_one_go_at_each(club, member):
    deals = [laid_out(club, number=number) for number in range(1, 6)]
    seats = [Seat(member).play(FOLD) for _ in deals]
    assert sorted(seat.steps[0]["view"]["dealer"] for seat in seats) == [0, 1, 2, 3, 4]
    client = signed_in(member)
    assert "five more tomorrow" in client.post(url("deals_play", member), follow=True).text
    assert client.get(url("deal_table", member, deals[0].pk)).url == deals[0].get_absolute_url()


def test_nobody_sees_a_deal_until_they_finish_it_or_its_day_is_over(deal, member, owner, clock):
    Seat(member).play(FOLD)
    assert (sees(member, deal), sees(owner, deal)) == (True, False)
    assert "Milo Member" in signed_in(owner).get(url("club", owner)).text
    assert exports.deals(deal.club).rows == []
    # In Auckland it is tomorrow already.
    change_club(deal.club, time_zone="Pacific/Auckland")
    assert not sees(owner, deal)
    clock.move_to(MIDNIGHT)
    assert sees(owner, deal)
    clock.move_to(deal.closes_at)
    assert exports.deals(deal.club).rows[1] == [date(2026, 7, 8), 1, "Milo Member", 0]


def test_an_unfinished_deal_is_not_shown_to_others(deal, member, owner):
    Seat(member).play(STAND)
    client = Seat(owner).play(FOLD).client
    attempt = deal.attempts.get(player=member)
    assert {client.get(url(name, owner, attempt.pk)).status_code for name in REVEALING} == {403}
    assert "Milo" not in client.get(deal.get_absolute_url()).text


def test_a_deal_in_play_at_midnight_can_be_finished_unseen(deal, member, clock):
    Seat(member)
    clock.move_to(MIDNIGHT + MINUTE)
    assert not sees(member, deal)
    assert "Carry on" in signed_in(member).get(url("club", member)).text
    Seat(member).play_out()
    assert deal.attempts.get(player=member).is_finished


@pytest.mark.parametrize(
    ("number", "moves", "chips"), [(1, [], 0), (1, [STAND], -5), (5, [], -5), (5, [STAND], -10)]
)
def test_a_deal_left_counts_as_looed_or_folded(club, member, clock, number, moves, chips):
    *earlier, deal = (laid_out(club, number=n) for n in range(1, number + 1))
    for _ in earlier:
        Seat(member).play(FOLD)
    seat = Seat(member).play(*moves)
    clock.move_to(deal.closes_at)
    late = seat.send({"do": "exchange", "cards": []} if moves else STAND)
    assert "That day is over" in late.json()["reason"]
    own = seat.client.get(deal.get_absolute_url()).context["comparison"].own
    assert (own.line.chips, own.story.split()[-1]) == (chips, "looed" if moves else "folded")


def test_a_club_can_turn_them_off(deal, member, owner):
    seat = Seat(member)
    playing.switch(deal.club, is_on=False)
    assert "Deals of the day" not in seat.client.get(url("club", member)).text
    assert "turned" in seat.send(FOLD).json()["reason"]
    signed_in(owner).post(url("deals_play", owner))
    assert not owner.deal_attempts.exists()


def test_playing_disturbs_no_season(deal, member):
    revision = cast.season(deal.club, "loo").revision
    Seat(member).play(FOLD)
    assert Season.objects.get().revision == revision


def test_merging_keeps_the_first_go_and_deleting_the_club_leaves_none(deal, member, owner):
    Seat(member).play(FOLD)
    Seat(owner).play_out()
    merge(owner, member)
    assert owner.deal_attempts.get().line.choices == "fold"
    delete_club(deal.club)
    assert not DealAttempt.objects.exists()


def test_anothers_play_opens_where_it_differs_with_the_experts_reason(deal, member, owner):
    Seat(owner).play_out("4D", "3S", "9C")
    client = Seat(member).play(FOLD).client
    page = client.get(deal.get_absolute_url())
    *stood, folded = page.context["comparison"].ways
    assert (folded.story, folded.is_own, stood[0].line.drawn[:2]) == ("Folded", True, "3H")
    link = re.search(r'href="([^"]+)">Stood, where you folded', page.text)[1]
    config = client.get(link).context["config"]
    frame = client.get(config["frames_url"]).json()["frames"][config["first_step"]]
    assert frame["move"] == {"seat": 0, "do": "stand"}
    mark = client.get(config["review_url"]).json()["marks"][0]
    assert mark["frame"] == config["first_step"]
    assert re.match(r"Here you folded\..*Pam is sure.* Your choice costs \d", mark["text"])
    assert "Costs" in client.get(url("deal_opinions", member, deal.pk)).text
