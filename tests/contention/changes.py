"""Small clubs with a match about to be played, and every change that can cut across it."""

from dataclasses import dataclass, field
from itertools import count

from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from clubs.models import Club, Match, Player
from clubs.nights.seating import seat_round
from clubs.seasons.playoffs import draw_playoffs
from clubs.seasons.setup import start_season
from clubs.tables.opening import table_for
from tests import cast, leagues

_numbers = count(1)
ANOTHER_DAY = {"day": "2099-12-01"}


@dataclass
class Change:
    """A form, by its route and the thing that its address names."""

    route: str
    subject: object = None
    answers: dict = field(default_factory=dict)
    query: str = ""
    more: tuple = ()
    # The owner, unless this says otherwise.
    by: Player | None = None


class Stage:
    """Has a `match` with its `table`, and `player` in seat 0."""

    @transaction.atomic
    def __init__(self):
        self.club = Club.objects.create(name="Lantern Street", slug=f"lantern-{next(_numbers)}")
        self.owner = cast.player(self.club, "Olive Owner", role=Player.Role.OWNER)
        self.spare, self.twin = leagues.people(self.club, 2, "Spare")
        match = self.arrange()
        self.table = table_for(match, by=self.owner)
        self.match = Match.objects.with_people().get(pk=match.pk)
        self.season, self.round, self.night = match.season, match.round, match.round.night
        self.seated = [seat.player for seat in self.match.appearances.all()]
        self.player, self.other = self.seated[:2]
        self.player.user = cast.user(self.player.name)
        self.player.save()

    def address(self, change):
        parts = [self.club.slug, *([change.subject.pk] if change.subject else []), *change.more]
        return reverse(f"clubs:{change.route}", args=parts) + change.query

    def teams(self, names):
        return [cast.team(self.club, name, leagues.people(self.club, 2, name)) for name in names]

    def league(self, size, **terms):
        league = self.club.leagues.create(name="Loser league", game_key="loser")
        season = league.seasons.model(league=league, name="Winter", team_size=2, **terms)
        return start_season(season, [self.teams(leagues.TEAMS[:size])], leagues.FIRST)

    @transaction.atomic
    def neighbour(self):
        """A table in another of the club's leagues, and the login in its first seat."""
        home, away = self.teams(["Rooks", "Swifts"])
        match = cast.fixture(cast.season(self.club, "loser"), home, away)
        table, player = table_for(match, by=self.owner), match.appearances.first().player
        player.user = cast.user(player.name)
        player.save()
        return table, player.user

    def changes(self):
        """By name. Those here suit either game."""
        return {
            "house rules": Change("season_rules", self.season, {"clock": "off"}),
            "scoring": Change("season_scoring", self.season),
            "closing the season": Change("season_close", self.season),
            "deleting the season": Change("season_delete", self.season),
            "moving the night": Change("night_move", self.night, ANOTHER_DAY),
            "skipping a week": Change("night_skip", self.night),
            "postponing": Change("postpone", self.match, ANOTHER_DAY),
            "a deduction": Change("deduct", self.season),
            "a result": Change("enter_result", self.match, self.result()),
            "the night's results": Change(
                "night_results",
                self.night,
                {f"{self.match.pk}-{name}": answer for name, answer in self.result().items()},
            ),
            "abandoning": Change("abandon_match", self.match),
            "a scorecard": Change("scorecard", self.match),
            "renaming a player": Change("member", self.other, {"name": "Ada Quill"}),
            "a player leaving": Change("membership_leave", by=self.player),
            "marking a player as left": Change("member_remove", self.other),
            "erasing a player": Change("member_erase", self.player),
            "merging a player": Change(
                "member_merge", self.spare, query=f"?duplicate={self.player.pk}"
            ),
            "merging two others": Change(
                "member_merge", self.spare, query=f"?duplicate={self.twin.pk}"
            ),
            "deleting the club": Change("club_delete", answers={"name": self.club.name}),
        }


class Fixture(Stage):
    def arrange(self):
        return self.league(3).matches.first()

    def result(self):
        return {"winner": 0, "letters": 2}

    def changes(self):
        home, newcomers = self.match.home, self.teams(["Stoats"])[0]
        called = {"substitute_called_at": timezone.now()}
        self.match.absences.update_or_create(player=self.other, defaults=called)
        return super().changes() | {
            "a substitute": Change("substitute", self.match),
            "a line-up": Change("line_up", self.match, {"player_2": self.spare.pk}, more=(0,)),
            "a roster": Change(
                "team_edit", home.team, {"players": [self.player.pk, self.spare.pk]}
            ),
            "withdrawing": Change("withdraw", home),
            "a late entry": Change(
                "late_entry", self.season, query=f"?team={newcomers.pk}&division={home.division_id}"
            ),
        }


class Final(Fixture):
    def arrange(self):
        season = self.league(3, playoff_places=3)
        leagues.play_out(season)
        draw_playoffs(season, leagues.FIRST + 10 * leagues.WEEK, {})
        self.semi_final = leagues.beat(season, "Foxes", "Hares", is_playoff=True).match
        return leagues.meeting(season, "Owls", "Foxes", is_playoff=True)

    def changes(self):
        return {
            "reversing the semi-final": Change("enter_result", self.semi_final, {"winner": 1}),
            "striking out the semi-final": Change("strike_out_result", self.semi_final),
        }


class UnplayedFinal(Fixture):
    def arrange(self):
        season = self.league(2, playoff_places=2)
        leagues.play_out(season)
        draw_playoffs(season, leagues.FIRST + 10 * leagues.WEEK, {})
        return season.matches.get(is_playoff=True)

    def changes(self):
        return {"cancelling the draw": Change("playoffs_cancel", self.season)}


class LooTable(Stage):
    def arrange(self):
        people = leagues.people(self.club, 6)
        season = leagues.loo_season(self.club, people, nights=2)
        return seat_round(season.nights.first(), people).matches.get()

    def result(self):
        return {f"chips_{player.pk}": 0 for player in self.seated}

    def changes(self):
        return super().changes() | {
            "swapping": Change("swap", self.round, {"one": self.other.pk, "other": self.spare.pk}),
            "standing down": Change("leaver", self.round, {"player": self.other.pk}),
            "seating a latecomer": Change("offers", self.round, query=f"?players={self.spare.pk}"),
            "clearing the round": Change("unseat", self.round),
            "cancelling the night": Change("night_cancel", self.night),
            "withdrawing": Change("withdraw", self.season.entries.get(player=self.other)),
        }


def every_change():
    """Each as its kind of stage and its name."""
    kinds = (Fixture, Final, UnplayedFinal, LooTable)
    return [(kind, name) for kind in kinds for name in kind().changes()]
