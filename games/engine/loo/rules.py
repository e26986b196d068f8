"""Loo's house rules."""

from dataclasses import dataclass, fields
from typing import Literal, Self

from games.engine.loo.cards import card_name
from games.engine.match import Json
from games.engine.reading import check_rule_names, choice_rule, number_rule, switch_rule
from games.engine.wording import counted

SEAT_COUNTS = (5, 6, 7, 8, 9, 10)
PAMS = ("JS", "JC")
ANTE = 5  # stakes
HIGHEST_STAKE = 1000  # chips
HIGHEST_LOO = 1000  # stakes
MOST_DEALS = 1000


@dataclass(frozen=True, slots=True)
class Rules:
    stake: int = 1
    loo: int | Literal["pot"] = 5
    loo_cap: int = 30
    # None plays until the table agrees to stop. A record says "one each" by leaving it out.
    deals: int | Literal["one each"] | None = "one each"
    pam: str = PAMS[0]
    must_undertrump: bool = True
    folders_pay_flush: bool = True

    @classmethod
    def from_json(cls, rules: Json) -> Self:
        """Raises `BadRules`."""
        check_rule_names(rules, [field.name for field in fields(cls)])
        return cls(
            stake=number_rule(rules, "stake", 1, HIGHEST_STAKE),
            loo=_read_loo(rules),
            loo_cap=number_rule(rules, "loo_cap", 30, HIGHEST_LOO),
            deals=_read_deals(rules),
            pam=choice_rule(rules, "pam", PAMS),
            must_undertrump=switch_rule(rules, "must_undertrump", default=True),
            folders_pay_flush=switch_rule(rules, "folders_pay_flush", default=True),
        )

    @property
    def ante(self) -> int:
        return ANTE * self.stake

    def loo_for(self, pot: int) -> int:
        """The loo in chips, given the pot just after the ante."""
        if self.loo == "pot":
            return min(pot, self.loo_cap * self.stake)
        return self.loo * self.stake

    def deals_for(self, seats: int) -> int | None:
        return seats if self.deals == "one each" else self.deals

    def describe(self) -> list[str]:
        return [
            f"A stake is {counted(self.stake, 'chip')}, so the dealer antes {self.ante}.",
            self._describe_loo(),
            self._describe_length(),
            f"Pam is {card_name(self.pam)}.",
            "If you cannot follow suit you must trump, even under a higher trump."
            if self.must_undertrump
            else "If you can neither follow suit nor overtrump, you may play any card.",
            "Players who folded still pay for a flush."
            if self.folders_pay_flush
            else "Players who folded do not pay for a flush.",
        ]

    def _describe_loo(self) -> str:
        if self.loo == "pot":
            return f"The loo is the whole pot, up to {counted(self.loo_cap * self.stake, 'chip')}."
        return f"The loo is {counted(self.loo * self.stake, 'chip')}."

    def _describe_length(self) -> str:
        if self.deals is None:
            return "Play goes on until the players agree to stop."
        if self.deals == "one each":
            return "Each player deals once."
        return f"The match is {counted(self.deals, 'deal')} long."


def _read_loo(rules: Json) -> int | Literal["pot"]:
    if rules.get("loo") == "pot":
        return "pot"
    return number_rule(rules, "loo", 5, HIGHEST_LOO, also=", or “pot”")


def _read_deals(rules: Json) -> int | Literal["one each"] | None:
    if "deals" not in rules:
        return "one each"
    if rules["deals"] is None:
        return None
    return number_rule(rules, "deals", 1, MOST_DEALS, also=", or null")
