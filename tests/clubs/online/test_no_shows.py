"""Nudges, substitutes and forfeits, asked for as a table's page asks."""

from datetime import timedelta

import pytest

from clubs.league.scores import forfeit
from clubs.models import Alert, Match, Result, Season
from clubs.online import no_shows
from clubs.refusal import Refused
from clubs.results import recording
from clubs.seasons import any_time
from clubs.tables.opening import table_for
from clubs.tables.punctuality import due_at, note_present
from tests import cast, leagues
from tests.clubs.online.evenings import sitters, start


class Waiting:
    def __init__(self, match, clock):
        self.table = table_for(match, by=None)
        self.match, self.clock, self.players = match, clock, sitters(match)
        self.url = f"{leagues.address('usher', match)}?table={self.table.pk}"

    def stay(self, *stays):
        """Each is a seat, and the minutes after the match's time at which it came and went."""
        for minute in sorted({m for _, came, went in stays for m in range(came, went + 1)}):
            self.clock.move_to(leagues.FIRST + timedelta(minutes=minute))
            here = [self.players[seat] for seat, came, went in stays if came <= minute <= went]
            note_present(self.match, [player.user_id for player in here])

    def word(self, seat=0):
        return cast.signed_in(self.players[seat]).get(self.url).json()

    def offers(self, seat=0):
        return [action["label"] for action in self.word(seat)["actions"]]

    def do(self, what, seat=0, **fields):
        return cast.signed_in(self.players[seat]).post(self.url, {"do": what, **fields}).json()


@pytest.fixture
def waiting(club, clock):
    return Waiting(leagues.loser_season(club, 2, played="online").matches.get(), clock)


@pytest.mark.parametrize(
    ("stays", "refusal"),
    [
        ([(0, 0, 15)], None),
        ([(0, -30, 14)], "1 more minute in"),
        ([(0, 10, 24)], "1 more minute in"),
        ([(0, 10, 25)], None),
        ([(0, 16, 40)], "You came late"),
        # They looked in, and were not there for the wait.
        ([(0, 0, 1), (0, 15, 15)], "15 more minutes"),
        ([(0, 0, 15), (2, 16, 16)], "waiting at the match’s table"),
        ([(0, 0, 15), (3, 15, 15)], "none of your opponents"),
        ([(0, 12, 40), (1, 0, 10)], "came while you were away"),
        # An opponent cannot escape by looking in beforehand, or by walking out.
        ([(0, 0, 15), (1, -20, -19)], None),
        ([(0, 0, 19), (1, 4, 5)], "1 more minute in"),
        ([(0, 0, 20), (1, 4, 5)], None),
    ],
)
def test_a_forfeit_is_for_one_who_came_in_time_and_waited_in_vain(waiting, stays, refusal):
    waiting.stay(*stays)
    assert ("Claim the forfeit" in waiting.offers()) == (refusal is None)
    answer = waiting.do("claim")
    if refusal:
        assert refusal in answer["refusal"]
    assert [one.totals.forfeited for one in Result.objects.all()] == ([] if refusal else [[1]])


def test_a_claim_is_provisional_counts_once_and_can_be_disputed(waiting):
    waiting.stay((0, 0, 15))
    assert waiting.do("claim")["go"] == waiting.word()["go"]
    assert "refusal" in waiting.do("claim")
    result = Result.objects.get()
    assert (result.awaits_opponent, result.source) == (True, Result.Source.NO_SHOW)
    recording.deny_result(waiting.match, by=waiting.players[1], seen=result.totals.fingerprint)
    assert not Result.objects.get().counts


def test_online_a_player_may_give_up_a_match_by_form_but_not_take_one(waiting):
    with pytest.raises(Refused, match="claimed at the match’s table"):
        recording.record_result(waiting.match, forfeit(1), source="form", by=waiting.players[0])
    recording.record_result(waiting.match, forfeit(0), source="form", by=waiting.players[0])


def test_nothing_is_claimed_in_the_room_or_on_a_ladder(club, clock, waiting):
    players = waiting.players
    match = any_time.start_match(leagues.season_of(club, "loser", "ladder"), players, by=players[0])
    Season.objects.filter(pk=waiting.match.season_id).update(played="room")
    for table in (waiting, Waiting(match, clock)):
        table.stay((0, 0, 15))
        assert "refusal" in table.do("claim")


def test_a_later_round_is_due_only_when_its_players_are_free(club, clock):
    season = leagues.loser_season(club, 4, rounds_per_night=2, played="online")
    first, other, later, _ = season.matches.order_by("starts_at", "round__number")[:4]
    assert due_at(later) == leagues.FIRST + season.grace
    leagues.score(first, [0, 5])
    table_for(other, by=None)
    start(other)
    waiting = Waiting(later, clock)
    waiting.stay((0, 0, 40))
    assert "at another table" in waiting.do("claim")["refusal"]
    leagues.score(other, [0, 5])
    assert "15 more minutes" in waiting.do("claim")["refusal"]


def test_the_absent_are_nudged_once_it_is_time_and_not_too_often(waiting):
    nudges = Alert.objects.filter(kind="nudge")
    for minute, total in ((-1, 0), (0, 2), (4, 2), (5, 4)):
        waiting.stay((0, minute, minute), (1, minute, minute))
        waiting.do("nudge")
        assert nudges.count() == total
    assert {one.player for one in nudges} == set(waiting.players[2:])


def test_a_team_calls_for_its_own_substitute_and_the_first_to_answer_plays(waiting, member, owner):
    match, (_, rival, partner, _) = waiting.match, waiting.players
    match.away.team.players.add(stooge := cast.player(member.club, "Rita Reserve"))
    waiting.stay((0, 0, 0))
    assert "refusal" in waiting.do("substitute", player=rival.pk)
    assert "refusal" in waiting.do("substitute", player="²")
    waiting.do("substitute", player=partner.pk)
    assert {one.player for one in Alert.objects.filter(kind="substitute")} == {member, owner}
    for outsider in (stooge, rival):
        with pytest.raises(Refused):
            no_shows.step_in(match, outsider)

    leagues.submit(cast.signed_in(member), leagues.address("substitute", match))
    assert sitters(match)[2] == member
    assert not Alert.objects.filter(kind="substitute").exists()
    with pytest.raises(Refused):
        no_shows.step_in(match, owner)
    assert waiting.word()["go"] == Match.objects.get().table.get_absolute_url()


def test_a_seat_at_loo_is_offered_only_after_a_wait_and_only_until_its_player_comes(
    club, clock, member
):
    players = [cast.player(club, f"Player {n}") for n in range(5)]
    waiting = Waiting(cast.loo_table(cast.season(club, "loo"), players, leagues.FIRST), clock)
    waiting.stay((0, 0, 4))
    assert waiting.offers() == ["Nudge those missing"]
    waiting.stay((0, 5, 5))
    waiting.do("substitute", player=players[4].pk)
    waiting.stay((4, 6, 6))
    with pytest.raises(Refused):
        no_shows.step_in(waiting.match, member)
    clock.shift(60)
    no_shows.step_in(waiting.match, member)
    assert sitters(waiting.match) == [*players[:4], member]
