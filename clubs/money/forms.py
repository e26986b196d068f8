from decimal import Decimal
from typing import Any

from django import forms

from clubs.models import MoneyLine
from clubs.names import NameFormField


class AmountField(forms.DecimalField):
    """Typed in the currency's units, and cleaned to hundredths."""

    def __init__(self, **options: Any) -> None:
        least = Decimal("0.01") if options.get("required", True) else 0
        super().__init__(min_value=least, max_value=10**7, decimal_places=2, **options)

    def prepare_value(self, value: Any) -> Any:
        return f"{Decimal(value) / 100:.2f}" if isinstance(value, int) else value

    def clean(self, value: Any) -> int:
        return int((super().clean(value) or 0) * 100)


class SetUpForm(forms.Form):
    currency = NameFormField(
        max_length=5,
        required=False,
        help_text="Such as £, € or kr. Leave it empty to keep subs off.",
    )
    yearly_sub = AmountField(required=False)
    night_fee = AmountField(
        label="Table money for a night", required=False, help_text="Ticking someone in charges it."
    )


class LineForm(forms.Form):
    kind = forms.ChoiceField(
        label="They have",
        choices={MoneyLine.Kind.PAYMENT: "Paid", MoneyLine.Kind.CHARGE: "Been charged"},
        initial=MoneyLine.Kind.PAYMENT,
        widget=forms.RadioSelect,
    )
    amount = AmountField()
    note = NameFormField(label="Note (optional)", max_length=100, required=False)
