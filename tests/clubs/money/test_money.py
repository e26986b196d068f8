from random import Random

import pytest

from clubs.league.settling import payments
from clubs.members import erasing, merging
from clubs.money import ledger
from clubs.money.amounts import written
from clubs.nights import attendance, seating
from clubs.refusal import Refused
from clubs.sheets import exports
from tests import cast
from tests.leagues import address, loo_season, loser_season, people, score, submit
from tests.people import url


@pytest.fixture
def club(club):
    ledger.set_up(club, currency="£", yearly_sub=1250, night_fee=210)
    club.refresh_from_db()
    return club


def owed(*players):
    return [ledger.total(player.money.all()) for player in players]


def test_nothing_is_charged_until_subs_are_on(outsider):
    attendance.take_register(loo_season(outsider.club).nights.first(), [outsider])
    assert not outsider.money.exists()


def test_a_tick_charges_once_and_paid_is_beside_it(club, owner):
    night, client = loo_season(club).nights.first(), cast.signed_in(owner)
    ann, bob, cy = people(club, 3)

    def register(present, paid):
        ticks = {"present": [one.pk for one in present], "paid": [one.pk for one in paid]}
        submit(client, address("register", night), **ticks, ticks_only="")

    register([ann, bob, cy], [ann, cy])
    register([ann, bob], [ann])
    assert owed(ann, bob, cy) == [0, 210, 0]
    assert [str(line) for line in cy.money.order_by("pk")] == [
        "Table money",
        "Table money paid",
        "Table money, reversed",
        "Table money paid, reversed",
    ]
    page = client.get(address("takings", night))
    assert (page.context["taken"], [line.player for line in page.context["unpaid"]]) == (210, [bob])


def test_someone_who_played_and_left_still_pays_and_two_games_are_one_evening(club):
    six, night = people(club, 6), loo_season(club).nights.first()
    seating.seat_round(night, six)
    attendance.take_register(night, six[1:])
    attendance.take_register(loser_season(club).nights.first(), six)
    assert owed(*six) == [210] * 6


def test_a_cancelled_night_is_not_charged_for(club, owner):
    five, night = people(club, 5), loo_season(club).nights.first()
    seating.seat_round(night, five)
    submit(cast.signed_in(owner), address("night_cancel", night))
    assert owed(*five) == [0] * 5


def test_the_sub_is_charged_once_a_year_and_not_to_guests(club, owner, member):
    guest = cast.player(club, "Gus", role="guest")
    for _ in range(2):
        submit(cast.signed_in(owner), url("charge_subs", owner))
    assert owed(owner, member, guest) == [1250, 1250, 0]
    assert "£12.50 to pay" in cast.signed_in(member).get(url("own_money", member)).text


def test_amounts_are_exact_and_a_mistake_is_reversed_once(club, owner, member):
    client = cast.signed_in(owner)
    for amount in ("0.10", "0.20", "19.99"):
        submit(client, url("money_account", owner, member.pk), amount=amount)
    assert owed(member) == [-2029]
    assert (
        "decimal places"
        in submit(client, url("money_account", owner, member.pk), amount="1.005").text
    )
    wrong = member.money.first()
    ledger.reverse(wrong, by=owner)
    with pytest.raises(Refused, match="reversed already"):
        ledger.reverse(wrong, by=owner)
    assert (owed(member), member.money.count()) == ([-30], 4)
    assert 'Payment, reversed",,-19.99' in client.get(url("export_money", owner, "csv")).text


def test_merging_and_erasing_keep_the_totals(club, owner, member):
    twin = cast.player(club, "Milo Again", login=False, phone="01632 960001")
    ledger.add_line(member, "charge", 300, by=owner)
    ledger.add_line(twin, "charge", 450, "Milo’s mug", by=owner)
    merging.merge(member, twin)
    assert (owed(member), member.phone) == ([750], "01632 960001")
    erasing.erase(member)
    assert (ledger.total(club.money.all()), member.phone) == (750, "")
    assert "Milo" not in str(exports.money(club).rows)


def test_a_night_with_a_chip_value_ends_with_who_pays_whom(club, owner):
    season, client = loo_season(club), cast.signed_in(owner)
    submit(client, address("season_details", season), chip_value="0.05")
    round_ = seating.seat_round(season.nights.first(), people(club, 5))
    match = round_.matches.get()
    score(match, [30, -7, -23, 7, -7])
    ann, bob, cy, di, ed = (seat.player for seat in match.appearances.all())
    page = client.get(address("night_report", round_.night))
    assert page.context["payments"] == [(bob, di, 35), (cy, ann, 115), (ed, ann, 35)]
    assert "£1.15" in page.text


@pytest.mark.parametrize("seed", range(20))
def test_everyone_is_square_after_fewer_payments_than_people(seed):
    rng = Random(seed)
    net = {person: rng.randint(-20, 20) for person in range(1, rng.randint(2, 30))}
    net[0] = -sum(net.values())
    paid = payments(net)
    assert len(paid) < len(net)
    for payer, payee, amount in paid:
        net[payer] += amount
        net[payee] -= amount
    assert set(net.values()) == {0}


def test_an_amount_is_written_as_its_currency_is():
    assert [written(*one) for one in [(200, "£"), (-250, "€"), (120000, "kr")]] == [
        "£2",
        "−€2.50",
        "1,200 kr",
    ]
