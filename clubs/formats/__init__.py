"""All that differs between a league of one game and a league of another."""

from clubs.formats.base import Format
from clubs.formats.mixed_tables import LooFormat
from clubs.formats.round_robin import LoserFormat

FORMATS: dict[str, Format] = {"loser": LoserFormat(), "loo": LooFormat()}
