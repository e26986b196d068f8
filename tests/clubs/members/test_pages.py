import pytest

from clubs.members.forms.players import MOST_AT_ONCE
from clubs.models import Club, Player, Team, User
from games.models import BookReader, SignalBook, Table
from tests import cast
from tests.people import follow, is_signed_in, issue_link, url, user_of, written_book


def add(owner, people, **ticks):
    return cast.signed_in(owner).post(url("members_add", owner), {"people": people, **ticks})


@pytest.mark.parametrize(
    ("line", "name", "email"),
    [
        ("  Ada   Quill ", "Ada Quill", ""),
        ("Ada Quill, ada@example.org", "Ada Quill", "ada@example.org"),
        ("Ada Quill\tada@example.org", "Ada Quill", "ada@example.org"),
        ("Ada Quill <ada@example.org>", "Ada Quill", "ada@example.org"),
        ("ada@example.org; Łucja O’Quill (snr)", "Łucja O’Quill (snr)", "ada@example.org"),
    ],
)
def test_players_are_added_however_they_are_typed(owner, line, name, email):
    add(owner, f"{line}\r\n\r\nBram Tolley")
    added = owner.club.players.filter(user=None, role="member")
    assert set(added.values_list("name", "email")) == {(name, email), ("Bram Tolley", "")}


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        ("bram@example.org", "Line 2 has no name"),
        ("Bram bram@", "Line 2 has bram@, which is not an email address"),
        ("B" * 61, "Line 2 should be one player"),
        ("Bram, Cleo, Dev", "Line 2 should be one player"),
        ("Bram\n" * MOST_AT_ONCE, f"up to {MOST_AT_ONCE} players"),
        ("olive owner", "more than one olive owner"),
    ],
    ids=lambda value: value[:20],
)
def test_one_bad_line_adds_nobody_and_keeps_what_was_typed(owner, lines, reason):
    page = add(owner, f"Ada Quill\n{lines}").text
    assert reason in page
    assert "\nAda Quill\n" in page
    assert owner.club.players.count() == 1


def test_two_players_may_share_a_name(owner):
    add(owner, "Ada Quill\nAda Quill", namesakes="on", as_guests="on")
    assert owner.club.players.filter(name="Ada Quill", role="guest").count() == 2


def test_only_organisers_see_addresses(owner, member):
    cast.player(owner.club, "Ada", email="ada@example.org")
    assert "ada@example.org" in cast.signed_in(owner).get(url("members", owner)).text
    assert "ada@example.org" not in cast.signed_in(member).get(url("members", owner)).text


def test_the_owner_appoints_an_organiser(owner, member):
    details = {"name": member.name, "role": "organiser"}
    cast.signed_in(owner).post(url("member", owner, member.pk), details)
    assert cast.signed_in(member).get(url("members_add", owner)).status_code == 200


@pytest.mark.parametrize("by_organiser", [False, True])
def test_a_leaver_loses_the_club_and_the_signal_book(owner, member, by_organiser):
    team = cast.team(owner.club, "Owls", [owner, member])
    written_book(team)
    milo = cast.signed_in(member)
    client = cast.signed_in(owner) if by_organiser else milo
    page = (
        url("member_remove", owner, member.pk) if by_organiser else url("membership_leave", owner)
    )
    assert "stay in the club’s history" in client.get(page).text
    assert milo.get(url("members", owner)).status_code == 200

    client.post(page)

    assert milo.get(url("members", owner)).status_code == 404
    assert list(team.players.all()) == [owner]
    assert not BookReader.objects.filter(user=member.user)
    assert SignalBook.objects.get().is_exposed


def test_a_leaver_can_be_taken_back_but_the_old_link_stays_dead(owner):
    ada = cast.player(owner.club, "Ada", login=False)
    link, organiser = issue_link(owner, ada), cast.signed_in(owner)
    phone = follow(link)
    organiser.post(url("member_remove", owner, ada.pk))
    organiser.post(url("member_back", owner, ada.pk))
    assert not is_signed_in(phone)
    assert not is_signed_in(follow(link))
    assert follow(issue_link(owner, ada)).get(url("members", owner)).status_code == 200


@pytest.mark.parametrize("page", ["membership_leave", "membership_erase"])
def test_the_owner_must_hand_over_before_going(owner, page):
    assert "Hand the club over first" in cast.signed_in(owner).post(url(page, owner)).text
    assert Player.objects.current().get().user == owner.user


def test_standings_are_private_until_made_public(owner, client):
    assert client.get(url("club", owner)).status_code == 302
    details = {"name": "Lantern", "time_zone": "UTC", "has_public_standings": "on"}
    cast.signed_in(owner).post(url("settings", owner), details)
    assert client.get(url("club", owner)).status_code == 200
    assert client.get(url("members", owner)).status_code == 302


def test_deleting_a_club_takes_all_that_is_its_own_and_nothing_else(owner, outsider):
    club = owner.club
    match = cast.fixture(
        cast.season(club, "loser"), cast.team(club, "Owls"), cast.team(club, "Foxes")
    )
    match.table = Table.objects.create(kind="hosted", game_key="loser", size=4, first_dealer=0)
    match.save()
    cast.loo_table(cast.season(club, "loo"), club.players.all())
    theirs = cast.team(outsider.club, "Owls")
    by_link = user_of(follow(issue_link(owner, cast.player(club, "Ada", login=False))))
    client = cast.signed_in(owner)

    assert "name is Lantern" in client.post(url("club_delete", owner), {"name": "yes"}).text
    client.post(url("club_delete", owner), {"name": club.name.lower()})

    assert list(Club.objects.all()) == [outsider.club]
    assert (Team.objects.get(), SignalBook.objects.get()) == (theirs, theirs.book)
    assert not Table.objects.exists()
    assert not User.objects.filter(pk=by_link.pk)
    assert is_signed_in(client)


def test_an_organiser_is_told_of_namesakes_until_they_can_be_told_apart(club, owner, member):
    twin, warning = cast.player(club, member.name), f"More than one player is called {member}"
    assert warning in cast.signed_in(owner).get(url("members", owner)).text
    assert warning not in cast.signed_in(member).get(url("members", member)).text
    Player.objects.filter(pk=twin.pk).update(name="Milo B. Member")
    assert warning not in cast.signed_in(owner).get(url("members", owner)).text
