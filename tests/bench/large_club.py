"""An invented club with ten years behind it, written straight into the database.

Each 300 players run a Loser league and a Loo league: four seasons a year, in four divisions, which
comes to 20,000 matches. A larger club has more such leagues. Scores and hands are those of whole
matches between bots, used over and over. Import this only once Django is set up.
"""

import json
from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from itertools import count, product
from random import Random

from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.models import Max
from django.utils import timezone

from clubs.league.fixtures import round_robin
from clubs.league.scores import Score
from clubs.members.teams import add_teams
from clubs.models import (
    Appearance,
    Club,
    Entry,
    Ladder,
    League,
    LogLine,
    Match,
    Night,
    Player,
    Result,
    Round,
    Season,
    Team,
)
from clubs.ratings.rerating import rerate
from clubs.ratings.staleness import THE_BEGINNING
from clubs.seasons.setup import DIVISION_NAMES, new_entry
from games.bots.bot import Level
from games.bots.simulation import play_match
from games.engine.catalogue import GAMES
from tests import cast

PLAYERS, SEASONS, DIVISIONS = 300, 40, 4
# In each division.
TEAMS, LOO_ENTRANTS, LOO_TABLES = 12, 36, 5
SEATS = {"loser": 4, "loo": 6}
NIGHTS = {"loser": TEAMS - 1, "loo": 12}
# Of the last season, which is still running.
NIGHTS_TO_COME = 2
BOT_MATCHES = 12
FIRST_NAMES = "Ada Bram Cleo Dev Edie Finn Gita Hugo Ines Jory Kit Lena Milo Nell Omar"
SURNAME_STARTS = "Ace Ante Bluff Club Deal Flush Heart Jack Pam Pip Ruff Spade Trick Wink"
SURNAME_ENDS = "bury by combe den field ford ham hurst ley more ridge son stow ton worth"


@dataclass(frozen=True)
class LargeClub:
    club: Club
    # Has a login, and has played both games on every night: nobody's pages are longer.
    owner: Player
    # The owner's team, and by game the running season that the owner is in.
    team: Team
    seasons: dict[str, Season]


def large_club(times=1, *, rated=True, seasons=SEASONS):
    """Has `times` 300 players and 20,000 matches. Unless `rated`, its ratings are left stale."""
    with transaction.atomic():
        club = Club.objects.create(name=f"Large Card Club × {times}", slug=f"large-{times}")
        players = invented_players(club, PLAYERS * times)
        history = _History(club, seasons)
        sections = [history.section(n, players[n::times]) for n in range(times)]
        for number in range(seasons):
            running = [history.add_seasons(section, number) for section in sections]
        history.rows.finish()
        ladders = [club.ladders.create(game_key=key, stale_from=THE_BEGINNING) for key in GAMES]
    for ladder in ladders if rated else ():
        rerate(ladder.pk)
    return LargeClub(club, players[0], players[0].teams.get(), running[0])


def is_rated(club):
    return not Ladder.objects.filter(club=club).exclude(stale_from=None).exists()


def invented_players(club, how_many):
    parts = map(str.split, (FIRST_NAMES, SURNAME_STARTS, SURNAME_ENDS))
    names = [f"{first} {start}{end}" for first, start, end in product(*parts)]
    first, *others = Random(1).sample(names, how_many)
    owner = cast.player(club, first, role=Player.Role.OWNER)
    return [owner, *Player.objects.bulk_create(Player(club=club, name=name) for name in others)]


@dataclass(frozen=True)
class _Section:
    """300 players and their two leagues. The first player and the first team never miss."""

    leagues: dict[str, League]
    players: list[Player]
    rosters: dict[Team, list[Player]]


