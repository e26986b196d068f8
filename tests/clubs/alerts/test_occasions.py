"""Who is told of each thing that happens in a club, and when it stops being news."""

from datetime import timedelta

import pytest
from django.core.management import call_command
from django.test import Client

from clubs.alerts.wording import words_of
from clubs.league.scores import Score
from clubs.members import erasing
from clubs.models import Alert, Club, Job, Result
from clubs.models.alerts import Kind
from clubs.nights import attendance, calendar, fixtures
from clubs.nights.seating import seat_round
from clubs.notices import board, watching
from clubs.results import recording
from clubs.seasons import entries
from clubs.seasons.setup import delete_season
from clubs.tables.host import ClubHost
from clubs.tables.opening import table_for
from tests import cast
from tests.people import url

pytestmark = pytest.mark.usefixtures("clock")
DAY = timedelta(days=1)


@pytest.fixture
def match(club, ada, member):
    owls = cast.team(club, "Owls", [ada, member])
    return cast.fixture(cast.season(club, "loser"), owls, cast.team(club, "Foxes"))


@pytest.fixture
def night(club, ada, member):
    season = cast.season(club, "loo")
    for player in (ada, member):
        cast.entry(season, player=player)
    return calendar.add_night(season, cast.FIRST_NIGHT + DAY)


def told(kind):
    return sorted(Alert.objects.filter(kind=kind).values_list("player__name", flat=True))


def score(match, scores, by):
    return recording.record_result(match, Score(scores), source=Result.Source.FORM, by=by)


def test_serve_reminds_with_no_cron_and_the_command_doubles_nothing(night, ada, serve, mailoutbox):
    serve(hours=2)
    assert told(Kind.MATCH_SOON) == []
    serve(hours=1), serve(minutes=2)
    call_command("send_reminders")
    seat_round(night, [ada, *(cast.player(ada.club, f"Guest {n}") for n in range(4))])
    serve(minutes=1), serve(minutes=2)
    [letter] = mailoutbox
    assert "Friday 9 January at 19:30: Club night (Loo League)." in letter.body
    assert "Table 1" in words_of(ada.alerts.get())


def test_serve_doubles_nothing_that_the_command_sent_further_ahead(night, serve, mailoutbox):
    call_command("send_reminders", hours=48)
    serve(), serve(hours=4), serve(minutes=2)
    assert (len(mailoutbox), told(Kind.MATCH_SOON)) == (1, ["Ada Quill", "Milo Member"])


def test_a_club_in_which_nothing_changes_costs_no_job(match, serve):
    serve()
    outlooks = watching.look({})
    Job.objects.all().delete()
    watching.look(outlooks)
    assert not Job.objects.exists()


def test_a_change_of_mind_withdraws_a_reminder_and_repeats_none(match, ada, serve, mailoutbox):
    def say(can_come):
        attendance.answer(match.round.night, ada, can_come=can_come)
        serve(), serve(minutes=2)
        return len(mailoutbox)

    serve()
    assert [say(False), say(True), say(False), say(True)] == [0, 1, 1, 1]


def test_the_others_are_called_to_a_table_while_it_stands(match, ada, member):
    table = table_for(match, by=ada)
    assert told(Kind.TABLE_READY) == ["Foxes 1", "Foxes 2", "Milo Member"]
    assert table.get_absolute_url() in cast.signed_in(member).get(url("notices", member)).text
    # The match is nine hours off.
    assert not Alert.objects.filter(is_urgent=True).exists()
    score(match, [5, 2], ada)
    assert told(Kind.TABLE_READY) == []


def test_a_call_ends_when_its_player_sits_down_or_its_table_goes(match, ada, member, owner):
    table = table_for(match, by=ada)
    ClubHost().note_present(table, [member.user_id])
    assert list(Alert.objects.exclude(seen_at=None)) == [member.alerts.get()]
    entries.withdraw(match.away, annul=False, by=owner)
    assert told(Kind.TABLE_READY) == []


def test_a_result_goes_to_whoever_it_waits_for(match, ada, owner):
    score(match, [5, 2], ada)
    assert told(Kind.RESULT_TO_CONFIRM) == ["Foxes 1", "Foxes 2"]
    result = score(match, [2, 5], match.away.team.players.first())
    assert told(Kind.RESULT_TO_CONFIRM) == ["Olive Owner"]
    recording.strike_out_result(match, by=owner, seen=result.score.fingerprint)
    assert told(Kind.RESULT_TO_CONFIRM) == []


def test_of_two_changes_to_a_night_only_the_last_is_sent(night, owner, serve, mailoutbox):
    calendar.move_night(night, night.starts_at + DAY)
    calendar.cancel_night(night, "Snow")
    serve(minutes=2)
    assert told(Kind.NIGHT_CANCELLED) == ["Ada Quill", "Milo Member"]
    [letter] = mailoutbox
    assert "Loo League: Saturday 10 January at 19:30 is cancelled. Snow" in letter.body
    assert "is moved" not in letter.body


def test_a_match_that_is_moved_or_called_off_tells_its_players(match, owner):
    fixtures.postpone(match, match.starts_at + DAY, "")
    assert told(Kind.NIGHT_CANCELLED) == ["Ada Quill", "Foxes 1", "Foxes 2", "Milo Member"]
    delete_season(match.season)
    assert told(Kind.NIGHT_CANCELLED) == ["Ada Quill", "Foxes 1", "Foxes 2", "Milo Member"]
    assert words_of(Alert.objects.first()).endswith("is cancelled.")


def test_a_notice_is_told_as_it_now_stands(club, owner, ada, member, outsider, serve, mailoutbox):
    mended, mistaken = (board.post(club, text, is_pinned=False, by=owner) for text in "ab")
    board.change(mended, "Milo Member has the key", is_pinned=False)
    board.take_down(mistaken)
    assert told(Kind.NEW_NOTICE) == ["Ada Quill", "Milo Member"]
    erasing.erase(member)
    serve(minutes=2)
    assert "Former player 1 has the key" in mailoutbox[0].body


def test_organisers_hear_of_a_request_until_it_is_answered(club, owner, member):
    Club.objects.update(joining_token="join-us")
    Client().post("/join/join-us/", {"name": "Nell"})
    assert [(one.player, words_of(one)) for one in Alert.objects.all()] == [
        (owner, "Nell asks to join.")
    ]
    answering = url("join_answer", owner, club.join_requests.get().pk)
    cast.signed_in(owner).post(answering, {"as": "nobody"})
    assert not Alert.objects.exists()
