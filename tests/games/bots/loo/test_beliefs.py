"""The top level's quick model of the game, held against the engine and the true cards."""

from itertools import islice
from random import Random

import pytest

from games.bots.loo.beliefs import worlds
from games.bots.loo.bits import TRUMPS, one_suit, pack_for
from games.bots.loo.evidence import excluded_cards
from games.bots.loo.expert import legal_cards
from games.bots.loo.player import regular
from games.bots.loo.playout import play_out
from games.bots.loo.position import Position
from games.engine.loo.cards import DECK, Trumps
from tests.games.bots.sights import sight_of
from tests.games.engine.loo.test_state import HANDS
from tests.games.engine.positions import Loo, Table
from tests.games.engine.random_play import TABLES, random_match


def position_in(match):
    return Position.seen_in(sight_of(match, *match.waiting_for))


@pytest.fixture(params=[table for table in TABLES if table.startswith("loo")])
def turns(request):
    """Positions from random play, which follows no habits at all."""
    matches = [match for seed in range(2) for match in random_match(request.param, seed)[1]]
    return [(match, position_in(match)) for match in matches if match.waiting_for]


def test_legal_cards_are_the_engines(turns):
    for match, position in turns:
        if position.action == "play":
            assert legal_cards(position) == position.pack.bits(
                match.deal.legal_cards(position.seat)
            )


def test_flushes_are_the_engines():
    rng, pack, few = (
        Random(0),
        pack_for("H", "JS"),
        [c for c in DECK if c[0] in "JQKA23" and c[1] in "HS"],
    )
    hands = [tuple(rng.sample(few, 5)) for _ in range(500)]
    flushes = [hand for hand in hands if Trumps("H", "JS").flush_rank(hand)]
    assert flushes
    assert flushes == [hand for hand in hands if one_suit(pack.bits(hand))]


def test_a_playout_is_what_regulars_would_really_play(turns):
    for match, position in turns[::7]:
        if position.action != "play" or not position.trick.plays:
            continue
        hands = [position.pack.bits(hand) for hand in match.deal.hands]
        out, won = position.pack.whole & ~position.face_up, list(position.tricks_won)
        play_out(hands, position.standing, won, position.trick, out, position.must_undertrump)
        table = Table(match)
        while table.match.waiting_for:
            now = position_in(table.match)
            choice = regular(now, Random(0))
            table.do("play", now.seat, card=now.pack.card[choice.card], civil=choice.civil)
        assert won == table.match.outcomes[-1]["tricks"]


def test_no_card_that_a_player_really_holds_is_ruled_out(turns):
    for match, position in turns[::3]:
        for seat in position.standing:
            assert not excluded_cards(position, seat) & position.pack.bits(match.deal.hands[seat])


def test_every_imagined_deal_fits_what_has_been_seen(turns):
    for match, position in turns[::15]:
        for world in islice(worlds(position, Random(0)), 3):
            piles = [*world.hands, *world.stock, position.face_up]
            assert sum(piles).bit_count() == sum(pile.bit_count() for pile in piles), (
                "no card twice"
            )
            for seat in position.standing:
                size = len(match.deal.hands[seat]) if position.action == "play" else 5
                assert world.hands[seat].bit_count() == size
                assert not world.hands[seat] & excluded_cards(position, seat)


def test_voids_and_failures_to_beat_are_remembered():
    table = Loo(*HANDS).all_stand().play("3C 4C KC 6C")
    position = position_in(table.play("8C 2S").match)
    assert position.pack.cards(excluded_cards(position, 3)) == ["AC"]
    assert excluded_cards(position, 2) & TRUMPS == TRUMPS & ~position.turned


def test_standing_and_drawing_few_cards_suggest_trumps():
    table = Loo(*HANDS).declare("stand stand fold stand stand").exchange("2C 3C", "JS 3H 4C 5C 2D")
    deals = list(islice(worlds(position_in(table.match), Random(0)), 300))
    drew_two, drew_five, folded = (
        sum((world.hands[seat] & TRUMPS).bit_count() for world in deals) / 300 for seat in range(3)
    )
    by_chance = 5 * 13 / 46
    assert drew_two > 1.5 * by_chance
    assert max(drew_five, folded) < 0.8 * by_chance
