"""Sign-in links, sent by mail."""

from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from clubs.members import links
from clubs.models import Link, Player, User
from clubs.notices.mail import send
from clubs.refusal import Refused
from games.address import absolute_url

# However often the form is sent, nobody's inbox fills up.
PAUSE_BETWEEN_RESETS = timedelta(minutes=5)


def send_invitation(player: Player) -> None:
    if not player.email:
        raise Refused(f"{player} has no email address.")
    _send_link(links.personal_link(player), player.email, f"Sign in to {player.club}", "invitation")


def send_ways_in(who: str) -> None:
    """Mails a link for each login and player that has this username or address."""
    named = Q(username__iexact=who) | Q(email__iexact=who)
    users = User.objects.filter(named).exclude(email="")
    for user in users:
        if not _was_just_mailed(link := links.reset_link(user)):
            _send_link(link, user.email, "Choose a new Clubnight password", "reset")
    # An organiser may have typed a player's address, so it gets no more than the club's own link.
    players = Player.objects.current().filter(Q(email__iexact=who) | Q(user__username__iexact=who))
    for player in players.exclude(Q(email="") | Q(user__in=users) | Q(role=Player.Role.OWNER)):
        if not _was_just_mailed(links.personal_link(player)):
            send_invitation(player)


def _was_just_mailed(link: Link) -> bool:
    return link.mailed_at is not None and timezone.now() < link.mailed_at + PAUSE_BETWEEN_RESETS


def _send_link(link: Link, address: str, subject: str, letter: str) -> None:
    send(address, subject, letter, link=link, url=absolute_url(link.get_absolute_url()))
    Link.objects.filter(pk=link.pk).update(mailed_at=timezone.now())
