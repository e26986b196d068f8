"""Who may open a club's pages. Every view under /clubs/<slug>/ states it with `open_to`."""

from collections.abc import Callable
from enum import StrEnum
from functools import wraps
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.contrib.messages.storage import default_storage
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404
from django.template.response import SimpleTemplateResponse
from django.utils import timezone
from django_htmx.middleware import HtmxDetails

from clubs.models import Club, Player
from clubs.writes.scope import Scope
from clubs.writes.services import changing, retrying

View = Callable[..., HttpResponseBase]


class Audience(StrEnum):
    # Members, and anyone at all if the club has made its standings public.
    FOLLOWERS = "followers"
    MEMBERS = "members"
    ORGANISERS = "organisers"
    OWNER = "owner"

    def admits(self, club: Club, player: Player | None) -> bool:
        if player is None:
            return self is Audience.FOLLOWERS and club.has_public_standings
        if self is Audience.OWNER:
            return player.role == Player.Role.OWNER
        return self is not Audience.ORGANISERS or player.organises


class ClubRequest(HttpRequest):
    """A request for a page that followers may see, so perhaps from someone outside the club."""

    club: Club
    player: Player | None
    htmx: HtmxDetails
    # What its address names, once `clubs.web.finding` has found it.
    subject: object


class MemberRequest(ClubRequest):
    player: Player


def open_to(audience: Audience, *, is_slow: bool = False) -> Callable[[View], View]:
    """Turns the URL's `slug` into `request.club` and `request.player`, in the club's time zone.

    A POST is one change, so what its view reads stays true until it has written. A view that
    `is_slow`, because it reads a file, leaves the lock to its services.
    """

    def decorate(view: View) -> View:
        def admit(request: ClubRequest, slug: str) -> HttpResponseBase | None:
            own = Player.objects.current().filter(club__slug=slug, user=request.user.pk or 0)
            request.player = player = next(iter(own.select_related("club").order_by()), None)
            request.club = player.club if player else get_object_or_404(Club, slug=slug)
            is_admitted = audience.admits(request.club, request.player)
            return None if is_admitted else _turn_away(request, audience)

        @retrying
        def change(
            request: ClubRequest, slug: str, club: Scope, /, **kwargs: Any
        ) -> HttpResponseBase:
            # An earlier try may have told of a change that was then rolled back.
            request._messages = default_storage(request)  # type: ignore[attr-defined]
            with changing(club):
                # Again, since they may have left or lost their role while this waited.
                return admit(request, slug) or view(request, **kwargs)

        @wraps(view)
        def guarded(request: ClubRequest, slug: str, **kwargs: Any) -> HttpResponseBase:
            if turned_away := admit(request, slug):
                return turned_away
            with timezone.override(request.club.zone):
                if request.method == "POST" and request.player and not is_slow:
                    response = change(request, slug, Scope(request.club.pk), **kwargs)
                else:
                    response = view(request, **kwargs)
                return (
                    response.render() if isinstance(response, SimpleTemplateResponse) else response
                )

        guarded.audience = audience  # type: ignore[attr-defined]
        return guarded

    return decorate


def _turn_away(request: ClubRequest, audience: Audience) -> HttpResponseBase:
    if not request.user.is_authenticated:
        return redirect_to_login(request.get_full_path())
    if request.player is None:
        # Outsiders learn nothing of a private club from the error page.
        del request.club
        raise Http404
    raise PermissionDenied(f"Only the club’s {audience} can do that.")
