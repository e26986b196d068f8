"""The lessons' decks under their old name. Each is its bot's `lesson_deck`."""

from games.bots.catalogue import BOTS

LESSON_DECKS = {key: bot.lesson_deck for key, bot in BOTS.items()}
