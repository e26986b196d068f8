"""Races an organiser's form, sent through its view, against a table that is starting or ending."""

import asyncio
import logging
import time
from collections import Counter, defaultdict

from django.contrib.messages import get_messages
from django.db import connection

from clubs.models import Club, Result
from games.live.consumer import LONGEST_BURST
from tests import cast
from tests.contention.audit import faults_of
from tests.html_forms import open_form

# The share of races in which another table of the same club is ending too.
WITH_A_NEIGHBOUR = 0.25
# In seconds. A form's own time is learnt, so that the table's move can fall anywhere within it.
HEAD_START, FIRST_GUESS = 0.04, 0.03
MOVES_IN_A_RACE = 10


class Errors(logging.Handler):
    """Whatever a view or a table logs as an error."""

    def __init__(self):
        super().__init__(logging.ERROR)
        self.seen = []

    def emit(self, record):
        error = repr(record.exc_info[1]) if record.exc_info else ""
        self.seen.append(f"{record.getMessage()} {error}")


class Races:
    def __init__(self, venue, rng):
        self.venue, self.rng = venue, rng
        # By kind of problem, and by the kind of stage and the name of the change.
        self.problems = defaultdict(list)
        self.outcomes = defaultdict(Counter)
        self.moves_elsewhere = 0
        self._allowance = 0
        self._form_times = {}
        self._errors = Errors()

    async def run(self, cases):
        logging.getLogger().addHandler(self._errors)
        await self.venue.casual("loser", people=1)
        for kind, name, is_ending in cases:
            self._case = f"{kind.__name__}, {name}, {'ending' if is_ending else 'starting'}"
            if self._allowance < MOVES_IN_A_RACE or self._bystander.close_code:
                await self._seat_bystander()
            await self._race(kind(), name, is_ending)
            while self._errors.seen:
                error = self._errors.seen.pop()
                self._note("deadlock" if "deadlock" in error else "error", error)
            while self.venue.sockets[-1] is not self._bystander:
                await self.venue.sockets.pop().leave()

    async def _seat_bystander(self):
        """Afresh, since a socket may send only so much while the clock stands still."""
        await self.venue.sockets.pop().leave()
        self._bystander = await self.venue.join(self.venue.row, self.venue.users[0])
        self._allowance = LONGEST_BURST - MOVES_IN_A_RACE

    async def _race(self, stage, name, is_ending):
        change, case = stage.changes()[name], (type(stage), name)
        socket, steward = await self._all_but_ready(stage, stage.table, stage.player.user)
        if is_ending:
            await _start(socket)
            # Nobody can concede at Loo, so an organiser calls the match off.
            socket = socket if stage.table.game.concede else steward
        neighbour = await self._neighbour(stage) if self.rng.random() < WITH_A_NEIGHBOUR else None
        client = cast.signed_in(change.by or stage.owner)
        client.raise_request_exception = False
        form = open_form(client, stage.address(change))
        if form is None:
            assert is_ending, f"{self._case}: the page has no form."
        else:
            answers = {
                n: a for n, a in change.answers.items() if n in form.controls or not is_ending
            }
            form.fill(**answers).complete()

        def delay():
            return self.rng.uniform(0, HEAD_START + self._form_times.get(case, FIRST_GUESS))

        ending = "concede" if stage.table.game.concede else "abandon"
        move = (ending, {}) if is_ending else ("ready", {"stage": "gathering"})
        sending = asyncio.ensure_future(asyncio.to_thread(self._send, form, client, case))
        is_saved, is_done, *_ = await asyncio.gather(
            sending,
            _ask(socket, *move, after=delay()),
            self._play_elsewhere(sending),
            *([self._end_neighbour(stage, *neighbour, delay())] if neighbour else []),
        )
        await self.venue.settle()
        self.outcomes[case][is_ending, is_saved, is_done] += 1
        is_abandoned = is_saved and change.route == "abandon_match"
        has_ended = is_abandoned or (is_ending and is_done)
        faults = faults_of(stage, was_told_started=is_ending or is_done, was_told_ended=has_ended)
        if not is_done and not is_saved:
            faults.append("neither the form nor the table got its way")
        if is_ending and not has_ended and _stands(stage.club):
            faults.append("it was not allowed to end")
        if is_ending and is_done and is_abandoned:
            faults.append("it ended twice")
        if faults:
            self._note("match", "; ".join(faults))

    async def _all_but_ready(self, stage, table, user):
        """One player, and bots that an organiser allows. None moves, as the clock stands still."""
        socket, steward = [await self.venue.join(table, one) for one in (user, stage.owner.user)]
        asked = [steward.send("bot", seat=seat) for seat in range(1, table.size)]
        for one in [*asked, steward.send("allow")]:
            answer = await steward.answer(one)
            assert answer["type"] == "done", answer
        return socket, steward

    async def _neighbour(self, stage):
        table, user = stage.neighbour()
        socket, _ = await self._all_but_ready(stage, table, user)
        await _start(socket)
        return table, socket

    def _send(self, form, client, case):
        if form is None:
            return False
        time.sleep(HEAD_START)
        began = time.monotonic()
        try:
            response = form.send(client)
        finally:
            connection.close()
        self._form_times[case] = time.monotonic() - began
        return response.status_code == 302 and _is_glad(response)

    async def _play_elsewhere(self, sending):
        while not sending.done() and self._allowance >= 2:
            self._allowance -= 2
            for request in ("pause", "resume"):
                if not await _ask(self._bystander, request, {}, after=0.02):
                    self._note("table", "a table outside the club lost a move")
                    return
                self.moves_elsewhere += 1

    async def _end_neighbour(self, stage, table, socket, delay):
        is_done = await _ask(socket, "concede", {}, after=delay)
        is_kept = is_done and Result.objects.filter(match__table=table).exists()
        if not is_kept and _stands(stage.club):
            self._note("table", "another of the club's tables could not end")

    def _note(self, kind, problem):
        self.problems[kind].append(f"{self._case}: {problem}")


async def _start(socket):
    await socket.ready()
    await socket.until(lambda: socket.table["stage"] != "gathering")


async def _ask(socket, request, fields, *, after):
    """Whether the table did it. If not, it has said why, or closed the socket."""
    await asyncio.sleep(after)
    since, asked = len(socket.received), socket.send(request, **fields)

    def answer():
        return next((m["type"] for m in socket.received[since:] if m.get("id") == asked), None)

    await socket.until(lambda: answer() or socket.close_code)
    return answer() == "done"


def _is_glad(response):
    return all(told.level_tag != "error" for told in get_messages(response.wsgi_request))


def _stands(club):
    return Club.objects.filter(pk=club.pk).exists()
