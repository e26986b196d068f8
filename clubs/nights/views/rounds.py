"""Running the evening: the next round, a plan of them all, and the clock."""

from django.http import Http404, HttpResponse
from django.views.decorators.http import require_POST

from clubs.models import Result
from clubs.nights import attendance, pairing, plans, rounds, seating
from clubs.nights.forms.room import ClockForm, PairingForm, PlanForm
from clubs.refusal import Refused
from clubs.web.access import Audience, MemberRequest, open_to
from clubs.web.finding import address, night_or_404, round_or_404
from clubs.web.form_pages import act, ask, posted
from games.engine.wording import counted

USUAL_ROUNDS = 4


@open_to(Audience.ORGANISERS)
@require_POST
def next_round(request: MemberRequest, pk: int) -> HttpResponse:
    """For the same people again, in one press."""
    night = night_or_404(request, pk)
    number = rounds.next_round_number(night)

    def seat() -> None:
        if request.POST.get("number") != str(number):
            raise Refused("The seating has just changed. Look at the tables first.")
        if night.season.format.has_teams:
            pairing.pair_round(night, pairing.teams_expected(night))
        else:
            seating.seat_round(night, attendance.turnout(night).present)

    return act(request, seat, done=f"Round {number} is seated.", onward=night.get_absolute_url())


@open_to(Audience.ORGANISERS)
def pair(request: MemberRequest, pk: int) -> HttpResponse:
    night = night_or_404(request, pk)
    kind, number = night.season.format, rounds.next_round_number(night)
    if not (kind.is_drawn_each_round and kind.has_teams):
        raise Http404
    form = PairingForm(night, number, posted(request))
    unplayed = night.season.matches.exclude(result__status__in=Result.COUNTING).for_listing()
    return ask(
        request,
        form,
        lambda: pairing.pair_round(night, form.cleaned_data["teams"], form.cleaned_data["number"]),
        title=f"Pair round {number}",
        season=night.season,
        lead=str(night),
        consequences=[f"{match} has no result that counts, so is left out." for match in unplayed],
        submit="Pair them",
        done=f"Round {number} is paired.",
        onward=night.get_absolute_url(),
    )


@open_to(Audience.ORGANISERS)
def plan(request: MemberRequest, pk: int) -> HttpResponse:
    night = night_or_404(request, pk)
    if not (night.season.format.seats_players and night.season.format.has_partners):
        raise Http404
    present = attendance.turnout(night).present
    so_far = max(rounds.next_round_number(night) - 1, night.season.rounds_per_night)
    form = PlanForm(posted(request), initial={"rounds": max(so_far, USUAL_ROUNDS)})

    def draw() -> str:
        plans.plan_night(night, form.cleaned_data["rounds"])
        return address(request, "print_plan", pk)

    return ask(
        request,
        form,
        draw,
        title="Plan the whole night",
        season=night.season,
        lead=f"Every round is drawn now, for the {counted(len(present), 'player')} ticked in, and "
        "printed on one sheet. Rounds that are seated already stay as they are.",
        facts=[f"{player} is ticked in." for player in present],
        submit="Draw and print the plan",
        done="The night is planned.",
        onward=night.get_absolute_url(),
    )


@open_to(Audience.ORGANISERS)
def clock(request: MemberRequest, pk: int) -> HttpResponse:
    round_ = round_or_404(request, pk)
    form = ClockForm(posted(request))
    return ask(
        request,
        form,
        lambda: rounds.set_clock(round_, form.cleaned_data["minutes"]),
        title=f"The clock for round {round_.number}",
        season=round_.night.season,
        lead="It counts down on the room’s screen, from now. What happens at nought is up to you.",
        submit="Set the clock",
        done="The clock is set.",
        onward=round_.night.get_absolute_url(),
    )
