"""Loser on paper: who won, and a round's call."""

from typing import Any

from django import forms

from clubs.games.forms import HandForm, ScoreForm, StartForm, buttons
from clubs.games.loser.who_played import TeamsForm
from clubs.league.loser import ALL_LETTERS, WORD
from clubs.league.scores import Score, forfeit
from clubs.league.scores.loser import AWAY, HOME
from clubs.models.sides import side_names
from games.engine.loser.cards import BONUS_SET, PLAIN_SET, SET_OF_FIVE
from games.engine.loser.rules import TEAMS
from games.engine.loser.settlement import Outcome, Word
from games.engine.match import Json

FORFEITS = {"home": [HOME], "away": [AWAY], "both": [HOME, AWAY]}
SETS = [
    (0, "No set: a wrong call"),
    (PLAIN_SET, "Four: 1 letter"),
    (BONUS_SET, "Four with Bonus: 2 letters"),
    (SET_OF_FIVE, "Five: 3 letters"),
]


class LoserScoreForm(TeamsForm, ScoreForm):
    """Asks who won, since "5–2" misleads in a game where fewer letters is better."""

    template_name = "clubs/games/loser/score_form.html"

    letters = buttons(
        "Which letters did the winners take?",
        [(n, WORD[:n] or "None") for n in range(ALL_LETTERS)],
        "buttons in-a-row",
        required=False,
    )
    conceded = forms.BooleanField(label="The losers conceded before the end", required=False)

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        home, away = side_names(self.match)
        self.fields["winner"] = buttons("Who won?", [(HOME, home), (AWAY, away)], required=False)
        self.fields["forfeit"] = buttons(
            "Did a team forfeit?",
            [("", "No"), ("home", f"{home} did"), ("away", f"{away} did"), ("both", "Both did")],
            coerce=str,
            required=False,
            initial="",
        )

    def show(self, score: Score) -> None:
        if score.forfeited:
            by = next(key for key, sides in FORFEITS.items() if sides == list(score.forfeited))
            self.initial = {"forfeit": by}
        elif ALL_LETTERS in score.scores:
            self.initial = {
                "winner": score.scores.index(min(score.scores)),
                "letters": min(score.scores),
                "conceded": score.conceded_by is not None,
            }

    @property
    def is_unusual(self) -> bool:
        return bool(self["forfeit"].value() or self["conceded"].value())

    def clean(self) -> None:
        if self.errors:
            return
        winner, letters, by = (self.cleaned_data[n] for n in ("winner", "letters", "forfeit"))
        if by:
            self.score = forfeit(*FORFEITS[by])
        elif winner is None:
            self.add_error("winner", "Say who won, or that a team forfeited.")
        elif letters is None:
            self.add_error("letters", "Say how far the winners had got.")
        else:
            scores = [letters if side == winner else ALL_LETTERS for side in (HOME, AWAY)]
            self.score = Score(scores, conceded_by=1 - winner if self["conceded"].data else None)
            self.players = self.chosen_players()


class LoserStartForm(TeamsForm, StartForm):
    template_name = "clubs/games/loser/start_form.html"

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.ask_who_played(self.match.season.league.club.players.current().names)

    def clean(self) -> None:
        self.arguments = {"players": self.chosen_players()}


class CallForm(HandForm):
    kind = "call"
    template_name = "clubs/games/loser/call_form.html"

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        words = [(word.value, f"{word.title()}!") for word in Word]
        self.fields["caller"] = buttons("Who called?", self.seats, "buttons in-pairs")
        self.fields["word"] = buttons("What did they call?", words, "buttons in-pairs", coerce=Word)
        self.fields["worth"] = buttons("What was shown?", SETS, "buttons in-pairs")
        self.fields["holder"] = buttons("Who held it?", self.seats, required=False)

    def read_outcome(self) -> Json:
        caller, word, worth, holder = (self.cleaned_data[name] for name in self.fields)
        partners = [s for s in range(caller % TEAMS, len(self.seated), TEAMS) if s != caller]
        if word == Word.WINNER and len(partners) == 1:
            holder = partners[0]
        return Outcome(caller % TEAMS, word, worth, caller, holder if worth else None).to_json()
