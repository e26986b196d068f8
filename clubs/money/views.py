from typing import Any

from django.core.paginator import Paginator
from django.db.models import Sum
from django.forms import model_to_dict
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from clubs.models import Player
from clubs.money import ledger
from clubs.money.amounts import written
from clubs.money.forms import LineForm, SetUpForm
from clubs.web.access import Audience, MemberRequest, open_to
from clubs.web.finding import address, night_or_404
from clubs.web.form_pages import ask, confirm, posted
from games.engine.wording import counted

LINES_PER_PAGE = 40


@open_to(Audience.MEMBERS)
def own(request: MemberRequest) -> HttpResponse:
    return render(request, "clubs/money/account.html", _account(request, request.player))


@open_to(Audience.ORGANISERS)
def everyone(request: MemberRequest) -> HttpResponse:
    if not request.club.currency:
        return redirect(address(request, "money_set_up"))
    owed = dict(request.club.money.order_by().values_list("player").annotate(Sum("amount")))
    balances = [(player, owed.get(player.pk, 0)) for player in request.club.players.all()]
    listed = [(player, due) for player, due in balances if due or not player.left_at]
    page = {
        "balances": sorted(listed, key=lambda balance: balance[1] <= 0),
        "owed": sum(due for due in owed.values() if due > 0),
        "without_sub": request.club.yearly_sub and ledger.without_sub(request.club).count(),
    }
    return render(request, "clubs/money/everyone.html", page)


@open_to(Audience.ORGANISERS)
def set_up(request: MemberRequest) -> HttpResponse:
    form = SetUpForm(posted(request), initial=model_to_dict(request.club))

    def save() -> str:
        ledger.set_up(request.club, **form.cleaned_data)
        return address(request, "money" if form.cleaned_data["currency"] else "settings")

    return ask(
        request,
        form,
        save,
        title="Subs and table money",
        lead="Clubnight keeps count, and moves no money. New amounts are for later charges.",
        submit="Save",
        done="The amounts are saved.",
        onward=address(request, "settings"),
    )


@open_to(Audience.ORGANISERS)
def charge_subs(request: MemberRequest) -> HttpResponse:
    club, due = request.club, ledger.without_sub(request.club)
    return confirm(
        request,
        lambda: ledger.charge_subs(club, by=request.player),
        title=f"Charge this year’s sub of {written(club.yearly_sub, club.currency)}?",
        lead=f"It is for the {counted(len(due), 'member')} not yet charged it. Guests pay none.",
        consequences=[str(player) for player in due],
        submit="Charge it",
        done="The sub is charged.",
        onward=address(request, "money"),
    )


@open_to(Audience.ORGANISERS)
def account(request: MemberRequest, pk: int) -> HttpResponse:
    player = get_object_or_404(request.club.players, pk=pk)
    page = _account(request, player)
    owed = page["owed"]
    form = LineForm(posted(request), initial={"amount": owed} if owed > 0 else {})
    return ask(
        request,
        form,
        lambda: ledger.add_line(player, **form.cleaned_data, by=request.player),
        template="clubs/money/account.html",
        facts=[f"{player} owes {written(owed, request.club.currency)}."],
        submit="Write it down",
        done="It is written down.",
        onward=request.path,
        **page,
    )


@open_to(Audience.ORGANISERS)
def reverse(request: MemberRequest, pk: int) -> HttpResponse:
    line = get_object_or_404(request.club.money, pk=pk)
    amount = written(abs(line.amount), request.club.currency)
    return confirm(
        request,
        lambda: ledger.reverse(line, by=request.player),
        title="Reverse this line?",
        lead=f"{line} of {amount}, for {line.player}.",
        consequences=["It stays in the account, with a line that undoes it."],
        submit="Reverse it",
        danger=True,
        done="The line is reversed.",
        onward=address(request, "money_account", line.player_id),
    )


@open_to(Audience.ORGANISERS)
def takings(request: MemberRequest, pk: int) -> HttpResponse:
    night = night_or_404(request, pk)
    lines = request.club.money.standing().filter(day=night.day).select_related("player")
    paid = ledger.with_line(request.club, night.day, ledger.Kind.FEE_PAID)
    payments = lines.filter(kind__in=ledger.PAYMENTS).order_by("player")
    page = {
        "night": night,
        "payments": [(line, -line.amount) for line in payments],
        "taken": -ledger.total(payments),
        "unpaid": lines.filter(kind=ledger.Kind.FEE).exclude(player__in=paid).order_by("player"),
    }
    return render(request, "clubs/money/takings.html", page)


def _account(request: MemberRequest, player: Player) -> dict[str, Any]:
    lines = player.money.select_related("reversal")
    return {
        "member": player,
        "owed": ledger.total(player.money.all()),
        "page": Paginator(lines, LINES_PER_PAGE).get_page(request.GET.get("page")),
    }
