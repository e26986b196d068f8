"""Undoing an import. What it did is found by comparing rows, so no step of it can be forgotten."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db.models import Max, Model, Q, QuerySet

from clubs.accounts import logins
from clubs.models import (
    Absence,
    Alert,
    Appearance,
    CheckIn,
    Club,
    Deduction,
    Division,
    Entry,
    Import,
    League,
    Link,
    Lobby,
    LogLine,
    Match,
    Night,
    OpenTable,
    Player,
    PlayerRating,
    Remark,
    Result,
    Round,
    Scorecard,
    Season,
    Sighting,
    Team,
)
from clubs.ratings.staleness import mark_stale
from clubs.refusal import Refused
from clubs.writes.services import service
from games.models import SignalBook

# All that an import can write, each after what it points to, with its way to the club or season.
OF_THE_CLUB: dict[type[Model], str] = {
    Player: "club",
    Team: "club",
    Team.players.through: "team__club",
    League: "club",
}
OF_THE_SEASON: dict[type[Model], str] = {
    Season: "pk",
    Division: "season",
    Entry: "season",
    Deduction: "entry__season",
    Night: "season",
    Round: "night__season",
    Round.resting.through: "round__night__season",
    Match: "season",
    Appearance: "match__season",
    Scorecard: "match__season",
    Result: "match__season",
    LogLine: "season",
}
MODELS = OF_THE_CLUB | OF_THE_SEASON
# These change by themselves, or are a member's own choice, which no import makes or unmakes.
PASSING = {
    *("deal_key", "ends_at", "namesake", "revision", "table_id"),
    *("chosen_face", "shows_presence", "wants_reminders"),
}
# These follow from the rest or are cleared away within days, and are nobody's work.
DERIVED = {
    *(Alert, Import, PlayerRating),
    *(Absence, CheckIn, Lobby, OpenTable, OpenTable.players.through, Remark, Sighting),
}

Rows = dict[str, dict[str, dict[str, Any]]]


@contextmanager
def undoable(club: Club, season: Season | None, summary: str) -> Iterator[None]:
    """Notes whatever is written within. `season` may be unsaved at first."""
    before = _read(club, season)
    yield
    after = _read(club, season)
    rows = {
        name: changes
        for name in after
        if (changes := dict(_former_values(before[name], after[name])))
    }
    if rows:
        last = season.matches.aggregate(last=Max("pk"))["last"] if season else 0
        fields = {model.__name__: _fields(model) for model in MODELS if model.__name__ in rows}
        club.imports.create(
            season=season,
            summary=summary,
            rows=rows,
            fields=fields,
            digest=_digest(rows, after, fields),
            last_match=last or 0,
        )


def built_on(done: Import) -> str:
    """What has happened since that undoing it would destroy or falsify, if anything has."""
    if season := done.season:
        touched = Q(pk__in=[*done.added(Match), *done.changed(Match)])
        own = Q(result__in=done.added(Result))
        if season.closed_at and not done.added(Season):
            return "The season has been closed."
        if season.matches.filter(pk__gt=done.last_match).exists():
            return "Later matches have been added to the season."
        if season.matches.filter(touched).started().exclude(own).exists():
            return "One of its matches has been played."
    if _digest(done.rows, _read(done.club, season), done.fields) != done.digest:
        return "Some of what it brought in has been changed."
    if _new_books(done).exclude(sealed="").exists():
        return "A team that it formed has started a signal book."
    for model in MODELS:
        if _is_used(done, model):
            return f"A {model._meta.verbose_name} that it added has been put to use."
    return ""


@service
def undo_import(club: Club, done: Import) -> None:
    if reason := built_on(done):
        raise Refused(f"This import can no longer be undone. {reason}")
    if done.season:
        mark_stale(club.pk, done.season.league.game_key)
    readdressed = [pk for pk, was in done.changed(Player).items() if "email" in was]
    logins.revoke(Link.objects.filter(player__in=readdressed).exclude(mailed_at=None))
    books = list(_new_books(done).values_list("pk", flat=True))
    deleted = [
        model(**was)
        for model in MODELS
        for pk, was in done.changed(model).items()
        if not model._default_manager.filter(pk=pk).update(**was)
    ]
    for model in reversed(MODELS):
        model._default_manager.filter(pk__in=done.added(model)).delete()
    for row in deleted:
        row.save(force_insert=True)
    SignalBook.objects.filter(pk__in=books).delete()
    club.imports.filter(pk=done.pk).delete()


def _fields(model: type[Model]) -> list[str]:
    return [one.attname for one in model._meta.concrete_fields if one.attname not in PASSING]


def _read(club: Club, season: Season | None) -> Rows:
    rows: Rows = {}
    for model, path in (MODELS if season else OF_THE_CLUB).items():
        whose = club.pk if model in OF_THE_CLUB else season and season.pk
        found = (
            model._default_manager.filter(**{path: whose or 0}).order_by().values(*_fields(model))
        )
        key = model._meta.pk.attname
        rows[model.__name__] = json.loads(json.dumps({r[key]: r for r in found}, default=str))
    return rows


def _former_values(
    before: dict[str, dict[str, Any]], after: dict[str, dict[str, Any]]
) -> Iterator[tuple[str, dict[str, Any] | None]]:
    yield from ((pk, None) for pk in after if pk not in before)
    for pk, was in before.items():
        if was != (now := after.get(pk)):
            yield pk, {key: value for key, value in was.items() if not now or now[key] != value}


def _digest(touched: dict[str, Any], now: Rows, fields: dict[str, list[str]]) -> str:
    rows = {
        name: {pk: [now[name].get(pk, {}).get(field) for field in names] for pk in touched[name]}
        for name, names in fields.items()
    }
    return hashlib.sha256(json.dumps(rows, sort_keys=True).encode()).hexdigest()


def _new_books(done: Import) -> QuerySet[SignalBook]:
    return SignalBook.objects.filter(
        pk__in=Team.objects.filter(pk__in=done.added(Team)).values("book")
    )


def _is_used(done: Import, model: type[Model]) -> bool:
    """Whether a row that the import never touched points to one that it added."""
    added = done.added(model)
    for link in model._meta.get_fields(include_hidden=True) if added else ():
        user = link.related_model
        if link.concrete or link.many_to_many or not isinstance(user, type) or user in DERIVED:
            continue
        assert link.remote_field is not None
        rows = user._default_manager.filter(**{f"{link.remote_field.name}__in": added})
        if rows.exclude(pk__in=[*done.added(user), *done.changed(user)]).exists():
            return True
    return False
