from django.apps import apps
from django.core import serializers

from clubs.league.scores import Score
from clubs.members.erasing import erase
from clubs.models import Result, User
from clubs.results.recording import record_result
from games.models import SignalBook
from tests import cast
from tests.people import issue_link, url, written_book


def test_erasing_leaves_the_results_and_no_trace_of_the_person(owner):
    zelda = cast.player(owner.club, "Zelda Quill", email="zelda@example.org")
    written_book(cast.team(owner.club, "Owls", [zelda, owner]))
    others = [cast.player(owner.club, f"Regular {n}", login=False) for n in range(4)]
    match = cast.loo_table(cast.season(owner.club, "loo"), [zelda, *others])
    result = record_result(match, Score([20, -5, -5, -5, -5]), source=Result.Source.FORM, by=zelda)
    issue_link(owner, zelda)

    cast.signed_in(owner).post(url("member_erase", owner, zelda.pk))

    rows = (row for model in apps.get_models() for row in model.objects.all())
    assert "zelda" not in serializers.serialize("json", rows).lower()
    result = Result.objects.get(pk=result.pk)
    assert result.scores == [20, -5, -5, -5, -5]
    assert "Former player 1" in result.summary
    assert SignalBook.objects.get().is_exposed


def test_erasing_spares_a_login_that_has_another_club(member, outsider):
    elsewhere = outsider.club.players.create(name="Milo", user=member.user)
    erase(member)
    assert list(User.objects.get(name="Milo Member").players.all()) == [elsewhere]
