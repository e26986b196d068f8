"""A stretch of a career, read from the database and boiled down."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from django.db.models import Max, Q, QuerySet

from clubs.league.head_to_head import Signs, sign
from clubs.league.scores import RECKONERS, Showing
from clubs.league.scores.reckoner import Tally
from clubs.models import Appearance, Match, Player, Result, Team
from clubs.standings.quick_json import QuickJson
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


@dataclass
class Spell:
    # By when each began, and its match.
    outings: dict[tuple[datetime, int], Outing] = field(default_factory=dict)
    tally: Tally | None = None
    against: Signs = field(default_factory=Counter)
    beside: Signs = field(default_factory=Counter)

    def add(self, game: Game, began: datetime, outing: Outing) -> None:
        self.outings[began, outing.match_id] = outing
        if not outing.counts:
            return
        merits = RECKONERS[game.key].merits(outing.scores)
        own = merits[outing.side]
        for other, side in outing.others.items():
            if side == outing.side:
                self.beside[other, sign(sum(own - merit for merit in merits))] += 1
            else:
                self.against[other, sign(own - merits[side])] += 1


def read_spell(who: Player | Team, game: Game, seasons: Sequence[int]) -> Spell:
    spell = Spell()
    if isinstance(who, Team):
        showings = _read_team(spell, who, game, seasons)
    else:
        showings = _read_player(spell, who, game, seasons)
    spell.tally = RECKONERS[game.key].tally(showings) if showings else None
    return spell


def last_played(player: Player, seasons: Sequence[int]) -> dict[str, datetime]:
    """By the key of each game."""
    own = _appearances(player, seasons).filter(NO_FORFEIT)
    by_game = own.values_list("match__season__league__game_key")
    return dict(by_game.annotate(Max("match__starts_at")))


def _appearances(player: Player, seasons: Sequence[int]) -> QuerySet[Appearance]:
    """Picked out first, or SQLite would look at the results of a whole career."""
    own = Appearance.objects.filter(player=player, match__season__in=seasons)
    return Appearance.objects.filter(pk__in=own.values("pk")).order_by()


def _read_player(spell: Spell, player: Player, game: Game, seasons: Sequence[int]) -> list[Showing]:
    """Whoever played has the statistics, whichever team had the result."""
    own = _appearances(player, seasons)
    rows = own.filter(NO_FORFEIT).values_list(
        *("match", "match__starts_at", "seat", "match__result__status"),
        QuickJson("match__rules"),
        QuickJson("match__result__scores"),
        QuickJson("match__result__outcomes"),
        QuickJson("match__result__bot_seats"),
        QuickJson("match__result__no_shows"),
    )
    sides = [game.side_of(seat) for seat in range(max(game.seat_counts))]
    seated: dict[int, dict[int, int]] = defaultdict(dict)
    everyone = Appearance.objects.filter(match__in=own.values("match")).exclude(player=player)
    for match, seat, other in everyone.order_by().values_list("match", "seat", "player"):
        seated[match][other] = sides[seat]
    showings = []
    for match, began, seat, status, rules, scores, outcomes, bot_seats, no_shows in rows:
        if seat in no_shows:
            continue
        side, counts = sides[seat], status in Result.COUNTING
        spell.add(game, began, Outing(match, side, scores, counts, seated[match]))
        if counts:
            hands = () if seat in bot_seats else outcomes
            showings.append(Showing(side, [seat], scores, hands, rules or {}))
    return showings


def _read_team(spell: Spell, team: Team, game: Game, seasons: Sequence[int]) -> list[Showing]:
    """The team has its results, whoever played them."""
    matches = Match.objects.of_teams([team]).filter(season__in=seasons, result__isnull=False)
    rows = matches.order_by().values_list(
        *("pk", "starts_at", "home__team", "away__team"),
        QuickJson("result__scores"),
        QuickJson("result__outcomes"),
        *("result__status", "result__home_forfeited", "result__away_forfeited"),
    )
    everyone = range(max(game.seat_counts))
    seats = [[seat for seat in everyone if game.side_of(seat) == side] for side in (0, 1)]
    showings = []
    for match, began, home, away, scores, outcomes, status, *forfeits in rows:
        side, opponent = (0, away) if home == team.pk else (1, home)
        counts = status in Result.COUNTING
        spell.add(game, began, Outing(match, side, scores, counts, {opponent: 1 - side}))
        if counts and not any(forfeits):
            showings.append(Showing(side, seats[side], scores, outcomes, {}))
    return showings
