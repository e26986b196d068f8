"""Deals of the day whose cards a test knows, and playing them as a browser does."""

from clubs.deals import lines, playing
from games.bots.bot import Level
from games.bots.dealer import stacked
from games.engine.loo.cards import DECK
from tests.cast import signed_in
from tests.people import url

# Hearts are trumps. The player's hand is sure of a trick, and Bobbin and Cog stand too.
HANDS = ["JS AH 9C 4D 3S", "KH QH 2C 5D 6S", "TH 9H AC 7D 8S", "3C 4C 8D 9S TS", "5C 6C 2D TD 2S"]
TURNED, STOCK = "2H", "3H KC 4S 6D 7C 5S 8C 9D 7S JC"
SECRETS = " ".join([*HANDS[1:], STOCK]).split()
FOLD, STAND = {"do": "fold"}, {"do": "stand"}


def laid_out(club, day=None, number=1):
    """A regular bot stands in for the expert, who is slow."""
    deal = playing.undealt(club, day or club.today, number)
    from_the_left = (HANDS[(deal.dealer + 1 + place) % 5] for place in range(5))
    deal.deck = " ".join(stacked(DECK, *from_the_left, TURNED, STOCK))
    opening = lines.answer(deal.dealer, [deal.shuffle])
    experts = lines.bots_line(deal.dealer, deal.shuffle, Level.REGULAR)
    return playing.lay_out(club, deal, deal.deck, opening, experts)


class Seat:
    """A member who has pressed Play."""

    def __init__(self, player):
        self.player, self.client = player, signed_in(player)
        self.page = self.client.post(url("deals_play", player), follow=True)
        self.config = self.page.context["config"]
        self.steps = list(self.config["steps"])

    def send(self, move, moment=None):
        asked = {"moment": self.steps[-1]["moment"] if moment is None else moment, "move": move}
        return self.client.post(self.config["move_url"], asked, "application/json")

    def play(self, *moves):
        for move in moves:
            self.steps += self.send(move).json()["steps"]
        return self

    def play_out(self, *thrown):
        """Stands, exchanges these, and then plays the first card that it may."""
        self.play(STAND, {"do": "exchange", "cards": thrown})
        while legal := self.steps[-1]["you"]["legal"]:
            self.play({"do": "play", "card": legal[0]})
        return self
