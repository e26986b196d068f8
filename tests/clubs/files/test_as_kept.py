"""Lists and results in the shapes that secretaries keep."""

from datetime import date

import pytest
import time_machine

from clubs.files.dates import DateOrder
from clubs.files.nights import FIRST_NIGHT, AmbiguousDates
from clubs.files.sheet import SheetError
from tests.clubs.files.sheets import (
    LOO,
    LOSER,
    members,
    open_document,
    people,
    results,
    rows_of,
    standings,
    workbook,
)

BOTH = ["Ida Crake", "Joop van Reiger"]
ADDRESSED = [("Ida Crake", "ida@example.org"), ("Joop van Reiger", "joop@example.org")]


def names(file, **choices):
    return [name for name, _ in people(file, **choices)]


@pytest.mark.parametrize(
    "file",
    [
        "Nom;Prénom\nCrake;Ida\nvan Reiger;Joop",
        "Name;Vorname\nCrake;Ida\nvan Reiger;Joop",
        "Nombre,Apellidos\nIda,Crake\nJoop,van Reiger",
        "Voornaam,Tussenvoegsel,Achternaam\nIda,,Crake\nJoop,van,Reiger",
        "Imię i nazwisko\nIda Crake\nJoop van Reiger",
        "Cognome e nome\nCrake Ida\nvan Reiger Joop",
        "Name\nCrake, Ida\nReiger, Joop van",
        "Crake, Ida\nvan Reiger, Joop",
        "Name\nCRAKE Ida\nJoop van Reiger",
        "Ainm,Seoladh\nIda Crake,ida@example.org\nJoop van Reiger,",
        "Nombre;Apellido 1;Apellido 2\nIda;Crake;\nJoop;van;Reiger",
        "Name,Subs\nIda Crake,paid\nKit Smew,Lapsed\nJoop van Reiger,paid",
        "Name,Email\nIda Crake,\nJoop van Reiger,\n2 members,\nTreasurer: Bea,bea@example.org",
        "Ida Crake; Joop van Reiger",
        "Ida Crake and Joop van Reiger.",
        "Name,Paid\nIda Crake,5\nJoop van Reiger,5\n\nTotal owing,10\nAsk Bea about the key",
        "Name\nIda Crake\nJoop van Reiger\nFormer members\nKit Smew",
        "Name\nIda Crake\nKit Smew (deceased)\nJoop van Reiger",
        "Name,Active\nIda Crake,yes\nKit Smew,no\nJoop van Reiger,",
        "Name,Notes,Notes\nIda Crake,left-handed,\nKit Smew,Left in May,\nJoop van Reiger,,",
        "Name\nIda Crake\nFormer player 2\nJoop van Reiger",
    ],
)
def test_a_list_gives_its_members(file):
    assert names(file) == BOTH


@pytest.mark.parametrize(
    "file",
    [
        "Ida Crake ida@example.org, Joop van Reiger joop@example.org",
        'Ida Crake <ida@example.org>, "Reiger, Joop van" <joop@example.org>',
        "From: Bea <bea@example.org>\nTo: Crake, Ida <ida@example.org>; kit@example.org;\n"
        " Joop van Reiger <joop@example.org>\nSubject: Tuesday",
        "BEGIN:VCARD\nVERSION:2.1\nFN;ENCODING=QUOTED-PRINTABLE:Ida=20Crake\n"
        "EMAIL;HOME:old@example.org\nEMAIL;PREF:ida@example.org\nEND:VCARD\n"
        "BEGIN:VCARD\nVERSION:3.0\nFN:Joop van\n  Reiger\nitem1.EMAIL:joop@example.org\nEND:VCARD",
    ],
)
def test_a_mail_or_an_address_book_gives_names_and_addresses(file):
    assert people(file) == ADDRESSED


@pytest.mark.parametrize("name", ["Sum Ting", "Key Smew", "mary ann Smew", "JJ Smew", "Player 2"])
def test_an_unusual_name_is_no_note(name):
    assert names(f"name\n{name}") == [name]


def test_unknown_headings_are_left_out_once_the_columns_are_chosen():
    file = "Sloinne,Ainm\nCrake,Ida\nvan Reiger,Joop"
    assert names(file, columns={"first name": 1, "last name": 0}) == BOTH


