import re

import pytest

from clubs.files.season_sheet import Who
from clubs.files.sheet import SheetError
from tests.clubs.files.sheets import LOO, LOSER, results, standings

LOSER_HEADER = "date,home,away,home letters,away letters"


def columns(rows, *keys):
    return [tuple(row[key] for key in keys) for row in rows]


def with_column(text, heading):
    return text.replace("\n", f",{heading}\n", 1)


def test_the_standings_of_a_loser_sheet():
    assert columns(standings("loser", LOSER), "rank", "name", "points") == [
        (1, "Owls", 5),  # They beat Moles, who have the better letter difference.
        (2, "Moles", 5),
        (3, "Hares", 3),
        (4, "Café Foxes", 2),
    ]


def test_the_standings_of_a_loo_sheet():
    assert columns(standings("loo", LOO), "rank", "name", "score", "net stakes")[:3] == [
        (1, "Eve Siskin", 150, 2),
        (2, "Zoë Wren", 125, 9),
        (3, "Abe Finch", 100, 3),
    ]


def test_a_name_in_another_case_and_letters_spelt_out_change_nothing():
    other = LOSER.replace("Owls,Café Foxes,2,5", "OWLS.,Café Foxes,LO,L-O-S-E-R")
    assert standings("loser", other) == standings("loser", LOSER)


def test_forfeits_fixtures_playoffs_and_deductions():
    rows = standings(
        "loser",
        f"{LOSER_HEADER},forfeit,playoff,deduction\n"
        "2026-03-05,Owls,Foxes,,,Foxes\n"
        "2026-03-12,Owls,Hares,5,5,both\n"
        "2026-03-12,Foxes,bye\n"
        "2026-03-19,Owls,Moles\n"
        "2026-03-26,Foxes,Owls,0,5,,yes\n"
        ",Hares,,,,,,2\n",
    )
    assert columns(rows, "name", "played", "forfeited", "points") == [
        ("Owls", 2, 1, 2),
        ("Moles", 0, 0, 0),
        ("Foxes", 1, 1, 0),
        ("Hares", 1, 1, -2),
    ]


def test_line_ups_name_who_played():
    file = f"{LOSER_HEADER},home players,away players\n2026-03-05,A,B,5,0,Sam #1; Sam #2,Al & Bo"
    assert results("loser", file).matches[0].line_ups == (
        (Who("Sam", "1"), Who("Sam", "2")),
        (Who("Al"), Who("Bo")),
    )


@pytest.mark.parametrize(
    ("row", "problem"),
    [
        ("2026-03-05,Owls,owls,5,0", "Row 2, column C (away): Owls cannot play themselves."),
        ("2026-03-05,Owls,Foxes,4,3", "Row 2, column D (home letters): 4 letters to 3 is not"),
        ("2026-03-05,Owls,Foxes,5,6", "Row 2, column E (away letters): “6” is not a number of"),
        ("2026-03-05,Owls,Foxes,5,", "Row 2, column E (away letters): this is empty."),
        (",Owls,Foxes,5,0", "Row 2, column A (date): this is empty."),
        ("2026-03-05,Owls,Foxes,5,2,home", "takes five letters, and its opponent none"),
        ("2026-03-05,Owls,Foxes,,,Hares", "Row 2, column F (forfeit): say who forfeited"),
        ("2026-03-05,Owls,Foxes,5,2,,Al & Bo,Al & Cy", "Al is in this match twice"),
    ],
)
def test_a_wrong_loser_row_is_refused_by_row_and_column(row, problem):
    with pytest.raises(SheetError, match=re.escape(problem)):
        results("loser", f"{LOSER_HEADER},forfeit,home players,away players\n{row}")


def test_a_missing_column_is_named():
    with pytest.raises(SheetError, match="No column is headed “home letters”"):
        results("loser", LOSER.replace("home letters", "home points"))


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("Wren,12", "Wren,17", "column D (chips): table 1 on 2026-03-05 (rows 2 to 6) is 5 out"),
        ("Siskin,0", "Siskin,", "Row 6, column D (chips): this is empty."),
        ("2026-03-05,1,Eve Siskin,0\n", "", "five to ten players"),
        ("Eve Siskin,0", "abe finch,0", "Row 6, column C (player): Abe Finch is twice at table 1"),
    ],
)
def test_a_wrong_loo_table_is_refused_by_row_and_column(old, new, problem):
    with pytest.raises(SheetError, match=re.escape(problem)):
        results("loo", LOO.replace(old, new))


def test_numbers_that_all_end_in_three_noughts_are_not_guessed_at():
    with pytest.raises(SheetError, match="could be 12000 or 12"):
        results("loo", re.sub(r"(\d)\n", r"\1.000\n", LOO))


def test_a_date_and_table_given_once_for_each_block_are_carried_down():
    sparse = re.sub(r"2026-03-\d\d,1,(?!Zoë)", ",,", LOO)
    assert standings("loo", sparse) == standings("loo", LOO)


def test_a_second_table_on_one_night_is_a_second_round():
    sheet = results("loo", LOO.replace("2026-03-19,1", "2026-03-05,2"))
    assert [match.slot.round for match in sheet.matches] == [1, 2]


def test_nobody_is_at_two_tables_in_one_stated_round():
    file = with_column(LOO.replace("2026-03-19,1", "2026-03-05,2"), "round")
    with pytest.raises(SheetError, match="Row 7: Abe Finch is at two tables in round 1"):
        results("loo", file)


def test_ids_keep_namesakes_apart_and_guests_are_not_ranked():
    rows = standings(
        "loo",
        "date,table,player,chips,player id,role,stake\n"
        "2026-03-05,1,Gus,8,,guest,2\n2026-03-05,1,Sam,4,2\n2026-03-05,1,Sam,0,1\n"
        "2026-03-05,1,Al,-6,,guest\n2026-03-05,1,Bo,-6,,guest\n,,Dee\n",
    )
    assert columns(rows, "name", "placing", "net stakes") == [
        ("Sam", 75, 2),
        ("Sam", 50, 0),
        ("Dee", 0, 0),
    ]
