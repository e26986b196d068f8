"""A form that has gone stale saves nothing, says what changed, and keeps what was typed."""

import pytest

from clubs.members.teams import change_team
from clubs.models import Result
from clubs.nights import attendance, calendar, seating
from clubs.seasons.playoffs import draw_playoffs
from clubs.web.as_shown import REFUSAL
from tests import cast, leagues
from tests.html_forms import Page, open_form
from tests.leagues import FIRST, WEEK, address
from tests.people import url


@pytest.fixture
def organiser(owner):
    return cast.signed_in(owner)


def refused(form, client):
    """What it was told had changed, and the form as it came back."""
    page = Page(form.send(client))
    (words,) = (error for error in page.errors if error.startswith(REFUSAL))
    return words.removeprefix(REFUSAL).strip(), page.forms[0]


def a_final_about_to_change(club):
    """Wrens v Hares. The function that comes with it gives the Owls their semi-final."""
    season = leagues.loser_season(club, playoff_places=4)
    leagues.play_out(season)
    draw_playoffs(season, FIRST + 10 * WEEK, {})
    leagues.beat(season, "Wrens", "Owls", is_playoff=True)
    leagues.beat(season, "Hares", "Foxes", is_playoff=True)
    final = leagues.meeting(season, "Hares", "Wrens", is_playoff=True)
    return final, lambda: leagues.beat(season, "Owls", "Wrens", is_playoff=True)


@pytest.mark.parametrize(("winner", "kept"), [("Wrens", []), ("Hares", ["Hares"])])
def test_a_final_whose_teams_have_changed(club, organiser, winner, kept):
    final, reverse_semi_final = a_final_about_to_change(club)
    form = open_form(organiser, address("enter_result", final)).fill(winner=winner, letters="LO")
    reverse_semi_final()
    words, form = refused(form, organiser)
    assert words.startswith("Before: The match is Hares v Wrens. Now: The match is Owls v Hares.")
    assert not Result.objects.filter(match=final).exists()
    assert (form["winner"], form["letters"]) == (kept, ["LO"])
    form.fill(winner="Hares").send(organiser)
    assert Result.objects.get(match=final).scores == [5, 2]
    players = [seat.player.name for seat in final.appearances.filter(is_substitute=False)]
    assert players == ["Owls 1", "Hares 1", "Owls 2", "Hares 2"]


class TestANightsResults:
    @pytest.fixture(autouse=True)
    def both_sheets_filled_in(self, club, organiser):
        season = leagues.loser_season(club)
        self.first, self.second = season.matches.all()[:2]
        self.form = open_form(organiser, address("night_results", season.nights.first()))
        for match in (self.first, self.second):
            self.form.fill(**{f"{match.pk}-winner": 0, f"{match.pk}-letters": 2})

    def a_player_gives(self, scores):
        leagues.score(self.first, scores, by=self.first.home.team.players.first())

    def stored(self):
        results = Result.objects.order_by("match")
        return [(result.scores, result.status) for result in results]

    def test_a_score_that_has_arrived_is_neither_disputed_nor_replaced_unseen(self, organiser):
        self.a_player_gives([5, 1])
        page = Page(self.form.send(organiser))
        assert page.errors[0].startswith("1 result saved. 1 sheet needs another look")
        assert "Someone has given another result" in page.errors[1]
        assert self.stored() == [([5, 1], "provisional"), ([2, 5], "confirmed")]
        assert Page(page.forms[0].send(organiser, follow=True)).notices == ["1 result saved."]
        assert self.stored() == [([2, 5], "confirmed")] * 2

    def test_the_same_score_confirms_it(self, organiser):
        self.a_player_gives([2, 5])
        assert Page(self.form.send(organiser, follow=True)).notices == ["2 results saved."]
        assert self.stored() == [([2, 5], "confirmed")] * 2

    def test_so_does_coming_round_to_it(self, organiser):
        self.a_player_gives([1, 5])
        _, form = refused(self.form, organiser)
        form.fill(**{f"{self.first.pk}-letters": 1}).send(organiser)
        assert self.stored()[0] == ([1, 5], "confirmed")

    def test_a_sheet_whose_match_has_gone_is_not_dropped_in_silence(self, organiser):
        self.first.delete()
        warning, saved = Page(self.form.send(organiser, follow=True)).notices
        assert ("their sheets were not saved" in warning, saved) == (True, "1 result saved.")


def test_a_refusal_is_short_however_much_has_changed(club, organiser):
    season = leagues.loser_season(club, 8)
    form = open_form(organiser, address("season_close", season)).complete()
    leagues.play_out(season)
    words, _ = refused(form, organiser)
    assert len(words) < 200
    assert words.endswith("There is more, so check it all and try again.")


def test_a_week_that_someone_else_has_skipped_is_not_skipped_again(club, organiser):
    night = leagues.loser_season(club).nights.first()
    form = open_form(organiser, address("night_skip", night))
    calendar.put_back(night)
    words, _ = refused(form, organiser)
    assert "Now: The night is Thursday 15 January" in words


def test_one_organisers_edit_does_not_undo_anothers(club, owner, organiser):
    team, (ada, bram) = cast.team(club, "Owls"), leagues.people(club, 2)
    one, two = team.players.all()
    form = open_form(organiser, url("team_edit", owner, team.pk))
    form.fill(name="Barn Owls", players=[one.pk, two.pk, ada.pk])
    change_team(team, "Owls", [one, bram])
    words, form = refused(form, organiser)
    assert words.startswith("“Players” has gained Player 02 (Owls), and lost Owls 2.")
    form.send(organiser)
    team.refresh_from_db()
    assert (team.name, set(team.players.all())) == ("Barn Owls", {one, ada, bram})


def test_two_people_taking_the_register_lose_no_ticks(club, organiser):
    people = leagues.people(club, 6)
    night = leagues.loo_season(club, people).nights.first()
    attendance.answer(night, people[0], can_come=True)
    form = open_form(organiser, address("register", night))
    form.fill(present=[player.pk for player in people[:5]])
    attendance.tick_in(night, people[5:])
    words, form = refused(form, organiser)
    assert words == "Player 06 is ticked in. Check it and try again."
    form.send(organiser)
    assert seating.tables_of(night.rounds.get())[0].appearances.count() == 6


def test_what_a_form_only_suggests_may_change(club, organiser):
    people = leagues.people(club, 5)
    night = leagues.loo_season(club, people).nights.first()
    form = open_form(organiser, address("register", night))
    attendance.answer(night, people[0], can_come=True)
    assert form.fill(present=[player.pk for player in people]).send(organiser).status_code == 302
