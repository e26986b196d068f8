"""The invented club whose data a release keeps. It is told through the release's own services."""

from datetime import UTC, datetime, timedelta
from itertools import combinations

from clubs.services import (
    accounts,
    attendance,
    closing,
    clubs,
    deductions,
    entries,
    feeds,
    fixtures,
    line_ups,
    links,
    members,
    playoffs,
    results,
    scorecards,
    seasons,
    seating,
    tables,
    teams,
)
from clubs.services.season_record import SeasonRecord
from django.contrib.sessions.backends.db import SessionStore

from clubs.league.scores import Score
from clubs.models import League, Season
from games.books import Viewer
from games.books.desk import edit_book, open_book
from games.bots.bot import Level
from games.engine.catalogue import GAMES
from games.tables import open_practice_table
from tests.remote import cookie_of

NOTES = "Tug the left ear twice, then say “Pam”."
TEAMS = ("Owls", "Foxes", "Hares", "Wrens", "Moles", "Toads")
AUTUMN = datetime(2025, 10, 2, 18, 30, tzinfo=UTC)
WINTER = datetime(2026, 2, 12, 19, 30, tzinfo=UTC)
WEEK = timedelta(weeks=1)
# Nothing at a table happens unless a player does it.
STILL = {"clock": "off", "fidgets": False, "talk": True}


def tell():
    """Does all but play the live matches, and says who is who."""
    story = Story()
    story.finished_loser_season()
    story.loser_season_in_its_playoffs()
    story.finished_loo_season()
    live = {"loser": story.running_loser_season(), "loo": story.running_loo_season()}
    owner, (owls, *_) = story.owner, story.teams
    reader, teammate = story.rosters[0]
    links.personal_link(story.people[-1])
    scopes = [("club", None), ("player", None), ("team", owls)]
    return {
        "club": story.club.get_absolute_url(),
        "seasons": [season.get_absolute_url() for season in Season.objects.order_by("pk")],
        "calendars": [feeds.feed_for(reader, *scope).get_absolute_url() for scope in scopes],
        "book": f"{owls.get_absolute_url()}signals.json",
        "notes": NOTES,
        "cookies": {
            "organiser": cookie_of(owner.user),
            "reader": cookie_of(reader.user),
            "teammate": cookie_of(teammate.user),
            "impostor": story.write_book(),
            "opponent": cookie_of(story.rosters[1][0].user),
            "loo_player": cookie_of(live["loo"][0].entrants[0].user),
            "visitor": "",
        },
        "finished": {game: story.open_table(first) for game, (first, _) in live.items()},
        "half_played": {game: story.open_table(second) for game, (_, second) in live.items()},
        "practice": open_practice_table(GAMES["loo"], owner.user.pk, Level.BEGINNER).pk,
    }


