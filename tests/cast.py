"""Invented people, teams and seasons for tests."""

from datetime import UTC, datetime

from django.test import Client
from django.utils.text import slugify

from clubs.models import (
    Appearance,
    Division,
    Entry,
    League,
    Match,
    Night,
    Player,
    Round,
    Season,
    Team,
    User,
)
from games.models import SignalBook

FIRST_NIGHT = datetime(2026, 1, 8, 19, 30, tzinfo=UTC)


def user(name):
    return User.objects.create(username=f"{slugify(name)}-{User.objects.count()}", name=name)


def player(club, name, *, login=True, **fields):
    return Player.objects.create(club=club, name=name, user=user(name) if login else None, **fields)


def signed_in(player):
    return client_of(player.user)


def client_of(user):
    """A client that has signed in as if with the user's password."""
    client = Client()
    client.force_login(user, backend="django.contrib.auth.backends.ModelBackend")
    session = client.session
    session["credential"] = user.credential
    session.save()
    return client


def team(club, name, players=None, size=2):
    made = Team.objects.create(club=club, name=name, book=SignalBook.objects.create())
    made.players.set(players or [player(club, f"{name} {n + 1}") for n in range(size)])
    return made


def season(club, game_key, **fields):
    league = League.objects.create(club=club, name=f"{game_key.title()} League", game_key=game_key)
    fields.setdefault("team_size", 2 if game_key == "loser" else 1)
    made = Season.objects.create(league=league, name="Winter", **fields)
    Division.objects.create(season=made, name="First division")
    return made


def entry(season, **team_or_player):
    defaults = {"division": season.divisions.first()}
    return Entry.objects.get_or_create(season=season, defaults=defaults, **team_or_player)[0]


def fixture(season, home, away, starts_at=FIRST_NIGHT):
    return _match(season, starts_at, home=entry(season, team=home), away=entry(season, team=away))


def loo_table(season, players, starts_at=FIRST_NIGHT):
    match = _match(season, starts_at)
    for seat, sitter in enumerate(players):
        entry(season, player=sitter)
        Appearance.objects.create(match=match, player=sitter, seat=seat)
    return match


def _match(season, starts_at, **sides):
    night, _ = Night.objects.get_or_create(season=season, starts_at=starts_at)
    round_, _ = Round.objects.get_or_create(night=night, number=1)
    return Match.objects.create(
        season=season,
        division=season.divisions.first(),
        round=round_,
        number=round_.matches.count() + 1,
        starts_at=starts_at,
        **sides,
    )
