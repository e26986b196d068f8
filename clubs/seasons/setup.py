"""Starting a season, and changing its terms."""

from collections.abc import Sequence
from datetime import datetime

from clubs.league.nights import weekly_nights
from clubs.models import Division, Entry, League, Night, Player, Round, Season, Team
from clubs.nights import fixtures
from clubs.nights.announcing import announce_deleting
from clubs.nights.calendar import skipped_dates
from clubs.nights.line_ups import check_one_team_each
from clubs.refusal import Refused
from clubs.writes.guards import check_open, refusing
from clubs.writes.services import service
from games.engine.match import Json
from games.models import Table
from games.tables import delete_tables

DIVISION_NAMES = tuple(
    f"{nth} division" for nth in ("First", "Second", "Third", "Fourth", "Fifth", "Sixth")
)


@service
def start_season(
    season: Season,
    divisions: Sequence[Sequence[Team | Player]],
    first_night: datetime,
    nights: int = 1,
    rounds: int = 0,
) -> Season:
    """Saves `season`, and its league if that is new, with its entries, nights and fixtures.

    `divisions` holds the entrants of each, the top one first and in the order of any seeds. It
    runs for as many nights as its fixtures or its set number of `rounds` need, or else `nights`.
    """
    _check_entrants(season, divisions, rounds)
    if season.league.pk is None:
        season.league.save()
    season.save()
    for level, entrants in enumerate(divisions):
        division = Division.objects.create(season=season, name=DIVISION_NAMES[level], level=level)
        Entry.objects.bulk_create(new_entry(division, entrant) for entrant in entrants)
    if not season.format.is_any_time:
        nights = 1 if season.format.has_fixtures else nights
        _add_nights(season, first_night, rounds or nights * season.rounds_per_night)
    if season.format.has_fixtures:
        fixtures.draw(season, list(season.divisions.all()))
    return season


def _check_entrants(
    season: Season, divisions: Sequence[Sequence[Team | Player]], rounds: int
) -> None:
    kind, fewest = season.format, min(map(len, divisions))
    if kind.has_fixtures and fewest < 2:
        raise Refused("Fixtures need at least two teams in every division.")
    if kind.check_rounds:
        with refusing():
            kind.check_rounds(fewest, rounds)
    check_one_team_each([one for some in divisions for one in some if isinstance(one, Team)])


def _add_nights(season: Season, first_night: datetime, rounds: int) -> None:
    zone, each = season.league.club.zone, season.rounds_per_night
    first, skip = first_night.astimezone(zone), skipped_dates(season)
    dates = weekly_nights(
        first.date(), first.time(), zone, -(-rounds // each), every=season.weeks_apart, skip=skip
    )
    nights = Night.objects.bulk_create(Night(season=season, starts_at=one) for one in dates)
    Round.objects.bulk_create(
        Round(night=nights[place // each], number=place % each + 1) for place in range(rounds)
    )


def new_entry(division: Division, entrant: Team | Player) -> Entry:
    kind = "team" if isinstance(entrant, Team) else "player"
    return Entry(season=division.season, division=division, **{kind: entrant})


@service
def change_rules(season: Season, rules: Json, table_options: Json) -> None:
    """New house rules for the matches to come. Those that have started keep theirs."""
    check_open(season)
    earlier = Season.objects.get(pk=season.pk).rules
    season.matches.started().filter(rules__isnull=True).update(rules=earlier)
    season.matches.unstarted().exclude(rules__isnull=True).update(rules=None)
    season.rules, season.table_options = rules, table_options
    season.save(update_fields=["rules", "table_options"])


@service
def change_scoring(season: Season, scoring: Json) -> None:
    check_open(season)
    season.scoring = scoring
    season.save(update_fields=["scoring"])


@service
def change_details(season: Season, league_name: str, **terms: str | int) -> None:
    """Its names, and the numbers that no fixture depends on. Its game is not among them."""
    check_open(season)
    Season.objects.filter(pk=season.pk).update(**terms)
    League.objects.filter(pk=season.league_id).update(name=league_name)


@service
def delete_season(season: Season) -> None:
    """Only one that was never played: results are the club's history."""
    check_open(season)
    if season.matches.started().exists():
        raise Refused("This season has been played in, so it cannot be deleted. Close it instead.")
    delete_tables(Table.objects.filter(pk__in=season.log.values("table")))
    announce_deleting(season)
    league = season.league
    season.delete()
    if not league.seasons.exists():
        league.delete()
