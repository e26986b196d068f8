"""The job that moves an online night on, every few seconds for as long as anyone is in its lobby.

It remembers nothing, and each step reads afresh under the club's lock. So it can be stopped at any
point, or run by two processes at once, and a round is still drawn once.
"""

from datetime import timedelta

from clubs.jobs.queue import add_job
from clubs.models import CheckIn, Lobby, Night
from clubs.online import calling, drawing, stalls
from clubs.online.tonight import Tonight, breather
from clubs.writes.services import service
from games.workers import Crew

BETWEEN_LOOKS = timedelta(seconds=1)
# A longer gap between two looks means that the server was down.
OUTAGE = timedelta(seconds=30)
# How long a night that has begun waits for enough people, or for any sign of life.
PATIENCE = timedelta(minutes=30)


def keep_running(night_id: int) -> None:
    add_job(run, night_id, crew=Crew.LOBBIES, after=BETWEEN_LOOKS)


def run(night_id: int) -> None:
    night = Night.objects.select_related("season__league__club").filter(pk=night_id).first()
    # Apart, since the tables of people who were moved are dropped only as that change ends.
    if night and _move_on(night):
        _call_tables(night)
        keep_running(night_id)


@service
def _move_on(night: Night) -> bool:
    """Returns whether there may be more to do. If not, the next check-in starts the job again."""
    tonight = _afresh(night)
    if not (tonight and tonight.is_open and (lobby := tonight.lobby)):
        return False
    if tonight.now - lobby.looked_at > OUTAGE:
        lobby.steady_since = tonight.now
    lobby.looked_at = tonight.now
    if tonight.has_begun:
        _take_next_step(tonight, lobby)
    lobby.save()
    is_in_use = tonight.present or tonight.round or tonight.matches.started().exists()
    return bool(is_in_use) and not lobby.ended_at


def _call_tables(night: Night) -> None:
    if (tonight := _afresh(night)) and tonight.is_open and tonight.has_begun:
        calling.open_tables(tonight)


def _take_next_step(tonight: Tonight, lobby: Lobby) -> None:
    if _is_deserted(tonight, lobby):
        _give_up(tonight, lobby)
    elif tonight.unfinished:
        lobby.resumes_at = None
        stalls.abandon_idle_tables(tonight, lobby)
        has_changed = stalls.break_up_tables(tonight)
        drawing.fit_in(Tonight(tonight.night) if has_changed else tonight, has_changed=has_changed)
    elif tonight.is_drawing:
        _draw(tonight, lobby)
    elif tonight.fixtures.exists():
        lobby.resumes_at = None
    elif lobby.resumes_at is None:
        lobby.resumes_at = tonight.now + breather()
    elif lobby.resumes_at <= tonight.now:
        lobby.ended_at = tonight.now


def _draw(tonight: Tonight, lobby: Lobby) -> None:
    stalls.check_out_the_vanished(tonight)
    if drawing.draw_round(Tonight(tonight.night)):
        lobby.resumes_at = None
    elif lobby.resumes_at and tonight.now >= max(lobby.resumes_at, lobby.steady_since) + PATIENCE:
        _give_up(tonight, lobby)


def _is_deserted(tonight: Tonight, lobby: Lobby) -> bool:
    signs = [one.seen_at for one in tonight.check_ins]
    return tonight.now >= max(tonight.night.starts_at, lobby.steady_since, *signs) + PATIENCE


def _give_up(tonight: Tonight, lobby: Lobby) -> None:
    """A night on which nothing was played can still begin, if enough come after all."""
    if tonight.matches.started().exists():
        lobby.ended_at = tonight.now
    else:
        lobby.check_ins.update(state=CheckIn.State.LEFT)
        if tonight.round:
            stalls.break_up_tables(Tonight(tonight.night))


def _afresh(night: Night) -> Tonight | None:
    found = Night.objects.select_related("season__league__club").filter(pk=night.pk).first()
    return Tonight(found) if found else None
