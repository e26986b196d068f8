"""Loo's entry in the catalogue."""

from games.engine.game import Game
from games.engine.loo.moves import announce, read_move
from games.engine.loo.rules import SEAT_COUNTS, Rules
from games.engine.loo.settlement import Tally
from games.engine.loo.state import LooMatch

LOO = Game(
    key="loo",
    name="Five-card Loo",
    seat_counts=SEAT_COUNTS,
    teams=None,
    is_race=False,
    start=lambda seats, dealer, rules: LooMatch(seats, Tally.start(seats, dealer, rules)),
    clean=lambda move: read_move(move).to_json(),
    announce=announce,
    describe_rules=lambda rules: Rules.from_json(rules).describe(),
)
