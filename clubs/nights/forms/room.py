"""What is asked on a club night: who came, and who sits where."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.db.models import F, Q, QuerySet
from django.utils.datastructures import MultiValueDict

from clubs.alphabet import sort_key
from clubs.league.seating import Offer
from clubs.models import Club, Night, Player, Round, Season
from clubs.models.users import LONGEST_NAME
from clubs.money import ledger
from clubs.names import clean_name
from clubs.nights import seating
from clubs.nights.pairing import teams_expected
from clubs.nights.plans import MOST_ROUNDS
from clubs.web.name_lists import ticks
from games.engine.wording import listed

MOST_GUESTS = 60


def at_the_club(night: Night) -> QuerySet[Player]:
    visitors = night.season.entries.filter(is_visitor=True).values("player")
    return night.season.league.club.players.filter(Q(left_at=None) | Q(pk__in=visitors))


def seated_in(round_: Round) -> QuerySet[Player]:
    return Player.objects.filter(appearances__match__round=round_)


class GuestsField(forms.CharField):
    def __init__(self, label: str = "New guests", *, are_ranked: bool = False) -> None:
        unranked = "" if are_ranked else " Guests play, but are not ranked."
        super().__init__(
            label=label, required=False, help_text=f"Their names, with commas between.{unranked}"
        )

    def clean(self, value: Any) -> list[str]:
        names = list(filter(None, map(clean_name, super().clean(value).split(","))))
        if len(names) > MOST_GUESTS:
            raise forms.ValidationError(f"Add up to {MOST_GUESTS} guests at a time.")
        if any(len(name) > LONGEST_NAME for name in names):
            raise forms.ValidationError(f"A name can have up to {LONGEST_NAME} letters.")
        return names


def offer_known_guests(form: forms.Form, club: Club, ticked: str) -> None:
    """For `clean`. A "new" guest whom the club knows is ticked instead, and shown so."""
    names = form.cleaned_data.get("guests", ())
    everyone = club.players.filter(visiting_from="", is_erased=False)
    # Of namesakes, one who is still in the club comes last, and so is the one offered.
    everyone = everyone.order_by(F("left_at").asc(nulls_last=True))
    known = {sort_key(player.name): player for player in (everyone if names else ())}
    old = [known[sort_key(name)] for name in names if sort_key(name) in known]
    if not old:
        return
    offered = form.fields[ticked].queryset  # type: ignore[attr-defined]
    data = form.data = MultiValueDict(dict(form.data.lists()))  # type: ignore[attr-defined]
    for player in old:
        if player in offered:
            data.appendlist(ticked, str(player.pk))
            names = [name for name in names if sort_key(name) != sort_key(player.name)]
            fact = f"{player} is on the club’s list already, and is now ticked. Send this again."
        elif player.left_at:
            fact = f"{player} has left the club, and can be taken back under Members."
        else:
            fact = f"{player} has a seat already."
        form.add_error(None, f"{fact} If you meant someone else, add to their name.")
    data["guests"] = ", ".join(names)


def newcomer_fields(season: Season) -> dict[str, forms.Field]:
    fields: dict[str, forms.Field] = {"guests": GuestsField(are_ranked=season.is_event)}
    if season.visitors:
        fields["visitors"] = GuestsField(f"New from {season.visitors}", are_ranked=True)
    return fields


class RegisterForm(forms.Form):
    # Members may go on saying whether they can come while the register is taken.
    suggestions = ("present",)

    # The round that the page offered to seat, so that sending it twice seats one.
    number = forms.IntegerField(widget=forms.HiddenInput, required=False)

    def __init__(self, night: Night, number: int, data: Any = None) -> None:
        answers = night.attendances
        expected = answers.filter(is_present=True) or answers.filter(can_come=True)
        ticked = [attendance.player_id for attendance in expected]
        super().__init__(data, initial={"present": ticked, "number": number})
        self.fields["present"] = ticks(at_the_club(night), "Who is here?", required=False)
        self.fields.update(newcomer_fields(night.season))
        self.club = club = night.season.league.club
        if club.currency and club.night_fee:
            paid = sorted(ledger.with_line(club, night.day, ledger.Kind.FEE_PAID))
            self.fields["paid"] = ticks(at_the_club(night), "Paid", initial=paid, required=False)

    def rows(self) -> list[tuple[Any, bool]]:
        """Each name's tick, and whether they have paid."""
        paid = set(map(str, self["paid"].value() or ()))
        return [(tick, str(tick.data["value"]) in paid) for tick in self["present"]]

    def clean(self) -> None:
        offer_known_guests(self, self.club, "present")