@pytest.mark.parametrize(
    "file",
    [
        workbook(hidden=[3], List=rows_of("name\nIda Crake\nKit Smew")),
        open_document(rows_of("name\nIda Crake\nKit Smew"), 'visibility="collapse"'),
        "name,status\nIda Crake,Paid\nKit Smew,Resigned 2024",
    ],
    ids=["hidden in xlsx", "hidden in ods", "lapsed"],
)
def test_whoever_is_left_out_is_named_and_one_tick_from_being_brought_in(file):
    found = members(file)
    [skipped], [tick] = found.skipped, found.doubts.questions
    assert "Kit Smew" in skipped.reason
    assert names(file) == ["Ida Crake"]
    assert names(file, answers={tick.key: "on"}) == ["Ida Crake", "Kit Smew"]


@pytest.mark.parametrize(
    ("written", "likely"),
    [
        ("Ida and Kit Smew", ["Ida Smew", "Kit Smew"]),
        ("Ida Crake / Kit Smew", ["Ida Crake", "Kit Smew"]),
        ("Smew, Kit", ["Kit Smew"]),
    ],
)
def test_a_name_is_changed_only_with_a_question(written, likely):
    file = f"name\n{written}"
    [question] = members(file).doubts.questions
    assert names(file) == likely
    assert names(file, answers={question.key: "no"}) == [written]
    assert names(f'name,email,role\n"{written}",,member') == [written]


def test_a_bad_address_loses_only_the_address():
    file = "name,email\nIda Crake,ida@example"
    assert people(file) == [("Ida Crake", "")]
    assert "“ida@example” is not an email address" in members(file).doubts.cautions[0]


def loser_as(header, row):
    """`LOSER`, with each row written another way."""
    lines = [header]
    for day, home, away, ours, theirs in rows_of(LOSER)[1:]:
        winner, loser = (home, away) if ours < theirs else (away, home)
        week, least = (int(day[-2:]) + 2) // 7, min(ours, theirs)
        known = {"day": day, "home": home, "away": away, "ours": ours, "theirs": theirs}
        lines.append(row.format(**known, winner=winner, loser=loser, week=week, least=least))
    return "\n".join(lines)


ONE_SCORE = loser_as("Date,Home,Result,Away", "{day},{home},{ours} – {theirs},{away}")
WEEKS = loser_as("Wk,Home,Score,Away,Score", "Week {week},{home},{ours},{away},{theirs}")


@pytest.mark.parametrize(
    "file",
    [
        ONE_SCORE,
        WEEKS,
        loser_as("Date,Match,Score", "{day},{home} v {away},{ours}:{theirs}"),
        loser_as("Date,Team,,,Team", "{day},{home},{ours},{theirs},{away}"),
        loser_as("Date,Won,Score,Lost,Score", "{day},{winner},5,{loser},{least}"),
        loser_as("Away,Score,Score,Home,Week", "{away},{theirs},{ours},{home},{week}.0"),
        ",Café Foxes,Hares,Moles\nOwls,2-5,5-4,3-5\nCafé Foxes,,,5-1\nHares,,,5-0",
        ONE_SCORE.replace("\n", "\n2026-02-26,Owls,P-P,Hares\n", 1),
        loser_as("Date,Winner,Loser,Letters", "{day},{winner},{loser},{least}"),
        loser_as("Played,Winners,Losers,Score", "{day},{winner},{loser},5-{least}"),
        loser_as("Date,Home,Away,Winner,Letters", "{day},{home},{away},{winner},{least}"),
        loser_as("Home,Away,Home score,Away score", "{home},{away},{ours},{theirs}"),
        LOSER.replace("2026-03-", "March "),
        "Spring\nTeam,Owls,Café,Hares,Moles,Pts\nOwls,,2-5,5-4,,5\nCafé Foxes,,,,,2\n"
        "Hares,,,,5-0,3\nMoles,5-3,1-5,,,5",
        ",1,2,3,4\nOwls,x,2-5,5-4,3-5\nCafé Foxes,5-2,x,,5-1\nHares,4-5,,x,5-0\n"
        "Moles,5-3,1-5,0-5,x",
    ],
)
def test_loser_results_give_the_same_standings_in_any_shape(file):
    assert standings("loser", file) == standings("loser", LOSER)


def test_a_bare_score_is_taken_for_letters_unless_five_is_said_to_win():
    [question] = results("loser", ONE_SCORE).doubts.questions
    assert question.text == "Who won Owls 2–5 Café Foxes?"
    assert results("loser", ONE_SCORE, answers={question.key: "no"}).matches[0].scores == (5, 2)
    assert not results("loser", LOSER).doubts.questions


