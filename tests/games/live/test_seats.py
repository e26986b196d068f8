"""Names at a casual table, and giving a guest their seat back."""

import pytest

from clubs.accounts.logins import new_login
from games.models import Table
from tests.games.live.sockets import swapping
from tests.games.live.test_league_tables import Fixture


def names(socket):
    return [seat["name"] for seat in socket.room["seats"]]


def as_guests(venue):
    for user in venue.users:
        user.set_unusable_password()
        user.save()


async def guests_at(venue, game, **settings):
    await venue.casual(game, **settings)
    as_guests(venue)
    return [await venue.join(venue.row, user) for user in venue.users]


async def claiming(venue, seat):
    claimant = await venue.join(venue.row, new_login("Back again", is_guest=True))
    await claimant.ask("claim", seat=seat)
    await venue.settle()
    return claimant, claimant.room["claim"]


async def test_namesakes_are_told_apart_from_each_other_and_from_bots(venue):
    first, second, third = await venue.casual("loo", people=3)
    await second.ask("rename", name="ann")
    await first.ask("rename", name=" Ann ")
    await third.ask("rename", name="Echo")
    await venue.settle()
    assert names(first) == ["Ann", "ann (2)", "Echo (2)", "", ""]


@pytest.mark.parametrize("name", ["", " ", "guest", "a" * 31, "A\0", None, ["Ann"]])
async def test_a_bad_name_is_refused(venue, name):
    (only,) = await venue.casual("loo", people=1)
    assert (await only.ask("rename", name=name))["reason"]
    assert names(only)[0] == "Player 0"


async def test_a_name_is_no_way_to_talk_during_a_round(venue):
    first, *_ = await swapping(venue)
    assert "between two rounds" in (await first.ask("rename", name="Call now"))["reason"]


async def test_a_partner_gives_a_seat_back_with_its_book_and_a_rival_cannot(venue):
    first, rival, partner, _ = await guests_at(venue, "loser")
    await first.ask("book", action="notes", notes="Marmalade")
    await first.leave()
    claimant, claim = await claiming(venue, 0)
    assert (await rival.ask("grant", claim=claim))["type"] == "refused"
    assert (await claimant.ask("grant", claim=claim))["type"] == "refused"
    assert (claimant.room["seat"], claimant.all("book")) == (None, [])

    await partner.ask("grant", claim=claim)
    await venue.settle()
    assert (claimant.room["seat"], claimant.room["steward"]) == (0, True)
    assert claimant.book["notes"] == "Marmalade"
    assert (await partner.ask("grant", claim=claim))["type"] == "refused"
    assert Table.objects.get().opened_by.name == "Back again"

    old_phone = await venue.join(venue.row, venue.users[0])
    assert (old_phone.room["seat"], old_phone.room["steward"], old_phone.you) == (None, False, None)


async def test_with_no_partner_it_takes_most_of_those_who_are_there(venue):
    *others, last = await guests_at(venue, "loo")
    hand = last.you["hand"]
    await last.leave()
    claimant, claim = await claiming(venue, 4)
    for judge in (others[0], others[0], others[1]):
        await judge.ask("grant", claim=claim)
    await venue.settle()
    assert (claimant.you, claimant.room["claims"][0]["judges"]) == (None, [2, 3])

    await others[2].ask("grant", claim=claim)
    await venue.settle()
    assert (claimant.you["hand"], claimant.room["claims"]) == (hand, [])


async def test_while_its_holder_is_there_nobody_else_can_give_a_seat_away(venue):
    first, _, partner, _ = await guests_at(venue, "loser")
    claimant, claim = await claiming(venue, 0)
    assert (await partner.ask("grant", claim=claim))["type"] == "refused"
    await first.ask("grant", claim=claim)
    await venue.settle()
    assert (claimant.room["seat"], first.room["seat"], first.you) == (0, None, None)


async def test_a_claim_ends_when_its_claimant_leaves_or_another_gets_the_seat(venue):
    first, *_ = await guests_at(venue, "loser")
    (gone, _), (_, late), (_, granted) = [await claiming(venue, 0) for _ in range(3)]
    await gone.leave()
    await venue.settle()
    assert [claim["id"] for claim in first.room["claims"]] == [late, granted]
    await first.ask("grant", claim=granted)
    assert first.room["claims"] == []


async def test_only_a_watcher_can_ask_and_only_for_a_guests_seat(venue):
    first, _ = await guests_at(venue, "loser", people=2)
    assert "already have" in (await first.ask("claim", seat=1))["reason"]
    venue.users[1].set_password("a long pass phrase")
    venue.users[1].save()
    for seat in (1, 2, 4, "0"):
        assert (await claiming(venue, seat))[1] is None


async def test_at_a_league_match_seats_and_names_are_the_clubs(venue):
    fixture = Fixture()
    fixture.players[1].name = "Player 0"
    fixture.players[1].save()
    first, *_ = await fixture.start(venue)
    watcher = await venue.join(fixture.table, fixture.organiser.user)
    assert names(first)[:2] == ["Player 0", "Player 0 (2)"]
    assert (await watcher.ask("claim", seat=0))["type"] == "refused"
    assert (await first.ask("rename", name="Zed"))["type"] == "refused"
