"""An organiser's work in the room: the register, the tables, and changes to them."""

from typing import Any

from django.forms import BaseForm
from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.utils.http import urlencode

from clubs.models import Night, Player, Round
from clubs.money import ledger
from clubs.nights import attendance, seating
from clubs.nights.forms.room import LatecomersForm, LeaverForm, OfferForm, RegisterForm, SwapForm
from clubs.web.access import Audience, MemberRequest, open_to
from clubs.web.finding import address, night_or_404, round_or_404
from clubs.web.form_pages import ask, confirm, posted
from games.engine.wording import listed


@open_to(Audience.ORGANISERS)
def register(request: MemberRequest, pk: int) -> HttpResponse:
    night = night_or_404(request, pk)
    seats = night.season.format.seats_players
    number = seating.next_round_number(night)
    form = RegisterForm(night, number, posted(request))
    seats_now = seats and "ticks_only" not in request.POST

    def take() -> None:
        answers = form.cleaned_data
        present = [*answers["present"], *attendance.add_guests(night, answers["guests"])]
        present += _visitors(night, form)
        attendance.take_register(night, present)
        if "paid" in answers:
            ledger.note_paid(request.club, night.day, answers["paid"], by=request.player)
        if seats_now:
            seating.seat_round(night, present, answers["number"])

    return ask(
        request,
        form,
        take,
        template="clubs/nights/register.html",
        title=f"Seat round {number}" if seats else "Tick who came",
        season=night.season,
        lead=str(night),
        seats=seats,
        facts=[f"{player} is ticked in." for player in attendance.turnout(night).present],
        done=f"Round {number} is seated." if seats_now else "The ticks are saved.",
        onward=night.get_absolute_url(),
    )


@open_to(Audience.ORGANISERS)
def swap(request: MemberRequest, pk: int) -> HttpResponse:
    round_ = _round_or_404(request, pk)
    form = SwapForm(round_, posted(request))
    return ask(
        request,
        form,
        lambda: seating.swap(round_, **form.cleaned_data),
        title="Swap two people",
        lead="They change seats. If one of them has no seat, they take the other’s.",
        submit="Swap them",
        done="They have changed places.",
        **_page(round_),
    )


@open_to(Audience.ORGANISERS)
def leaver(request: MemberRequest, pk: int) -> HttpResponse:
    round_ = _round_or_404(request, pk)
    form = LeaverForm(round_, posted(request))
    return ask(
        request,
        form,
        lambda: seating.stand_down(round_, **form.cleaned_data),
        title="Someone has to leave",
        lead="Whoever is resting takes their seat, or else as few tables as can be are drawn again."
        if round_.night.season.format.has_partners
        else "Their table plays without them, if it still has five and has not started.",
        submit="Take them off their table",
        done="The round will be played without them.",
        **_page(round_),
    )


@open_to(Audience.ORGANISERS)
def latecomers(request: MemberRequest, pk: int) -> HttpResponse:
    """Ticks them in, whether or not there is room, and goes on to the ways of seating them."""
    round_ = _round_or_404(request, pk)
    form = LatecomersForm(round_, posted(request))

    def tick_in() -> str:
        answers = form.cleaned_data
        known = [*answers["players"], *_visitors(round_.night, form)]
        arrived = attendance.arrive(round_.night, known, answers["guests"])
        choice = {"players": arrived, "playing": answers["playing"]}
        query = urlencode({name: [one.pk for one in choice[name]] for name in choice}, doseq=True)
        return f"{address(request, 'offers', pk)}?{query}"

    return ask(
        request,
        form,
        tick_in,
        title="Take a latecomer",
        submit="Find them a seat",
        done="They are ticked in.",
        **_page(round_),
    )


@open_to(Audience.ORGANISERS)
def offers(request: MemberRequest, pk: int) -> HttpResponse:
    round_ = _round_or_404(request, pk)
    who = LatecomersForm(round_, request.GET)
    if not (who.is_valid() and (arrived := list(who.cleaned_data["players"]))):
        return redirect(round_.night)
    playing = who.cleaned_data["playing"]
    form = OfferForm(round_, seating.latecomer_offers(round_, arrived, playing), posted(request))
    return ask(
        request,
        form,
        lambda: seating.seat_latecomers(round_, arrived, form.offer, playing),
        template="clubs/nights/offers.html",
        title=f"A seat for {listed(arrived)}",
        lead="Tables that have started are left alone.",
        submit="Seat them",
        done="They have a seat.",
        **_page(round_),
    )


@open_to(Audience.ORGANISERS)
def unseat(request: MemberRequest, pk: int) -> HttpResponse:
    round_ = round_or_404(request, pk)
    if not round_.night.season.format.is_drawn_each_round:
        raise Http404
    return confirm(
        request,
        lambda: seating.unseat_round(round_),
        title=f"Clear the tables of round {round_.number}",
        consequences=[
            "Its tables are taken away, along with any swaps that you made.",
            "Everyone stays ticked in, so you can seat the round again.",
        ],
        submit="Clear the tables",
        danger=True,
        done="The tables are cleared.",
        **_page(round_),
    )


def _round_or_404(request: MemberRequest, pk: int) -> Round:
    found = round_or_404(request, pk)
    if not found.night.season.format.seats_players:
        raise Http404
    return found


def _visitors(night: Night, form: BaseForm) -> list[Player]:
    names = form.cleaned_data.get("visitors")
    return attendance.add_visitors(night, names) if names else []


def _page(round_: Round) -> dict[str, Any]:
    return {"season": round_.night.season, "onward": round_.night.get_absolute_url()}
