"""A Loo player's statistics."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from clubs.league.loo import placing
from clubs.league.numerals import short_figure
from clubs.league.ranking import Value
from clubs.league.scores.reckoner import Figure, Showing, Tally, added_up, percent
from games.engine.wording import counted


def figures(showings: Sequence[Showing]) -> list[Figure]:
    return figures_from([tally(showings)])


def tally(showings: Sequence[Showing]) -> Tally:
    stakes = [Fraction(s.scores[s.side], s.rules.get("stake", 1)) for s in showings]
    return {
        "tables": len(showings),
        "won": sum(s.scores[s.side] == max(s.scores) for s in showings),
        "placing": sum(placing(s.scores[s.side], s.scores) for s in showings),
        "stakes": sum(stakes),
        "best": max(stakes),
        **_count_deals(showings),
    }


def _count_deals(showings: Sequence[Showing]) -> Counter[str]:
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
    return Counter(
        deals=deals,
        declared=declared,
        stood=stood,
        flushes=flushes,
        played=len(tricks),
        looed=tricks.count(0),
        tricks=sum(tricks),
    )


def figures_from(tallies: Sequence[Tally]) -> list[Figure]:
    total, best = added_up(tallies), max(one["best"] for one in tallies)
    tables = int(total["tables"])
    return [
        Figure("Tables won", str(total["won"]), f"of {tables} played"),
        Figure("Average placing", percent(total["placing"], 100 * tables), "of a table beaten"),
        Figure("Net stakes", _signed(total["stakes"]), f"best table {_signed(best)}"),
        *(_of_deals(total) if total["deals"] else ()),
    ]


def _of_deals(total: Tally) -> list[Figure]:
    deals, declared, stood, played, looed, tricks = (
        int(total[key]) for key in ("deals", "declared", "stood", "played", "looed", "tricks")
    )
    of_played = f"of {counted(played, 'deal')} played"
    return [
        Figure("Stood", percent(stood, declared), f"{stood} of {declared} times"),
        Figure("Loo rate", percent(looed, played), f"looed in {looed} {of_played}"),
        Figure("Tricks", str(tricks), f"{tricks / played:.1f} a deal played" if played else ""),
        Figure("Flushes", str(total["flushes"]), f"in {counted(deals, 'deal')}"),
    ]


def _signed(stakes: Value) -> str:
    return short_figure(float(stakes), signed=True)
