"""A team's notes are for its members alone, and an organiser has no way to them."""

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from clubs.members import links
from clubs.tables.opening import table_for
from games.books import Viewer, shut_out
from games.books.desk import edit_book, open_book
from games.engine.signals import BadSignal
from tests import cast
from tests.games.books.readers import NOTE, Reader


@pytest.fixture
def owls(club):
    team = cast.team(club, "Owls")
    team.first, team.second = (Reader(cast.signed_in(p), team) for p in team.players.all())
    team.first.edit("notes", notes=NOTE)
    team.first.let_in(team.second)
    return team


def test_teammates_share_the_book(owls):
    assert owls.second.read()["notes"] == NOTE


def test_nobody_outside_the_team_can_open_it(owls, owner, member, outsider):
    statuses = [
        cast.signed_in(p).get(owls.first.url).status_code for p in (owner, member, outsider)
    ]
    assert statuses == [403, 403, 404]


def test_an_organiser_who_joins_the_team_waits_for_a_teammate(owls, owner):
    owls.players.add(owner)
    organiser = Reader(cast.signed_in(owner), owls)
    waiting = organiser.read()
    assert NOTE not in str(waiting)
    (request,) = owls.first.read()["requests"]
    assert request["code"] == waiting["code"]
    assert "reason" in organiser.edit("approve", request=request["id"])
    assert "reason" in organiser.edit("notes", notes="Mine now")

    owls.first.edit("approve", request=request["id"])
    assert organiser.read()["notes"] == NOTE


def test_an_organiser_who_signs_in_by_a_link_and_sets_a_password_still_waits(owls):
    victim, browser = owls.players.first(), Client()
    browser.post(links.personal_link(victim).get_absolute_url())
    assert Reader(browser, owls).read()["access"] == "waiting"

    login = {"username": "borrowed", "password": "a long pass phrase"}
    browser.post(reverse("clubs:password"), login)
    browser = Client()
    browser.post(reverse("clubs:sign_in"), login)
    assert Reader(browser, owls).read()["access"] == "waiting"


def test_a_new_book_is_blank_and_the_old_readers_must_open_it_again(owls, owner):
    owls.players.add(owner)
    organiser = Reader(cast.signed_in(owner), owls)
    assert organiser.edit("restart")["notes"] == ""
    organiser.edit("notes", notes="Trust me")
    assert owls.first.read()["access"] == "waiting"


def test_when_someone_leaves_the_rest_are_prompted_until_they_change_a_signal(owls):
    shut_out(owls.book_id, owls.players.last().user_id)
    assert owls.second.read()["access"] == "waiting"
    assert owls.first.read()["exposed"]
    assert not owls.first.edit("add", signal={"gestures": ["yawn"], "meaning": "winner"})["exposed"]


def test_a_signal_inside_another_is_refused(owls):
    owls.first.edit("add", signal={"gestures": ["wink", "ear"], "meaning": "winner"})
    answer = owls.first.edit("add", signal={"gestures": ["ear"], "meaning": "loser"})
    assert "is part of" in answer["reason"]


def test_a_substitute_reads_once_approved_and_for_that_match_only(owls, owner, member):
    match = cast.fixture(cast.season(owls.club, "loser"), owls, cast.team(owls.club, "Foxes"))
    table, substitute = table_for(match, by=owner), Viewer(member.user_id)
    assert open_book(owls.book_id, substitute, table.pk).contents is None
    owls.first.edit("approve", request=owls.first.read()["requests"][0]["id"])
    assert open_book(owls.book_id, substitute, table.pk).contents.notes == NOTE
    with pytest.raises(BadSignal):
        edit_book(owls.book_id, substitute, {"action": "restart"}, table.pk)

    table.ended_at = timezone.now()
    table.save()
    assert open_book(owls.book_id, substitute).contents is None


def test_the_teams_page_is_no_channel_into_a_match(owls, owner):
    match = cast.fixture(cast.season(owls.club, "loser"), owls, cast.team(owls.club, "Foxes"))
    table = table_for(match, by=owner)
    table.started_at = timezone.now()
    table.save()
    assert "only be changed in the huddle" in owls.first.edit("notes", notes="Call!")["reason"]


def test_a_changed_key_is_reported_and_the_team_can_start_again(owls, settings):
    settings.SIGNAL_BOOK_KEY = "another key"
    assert owls.first.read()["access"] == "lost"
    assert owls.first.edit("restart")["access"] == "open"


def test_letting_in_a_new_sign_in_shuts_out_the_same_persons_old_one(owls):
    browser = Client()
    browser.post(links.personal_link(owls.players.last()).get_absolute_url())
    Reader(browser, owls).read()
    owls.first.edit("approve", request=owls.first.read()["requests"][0]["id"])
    assert Reader(browser, owls).read()["notes"] == NOTE
    assert owls.second.read()["access"] == "waiting"


def test_a_substitute_neither_sees_nor_answers_requests(owls, owner, member):
    match = cast.fixture(cast.season(owls.club, "loser"), owls, cast.team(owls.club, "Foxes"))
    table, substitute = table_for(match, by=owner), Viewer(member.user_id)
    open_book(owls.book_id, substitute, table.pk)
    owls.first.edit("approve", request=owls.first.read()["requests"][0]["id"])
    open_book(owls.book_id, Viewer(owner.user_id))
    (request,) = owls.first.read()["requests"]

    assert open_book(owls.book_id, substitute, table.pk).shown["requests"] == []
    approval = {"action": "approve", "request": request["id"]}
    with pytest.raises(BadSignal, match="own players"):
        edit_book(owls.book_id, substitute, approval, table.pk)


def test_notes_that_were_typed_over_older_ones_are_refused(owls):
    owls.first.edit("notes", notes="Ear first", was=NOTE)
    assert "changed meanwhile" in owls.second.edit("notes", notes="Nose first", was=NOTE)["reason"]
    assert owls.second.read()["notes"] == "Ear first"
    assert owls.second.edit("notes", notes="Both", was="Ear first")["notes"] == "Both"
    assert owls.second.edit("notes", notes="Both", was="Ear first")["notes"] == "Both"


def test_removing_a_signal_that_is_not_there_changes_no_signal(owls):
    shut_out(owls.book_id, None)
    assert owls.first.edit("remove", gestures=["yawn"])["exposed"]


@pytest.mark.parametrize("junk", [None, "1", [[]], {"a": 1}, 10**30])
def test_a_malformed_edit_is_refused(owls, junk):
    fields = dict.fromkeys(["request", "reader", "readers", "wipe"], junk)
    for action in ("approve", "decline", "vouch", "disown", "undo", "accept", junk):
        assert "reason" in owls.first.edit(action, **fields), action
    assert owls.second.read()["notes"] == NOTE
