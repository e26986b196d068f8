"""Sign-in links, sent by mail. Pages leave it to jobs; the `send_` functions wait for it."""

import time
from collections.abc import Callable, Iterable
from datetime import timedelta

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from clubs.alerts.mail import check_mail_server, post, send
from clubs.jobs.queue import add_job
from clubs.members import links
from clubs.models import Club, Link, Player, User
from clubs.refusal import Refused
from clubs.writes.scope import Scope
from clubs.writes.services import changing, service
from games.address import absolute_url
from games.workers import Crew

# However often the form is sent, nobody's inbox fills up.
PAUSE_BETWEEN_RESETS = timedelta(minutes=5)
# SQLite keeps no queue for its lock, so tables need a gap in which to take it.
SECONDS_BETWEEN_INVITATIONS = 0.02

# `post` or `send`.
Carrier = Callable[..., None]


def uninvited(club: Club) -> QuerySet[Player]:
    """Those with an address who have not signed in, and have no link sent or on its way."""
    mailed = Link.objects.filter(player__club=club, mailed_at__isnull=False)
    waiting = club.players.current().filter(user=None).exclude(email="")
    return waiting.exclude(pk__in=mailed.exclude(letters__is_given_up=True).values("player"))


@service
def invite(player: Player) -> None:
    player.refresh_from_db()
    _invite(player, post)


@service
def invite_all(organiser: Player, players: Iterable[Player]) -> None:
    check_mail_server()
    add_job(post_invitations, organiser.pk, [player.pk for player in players], crew=Crew.MAIL)


def post_invitations(organiser_id: int, player_ids: list[int]) -> None:
    for player_id in player_ids:
        if not (organiser := Player.objects.filter(pk=organiser_id).first()):
            return
        with changing(Scope(organiser.club_id)):
            player = uninvited(organiser.club).filter(pk=player_id).first()
            if player and organiser.manages(player):
                links.personal_link(player).seen_by.add(organiser)
                invite(player)
        time.sleep(SECONDS_BETWEEN_INVITATIONS)


def ask_for_ways_in(who: str) -> None:
    """Does not even look them up, so that its time cannot show who is known."""
    add_job(post_ways_in, who, crew=Crew.MAIL)


def post_ways_in(who: str) -> None:
    with transaction.atomic():
        _mail_ways_in(who, post)


def send_invitation(player: Player) -> None:
    _invite(player, send)


def send_ways_in(who: str) -> None:
    _mail_ways_in(who, send)


def _invite(player: Player, carry: Carrier) -> None:
    if not player.email:
        raise Refused(f"{player} has no email address.")
    link = links.personal_link(player)
    _mail_link(link, player.email, f"Sign in to {player.club}", "invitation", carry)


def _mail_ways_in(who: str, carry: Carrier) -> None:
    """Mails a link for each login and player that has this username or address."""
    named = Q(username__iexact=who) | Q(email__iexact=who)
    users = User.objects.filter(named).exclude(email="")
    for user in users:
        if not _was_just_mailed(link := links.reset_link(user)):
            _mail_link(link, user.email, "Choose a new Clubnight password", "reset", carry)
    # An organiser may have typed a player's address, so it gets no more than the club's own link.
    players = Player.objects.current().filter(Q(email__iexact=who) | Q(user__username__iexact=who))
    for player in players.exclude(Q(email="") | Q(user__in=users) | Q(role=Player.Role.OWNER)):
        if not _was_just_mailed(links.personal_link(player)):
            # The address may have been corrected while that waited for the club's lock.
            player.refresh_from_db()
            _invite(player, carry)


def _was_just_mailed(link: Link) -> bool:
    return link.mailed_at is not None and timezone.now() < link.mailed_at + PAUSE_BETWEEN_RESETS


def _mail_link(link: Link, address: str, subject: str, letter: str, carry: Carrier) -> None:
    url = absolute_url(link.get_absolute_url())
    carry(address, subject, letter, player=link.player, link=link, url=url)
    Link.objects.filter(pk=link.pk).update(mailed_at=timezone.now())
