"""The page on which an organiser enters a whole night."""

from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass

from django.contrib import messages
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect
from django.template.response import TemplateResponse

from clubs.games.catalogue import stationery_for
from clubs.games.forms import ScoreForm
from clubs.models import Match, Player
from clubs.models.results import reckoner_for
from clubs.models.sides import side_names
from clubs.results.views.entering import record
from clubs.web.access import Audience, MemberRequest, open_to
from clubs.web.as_shown import AsShown
from clubs.web.facts import facts_of
from clubs.web.finding import night_or_404
from games.engine.wording import counted

NOTHING_TYPED = "No sheet was filled in, so nothing has changed."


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
    members = request.club.players.current()
    sheets, saved = [], []
    for match in matches.order_by("round__number", "number", "pk"):
        sheet = Sheet(match)
        if form := _night_form(request, match, members):
            sheet = Sheet(match, form, shown := AsShown(form, _facts(form)))
            if shown.check() and (result := record(request, form, _replacing(match, shown))):
                match.result, sheet = result, Sheet(match)
                saved.append(result)
        sheets.append(sheet)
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


def _facts(form: ScoreForm) -> list[str]:
    """A result that has arrived meanwhile is news, unless the sheet agrees with it."""
    match, facts = form.match, facts_of(form.match)
    if result := getattr(match, "result", None):
        typed = copy(form)
        if not (typed.is_valid() and typed.score.fingerprint == result.score.fingerprint):
            words = reckoner_for(match).detail(result.totals, side_names(match))
            facts.append(f"It has a result, which yours will replace: {words}.")
    return facts


def _replacing(match: Match, shown: AsShown) -> str:
    return match.result.score.fingerprint if shown.was_sent and hasattr(match, "result") else ""


def _night_form(
    request: MemberRequest, match: Match, members: Iterable[Player]
) -> ScoreForm | None:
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
    return build(None) if match.sides_are_known and not hasattr(match, "result") else None
