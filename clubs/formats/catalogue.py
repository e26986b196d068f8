"""Every kind of competition. The first of each game is its usual one."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from clubs.formats.format import Format, Timing
from clubs.formats.rankings.base import Played
from clubs.formats.rankings.drive import DriveNightRanking, DriveSeasonRanking, as_drive_match
from clubs.formats.rankings.knockout import Knockout
from clubs.formats.rankings.ladder import LadderRanking
from clubs.formats.rankings.loo import LooNight, LooSeason, as_table
from clubs.formats.rankings.swiss import Swiss
from clubs.formats.rankings.teams import TeamsNight, TeamsSeason
from clubs.league.draws import drive, friendly, mixed_tables, swiss
from clubs.league.scores import RECKONERS
from clubs.league.seating import LARGEST_TABLE, SMALLEST_TABLE
from clubs.league.standings.friendly import ClubScore, loo_score, loser_score

CALENDAR = ("day", "at", "weeks_apart", "skip", "rounds_per_night")
TEAMS_CALENDAR = (*CALENDAR, "leeway_days")


def _matches_won(played: Sequence[Played], *clubs: Collection[int]) -> ClubScore:
    return loser_score([as_drive_match(one) for one in played], *clubs)


def _average_placing(played: Sequence[Played], *clubs: Collection[int]) -> ClubScore:
    return loo_score([as_table(one) for one in played], *clubs)


FORMATS = (
    Format(
        game_key="loser",
        draw="round_robin",
        name="Fixed teams",
        pitch="Pairs or teams of three. Every team meets every other, on fixtures drawn for you.",
        entrant="team",
        timing=Timing.FIXTURES,
        ranking=TeamsSeason(),
        night_ranking=TeamsNight(),
        options=(*TEAMS_CALENDAR, "team_size", "meetings", "division_count", "playoff_places"),
        playoff_sizes=range(2, 17),
    ),
    Format(
        game_key="loser",
        draw="drive",
        noun="drive",
        name="Whoever comes",
        pitch="A drive: no teams, and a new partner every round. Each player keeps their points.",
        entrant="player",
        timing=Timing.EACH_ROUND,
        ranking=DriveSeasonRanking(),
        event_ranking=DriveNightRanking(),
        night_ranking=DriveNightRanking(),
        next_round=drive.next_round,
        options=(*CALENDAR, "nights", "tables"),
    ),
    Format(
        game_key="loser",
        draw="swiss",
        noun="Swiss",
        name="A few rounds for teams",
        pitch="A Swiss: winners meet winners, for as many rounds as you have time. Nobody is out.",
        entrant="team",
        timing=Timing.EACH_ROUND,
        ranking=Swiss(),
        event_ranking=Swiss(),
        night_ranking=TeamsNight(),
        next_round=swiss.next_round,
        check_rounds=swiss.check_rounds,
        options=(*TEAMS_CALENDAR, "team_size", "rounds", "playoff_places"),
        playoff_sizes=range(2, 17),
    ),
    Format(
        game_key="loser",
        draw="knockout",
        noun="cup",
        name="Knockout",
        pitch="A cup for teams: whoever loses is out, until one is left.",
        entrant="team",
        timing=Timing.BRACKET,
        ranking=Knockout(),
        event_ranking=Knockout(),
        night_ranking=TeamsNight(),
        options=(*TEAMS_CALENDAR, "team_size", "seeding"),
        finish="Bracket",
    ),
    Format(
        game_key="loser",
        draw="ladder",
        noun="ladder",
        name="Any time",
        pitch="A ladder: four or six members play when they like, and it counts by itself.",
        entrant="player",
        timing=Timing.ANY_TIME,
        ranking=LadderRanking(RECKONERS["loser"]),
    ),
    Format(
        game_key="loser",
        draw="friendly",
        noun="friendly",
        name="Against another club",
        pitch="A friendly: your players meet the visitors at every table, for a club score.",
        entrant="player",
        timing=Timing.EACH_ROUND,
        event_ranking=DriveNightRanking(),
        next_round=friendly.next_loser_round,
        club_score=_matches_won,
        options=("tables",),
    ),
    Format(
        game_key="loo",
        draw="mixed_tables",
        name="Whoever comes",
        pitch="Everyone plays for themselves. Whoever comes is seated at tables of five to ten.",
        entrant="player",
        timing=Timing.EACH_ROUND,
        ranking=LooSeason(),
        event_ranking=LooNight(),
        night_ranking=LooNight(),
        next_round=mixed_tables.next_round,
        offers=mixed_tables.offers,
        options=(
            *CALENDAR,
            "nights",
            "table_size",
            "is_duplicate",
            "division_count",
            "playoff_places",
        ),
        finish="Final table",
        playoff_sizes=range(SMALLEST_TABLE, LARGEST_TABLE + 1),
    ),
    Format(
        game_key="loo",
        draw="ladder",
        noun="ladder",
        name="Any time",
        pitch="A ladder: five to ten members play when they like, and it counts by itself.",
        entrant="player",
        timing=Timing.ANY_TIME,
        ranking=LadderRanking(RECKONERS["loo"]),
    ),
    Format(
        game_key="loo",
        draw="friendly",
        noun="friendly",
        name="Against another club",
        pitch="A friendly: your players share each table with the visitors, for a club score.",
        entrant="player",
        timing=Timing.EACH_ROUND,
        event_ranking=LooNight(),
        next_round=friendly.next_loo_round,
        offers=mixed_tables.offers,
        club_score=_average_placing,
        options=("table_size",),
    ),
)


@lru_cache
@lru_cache
def find_format(game_key: str, draw: str = "") -> Format | None:
    """With no `draw`, the game's usual one."""
    of_the_game = (one for one in FORMATS if one.game_key == game_key)
    return next((one for one in of_the_game if draw in ("", one.draw)), None)
