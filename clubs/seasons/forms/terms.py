"""The field for each of a season's terms. A format's `options` say which it is asked for."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from django import forms
from django.db.models import QuerySet

from clubs.formats.format import Format
from clubs.league.seating import LARGEST_TABLE, PREFERRED_SIZE, SMALLEST_TABLE
from clubs.models import Club, Player, Season, Team
from clubs.nights.forms.dates import DaysField, WhenForm
from clubs.seasons.seeds import SEEDINGS
from clubs.seasons.setup import DIVISION_NAMES

MOST_NIGHTS = 104
MOST_ROUNDS = 40


def term_fields(kind: Format, leaving_out: Iterable[str] = ()) -> dict[str, forms.Field]:
    when = WhenForm().fields
    when["day"].label = "First night"
    top = {
        size: f"The top {size}{' of each division' * kind.has_divisions}"
        for size in kind.playoff_sizes
    }
    fields = when | {
        "nights": _count("Number of nights", 12, MOST_NIGHTS),
        "rounds": _count("Number of rounds", 4, MOST_ROUNDS),
        "leeway_days": _number(
            "Teams may agree a time of their own",
            {0: "No", **{n: f"Up to {n} days before or after the night" for n in (3, 6, 13)}},
            required=False,
            empty_value=0,
        ),
        "team_size": _number("Teams play as", {2: "Pairs", 3: "Threes"}),
        "meetings": _number("Each team meets every other", {1: "Once", 2: "Twice"}),
        "seeding": forms.ChoiceField(label="Seed the teams", choices=SEEDINGS, initial="rating"),
        "weeks_apart": _number(
            "Nights are",
            {1: "Every week", 2: "Every other week", 3: "Every third week", 4: "Every fourth week"},
        ),
        "skip": DaysField(
            label="Dates to skip",
            required=False,
            max_length=1000,
            help_text="Such as 24/12/2026, 31/12/2026. Each puts the rest of the season back.",
        ),
        "rounds_per_night": _number("Rounds a night", {n: str(n) for n in range(1, 7)}),
        "table_size": _number(
            "Players to a table, where numbers allow",
            {size: str(size) for size in range(SMALLEST_TABLE, LARGEST_TABLE + 1)},
            initial=PREFERRED_SIZE,
        ),
        "is_duplicate": forms.BooleanField(
            label="Duplicate: live tables of the same size get the same cards",
            required=False,
            help_text="Each player is compared with the same seat at the other tables.",
        ),
        "tables": forms.ChoiceField(
            label="Tables of",
            initial="mixed",
            choices={
                "mixed": "Four, with one of six if two are left over",
                "fours": "Four only",
                "sixes": "Six wherever possible",
            },
        ),
        "division_count": _number(
            "Divisions",
            {n + 1: str(n + 1) for n in range(len(DIVISION_NAMES))},
            help_text="Entries are shared out evenly. You can move them before play begins.",
        ),
        "playoff_places": _number(kind.finish, {0: "None: the standings decide", **top}),
    }
    wanted = set(kind.options) - set(leaving_out)
    return {name: field for name, field in fields.items() if name in wanted}


def played_field(usual: str = Season.Played.EITHER) -> forms.Field:
    return forms.TypedChoiceField(
        label="Played",
        choices=Season.Played.choices,
        initial=usual,
        required=False,
        empty_value=usual,
        help_text="Unless it is only in the room, everyone sees times by their own clock.",
    )


def candidates(club: Club, kind: Format) -> QuerySet[Any]:
    """Who can be entered."""
    if kind.has_teams:
        return club.teams.prefetch_related("players")
    return club.players.current().exclude(role=Player.Role.GUEST)


def usual_team_size(teams: Iterable[Team]) -> int:
    rosters = Counter(len(team.players.all()) for team in teams)
    return 3 if rosters[3] > rosters[2] else 2


def _number(label: str, choices: dict[int, str], **options: Any) -> forms.TypedChoiceField:
    options.setdefault("initial", next(iter(choices)))
    return forms.TypedChoiceField(label=label, choices=choices, coerce=int, **options)


def _count(label: str, usual: int, most: int) -> forms.IntegerField:
    return forms.IntegerField(label=label, initial=usual, min_value=1, max_value=most)
