"""An organiser who goes on filling in forms during the faults, in a club whose tables are at play.

Each form is sent again until it is answered, as a person would. A deduction shows whether it
counted once, a result sets off the ratings' job, and an invitation a letter's.
"""

import asyncio
import time
from collections import Counter
from datetime import timedelta
from http.client import HTTPException
from itertools import count

from django.db.models import F
from django.db.transaction import atomic
from django.urls import reverse

from clubs.models import Deduction, Job, Ladder, PlayerRating, Result
from tests import cast
from tests.bench.pages import result_form
from tests.cluster.evening import despite_outages
from tests.html_forms import Page, open_form
from tests.web_client import WebClient

SECONDS_BETWEEN_FORMS = 1
PATIENCE = 120
SOONER = F("due_at") - timedelta(seconds=10)


class Office:
    def __init__(self, lane, mail):
        self.mail, self.club = mail, lane.organiser.club
        self._cookie = lane.watchers_cookie
        self._season = lane.season.league.seasons.create(name="On paper", team_size=1)
        self._season.divisions.create(name="First division")
        self._players = [cast.player(self.club, f"Paper {n}", login=False) for n in range(6)]
        self._reasons, self._matches, self._addresses = [], [], []
        self.is_closing, self.resent = False, 0

    @property
    def acknowledged(self):
        return len(self._reasons) + len(self._matches) + len(self._addresses)

    async def keep_working(self, url, tls):
        self._client = WebClient(url, tls, timeout=15, session=self._cookie)
        for number in count():
            for task in (self._enter_result, self._deduct, self._invite):
                await task(number)
                await asyncio.sleep(SECONDS_BETWEEN_FORMS)
            if self.is_closing:
                return

    async def audit(self):
        """Gives a sentence for each thing that is wrong, once the jobs have had their time."""
        deadline = time.monotonic() + PATIENCE
        while (faults := await despite_outages(self._faults)) and time.monotonic() < deadline:
            # Time passes for those that are waiting for a retry, or for a dead worker's lease.
            await despite_outages(lambda: Job.objects.exclude(tries=0).update(due_at=SOONER))
            await asyncio.sleep(1)
        return faults

    def _faults(self):
        stored = Counter(
            Deduction.objects.filter(entry__season=self._season).values_list("reason", flat=True)
        )
        faults = [
            f"“{one}” counted {stored[one]} times" for one in self._reasons if stored[one] != 1
        ]
        entered = set(Result.objects.values_list("match", flat=True))
        faults += [f"match {one} lost its result" for one in self._matches if one not in entered]
        unsent = set(self._addresses) - set(self.mail.recipients())
        faults += [f"no letter reached {address}" for address in unsent]
        rated = sum(one.played for one in PlayerRating.objects.filter(player=self._players[0]))
        if rated != len(self._matches):
            faults.append(f"{rated} of {len(self._matches)} results were rated")
        if Ladder.objects.filter(club=self.club).exclude(stale_from=None).exists():
            faults.append("the ratings are stale")
        return [f"{self.club.slug}: {fault}" for fault in faults]

    async def _enter_result(self, number):
        def lay():
            match = cast.loo_table(self._season, self._players)
            return match.pk, *result_form(match)

        match, address, answers = await despite_outages(atomic(lay))
        await self._send(address, address, answers)
        self._matches.append(match)

    async def _deduct(self, number):
        address, reason = self._at("deduct", self._season), f"Reason {number}"
        await self._send(address, address, {"entry": "Paper 0", "points": 1, "reason": reason})
        self._reasons.append(reason)

    async def _invite(self, number):
        email = f"{self.club.slug}-{number}@example.org"
        player, _ = await despite_outages(
            lambda: self.club.players.get_or_create(name=f"Newcomer {number}", email=email)
        )
        await self._send(self._at("member", player), self._at("member_link", player), {}, "mail")
        self._addresses.append(email)

    async def _send(self, page, to, answers, press=None):
        form, _ = await _persistently(lambda: open_form(self._client, page, to))
        form.fill(**{name: answer for name, answer in answers.items() if name in form.controls})
        answer, failures = await _persistently(lambda: form.send(self._client, press))
        assert not Page(answer).errors, Page(answer).errors
        self.resent += bool(failures)

    def _at(self, name, thing):
        return reverse(f"clubs:{name}", args=[self.club.slug, thing.pk])


async def _persistently(request):
    """Its answer, and how many times it failed first."""
    async with asyncio.timeout(PATIENCE):
        for failures in count():
            try:
                return await asyncio.to_thread(request), failures
            except (OSError, HTTPException):
                await asyncio.sleep(0.5)
    raise AssertionError
