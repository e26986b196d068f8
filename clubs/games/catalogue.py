"""The stationery that a club needs for each game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from clubs.files.dates import DateOrder
from clubs.files.layout import Column, Layout
from clubs.files.season_sheet import SeasonSheet
from clubs.games.forms import HandForm, ScoreForm, StartForm
from clubs.games.loo import sheet as loo_sheet
from clubs.games.loo.forms import FlushForm, LooScoreForm, LooStartForm, TricksForm
from clubs.games.loo.scoring import LooScoringForm
from clubs.games.loo.sheet_rows import LooRows
from clubs.games.loser import sheet as loser_sheet
from clubs.games.loser.forms import CallForm, LoserScoreForm, LoserStartForm
from clubs.games.loser.scoring import LoserScoringForm
from clubs.games.loser.sheet_rows import LoserRows
from clubs.games.scoring import ScoringForm
from clubs.games.season_rows import SeasonRows
from clubs.models import Season


@dataclass(frozen=True)
class Stationery:
    # For a match with real cards.
    score_form: type[ScoreForm]
    start_form: type[StartForm]
    hand_forms: tuple[type[HandForm], ...]
    scoring_form: type[ScoringForm]
    # Its results sheet: the columns, their reader, and their writer.
    columns: Sequence[Column]
    read: Callable[[Layout, DateOrder | None, str], SeasonSheet]
    rows: type[SeasonRows]


STATIONERY = {
    "loo": Stationery(
        score_form=LooScoreForm,
        start_form=LooStartForm,
        hand_forms=(TricksForm, FlushForm),
        scoring_form=LooScoringForm,
        columns=loo_sheet.COLUMNS,
        read=loo_sheet.read,
        rows=LooRows,
    ),
    "loser": Stationery(
        score_form=LoserScoreForm,
        start_form=LoserStartForm,
        hand_forms=(CallForm,),
        scoring_form=LoserScoringForm,
        columns=loser_sheet.COLUMNS,
        read=loser_sheet.read,
        rows=LoserRows,
    ),
}


def stationery_for(season: Season) -> Stationery:
    return STATIONERY[season.league.game_key]
