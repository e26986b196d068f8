"""A Loo player's statistics."""

from collections.abc import Sequence
from statistics import fmean

from clubs.league.loo import placing
from clubs.league.numerals import short_figure
from clubs.league.scores.reckoner import Figure, Showing, percent
from games.engine.wording import counted


def figures(showings: Sequence[Showing]) -> list[Figure]:
    return _of_tables(showings) + _of_deals(showings)


def _of_tables(showings: Sequence[Showing]) -> list[Figure]:
    won = sum(s.scores[s.side] == max(s.scores) for s in showings)
    stakes = [s.scores[s.side] / s.rules.get("stake", 1) for s in showings]
    average = fmean(placing(s.scores[s.side], s.scores) for s in showings)
    return [
        Figure("Tables won", str(won), f"of {len(showings)} played"),
        Figure("Average placing", percent(average, 100), "of a table beaten"),
        Figure("Net stakes", _signed(sum(stakes)), f"best table {_signed(max(stakes))}"),
    ]


def _of_deals(showings: Sequence[Showing]) -> list[Figure]:
    # Read as stored: building the engine's outcomes for ten years of deals would slow the page.
    deals = declared = stood = flushes = 0
    tricks = []
    for showing in showings:
        seat = showing.side
        deals += len(showing.outcomes)
        for deal in showing.outcomes:
            flushes += deal.get("flush") == seat
            if standing := deal.get("stood"):
                declared += 1
                stood += seat in standing
                if seat in standing and any(deal["tricks"]):
                    tricks.append(deal["tricks"][seat])
    if not deals:
        return []
    looed, played = tricks.count(0), counted(len(tricks), "deal")
    return [
        Figure("Stood", percent(stood, declared), f"{stood} of {declared} times"),
        Figure("Loo rate", percent(looed, len(tricks)), f"looed in {looed} of {played} played"),
        Figure("Tricks", str(sum(tricks)), f"{fmean(tricks):.1f} a deal played" if tricks else ""),
        Figure("Flushes", str(flushes), f"in {counted(deals, 'deal')}"),
    ]


def _signed(stakes: float) -> str:
    return short_figure(stakes, signed=True)
