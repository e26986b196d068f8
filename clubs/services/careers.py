"""All that a player or a team has played: its history, statistics and head-to-heads."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from django.db.models import Max, Q

from clubs.league.head_to_head import Meetings, head_to_head
from clubs.league.scores import RECKONERS, Figure, Showing
from clubs.models import Appearance, Match, Player, Result, Team
from games.engine.catalogue import GAMES
from games.engine.game import Game

NO_FORFEIT = Q(match__result__home_forfeited=False, match__result__away_forfeited=False)


@dataclass(frozen=True)
class Outing:
    """A match with a result. The ids are players' in a player's career, teams' in a team's."""

    match_id: int
    showing: Showing
    counts: bool
    is_forfeit: bool
    # Each opponent's id and side.
    opponents: Sequence[tuple[int, int]]
    partners: Sequence[int] = ()


@dataclass(frozen=True)
class Career:
    game: Game
    # The latest first.
    outings: list[Outing]

    def figures(self) -> list[Figure]:
        played = [o.showing for o in self.outings if o.counts and not o.is_forfeit]
        return RECKONERS[self.game.key].figures(played) if played else []

    def opponents(self) -> list[Meetings]:
        return head_to_head(
            (other, lead[side]) for o, lead in self._leads for other, side in o.opponents
        )

    def partners(self) -> list[Meetings]:
        return head_to_head(
            (other, sum(lead)) for outing, lead in self._leads for other in outing.partners
        )

    def against(self, other: int) -> list[Outing]:
        return [o for o in self.outings if any(other == met for met, _ in o.opponents)]

    @cached_property
    def _leads(self) -> list[tuple[Outing, list[int]]]:
        """Each outing that counts, with how far it finished ahead of every side."""
        merits = RECKONERS[self.game.key].merits
        counted = [(o, merits(o.showing.scores)) for o in self.outings if o.counts]
        return [(o, [merit[o.showing.side] - other for other in merit]) for o, merit in counted]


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
            "match__rules",
            "match__result__scores",
            "match__result__outcomes",
            "match__result__status",
            "match__result__bot_seats",
            "match__result__no_shows",
        )
    )
    sides = [game.side_of(seat) for seat in range(max(game.seat_counts))]
    seated = defaultdict(list)
    everyone = Appearance.objects.filter(match__in=[row[0] for row in rows]).order_by()
    for match, seat, other in everyone.values_list("match", "seat", "player"):
        if other != player.pk:
            seated[match].append((other, sides[seat]))
    outings = []
    for match, seat, rules, scores, outcomes, status, bot_seats, no_shows in rows:
        side = sides[seat]
        showing = Showing(side, [seat], scores, () if seat in bot_seats else outcomes, rules or {})
        opponents = [(other, theirs) for other, theirs in seated[match] if theirs != side]
        partners = [other for other, theirs in seated[match] if theirs == side]
        if seat not in no_shows:
            outings.append(
                Outing(match, showing, status in Result.COUNTING, False, opponents, partners)
            )
    return Career(game, outings)


def team_career(team: Team, game: Game) -> Career:
    """The team has its results, whoever played them."""
    entries = team.entries.values("pk")
    rows = (
        Match.objects.filter(Q(home__in=entries) | Q(away__in=entries), result__isnull=False)
        .order_by("-starts_at", "-pk")
        .values_list(
            "pk",
            "home__team",
            "away__team",
            "result__scores",
            "result__outcomes",
            "result__status",
            "result__home_forfeited",
            "result__away_forfeited",
        )
    )
    everyone = range(max(game.seat_counts))
    seats = [[seat for seat in everyone if game.side_of(seat) == side] for side in (0, 1)]
    outings = []
    for match, home, away, scores, outcomes, status, *forfeits in rows:
        side, opponent = (0, away) if home == team.pk else (1, home)
        showing = Showing(side, seats[side], scores, outcomes, {})
        counts = status in Result.COUNTING
        outings.append(Outing(match, showing, counts, any(forfeits), [(opponent, 1 - side)]))
    return Career(game, outings)
