"""Starting a season, and changing its terms."""

from collections.abc import Sequence
from datetime import datetime

from clubs.league.nights import weekly_nights
from clubs.models import Division, Entry, League, Night, Player, Round, Season, Team
from clubs.nights import fixtures
from clubs.nights.calendar import skipped_dates
from clubs.refusal import Refused
from clubs.writes.guards import check_open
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
) -> Season:
    """Saves `season`, and its league if that is new, with its entries, nights and fixtures.

    `divisions` holds the entrants of each, the top one first. A season with fixtures runs for as
    many nights as they need; one without has `nights`.
    """
    if season.format.has_fixtures and min(map(len, divisions)) < 2:
        raise Refused("Fixtures need at least two teams in every division.")
    if season.league.pk is None:
        season.league.save()
    season.save()
    for level, entrants in enumerate(divisions):
        division = Division.objects.create(season=season, name=DIVISION_NAMES[level], level=level)
        Entry.objects.bulk_create(new_entry(division, entrant) for entrant in entrants)
    first = first_night.astimezone(season.league.club.zone)
    for starts_at in weekly_nights(
        first.date(),
        first.time(),
        season.league.club.zone,
        1 if season.format.has_fixtures else nights,
        every=season.weeks_apart,
        skip=skipped_dates(season),
    ):
        night = Night.objects.create(season=season, starts_at=starts_at)
        Round.objects.bulk_create(
            Round(night=night, number=number + 1) for number in range(season.rounds_per_night)
        )
    if season.format.has_fixtures:
        fixtures.draw(season, list(season.divisions.all()))
    return season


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
    league = season.league
    season.delete()
    if not league.seasons.exists():
        league.delete()
