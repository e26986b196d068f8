"""What would keep a round from ending, with no organiser to see to it."""

from collections.abc import Iterable

from clubs.league.scores import forfeit
from clubs.models import CheckIn, Lobby, Match, Player, Result
from clubs.models.sides import sides_of
from clubs.nights import seating
from clubs.online import bots, drawing
from clubs.online.tonight import Tonight
from clubs.results import recording
from games.live import caretaker
from games.live.folding import stored_sitting
from games.models import JournalEntry


def break_up_tables(tonight: Tonight) -> bool:
    """Those that will not start as they are. Returns whether there were any."""
    round_, broken = tonight.round, []
    assert round_
    for match in round_.matches.unstarted().with_people():
        if (sit_by := tonight.sit_by(match)) and tonight.now >= sit_by:
            absent = _unready(match)
            _check_out(tonight, absent)
            if not _award_forfeit(match, absent):
                broken.append(match)
        elif tonight.season.format.seats_players and _has_wrong_people(match, tonight):
            broken.append(match)
    if not broken:
        return False
    stranded = [seat.player for match in broken for seat in match.appearances.all()]
    round_.matches.filter(pk__in=[match.pk for match in broken]).delete()
    if not round_.matches.exists():
        seating.unseat_round(round_)
    else:
        # Unless they can be fitted in, they rest: the fault was not theirs.
        still_here = set(Tonight(tonight.night).present).intersection(stranded)
        round_.resting.add(*tonight.season.entries.filter(player__in=still_here))
    return True


def abandon_idle_tables(tonight: Tonight, lobby: Lobby) -> None:
    """If others are waiting on tables at which nothing has happened for the whole of the grace."""
    live = [match for match in tonight.unfinished if match.is_live]
    tables = [match.table for match in live if match.table]
    moves = JournalEntry.objects.filter(table__in=tables).count()
    playing = {seat.player for match in live for seat in match.appearances.all()}
    if moves != lobby.moves or playing.issuperset(tonight.present):
        lobby.moves, lobby.moved_at = moves, tonight.now
    elif tonight.now >= max(lobby.moved_at, lobby.steady_since) + tonight.season.grace:
        for table in tables:
            caretaker.abandon(table)


def check_out_the_vanished(tonight: Tonight) -> None:
    """Whoever did not see their last match through, and has not been heard from since it ended."""
    for match in (one for one in tonight.tables if hasattr(one, "result")):
        result, game = match.result, tonight.season.league.game
        marked = [
            seat.player
            for seat in match.appearances.all()
            if result.abandoned
            or seat.seat in result.bot_seats
            or game.side_of(seat.seat) in result.totals.forfeited
        ]
        check_ins = filter(None, map(tonight.check_in_of, marked))
        _check_out(tonight, [one.player for one in check_ins if one.seen_at < result.entered_at])


def _unready(match: Match) -> list[Player]:
    """Those of its people who have not said, at its live table, that they are ready."""
    assert match.table
    sitting = stored_sitting(match.table)
    ready = sitting.ready & sitting.people
    seats = match.appearances.all()
    return [seat.player for seat in seats if seat.seat not in ready and not seat.player.is_bot]


def _has_wrong_people(match: Match, tonight: Tonight) -> bool:
    """One of them has left, or a latecomer could have a bot's seat."""
    gone = {one.player for one in tonight.check_ins if one.state != CheckIn.State.IN}
    if any(seat.player in gone for seat in match.appearances.all()):
        return True
    return bots.has_bots(match) and tonight.takes_latecomers and drawing.has_latecomers(tonight)


def _award_forfeit(match: Match, absent: list[Player]) -> bool:
    """Against a team with nobody ready, if the other has someone. Either can dispute it."""
    missing = [side for side in sides_of(match) if set(side.players).issubset(absent)]
    if not match.season.format.has_teams or len(missing) != 1:
        return False
    recording.record_result(
        match, forfeit(missing[0].number), source=Result.Source.NO_SHOW, by=None
    )
    return True


def _check_out(tonight: Tonight, players: Iterable[Player]) -> None:
    theirs = CheckIn.objects.filter(lobby=tonight.lobby, player__in=players)
    theirs.filter(state=CheckIn.State.IN).update(state=CheckIn.State.MISSED, wants_bots=False)
