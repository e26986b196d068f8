"""An event: a season of one night, for whoever has come."""

from collections.abc import Sequence
from datetime import datetime

from django.utils import timezone
from django.utils.dateformat import format as format_date

from clubs.formats.format import Format
from clubs.models import Club, League, Night, Player, Season, Team
from clubs.nights import attendance, pairing, seating
from clubs.seasons.setup import start_season
from clubs.writes.services import service

# Enough for the largest knockout. It drops those that it does not need.
STAGES = 6
LONGEST_TITLE = 80


def new_event(club: Club, kind: Format, visitors: str = "") -> Season:
    """Unsaved. A club's events at one game are a league, and so share a roll of honour."""
    leagues = club.leagues.filter(game_key=kind.game_key, seasons__is_event=True)
    league = leagues.first() or League(
        club=club, game_key=kind.game_key, name=f"{kind.game.name} nights"
    )
    today = format_date(club.today, "j F Y")
    name = (f"{today}, against {visitors}" if visitors else today)[:LONGEST_TITLE]
    return Season(league=league, name=name, draw=kind.draw, is_event=True, visitors=visitors)


@service
def start_for_players(
    event: Season, players: Sequence[Player], guests: Sequence[str], visitors: Sequence[str] = ()
) -> Night:
    """Saves `event`, and seats its first round."""
    night = start_season(event, [[]], _now()).nights.get()
    present = [*players, *attendance.add_guests(night, guests)]
    seating.seat_round(night, present + attendance.add_visitors(night, visitors))
    return night


@service
def start_for_teams(event: Season, teams: Sequence[Team], rounds: int = 0) -> Night:
    """Saves `event`, and draws its bracket or its first round."""
    event.rounds_per_night = rounds or STAGES
    night = start_season(event, [teams], _now(), rounds=rounds).nights.get()
    if event.format.is_drawn_each_round:
        pairing.pair_round(night, teams)
    return night


def _now() -> datetime:
    return timezone.now().replace(second=0, microsecond=0)
