"""What is sent, and when: once, never stale, not at night, and only as the member chooses."""

import re

import pytest
from django.test import Client

from clubs.alerts import outbox
from clubs.alerts.raising import withdraw
from clubs.models import Alert, User
from clubs.models.alerts import Kind, Way
from tests import cast
from tests.clubs.alerts.conftest import tell
from tests.html_forms import Page
from tests.people import url

pytestmark = pytest.mark.usefixtures("clock")


def test_news_that_comes_together_shares_one_letter(ada, serve, mailoutbox):
    assert [tell(ada), tell(ada)] == [[ada], []]
    serve(minutes=1)
    tell(ada, key="more", text="And a spoon")
    serve(minutes=1), serve(hours=1)
    [letter] = mailoutbox
    assert letter.subject == "A new notice · Lantern Street Card Club (and 1 more)"
    assert re.findall("mug|spoon", letter.body) == ["mug", "spoon"]


def test_night_and_times_are_by_the_readers_clock(ada, serve, mailoutbox):
    User.objects.update(time_zone="America/Los_Angeles")
    # It is 02:30 there.
    tell(ada, text=["Play on ", cast.FIRST_NIGHT])
    serve(hours=5, minutes=29)
    assert mailoutbox == []
    serve(minutes=1)
    assert "Play on Thursday 8 January at 11:30 Los Angeles time" in mailoutbox[0].body


def test_at_night_only_what_is_about_to_start_is_sent(ada, serve, mailoutbox):
    serve(hours=12)
    tell(ada, key="stale by morning", lasts=3)
    tell(ada, kind=Kind.MATCH_SOON, key="soon", text="You play", lasts=3)
    tell(ada, kind=Kind.NUDGE, key="nudge", text="Come", urgent=True)
    serve(), serve(minutes=119)
    assert len(mailoutbox) == 1
    serve(minutes=1), serve(hours=10)
    assert [letter.body.splitlines()[2] for letter in mailoutbox] == ["Come", "You play"]
    assert not any("mug" in letter.body for letter in mailoutbox)


@pytest.mark.parametrize("ending", ["mended", "stale", "withdrawn"])
def test_a_letter_that_fails_goes_later_if_it_still_holds(ada, serve, mailoutbox, settings, ending):
    working, settings.EMAIL_BACKEND = settings.EMAIL_BACKEND, "tests.people.BrokenMail"
    tell(ada, lasts=1)
    serve(minutes=2)
    assert "not answering" in ada.letters.get().problem
    settings.EMAIL_BACKEND = working
    if ending == "withdrawn":
        withdraw("news")
    serve(minutes=60 if ending == "stale" else 1)
    assert len(mailoutbox) == (ending == "mended")


def test_two_workers_cannot_take_one_alert_but_a_dead_ones_is_sent(ada, serve, mailoutbox):
    tell(ada, urgent=True)
    mine, theirs = list(outbox.due(Way.MAIL)), list(outbox.due(Way.MAIL))
    assert (len(outbox.take(mine)), outbox.take(theirs)) == (1, [])
    serve(minutes=4)
    assert mailoutbox == []
    serve(minutes=1)
    assert len(mailoutbox) == 1


def test_what_is_seen_in_the_app_is_not_sent_and_is_nobody_elses(ada, member, serve, mailoutbox):
    tell(ada, text="Bring <b>a mug</b>")
    own, other, ids = cast.signed_in(ada), cast.signed_in(member), {"ids": Alert.objects.get().pk}
    other.post("/alerts/seen/", ids)
    assert "mug" not in other.get("/alerts/").text
    assert " new alert<" in own.get("/").text
    assert "Bring &lt;b&gt;a mug" in own.get("/alerts/").text
    own.post("/alerts/seen/", ids)
    serve(minutes=2)
    assert " new alert<" not in own.get("/").text
    assert mailoutbox == []


def test_a_member_chooses_for_each_kind(ada, serve, mailoutbox):
    assert tell(ada, kind=Kind.GAME_WANTED) == []
    client = cast.signed_in(ada)
    [form] = Page(client.get(url("alert_choices", ada))).forms
    form.fill(game="mail", notice="app", nudge="off").send(client)
    for kind in (Kind.GAME_WANTED, Kind.NEW_NOTICE, Kind.NUDGE):
        tell(ada, kind=kind, key=kind)
    serve(minutes=2)
    assert sorted(ada.alerts.values_list("kind", flat=True)) == ["game", "notice"]
    assert [letter.subject for letter in mailoutbox] == [f"Anyone for a game? · {ada.club}"]


def test_one_press_unsubscribes_with_no_sign_in(ada, serve, mailoutbox):
    tell(ada, urgent=True)
    serve()
    headers, stranger = mailoutbox[0].extra_headers, Client(enforce_csrf_checks=True)
    link = headers["List-Unsubscribe"].strip("<>")
    assert link in mailoutbox[0].body
    path = link[link.index("/unsubscribe/") :]
    assert stranger.post(path.replace(f"/{ada.pk}.", f"/{ada.pk + 1}.")).status_code == 404
    page = stranger.get(path).text
    assert "Stop the emails" in page
    assert "Ada" not in page

    tell(ada, key="on its way")
    assert stranger.post(path, {"List-Unsubscribe": "One-Click"}).status_code == 200
    serve(hours=1)
    assert len(mailoutbox) == 1
    assert "Stop the emails" in stranger.post(path, {"undo": 1}, follow=True).text
