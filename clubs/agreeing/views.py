from functools import partial

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from clubs.agreeing import hours, offers
from clubs.agreeing.forms import AnswerForm, OfferForm
from clubs.refusal import Refused
from clubs.web.access import Audience, MemberRequest, open_to
from clubs.web.finding import match_or_404, season_or_404
from clubs.web.form_pages import act, ask, posted
from clubs.zones import told_in, viewers_zone, zone_name

MOST_LISTED = 50


@open_to(Audience.MEMBERS)
def offer(request: MemberRequest, pk: int) -> HttpResponse:
    match = match_or_404(request, pk)
    try:
        window = offers.parley(match, request.player).window
    except Refused as refusal:
        messages.error(request, str(refusal))
        return redirect(match)
    zone = viewers_zone(request, match.season)
    if request.htmx:
        typed = OfferForm(zone, window, request.GET).times()
        page = {"match": match, "choices": hours.choices(match, typed, request.player, zone)}
        return render(request, "clubs/agreeing/typed.html", page)
    form, standing = OfferForm(zone, window, posted(request)), offers.standing_offer(match, window)
    told = partial(told_in, zone, clubs=request.club.zone)
    return ask(
        request,
        form,
        lambda: offers.offer_times(match, form.times(), by=request.player),
        template="clubs/agreeing/offer.html",
        facts=[
            f"It stands at {told(match.starts_at)}.",
            *(
                [f"{standing.offer.by} offers {told(t)}." for t in standing.times]
                if standing
                else ()
            ),
        ],
        title=f"Offer times for {match}",
        lead=f"These, and the times that you give, are {zone_name(zone, window.opens)}.",
        match=match,
        season=match.season,
        window=window,
        submit="Offer these times",
        done="Your times are offered.",
        onward=match.get_absolute_url(),
    )


@open_to(Audience.MEMBERS)
@require_POST
def accept(request: MemberRequest, pk: int) -> HttpResponse:
    match, form = match_or_404(request, pk), AnswerForm(request.POST)
    if not form.is_valid():
        messages.error(request, "Choose one of the times.")
        return redirect(match)
    return act(
        request,
        lambda: offers.accept_time(match, form.cleaned_data["time"], by=request.player),
        done="The time is agreed.",
        onward=match.get_absolute_url(),
    )


@open_to(Audience.MEMBERS)
@require_POST
def take_back(request: MemberRequest, pk: int) -> HttpResponse:
    match = match_or_404(request, pk)
    return act(
        request,
        lambda: offers.take_back_offer(match, by=request.player),
        done="Your offer is taken back.",
        onward=match.get_absolute_url(),
    )


@open_to(Audience.ORGANISERS)
def without_times(request: MemberRequest, pk: int) -> HttpResponse:
    season = season_or_404(request, pk)
    unplayed = season.matches.unstarted().filter(is_arranged=False).with_people()
    lacking = [
        match
        for match in unplayed.exclude(home=None).exclude(away=None).not_annulled()[:MOST_LISTED]
        if match.lacks_time
    ]
    rows = [(one, offers.standing_offer(one, offers.open_window(one))) for one in lacking]
    page = {"season": season, "rows": rows, "is_cut_short": len(rows) == MOST_LISTED}
    return render(request, "clubs/agreeing/without_times.html", page)
