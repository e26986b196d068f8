"""A kind of competition: a game, who is entered, and who meets whom."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal, TypeVar

from clubs.formats.rankings.base import Played, Ranking
from clubs.league.draws.draw import Draw
from clubs.league.draws.redraws import Offers, redraws
from clubs.league.standings.friendly import ClubScore
from games.engine.catalogue import GAMES
from games.engine.game import Game
from games.engine.wording import listed

Seated = TypeVar("Seated")


class Timing(Enum):
    """When it is decided who meets whom."""

    FIXTURES = auto()
    BRACKET = auto()
    EACH_ROUND = auto()
    ANY_TIME = auto()


@dataclass(frozen=True, kw_only=True)
class Format:
    game_key: str
    # As `Season.draw` has it.
    draw: str
    # In a secretary's words.
    name: str
    pitch: str
    # What a league of it is called.
    noun: str = "league"
    entrant: Literal["team", "player"]
    timing: Timing
    # Of a season, of a season that is one night, and of any one night. Without the first it can
    # only be an event, and without the second never.
    ranking: Ranking | None = None
    event_ranking: Ranking | None = None
    night_ranking: Ranking | None = None
    # Where it is drawn each round: the draw, and its ways of seating latecomers.
    next_round: Draw | None = None
    offers: Offers = redraws
    # Refuses so many rounds for so many entrants, where the rounds are a set number.
    check_rounds: Callable[[int, int], None] | None = None
    # Where there are visitors: the clubs' score, given the entries of each.
    club_score: Callable[[Sequence[Played], Collection[int], Collection[int]], ClubScore] | None = (
        None
    )
    # The season's terms that its organiser is asked for. See `clubs.seasons.forms.terms`.
    options: tuple[str, ...] = ()
    finish: str = "Playoffs"
    playoff_sizes: range = range(0)

    @property
    def game(self) -> Game:
        return GAMES[self.game_key]

    @property
    def has_teams(self) -> bool:
        return self.entrant == "team"

    @property
    def has_fixtures(self) -> bool:
        """Whether its matches are arranged in advance."""
        return self.timing in (Timing.FIXTURES, Timing.BRACKET)

    @property
    def is_bracket(self) -> bool:
        return self.timing is Timing.BRACKET

    @property
    def is_drawn_each_round(self) -> bool:
        return self.timing is Timing.EACH_ROUND

    @property
    def is_any_time(self) -> bool:
        return self.timing is Timing.ANY_TIME

    @property
    def seats_players(self) -> bool:
        """Whether the organiser seats whoever has come."""
        return self.is_drawn_each_round and not self.has_teams

    @property
    def has_partners(self) -> bool:
        """Whether players are entered alone, but share a side."""
        return not self.has_teams and bool(self.game.teams)

    @property
    def has_divisions(self) -> bool:
        return "division_count" in self.options

    @property
    def schedule(self) -> str:
        return "Fixtures" if self.has_fixtures else "Matches" if self.is_any_time else "Nights"

    def ranking_for(self, *, is_event: bool) -> Ranking | None:
        return self.event_ranking if is_event else self.ranking

    def sides(self, seated: Sequence[Seated]) -> list[Sequence[Seated]]:
        """From everyone at a table, in seat order."""
        count = self.game.teams or len(seated)
        return [seated[side::count] for side in range(count)]

    def name_sides(self, seated: Sequence[str]) -> list[str]:
        if not self.game.teams:
            return list(seated)
        return [listed(side, "&") if side else "" for side in self.sides(seated)]
