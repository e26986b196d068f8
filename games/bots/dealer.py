"""The table's own moves. This is where chance enters a match."""

from random import Random

from games.engine.match import Draw, Due, Json, Shuffle


def chance_move(due: Due, rng: Random) -> Json:
    """A live table passes `random.SystemRandom()`, and a simulation a seeded generator."""
    if isinstance(due, Shuffle):
        return {"do": "shuffle", "cards": rng.sample(due.cards, len(due.cards))}
    if isinstance(due, Draw):
        return {"do": due.do, "card": rng.choice(due.cards)}
    return {"do": due.do}
