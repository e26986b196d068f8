"""An online night whose job, pages and tables the test stands in for, on a clock that it moves."""

from datetime import timedelta

from django.utils import timezone

from clubs.models import Appearance, CheckIn, Lobby, Match, Night
from clubs.online import lobby, running
from clubs.online.tonight import BREATHER, Tonight
from games.live.folding import stored_sitting
from games.live.pages import Page, write_alone
from tests import cast, leagues


class Evening:
    def __init__(self, season, clock):
        self.night = Night.objects.select_related("season__league__club").filter(season=season)[0]
        self.clock, self.season = clock, season

    @classmethod
    def of(cls, club, clock, game="loser", draw="drive", entrants=(), **terms):
        terms = {"nights": 1, "rounds_per_night": 2, "played": "online"} | terms
        return cls(leagues.season_of(club, game, draw, entrants, **terms), clock)

    @property
    def now(self):
        return Tonight(self.night)

    @property
    def tables(self):
        return self.now.tables

    def arrive(self, count):
        club = self.season.league.club
        return self.check_in(
            [cast.player(club, f"Member {club.players.count():02}") for _ in range(count)]
        )

    def check_in(self, players):
        for player in players:
            lobby.check_in(self.night, player)
        return players

    def look(self):
        running.run(self.night.pk)

    def wait(self, gone=(), **time):
        """As if the server had been up, and the pages of all but those `gone` open, throughout."""
        self.clock.shift(timedelta(**time))
        Lobby.objects.update(looked_at=timezone.now())
        CheckIn.objects.exclude(player__in=gone).update(seen_at=timezone.now())
        self.look()

    def go_on(self, gone=()):
        self.wait(gone, seconds=1)
        self.wait(gone, seconds=BREATHER.total_seconds())

    def finish(self):
        for match in self.now.unfinished:
            seats = len(sitters(match))
            leagues.score(match, [5, 2] if self.season.league.game.teams else [0] * seats)


def sitters(match):
    return [seat.player for seat in Appearance.objects.filter(match=match)]


def write(match, *entries, starts=False):
    table = Match.objects.get(pk=match.pk).table
    before = after = stored_sitting(table)
    for entry in entries:
        after = after.after(entry)
    write_alone(Page(table, before.seq, entries, starts, after.ending))


def get_ready(match, seats):
    write(match, *({"event": "ready", "seat": seat} for seat in seats))


def start(match):
    get_ready(match, [n for n, player in enumerate(sitters(match)) if not player.is_bot])
    write(match, {"event": "proceed"}, starts=True)
