"""Amounts are whole hundredths of the club's currency, so that every sum is exact."""


def written(amount: int, currency: str) -> str:
    """Such as £2, £2.50 or −1,200 kr."""
    whole, hundredths = divmod(abs(amount), 100)
    number = f"{whole:,}.{hundredths:02}" if hundredths else f"{whole:,}"
    sign = "−" * (amount < 0)
    return f"{sign}{number} {currency}" if currency.isalpha() else f"{sign}{currency}{number}"
