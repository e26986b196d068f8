from clubs.league.ranking import Measure, Separation, decision, fixed, rank


def test_those_level_on_everything_share_a_rank_in_the_order_given():
    places = rank([4, 3, 2, 1], [fixed("points", "points", {1: 9, 2: 5, 3: 5, 4: 0})])
    assert [(p.competitor, p.label) for p in places] == [(1, "1"), (3, "2="), (2, "2="), (4, "4")]
    assert [p.from_below is None for p in places] == [False, True, False, True]


def test_neighbours_name_the_step_that_parted_them():
    first, second, _ = rank(
        [1, 2, 3],
        [
            fixed("points", "points", {1: 4, 2: 4, 3: 1}),
            Measure("never", "a step that does not apply", lambda level: None),
            fixed("wins", "wins", {1: 0, 2: 2, 3: 9}),
        ],
    )
    assert first.from_below == Separation("wins", "wins", 2, 0, is_tie_break=True)
    assert second.from_below == Separation("points", "points", 4, 1, is_tie_break=False)


def test_a_decision_settles_only_the_ties_that_it_names():
    points = fixed("points", "points", {1: 4, 2: 4, 3: 1, 4: 1})
    places = rank([1, 2, 3, 4], [points, decision([4, 2, 1])])
    assert [(p.competitor, p.label) for p in places] == [(2, "1"), (1, "2"), (3, "3="), (4, "3=")]


def test_nobody_makes_an_empty_table():
    assert rank([], []) == []
