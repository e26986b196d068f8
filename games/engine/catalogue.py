"""Every game that can be played, by the key that its records carry."""

from games.engine.game import Game
from games.engine.loo.game import LOO
from games.engine.loser.game import LOSER

GAMES: dict[str, Game] = {game.key: game for game in (LOSER, LOO)}
