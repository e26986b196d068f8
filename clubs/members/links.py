"""Issuing links, and coming in by them.

An organiser can use any link that they issue. So a club's link opens only a login that has nothing
but that one player: no other club, no ownership and no hosting. A login gains any of those only
through `accounts.keep_to_self`, which shuts out whoever came in by a link.
"""

import re
from datetime import timedelta

from django.http import HttpRequest
from django.utils import timezone

from clubs.accounts import logins
from clubs.members import players
from clubs.models import Club, Link, Player, User
from clubs.models.users import new_credential
from clubs.refusal import Refused
from clubs.writes.services import service

# A player with no password has no other way in, so their link lasts until it is revoked.
RESET_BY_CLUB_LASTS = timedelta(days=14)
RESET_BY_MAIL_LASTS = timedelta(hours=2)
HANDOVER_LASTS = timedelta(days=7)
CONSOLE_LASTS = timedelta(days=7)

Purpose = Link.Purpose


def current_link(player: Player) -> Link | None:
    return player.links.live().filter(purpose=Purpose.PERSONAL).first()


@service
def personal_link(player: Player) -> Link:
    """The player's link, made if need be. Show it only to someone who `manages` the player."""
    _check_may_have_link(player)
    if link := current_link(player):
        return link
    revoke_link(player)
    has_password = player.user is not None and player.user.has_usable_password()
    expires_at = timezone.now() + RESET_BY_CLUB_LASTS if has_password else None
    return player.links.create(purpose=Purpose.PERSONAL, expires_at=expires_at)


@service
def revoke_link(player: Player) -> None:
    logins.revoke(player.links.filter(purpose=Purpose.PERSONAL))


@service
def revoke_every_link(club: Club) -> None:
    logins.revoke(Link.objects.filter(player__club=club, purpose=Purpose.PERSONAL))


def reset_link(user: User) -> Link:
    return _renewed(user, Purpose.RESET, RESET_BY_MAIL_LASTS)


def console_link(user: User) -> Link:
    return _renewed(user, Purpose.CONSOLE, CONSOLE_LASTS)


def _renewed(user: User, purpose: Link.Purpose, lasts: timedelta) -> Link:
    link = user.links.live().filter(purpose=purpose).first() or Link(user=user, purpose=purpose)
    link.expires_at = timezone.now() + lasts
    link.save()
    return link


def first_host_link() -> Link | None:
    """The link that makes the host's account, until there is one."""
    if User.objects.filter(is_host=True).exists():
        return None
    waiting = Link.objects.filter(purpose=Purpose.FIRST_HOST).first()
    return waiting or Link.objects.create(purpose=Purpose.FIRST_HOST)


def link_with_code(typed: str) -> Link | None:
    code = re.sub(r"[\W_]", "", typed).upper()
    return Link.objects.live().filter(code=code, player__isnull=False).first()


def reaches_beyond_club(player: Player) -> bool:
    """Whether the player's login holds more than a club's link may open."""
    user = player.user
    return user is not None and (user.is_host or user.players.exclude(pk=player.pk).exists())


@service
def enter_as_player(request: HttpRequest, link: Link) -> None:
    player = _claimed_by(link)
    user = User.objects.select_for_update().filter(pk=player.user_id or 0).first()
    if user is None or reaches_beyond_club(player):
        user = logins.new_login(player.name, face=player.face)
        players.change_login(player, user)
    _enter(request, link, user, new_credential())


@service
def add_to_login(request: HttpRequest, link: Link, user: User) -> None:
    """Joins the link's player to a login whose password this session holds."""
    player = _claimed_by(link)
    if user.players.filter(club=player.club).exists():
        raise Refused(f"Your login is already a player in {player.club}.")
    revoke_link(player)
    logins.keep_to_self(request, user)
    earlier = player.user
    players.change_login(player, user)
    if earlier:
        logins.drop_if_unreachable(earlier)


@service
def enter_as_user(request: HttpRequest, link: Link, user: User) -> None:
    if link.purpose == Purpose.RESET:
        _enter(request, link, user, user.address_credential or user.credential)
        request.session["may_reset"] = True
        link.delete()
    else:
        _enter(request, link, user, new_credential())


@service
def make_first_host(request: HttpRequest, link: Link, **details: str) -> None:
    _hold(link)
    link.delete()
    host = logins.sign_up(request, **details)
    host.is_host = True
    host.save(update_fields=["is_host"])


@service
def offer_club(successor: Player) -> Link:
    """Starts a handover. It takes a link as well as a login, which an organiser could be using."""
    withdraw_offer(successor.club)
    expires_at = timezone.now() + HANDOVER_LASTS
    return successor.links.create(purpose=Purpose.HANDOVER, expires_at=expires_at)


def open_offer(club: Club) -> Link | None:
    return Link.objects.live().filter(player__club=club, purpose=Purpose.HANDOVER).first()


@service
def withdraw_offer(club: Club) -> None:
    Link.objects.filter(player__club=club, purpose=Purpose.HANDOVER).delete()


@service
def take_over_club(request: HttpRequest, link: Link, user: User) -> None:
    successor = _player_of(link)
    if successor.user != user:
        raise Refused(f"This club is being handed to {successor}, and you are someone else.")
    logins.keep_to_self(request, user)
    link.delete()
    successor.club.players.filter(role=Player.Role.OWNER).update(role=Player.Role.ORGANISER)
    successor.role = Player.Role.OWNER
    successor.save(update_fields=["role"])


def _enter(request: HttpRequest, link: Link, user: User, credential: str) -> None:
    _hold(link)
    link.used_at = timezone.now()
    link.save(update_fields=["used_at"])
    logins.sign_in(request, user, credential)


def _claimed_by(link: Link) -> Player:
    # The link may have been issued in the very moment that its player took over the club, or left.
    player = _player_of(link)
    _check_may_have_link(player)
    return player


def _check_may_have_link(player: Player) -> None:
    if player.is_owner:
        raise Refused("The owner signs in with a password, never with a link from the club.")
    if player.left_at:
        raise Refused(f"{player} has left the club.")


def _player_of(link: Link) -> Player:
    _hold(link)
    return Player.objects.get(links=link)


def _hold(link: Link) -> None:
    if not Link.objects.select_for_update().filter(pk=link.pk).first():
        raise Refused("That link has just been used or revoked.")
