"""Play with no fixtures: tonight's event, and a ladder's next match."""

from django.http import Http404, HttpResponse
from django.shortcuts import render

from clubs.formats.catalogue import FORMATS, find_format
from clubs.seasons import any_time
from clubs.seasons.forms.events import EventForm, TableForm
from clubs.web.access import Audience, MemberRequest, open_to
from clubs.web.finding import address, match_or_404, season_or_404
from clubs.web.form_pages import ask, confirm, posted


@open_to(Audience.ORGANISERS)
def tonight(request: MemberRequest) -> HttpResponse:
    kind = find_format(request.GET.get("game", ""), request.GET.get("draw", ""))
    if kind is None or kind.event_ranking is None:
        page = {
            "title": "Play tonight",
            "lead": "One night, with whoever has come, and a winner at the end.",
            "formats": [one for one in FORMATS if one.event_ranking],
        }
        return render(request, "clubs/seasons/choose_format.html", page)
    # Teams that have just been paired off come back ticked.
    initial = {"teams": request.GET.getlist("teams")}
    form = EventForm(request.club, kind, posted(request), initial=initial)

    def start() -> str:
        night = form.start()
        by_hand = form.seeds_by_hand
        return address(request, "seeds", night.season_id) if by_hand else night.get_absolute_url()

    return ask(
        request,
        form,
        start,
        template="clubs/seasons/tonight.html",
        title=f"{kind.game.name} tonight",
        lead=kind.pitch,
        format=kind,
        submit="Draw the tables",
        done="The tables are ready.",
        onward=request.club.get_absolute_url(),
    )


@open_to(Audience.MEMBERS)
def start_match(request: MemberRequest, pk: int) -> HttpResponse:
    season = season_or_404(request, pk)
    if not season.format.is_any_time:
        raise Http404
    form = TableForm(season, request.player, posted(request))
    return ask(
        request,
        form,
        lambda: any_time.start_match(season, form.seated, by=request.player).get_absolute_url(),
        title="Play a match",
        season=season,
        lead="Then play it online, keep its score on a phone, or just enter the result.",
        submit="Start the match",
        done="The match is on the ladder.",
        onward=season.get_absolute_url(),
    )


@open_to(Audience.MEMBERS)
def call_off(request: MemberRequest, pk: int) -> HttpResponse:
    match = match_or_404(request, pk)
    if not match.season.format.is_any_time:
        raise Http404
    return confirm(
        request,
        lambda: any_time.call_off(match, by=request.player),
        title="Call off this match?",
        season=match.season,
        consequences=["It is taken off the ladder, and counts for nothing."],
        submit="Call it off",
        danger=True,
        done="The match is called off.",
        onward=address(request, "fixtures", match.season_id),
        cancel=match.get_absolute_url(),
    )
