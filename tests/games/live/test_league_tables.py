"""A club's match at a live table: who gets in, and what reaches the results."""

from datetime import timedelta

import pytest
import time_machine
from django.contrib.sessions.models import Session
from django.db import OperationalError
from django.utils import timezone

from clubs.league.scores import Score
from clubs.members import clubs, links
from clubs.models import Club, Player, Result
from clubs.nights import line_ups
from clubs.refusal import Refused
from clubs.results import recording
from clubs.seasons import setup
from clubs.site.tidying import tidy
from clubs.tables import open_tables
from clubs.tables.opening import abandon, table_for
from games.live.access import MOST_SOCKETS_EACH, SECONDS_BETWEEN_ROUNDS
from games.live.connection import Goodbye
from games.models import BookReader, SignalBook
from tests import cast, leagues
from tests.games.live.sockets import play_until


class Fixture:
    def __init__(self):
        self.club = Club.objects.create(name="Lantern Street Card Club", slug="lantern")
        self.players = [cast.player(self.club, f"Player {n}") for n in range(4)]
        self.organiser = cast.player(self.club, "Orla Organiser", role=Player.Role.ORGANISER)
        teams = [cast.team(self.club, f"Team {n}", self.players[n::2]) for n in (0, 1)]
        self.match = cast.fixture(cast.season(self.club, "loser"), *teams)
        self.table = table_for(self.match, by=self.players[0])

    async def start(self, venue, people=4):
        seats = [await venue.join(self.table, player.user) for player in self.players[:people]]
        for seat in range(people, 4):
            await seats[0].ask("bot", seat=seat)
        await venue.all_ready(seats)
        return seats


@pytest.fixture
async def fixture(venue):
    return Fixture()


async def test_players_get_their_seats_members_watch_and_outsiders_are_turned_away(venue, fixture):
    seats = await fixture.start(venue)
    watcher = await venue.join(fixture.table, cast.player(fixture.club, "Milo Member").user)
    outsider = await venue.join(fixture.table, cast.user("Otto Outsider"))
    assert [socket.room["seat"] for socket in seats] == [0, 1, 2, 3]
    assert (watcher.room["seat"], watcher.you, watcher.all("book")) == (None, None, [])
    assert outsider.close_code == Goodbye.NOT_ALLOWED


async def test_only_its_players_or_an_organiser_open_a_table_and_there_is_only_one(venue, fixture):
    assert table_for(fixture.match, by=fixture.players[3]) == fixture.table
    fixture.table.delete()
    with pytest.raises(Refused, match="Only this match"):
        table_for(fixture.match, by=cast.player(fixture.club, "Milo Member"))


async def test_each_side_has_its_own_teams_book(venue, fixture):
    seats = await fixture.start(venue)
    await seats[1].ask("book", action="notes", notes="Marmalade")
    await seats[1].ask("book", action="approve", request=seats[1].book["requests"][0]["id"])
    await venue.settle()
    assert [socket.book["notes"] for socket in seats] == ["", "Marmalade", "", "Marmalade"]
    assert fixture.match.away.team.book_id == SignalBook.objects.exclude(sealed="").get().pk


async def test_a_substitute_is_lent_the_book_for_this_table_alone(venue, fixture):
    fixture.players[2] = fixture.organiser
    line_ups.choose_side(fixture.match, 0, fixture.players[::2])
    fixture.table = table_for(fixture.match, by=fixture.organiser)
    await fixture.start(venue)
    lent = BookReader.objects.filter(table=fixture.table)
    assert [reader.user for reader in lent] == [fixture.organiser.user]


async def test_nobody_chooses_their_seat_or_has_a_rematch(venue, fixture):
    first = await venue.join(fixture.table, fixture.players[0].user)
    assert "settled" in (await first.ask("sit", seat=None))["reason"]
    first, *_ = await fixture.start(venue)
    await first.ask("concede")
    assert "casual" in (await first.ask("rematch"))["reason"]


async def test_a_clean_ending_is_a_confirmed_result(venue, fixture):
    seats = await fixture.start(venue)
    await play_until(venue, seats, lambda: seats[0].table["ending"])
    result = Result.objects.get()
    assert result.scores == seats[0].table["ending"]["scores"]
    assert (result.status, len(result.outcomes)) == ("confirmed", seats[0].view["round"])


async def test_the_last_move_and_the_result_are_stored_together_or_not_at_all(
    venue, fixture, monkeypatch
):
    seats = await fixture.start(venue)
    record = recording.record_live_result

    def die_afterwards(match, ending):
        record(match, ending)
        raise OperationalError("The power has gone")

    with monkeypatch.context() as patch:
        patch.setattr(recording, "record_live_result", die_afterwards)
        seats[0].send("concede")
        await venue.settle()
    assert not Result.objects.exists()

    again = await venue.join(fixture.table, fixture.players[0].user)
    assert again.table["ending"] is None
    await again.ask("concede")
    assert Result.objects.get().scores == [5, 0]


async def test_a_no_show_and_a_bots_help_go_to_the_organiser(venue, fixture):
    seats = await fixture.start(venue, people=3)
    await play_until(venue, seats, lambda: seats[0].table["ending"])
    result = Result.objects.get()
    assert result.awaits_organiser
    assert (result.score.no_shows, result.score.bot_seats) == ([3], [3])


