"""Playing apart: duplicate tables, agreed times, no-shows, a lobby and calls for a game."""

from datetime import timedelta

from django.utils import timezone

from clubs.agreeing import offers
from clubs.clubmates import presence
from clubs.models import Season
from clubs.nights import calendar, seating
from clubs.online import lobby, no_shows, running
from clubs.tables import open_tables, opening, punctuality
from games.engine.catalogue import GAMES
from tests.releases.story.club import WEEK, WINTER

DAY = timedelta(days=1)


def duplicate_season(story):
    """Gives the two tables of each of two nights."""
    players, terms = (
        story.people[:10],
        {"is_duplicate": True, "table_size": 5, "rules": {"deals": 3}},
    )
    season = story.start("loo", "Same cards", [players], WINTER + 2 * WEEK, 2, **terms)
    rounds = [seating.seat_round(night, players) for night in season.nights.all()]
    return [match for round_ in rounds for match in round_.matches.all()]


def tell(story):
    terms = {"played": "online", "leeway_days": 3, "grace_minutes": 10}
    season = story.start("loser", "By post", [story.teams[:4]], WINTER + 3 * WEEK, **terms)
    waiting, claimed, agreed, offered = season.matches.order_by("starts_at", "number")[:4]
    wait_for_a_partner(story, waiting)
    claim_a_forfeit(story, claimed)
    agree_times(agreed, offered)
    last = season.nights.last()
    calendar.move_night(last, last.starts_at + WEEK, "Half term")
    make_up_a_table_with_bots(story)
    call_for_games(story)


def wait_for_a_partner(story, match):
    here, absent = match.home.team.players.all()
    opening.table_for(match, by=story.owner)
    punctuality.note_present(match, [here.user_id])
    no_shows.nudge(match, by=here)
    no_shows.call_for_substitute(match, absent.pk, by=here)


def claim_a_forfeit(story, match):
    here = match.home.team.players.first()
    opening.table_for(match, by=story.owner)
    punctuality.note_present(match, [here.user_id])
    match.sightings.update(since=match.starts_at)
    no_shows.claim_forfeit(match, by=here)


def agree_times(agreed, offered):
    for match in (agreed, offered):
        times = [match.starts_at - DAY, match.starts_at + DAY]
        offers.offer_times(match, times, by=match.home.team.players.first())
    offers.accept_time(agreed, agreed.starts_at + DAY, by=agreed.away.team.players.first())


def make_up_a_table_with_bots(story):
    begun = timezone.now().replace(minute=0, second=0, microsecond=0)
    season = story.start("loser", "Late", [[]], begun, draw="drive", played="online")
    night, (*staying, leaving) = season.nights.get(), story.people[8:12]
    lobby.check_in(night, leaving)
    lobby.say(night, leaving, "Sorry, the kettle’s on <fire>")
    lobby.check_out(night, leaving)
    for player in staying:
        lobby.check_in(night, player)
    for player in staying:
        lobby.ask_for_bots(night, player)
    running.run(night.pk)


def call_for_games(story):
    ladder = Season.objects.get(league__game_key="loser", draw="ladder")
    presence.choose(story.people[5], is_shown=False, is_told=True)
    open_tables.call_for_players(GAMES["loser"], 4, None, by=story.people[6])
    full = open_tables.call_for_players(GAMES["loser"], 4, ladder, by=story.people[4])
    for player in story.people[12:]:
        open_tables.sit_down(full, by=player)
