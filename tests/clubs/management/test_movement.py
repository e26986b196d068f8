import io

import pytest
from django.core.management import CommandError, call_command


def movement(arguments):
    printed = io.StringIO()
    call_command("movement", *arguments.split(), stdout=printed)
    return printed.getvalue()


def test_the_plan_is_csv_and_needs_no_database():
    assert movement("--players 5 --rounds 1") == (
        "round,table,side,player\n1,1,1,1\n1,1,1,2\n1,1,2,3\n1,1,2,4\n1,,,5\n"
    )


def test_the_tables_can_be_chosen():
    assert movement("--players 6 --rounds 3").count(",,,") == 0
    assert movement("--players 6 --rounds 3 --tables fours").count(",,,") == 6


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        ("--players 3 --rounds 1", "4 to 200 players, not 3"),
        ("--players 1000000000 --rounds 1", "4 to 200 players"),
        ("--players 8 --rounds 0", "1 to 40 rounds, not 0"),
        ("--players 8 --rounds 41", "1 to 40 rounds"),
        ("--players 8 --rounds 2 --tables fives", "invalid choice"),
    ],
)
def test_what_cannot_be_planned_says_why(arguments, why):
    with pytest.raises(CommandError, match=why):
        movement(arguments)
