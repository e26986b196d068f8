"""The noticeboard. Organisers post; there are no replies."""

from clubs.models import Club, Notice, Player
from clubs.writes.services import service


@service
def post(club: Club, text: str, *, is_pinned: bool, by: Player) -> Notice:
    return club.notices.create(text=text, is_pinned=is_pinned, by=by)


@service
def change(notice: Notice, text: str, *, is_pinned: bool) -> None:
    Notice.objects.filter(pk=notice.pk).update(text=text, is_pinned=is_pinned)


@service
def take_down(notice: Notice) -> None:
    notice.delete()