class PairingForm(forms.Form):
    number = forms.IntegerField(widget=forms.HiddenInput, required=False)

    def __init__(self, night: Night, number: int, data: Any = None) -> None:
        super().__init__(data, initial={"teams": teams_expected(night), "number": number})
        withdrawn = night.season.entries.exclude(withdrawn_at=None).values("team")
        self.fields["teams"] = ticks(
            night.season.league.club.teams.exclude(pk__in=withdrawn),
            "Which teams are here?",
            required=False,
            help_text="A team that joins late starts on no points. One left out keeps its results.",
        )


class PlanForm(forms.Form):
    rounds = forms.IntegerField(label="Rounds in all", min_value=1, max_value=MOST_ROUNDS)


class ClockForm(forms.Form):
    minutes = forms.IntegerField(
        help_text="Leave it empty to take the clock off the screen.",
        initial=20,
        min_value=1,
        max_value=240,
        required=False,
    )


class LatecomersForm(forms.Form):
    def __init__(self, round_: Round, data: Any = None) -> None:
        super().__init__(data)
        self.club = round_.night.season.league.club
        unseated = at_the_club(round_.night).exclude(pk__in=seated_in(round_))
        self.fields["players"] = ticks(unseated, "Who has arrived?", required=False)
        self.fields.update(newcomer_fields(round_.night.season))
        self.fields["playing"] = ticks(
            round_.matches.order_by("number"),
            "Which tables have dealt already?",
            required=False,
            initial=round_.matches.started(),
            help_text="They will be left alone.",
        )

    def clean(self) -> None:
        offer_known_guests(self, self.club, "players")
        if not (self.errors or any(map(self.cleaned_data.get, ("players", "guests", "visitors")))):
            raise forms.ValidationError("Tick who has arrived, or name a guest.")


class SeatField(forms.ModelChoiceField[Player]):
    """A choice of player that shows where each is sitting."""

    def __init__(self, players: QuerySet[Player], round_: Round, label: str) -> None:
        self.tables = dict(round_.matches.values_list("appearances__player", "number"))
        super().__init__(players, label=label, empty_label="Choose…")

    def label_from_instance(self, player: Player) -> str:
        table = self.tables.get(player.pk)
        return f"{player}, at table {table}" if table else f"{player}, not seated"


class SwapForm(forms.Form):
    def __init__(self, round_: Round, data: Any = None) -> None:
        super().__init__(data)
        self.fields["one"] = SeatField(seated_in(round_), round_, "Swap")
        self.fields["other"] = SeatField(at_the_club(round_.night), round_, "With")


class LeaverForm(forms.Form):
    def __init__(self, round_: Round, data: Any = None) -> None:
        super().__init__(data)
        resting = Player.objects.filter(pk__in=round_.resting.values("player"))
        in_the_round = resting | Player.objects.filter(pk__in=seated_in(round_))
        self.fields["player"] = SeatField(in_the_round, round_, "Who is leaving?")


class OfferForm(forms.Form):
    """The ways to seat latecomers. Each is known by its tables, so a stale one is not taken."""

    def __init__(self, round_: Round, offers: Sequence[Offer], data: Any = None) -> None:
        super().__init__(data)
        self.numbers = [match.number for match in seating.tables_of(round_)]
        self.offers = {repr(one): one for one in offers}
        self.fields["offer"] = forms.ChoiceField(
            label="Choose a way",
            widget=forms.RadioSelect,
            choices={key: self._describe(offer) for key, offer in self.offers.items()},
            initial=next(iter(self.offers), None),
            error_messages={"invalid_choice": "The tables have changed since. Choose again."},
        )

    @property
    def offer(self) -> Offer:
        return self.offers[self.cleaned_data["offer"]]

    def _describe(self, offer: Offer) -> str:
        sizes = listed(offer.sizes)
        old = listed(self.numbers[index] for index in offer.replaces)
        if len(offer.replaces) == len(offer.tables) == 1:
            return f"Join table {old}, which makes it {sizes}"
        new = f"tables of {sizes}" if len(offer.tables) > 1 else f"a table of {sizes}"
        if not old:
            return f"Make {new} from the latecomers"
        return f"Seat {'tables' if len(offer.replaces) > 1 else 'table'} {old} afresh, as {new}"
