"""The forms that a game needs when it is played with real cards."""

from collections.abc import Callable, Iterable
from typing import Any

from django import forms
from django.http import QueryDict

from clubs.league.scores import Score
from clubs.models import Match, Player
from games.engine.match import Json
from games.engine.reading import BadOutcome

Choices = Iterable[tuple[Any, str]]


def buttons(label: str, choices: Choices, style: str = "buttons", **options: Any) -> forms.Field:
    """One of several numbers, each a button big enough for a thumb."""
    widget = forms.RadioSelect(attrs={"class": style})
    options.setdefault("empty_value", None)
    options.setdefault("coerce", int)
    options.setdefault("error_messages", {"required": "Choose one."})
    return forms.TypedChoiceField(label=label, choices=list(choices), widget=widget, **options)


# Reads the club’s players’ names, by id, if they are wanted.
Names = Callable[[], dict[int, str]]


class MatchForm(forms.Form):
    """Reads the match's appearances and rosters with `all()`, so that they can be prefetched."""

    def __init__(self, data: QueryDict | None, match: Match, **options: Any) -> None:
        super().__init__(data, **options)
        self.match = match
        self.seated = [appearance.player for appearance in match.appearances.all()]

    @property
    def seats(self) -> Choices:
        return [(seat, str(player)) for seat, player in enumerate(self.seated)]


class ScoreForm(MatchForm):
    """A final score."""

    score: Score
    # Each team's players, if the form asked.
    players: list[list[Player]] | None = None

    @property
    def suggestions(self) -> Iterable[str]:
        """A score that it starts at is quoted by its fingerprint instead."""
        return self.fields

    def show(self, score: Score) -> None:
        """Starts the form at a score that is to be corrected."""
        raise NotImplementedError

    def ask_who_played(self, members: Names, *, only_in_doubt: bool = False) -> None:
        """Only a team's players can be in doubt: a table's are whoever was seated at it."""


class StartForm(MatchForm):
    """What a scorecard must know before the first hand."""

    # For `clubs.results.scorecards.start_card`.
    arguments: dict[str, Any]


class HandForm(MatchForm):
    """One way in which a hand can end."""

    # Which of its game's hand forms this is, and so its prefix.
    kind: str
    # A rare ending is folded away under a heading, and its button says what it is.
    folded_under = scored_as = ""
    outcome: Json

    def clean(self) -> None:
        if not self.errors:
            try:
                self.outcome = self.read_outcome()
            except BadOutcome as error:
                raise forms.ValidationError(str(error)) from error

    def read_outcome(self) -> Json:
        raise NotImplementedError
