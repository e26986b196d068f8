import pytest

from clubs.league.errors import LeagueError
from clubs.league.scores import RECKONERS, Score, forfeit
from clubs.league.scores.loo import from_counters
from tests.sheets import CHIPS, NAMES, call, deal

LOO, LOSER = RECKONERS["loo"], RECKONERS["loser"]


@pytest.mark.parametrize(
    ("score", "words"),
    [
        (Score([5, 2]), "Foxes beat Owls, LO to LOSER"),
        (Score([0, 5]), "Owls beat Foxes, no letters to LOSER"),
        (forfeit(0), "Foxes beat Owls by forfeit"),
        (forfeit(0, 1), "Owls and Foxes both forfeited"),
    ],
)
def test_a_loser_score_says_who_won(score, words):
    LOSER.check(score, 4, {})
    assert LOSER.describe(score, ["Owls", "Foxes"]) == words


@pytest.mark.parametrize(
    ("chips", "words", "verdict"),
    [
        (CHIPS, "Ada won, 12 chips up", "2nd of 5, +3"),
        ([1, 1, -2, 0, 0], "Ada and Ben shared the win, 1 chip up", "1st= of 5, +1"),
        ([0] * 5, "Everyone finished level", "1st= of 5, 0"),
    ],
)
def test_a_loo_score_names_the_top_of_the_table(chips, words, verdict):
    assert (LOO.describe(Score(chips), NAMES), LOO.verdict(Score(chips), 1)) == (words, verdict)


@pytest.mark.parametrize(
    ("reckoner", "score", "seats", "reason"),
    [
        (LOSER, Score([5, 5]), 4, "five letters for one team"),
        (LOSER, Score([5]), 4, "both teams"),
        (LOSER, Score([2, 5], forfeited=[1]), 4, "forfeits takes five"),
        (LOSER, Score([0, 5], [call(0, "winner", 3)]), 4, "do not add up"),
        (LOO, Score([1, -1, 0, 0]), 4, "five to ten players"),
        (LOO, Score(CHIPS), 6, "each of the 6"),
        (
            LOO,
            Score([11, *CHIPS[1:]]),
            5,
            "1 chip out: the winners are up 14 and the losers are down 15",
        ),
        (LOO, Score(CHIPS, [deal(3, 1, 0, 0, 0)]), 5, "add up to 5, not 4"),
        (LOO, Score(CHIPS, [deal(3, 2, 0, 0, 0)], first_dealer=0), 5, "do not add up"),
    ],
)
def test_an_impossible_score_is_refused_with_its_reason(reckoner, score, seats, reason):
    with pytest.raises(LeagueError, match=reason):
        reckoner.check(score, seats, {})


def test_counters_share_the_pot_with_odd_chips_from_the_last_dealers_left():
    assert from_counters([30, 20, 20, 13, 10], start=20, pot=7, last_dealer=3) == [12, 1, 1, -6, -8]


def test_counters_that_are_out_say_by_how_many():
    with pytest.raises(LeagueError, match=r"5 counters short.* 100 .* not 95"):
        from_counters([30, 20, 20, 15, 10], start=20, pot=0, last_dealer=0)
