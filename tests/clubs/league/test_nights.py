from datetime import UTC, date, time
from zoneinfo import ZoneInfo

import pytest

from clubs.league.errors import LeagueError
from clubs.league.nights import night_on, weekly_nights

LONDON = ZoneInfo("Europe/London")


@pytest.mark.parametrize(
    ("first", "utc_hours"),
    [(date(2026, 3, 17), [19, 19, 18, 18]), (date(2026, 10, 13), [18, 18, 19, 19])],
)
def test_nights_stay_at_half_past_seven_across_a_clock_change(first, utc_hours):
    nights = weekly_nights(first, time(19, 30), LONDON, 4)
    assert [(night.date() - first).days for night in nights] == [0, 7, 14, 21]
    assert {night.time() for night in nights} == {time(19, 30)}
    assert [night.astimezone(UTC).hour for night in nights] == utc_hours


def test_a_skipped_date_puts_the_season_back():
    nights = weekly_nights(
        date(2026, 12, 10), time(19), LONDON, 3, every=2, skip={date(2026, 12, 24)}
    )
    assert [str(night.date()) for night in nights] == ["2026-12-10", "2027-01-07", "2027-01-21"]


def test_a_time_that_the_clocks_jump_over_moves_with_them():
    assert night_on(date(2026, 3, 29), time(1, 30), LONDON).time() == time(2, 30)


def test_nights_cannot_be_no_weeks_apart():
    with pytest.raises(LeagueError, match="a week apart"):
        weekly_nights(date(2026, 1, 1), time(19), LONDON, 3, every=0)
