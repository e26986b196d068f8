from itertools import count

from django.db import transaction
from django.utils.text import slugify

from clubs.models import Club, Player, User

LONGEST_SLUG = 40


@transaction.atomic
def found_club(founder: User, *, name: str, time_zone: str) -> Club:
    club = Club.objects.create(name=name, slug=_free_slug(name), time_zone=time_zone)
    club.players.create(
        user=founder, name=founder.name, email=founder.email, role=Player.Role.OWNER
    )
    return club


def _free_slug(name: str) -> str:
    stem = slugify(name)[:LONGEST_SLUG].strip("-_") or "club"
    taken = set(Club.objects.filter(slug__startswith=stem).values_list("slug", flat=True))
    slugs = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(slug for slug in slugs if slug not in taken)
