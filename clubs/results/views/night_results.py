"""The page on which an organiser enters a whole night."""

from collections.abc import Iterable

from django.contrib import messages
from django.http import HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render

from clubs.games.catalogue import stationery_for
from clubs.games.forms import ScoreForm
from clubs.models import Match, Night, Player
from clubs.results.views.entering import record
from clubs.results.views.scoreboards import with_people
from clubs.web.access import Audience, MemberRequest, open_to
from games.engine.wording import counted

NOTHING_TYPED = "No sheet was filled in, so nothing has changed."


@open_to(Audience.ORGANISERS)
def night_results(request: MemberRequest, pk: int) -> HttpResponse:
    """Every match of a night on one page. Each sheet is saved or refused by itself."""
    nights = Night.objects.select_related("season__league__club")
    night = get_object_or_404(nights, pk=pk, season__league__club=request.club)
    matches = with_people(Match.objects.filter(round__night=night))
    members = request.club.players.current()
    rows, saved = [], 0
    for match in matches.order_by("round__number", "number", "pk"):
        form = _night_form(request, match, members)
        if form and (result := record(request, form, "")):
            match.result, form, saved = result, None, saved + 1
        rows.append((match, form))
    refused = sum(bool(form and form.errors) for _, form in rows)
    if request.POST and not refused:
        messages.success(request, f"{counted(saved, 'result')} saved." if saved else NOTHING_TYPED)
        return redirect(request.path)
    page = {
        "night": night,
        "rows": rows,
        "saved": saved,
        "refused": refused,
        "has_forms": any(form for _, form in rows),
        "has_rounds": len({match.round_id for match, _ in rows}) > 1,
    }
    return render(request, "clubs/results/night.html", page)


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
