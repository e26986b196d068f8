"""Loo on paper: a table's chips, and a deal's tricks or flush."""

import re
from typing import Any

from django import forms

from clubs.games.forms import HandForm, ScoreForm, StartForm, buttons
from clubs.league.errors import LeagueError
from clubs.league.scores import Score
from clubs.league.scores.loo import check_balance, from_counters
from games.engine.loo.settlement import TRICKS, Outcome
from games.engine.match import Json

MOST_CHIPS = 10**9
FOLDED = -1
# Phones and word processors have several ways of writing a minus.
MINUS = re.compile(r"^[-−–—]\s*")


class ChipsField(forms.IntegerField):
    default_error_messages = {
        "required": "Give a number: 0 if there were none.",
        "invalid": "Give a whole number, such as 12 or −5.",
    }

    def __init__(self, *, min_value: int = -MOST_CHIPS, **options: Any) -> None:
        # A number input would hide a slip from the server, and so lose it.
        widget = forms.TextInput({"inputmode": "numeric", "autocomplete": "off", "maxlength": 11})
        super().__init__(min_value=min_value, max_value=MOST_CHIPS, widget=widget, **options)

    def to_python(self, value: Any) -> int | None:
        return super().to_python(MINUS.sub("-", value.strip()) if isinstance(value, str) else value)


class LooScoreForm(ScoreForm):
    template_name = "clubs/games/loo/score_form.html"

    way = buttons(
        "What have you got?",
        [("net", "Chips won and lost"), ("counters", "Counters on the table")],
        coerce=str,
        initial="net",
    )
    start = ChipsField(label="Counters that each began with", min_value=0, required=False)
    pot = ChipsField(label="Counters left in the pot", min_value=0, required=False)

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        # Named by player, not seat, so that a change of seating cannot move anyone's chips.
        self.chip_names = [f"chips_{player.pk}" for player in self.seated]
        for name, player in zip(self.chip_names, self.seated, strict=True):
            self.fields[name] = ChipsField(label=str(player))
        self.fields["last_dealer"] = forms.TypedChoiceField(
            label="Who dealt last?",
            help_text="Needed only if the pot does not share out evenly.",
            choices=[("", "—"), *self.seats],
            coerce=int,
            empty_value=None,
            required=False,
        )

    @property
    def chip_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.chip_names]

    def show(self, score: Score) -> None:
        self.initial = dict(zip(self.chip_names, score.scores, strict=False))

    def clean(self) -> None:
        if self.cleaned_data.get("way") == "net":
            # These are out of sight, so a slip left in one could never be mended.
            self.errors.pop("start", None)
            self.errors.pop("pot", None)
        if self.errors or not self.seated:
            self.score = Score([])
            return
        chips = [self.cleaned_data[name] for name in self.chip_names]
        try:
            self.score = Score(
                self._net(chips) if self.cleaned_data["way"] == "counters" else chips
            )
            check_balance(self.score.scores)
        except LeagueError as error:
            raise forms.ValidationError(str(error)) from error

    def _net(self, counters: list[int]) -> list[int]:
        start, pot, dealer = (self.cleaned_data[name] for name in ("start", "pot", "last_dealer"))
        if start is None:
            raise forms.ValidationError({"start": "Say how many counters each player began with."})
        chips = from_counters(counters, start, pot or 0, dealer or 0)
        if dealer is None and (pot or 0) % len(counters):
            odd = "The pot does not share out evenly, and odd chips go from the last dealer’s left."
            raise forms.ValidationError({"last_dealer": odd})
        return chips


class LooStartForm(StartForm):
    template_name = "clubs/games/loo/start_form.html"

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.by_id = {player.pk: player for player in self.seated}
        choices = [(player.pk, str(player)) for player in self.seated]
        self.fields["first_dealer"] = buttons("Who deals first?", choices)
        for seat, player in enumerate(self.seated):
            self.fields[f"seat_{seat}"] = forms.TypedChoiceField(
                label=f"Seat {seat + 1}", choices=choices, coerce=int, initial=player.pk
            )

    @property
    def seat_fields(self) -> list[forms.BoundField]:
        return [self[f"seat_{seat}"] for seat in range(len(self.seated))]

    def clean(self) -> None:
        if not self.errors:
            self.arguments = {
                "first_dealer": self.by_id[self.cleaned_data["first_dealer"]],
                "order": [self.by_id[self.cleaned_data[field.name]] for field in self.seat_fields],
            }


class TricksForm(HandForm):
    kind = "tricks"
    template_name = "clubs/games/loo/tricks_form.html"

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        choices = [(FOLDED, "Fold"), *((n, str(n)) for n in range(TRICKS + 1))]
        for seat, name in self.seats:
            self.fields[f"seat_{seat}"] = buttons(name, choices, "buttons in-a-row", initial=FOLDED)

    def read_outcome(self) -> Json:
        marks = [self.cleaned_data[name] for name in self.fields]
        stood = tuple(seat for seat, mark in enumerate(marks) if mark != FOLDED)
        if len(stood) == 1 and max(marks) == TRICKS:
            # "All five" is a natural way to say that one player took the whole pot.
            marks = [0] * len(marks)
        return Outcome(stood, tuple(max(mark, 0) for mark in marks)).to_json()


class FlushForm(HandForm):
    kind, folded_under, scored_as = "flush", "Someone has a flush", " as a flush"

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.fields["holder"] = buttons("Who has the best flush?", self.seats)
        self.fields["exempt"] = self._some("Who else holds Pam or a flush?", "They pay nothing.")
        self.fields["folded"] = self._some("Who had folded?", "Nobody, if the flush was dealt.")

    def _some(self, label: str, help_text: str) -> forms.Field:
        return forms.TypedMultipleChoiceField(
            label=label,
            help_text=help_text,
            choices=self.seats,
            coerce=int,
            required=False,
            widget=forms.CheckboxSelectMultiple(attrs={"class": "buttons"}),
        )

    def read_outcome(self) -> Json:
        holder, exempt, folded = (self.cleaned_data[n] for n in ("holder", "exempt", "folded"))
        if holder in folded:
            raise forms.ValidationError("A player who folded cannot show a flush.")
        seats = range(len(self.seated))
        stood = tuple(seat for seat in seats if folded and seat not in folded)
        return Outcome(stood, (0,) * len(seats), holder, tuple(sorted(exempt))).to_json()
