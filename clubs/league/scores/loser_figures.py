"""The statistics of a Loser player or team."""

from collections.abc import Sequence

from clubs.league.loser import ALL_LETTERS
from clubs.league.scores.reckoner import Figure, Showing, Tally, added_up, percent
from games.engine.loser.settlement import Word
from games.engine.match import Json
from games.engine.wording import counted


def figures(showings: Sequence[Showing]) -> list[Figure]:
    return figures_from([tally(showings)])


def tally(showings: Sequence[Showing]) -> Tally:
    taken = [s.scores[s.side] for s in showings]
    rounds = [(s, outcome) for s in showings for outcome in s.outcomes]
    calls = [o for s, o in rounds if o["side"] == s.side and _is_theirs(s, o.get("caller"))]
    right = [call for call in calls if call["worth"]]
    return {
        "matches": len(showings),
        "won": sum(letters < ALL_LETTERS for letters in taken),
        "given": sum(s.scores[1 - s.side] for s in showings),
        "taken": sum(taken),
        "clean": taken.count(0),
        "rounds": len(rounds),
        "calls": len(calls),
        "right": len(right),
        "catches": sum(map(_is_catch, right)),
        "caught": sum(
            _is_catch(o) and o["side"] != s.side and _is_theirs(s, o.get("holder"))
            for s, o in rounds
        ),
    }


def figures_from(tallies: Sequence[Tally]) -> list[Figure]:
    total = {key: int(count) for key, count in added_up(tallies).items()}
    won, matches, calls, right = (total[key] for key in ("won", "matches", "calls", "right"))
    of_matches = [
        Figure("Won", str(won), f"of {matches} played, {percent(won, matches)}"),
        Figure("Letters given", str(total["given"]), f"and {total['taken']} taken"),
        Figure("Clean sheets", str(total["clean"]), "wins without a letter"),
    ]
    of_rounds = [
        Figure("Calls right", str(right), f"{percent(right, calls)} of calls made"),
        Figure("Calls wrong", str(calls - right), f"of {counted(calls, 'call')}"),
        Figure("Catches", str(total["catches"]), "right calls of “Loser!”"),
        Figure("Times caught", str(total["caught"]), f"in {counted(total['rounds'], 'round')}"),
    ]
    return of_matches + of_rounds if total["rounds"] else of_matches


def _is_catch(outcome: Json) -> bool:
    return bool(outcome["word"] == Word.LOSER and outcome["worth"])


def _is_theirs(showing: Showing, seat: int | None) -> bool:
    """A seat that nobody noted still counts for a whole team, but for none of its players."""
    return len(showing.seats) > 1 if seat is None else seat in showing.seats
