"""Starting a season: one short form, with the rarer options folded away."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from django import forms
from django.db.models import QuerySet
from django.forms import model_to_dict
from django.utils import timezone

from clubs.formats import FORMATS
from clubs.league.seating import LARGEST_TABLE, PREFERRED_SIZE, SMALLEST_TABLE
from clubs.models import Club, League, Player, Season, Team
from clubs.nights.forms.dates import DaysField, WhenForm
from clubs.seasons.setup import DIVISION_NAMES

MOST_NIGHTS = 104


def number_choice(label: str, choices: dict[int, str], **options: Any) -> forms.TypedChoiceField:
    options.setdefault("initial", next(iter(choices)))
    return forms.TypedChoiceField(label=label, choices=choices, coerce=int, **options)


def playoff_field(game_key: str) -> forms.TypedChoiceField:
    kind = FORMATS[game_key]
    sizes = {size: f"The top {size} of each division" for size in kind.playoff_sizes}
    return number_choice(kind.finish, {0: "None: the standings decide", **sizes})


def table_size_field() -> forms.TypedChoiceField:
    sizes = {size: str(size) for size in range(SMALLEST_TABLE, LARGEST_TABLE + 1)}
    return number_choice("Players to a table, where numbers allow", sizes, initial=PREFERRED_SIZE)


class CalendarForm(WhenForm):
    """A season's name and dates. Fields named as the season's own are copied to it."""

    name = forms.CharField(label="Season", max_length=80)
    skip = DaysField(
        label="Dates to skip",
        required=False,
        max_length=1000,
        help_text="Such as 24/12/2026, 31/12/2026. Each puts the rest of the season back.",
    )
    weeks_apart = number_choice(
        "Nights are",
        {1: "Every week", 2: "Every other week", 3: "Every third week", 4: "Every fourth week"},
    )
    rounds_per_night = number_choice("Rounds a night", {n: str(n) for n in range(1, 7)})

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["day"].label = "First night"

    def clean(self) -> dict[str, Any]:
        answers = self.cleaned_data
        if first := answers.get("day"):
            for day in answers.get("skip", []):
                if day < first or (day - first).days % (7 * answers.get("weeks_apart", 1)):
                    self.add_error("skip", f"{day:%A %d/%m/%Y} is not one of the season’s nights.")
        league = self.league()
        if league.pk and league.seasons.filter(name__iexact=answers.get("name", "")).exists():
            self.add_error("name", f"{league} already has a season of that name.")
        return answers

    def league(self) -> League:
        raise NotImplementedError

    @property
    def nights(self) -> int:
        nights: int = self.cleaned_data.get("nights", 1)
        return nights

    def fill_in(self, season: Season) -> Season:
        for field in Season._meta.concrete_fields:
            if field.name in self.cleaned_data:
                setattr(season, field.name, self.cleaned_data[field.name])
        season.skipped_dates = [day.isoformat() for day in self.cleaned_data["skip"]]
        return season


def fixture_fields() -> dict[str, forms.Field]:
    return {
        "team_size": number_choice("Teams play as", {2: "Pairs", 3: "Threes"}),
        "meetings": number_choice("Each team meets every other", {1: "Once", 2: "Twice"}),
    }


def nights_field() -> forms.IntegerField:
    return forms.IntegerField(
        label="Number of nights", initial=12, min_value=1, max_value=MOST_NIGHTS
    )


class NewSeasonForm(CalendarForm):
    game_key: str
    # The fields that show at once, and those that are folded away.
    plain: tuple[str, ...]
    rare: tuple[str, ...]

    league_name = forms.CharField(
        label="League", max_length=80, help_text="A league lasts from one season to the next."
    )
    division_count = number_choice(
        "Divisions",
        {n + 1: str(n + 1) for n in range(len(DIVISION_NAMES))},
        help_text="Entries are shared out evenly. You can move them before play begins.",
    )

    def __init__(self, club: Club, data: Any = None) -> None:
        super().__init__(data)
        self.club = club
        self.candidates = self.find_candidates(club)
        self.fields["playoff_places"] = playoff_field(self.game_key)
        self.fields["entrants"] = forms.ModelMultipleChoiceField(
            self.candidates,
            label=f"{FORMATS[self.game_key].entrant.title()}s",
            initial=self.candidates,
            required=False,
            widget=forms.CheckboxSelectMultiple({"class": "tick-list"}),
        )
        leagues = club.leagues.filter(game_key=self.game_key)
        league = leagues.last()
        self.initial = {
            "league_name": league.name if league else f"{self.game_key.title()} league",
            "name": f"Season {league.seasons.count() + 1 if league else 1}",
            "day": timezone.localdate(),
        }

    @staticmethod
    def find_candidates(club: Club) -> QuerySet[Any]:
        raise NotImplementedError

    @property
    def is_possible(self) -> bool:
        return True

    def plain_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.plain]

    def rare_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.rare]

    def rare_fields_in_use(self) -> bool:
        return self.is_bound and not {*self.changed_data, *self.errors}.isdisjoint(self.rare)

    def league(self) -> League:
        """The club's league of that name, or else a new and unsaved one."""
        name = self.cleaned_data.get("league_name", "")
        league = self.club.leagues.filter(game_key=self.game_key, name__iexact=name).first()
        return league or League(club=self.club, game_key=self.game_key, name=name)

    def season(self) -> Season:
        return self.fill_in(Season(league=self.league()))

    def divisions(self) -> list[Sequence[Team | Player]]:
        entrants, count = list(self.cleaned_data["entrants"]), self.cleaned_data["division_count"]
        ends = [-(-len(entrants) * level // count) for level in range(count + 1)]
        return [entrants[ends[level] : ends[level + 1]] for level in range(count)]


class NewLoserSeasonForm(NewSeasonForm):
    game_key = "loser"
    plain = ("league_name", "name", "day", "at", "team_size", "meetings", "entrants")
    rare = ("weeks_apart", "skip", "rounds_per_night", "division_count", "playoff_places")

    def __init__(self, club: Club, data: Any = None) -> None:
        super().__init__(club, data)
        self.fields.update(fixture_fields())
        rosters = Counter(len(team.players.all()) for team in self.candidates)
        self.initial["team_size"] = 3 if rosters[3] > rosters[2] else 2

    @staticmethod
    def find_candidates(club: Club) -> QuerySet[Team]:
        return club.teams.prefetch_related("players")

    @property
    def is_possible(self) -> bool:
        return len(self.candidates) >= 2


class NewLooSeasonForm(NewSeasonForm):
    game_key = "loo"
    plain = ("league_name", "name", "day", "at", "nights")
    rare = (
        *("weeks_apart", "skip", "rounds_per_night", "table_size"),
        *("division_count", "playoff_places", "entrants"),
    )

    def __init__(self, club: Club, data: Any = None) -> None:
        super().__init__(club, data)
        self.fields.update(nights=nights_field(), table_size=table_size_field())
        self.fields["entrants"].help_text = "Anyone else joins the standings when they first play."

    @staticmethod
    def find_candidates(club: Club) -> QuerySet[Player]:
        return club.players.filter(left_at=None).exclude(role=Player.Role.GUEST)


NEW_SEASON_FORMS: dict[str, type[NewSeasonForm]] = {
    form.game_key: form for form in (NewLoserSeasonForm, NewLooSeasonForm)
}


class DetailsForm(forms.Form):
    """What can be changed without touching a fixture."""

    league_name = forms.CharField(label="League", max_length=80)
    name = forms.CharField(label="Season", max_length=80)

    def __init__(self, season: Season, data: Any = None) -> None:
        super().__init__(data, initial=model_to_dict(season) | {"league_name": season.league.name})
        if not season.has_playoff_draw():
            self.fields["playoff_places"] = playoff_field(season.league.game_key)
        if not season.format.has_fixtures:
            self.fields["table_size"] = table_size_field()
        if season.divisions.count() > 1:
            self.fields["promotion_places"] = forms.IntegerField(
                label="How many go up, and down, between divisions", min_value=0, max_value=20
            )
