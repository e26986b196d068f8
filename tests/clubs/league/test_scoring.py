import json

import pytest

from clubs.league.errors import LeagueError
from clubs.league.scoring import LooScoring, LoserScoring


@pytest.mark.parametrize(
    "scoring", [LoserScoring(3, 1, -1, ("wins",)), LooScoring("stakes", 4, ("wins", "played"))]
)
def test_scoring_survives_json(scoring):
    assert type(scoring).from_json(json.loads(json.dumps(scoring.to_json()))) == scoring
    assert type(scoring).from_json({}) == type(scoring)()


@pytest.mark.parametrize(
    ("kind", "settings", "reason"),
    [
        (LoserScoring, {"draw": 1}, "no scoring setting called “draw”"),
        (LoserScoring, {"win": 1}, "worth more than a loss"),
        (LoserScoring, {"win": "3"}, "whole numbers"),
        (LoserScoring, {"tie_breaks": ["wins", "wins"]}, "listed twice"),
        (LooScoring, {"tie_breaks": ["height"]}, "no tie-break called “height”"),
        (LooScoring, {"method": "luck"}, "by placing or by stakes"),
        (LooScoring, {"best": 0}, "At least one match"),
    ],
)
def test_senseless_scoring_is_refused(kind, settings, reason):
    with pytest.raises(LeagueError, match=reason):
        kind.from_json(settings)


def test_scoring_describes_itself():
    assert LoserScoring(tie_breaks=("wins",)).describe() == (
        "A win is worth 2 points, a loss 1 and a forfeit 0. Teams who are level are separated by "
        "matches won; after that they share the place."
    )
    assert "Your best 7 matches are added up." in LooScoring().describe(season_rounds=10)
    assert LooScoring("stakes").describe().endswith("Players who are level share the place.")
