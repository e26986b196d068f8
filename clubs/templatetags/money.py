from django import template

from clubs.models import Club
from clubs.money.amounts import written

register = template.Library()


@register.filter
def money(amount: int, club: Club) -> str:
    return written(amount, club.currency)


@register.filter
def balance(owed: int, club: Club) -> str:
    if not owed:
        return "Nothing to pay"
    return f"{written(abs(owed), club.currency)} {'to pay' if owed > 0 else 'in credit'}"
