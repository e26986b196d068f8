"""The pieces of the rules pages. They write words, which art/rulebook.js turns into pictures."""

from typing import Any

from django import template
from django.utils.html import format_html

from games.engine.loo import cards as loo
from games.engine.loo.rules import Rules
from games.engine.loser import cards as loser

register = template.Library()


@register.inclusion_tag("games/rules/cards.html")
def cards(label: str, codes: str, pick: str = "", note: str = "") -> dict[str, Any]:
    """A row of cards, in which those that `pick` names stand out, with `note` under each."""
    row = [
        {"code": code, "name": name_of_card(code), "is_picked": code in pick.split()}
        for code in codes.split()
    ]
    return {"label": label, "cards": row, "note": note}


@register.simple_tag
def ours() -> str:
    """Marks a rule as our decision rather than tradition."""
    return format_html(
        '<sup class="ours" role="img" aria-label="{0}" title="{0}">†</sup>', "Our own decision"
    )


def name_of_card(code: str) -> str:
    if code in loo.DECK:
        return "Pam" if code == Rules().pam else loo.card_name(code).removeprefix("the ")
    numbers = loser.COUNTS_AS[code]
    if code in loser.WILD_CARDS:
        return f"wild {numbers[0]} to {numbers[-1]}"
    return f"Bonus {numbers[0]}" if code == loser.bonus_card(numbers[0]) else str(numbers[0])
