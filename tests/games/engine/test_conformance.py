"""What must hold of every game, checked at every move of seeded random matches."""

import json
import pickle
from random import Random

import pytest

from games.engine.catalogue import GAMES
from games.engine.match import IllegalMove, Shuffle
from games.engine.record import Record, verdict
from tests.games.engine.random_play import INSIDES, TABLES, random_match

SEEDS = range(3)


@pytest.fixture(params=TABLES)
def played(request):
    return [random_match(request.param, seed) for seed in SEEDS]


@pytest.fixture
def positions(played):
    return [match for _, matches in played for match in matches]


@pytest.fixture
def game(played):
    return played[0][0].game


@pytest.fixture
def insides(game):
    return INSIDES[game.key]


def test_the_suite_covers_every_game_and_every_kind_of_move():
    records = [random_match(table, seed)[0] for table in TABLES for seed in SEEDS]
    moves = [(record.game.key, move) for record in records for move in record.moves]
    assert {move["do"] for _, move in moves} == {
        *("shuffle", "stand", "fold", "exchange", "play", "end"),
        *("go", "sweep", "forfeit", "take", "discard", "pass", "call"),
    }
    shuffles = [(key, move["cards"]) for key, move in moves if move["do"] == "shuffle"]
    assert {key for key, cards in shuffles if len(cards) < len(INSIDES[key].deck)} == set(GAMES)


def test_no_card_appears_or_vanishes(positions, insides):
    for match in positions:
        assert sorted(insides.cards(match) or insides.deck) == sorted(insides.deck)


@pytest.mark.parametrize("table", [table for table in TABLES if table.startswith("loo")])
def test_no_chip_appears_or_vanishes(table):
    for seed in SEEDS:
        for match in random_match(table, seed)[1]:
            public = match.public_view()
            assert sum(public["chips"]) + public["pot"] == 0
            assert public["pot"] >= 0
        assert public["pot"] == 0
        by_seat = zip(*(line["net"] for line in public["ledger"]), strict=True)
        assert [sum(nets) for nets in by_seat] == public["chips"]


def test_the_table_can_always_move_play_on_without_its_players(positions):
    for match in positions:
        forced = [match.least_harmful_move(seat) for seat in match.waiting_for]
        assert bool(match.due or forced or match.nudge) != match.over
        for move in filter(None, (*forced, match.nudge, match.early_end)):
            assert match.play(move) != match


def test_the_legal_moves_are_exactly_those_accepted_fouls_aside(positions, insides):
    rng = Random(0)
    for match in positions[::3]:
        for seat in {rng.randrange(match.seats), *match.waiting_for[:1]}:
            legal = match.legal_moves(seat)
            for move in (*legal, *insides.conceivable_moves(match, seat)):
                assert _accepted_and_fair(match, move) == (move in legal), move


def _accepted_and_fair(match, move):
    try:
        after = match.play(move)
    except IllegalMove:
        return False
    hand_before, hand_after = (each.seat_view(move["seat"])["hand"] for each in (match, after))
    return move["do"] not in ("take", "discard") or hand_before != hand_after


def test_a_record_replays_to_the_same_state(played):
    for record, matches in played:
        written = json.loads(json.dumps(record.to_json()))
        assert list(Record.from_json(written).positions()) == matches
        assert verdict(written) == {"ok": True, "over": True, **matches[-1].verdict()}


def test_redealing_what_a_seat_cannot_see_never_changes_its_view(positions, insides):
    rng, changed = Random(0), 0
    for match in positions:
        seat = rng.choice([*match.waiting_for, rng.randrange(match.seats)])
        other = insides.redealt(match, seat, rng)
        changed += other != match
        assert other.public_view() == match.public_view()
        assert json.dumps(other.seat_view(seat)) == json.dumps(match.seat_view(seat))
        assert other.legal_moves(seat) == match.legal_moves(seat)
        assert other.moment == match.moment
    assert changed > 0.9 * len(positions)


def test_views_are_plain_json_and_a_match_can_go_to_a_worker(positions):
    for match in positions[::10]:
        views = [match.public_view(), match.seat_view(0), match.outcomes]
        assert json.loads(json.dumps(views)) == views
        assert pickle.loads(pickle.dumps(match)) == match


def test_a_scorekeeper_with_the_outcomes_alone_gets_the_same_scores(played, insides):
    for record, matches in played:
        assert insides.scorekeeper(record, matches[-1].outcomes) == matches[-1].scores


def test_a_hand_starts_with_a_shuffle_of_the_whole_deck(positions, insides):
    for match in positions:
        assert match.between_hands == (match.due == Shuffle(insides.deck))


def test_cleaning_drops_added_keys_and_announcing_drops_lists_of_cards(played, game):
    for move in played[0][0].moves:
        assert game.clean({**move, "name": "Ada"}) == move
        assert not {"cards", "name"} & set(game.announce({**move, "name": "Ada"}))
