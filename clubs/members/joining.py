"""Asking to join, by the club's one link or from its public page, and being let in."""

from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone

from clubs.accounts import logins
from clubs.alerts.raising import alert, withdraw
from clubs.members import players
from clubs.models import Club, JoinRequest, Player, User
from clubs.models.alerts import Kind
from clubs.models.links import new_token
from clubs.refusal import Refused
from clubs.writes.services import service
from games.limits import Limit

# For each address, so above a whole club joining over one Wi-Fi.
REQUESTS = Limit("requests to join", per_hour=100)
MOST_WAITING = 100
WORTH_ANSWERING_FOR = timedelta(days=7)


@service
def replace_link(club: Club) -> None:
    """The old one stops working. Those who have asked already go on waiting."""
    club.joining_token = new_token()
    club.save(update_fields=["joining_token"])


def why_not(request: HttpRequest) -> str:
    """Empty if whoever sent this may ask to join a club."""
    user = request.user
    if not isinstance(user, User) or user.is_guest:
        return (
            ""
            if settings.SIGN_UP_IS_OPEN
            else "This site is by invitation. Sign in, or ask an organiser for a link of your own."
        )
    if (user.is_host or user.players.exists()) and not logins.holds_password(request):
        return "First choose a password on your account’s page, so that this login is yours alone."
    return ""


def ask_to_join(request: HttpRequest, club: Club, name: str) -> None:
    """Someone with no login is given one, which is a guest's until they are let in."""
    if refusal := why_not(request):
        raise Refused(refusal)
    if club.join_requests.count() >= MOST_WAITING:
        raise Refused("Too many people are waiting to join. Ask an organiser, or try again later.")
    REQUESTS.spend_for_address(request)
    if not request.user.is_authenticated:
        logins.welcome_guest(request, name)
    assert isinstance(request.user, User)
    _wait_to_join(club, request.user, name)


@service
def _wait_to_join(club: Club, user: User, name: str) -> None:
    asking, _ = club.join_requests.update_or_create(user=user, defaults={"name": name})
    alert(
        club.players.organising(),
        Kind.REQUEST_TO_JOIN,
        key=_key(asking),
        text=f"{name} asks to join.",
        url=reverse("clubs:join_requests", args=[club.slug]),
        stale_at=timezone.now() + WORTH_ANSWERING_FOR,
    )


@service
def drop_request(asking: JoinRequest) -> bool:
    """Returns whether it was still waiting."""
    withdraw(_key(asking))
    return bool(JoinRequest.objects.filter(pk=asking.pk).delete()[0])


def may_be(organiser: Player) -> list[Player]:
    """Those on the list whom a newcomer may turn out to be: nobody's record is taken from them."""
    unclaimed = organiser.club.players.current().filter(user=None)
    return [player for player in unclaimed if organiser.manages(player)]


@service
def let_in(asking: JoinRequest, player: Player | None, *, by: Player) -> Player:
    """As `player`, or with None as someone new."""
    club, user = asking.club, asking.user
    if not drop_request(asking):
        raise Refused(f"{asking} is no longer waiting.")
    if own := club.player_of(user.pk):
        return own
    if player and player not in may_be(by):
        raise Refused(f"{player} has signed in already, so {asking} cannot be let in as them.")
    player = player or club.players.create(name=asking.name)
    # Whoever has a link into this login, or to this record, gains nothing by the two being joined.
    logins.revoke(logins.links_into(user))
    player.links.all().delete()
    if user.is_guest:
        User.objects.filter(pk=user.pk).update(is_guest=False, name=player.name)
    players.change_login(player, user)
    return player


def _key(asking: JoinRequest) -> str:
    return f"request to join {asking.pk}"
