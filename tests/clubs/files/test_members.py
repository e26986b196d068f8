import pytest

from clubs.files.layout import Choices
from clubs.files.members import MOST_MEMBERS, members_layout, read_members
from clubs.files.reading import read_sheets
from clubs.files.sheet import SheetError
from tests.clubs.files.sheets import MEMBERS, people

ZOE, ABE = ("Zoë Wren", "zoe@example.org"), ("Abe de Finch", "")


def test_a_clean_list():
    assert people(MEMBERS) == [
        ZOE,
        ("Abe Finch", "finches@example.org"),
        ("Bea Finch", "finches@example.org"),
        ("Cal O'Dunnock", ""),
    ]


@pytest.mark.parametrize(
    "file",
    [
        "Surname,Forename,E-mail\nWren,Zoë,ZOE@example.org\nde Finch,Abe,n/a",
        "Name,Surname,Email\nZoë,Wren,zoe@example.org\nAbe,de Finch,",
        "Name,Surname,Email\nZoë Wren,Wren,zoe@example.org\nAbe de Finch,de Finch,",
        "Team name,What is your name?,Contact\nOwls,Zoë Wren,zoe@example.org\nOwls,Abe de Finch,",
        "Name,Type,Email\nZoë Wren,Member,zoe@example.org\nAbe de Finch,Member,",
        "Members\n\nName,Email\nZoë Wren,zoe@example.org\nAbe de Finch,",
        "Zoë Wren,zoe@example.org\nAbe de Finch",
        "zoe@example.org\tZoë Wren\t17\n\tAbe de Finch\t18",
        "Club members, 2026\n1. Zoë Wren <zoe@example.org>\n2. Abe de Finch",
    ],
)
def test_names_and_addresses_are_found_under_any_headings_or_none(file):
    assert people(file) == [ZOE, ABE]


def test_a_bare_list_keeps_its_first_name_and_its_commas():
    assert people("Zoë Wren\n\nAbe Finch, Jr.\nCal\n") == [
        ("Zoë Wren", ""),
        ("Abe Finch, Jr.", ""),
        ("Cal", ""),
    ]


def test_unheaded_columns_of_words_are_asked_about():
    with pytest.raises(SheetError, match="not clear which column holds the names"):
        people("Wren,Zoë\nFinch,Abe")
    chosen = {"first name": 1, "last name": 0}
    assert people("Wren,Zoë", columns=chosen) == [("Zoë Wren", "")]
    assert people("Sloinne,Ainm\nWren,Zoë", columns=chosen, has_header=True) == [("Zoë Wren", "")]


def test_two_columns_with_one_heading_are_asked_about():
    with pytest.raises(SheetError, match="Two columns could be “name”"):
        people("name,name\nOwls,Zoë Wren")
    assert people("name,name\nOwls,Zoë Wren", columns={"name": 1}) == [("Zoë Wren", "")]


def test_namesakes_stay_apart_and_only_a_true_repeat_is_skipped():
    file = (
        b"name,email,id\nSam Pipit,,\nSam Pipit,,\nSam Pipit,sam@example.org,\n"
        b"SAM PIPIT,sam@example.org,\nSam Pipit,sam@example.org,2\n,nobody@example.org,\n"
    )
    members = read_members(members_layout(read_sheets(file), Choices()))
    assert [person.row for person in members.people] == [2, 3, 4, 6]
    assert list(map(str, members.skipped)) == [
        "Row 5 was skipped: it repeats row 4.",
        "Row 7 was skipped: it has no name.",
    ]


def test_every_problem_is_listed_with_its_row_and_column():
    with pytest.raises(SheetError) as refusal:
        people(f"Name,Email\nAbe Finch,abe.example.org\n#REF!,\n{'x' * 61},")
    assert [problem.partition(":")[0] for problem in refusal.value.problems] == [
        "Row 3, column A (Name)",
        "Row 4, column A (Name)",
    ]


def test_a_list_past_the_limit_is_refused():
    with pytest.raises(SheetError, match="limit of 5,000 people"):
        people("Abe Finch\n" * (MOST_MEMBERS + 1))
