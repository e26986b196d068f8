"""Loser's entry in the catalogue."""

from games.engine.game import Game
from games.engine.loser.moves import announce, read_move
from games.engine.loser.rules import SEAT_COUNTS, TEAMS, Rules
from games.engine.loser.settlement import concede
from games.engine.loser.state import LoserMatch

LOSER = Game(
    key="loser",
    name="Loser",
    seat_counts=SEAT_COUNTS,
    teams=TEAMS,
    is_race=True,
    start=LoserMatch.start,
    clean=lambda move: read_move(move).to_json(),
    announce=announce,
    describe_rules=lambda rules: Rules.from_json(rules).describe(),
    concede=concede,
)
