"""The club and its people, and the steps that every part of the story takes."""

from datetime import UTC, datetime, timedelta

from clubs.accounts import logins
from clubs.league.scores import Score
from clubs.members import clubs, players, teams
from clubs.models import Club, League, Season
from clubs.nights import line_ups
from clubs.results import recording, scorecards
from clubs.seasons import closing, playoffs, setup
from clubs.standings.season_record import SeasonRecord
from clubs.tables import opening
from tests.remote import cookie_of

TEAMS = ("Owls", "Foxes", "Hares", "Wrens", "Moles", "Toads")
NAMES = (
    *(f"{first} {team[:-1]}" for team in TEAMS for first in ("Ada", "Zoë")),
    # Namesakes, and a name that a spreadsheet would take for a formula.
    *("Sam Spare", "Sam Spare", "=Eve, the “Ace”"),
)
AUTUMN = datetime(2025, 10, 2, 18, 30, tzinfo=UTC)
WINTER = datetime(2026, 2, 12, 19, 30, tzinfo=UTC)
WEEK = timedelta(weeks=1)
# Nothing at a table happens unless a player does it.
STILL = {"clock": "off", "fidgets": False, "talk": True}


def found_the_club():
    host = logins.new_login("Łucja Owner")
    club = clubs.found_club(host, name="Lantern Card Club", time_zone="Europe/London")
    clubs.change_club(club, has_public_standings=True)
    addressed = [(name, f"member{n}@example.org") for n, name in enumerate(NAMES)]
    people = players.add_players(club, addressed)
    for player in people:
        players.change_login(player, logins.new_login(player.name))
    for n, name in enumerate(TEAMS):
        teams.form_team(club, name, people[2 * n : 2 * n + 2])
    return Story()


class Story:
    def __init__(self):
        self.club = Club.objects.earliest("pk")
        self.owner, *self.people = self.club.players.order_by("pk")[: len(NAMES) + 1]
        self.rosters = [self.people[2 * n : 2 * n + 2] for n in range(len(TEAMS))]
        self.teams = [self.club.teams.get(name=name) for name in TEAMS]

    def start(self, game, name, divisions, first_night, nights=1, rounds=0, **terms):
        title = f"{game.title()} {terms.get('draw', '')}".strip()
        league, _ = League.objects.get_or_create(club=self.club, name=title, game_key=game)
        season = Season(league=league, name=name, table_options=STILL, **terms)
        season.team_size = 2 if season.format.has_teams else 1
        return setup.start_season(season, divisions, first_night, nights, rounds)

    def enter_letters(self, match):
        letters = match.pk % 5
        self.enter(match, [letters, 5] if match.pk % 3 else [5, letters])

    def open_table(self, match):
        table = opening.table_for(match, by=self.owner)
        return {
            "table": table.pk,
            "match": match.pk,
            "season": match.season.get_absolute_url(),
            "cookies": [cookie_of(seat.player.user) for seat in line_ups.line_up(match)],
        }

    def meetings(self, season, one, other, *, is_playoff=False):
        pair = {self.teams[one], self.teams[other]}
        matches = season.matches.filter(is_playoff=is_playoff)
        return [match for match in matches if set(match.entrants) == pair]

    def enter(self, match, scores, by=None, **more):
        recording.record_result(match, Score(scores, **more), source="form", by=by or self.owner)

    def beat(self, season, winner, loser):
        match, letters = self.meetings(season, winner, loser)[0], (winner + loser) % 5
        self.enter(match, [letters, 5] if match.home.team == self.teams[winner] else [5, letters])

    def enter_chips(self, match):
        losses = [-2 * (player.pk % 7 + 1) for player in match.entrants[1:]]
        self.enter(match, [-sum(losses), *losses])

    def keep_score(self, match, outcome):
        dealer = line_ups.line_up(match)[1].player
        card = scorecards.start_card(match, by=self.owner, first_dealer=dealer)
        scorecards.add_hand(match, outcome, by=self.owner, stamp=card.stamp)

    def draw_playoffs(self, season, when):
        ties = playoffs.ties_to_decide(SeasonRecord(season))
        playoffs.draw_playoffs(season, when, {tie.key: tie.entries for tie in ties})

    def close(self, season):
        ties = closing.ties_to_decide(SeasonRecord(season))
        closing.close_season(season, {tie.key: tie.entries for tie in ties})
