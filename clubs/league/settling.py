"""Who pays whom, in few payments."""

from collections.abc import Mapping
from itertools import product


def payments(net: Mapping[int, int]) -> list[tuple[int, int, int]]:
    """Each as (payer, payee, amount), from winnings that add up to 0.

    A debt that just matches a win is paid first, since that settles two people at once.
    """
    left, paid = dict(net), []
    while payers := sorted((one for one in left if left[one] < 0), key=left.__getitem__):
        payees = sorted((one for one in left if left[one] > 0), key=left.__getitem__, reverse=True)
        exact = (pair for pair in product(payers, payees) if left[pair[0]] == -left[pair[1]])
        payer, payee = next(exact, (payers[0], payees[0]))
        amount = min(-left[payer], left[payee])
        left[payer] += amount
        left[payee] -= amount
        paid.append((payer, payee, amount))
    return paid
