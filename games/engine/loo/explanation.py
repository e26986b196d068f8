"""A settled deal in plain sentences, with placeholders such as "{0}" for the players' names."""

from games.engine.loo.settlement import Cause, Payment, Settlement, Tally
from games.engine.wording import counted, named


def explain(tally: Tally) -> list[str]:
    """The tally's latest deal, and the sharing of the last pot if the match is over."""
    line = tally.ledger[-1]
    if line.outcome.flush is not None:
        sentences = _flush(line, line.outcome.flush)
    elif line.outcome.played:
        sentences = _tricks(line)
    else:
        pot = counted(_paid(line, Cause.UNOPPOSED)[0].chips, "chip")
        sentences = [f"Everyone else folded, so {named(line.outcome.stood)} took the pot of {pot}."]
    if shared := sum(share.chips for share in tally.last_shares):
        sentences.append(f"The last pot, of {counted(shared, 'chip')}, was shared out.")
    elif tally.pot:
        sentences.append(f"That leaves {counted(tally.pot, 'chip')} in the pot for the next deal.")
    return sentences


def _paid(line: Settlement, cause: Cause) -> list[Payment]:
    return [payment for payment in line.payments if payment.cause is cause]


def _tricks(line: Settlement) -> list[str]:
    outcome = line.outcome
    won = {payment.payee: payment.chips for payment in _paid(line, Cause.TRICKS)}
    sentences = [
        f"{named([seat])} took {counted(tricks, 'trick')} and won {counted(won[seat], 'chip')}."
        for seat, tricks in sorted(enumerate(outcome.tricks), key=lambda pair: -pair[1])
        if tricks
    ]
    if loos := _paid(line, Cause.LOOED):
        sentences.append(f"Looed! {named(outcome.looed)} took no trick, and paid {_each(loos)}.")
    return sentences


def _flush(line: Settlement, holder: int) -> list[str]:
    pot, *loos = _paid(line, Cause.FLUSH)
    payers = [payment.payer for payment in loos if payment.payer is not None]
    chips = counted(pot.chips, "chip")
    sentences = [f"{named([holder])} looed the board with a flush, and took the pot of {chips}."]
    if loos:
        sentences.append(f"{named(payers)} paid {named([holder])} {_each(loos)}.")
    if line.outcome.exempt:
        sentences.append(f"{named(line.outcome.exempt)} held Pam or a flush, and so paid nothing.")
    if spared := [seat for seat in line.outcome.folded if seat not in payers]:
        sentences.append(f"{named(spared)} had folded, and so paid nothing.")
    return sentences


def _each(loos: list[Payment]) -> str:
    return f"the loo of {counted(loos[0].chips, 'chip')}{' each' if len(loos) > 1 else ''}"
