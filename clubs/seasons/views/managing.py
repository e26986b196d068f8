"""An organiser's page for a season, and its names, house rules and scoring."""

from django.http import Http404, HttpResponse
from django.shortcuts import render

from clubs.games.catalogue import stationery_for
from clubs.models import Deduction
from clubs.seasons import setup
from clubs.seasons.forms.setup import DetailsForm
from clubs.web.access import Audience, MemberRequest, open_to
from clubs.web.finding import address, season_or_404
from clubs.web.form_pages import ask, confirm, posted
from games.engine.wording import counted
from games.forms import RULES_FORMS


@open_to(Audience.ORGANISERS)
def manage(request: MemberRequest, pk: int) -> HttpResponse:
    season = season_or_404(request, pk)
    entries = season.entries.select_related("team", "player", "division")
    deductions = Deduction.objects.filter(entry__season=season)
    page = {
        "tab": "Manage",
        "season": season,
        "format": season.format,
        "entries": entries.order_by("division__level", "team", "player"),
        "has_divisions": season.divisions.count() > 1,
        "deductions": deductions.select_related("entry__team", "entry__player"),
        "has_begun": season.matches.started().exists(),
    }
    return render(request, "clubs/seasons/manage.html", page)


@open_to(Audience.ORGANISERS)
def details(request: MemberRequest, pk: int) -> HttpResponse:
    season = season_or_404(request, pk)
    form = DetailsForm(season, posted(request))
    return ask(
        request,
        form,
        lambda: setup.change_details(season, **form.cleaned_data),
        title=f"Names, place and {season.format.finish.lower()}"
        if "playoff_places" in form.fields
        else "Names and place",
        season=season,
        submit="Save",
        done="The season is saved.",
        onward=address(request, "season_manage", pk),
    )


@open_to(Audience.ORGANISERS)
def rules(request: MemberRequest, pk: int) -> HttpResponse:
    season = season_or_404(request, pk)
    kind = RULES_FORMS[season.league.game_key]
    form = kind.for_rules(season.rules, season.table_options, posted(request))
    return ask(
        request,
        form,
        lambda: setup.change_rules(season, form.rules, form.options),
        title="House rules",
        season=season,
        lead="These are for the matches to come. A match that has started keeps its rules.",
        submit="Save the house rules",
        done="The house rules are saved.",
        onward=season.get_absolute_url(),
    )


@open_to(Audience.ORGANISERS)
def scoring(request: MemberRequest, pk: int) -> HttpResponse:
    season = season_or_404(request, pk)
    if not season.ranking.settings:
        raise Http404
    form = stationery_for(season).scoring_form(
        season.scoring, season.ranking.settings, posted(request)
    )
    return ask(
        request,
        form,
        lambda: setup.change_scoring(season, form.scoring),
        title="Scoring",
        season=season,
        lead="The standings are worked out again from the start of the season.",
        submit="Save the scoring",
        done="The scoring is saved.",
        onward=season.get_absolute_url(),
    )


@open_to(Audience.ORGANISERS)
def delete(request: MemberRequest, pk: int) -> HttpResponse:
    season = season_or_404(request, pk)
    nights, matches = counted(season.nights.count(), "night"), season.matches.count()
    return confirm(
        request,
        lambda: setup.delete_season(season),
        title=f"Delete {season}",
        consequences=[
            f"Its {nights}{' and their fixtures' if matches else ''} are deleted for good.",
            "The club’s members and teams stay as they are.",
        ],
        submit="Delete the season",
        danger=True,
        done="The season is deleted.",
        onward=address(request, "leagues"),
        cancel=address(request, "season_manage", pk),
    )
