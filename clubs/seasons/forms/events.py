"""Who has come tonight, and who is at a ladder's table."""

from typing import Any

from django import forms

from clubs.formats.catalogue import TEAMS_CALENDAR
from clubs.formats.format import Format
from clubs.models import Club, Night, Player, Season
from clubs.names import NameFormField
from clubs.nights.forms.room import GuestsField, offer_known_guests
from clubs.seasons import events
from clubs.seasons.forms.setup import TermsForm
from clubs.seasons.forms.terms import candidates, played_field, term_fields, usual_team_size
from clubs.web.name_lists import ticks

FOR_SEASONS = (*TEAMS_CALENDAR, "nights", "is_duplicate", "division_count", "playoff_places")


class EventForm(TermsForm):
    rare = ("name", "played", "team_size", "tables", "table_size")

    def __init__(self, club: Club, kind: Format, data: Any = None, **options: Any) -> None:
        super().__init__(data, **options)
        self.club, self.kind = club, kind
        if kind.has_teams:
            self.teams = candidates(club, kind)
            self.fields["teams"] = ticks(self.teams, "Which teams are here?", required=False)
            self.initial = {"team_size": usual_team_size(self.teams), **self.initial}
        else:
            self.fields["present"] = ticks(club.players.current(), "Who is here?", required=False)
            self.fields["guests"] = GuestsField(are_ranked=True)
        if kind.club_score:
            self.fields["other_club"] = NameFormField(label="The other club", max_length=60)
            self.fields["their_players"] = GuestsField("Who has come from it?", are_ranked=True)
        self.fields.update(term_fields(kind, leaving_out=FOR_SEASONS), played=played_field())
        self.fields["name"] = NameFormField(
            label="A name for the night",
            help_text="Such as Christmas Drive. Without one, it goes by its date.",
            max_length=events.LONGEST_TITLE,
            required=False,
        )

    def clean(self) -> None:
        offer_known_guests(self, self.club, "present")

    def start(self) -> Night:
        answers = self.cleaned_data
        event = self.fill_in(events.new_event(self.club, self.kind, answers.get("other_club", "")))
        if self.kind.has_teams:
            teams = self.in_seed_order(list(answers["teams"]), event)
            return events.start_for_teams(event, teams, answers.get("rounds", 0))
        visitors = answers.get("their_players", ())
        return events.start_for_players(event, answers["present"], answers["guests"], visitors)


class TableForm(forms.Form):
    """Gives `seated`, in seat order."""

    def __init__(self, season: Season, player: Player, data: Any = None) -> None:
        super().__init__(data)
        everyone = season.league.club.players.current()
        if season.format.has_partners:
            self.fields["side"] = ticks(
                everyone, "One side", initial=[player], help_text="Two or three."
            )
            self.fields["other_side"] = ticks(everyone, "The other side")
        else:
            self.fields["side"] = ticks(everyone, "Who is at the table?", initial=[player])

    def clean(self) -> None:
        if self.errors:
            return
        sides = [list(side) for side in self.cleaned_data.values()]
        if len({len(side) for side in sides}) > 1:
            raise forms.ValidationError("Tick the same number on each side.")
        self.seated = [player for turn in zip(*sides, strict=True) for player in turn]
