"""A match's score. What differs between the games is in their reckoners."""

from clubs.league.scores.loo import LooReckoner
from clubs.league.scores.loser import LoserReckoner, forfeit
from clubs.league.scores.reckoner import Card, Figure, Reckoner, Showing
from clubs.league.scores.score import Score

RECKONERS: dict[str, Reckoner] = {"loo": LooReckoner(), "loser": LoserReckoner()}

__all__ = ["RECKONERS", "Card", "Figure", "Reckoner", "Score", "Showing", "forfeit"]
