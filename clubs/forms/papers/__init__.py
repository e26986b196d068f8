"""Forms for matches played with real cards, a module for each game."""

from clubs.forms.papers.loo import LOO
from clubs.forms.papers.loser import LOSER
from clubs.forms.papers.paper import Paper
from clubs.models import Match

PAPERS = {"loo": LOO, "loser": LOSER}


def paper_for(match: Match) -> Paper:
    return PAPERS[match.season.league.game_key]
