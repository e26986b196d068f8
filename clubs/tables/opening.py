"""Playing a league match at a live table."""

from datetime import timedelta

from django.utils import timezone

from clubs.alerts.raising import alert
from clubs.alerts.timing import ABOUT_TO_START
from clubs.members import partnerships
from clubs.models import Match, Player, Team
from clubs.models.alerts import Kind, table_key
from clubs.models.sides import sides_of
from clubs.nights import line_ups
from clubs.nights.upcoming import title_of
from clubs.refusal import Refused
from clubs.results import recording
from clubs.tables import duplicate, punctuality
from clubs.writes.services import service
from games.bots.bot import Level
from games.live import caretaker
from games.models import Table
from games.tables import begin_journal, open_table

CALLED_FOR = timedelta(minutes=30)


@service
def table_for(match: Match, *, by: Player | None) -> Table:
    """The match's table, which the first of its players to ask, an organiser or a lobby opens."""
    match, result = recording.locked(match)
    if match.table:
        return match.table
    if by and not may_open(match, by):
        raise Refused("Only this match’s players, or an organiser, can open its table.")
    if result or match.has_started():
        raise Refused("This match is being played, or has been played, with real cards.")
    season = match.season
    if season.closed_at:
        raise Refused("This season has ended.")
    seats = line_ups.fix_line_up(match)
    game = season.league.game
    if len(seats) not in game.seat_counts:
        raise Refused(f"{game.name} cannot be played by {len(seats)}. Ask an organiser to reseat.")
    if game.teams and not season.format.has_teams:
        for side in sides_of(match, seats):
            partnerships.give_book(side.players)
    match.rules = match.house_rules
    key = duplicate.deal_key_for(match)
    table = open_table(game, len(seats), match.rules, season.table_options, deal_key=key)
    match.table = table
    begin_journal(table, {seat.seat: Level.REGULAR for seat in seats if seat.player.is_bot})
    match.save(update_fields=["rules", "table"])
    _call_players(match, table, [seat.player for seat in seats if seat.player != by])
    return table


@service
def abandon(match: Match, *, by: Player) -> None:
    """From outside, for a duplicate round, whose cards not even an organiser may watch."""
    match, _ = recording.locked(match)
    if not by.organises or by in match.entrants:
        raise Refused("Only an organiser who is not playing in this match can abandon it.")
    if not (match.table and match.is_live and caretaker.abandon(match.table)):
        raise Refused("This match is not being played at a live table.")


def _call_players(match: Match, table: Table, players: list[Player]) -> None:
    now, due_at, season = timezone.now(), punctuality.due_at(match), match.season
    alert(
        players,
        Kind.TABLE_READY,
        key=table_key(table.pk),
        text=f"Come to the table: {title_of(match)} ({season.league}).",
        url=table.get_absolute_url(),
        stale_at=now + CALLED_FOR,
        # One who looks at next week's table at midnight wakes nobody.
        urgent=abs((due_at or now) - now) < ABOUT_TO_START,
        season=season,
    )


def may_open(match: Match, player: Player) -> bool:
    return player.organises or any(seat.player == player for seat in line_ups.line_up(match))


def is_playing_live(team: Team) -> bool:
    return Match.objects.live().of_teams([team]).exists()
