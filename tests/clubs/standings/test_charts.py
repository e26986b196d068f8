from itertools import pairwise

from django.template.loader import render_to_string

from clubs.standings.charts import MOST_POINTS, TAG_HEIGHT, Series, line_chart


def test_lines_are_placed_between_round_levels():
    chart = line_chart("Points", ["a", "b", "c"], [Series("Owls", [0, 3, 9])])
    assert [level.text for level in chart.levels] == ["0", "2", "4", "6", "8", "10"]
    assert chart.traces[0].points == "0.0,100.0 50.0,70.0 100.0,10.0"


def test_a_flat_line_and_negative_values_have_room():
    flat = line_chart("Points", ["a", "b"], [Series("Owls", [0, 0])])
    assert [level.text for level in flat.levels] == ["0", "1"]
    falling = line_chart("Stakes", ["a", "b"], [Series("Ann", [-0.01, -12.26])])
    assert falling.summary == "From a to b. Ann: from 0 to −12.3."


def test_one_point_makes_no_chart():
    assert line_chart("Points", ["a"], [Series("Owls", [1])]) is None


def test_names_never_overlap_or_leave_the_plot():
    chart = line_chart("Points", ["a", "b"], [Series(str(n), [9, n // 6]) for n in range(8)])
    heights = sorted(trace.tag.at for trace in chart.traces)
    assert all(lower - upper >= TAG_HEIGHT for upper, lower in pairwise(heights))
    assert 0 <= heights[0] < heights[-1] <= 100


def test_a_long_history_is_thinned_but_keeps_both_ends():
    chart = line_chart("Rating", [str(n) for n in range(999)], [Series("Ann", range(999))])
    assert len(chart.rows) == MOST_POINTS
    assert (chart.rows[0], chart.rows[-1]) == (("0", ["0"]), ("998", ["998"]))


def test_names_stay_text():
    chart = line_chart("Points", ["a", "b"], [Series("<b>", [0, 1]), Series("Owls", [0, 2])])
    assert "<b>" not in render_to_string("clubs/standings/chart.html", {"chart": chart})
