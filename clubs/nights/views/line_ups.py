from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponse

from clubs.nights import line_ups
from clubs.nights.forms.room import LineUpForm
from clubs.web.access import Audience, MemberRequest, open_to
from clubs.web.finding import match_or_404
from clubs.web.form_pages import ask, posted


@open_to(Audience.MEMBERS)
def choose(request: MemberRequest, pk: int, side: int) -> HttpResponse:
    match = match_or_404(request, pk)
    if side not in line_ups.SIDES or (team := match.sides[side]) is None:
        raise Http404
    if not line_ups.may_choose(team, request.player):
        raise PermissionDenied(f"Only an organiser or one of {team} can choose their line-up.")
    form = LineUpForm(match, side, posted(request))
    return ask(
        request,
        form,
        lambda: line_ups.choose_side(match, side, form.players),
        title=f"Who plays for {team}?",
        season=match.season,
        lead=f"For {match} only. The team has the result, and whoever plays has the statistics.",
        submit="Save the line-up",
        done="The line-up is saved.",
        onward=match.get_absolute_url(),
    )
