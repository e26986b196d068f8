"""Writing each month's winner on the roll of honour, once its last deal can no longer be played."""

from datetime import date

from django.db.models.functions import TruncMonth
from django.utils import timezone

from clubs.deals.playing import undealt
from clubs.deals.tables import Month, month_after
from clubs.models import Club, DailyDeal, DealsTitle
from clubs.writes.services import service


def award_titles() -> None:
    firsts = DailyDeal.objects.filter(number=1).order_by()
    played = firsts.values_list("club", TruncMonth("day")).distinct()
    for club_id, month in set(played) - set(DealsTitle.objects.values_list("club", "month")):
        if club := Club.objects.filter(pk=club_id).first():
            _award(club, month)


@service
def _award(club: Club, month: date) -> None:
    last = undealt(club, month_after(month) - date.resolution, 1)
    if timezone.now() < last.closes_at or club.deals_titles.filter(month=month).exists():
        return
    places = Month(club, month, None).places.values()
    winners: list[int | None] = [place.competitor for place in places if place.rank == 1]
    for winner in winners or [None]:
        club.deals_titles.create(month=month, player_id=winner)
