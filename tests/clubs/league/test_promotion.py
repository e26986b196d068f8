from clubs.league.promotion import propose
from clubs.league.ranking import fixed, rank


def table(*teams, points=None):
    scores = dict(zip(teams, points or range(len(teams), 0, -1), strict=True))
    return rank(teams, [fixed("points", "points", scores)])


def test_each_division_swaps_with_its_neighbours():
    proposal = propose([table(1, 2, 3), table(4, 5, 6), table(7, 8, 9)], swap=1)
    assert proposal.divisions == ((1, 2, 4), (3, 5, 7), (6, 8, 9))
    assert (proposal.promoted, proposal.relegated, proposal.ties) == ((4, 7), (3, 6), ())


def test_nobody_in_a_small_division_goes_both_ways():
    proposal = propose([table(1, 2, 3, 4), table(5, 6), table(7, 8, 9, 10)], swap=2)
    assert proposal.divisions == ((1, 2, 3, 5), (4, 7), (6, 8, 9, 10))


def test_only_a_tie_across_the_line_needs_a_decision():
    upper, lower = table(1, 2, 3, 4, points=[9, 9, 3, 3]), table(5, 6, 7, points=[5, 2, 2])
    assert propose([upper, lower], swap=1).ties == ((3, 4),)


def test_one_division_stays_as_it_is():
    assert propose([table(1, 2, 3)]).divisions == ((1, 2, 3),)
