"""What a live table needs to know of the club whose match it is playing."""

from collections.abc import Collection, Sequence

from django.http import HttpRequest
from django.urls import reverse

from clubs.accounts import logins
from clubs.alerts import inbox
from clubs.members import partnerships
from clubs.models import Club, LogLine, Match, Player, User
from clubs.models.duplicates import is_sealed
from clubs.models.sides import Side, side_names, sides_of
from clubs.results import holding, log
from clubs.tables import open_tables, punctuality
from games.host import Billing, Ending, Sitter
from games.models import Table
from games.names import told_apart


class ClubHost:
    def billing(self, table: Table) -> Billing:
        match = _match_at(table)
        if match is None and (struck := _struck_out(table)):
            line, names = struck.line, tuple(struck.sides) if table.game.teams else ()
            back = reverse("clubs:log", args=[line.club.slug])
            return Billing(f"{line.match or table} · struck out", back, "Log", names)
        if match is None:
            return Billing(table.game.name, "/", "Home")
        teams = tuple(side_names(match)) if table.game.teams else ()
        title = f"{match} · {match.season.league}"
        slug = match.season.league.club.slug
        usher = f"{reverse('clubs:usher', args=[slug, match.pk])}?table={table.pk}"
        return Billing(
            title, *_way_back(match), teams, None if match.season.is_in_the_room else usher
        )

    def line_up(self, table: Table) -> Sequence[Sitter]:
        sitters = [Sitter()] * table.size
        if (match := _match_at(table)) is None:
            # The match may have been played again by others, so only the log knows its sides.
            if (struck := _struck_out(table)) and struck.sides:
                return [Sitter(name) for name in _seat_names(table, struck.sides)]
            return sitters
        seats = match.appearances.filter(seat__lt=table.size).select_related("player")
        sides = sides_of(match, seats) if table.game.teams else []
        books = {side.number: _book_of(side) for side in sides}
        rosters = {side.number: side.roster for side in sides if side.entry}
        for appearance in seats:
            player, side = appearance.player, table.game.side_of(appearance.seat)
            sitters[appearance.seat] = Sitter(
                name=player.name,
                user_id=None if player.left_at else player.user_id,
                book_id=books.get(side),
                is_substitute=side in rosters and player not in rosters[side],
                face=player.face,
            )
        return told_apart(sitters)

    def may_watch(self, table: Table, user_id: int | None) -> bool:
        player = _member(table, user_id)
        if player and self.is_sealed(table):
            return player.appearances.filter(match__table=table).exists()
        return player is not None

    def is_sealed(self, table: Table) -> bool:
        return is_sealed(table.deal_key)

    def may_steward(self, table: Table, user_id: int | None) -> bool:
        """Not an organiser who is playing: they could call off a match that they were losing."""
        player = _member(table, user_id)
        if player is None or not player.organises:
            return False
        return not player.appearances.filter(match__table=table).exists()

    def needs_quorum(self, table: Table) -> bool:
        """Not in the demo club, which one person must be able to try."""
        return Match.objects.filter(table=table, season__league__club__is_demo=False).exists()

    def may_waive_quorum(self, table: Table, user_id: int | None) -> bool:
        """Even an organiser who is playing: what bots mostly played must still be accepted."""
        player = _member(table, user_id)
        return player is not None and player.organises

    def kept_seats(self, table: Table) -> frozenset[int]:
        match = _match_at(table)
        return punctuality.kept_seats(match) if match else frozenset()

    def note_present(self, table: Table, user_ids: Collection[int]) -> None:
        if match := _match_at(table):
            punctuality.note_present(match, user_ids)
            inbox.note_visit(user_ids, table.get_absolute_url(), match.get_absolute_url())

    def lock(self, table: Table) -> None:
        club = Match.objects.filter(table=table).values("season__league__club")
        Club.objects.select_for_update(no_key=True).filter(pk__in=club).exists()

    def lock_name(self, table: Table) -> str:
        clubs = Match.objects.filter(table=table).values_list("season__league__club", flat=True)
        return f"club {clubs.first()}"

    def match_started(self, table: Table) -> None:
        if match := _match_at(table):
            match.season.note_change()

    def match_ended(self, table: Table, ending: Ending) -> None:
        if match := _match_at(table):
            holding.record_or_hold(match, ending)

    def strangers(self, visits: set[tuple[str, int]]) -> set[tuple[str, int]]:
        matches = Match.objects.filter(table__in={table for table, _ in visits})
        clubs = dict(matches.values_list("table", "season__league__club"))
        players = Player.objects.current().filter(user__in={user for _, user in visits})
        members = set(players.values_list("club", "user"))
        return {(t, user) for t, user in visits if t in clubs and (clubs[t], user) not in members}

    def welcome_guest(self, request: HttpRequest, name: str) -> None:
        logins.welcome_guest(request, name)

    def rename(self, user_id: int, name: str) -> None:
        if user := User.objects.filter(pk=user_id).first():
            logins.rename(user, name)

    def has_clubmates(self, user_id: int | None) -> bool:
        return bool(user_id) and Player.objects.current().filter(user=user_id).exists()

    def show_to_clubmates(self, table: Table) -> None:
        for player in Player.objects.current().filter(user=table.opened_by_id or 0):
            open_tables.show_table(table, by=player)


def _match_at(table: Table) -> Match | None:
    related = ("season__league__club", "home__team", "away__team", "round__night")
    match = Match.objects.filter(table=table).select_related(*related).first()
    if match and match.round:
        match.round.night.season = match.season
    return match


def _way_back(match: Match) -> tuple[str, str]:
    season, night = match.season, match.round.night if match.round else None
    if night and night.lobby_is_open:
        return reverse("clubs:lobby", args=[season.league.club.slug, night.pk]), "The lobby"
    if night and season.format.is_drawn_each_round:
        return night.get_absolute_url(), "The night"
    return season.get_absolute_url(), "Standings"


def _book_of(side: Side) -> int | None:
    if side.entry and side.entry.team:
        return side.entry.team.book_id
    return partnerships.book_of(side.players) if side.seats else None


def _member(table: Table, user_id: int | None) -> Player | None:
    if match := _match_at(table):
        return match.season.league.club.player_of(user_id)
    struck = _struck_out(table)
    return struck.line.club.player_of(user_id) if struck else None


def _seat_names(table: Table, sides: Sequence[str]) -> list[str]:
    """The log names a team but not its players, so they are numbered."""
    if not (teams := table.game.teams):
        return [sides[seat % len(sides)] for seat in range(table.size)]
    return [f"{sides[seat % teams]} {seat // teams + 1}" for seat in range(table.size)]


def _struck_out(table: Table) -> log.Reading | None:
    return next(iter(log.read(list(log.with_names(LogLine.objects.filter(table=table))))), None)
