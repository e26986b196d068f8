"""The rules pages, whose worked examples are read off the page and put to the engine."""

import re
from typing import NamedTuple

import pytest
from django.urls import reverse

from games.engine.catalogue import GAMES
from games.engine.loo.cards import Trumps
from games.engine.loo.settlement import Outcome, Tally
from games.engine.loo.trick import Trick, refusals
from games.engine.loser.cards import NUMBERS, find_set
from games.models import Table

pytestmark = pytest.mark.django_db

DIAMONDS = Trumps("D", pam="JS")


class Row(NamedTuple):
    label: str
    cards: tuple[str, ...]
    picked: set[str]


@pytest.fixture
def read(client):
    return lambda game, **query: client.get(reverse("games:rules", args=[game]), query).text


def example(page, name):
    figure = re.search(rf'<figure id="{name}">(.*?)</figure>', page, re.S)[1]
    return [
        Row(
            label,
            tuple(re.findall(r'data-card="(.*?)"', cards)),
            set(re.findall(r'class="picked">\s*<span data-card="(.*?)"', cards)),
        )
        for label, cards in re.findall(r'"row-label">(.*?)</p>(.*?)</ul>', figure, re.S)
    ]


def trick_of(row):
    trick = Trick()
    for seat, card in enumerate(row.cards):
        trick = trick.adding(seat, card, DIAMONDS, civil="be civil" in row.label)
    return trick


def open_table(game, size, **fields):
    return Table.objects.create(kind="casual", game_key=game, size=size, first_dealer=0, **fields)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_visitor_can_read_the_rules_of_every_game(read, game):
    page = read(game.key)
    assert f"How to play {game.name}" in page
    assert "House rules at this table" not in page
    assert "names no" not in page
    assert reverse("games:play_now", args=[game.key]) in page
    for anchor in re.findall(r'href="#(.*?)"', page):
        assert f'id="{anchor}"' in page


def test_an_unknown_game_is_not_found(client):
    assert client.get(reverse("games:rules", args=["page"])).status_code == 404


def test_a_tables_house_rules_come_first(read):
    table = open_table("loo", 5, rules={"pam": "JC"}, options={"clock": "off"})
    opening = read("loo", table=table.pk).split("In short")[0]
    assert "jack of clubs" in opening
    assert "There are no clocks." in opening


@pytest.mark.parametrize("table_id", ["gone", "\0", "x" * 500, "<b>"])
def test_a_link_to_no_table_still_gives_the_rules(read, table_id):
    assert "so these are the standard rules" in read("loo", table=table_id)


def test_another_games_table_lends_no_house_rules(read):
    assert "so these are the standard rules" in read("loo", table=open_table("loser", 4).pk)


@pytest.mark.parametrize(
    ("game", "code", "name"),
    [
        ("loo", "JS", "Pam"),
        ("loo", "KH", "king of hearts"),
        ("loser", "7a", "Bonus 7"),
        ("loser", "7b", "7"),
        ("loser", "9-12", "wild 9 to 12"),
    ],
)
def test_cards_are_named_until_they_are_drawn(read, game, code, name):
    assert set(re.findall(rf'data-card="{code}">(.*?)<', read(game))) == {name}


def test_the_card_said_to_win_the_trick_does(read):
    [played] = example(read("loo"), "who-wins")
    assert played.picked == {played.cards[trick_of(played).winner]}


@pytest.mark.parametrize("name", ["must-beat", "must-trump", "cannot-beat", "undertrump", "civil"])
def test_the_cards_picked_out_are_the_legal_ones(read, name):
    played, hand = example(read("loo"), name)
    trick = trick_of(played)
    refused = refusals(hand.cards, trick, DIAMONDS, first_trick=True, must_undertrump=True)
    assert hand.picked == set(hand.cards) - set(refused)


def test_the_flushes_are_shown_best_first(read):
    best, second, third = (
        DIAMONDS.flush_rank(r.cards) for r in example(read("loo"), "flush-order")
    )
    assert best > second > third


def test_the_payout_adds_up(read):
    page = read("loo")
    rows = re.findall(r'<td>(\d|folded).*?</td><td class="number">(.*?)</td>', page)
    stood = tuple(seat for seat, (tricks, _) in enumerate(rows) if tricks != "folded")
    outcome = Outcome(stood, tuple(0 if tricks == "folded" else int(tricks) for tricks, _ in rows))
    two_looed = Outcome(stood=(0, 1, 2), tricks=(5, 0, 0, 0, 0))
    before = Tally.start(5, 0, {}).after(two_looed).with_ante()
    after = before.after(outcome)

    assert f"The pot holds {before.pot} chips" in page
    won = [now - then for now, then in zip(after.chips, before.chips, strict=True)]
    assert [int(chips.replace("−", "-")) for _, chips in rows] == won
    assert f"make the next pot {after.with_ante().pot}." in page


def test_each_set_is_worth_what_its_label_says(read):
    rows = example(read("loser"), "worth")
    words = ["No set", "One letter", "Two letters", "Three letters"]
    assert {row.label.split(":")[0] for row in rows} == set(words)
    for row in rows:
        found = find_set(row.cards, NUMBERS)
        assert row.label.startswith(words[found.worth if found else 0])
        assert row.picked == set(found.cards if found else ())


def test_the_swap_makes_a_set(read):
    middle, before, after = example(read("loser"), "swap")
    assert set(after.cards) == (set(before.cards) | middle.picked) - before.picked
    assert find_set(before.cards, NUMBERS) is None
    assert set(find_set(after.cards, NUMBERS).cards) == after.picked


def test_the_caught_hand_costs_one_letter(read):
    [hand] = example(read("loser"), "caught")
    assert find_set(hand.cards, NUMBERS).worth == 1
