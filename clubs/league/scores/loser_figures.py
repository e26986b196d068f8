"""The statistics of a Loser player or team."""

from collections.abc import Sequence

from clubs.league.loser import ALL_LETTERS
from clubs.league.scores.reckoner import Figure, Showing, percent
from games.engine.loser.settlement import Word
from games.engine.match import Json
from games.engine.wording import counted


def figures(showings: Sequence[Showing]) -> list[Figure]:
    return _of_matches(showings) + _of_rounds(showings)


def _of_matches(showings: Sequence[Showing]) -> list[Figure]:
    taken = [s.scores[s.side] for s in showings]
    given = sum(s.scores[1 - s.side] for s in showings)
    won = sum(letters < ALL_LETTERS for letters in taken)
    return [
        Figure("Won", str(won), f"of {len(showings)} played, {percent(won, len(showings))}"),
        Figure("Letters given", str(given), f"and {sum(taken)} taken"),
        Figure("Clean sheets", str(taken.count(0)), "wins without a letter"),
    ]


def _of_rounds(showings: Sequence[Showing]) -> list[Figure]:
    rounds = [(s, outcome) for s in showings for outcome in s.outcomes]
    if not rounds:
        return []
    calls = [o for s, o in rounds if o["side"] == s.side and _is_theirs(s, o.get("caller"))]
    right = [call for call in calls if call["worth"]]
    caught = sum(
        _is_catch(o) and o["side"] != s.side and _is_theirs(s, o.get("holder")) for s, o in rounds
    )
    return [
        Figure("Calls right", str(len(right)), f"{percent(len(right), len(calls))} of calls made"),
        Figure("Calls wrong", str(len(calls) - len(right)), f"of {counted(len(calls), 'call')}"),
        Figure("Catches", str(sum(map(_is_catch, right))), "right calls of “Loser!”"),
        Figure("Times caught", str(caught), f"in {counted(len(rounds), 'round')}"),
    ]


def _is_catch(outcome: Json) -> bool:
    return bool(outcome["word"] == Word.LOSER and outcome["worth"])


def _is_theirs(showing: Showing, seat: int | None) -> bool:
    """A seat that nobody noted still counts for a whole team, but for none of its players."""
    return len(showing.seats) > 1 if seat is None else seat in showing.seats
