from django import template

from clubs.models import Match, Player
from clubs.services import line_ups

register = template.Library()


@register.filter
def plays_in(player: Player, match: Match) -> bool:
    return any(seat.player == player for seat in line_ups.line_up(match))
