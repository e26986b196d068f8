"""An organiser's page for a season, and its names, house rules and scoring."""

from django.http import HttpResponse
from django.shortcuts import render

from clubs.access import Audience, MemberRequest, open_to
from clubs.formats import format_of
from clubs.forms.scoring import SCORING_FORMS
from clubs.forms.seasons import DetailsForm
from clubs.models import Deduction
from clubs.services import seasons
from clubs.views.asking import ask, confirm, posted
from clubs.views.following import address, season_or_404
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
        "format": format_of(season),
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
        lambda: seasons.change_details(season, **form.cleaned_data),
        title=f"Names and {format_of(season).finish.lower()}",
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
        lambda: seasons.change_rules(season, form.rules, form.options),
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
    form = SCORING_FORMS[season.league.game_key](season.scoring, posted(request))
    return ask(
        request,
        form,
        lambda: seasons.change_scoring(season, form.scoring),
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
        lambda: seasons.delete_season(season),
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