class _History:
    def __init__(self, club, seasons):
        self.club, self.last, self.rng, self.rows = club, seasons - 1, Random(2), _Rows()
        self.endings = {key: [_ending(key, n) for n in range(BOT_MATCHES)] for key in GAMES}
        self.match_ids = count((Match.objects.aggregate(last=Max("pk"))["last"] or 0) + 1)
        self.organiser = club.players.get(role=Player.Role.OWNER).pk

    def section(self, number, players):
        leagues = {
            key: self.club.leagues.create(name=f"{game.name} league {number + 1}", game_key=key)
            for key, game in GAMES.items()
        }
        pairs = [players[n : n + 2] for n in range(0, len(players), 2)]
        teams = add_teams(self.club, {f"{one} & {other}": [one, other] for one, other in pairs})
        return _Section(leagues, players, dict(zip(teams, pairs, strict=True)))

    def add_seasons(self, section, number):
        loser, loo = (self._season(section.leagues[key], number) for key in ("loser", "loo"))
        rounds = self._rounds(loser, number)
        for entries in self._enter(loser, list(section.rosters), TEAMS, number):
            self._play_fixtures(entries, rounds, section.rosters)
        rounds = self._rounds(loo, number)
        for entries in self._enter(loo, section.players, LOO_ENTRANTS, number):
            self._play_tables(entries, rounds)
        self.rows.write()
        return {"loser": loser, "loo": loo}

    def _season(self, league, number):
        return league.seasons.create(
            name=f"Season {number + 1}",
            team_size=2 if league.game.teams else 1,
            closed_at=None if number == self.last else self._night(number, -1),
        )

    def _night(self, season, to_come):
        """Tomorrow is the first of the running season's nights to come."""
        weeks = 13 * (self.last - season) + to_come + 1 - NIGHTS_TO_COME
        day = timezone.localdate() + timedelta(days=1) - timedelta(weeks=weeks)
        return datetime.combine(day, time(19, 30), self.club.zone)

    def _rounds(self, season, number):
        nights = Night.objects.bulk_create(
            Night(season=season, starts_at=self._night(number, to_come))
            for to_come in reversed(range(NIGHTS[season.league.game_key]))
        )
        return Round.objects.bulk_create(Round(night=night) for night in nights)

    def _enter(self, season, everyone, size, number):
        """Each division's entries. Every season a few entrants retire, and as many join."""
        stalwart, *others = everyone
        places = DIVISIONS * size - 1
        retired = (len(others) - places) * number // SEASONS
        entrants = [stalwart, *self.rng.sample(others[retired : retired + places], places)]
        for level in range(DIVISIONS):
            division = season.divisions.create(name=DIVISION_NAMES[level], level=level)
            entries = [new_entry(division, one) for one in entrants[level::DIVISIONS]]
            if season.closed_at:
                for rank, entry in enumerate(self.rng.sample(entries, size), start=1):
                    entry.final_rank = rank
                    entry.honour = {1: "champion", 2: "runner_up"}.get(rank, "")
            yield Entry.objects.bulk_create(entries)

    def _play_fixtures(self, entries, rounds, rosters):
        for round_, drawn in zip(rounds, round_robin(range(TEAMS)), strict=True):
            for table, pairing in enumerate(drawn.pairings):
                home, away = entries[pairing.home], entries[pairing.away]
                pairs = zip(rosters[home.team], rosters[away.team], strict=True)
                seated = [player.pk for pair in pairs for player in pair]
                number = home.division.level * TEAMS // 2 + table + 1
                self._match(home.division, round_, number, seated, home=home.pk, away=away.pk)

    def _play_tables(self, entries, rounds):
        stalwart, *others = (entry.player_id for entry in entries)
        division = entries[0].division
        for round_ in (one for one in rounds if one.night.starts_at < timezone.now()):
            present = [stalwart, *self.rng.sample(others, LOO_TABLES * SEATS["loo"] - 1)]
            self.rng.shuffle(present)
            for table in range(LOO_TABLES):
                number = division.level * LOO_TABLES + table + 1
                self._match(division, round_, number, present[table::LOO_TABLES])

    def _match(self, division, round_, number, seated, **teams):
        season, match, add = division.season, next(self.match_ids), self.rows.add
        is_played = round_.night.starts_at < timezone.now()
        at = connection.ops.adapt_datetimefield_value(round_.night.starts_at)
        place = {"season": season.pk, "division": division.pk, "round": round_.pk, "number": number}
        add(Match, id=match, starts_at=at, rules="{}" if is_played else None, **place, **teams)
        if not is_played:
            return
        for seat, player in enumerate(seated):
            add(Appearance, match=match, player=player, seat=seat)
        result, totals = self.rng.choice(self.endings[season.league.game_key])
        by = self.organiser
        add(Result, match=match, source="scorekeeper", entered_by=by, entered_at=at, **result)
        line = {"action": "entered", "sides": json.dumps([*teams.values()] or seated)}
        add(
            LogLine,
            club=self.club.pk,
            season=season.pk,
            match=match,
            by=by,
            at=at,
            after=totals,
            **line,
        )


def _ending(game_key, seed):
    """A result's columns, and its score as the log keeps it."""
    seats = SEATS[game_key]
    match = play_match(GAMES[game_key], seats, {}, [Level.REGULAR] * seats, seed).match
    columns = {"scores": json.dumps(match.scores), "outcomes": json.dumps(match.outcomes)}
    return columns | {"first_dealer": 0}, json.dumps(Score(match.scores).to_json())


class _Rows:
    """Values as the database takes them. Making a million models would take minutes."""

    def __init__(self):
        self._waiting = defaultdict(list)

    def add(self, model, **values):
        self._waiting[model, tuple(values)].append(tuple(values.values()))

    def write(self):
        quote = connection.ops.quote_name
        for (model, names), rows in self._waiting.items():
            meta = model._meta
            rest = [f for f in meta.concrete_fields if f.name not in (*names, "id")]
            defaults = tuple(f.get_db_prep_save(f.get_default(), connection) for f in rest)
            columns = [quote(field.column) for field in (*map(meta.get_field, names), *rest)]
            with connection.cursor() as cursor:
                cursor.executemany(
                    f"INSERT INTO {quote(meta.db_table)} ({', '.join(columns)}) "
                    f"VALUES ({', '.join(['%s'] * len(columns))})",
                    [row + defaults for row in rows],
                )
        self._waiting.clear()

    def finish(self):
        with connection.cursor() as cursor:
            for statement in connection.ops.sequence_reset_sql(no_style(), [Match]):
                cursor.execute(statement)
