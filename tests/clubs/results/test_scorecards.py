import pytest

from clubs.models import Result, Scorecard
from clubs.refusal import Refused
from clubs.results import scorecards
from clubs.results.scorecards import Overtaken
from games.bots.bot import Level
from games.bots.simulation import play_match
from tests.sheets import at_once, call, deal, enter, named, owls_v_foxes, table_of_five

ADA_TAKES_THREE = deal(3, 2, 0, None, None)
BEN_TAKES_ALL = deal(0, 5, None, None, None)


class Phone:
    """Quotes the card as it is now, unless it is given an older stamp."""

    def __init__(self, match, name, **start):
        self.match, self.by = match, named(match, name)
        scorecards.start_card(match, by=self.by, **start)

    @property
    def card(self):
        return Scorecard.objects.get(match=self.match)

    def add(self, outcome, stamp=None):
        scorecards.add_hand(self.match, outcome, by=self.by, stamp=stamp or self.card.stamp)

    def undo(self, stamp=None):
        scorecards.undo_hand(self.match, by=self.by, stamp=stamp or self.card.stamp)

    def finish(self, stamp=None, **options):
        stamp = stamp or self.card.stamp
        return scorecards.finish_card(self.match, by=self.by, stamp=stamp, **options)


@pytest.fixture
def table(club):
    return table_of_five(club)


@pytest.fixture
def phone(table):
    return Phone(table, "Ada")


@pytest.mark.parametrize(("make", "name"), [(table_of_five, "Ada"), (owls_v_foxes, "Owls 1")])
def test_a_card_gives_the_same_result_as_the_cards_themselves(club, make, name):
    phone = Phone(make(club), name)
    seats = phone.match.appearances.count()
    played = play_match(phone.match.season.league.game, seats, {}, [next(iter(Level))] * seats, 7)
    for outcome in played.match.outcomes:
        phone.add(outcome)
    result = phone.finish()
    assert (result.scores, result.outcomes) == (list(played.match.scores), played.match.outcomes)
    assert (result.source, result.caveat) == ("scorekeeper", "Provisional")
    assert not Scorecard.objects.exists()


def test_undo_gives_back_the_pot_and_the_deal(phone):
    phone.add(ADA_TAKES_THREE)
    before = phone.card.reckon()
    phone.add(BEN_TAKES_ALL)
    phone.undo()
    assert phone.card.reckon() == before
    assert (before.scores, before.dealer) == ((-2, 2, -5, 0, 0), 1)


def test_a_double_tap_counts_once_and_the_same_deal_can_still_recur(phone):
    stamp = phone.card.stamp
    phone.add(ADA_TAKES_THREE, stamp)
    phone.add(ADA_TAKES_THREE, stamp)
    assert len(phone.card.outcomes) == 1
    phone.add(ADA_TAKES_THREE)
    assert len(phone.card.outcomes) == 2


def test_a_double_tap_undoes_only_one_deal(phone):
    phone.add(ADA_TAKES_THREE)
    phone.add(BEN_TAKES_ALL)
    stamp = phone.card.stamp
    phone.undo(stamp)
    with pytest.raises(Overtaken):
        phone.undo(stamp)
    assert phone.card.outcomes == [ADA_TAKES_THREE]


def test_a_phone_that_shows_a_card_since_thrown_away_changes_nothing(table, phone):
    stamp = phone.card.stamp
    scorecards.discard_card(table, by=phone.by, stamp=stamp)
    assert not table.has_started()
    Phone(table, "Ben")
    with pytest.raises(Overtaken):
        phone.add(ADA_TAKES_THREE, stamp)


def test_stopping_early_shares_the_pot(phone):
    with pytest.raises(Refused, match="not over"):
        phone.finish()
    phone.add(ADA_TAKES_THREE)
    result = phone.finish()
    assert (result.scores, result.stopped_early) == ([-1, 3, -4, 1, 1], True)


def test_nothing_is_added_after_the_last_deal(club):
    phone = Phone(table_of_five(club, rules={"deals": 1}), "Ada")
    phone.add(ADA_TAKES_THREE)
    with pytest.raises(Refused, match="The match is over"):
        phone.add(BEN_TAKES_ALL)


def test_the_deal_follows_the_order_in_which_people_really_sit(table):
    order = [named(table, name) for name in ("Cy", "Ada", "Ed", "Ben", "Di")]
    phone = Phone(table, "Ada", order=order, first_dealer=order[1])
    assert [seat.player for seat in table.appearances.all()] == order
    assert phone.card.first_dealer == 1
    assert table.has_started()


def test_nobody_sits_in_two_places(table):
    with pytest.raises(Refused, match="one place"):
        Phone(table, "Ada", order=[named(table, "Ada")] * 5)


def test_a_team_can_concede(club):
    phone = Phone(owls_v_foxes(club), "Owls 1")
    phone.add(call(0, "winner", 2))
    assert phone.finish(conceded_by=0).summary == "Foxes beat Owls, LO to LOSER"


def test_a_card_adds_its_deals_to_a_result_that_it_agrees_with(table, phone, owner):
    phone.add(ADA_TAKES_THREE)
    enter(table, [-1, 3, -4, 1, 1], owner)
    assert phone.finish().outcomes == [ADA_TAKES_THREE]


def test_a_member_at_another_table_cannot_touch_it(table, phone, member):
    with pytest.raises(Refused, match="someone who played"):
        scorecards.add_hand(table, ADA_TAKES_THREE, by=member, stamp=phone.card.stamp)


@pytest.mark.django_db(transaction=True)
class TestTwoPhonesAtOnce:
    @pytest.mark.parametrize(("second", "refusals"), [(ADA_TAKES_THREE, 0), (BEN_TAKES_ALL, 1)])
    def test_count_a_deal_once(self, table, phone, second, refusals):
        other, stamp = Phone(table, "Ben"), phone.card.stamp
        answers = at_once(
            lambda: phone.add(ADA_TAKES_THREE, stamp), lambda: other.add(second, stamp)
        )
        assert len(phone.card.outcomes) == 1
        assert sum(isinstance(answer, Overtaken) for answer in answers) == refusals

    def test_start_one_card(self, table):
        at_once(lambda: Phone(table, "Ada"), lambda: Phone(table, "Ben"))
        assert Scorecard.objects.count() == 1

    def test_record_one_result(self, table, phone):
        phone.add(ADA_TAKES_THREE)
        other, stamp = Phone(table, "Ben"), phone.card.stamp
        at_once(lambda: phone.finish(stamp), lambda: other.finish(stamp))
        assert Result.objects.get().counts
