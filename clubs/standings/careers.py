"""All that a player or a team has played: its history, statistics and head-to-heads."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from django.db.models import Max, Q

from clubs.league.head_to_head import Meetings, head_to_head
from clubs.league.scores import RECKONERS, Figure, Showing
from clubs.models import Appearance, Ladder, Match, Player, Result, Team
from clubs.standings.quick_json import QuickJson
from games.engine.catalogue import GAMES
from games.engine.game import Game

NO_FORFEIT = Q(match__result__home_forfeited=False, match__result__away_forfeited=False)


@dataclass(frozen=True)
class Outing:
    """A match with a result. The ids are players' in a player's career, teams' in a team's."""

    match_id: int
    side: int
    scores: Sequence[int]
    counts: bool
    # The side of each of the others who played.
    others: Mapping[int, int]


@dataclass(frozen=True)
class Career:
    game: Game
    # The latest first.
    outings: list[Outing]
    figures: list[Figure]
    opponents: list[Meetings]
    partners: list[Meetings]

    def against(self, other: int) -> list[Outing]:
        return [one for one in self.outings if one.others.get(other, one.side) != one.side]


def shown_career(who: Player | Team, game: Game) -> Career:
    """Worked out once, until the club's next change to a result of this game.

    For pages only: inside a transaction, the revision may yet be rolled back and used again.
    """
    ladder = Ladder.objects.filter(club=who.club_id, game_key=game.key)
    return career_at(ladder.values_list("revision", flat=True).first(), who, game.key)


@lru_cache(maxsize=32)
def career_at(_revision: int | None, who: Player | Team, game_key: str) -> Career:
    game = GAMES[game_key]
    return team_career(who, game) if isinstance(who, Team) else player_career(who, game)


def games_played(player: Player) -> list[Game]:
    """The one played most lately first."""
    keys = (
        Appearance.objects.filter(NO_FORFEIT, player=player)
        .values("match__season__league__game_key")
        .annotate(latest=Max("match__starts_at"))
        .order_by("-latest")
    )
    return [GAMES[row["match__season__league__game_key"]] for row in keys]


def player_career(player: Player, game: Game) -> Career:
    """Whoever played has the statistics, whichever team had the result."""
    own = Appearance.objects.filter(player=player, match__season__league__game_key=game.key)
    rows = (
        own.filter(NO_FORFEIT)
        .order_by("-match__starts_at", "-match")
        .values_list(
            "match",
            "seat",
            "match__result__status",
            QuickJson("match__rules"),
            QuickJson("match__result__scores"),
            QuickJson("match__result__outcomes"),
            QuickJson("match__result__bot_seats"),
            QuickJson("match__result__no_shows"),
        )
    )
    sides = [game.side_of(seat) for seat in range(max(game.seat_counts))]
    seated: dict[int, dict[int, int]] = defaultdict(dict)
    everyone = Appearance.objects.filter(match__in=own.values("match")).exclude(player=player)
    for match, seat, other in everyone.order_by().values_list("match", "seat", "player"):
        seated[match][other] = sides[seat]
    outings, showings = [], []
    for match, seat, status, rules, scores, outcomes, bot_seats, no_shows in rows:
        if seat in no_shows:
            continue
        side, counts = sides[seat], status in Result.COUNTING
        outings.append(Outing(match, side, scores, counts, seated[match]))
        if counts:
            hands = () if seat in bot_seats else outcomes
            showings.append(Showing(side, [seat], scores, hands, rules or {}))
    return _career(game, outings, showings)


def team_career(team: Team, game: Game) -> Career:
    """The team has its results, whoever played them."""
    rows = (
        Match.objects.of_teams([team])
        .filter(result__isnull=False)
        .order_by("-starts_at", "-pk")
        .values_list(
            "pk",
            "home__team",
            "away__team",
            QuickJson("result__scores"),
            QuickJson("result__outcomes"),
            "result__status",
            "result__home_forfeited",
            "result__away_forfeited",
        )
    )
    everyone = range(max(game.seat_counts))
    seats = [[seat for seat in everyone if game.side_of(seat) == side] for side in (0, 1)]
    outings, showings = [], []
    for match, home, away, scores, outcomes, status, *forfeits in rows:
        side, opponent = (0, away) if home == team.pk else (1, home)
        counts = status in Result.COUNTING
        outings.append(Outing(match, side, scores, counts, {opponent: 1 - side}))
        if counts and not any(forfeits):
            showings.append(Showing(side, seats[side], scores, outcomes, {}))
    return _career(game, outings, showings)


def _career(game: Game, outings: list[Outing], showings: list[Showing]) -> Career:
    reckoner = RECKONERS[game.key]
    against, beside = [], []
    for outing in (one for one in outings if one.counts):
        merits = reckoner.merits(outing.scores)
        own = merits[outing.side]
        for other, side in outing.others.items():
            if side == outing.side:
                beside.append((other, sum(own - merit for merit in merits)))
            else:
                against.append((other, own - merits[side]))
    figures = reckoner.figures(showings) if showings else []
    return Career(game, outings, figures, head_to_head(against), head_to_head(beside))