async def test_an_organiser_can_call_off_a_match_unless_they_are_playing(venue, fixture):
    Player.objects.filter(pk=fixture.players[0].pk).update(role=Player.Role.OWNER)
    seats = await fixture.start(venue)
    assert (await seats[0].ask("abandon"))["type"] == "refused"
    await (await venue.join(fixture.table, fixture.organiser.user)).ask("abandon")
    assert Result.objects.get().status == "abandoned"


async def test_a_match_that_everyone_left_goes_to_the_organiser_in_time(venue, fixture):
    await fixture.start(venue)
    await venue.restart()
    tidy()
    assert not Result.objects.exists()
    with time_machine.travel(timezone.now() + timedelta(days=3)):
        tidy()
        tidy()
    assert Result.objects.get().status == "abandoned"


def sign_out(player):
    Session.objects.filter(
        pk__in=[
            s.pk
            for s in Session.objects.all()
            if s.get_decoded()["_auth_user_id"] == str(player.user_id)
        ]
    ).delete()


def remove(player):
    Player.objects.filter(pk=player.pk).update(left_at=timezone.now())


def revoke_link(player):
    link = links.personal_link(player)
    link.used_at = timezone.now()
    link.save()
    links.revoke_link(player)


@pytest.mark.parametrize("lose_access", [sign_out, remove, revoke_link])
async def test_losing_access_ends_an_open_socket(venue, fixture, lose_access):
    seats = await fixture.start(venue)
    lose_access(fixture.players[1])
    await venue.wait(2 * SECONDS_BETWEEN_ROUNDS)
    assert [socket.close_code for socket in seats] == [None, Goodbye.TRY_AGAIN, None, None]


async def test_one_person_can_hold_only_so_many_sockets(venue, fixture):
    user = fixture.organiser.user
    sockets = [await venue.join(fixture.table, user) for _ in range(MOST_SOCKETS_EACH + 1)]
    assert [socket.close_code for socket in sockets[-2:]] == [None, Goodbye.TOO_MANY]
    await sockets[0].leave()
    assert (await venue.join(fixture.table, user)).close_code is None


def change_the_rules(fixture):
    setup.change_rules(fixture.match.season, {"foul": "card"}, {})


def delete_the_club(fixture):
    # A login that has no other club would be deleted too.
    Club.objects.create(name="Elsewhere", slug="elsewhere").players.create(
        name="Player 0", user=fixture.players[0].user
    )
    clubs.delete_club(fixture.club)


def enter_a_paper_result(fixture):
    recording.record_result(
        fixture.match, Score([5, 2]), source=Result.Source.FORM, by=fixture.organiser
    )


@pytest.mark.parametrize("clear_away", [change_the_rules, delete_the_club, enter_a_paper_result])
async def test_nobody_is_left_waiting_at_a_table_that_has_gone(venue, fixture, clear_away):
    waiting = await venue.join(fixture.table, fixture.players[0].user)
    clear_away(fixture)
    await venue.wait(2 * SECONDS_BETWEEN_ROUNDS)
    assert waiting.close_code == Goodbye.TRY_AGAIN
    again = await venue.join(fixture.table, fixture.players[0].user)
    assert again.close_code == Goodbye.NOT_ALLOWED


async def test_a_ladder_game_that_was_called_for_counts_for_the_ladder(venue):
    club = Club.objects.create(name="Lantern Street Card Club", slug="lantern")
    first, *rest = players = [cast.player(club, f"Player {n}") for n in range(5)]
    ladder = leagues.season_of(club, "loo", "ladder", rules={"deals": 1})
    opened = open_tables.call_for_players(ladder.league.game, 5, ladder, by=first)
    for player in rest:
        open_tables.sit_down(opened, by=player)
    seats = [await venue.join(ladder.matches.get().table, player.user) for player in players]
    await venue.all_ready(seats)
    await play_until(venue, seats, lambda: seats[0].table["ending"])

    result = Result.objects.get()
    assert (result.status, result.scores) == ("confirmed", seats[0].table["ending"]["scores"])
    rows = leagues.rows(ladder)
    lines = [rows[str(player)].line for player in result.match.entrants]
    assert [line.played for line in lines] == [1] * 5
    assert max(result.scores) > min(result.scores)
    best, worst = (lines[result.scores.index(end(result.scores))] for end in (max, min))
    assert best.score > worst.score


async def test_nobody_can_weaken_the_bot_that_partners_a_rival(venue, fixture):
    mine, theirs, _ = [await venue.join(fixture.table, one.user) for one in fixture.players[:3]]
    await mine.ask("bot", seat=3, level=1)
    assert mine.table["bots"] == [None, None, None, 2]
    await theirs.ask("bot", seat=3, level=3)
    await theirs.ready()
    assert "its own team" in (await mine.ask("bot", seat=3, level=2))["reason"]
    assert "is ready" in (await mine.ask("back", seat=3))["reason"]
    assert mine.table["bots"] == [None, None, None, 3]


async def test_a_table_that_an_organiser_abandons_reloads_without_an_error(venue, fixture, caplog):
    first, *_ = await fixture.start(venue)
    abandon(type(fixture.match).objects.get(), by=fixture.organiser)
    first.send("concede")
    assert await first.until(lambda: first.close_code) == Goodbye.TRY_AGAIN
    assert [record for record in caplog.records if record.levelname == "ERROR"] == []
    assert Result.objects.get().status == Result.Status.ABANDONED
