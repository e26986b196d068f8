from itertools import count

from django.utils.text import slugify

from clubs.accounts import logins
from clubs.models import Club, Link, Match, Player, User
from clubs.writes.services import service
from games.models import SignalBook, Table
from games.tables import delete_tables

LONGEST_SLUG = 40


@service
def found_club(founder: User, *, name: str, time_zone: str) -> Club:
    club = Club.objects.create(name=name, slug=_free_slug(name), time_zone=time_zone)
    club.players.create(
        user=founder,
        chosen_face=founder.chosen_face,
        name=founder.name,
        email=founder.email,
        role=Player.Role.OWNER,
    )
    return club


def _free_slug(name: str) -> str:
    stem = slugify(name)[:LONGEST_SLUG].strip("-_") or "club"
    taken = set(Club.objects.filter(slug__startswith=stem).values_list("slug", flat=True))
    slugs = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(slug for slug in slugs if slug not in taken)


@service
def change_club(club: Club, **details: object) -> None:
    Club.objects.filter(pk=club.pk).update(**details)


@service
def delete_club(club: Club) -> None:
    """With its live tables, its signal books, and the logins that only its links could open."""
    logins.revoke(Link.objects.filter(player__club=club))
    users = list(User.objects.filter(players__club=club))
    books = list(club.teams.values_list("book", flat=True))
    books += club.partnerships.values_list("book", flat=True)
    tables = list(Match.objects.filter(season__league__club=club).values_list("table", flat=True))
    tables += club.log.exclude(table=None).values_list("table", flat=True)
    delete_tables(Table.objects.filter(pk__in=list(filter(None, tables))))
    club.delete()
    SignalBook.objects.filter(pk__in=books).delete()
    for user in users:
        logins.drop_if_unreachable(user)
