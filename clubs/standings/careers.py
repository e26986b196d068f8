"""All that a player or a team has played: its history, statistics and head-to-heads."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache

from clubs.league.head_to_head import Meetings, records_of
from clubs.league.scores import RECKONERS, Figure
from clubs.models import Ladder, Player, Team
from clubs.standings.eras import closed_and_open, season_ids
from clubs.standings.spells import NO_FORFEIT as NO_FORFEIT
from clubs.standings.spells import Outing as Outing
from clubs.standings.spells import Spell, last_played, read_spell
from games.engine.catalogue import GAMES
from games.engine.game import Game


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


def player_career(player: Player, game: Game) -> Career:
    return _career(game, [read_spell(player, game, season_ids(player, game))])


def team_career(team: Team, game: Game) -> Career:
    return _career(game, [read_spell(team, game, season_ids(team, game))])


def games_played(player: Player) -> list[Game]:
    """The one played most lately first."""
    return _latest_first([last_played(player, season_ids(player))])


def shown_games(player: Player) -> list[Game]:
    """`games_played`, for pages only."""
    return _latest_first(closed_and_open(last_played, player))


def shown_career(who: Player | Team, game: Game) -> Career:
    """Worked out once, until the club's next change to a result of this game.

    For pages only: inside a transaction, the revision may yet be rolled back and used again.
    """
    ladder = Ladder.objects.filter(club=who.club_id, game_key=game.key)
    return career_at(ladder.values_list("revision", flat=True).first(), who, game.key)


@lru_cache(maxsize=32)
def career_at(_revision: int | None, who: Player | Team, game_key: str) -> Career:
    game = GAMES[game_key]
    return _career(game, closed_and_open(read_spell, who, game))


def _latest_first(parts: Iterable[dict[str, datetime]]) -> list[Game]:
    played = sorted(((at, key) for part in parts for key, at in part.items()), reverse=True)
    return [GAMES[key] for key in dict.fromkeys(key for _, key in played)]


def _career(game: Game, spells: list[Spell]) -> Career:
    outings = {began: one for spell in spells for began, one in spell.outings.items()}
    tallies = [spell.tally for spell in spells if spell.tally]
    return Career(
        game,
        [outings[began] for began in sorted(outings, reverse=True)],
        RECKONERS[game.key].figures_from(tallies) if tallies else [],
        records_of(spell.against for spell in spells),
        records_of(spell.beside for spell in spells),
    )
