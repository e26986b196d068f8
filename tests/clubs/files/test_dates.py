from datetime import date, time

import pytest

from clubs.files.dates import DateOrder
from clubs.files.records import AmbiguousDates
from clubs.files.sheet import SheetError
from tests.clubs.files.sheets import results


def slots(*texts, order=None):
    rows = "".join(f"{text};Owls;Foxes;5;0\n" for text in texts)
    sheet = results("loser", f"date;home;away;home letters;away letters\n{rows}", order)
    return [match.slot for match in sorted(sheet.matches, key=lambda match: match.row)]


@pytest.mark.parametrize(
    "text",
    [
        *("2026-03-14", "2026/3/14", "20260314", "14/03/2026", "3/14/26", "14.03.2026", "46095"),
        *("14 Mar 2026", "14-MAR-26", "March 14, 2026", "Saturday, 14th of March 2026"),
        *("2026-03-14 00:00:00", "2026-03-14T23:30:00Z", "46095.0"),
    ],
)
def test_a_date_in_any_spelling(text):
    [slot] = slots(text)
    assert (slot.day, slot.at) == (date(2026, 3, 14), None)


@pytest.mark.parametrize("text", ["2026-03-14T19:30", "3/14/2026 7:30:00 PM", "14/3/26, 19:30"])
def test_a_time_after_the_date_is_kept(text):
    assert slots(text)[0].at == time(19, 30)


def test_a_date_that_nothing_settles_is_asked_about():
    with pytest.raises(AmbiguousDates, match=r"Row 3, column A.*3 April 2026 or 4 March 2026"):
        slots("04/04/2026", "03/04/2026", "2026-04-20")
    assert slots("03/04/2026", order=DateOrder.MONTH_FIRST)[0].day == date(2026, 3, 4)


def test_one_clear_date_settles_the_column():
    assert slots("03/04/2026", "17/04/2026")[0].day == date(2026, 4, 3)
    assert slots("03/04/2026", "03/18/2026")[0].day == date(2026, 3, 4)


def test_dates_in_both_orders_are_refused():
    with pytest.raises(SheetError, match=r"Row 3.*is not day-first"):
        slots("17/04/2026", "04/24/2026")


@pytest.mark.parametrize("text", ["31/02/2026", "Easter", "700", "14/03/0026"])
def test_anything_else_is_not_a_date(text):
    with pytest.raises(SheetError, match=r"Row 2, column A \(date\).*is not a date"):
        slots(text)
