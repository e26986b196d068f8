"""Closing a season, the roll of honour, and the season after."""

from django.db.models import Prefetch
from django.http import HttpResponse
from django.shortcuts import redirect, render

from clubs.models import Entry, Season
from clubs.seasons import closing
from clubs.seasons.forms.closing import ClosingForm, NextSeasonForm
from clubs.seasons.next_season import lead_for
from clubs.standings.season_record import SeasonRecord
from clubs.web.access import Audience, ClubRequest, MemberRequest, open_to
from clubs.web.finding import address, season_or_404
from clubs.web.form_pages import ask, confirm, posted
from games.engine.wording import listed


@open_to(Audience.ORGANISERS)
def close(request: MemberRequest, pk: int) -> HttpResponse:
    season = season_or_404(request, pk)
    if season.closed_at:
        return redirect(season)
    record, loose_ends = SeasonRecord(season), closing.loose_ends(season)
    ties = closing.ties_to_decide(record)
    form = ClosingForm(ties, posted(request), has_loose_ends=bool(loose_ends))
    return ask(
        request,
        form,
        lambda: closing.close_season(season, form.rulings),
        template="clubs/seasons/loose_ends.html",
        title="Finish the night" if season.is_event else "Close the season",
        season=season,
        loose_ends=loose_ends,
        facts=[f"{match} is unfinished." for match in loose_ends.unplayed + loose_ends.unsettled],
        consequences=[
            *_titles(record),
            "The roll of honour is fixed, and only an organiser can then change a result.",
            f"You can reopen {'it' if season.is_event else 'the season'} if something was wrong.",
        ],
        submit="Finish" if season.is_event else "Close the season",
        done="The night is finished." if season.is_event else "The season is closed.",
        onward=season.front_page(),
    )


@open_to(Audience.ORGANISERS)
def reopen(request: MemberRequest, pk: int) -> HttpResponse:
    season = season_or_404(request, pk)
    return confirm(
        request,
        lambda: closing.reopen_season(season),
        title="Reopen the season",
        season=season,
        consequences=[
            "Its winners leave the roll of honour until you close it again.",
            "Closing it again asks afresh about any ties.",
            "A season that followed it stays as it is.",
        ],
        submit="Reopen the season",
        danger=True,
        done="The season is open again.",
        onward=season.get_absolute_url(),
    )


@open_to(Audience.ORGANISERS)
def next_season(request: MemberRequest, pk: int) -> HttpResponse:
    season = season_or_404(request, pk)
    if season.is_event:
        return redirect("clubs:tonight", request.club.slug)
    form = NextSeasonForm(season, posted(request))

    def start() -> str:
        following = form.start(form.season)
        return address(request, "seeds" if form.seeds_by_hand else "season", following.pk)

    return ask(
        request,
        form,
        start,
        template="clubs/seasons/next.html",
        title="Start the next season",
        season=season,
        lead=lead_for(season),
        submit="Start the season",
        done="The season has started.",
        onward=season.get_absolute_url(),
    )


@open_to(Audience.FOLLOWERS)
def honours(request: ClubRequest) -> HttpResponse:
    won = Entry.objects.exclude(honour="").select_related("team", "player", "division")
    closed = (
        Season.objects.exclude(closed_at=None)
        .latest_first()
        .prefetch_related(
            "divisions", Prefetch("entries", won.order_by("division__level", "honour"), "honoured")
        )
    )
    leagues = request.club.leagues.prefetch_related(Prefetch("seasons", closed, "closed"))
    page = {"leagues": [league for league in leagues if league.closed]}
    return render(request, "clubs/seasons/honours.html", page)


def _titles(record: SeasonRecord) -> list[str]:
    if final := closing.unsettled_final(record.season):
        return [f"The final, {final}, must be settled first."]
    sentences = []
    for division in record.divisions:
        title = f"The {division.name.lower()}" if len(record.divisions) > 1 else "The title"
        if steps := closing.podium(record, division):
            sentences.append(f"{title} goes to {listed(steps[0], 'or')}.")
        else:
            sentences.append(f"{title} goes to nobody, as nothing was played.")
    return sentences
