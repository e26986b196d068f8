"""A choice as a move of the game record, and the reason for it as a hint to the player."""

from games.bots.loo.bits import BEATERS, PAM, PLAIN_ACES, SUIT_OF, TRUMPS, one_suit
from games.bots.loo.expert import legal_cards
from games.bots.loo.playout import head_of
from games.bots.loo.position import Position
from games.bots.loo.prospects import Card, Fold, Keep, Option
from games.engine.loo.cards import HAND_SIZE, card_name
from games.engine.loo.moves import Declare, Exchange, Play
from games.engine.match import Json
from games.engine.wording import counted, listed


def move_for(option: Option, position: Position) -> Json:
    seat, pack = position.seat, position.pack
    if isinstance(option, Card):
        return Play(seat, pack.card[option.card], option.civil).to_json()
    if isinstance(option, Keep) and position.action == "exchange":
        return Exchange(seat, tuple(pack.cards(position.hand ^ option.cards))).to_json()
    return Declare(seat, stands=isinstance(option, Keep)).to_json()


def reason_for(option: Option, position: Position) -> str:
    if isinstance(option, Fold):
        loo = counted(position.stakes.loo, "chip")
        return f"Fold: this hand is too likely to take no trick, which would cost you {loo}."
    if isinstance(option, Card):
        verb = "Play" if position.trick.plays else "Lead"
        return f"{verb} {_name(option.card, position)}: {_why_card(option, position)}."
    if position.action == "declare":
        return f"Stand: {_why_stand(option.cards, position)}."
    return _why_exchange(option.cards, position)


def _name(card: int, position: Position) -> str:
    return "Pam" if card == PAM else card_name(position.pack.card[card])


def _why_stand(kept: int, position: Position) -> str:
    trumps = (position.hand & TRUMPS).bit_count()
    if position.hand & PAM:
        return "Pam is sure to take a trick, so you cannot be looed"
    if kept.bit_count() == HAND_SIZE - 1 and one_suit(kept):
        return "you are one card short of a flush"
    if trumps:
        return f"with {counted(trumps, 'trump')} and a draw, the pot is worth the risk"
    if len(position.standing) < 2:
        return "few have stood, so the pot is worth the risk"
    return "the pot is big enough to be worth the risk"


def _why_exchange(kept: int, position: Position) -> str:
    spare = [card_name(card) for card in position.pack.cards(position.hand ^ kept)]
    if not spare:
        return "Keep all five: new cards are unlikely to be better."
    if not kept:
        return "Exchange all five: none of them is likely to take a trick."
    if one_suit(kept) and (len(spare) == 1 or (kept.bit_count() > 1 and kept & ~TRUMPS)):
        return f"Exchange {listed(spare)}, and draw for a flush."
    if not kept & ~TRUMPS:
        return f"Exchange {listed(spare)}: keep your trumps, and draw for more."
    keeping = "aces" if not kept & ~PLAIN_ACES else "best cards"
    return f"Exchange {listed(spare)}: keep your {keeping}, and draw for trumps."


def _why_card(option: Card, position: Position) -> str:
    card, trick = option.card, position.trick
    out = position.pack.whole & ~(position.face_up | position.hand)
    if option.civil:
        return "say “Pam, be civil”, and Pam cannot take it unless she is a lone trump"
    if card == legal_cards(position):
        return "it is the only card that you may play"
    if not trick.plays:
        return _why_lead(card, out)
    if not card & BEATERS[head_of(trick)[1]]:
        return "you cannot win this trick, and can best spare this card"
    if len(trick.plays) == len(position.standing) - 1 or not out & BEATERS[card]:
        return "it wins the trick"
    return "it beats the cards so far, and leaves you the best chances afterwards"


def _why_lead(card: int, out: int) -> str:
    if not out & BEATERS[card]:
        return "nothing can beat it"
    if card & TRUMPS:
        return "it draws out the others' trumps"
    if not out & BEATERS[card] & SUIT_OF[card]:
        return "only a trump can beat it"
    return "it keeps your better chances for later"
