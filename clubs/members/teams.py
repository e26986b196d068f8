from collections.abc import Mapping, Sequence
from itertools import chain, count
from random import Random

from clubs.league import pairing_off
from clubs.members.players import release_seats
from clubs.models import Club, Entry, Match, Player, Team
from clubs.models.users import LONGEST_NAME
from clubs.ratings.reading import ratings_of
from clubs.refusal import Refused
from clubs.writes.guards import refusing
from clubs.writes.services import service
from games import books
from games.engine.loser.game import LOSER
from games.models import SignalBook

TEAM_SIZES = (2, 3)
WAYS = {"lot": "By lot", "rating": "So that their ratings balance", "order": "As I tap their names"}


@service
def form_team(club: Club, name: str, players: Sequence[Player]) -> Team:
    _check_name(club, name)
    _check_players(club, players)
    return add_teams(club, {name: players})[0]


@service
def add_teams(club: Club, rosters: Mapping[str, Sequence[Player]]) -> list[Team]:
    """By name, each with a signal book of its own. The caller has checked them."""
    blank = SignalBook.objects.bulk_create(SignalBook() for _ in rosters)
    teams = Team.objects.bulk_create(
        Team(club=club, name=name, book=book) for name, book in zip(rosters, blank, strict=True)
    )
    places = Team.players.through
    places.objects.bulk_create(
        places(team=team, player=player) for team in teams for player in set(rosters[team.name])
    )
    return teams


@service
def pair_off(club: Club, players: Sequence[Player], size: int, way: str) -> list[Team]:
    """Teams of `size`, made in one of `WAYS`. Any too few for another are left out.

    Players who are a team already stay that team, with its name and its signal book.
    """
    by_id = {player.pk: player for player in players}
    with refusing():
        drawn = pairing_off.by_lot(list(by_id), size, Random()).teams
        if way == "rating":
            drawn = pairing_off.by_rating(ratings_of(players, LOSER.key), size, Random()).teams
    if way == "order":
        drawn = tuple(zip(*[iter(by_id)] * size, strict=False))
    teams = {frozenset(team.players.all()): team for team in club.teams.prefetch_related("players")}
    rosters = [[by_id[player] for player in team] for team in drawn]
    return [
        teams.get(frozenset(roster)) or form_team(club, free_name(club, roster), roster)
        for roster in rosters
    ]


def free_name(club: Club, players: Sequence[Player], team: Team | None = None) -> str:
    """Their first names or, if another team has those, their whole names."""
    taken = {other.name.casefold() for other in club.teams.all() if other != team}
    short = " & ".join(player.name.split()[0] for player in players)[:LONGEST_NAME]
    whole = " & ".join(player.name for player in players)
    numbered = (f"{whole[: LONGEST_NAME - 4]} {number}" for number in count(2))
    names = chain([short, whole[:LONGEST_NAME]], numbered)
    return next(name for name in names if name.casefold() not in taken)


@service
def change_team(team: Team, name: str, players: Sequence[Player]) -> None:
    _check_name(team.club, name, team)
    _check_players(team.club, players)
    for entry in team.entries.filter(season__closed_at=None):
        _check_entry(entry, players)
    for leaver in team.players.exclude(pk__in=[player.pk for player in players]):
        if leaver.user_id:
            books.shut_out(team.book_id, leaver.user_id)
        fixtures = Match.objects.of_teams([team])
        release_seats(leaver.appearances.filter(match__in=fixtures, is_substitute=False))
    team.name = name
    team.save(update_fields=["name"])
    team.players.set(players)


@service
def disband(team: Team) -> None:
    """A team that has been in a season keeps its name and history. Any other is deleted."""
    if entry := team.entries.filter(season__closed_at=None).first():
        raise Refused(f"{team} are in {entry.season}. Disband them once that season is closed.")
    if not team.entries.exists():
        team.delete()
        team.book.delete()
        return
    old_book, team.book = team.book, SignalBook.objects.create()
    team.save(update_fields=["book"])
    team.players.clear()
    old_book.delete()


def _check_name(club: Club, name: str, team: Team | None = None) -> None:
    if any(t != team and t.name.casefold() == name.casefold() for t in club.teams.all()):
        raise Refused(f"The club already has a team called {name}.")


def _check_players(club: Club, players: Sequence[Player]) -> None:
    if len(set(players)) not in TEAM_SIZES:
        raise Refused(f"A team has two or three players, and you chose {len(set(players))}.")
    for player in players:
        if player.club_id != club.pk or player.left_at:
            raise Refused(f"{player} is not in the club.")


def _check_entry(entry: Entry, players: Sequence[Player]) -> None:
    season = entry.season
    if len(players) < season.team_size:
        raise Refused(f"{entry} are in {season}, which is for teams of {season.team_size}.")
    rivals = Team.objects.filter(entries__in=season.entries.exclude(pk=entry.pk))
    for player in set(players) - set(Player.objects.filter(teams=entry.team_id)):
        if rival := rivals.filter(players=player).first():
            raise Refused(f"{player} already plays for {rival} in {season}.")
