"""Whole seasons for tests, started and played through the services."""

from datetime import UTC, datetime, timedelta

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from clubs.league.scores import Score
from clubs.models import League, Result, Season
from clubs.results.recording import record_result
from clubs.seasons.setup import start_season
from clubs.standings.careers import career_at
from clubs.standings.eras import read_once
from clubs.standings.remembering import Remembered
from clubs.standings.rows import season_standings
from tests import cast

TEAMS = ("Owls", "Foxes", "Hares", "Wrens", "Moles", "Toads", "Stoats", "Voles")
# Thursday at 19:30 in London, far enough ahead that every night is still to come.
FIRST = datetime(2099, 1, 8, 19, 30, tzinfo=UTC)
WEEK = timedelta(weeks=1)


def loser_season(club, teams=4, *, divisions=1, first=FIRST, **terms):
    entrants = [cast.team(club, name) for name in TEAMS[:teams]]
    league = League(club=club, name="Loser league", game_key="loser")
    season = Season(league=league, name="Winter", team_size=2, **terms)
    size = -(-teams // divisions)
    return start_season(season, [entrants[n : n + size] for n in range(0, teams, size)], first)


def people(club, count, prefix="Player"):
    return [cast.player(club, f"{prefix} {n + 1:02}", login=False) for n in range(count)]


def loo_season(club, *divisions, nights=3, first=FIRST, **terms):
    league = League(club=club, name="Loo league", game_key="loo")
    season = Season(league=league, name="Winter", **terms)
    return start_season(season, divisions or [[]], first, nights)


def entry(season, name):
    return next(entry for entry in season.entries.all() if str(entry) == name)


def meeting(season, one, other, **filters):
    matches = season.matches.involving(entry(season, one)).involving(entry(season, other))
    return matches.filter(**{"is_playoff": False, **filters}).first()


def score(match, scores, by=None):
    """Enters the result, or corrects it if there is one and nobody in particular gives it."""
    old = Result.objects.filter(match=match).first()
    replacing = old.score.fingerprint if old and by is None else ""
    return record_result(match, Score(scores), source="form", by=by, replacing=replacing)


def beat(season, winner, loser, letters=2, *, by=None, **filters):
    match = meeting(season, winner, loser, **filters)
    return score(match, [letters, 5] if str(match.home) == winner else [5, letters], by)


def play_out(season):
    """Every league fixture, won by the team that comes first in TEAMS."""
    for match in season.matches.filter(is_playoff=False, result=None):
        beat(season, *sorted(map(str, match.sides), key=TEAMS.index), pk=match.pk)


def play_tables(round_):
    """Every table of a round, where those with lower ids win more."""
    for match in round_.matches.all():
        sitters = [appearance.player_id for appearance in match.appearances.all()]
        score(match, [len(sitters) - 1 - 2 * sorted(sitters).index(one) for one in sitters])


def rows(season, level=0):
    season.refresh_from_db()
    return {str(row.entry): row for row in season_standings(season)[level].rows}


def address(name, thing, *more):
    season = getattr(thing, "season", None) or getattr(thing, "night", thing)
    season = getattr(season, "season", season)
    return reverse(f"clubs:{name}", args=[season.league.club.slug, thing.pk, *more])


def as_shown(form):
    """What a browser would post if nothing were changed."""
    values = {}
    for field in form:
        value = field.value()
        if value is None and field.widget_type == "select":
            value = next(iter(field.field.choices))[0]
        if value is not None and value is not False:
            values[field.html_name] = value
    return values


def submit(client, address, **answers):
    """Opens a page and sends its form, changed only by `answers`."""
    shown = as_shown(client.get(address).context["form"])
    return client.post(address, shown | answers, follow=True)


def forget_what_was_derived():
    for cache in (career_at, read_once, *Remembered.all):
        cache.cache_clear()


def queries(client, address, *, afresh=True):
    if afresh:
        forget_what_was_derived()
    with CaptureQueriesContext(connection) as made:
        assert client.get(address).status_code == 200
    return len(made)


def season_of(club, game, draw, entrants=(), *, nights=3, rounds=0, first=FIRST, **terms):
    league = League(club=club, name=f"{game.title()} {draw}", game_key=game)
    season = Season(league=league, name="Winter", draw=draw, **terms)
    season.team_size = 2 if season.format.has_teams else 1
    return start_season(season, [entrants], first, nights, rounds)


def teams(club, count):
    return [cast.team(club, name) for name in TEAMS[:count]]


def play_at_random(matches, rng):
    """Every match that can be played, and so for a knockout the whole bracket."""
    while match := next((one for one in matches.filter(result=None) if one.sides_are_known), None):
        if match.season.league.game.teams:
            score(match, rng.sample([5, rng.randrange(5)], 2))
        else:
            chips = [rng.randint(-9, 9) for _ in match.appearances.all()[1:]]
            score(match, [-sum(chips), *chips])
