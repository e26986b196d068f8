"""All that differs between a league of one game and a league of another."""

from clubs.formats.base import Format
from clubs.formats.loo import LooFormat
from clubs.formats.loser import LoserFormat
from clubs.models import Season

FORMATS: dict[str, Format] = {"loser": LoserFormat(), "loo": LooFormat()}


def format_of(season: Season) -> Format:
    return FORMATS[season.league.game_key]
