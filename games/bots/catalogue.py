"""Each game's bot, by the game's key."""

from games.bots.bot import Bot
from games.bots.loo.player import LOO_BOT
from games.bots.loser.player import LOSER_BOT

BOTS: dict[str, Bot] = {"loo": LOO_BOT, "loser": LOSER_BOT}

# By seat: what a bot is called where the seat is nobody's.
BOT_NAMES = ("Abacus", "Bobbin", "Cog", "Domino", "Echo", "Fizz", "Gizmo", "Halma", "Inky", "Jinx")
