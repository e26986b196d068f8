"""One record and one login for each person, and links that end when they should."""

import io

import openpyxl
import pytest
from django.test import Client

from clubs.members import erasing, links, merging, players
from clubs.models import Feed, Link, Player, User
from clubs.names import clean_name
from clubs.nights import seating
from clubs.refusal import Refused
from tests import cast
from tests.leagues import (
    address,
    loo_season,
    people,
    submit,
)
from tests.people import PASSWORD, follow, give_password, is_signed_in, issue_link, sign_in, url


@pytest.fixture
def organiser(club):
    return cast.player(club, "Orla Organiser", role="organiser")


def test_a_new_guest_whom_the_club_knows_is_offered_instead(club, owner):
    night, client = loo_season(club).nights.first(), cast.signed_in(owner)
    four, zoe = people(club, 4), cast.player(club, "Zoë Wren")
    ticked = [player.pk for player in four]
    form = submit(
        client, address("register", night), present=ticked, guests="zoe wren, Gus"
    ).context["form"]
    assert "Zoë Wren is on the club’s list already" in str(form.errors)
    assert (str(zoe.pk) in form["present"].value(), form["guests"].value()) == (True, "Gus")
    assert not club.players.filter(role="guest").exists()


def test_namesakes_are_told_apart_until_one_is_renamed(club, owner):
    first, second = players.add_players(club, [("Sam Pipit", ""), ("Sam Pipit", "")])
    season, client = loo_season(club, [first, second]), cast.signed_in(owner)
    round_ = seating.seat_round(season.nights.first(), [first, second, *people(club, 3)])
    pages = [
        address("season", season),
        address("register", round_.night),
        address("night", round_.night),
    ]
    pages += [
        address("enter_result", round_.matches.get()),
        url("members", owner),
        url("team_new", owner),
    ]
    for page in pages:
        text = client.get(page).text
        assert "Sam Pipit (1)" in text, page
        assert "Sam Pipit (2)" in text, page
    players.change_player(second, name="Samuel Pipit")
    assert "Sam Pipit (" not in client.get(pages[0]).text


def test_two_who_sat_apart_in_one_round_are_not_one_person(club):
    round_ = seating.seat_round(loo_season(club).nights.first(), people(club, 12))
    one, other = (match.appearances.first().player for match in round_.matches.all())
    with pytest.raises(Refused, match="at different tables in round 1"):
        merging.merge(one, other)


def test_a_merge_says_what_else_it_changes(club, owner, member, organiser):
    links.personal_link(organiser)
    Feed.objects.create(holder=organiser, scope="club")
    page = cast.signed_in(owner).get(
        url("member_merge", owner, member.pk), {"duplicate": organiser.pk}
    )
    for said in ("becomes an organiser", "printed card of Orla", "calendar links of Orla"):
        assert said in page.text


def test_a_merge_keeps_a_card_and_a_calendar_where_it_can(club, member):
    kept, carded = people(club, 2)
    card, feed = links.personal_link(carded), Feed.objects.create(holder=member, scope="player")
    merging.merge(kept, carded)
    assert Link.objects.get(token=card.token).player == kept
    merging.merge(kept, member)
    assert Client().get(feed.get_absolute_url()).status_code == 200


def test_erasing_someone_who_has_left_deletes_their_login(member):
    give_password(user := member.user)
    players.leave(member)
    erasing.erase(Player.objects.get(pk=member.pk))
    assert not User.objects.filter(username=user.username).exists()


def test_someone_who_is_taken_back_has_their_old_login(member):
    give_password(user := member.user)
    players.leave(member)
    players.take_back(Player.objects.get(pk=member.pk))
    assert sign_in(user.username).get(url("members", member)).status_code == 200


def test_a_login_is_deleted_by_its_holder_unless_it_owns_a_club(owner, member):
    for player, stays in ((owner, True), (member, False)):
        give_password(player.user)
        client = cast.signed_in(player)
        assert (
            "not your current password"
            in submit(client, "/account/delete/", current_password="no").text
        )
        submit(client, "/account/delete/", current_password=PASSWORD)
        assert User.objects.filter(pk=player.user_id).exists() == is_signed_in(client) == stays
    assert Player.objects.get(pk=member.pk).user is None


def test_a_reset_by_link_keeps_the_recovery_address(owner, member):
    member.user.email = "milo@example.org"
    give_password(member.user)
    submit(follow(issue_link(owner, member)), "/account/password/", password="a new password")
    assert is_signed_in(sign_in("MILO@example.org", "a new password"))


def test_each_of_a_couple_signs_in_with_their_shared_address(owner, member):
    for player in (owner, member):
        player.user.email = "home@example.org"
        player.user.set_password(f"{player} knows")
        player.user.save()
    for player in (owner, member):
        client = sign_in("home@example.org", f"{player} knows")
        assert client.get("/").wsgi_request.user == player.user
    assert not is_signed_in(sign_in("home@example.org", "neither"))


def test_a_members_link_ends_when_they_become_an_organiser(owner, organiser, member):
    link = issue_link(organiser, member)
    borrowed = follow(link)
    submit(cast.signed_in(owner), url("member", owner, member.pk), role="organiser")
    assert not is_signed_in(borrowed)
    assert not is_signed_in(follow(link))


@pytest.mark.parametrize(
    "stop", [players.leave, lambda one: players.change_player(one, role="member")]
)
def test_the_links_that_an_organiser_has_seen_end_with_their_role(club, owner, organiser, stop):
    made, seen, unseen = people(club, 3)
    theirs, looked_at, other = (
        issue_link(organiser, made),
        issue_link(owner, seen),
        issue_link(owner, unseen),
    )
    cast.signed_in(organiser).get(url("member", owner, seen.pk))
    at_home = follow(theirs)
    stop(organiser)
    assert [is_signed_in(follow(link)) for link in (theirs, looked_at, other)] == [
        False,
        False,
        True,
    ]
    assert links.link_with_code(theirs.code) is None
    assert is_signed_in(at_home)


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("Ann\uffff Lee", "Ann Lee"),
        ("Lantern\r\nStreet", "Lantern Street"),
        ("\u202eAnn\u2066", "Ann"),
        ("\u200b\u3164 \u200d", ""),
        ("Zoe\u0308", "Zoë"),
        ("क्\u200dष", "क्\u200dष"),
    ],
)
def test_a_name_is_cleaned(typed, kept):
    assert clean_name(typed) == kept


def test_no_name_breaks_a_workbook_or_a_calendar(club, owner):
    client = cast.signed_in(owner)
    submit(client, url("settings", owner), name="Lantern\nStreet")
    submit(client, url("members_add", owner), people="Ann\uffff Lee")
    players.add_players(club, [("Bo\uffff", "")])
    book = openpyxl.load_workbook(
        io.BytesIO(client.get(url("export_members", owner, "xlsx")).content)
    )
    assert [row[0] for row in book.active.values][1:3] == ["Ann Lee", "Bo"]
    feed = Feed.objects.create(holder=owner, scope="club")
    assert "NAME:Lantern Street" in client.get(feed.get_absolute_url()).text
    assert "has no name" in submit(client, url("members_add", owner), people="\u200b\u2800").text