def test_a_postponed_match_is_still_to_be_played():
    assert results("loser", f"{ONE_SCORE}\n2026-04-02,Hares,P,Owls").matches[-1].scores is None


def test_a_winner_without_letters_is_no_match_still_to_be_played():
    file = "date,winner,loser,letters\n2026-03-05,Owls,Hares,"
    assert results("loser", f"{file}-").matches[0].scores == (0, 5)
    with pytest.raises(SheetError, match="how many letters the winners took"):
        results("loser", file)


def test_a_score_that_became_a_date_is_refused():
    with pytest.raises(SheetError, match=r"Row 2, column C.*turned into a date"):
        results("loser", ONE_SCORE.replace("2 – 5", "02-May"))


def days(file, **choices):
    return sorted({str(match.slot.day) for match in results("loser", file, **choices).matches})


def test_weeks_count_from_the_first_night_or_are_the_season_s_own():
    assert results("loser", WEEKS).doubts.questions[-1].answer == ""
    assert days(WEEKS, answers={FIRST_NIGHT: "2026-03-05"}) == days(LOSER)
    held = [date(2026, 1, day) for day in (1, 8, 22)]
    assert days(WEEKS, nights=held) == ["2026-01-01", "2026-01-22", "2026-01-29"]


@time_machine.travel("2026-06-01")
def test_dates_with_no_year_run_over_new_year():
    file = "date,home,away,score\n6 Jan,Owls,Hares,5-0\n16/12,Owls,Moles,5-0"
    assert days(file) == ["2025-12-16", "2026-01-06"]
    assert days(file, answers={FIRST_NIGHT: "2019-12-16"}) == ["2019-12-16", "2020-01-06"]


def test_the_likely_order_of_dates_keeps_the_club_to_one_weekday():
    with pytest.raises(AmbiguousDates) as doubt:
        results("loser", "date,home,away,score\n3/5/26,Owls,Hares,5-0\n3/12/26,Owls,Moles,5-0")
    assert doubt.value.likely is DateOrder.MONTH_FIRST


def loo_as(header, cells):
    rows = (f"{day},{name},{cells(int(chips))}" for day, _, name, chips in rows_of(LOO)[1:])
    return "\n".join([header, *rows])


IN_MONEY = loo_as("Date,Name,Winnings", lambda chips: f"£{chips / 100:.2f}")
COLUMNS = "Zoë Wren,12,-3,9\nAbe Finch,-6,9,3\nCal Dunnock,-5,-1,-6\nDee Linnet,-1,-7,-8\n"


@pytest.mark.parametrize(
    "file",
    [
        IN_MONEY,
        IN_MONEY.replace("Winnings", "+/-"),
        loo_as("Date,Name,Amount", lambda chips: f"{chips}p"),
        loo_as("Date,Name,Won,Lost", lambda chips: f",{-chips}" if chips < 0 else f"{chips},"),
        f"Name,5 Mar,19 Mar,Net\n{COLUMNS}Eve Siskin,0,2,2\nFay Pipit,-,,0\nCheck,0,0,0",
        f"Spring\n,Week 1,Week 3,Total\n{COLUMNS}Eve Siskin,0,2,2",
        "Night,Zoë Wren,Abe Finch,Cal Dunnock,Dee Linnet,Eve Siskin,Fay Pipit,Sum\n"
        "1,12,-6,-5,-1,0,,0\n2,-3,9,-1,-7,2,abs,0\nTotal,9,3,-6,-8,2,0,0",
    ],
)
def test_loo_results_give_the_same_standings_in_any_shape(file):
    assert standings("loo", file) == standings("loo", LOO)


def test_what_a_chip_is_worth_is_asked():
    file = loo_as("Date,Name,Winnings", lambda chips: f"{chips / 20:.2f}")
    [question] = results("loo", file).doubts.questions
    assert list(question.options) == ["0.01", "0.05"]
    assert results("loo", file, answers={question.key: "0.05"}).matches[0].scores[0] == 12


def test_a_grid_s_mistake_is_placed_in_the_grid():
    with pytest.raises(SheetError, match="Row 6, column C: “two” is not a number"):
        results("loo", f"Name,5 Mar,19 Mar,Net\n{COLUMNS}Eve Siskin,0,two,2")


def test_too_many_for_one_table_are_not_seated_at_a_guess():
    rows = "".join(f"2026-03-05,Player {n},0\n" for n in range(11))
    with pytest.raises(SheetError, match=r"has 11\. Say who sat at which table"):
        results("loo", f"date,player,chips\n{rows}")
