"""What other programs read: calendars, JSON, and the table that a club embeds in its own site."""

from csp.decorators import csp_replace
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.http import require_safe

from clubs.models import Feed
from clubs.sheets import calendars as feeds
from clubs.sheets import publishing
from clubs.sheets.forms.calendars import FeedForm
from clubs.standings.rows import shown_standings
from clubs.web.access import Audience, ClubRequest, MemberRequest, open_to
from clubs.web.finding import address, season_or_404
from clubs.web.form_pages import confirm
from games.address import absolute_url


@open_to(Audience.MEMBERS)
@never_cache
def calendars(request: MemberRequest) -> HttpResponse:
    form = FeedForm(request.POST or None, request.club)
    if form.is_valid():
        feeds.feed_for(request.player, *form.chosen())
        return redirect("clubs:calendars", request.club.slug)
    links = [
        (feed, url := absolute_url(feed.get_absolute_url(), request), url.partition("://")[2])
        for feed in request.player.feeds.select_related("team")
    ]
    return render(request, "clubs/sheets/calendars.html", {"form": form, "links": links})


@open_to(Audience.MEMBERS)
def revoke(request: MemberRequest, pk: int) -> HttpResponse:
    found = get_object_or_404(request.player.feeds, pk=pk)
    return confirm(
        request,
        found.delete,
        title="Revoke this calendar link?",
        lead=str(found),
        consequences=[
            "Every calendar that uses it stops keeping up with the matches.",
            "You can make a new link at any time.",
        ],
        submit="Revoke the link",
        danger=True,
        done="The link is revoked.",
        onward=address(request, "calendars"),
    )


@require_safe
def feed(request: HttpRequest, token: str) -> HttpResponse:
    found = get_object_or_404(Feed, token=token, holder__left_at=None)
    calendar = feeds.calendar(found, absolute_url("", request), timezone.now())
    return HttpResponse(calendar, content_type="text/calendar; charset=utf-8")


@open_to(Audience.FOLLOWERS)
@require_safe
def document(request: ClubRequest, pk: int, name: str) -> HttpResponse:
    season = season_or_404(request, pk)
    if name not in publishing.DOCUMENTS:
        raise Http404
    response = JsonResponse(publishing.DOCUMENTS[name](season))
    if request.club.has_public_standings:
        response["Access-Control-Allow-Origin"] = "*"
    return response


@open_to(Audience.FOLLOWERS)
def embed(request: ClubRequest, pk: int) -> HttpResponseBase:
    """Any site may frame this, so it is only ever what a visitor would see."""
    if not request.club.has_public_standings:
        raise Http404
    request.player = None
    season = season_or_404(request, pk)
    page = {
        "season": season,
        "format": season.format,
        "tables": shown_standings(season),
        "mine": (),
    }

    @xframe_options_exempt
    @csp_replace({"frame-ancestors": ["*"]})
    def framed(request: HttpRequest) -> HttpResponse:
        return render(request, "clubs/sheets/embed.html", page)

    return framed(request)
