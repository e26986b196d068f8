"""The page on which an organiser enters a whole night."""

from copy import copy
from dataclasses import dataclass
from functools import cache

from django.contrib import messages
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect
from django.template.response import TemplateResponse

from clubs.games.catalogue import stationery_for
from clubs.games.forms import Names, ScoreForm
from clubs.models import Match
from clubs.models.results import reckoner_for
from clubs.models.sides import side_names
from clubs.results.views.entering import record
from clubs.web.access import Audience, MemberRequest, open_to
from clubs.web.as_shown import AsShown
from clubs.web.facts import facts_of
from clubs.web.finding import night_or_404
from games.engine.wording import counted

NOTHING_TYPED = "No sheet was filled in, so nothing has changed."
MATCHES_GONE = (
    "Some matches were moved or cleared after you opened this page, so their sheets were not saved."
)


@dataclass
class Sheet:
    match: Match
    form: ScoreForm | None = None
    as_shown: AsShown | None = None


@open_to(Audience.ORGANISERS)
def night_results(request: MemberRequest, pk: int) -> HttpResponse:
    """Every match of a night on one page. Each sheet is saved or refused by itself."""
    night = night_or_404(request, pk)
    matches = Match.objects.filter(round__night=night).with_people()
    members = cache(request.club.players.current().names)
    sheets, saved = [], []
    for match in matches.order_by("round__number", "number", "pk"):
        sheet = Sheet(match)
        if form := _night_form(request, match, members):
            arrived = _arrived(match)
            sheet = Sheet(match, form, shown := AsShown(form, [*facts_of(match), *arrived]))
            is_as_shown = shown.check(harmless=arrived if _agrees(form) else ())
            if is_as_shown and (result := record(request, form, _replacing(match, shown))):
                match.result, sheet = result, Sheet(match)
                saved.append(result)
        sheets.append(sheet)
    if set(request.POST.getlist("shown")) - {str(sheet.match.pk) for sheet in sheets}:
        messages.warning(request, MATCHES_GONE)
    for result in [one for one in saved if not one.counts]:
        messages.warning(request, f"{result.match} had another score, and is now disputed.")
        saved.remove(result)
    refused = sum(bool(sheet.form and sheet.form.errors) for sheet in sheets)
    if request.POST and not refused:
        if saved:
            messages.success(request, f"{counted(len(saved), 'result')} saved.")
        elif not messages.get_messages(request):
            messages.success(request, NOTHING_TYPED)
        return redirect(request.path)
    page = {
        "night": night,
        "sheets": sheets,
        "saved": len(saved),
        "refused": refused,
        "has_forms": any(sheet.form for sheet in sheets),
        "has_rounds": len({sheet.match.round_id for sheet in sheets}) > 1,
    }
    return TemplateResponse(request, "clubs/results/night.html", page)


def _arrived(match: Match) -> list[str]:
    """A sheet starts out without a result, so any that its match has is news."""
    if not hasattr(match, "result"):
        return []
    words = reckoner_for(match).detail(match.result.totals, side_names(match))
    return [f"Someone has given another result, which yours would replace: {words}."]


def _agrees(form: ScoreForm) -> bool:
    # A copy, since a form that has been validated can no longer take over what was typed.
    result, typed = getattr(form.match, "result", None), copy(form)
    return bool(result and typed.is_valid() and typed.score.fingerprint == result.score.fingerprint)


def _replacing(match: Match, shown: AsShown) -> str:
    return match.result.score.fingerprint if shown.was_sent and hasattr(match, "result") else ""


def _night_form(request: MemberRequest, match: Match, members: Names) -> ScoreForm | None:
    """Bound only if something was typed in it, even if another result has come in meanwhile."""

    def build(data: QueryDict | None) -> ScoreForm:
        form = stationery_for(match.season).score_form(
            data, match, prefix=str(match.pk), use_required_attribute=False
        )
        form.ask_who_played(members, only_in_doubt=True)
        return form

    if (
        str(match.pk) in request.POST.getlist("shown")
        and (form := build(request.POST)).has_changed()
    ):
        return form
    is_wanted = match.sides_are_known and not (hasattr(match, "result") or match.is_held)
    return build(None) if is_wanted else None
