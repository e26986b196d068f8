"""Drives, a Swiss, a cup, ladders and friendlies."""

from datetime import timedelta

from clubs.formats.catalogue import find_format
from clubs.league.scores import Score
from clubs.models import Match
from clubs.nights import attendance, calendar, pairing, plans, rounds, seating
from clubs.results import recording
from clubs.seasons import any_time, events
from clubs.tables import opening
from games.host import Ending
from tests.releases.story.club import AUTUMN, WEEK, WINTER


def tell(story):
    drive(story)
    swiss(story)
    cup(story)
    loser_ladder(story)
    friendly(story, "loser", 2, story.enter_letters)
    friendly(story, "loo", 3, story.enter_chips)


def drive(story):
    """One night is played, one cancelled, one planned ahead with a clock running, and one moved."""
    players, terms = [story.owner, *story.people[:8]], {"rounds_per_night": 2, "tables": "fours"}
    terms["scoring"] = {"best": 2}
    season = story.start(
        "loser", "Teatime", [players], WINTER + WEEK, 4, draw="drive", played="room", **terms
    )
    played, cancelled, tonight, moved = season.nights.all()
    for _ in range(2):
        for match in seating.seat_round(played, players).matches.all():
            story.enter_letters(match)
    calendar.cancel_night(cancelled, "Snow")
    calendar.describe_night(moved, venue="The Invented Inn", note="Bring a mug")
    calendar.move_night(moved, moved.starts_at + timedelta(days=1), "The hall is taken")
    attendance.tick_in(tonight, players)
    plans.plan_night(tonight, 2)
    first = tonight.rounds.first()
    rounds.set_clock(first, 20)
    # Which gives each pair of partners a signal book.
    opening.table_for(first.matches.first(), by=story.owner)


def swiss(story):
    """Five teams, so that one rests in each round."""
    teams, terms = story.teams[:5], {"weeks_apart": 2, "skipped_dates": ["2026-02-26"]}
    season = story.start("loser", "Spring", [teams], WINTER, rounds=3, draw="swiss", **terms)
    for night in season.nights.all()[:2]:
        for match in pairing.pair_round(night, teams).matches.all():
            story.enter_letters(match)


def cup(story):
    terms = {"draw": "knockout", "is_event": True, "rounds_per_night": events.STAGES}
    season = story.start("loser", "Teapot Cup", [story.teams], AUTUMN + 8 * WEEK, **terms)
    while tie := season.matches.filter(result=None).exclude(home=None).exclude(away=None).first():
        story.enter_letters(tie)
    # A semi-final turns out to have gone the other way, and the final stands as it was played.
    *_, semi_final, _ = season.matches.order_by("stage")
    given = semi_final.result.score
    reversed_ = Score(given.scores[::-1])
    recording.record_result(
        semi_final, reversed_, source="form", by=story.owner, replacing=given.fingerprint
    )
    story.close(season)


def loser_ladder(story):
    season = story.start("loser", "All year", [[]], WINTER, draw="ladder")
    for seated in (story.people[:4], story.people[2:8]):
        story.enter_letters(any_time.start_match(season, seated, by=story.owner))
    for ending in (
        Ending((5, 2), [], conceded_by=0, no_shows=(0,), bot_seats=(0,)),
        Ending((1, 5), [], bot_seats=(1, 3), lacked_quorum=True),
    ):
        match = any_time.start_match(season, story.people[4:8], by=story.owner)
        recording.record_live_result(match, ending)


def loo_ladder(story):
    """Gives a match that will be begun live."""
    season = story.start("loo", "All year", [[]], WINTER, draw="ladder", chip_value=5)
    match = any_time.start_match(season, story.people[4:10], by=story.owner)
    story.enter(match, [9, -3, -3, -3, 0, 0], stopped_early=True)
    return any_time.start_match(season, story.people[:5], by=story.owner)


def abandon(story, match_id):
    opening.abandon(Match.objects.get(pk=match_id), by=story.owner)


def friendly(story, game, each, enter):
    event = events.new_event(story.club, find_format(game, "friendly"), "Tallow Street")
    visitors = [f"{name} {game.title()}" for name in ("Vic", "Val", "Viv")[:each]]
    events.start_for_players(event, story.people[: each - 1], [f"Gil {game.title()}"], visitors)
    enter(event.matches.get())
    story.close(event)
