"""Setting up a table. A season asks for its house rules with the same forms."""

from typing import Any, cast

from django import forms

from games.bots.bot import Level
from games.engine.game import Game
from games.engine.match import Json
from games.names import UNNAMED
from games.options import CLOCKS, MEETINGS, PACES, TableOptions


def _offer_sizes(form: forms.Form, game: Game) -> None:
    size = cast(forms.ChoiceField, form.fields["size"])
    size.choices = [(count, str(count)) for count in game.seat_counts]


def require_own_name(name: str) -> None:
    if name.casefold() == UNNAMED.casefold():
        raise forms.ValidationError("Give a name that the others will know you by.")


class GuestForm(forms.Form):
    name = forms.CharField(
        label="Your name",
        max_length=30,
        validators=[require_own_name],
        error_messages={"required": "Give a name for the others to see."},
        widget=forms.TextInput({"autocomplete": "nickname"}),
    )


class NewTableForm(GuestForm):
    size = forms.TypedChoiceField(
        label="Seats",
        coerce=int,
        help_text="Bots can take any that are left over.",
        widget=forms.RadioSelect({"class": "choices-inline"}),
    )

    is_shown = forms.BooleanField(
        label="Let my clubmates see it and join", initial=True, required=False
    )

    def __init__(
        self, data: Any, *, game: Game, asks_name: bool, has_clubmates: bool = False
    ) -> None:
        super().__init__(data, initial={"size": min(game.seat_counts)})
        _offer_sizes(self, game)
        if not asks_name:
            del self.fields["name"]
        if not has_clubmates:
            del self.fields["is_shown"]


class PracticeForm(forms.Form):
    LEVELS = [(level.value, level.name.title()) for level in Level]

    level = forms.TypedChoiceField(choices=LEVELS, coerce=lambda n: Level(int(n)), required=False)
    size = forms.TypedChoiceField(coerce=int, required=False, empty_value=None)
    guided = forms.BooleanField(required=False)

    def __init__(self, data: Any, *, game: Game) -> None:
        super().__init__(data)
        _offer_sizes(self, game)


class HouseRulesForm(forms.Form):
    """Start it with `for_rules`; once valid, it gives `rules` and `options` to store."""

    pace = forms.ChoiceField(label="Pace at a live table", choices=PACES)
    clock = forms.ChoiceField(label="Clocks at a live table", choices=CLOCKS)

    @classmethod
    def for_rules(cls, rules: Json, options: Json, data: Any = None) -> "HouseRulesForm":
        return cls(data, initial=cls.answers_for(rules) | TableOptions.read(options).written())

    @classmethod
    def answers_for(cls, rules: Json) -> dict[str, Any]:
        return dict(rules)

    @property
    def rules(self) -> dict[str, Any]:
        raise NotImplementedError

    @property
    def options(self) -> dict[str, Any]:
        return TableOptions.read(self.cleaned_data).written()


class LooRulesForm(HouseRulesForm):
    stake = forms.IntegerField(label="Chips in a stake", initial=1, min_value=1, max_value=100)
    loo = forms.IntegerField(
        label="The loo, in stakes",
        initial=5,
        min_value=1,
        max_value=100,
        help_text="Not used in unlimited Loo.",
    )
    unlimited = forms.BooleanField(label="Unlimited Loo: the loo is the whole pot", required=False)
    loo_cap = forms.IntegerField(
        label="The most that an unlimited loo can be, in stakes",
        initial=30,
        min_value=1,
        max_value=1000,
    )
    deals = forms.IntegerField(
        required=False, min_value=1, max_value=100, help_text="Leave empty for one deal each."
    )
    open_ended = forms.BooleanField(label="Play on until everyone agrees to stop", required=False)
    pam = forms.ChoiceField(choices={"JS": "The jack of spades", "JC": "The jack of clubs"})
    must_undertrump = forms.BooleanField(
        label="A player who cannot follow must trump, even under a higher trump",
        initial=True,
        required=False,
    )
    folders_pay_flush = forms.BooleanField(
        label="Those who have folded pay a flush too", initial=True, required=False
    )
    field_order = [
        "stake",
        "loo",
        "unlimited",
        "loo_cap",
        "deals",
        "open_ended",
        "pam",
        "must_undertrump",
        "folders_pay_flush",
    ]

    def clean(self) -> None:
        if self.cleaned_data.get("deals") and self.cleaned_data.get("open_ended"):
            self.add_error(
                "deals", "Give a number of deals, or tick “Play on” below, but not both."
            )

    @classmethod
    def answers_for(cls, rules: Json) -> dict[str, Any]:
        answers = dict(rules, open_ended="deals" in rules and rules["deals"] is None)
        if rules.get("loo") == "pot":
            del answers["loo"]
            answers["unlimited"] = True
        return answers

    @property
    def rules(self) -> dict[str, Any]:
        answers = self.cleaned_data
        plain = ("stake", "loo", "loo_cap", "pam", "must_undertrump", "folders_pay_flush")
        rules = {name: answers[name] for name in plain}
        if answers["unlimited"]:
            rules["loo"] = "pot"
        if answers["open_ended"]:
            rules["deals"] = None
        elif answers["deals"]:
            rules["deals"] = answers["deals"]
        return rules


class LoserRulesForm(HouseRulesForm):
    meetings = forms.ChoiceField(label="Teams meet in secret", choices=MEETINGS)
    foul = forms.ChoiceField(
        label="A foul, such as taking a card before “Go”",
        choices={
            "none": "Is refused, and that is all",
            "card": "Costs a card from the hand",
            "freeze": "Freezes the player until new cards are laid",
        },
    )
    talk = forms.BooleanField(label="Table talk is allowed during a round", required=False)
    fidgets = forms.BooleanField(
        label="Faces fidget by themselves, to give signals some cover", required=False
    )
    bonus_numbers = forms.TypedMultipleChoiceField(
        label="Numbers that have a Bonus card",
        choices=[(number, str(number)) for number in range(1, 13)],
        coerce=int,
        initial=list(range(1, 13)),
        required=False,
        widget=forms.CheckboxSelectMultiple(attrs={"class": "choices-inline"}),
    )
    field_order = ["meetings", "foul", "talk", "fidgets", "pace", "clock"]

    @property
    def rules(self) -> dict[str, Any]:
        return {name: self.cleaned_data[name] for name in ("foul", "bonus_numbers")}


RULES_FORMS: dict[str, type[HouseRulesForm]] = {"loo": LooRulesForm, "loser": LoserRulesForm}
