"""A league of each game, with every state of a season and of a result."""

from datetime import timedelta
from itertools import combinations

from clubs.nights import attendance, fixtures, line_ups, seating
from clubs.seasons import deductions, entries
from clubs.tables import opening
from tests.releases.story.club import AUTUMN, WEEK, WINTER


def finished_loser_season(story):
    season = story.start("loser", "Autumn", [story.teams], AUTUMN, playoff_places=4)
    for one, other in combinations(range(5), 2):
        story.beat(season, one, other)
    story.beat(season, 5, 0)
    entries.withdraw(season.entries.get(team=story.teams[5]), annul=False, by=story.owner)
    story.draw_playoffs(season, AUTUMN + 6 * WEEK)
    for match in season.matches.filter(is_playoff=True).order_by("stage", "slot"):
        story.enter(match, [5, 3] if match.stage else [1, 5])
    story.close(season)


def loser_season_in_its_playoffs(story):
    """It stops with one tie that lacks its away side, and one that lacks its home side."""
    season = story.start("loser", "Cup", [story.teams[:5]], AUTUMN + 9 * WEEK, playoff_places=5)
    for one, other in combinations(range(5), 2):
        story.beat(season, one, other)
    story.draw_playoffs(season, WINTER + 2 * WEEK)
    story.enter(story.meetings(season, 1, 2, is_playoff=True)[0], [5, 4])


def running_loser_season(story):
    """Gives the two matches that will be played live."""
    divisions = [story.teams[:4], story.teams[4:]]
    season = story.start(
        "loser", "Winter", divisions, WINTER, meetings=2, playoff_places=2, promotion_places=1
    )

    def meeting(one, other, which=0):
        return story.meetings(season, one, other)[which]

    line_ups.choose_side(meeting(0, 2), 1, [story.people[12], story.people[14]])
    story.beat(season, 0, 2)
    story.enter(meeting(1, 2), [2, 5], by=story.rosters[1][0])
    story.enter(meeting(1, 2), [5, 4], by=story.rosters[2][0])
    story.enter(meeting(1, 3), [0, 5], by=story.rosters[3][0])
    story.enter(meeting(0, 3), [5, 0], forfeited=[0])
    story.enter(meeting(2, 3), [0, 5], forfeited=[1])
    story.keep_score(meeting(1, 2, 1), {"side": 0, "word": "winner", "worth": 2})
    line_ups.choose_side(meeting(1, 3, 1), 0, [story.people[13], story.people[14]])
    fixtures.postpone(meeting(0, 3, 1), WINTER + 7 * WEEK + timedelta(days=1))
    opening.table_for(meeting(2, 3, 1), by=story.owner)
    story.beat(season, 4, 5)
    entries.withdraw(season.entries.get(team=story.teams[5]), annul=True, by=story.owner)
    deductions.deduct(season.entries.get(team=story.teams[0]), 1, "Late, twice", by=story.owner)
    return story.meetings(season, 0, 1)


def finished_loo_season(story):
    season = story.start("loo", "Autumn", [story.people[:11]], AUTUMN, 2, playoff_places=5)
    for night in season.nights.all():
        for match in seating.seat_round(night, story.people[:11]).matches.all():
            story.enter_chips(match)
    story.draw_playoffs(season, AUTUMN + 3 * WEEK)
    story.enter_chips(season.matches.get(is_playoff=True))
    story.close(season)


def running_loo_season(story):
    """Gives the two matches that will be played live."""
    players, rules = story.people[5:], {"deals": 3, "stake": 2}
    season = story.start("loo", "Winter", [players], WINTER, 6, rules=rules)
    first, second, third, tonight, next_week, _ = season.nights.all()
    arrived = attendance.arrive(first, players, ["Gus Guest"])
    for match in seating.seat_round(first, arrived).matches.all():
        story.enter_chips(match)
    disputed, scored = seating.seat_round(second, players).matches.all()
    one, other, *_ = disputed.entrants
    story.enter(disputed, [20, -10, -10, 0, 0], by=one)
    story.enter(disputed, [-10, 20, -10, 0, 0], by=other)
    story.keep_score(scored, {"stood": [0, 1], "tricks": [3, 2, 0, 0, 0]})
    played, postponed = seating.seat_round(third, players).matches.all()
    story.enter_chips(played)
    fixtures.postpone(postponed, WINTER + 4 * WEEK + timedelta(days=2))
    deductions.deduct(season.entries.get(player=players[0]), 2, "Revoked", by=story.owner)
    attendance.answer(next_week, players[1], can_come=False)
    return list(seating.seat_round(tonight, players).matches.all())
