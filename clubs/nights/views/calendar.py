"""Changing when a season's nights and matches are."""

from django.http import HttpResponse

from clubs.models.seasons import spoken_date
from clubs.nights import calendar, fixtures
from clubs.nights.forms.dates import MovingForm, NightForm, ReasonForm, WhenForm
from clubs.web.access import Audience, MemberRequest, open_to
from clubs.web.finding import address, match_or_404, night_or_404, season_or_404
from clubs.web.form_pages import ask, posted


@open_to(Audience.ORGANISERS)
def add_night(request: MemberRequest, pk: int) -> HttpResponse:
    season = season_or_404(request, pk)
    form = WhenForm(posted(request), initial=WhenForm.following(season))
    return ask(
        request,
        form,
        lambda: calendar.add_night(season, form.starts_at),
        title="Add a night",
        season=season,
        submit="Add the night",
        done="The night is added.",
        onward=address(request, "fixtures", pk),
    )


@open_to(Audience.ORGANISERS)
def move_night(request: MemberRequest, pk: int) -> HttpResponse:
    night = night_or_404(request, pk)
    form = MovingForm(posted(request), initial=WhenForm.showing(night.starts_at))
    return ask(
        request,
        form,
        lambda: calendar.move_night(night, form.starts_at, form.cleaned_data["reason"]),
        title=f"Move {night}",
        season=night.season,
        lead="Its matches move with it. On a new date, members must say again if they can come.",
        submit="Move the night",
        done="The night is moved.",
        onward=night.get_absolute_url(),
    )


@open_to(Audience.ORGANISERS)
def skip_night(request: MemberRequest, pk: int) -> HttpResponse:
    night = night_or_404(request, pk)
    form = ReasonForm(posted(request))
    return ask(
        request,
        form,
        lambda: calendar.put_back(night, form.cleaned_data["reason"]),
        title=f"Skip {night}",
        season=night.season,
        lead="The rest of the season is put back, and members must say again if they can come.",
        consequences=[
            f"{one} moves to {spoken_date(starts_at)}."
            for one, starts_at in calendar.put_back_plan(night)
        ],
        submit="Put the season back",
        done="The rest of the season is put back.",
        onward=address(request, "fixtures", night.season_id),
    )


@open_to(Audience.ORGANISERS)
def cancel_night(request: MemberRequest, pk: int) -> HttpResponse:
    night = night_or_404(request, pk)
    form = ReasonForm(posted(request))
    return ask(
        request,
        form,
        lambda: calendar.cancel_night(night, form.cleaned_data["reason"]),
        title=f"Cancel {night}",
        season=night.season,
        consequences=[
            "Any seating is cleared, and the night is shown as cancelled.",
            "The season has fewer rounds, so fewer of each player’s matches may count.",
        ],
        submit="Cancel the night",
        cancel_label="Keep it",
        danger=True,
        done="The night is cancelled.",
        onward=address(request, "fixtures", night.season_id),
    )


@open_to(Audience.ORGANISERS)
def postpone(request: MemberRequest, pk: int) -> HttpResponse:
    match = match_or_404(request, pk)
    form = MovingForm(posted(request), initial=WhenForm.showing(match.starts_at))
    return ask(
        request,
        form,
        lambda: fixtures.postpone(match, form.starts_at, form.cleaned_data["reason"]),
        title=f"Set a time for {match}" if match.season.leeway_days else f"Postpone {match}",
        season=match.season,
        lead="Choose any date, a club night or not. No other match moves.",
        submit="Move the match",
        done="The match is moved.",
        onward=match.get_absolute_url(),
    )


@open_to(Audience.ORGANISERS)
def describe_night(request: MemberRequest, pk: int) -> HttpResponse:
    night = night_or_404(request, pk)
    form = NightForm(posted(request), initial={"venue": night.venue, "note": night.note})
    return ask(
        request,
        form,
        lambda: calendar.describe_night(night, **form.cleaned_data),
        title=str(night),
        season=night.season,
        lead="These are shown on the night’s page, in reminders and in calendars.",
        submit="Save",
        done="The night is saved.",
        onward=night.get_absolute_url(),
    )
