"""Starting a season: one short form, with the rarer options folded away."""

from collections.abc import Collection, Sequence
from itertools import count
from typing import Any

from django import forms
from django.forms import model_to_dict
from django.utils import timezone

from clubs.formats.format import Format
from clubs.league.nights import night_on
from clubs.models import Club, League, Player, Season, Team
from clubs.money.forms import AmountField
from clubs.names import NameFormField
from clubs.seasons.forms.terms import candidates, played_field, term_fields, usual_team_size
from clubs.seasons.seeds import seeded
from clubs.seasons.setup import start_season
from clubs.web.name_lists import ticks

RARE = {
    *("weeks_apart", "skip", "table_size", "tables", "is_duplicate"),
    *("division_count", "playoff_places"),
}
GRACES = (5, 10, 15, 20, 30, 60)


class TermsForm(forms.Form):
    """Fields that are named as the season's own are copied to it."""

    template_name = "clubs/seasons/terms.html"
    # The fields that are folded away.
    rare: Collection[str] = ()

    def rare_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name in self.rare]

    def rare_fields_in_use(self) -> bool:
        return self.is_bound and not {*self.changed_data, *self.errors}.isdisjoint(self.rare)

    def fill_in(self, season: Season) -> Season:
        for field in Season._meta.concrete_fields:
            if self.cleaned_data.get(field.name) not in (None, ""):
                setattr(season, field.name, self.cleaned_data[field.name])
        season.skipped_dates = [day.isoformat() for day in self.cleaned_data.get("skip", ())]
        return season

    def in_seed_order(self, entrants: Sequence[Any], season: Season) -> Sequence[Any]:
        seeding = self.cleaned_data.get("seeding")
        return seeded(entrants, seeding, season.league.game_key) if seeding else entrants

    @property
    def seeds_by_hand(self) -> bool:
        return self.cleaned_data.get("seeding") == "hand"


class CalendarForm(TermsForm):
    """A season's name and dates."""

    name = NameFormField(label="Season", max_length=80)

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

    def divisions(self) -> Sequence[Sequence[Team | Player]]:
        raise NotImplementedError

    def start(self, season: Season) -> Season:
        answers, first = self.cleaned_data, timezone.now()
        if "day" in answers:
            first = night_on(answers["day"], answers["at"], timezone.get_current_timezone())
        divisions = [self.in_seed_order(entrants, season) for entrants in self.divisions()]
        lengths = {name: answers[name] for name in ("nights", "rounds") if name in answers}
        return start_season(self.fill_in(season), divisions, first, **lengths)


class NewSeasonForm(CalendarForm):
    suggestions = ("entrants",)
    field_order = ["league_name", "name"]

    league_name = NameFormField(
        label="League", max_length=80, help_text="A league lasts from one season to the next."
    )

    def __init__(self, club: Club, kind: Format, data: Any = None) -> None:
        super().__init__(data)
        self.club, self.kind, self.candidates = club, kind, candidates(club, kind)
        self.fields.update(played=played_field(), **term_fields(kind))
        self.fields["name"].required = False
        self.fields["name"].help_text = "Such as Winter. Leave it empty to number it."
        self.rare: set[str] = RARE | ({"rounds_per_night"} if kind.has_divisions else set())
        if not kind.is_any_time:
            label = f"{kind.entrant.title()}s"
            self.fields["entrants"] = ticks(
                self.candidates, label, initial=self.candidates, required=False
            )
        if kind.seats_players:
            self.rare.add("entrants")
            joining = "Anyone else joins the standings when they first play."
            self.fields["entrants"].help_text = joining
        league = self._usual_league()
        self.initial = {
            "league_name": league.name,
            "day": timezone.localdate(),
            "team_size": usual_team_size(self.candidates) if kind.has_teams else 1,
            "rounds_per_night": 4 if kind.has_partners else 1,
        }

    def clean(self) -> dict[str, Any]:
        league = self.league()
        taken = {one.name.casefold() for one in league.seasons.all()} if league.pk else set()
        numbered = (f"Season {number}" for number in count(len(taken) + 1))
        if self.cleaned_data.get("name") == "":
            self.cleaned_data["name"] = next(one for one in numbered if one.casefold() not in taken)
        return super().clean()

    @property
    def is_possible(self) -> bool:
        return not self.kind.has_teams or len(self.candidates) >= 2

    def league(self) -> League:
        """The club's league of that name, or else a new and unsaved one."""
        name, key = self.cleaned_data.get("league_name", ""), self.kind.game_key
        league = self.club.leagues.filter(game_key=key, name__iexact=name).first()
        return league or League(club=self.club, game_key=key, name=name)

    def divisions(self) -> list[Sequence[Team | Player]]:
        entrants = list(self.cleaned_data.get("entrants", ()))
        levels = self.cleaned_data.get("division_count", 1)
        ends = [-(-len(entrants) * level // levels) for level in range(levels + 1)]
        return [entrants[ends[level] : ends[level + 1]] for level in range(levels)]

    def _usual_league(self) -> League:
        """That of the club's latest season of this kind, or else a name for a new one."""
        kind = self.kind
        seasons = Season.objects.filter(league__club=self.club, is_event=False)
        alike = (one for one in seasons.select_related("league") if one.format is kind)
        latest = next(alike, None)
        return latest.league if latest else League(name=f"{kind.game_key.title()} {kind.noun}")


class DetailsForm(forms.Form):
    """What can be changed without touching a fixture."""

    league_name = NameFormField(label="League", max_length=80)
    name = NameFormField(label="Season", max_length=80)

    def __init__(self, season: Season, data: Any = None) -> None:
        super().__init__(data, initial=model_to_dict(season) | {"league_name": season.league.name})
        self.fields["played"] = played_field(season.played)
        changeable = {"table_size", "tables", "is_duplicate"}
        if not season.is_event:
            changeable.add("leeway_days")
        if not (season.is_event or season.has_playoff_draw()):
            changeable.add("playoff_places")
        self.fields.update(term_fields(season.format, set(season.format.options) - changeable))
        if season.league.club.currency and "table_size" in season.format.options:
            self.fields["chip_value"] = AmountField(
                label="What a chip is worth",
                help_text="With a value, each night ends by saying who pays whom.",
                required=False,
            )
        if not (season.is_in_the_room or season.format.is_any_time):
            self.fields["grace_minutes"] = forms.TypedChoiceField(
                label="Online, wait for someone who is late for",
                choices={minutes: f"{minutes} minutes" for minutes in GRACES},
                coerce=int,
                required=False,
                empty_value=str(season.grace_minutes),
                help_text="After that a bot may take their seat, or their opponents the match.",
            )
        if season.divisions.count() > 1:
            self.fields["promotion_places"] = forms.IntegerField(
                label="How many go up, and down, between divisions", min_value=0, max_value=20
            )
