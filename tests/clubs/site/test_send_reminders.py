from datetime import timedelta

import pytest
import time_machine
from django.core.management import CommandError, call_command

from clubs.league.scores import Score
from clubs.models import Match, Player, Result
from clubs.nights import attendance
from clubs.results.recording import record_result
from tests import cast


@pytest.fixture(autouse=True)
def clock(settings):
    settings.HAS_MAIL = True
    with time_machine.travel(cast.FIRST_NIGHT - timedelta(hours=9)) as traveller:
        yield traveller


@pytest.fixture
def ada(club):
    return cast.player(club, "Ada O'Quill & Co", email="ada@example.org", login=False)


@pytest.fixture
def match(club, ada, member):
    owls = cast.team(club, "Owls <3", [ada, member])
    return cast.fixture(cast.season(club, "loser"), owls, cast.team(club, "Foxes"))


def test_each_reminder_is_sent_once_in_plain_text(match, mailoutbox):
    for _ in range(2):
        call_command("send_reminders")
    [letter] = mailoutbox
    assert letter.to == ["ada@example.org"]
    assert "Hello Ada O'Quill & Co" in letter.body
    assert "Thursday 8 January at 19:30: Owls <3 v Foxes" in letter.body
    assert match.get_absolute_url() in letter.body


def test_a_postponed_match_is_news_again_when_it_comes_round(match, mailoutbox, clock):
    call_command("send_reminders")
    Match.objects.update(starts_at=match.starts_at + timedelta(weeks=1))
    call_command("send_reminders")
    assert len(mailoutbox) == 1
    clock.shift(timedelta(weeks=1))
    call_command("send_reminders")
    assert "15 January" in mailoutbox[1].body


def test_an_opponent_is_asked_to_confirm_a_result(match, mailoutbox):
    rival = match.away.team.players.first()
    record_result(match, Score([5, 2]), source=Result.Source.FORM, by=rival)
    call_command("send_reminders")
    [letter] = mailoutbox
    assert "Please confirm this result: Foxes beat Owls <3" in letter.body


def test_a_player_with_no_address_in_the_club_is_reached_at_their_logins(member, match, mailoutbox):
    member.user.email = "milo@example.org"
    member.user.save()
    call_command("send_reminders")
    assert sorted(letter.to for letter in mailoutbox) == [["ada@example.org"], ["milo@example.org"]]


@pytest.mark.parametrize("excuse", ["cannot come", "wants none"])
def test_nobody_is_pestered(ada, match, mailoutbox, excuse):
    if excuse == "cannot come":
        attendance.answer(match.round.night, ada, can_come=False)
    else:
        Player.objects.update(wants_reminders=False)
    call_command("send_reminders")
    assert mailoutbox == []


def test_a_reminder_that_fails_is_tried_again(match, mailoutbox, settings):
    working, settings.EMAIL_BACKEND = settings.EMAIL_BACKEND, "tests.people.BrokenMail"
    with pytest.raises(CommandError, match="1 reminder will be tried again"):
        call_command("send_reminders")
    settings.EMAIL_BACKEND = working
    call_command("send_reminders")
    assert len(mailoutbox) == 1


def test_with_no_mail_server_the_command_says_what_to_set(settings):
    settings.HAS_MAIL = False
    with pytest.raises(CommandError, match="CLUBNIGHT_MAIL_URL"):
        call_command("send_reminders")
