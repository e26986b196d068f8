from collections.abc import Mapping, Sequence

from django.db.models import Q

from clubs.members.players import release_seats
from clubs.models import Club, Entry, Player, Team
from clubs.refusal import Refused
from clubs.writes.services import service
from games import books
from games.models import SignalBook

TEAM_SIZES = (2, 3)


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
def change_team(team: Team, name: str, players: Sequence[Player]) -> None:
    _check_name(team.club, name, team)
    _check_players(team.club, players)
    for entry in team.entries.filter(season__closed_at=None):
        _check_entry(entry, players)
    for leaver in team.players.exclude(pk__in=[player.pk for player in players]):
        if leaver.user_id:
            books.shut_out(team.book_id, leaver.user_id)
        fixtures = Q(match__home__team=team) | Q(match__away__team=team)
        release_seats(leaver.appearances.filter(fixtures, is_substitute=False))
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
    for player in players:
        if rival := rivals.filter(players=player).first():
            raise Refused(f"{player} already plays for {rival} in {season}.")