class Story:
    def __init__(self):
        host = accounts.new_login("Łucja Owner")
        self.club = clubs.found_club(host, name="Lantern Card Club", time_zone="Europe/London")
        clubs.change_club(self.club, has_public_standings=True)
        self.owner = self.club.players.get()
        names = [f"{first} {team[:-1]}" for team in TEAMS for first in ("Ada", "Zoë")]
        # Namesakes, and a name that a spreadsheet would take for a formula.
        names += ["Sam Spare", "Sam Spare", "=Eve, the “Ace”"]
        addresses = (f"member{n}@example.org" for n in range(len(names)))
        self.people = members.add_players(self.club, zip(names, addresses, strict=True))
        for player in self.people:
            members.change_login(player, accounts.new_login(player.name))
        self.rosters = [self.people[n : n + 2] for n in range(0, 2 * len(TEAMS), 2)]
        self.teams = [
            teams.form_team(self.club, *one) for one in zip(TEAMS, self.rosters, strict=True)
        ]

    def finished_loser_season(self):
        season = self.start("loser", "Autumn", [self.teams], AUTUMN, playoff_places=4)
        for one, other in combinations(range(5), 2):
            self.beat(season, one, other)
        self.beat(season, 5, 0)
        entries.withdraw(season.entries.get(team=self.teams[5]), annul=False, by=self.owner)
        self.draw_playoffs(season, AUTUMN + 6 * WEEK)
        for match in season.matches.filter(is_playoff=True).order_by("stage", "slot"):
            self.enter(match, [5, 3] if match.stage else [1, 5])
        self.close(season)

    def loser_season_in_its_playoffs(self):
        """It stops with one tie that lacks its away side, and one that lacks its home side."""
        season = self.start("loser", "Cup", [self.teams[:5]], AUTUMN + 9 * WEEK, playoff_places=5)
        for one, other in combinations(range(5), 2):
            self.beat(season, one, other)
        self.draw_playoffs(season, WINTER + 2 * WEEK)
        self.enter(self.meetings(season, 1, 2, is_playoff=True)[0], [5, 4])

    def running_loser_season(self):
        """Gives the two matches that will be played live."""
        divisions = [self.teams[:4], self.teams[4:]]
        season = self.start("loser", "Winter", divisions, WINTER, meetings=2, playoff_places=2)

        def meeting(one, other, which=0):
            return self.meetings(season, one, other)[which]

        line_ups.choose_side(meeting(0, 2), 1, [self.people[12], self.people[14]])
        self.beat(season, 0, 2)
        self.enter(meeting(1, 2), [2, 5], by=self.rosters[1][0])
        self.enter(meeting(1, 2), [5, 4], by=self.rosters[2][0])
        self.enter(meeting(1, 3), [0, 5], by=self.rosters[3][0])
        self.enter(meeting(0, 3), [5, 0], forfeited=[0])
        self.enter(meeting(2, 3), [0, 5], forfeited=[1])
        self.keep_score(meeting(1, 2, 1), {"side": 0, "word": "winner", "worth": 2})
        line_ups.choose_side(meeting(1, 3, 1), 0, [self.people[13], self.people[14]])
        fixtures.postpone(meeting(0, 3, 1), WINTER + 7 * WEEK + timedelta(days=1))
        tables.table_for(meeting(2, 3, 1), by=self.owner)
        self.beat(season, 4, 5)
        entries.withdraw(season.entries.get(team=self.teams[5]), annul=True, by=self.owner)
        deductions.deduct(season.entries.get(team=self.teams[0]), 1, "Late, twice", by=self.owner)
        return self.meetings(season, 0, 1)

    def finished_loo_season(self):
        season = self.start("loo", "Autumn", [self.people[:11]], AUTUMN, 2, playoff_places=5)
        for night in season.nights.all():
            for match in seating.seat_round(night, self.people[:11]).matches.all():
                self.enter_chips(match)
        self.draw_playoffs(season, AUTUMN + 3 * WEEK)
        self.enter_chips(season.matches.get(is_playoff=True))
        self.close(season)

    def running_loo_season(self):
        """Gives the two matches that will be played live."""
        players, rules = self.people[5:], {"deals": 3, "stake": 2}
        season = self.start("loo", "Winter", [players], WINTER, 6, rules=rules)
        first, second, third, tonight, next_week, _ = season.nights.all()
        guests = attendance.arrive(first, players, ["Gus Guest"])
        for match in seating.seat_round(first, [*players, *guests]).matches.all():
            self.enter_chips(match)
        disputed, scored = seating.seat_round(second, players).matches.all()
        one, other, *_ = disputed.entrants
        self.enter(disputed, [20, -10, -10, 0, 0], by=one)
        self.enter(disputed, [-10, 20, -10, 0, 0], by=other)
        self.keep_score(scored, {"stood": [0, 1], "tricks": [3, 2, 0, 0, 0]})
        played, postponed = seating.seat_round(third, players).matches.all()
        self.enter_chips(played)
        fixtures.postpone(postponed, WINTER + 4 * WEEK + timedelta(days=2))
        deductions.deduct(season.entries.get(player=players[0]), 2, "Revoked", by=self.owner)
        attendance.answer(next_week, players[1], can_come=False)
        return list(seating.seat_round(tonight, players).matches.all())

    def write_book(self):
        """Gives the cookie of someone who got into the writer's login with an organiser's link."""
        book, (writer, teammate) = self.teams[0].book_id, (one.user for one in self.rosters[0])
        viewer = Viewer(writer.pk, writer.credential)
        signal = {"gestures": ["wink", "ear"], "meaning": "winner"}
        edit_book(book, viewer, {"action": "add", "signal": signal})
        edit_book(book, viewer, {"action": "notes", "notes": NOTES})
        cookie = cookie_of(writer)
        session = SessionStore(cookie.partition("=")[2])
        session["credential"] = "from a link"
        session.save()
        open_book(book, Viewer(teammate.pk, teammate.credential))
        open_book(book, Viewer.of(writer.pk, session))
        return cookie

    def open_table(self, match):
        table = tables.table_for(match, by=self.owner)
        return {
            "table": table.pk,
            "match": match.pk,
            "season": match.season.get_absolute_url(),
            "cookies": [cookie_of(seat.player.user) for seat in line_ups.line_up(match)],
        }

    def start(self, game, name, divisions, first_night, nights=1, **terms):
        league, _ = League.objects.get_or_create(club=self.club, name=game.title(), game_key=game)
        size = 2 if game == "loser" else 1
        season = Season(league=league, name=name, team_size=size, table_options=STILL, **terms)
        return seasons.start_season(season, divisions, first_night, nights)

    def meetings(self, season, one, other, *, is_playoff=False):
        pair = {self.teams[one], self.teams[other]}
        matches = season.matches.filter(is_playoff=is_playoff)
        return [match for match in matches if set(match.entrants) == pair]

    def enter(self, match, scores, by=None, **more):
        results.record_result(match, Score(scores, **more), source="form", by=by or self.owner)

    def beat(self, season, winner, loser):
        match, letters = self.meetings(season, winner, loser)[0], (winner + loser) % 5
        self.enter(match, [letters, 5] if match.home.team == self.teams[winner] else [5, letters])

    def enter_chips(self, match):
        losses = [-2 * (player.pk % 7 + 1) for player in match.entrants[1:]]
        self.enter(match, [-sum(losses), *losses])

    def keep_score(self, match, outcome):
        card = scorecards.start_card(match, by=self.owner)
        scorecards.add_hand(match, outcome, by=self.owner, stamp=card.stamp)

    def draw_playoffs(self, season, when):
        ties = playoffs.ties_to_decide(SeasonRecord(season))
        playoffs.draw_playoffs(season, when, {tie.key: tie.entries for tie in ties})

    def close(self, season):
        ties = closing.ties_to_decide(SeasonRecord(season))
        closing.close_season(season, {tie.key: tie.entries for tie in ties})
