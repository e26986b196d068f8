"""A match's score. What differs between the games is in their reckoners."""

from clubs.league.scores.loo import LooReckoner
from clubs.league.scores.loser import LoserReckoner, forfeit
from clubs.league.scores.score import Reckoner, Score

RECKONERS: dict[str, Reckoner] = {"loo": LooReckoner(), "loser": LoserReckoner()}

__all__ = ["RECKONERS", "Reckoner", "Score", "forfeit"]
