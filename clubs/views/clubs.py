from copy import copy

from django.contrib import messages
from django.db import transaction
from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache

from clubs.access import Audience, ClubRequest, MemberRequest, open_to
from clubs.forms.clubs import ClubForm, ClubSettingsForm, DeleteClubForm, HandoverForm
from clubs.models import Club, Entry, Match, Result, Season
from clubs.services import accounts, clubs, links, nights, say
from clubs.services.agenda import Agenda
from clubs.services.standings import shown_standings
from clubs.views.accounts import UserRequest, password_required, require_open_sign_up
from clubs.views.asking import ask, confirm, posted
from games.engine.wording import counted
from games.limits import Limit

LATEST_RESULTS = 6
# Any further seasons are only named. The reader's own come first.
MOST_GLANCES = 4

NEW_CLUBS = Limit("new clubs", per_hour=30)


@password_required
def found(request: UserRequest) -> HttpResponse:
    if not request.user.is_host:
        require_open_sign_up()
    form = ClubForm(request.POST or None)
    if form.is_valid():
        NEW_CLUBS.spend(request.user.pk)
        with transaction.atomic():
            accounts.keep_to_self(request, request.user)
            return redirect(clubs.found_club(request.user, **form.cleaned_data))
    page = {
        "title": "Found a club",
        "lead": "You will be its owner. It stays private unless you make its standings public.",
        "submit": "Found the club",
    }
    return render(request, "form_page.html", {"form": form, **page})


@open_to(Audience.FOLLOWERS)
def club(request: ClubRequest) -> HttpResponse:
    seasons = Season.objects.filter(league__club=request.club)
    running = seasons.filter(closed_at=None).select_related("league__club")
    own = Agenda(request.player).entries if request.player else []
    entered = {entry.season_id for entry in own}
    ordered = sorted(running.prefetch_related("divisions"), key=lambda one: one.pk not in entered)
    names = {
        "running": [_glance(season, own) for season in ordered[:MOST_GLANCES]],
        "also_running": ordered[MOST_GLANCES:],
        "has_seasons": bool(ordered) or seasons.exists(),
        "latest": _latest_results(request.club),
        "waiting": request.player and say.waiting_for(request.player),
        "players": request.club.players.current().count(),
        "teams": request.club.teams.count(),
        "signed_in": request.club.players.exclude(user=None).count(),
    }
    return render(request, "clubs/club/club.html", names)


def _glance(season: Season, own: list[Entry]) -> dict[str, object]:
    """The table of the reader's division, or else of the top one."""
    divisions = season.divisions.all()
    played_in = {entry.division_id for entry in own}
    return {
        "season": season,
        "table": shown_standings(season, min(divisions, key=lambda one: one.pk not in played_in))[
            0
        ],
        "divisions": len(divisions),
        "mine": {entry.pk for entry in own},
        "next_night": nights.next_night(season),
    }


def _latest_results(club: Club) -> QuerySet[Match]:
    played = Match.objects.filter(result__isnull=False).order_by("-starts_at", "-pk")
    # A withdrawal forfeits fixtures weeks ahead, which would head the list until then.
    was_played = Q(result__home_forfeited=False, result__away_forfeited=False)
    played = played.filter(was_played | Q(starts_at__lte=timezone.now()))
    # They must be in the seasons last played in, which saves sorting all of the club's history.
    last = Subquery(played.filter(season=OuterRef("pk")).values("starts_at")[:1])
    seasons = Season.objects.filter(league__club=club).order_by(last.desc(nulls_last=True), "-pk")
    lately = list(seasons.values_list("pk", flat=True)[:LATEST_RESULTS])
    latest = played.filter(season__in=lately).values("pk")[:LATEST_RESULTS]
    return Match.objects.filter(pk__in=latest).order_by("-starts_at", "-pk").for_listing()


@open_to(Audience.ORGANISERS)
def settings(request: MemberRequest) -> HttpResponse:
    form = ClubSettingsForm(request.POST or None, instance=copy(request.club))
    if form.is_valid():
        clubs.change_club(request.club, **form.cleaned_data)
        messages.success(request, "The club’s settings are saved.")
        return redirect(request.path)
    return render(request, "clubs/club/settings.html", {"form": form})


@open_to(Audience.OWNER)
@never_cache
def hand_over(request: MemberRequest) -> HttpResponse:
    if "withdraw" in request.POST:
        links.withdraw_offer(request.club)
        messages.success(request, "The handover is called off.")
        return redirect("clubs:settings", request.club.slug)
    form = HandoverForm(request.POST or None, owner=request.player)
    if form.is_valid():
        links.offer_club(form.cleaned_data["successor"])
        return redirect(request.path)
    names = {"form": form, "link": links.open_offer(request.club)}
    return render(request, "clubs/club/hand_over.html", names)


@open_to(Audience.OWNER)
def revoke_links(request: MemberRequest) -> HttpResponse:
    back = reverse("clubs:settings", args=[request.club.slug])
    return confirm(
        request,
        lambda: links.revoke_every_link(request.club),
        title="Revoke every sign-in link?",
        consequences=[
            "Every link, QR code, typed code and printed card stops working.",
            "Everyone who came in by one is signed out, and will need a new one.",
            "Passwords go on working.",
        ],
        submit="Revoke them all",
        danger=True,
        done="Every sign-in link is revoked.",
        onward=back,
    )


@open_to(Audience.OWNER)
def delete(request: MemberRequest) -> HttpResponse:
    doomed = request.club
    results = Result.objects.filter(match__season__league__club=doomed).count()
    return ask(
        request,
        DeleteClubForm(posted(request), club=doomed),
        lambda: clubs.delete_club(doomed),
        danger=True,
        title=f"Delete {doomed}?",
        consequences=[
            f"This deletes {counted(doomed.players.count(), 'player')}, "
            f"{counted(doomed.leagues.count(), 'league')} and {counted(results, 'result')}, with "
            "every team, signal book and replay, and any match now being played.",
            "Logins with a password remain, and so do their other clubs.",
            "This cannot be undone. Export anything that you want to keep first.",
        ],
        submit="Delete the club for good",
        done=f"{doomed} is deleted.",
        onward=reverse("clubs:home"),
        cancel=reverse("clubs:settings", args=[doomed.slug]),
    )
