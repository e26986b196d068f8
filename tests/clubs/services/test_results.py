from clubs.league.scores import Score
from clubs.models import Result
from clubs.services.results import record_live_result, record_result
from games.host import Ending
from tests import cast


def test_an_organisers_entry_counts_at_once(club, owner):
    match = cast.fixture(
        cast.season(club, "loser"), cast.team(club, "Owls"), cast.team(club, "Foxes")
    )
    result = record_result(match, Score([2, 5]), source=Result.Source.FORM, by=owner)
    assert result.summary == "Owls beat Foxes, LO to LOSER"
    assert match.appearances.count() == 4
    assert list(Result.objects.counting()) == [result]
    assert record_live_result(match, Ending((5, 1), ())).status == "disputed"
    assert [str(line) for line in club.log.all()] == [
        "The live table gave the result of Owls v Foxes",
        "Olive Owner entered the result of Owls v Foxes",
    ]
