"""The noticeboard. Organisers post; there are no replies."""

from datetime import timedelta

from django.urls import reverse
from django.utils.text import Truncator

from clubs.alerts.raising import alert, reword, withdraw
from clubs.models import Club, Notice, Player
from clubs.models.alerts import Kind
from clubs.writes.services import service

NEWS_FOR = timedelta(days=3)
LONGEST_ALERT = 300


@service
def post(club: Club, text: str, *, is_pinned: bool, by: Player) -> Notice:
    notice = club.notices.create(text=text, is_pinned=is_pinned, by=by)
    alert(
        club.players.current().exclude(pk=by.pk),
        Kind.NEW_NOTICE,
        key=_key(notice),
        text=Truncator(text).chars(LONGEST_ALERT),
        url=reverse("clubs:notices", args=[club.slug]),
        stale_at=notice.posted_at + NEWS_FOR,
    )
    return notice


@service
def change(notice: Notice, text: str, *, is_pinned: bool) -> None:
    Notice.objects.filter(pk=notice.pk).update(text=text, is_pinned=is_pinned)
    reword(_key(notice), Truncator(text).chars(LONGEST_ALERT))


@service
def take_down(notice: Notice) -> None:
    withdraw(_key(notice))
    notice.delete()


def _key(notice: Notice) -> str:
    return f"notice {notice.pk}"
