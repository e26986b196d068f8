"""A change of date posts itself on the noticeboard."""

from datetime import datetime

from django.utils.dateformat import format as format_date

from clubs.models import Season


def announce(season: Season, news: str, reason: str) -> None:
    season.league.club.notices.create(text=f"{season.league}: {news} {reason}".strip())


def when(season: Season, moment: datetime) -> str:
    return format_date(moment.astimezone(season.league.club.zone), r"l j F \a\t H:i")
