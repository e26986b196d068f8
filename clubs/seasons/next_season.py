"""The season that follows another: the same terms, with promotion and relegation proposed."""

import re
from dataclasses import dataclass

from django.contrib.humanize.templatetags.humanize import ordinal

from clubs.league.promotion import propose
from clubs.models import Player, Season, Team
from clubs.standings.season_record import SeasonRecord
from clubs.standings.ties import contenders, vacancies

CARRIED_OVER = (
    *("rules", "table_options", "scoring", "team_size", "meetings", "table_size"),
    *("rounds_per_night", "weeks_apart", "playoff_places", "promotion_places"),
    *("draw", "tables", "chip_value", "played", "grace_minutes", "leeway_days", "is_duplicate"),
)


@dataclass(frozen=True)
class Proposed:
    level: int
    reason: str


def successor(season: Season) -> Season:
    """An unsaved season on the same terms. Any numbers in its name go up by one."""
    name = re.sub(r"\d+", lambda old: str(int(old[0]) + 1).zfill(len(old[0])), season.name)
    if name == season.name:
        name = f"Season {season.league.seasons.count() + 1}"
    terms = {term: getattr(season, term) for term in CARRIED_OVER}
    return Season(league=season.league, name=name, **terms)


def lead_for(season: Season) -> str:
    lead = "It keeps this season’s house rules and scoring."
    upper = season.divisions.exclude(level=season.divisions.latest("level").level)
    if season.entries.filter(division__in=upper).exclude(withdrawn_at=None).exists():
        lead += " Whoever withdrew takes one of their division’s places going down."
    return lead


def proposed_divisions(season: Season) -> dict[Team | Player, Proposed]:
    """Where each would play next season, in order from the top, leaving out any who withdrew."""
    record = SeasonRecord(season)
    tables = [contenders(record, division) for division in record.divisions]
    proposal = propose(tables, season.promotion_places, vacancies(record))
    reasons = {
        place.competitor: f"Finished {'joint ' * place.shared}{ordinal(place.rank)}"
        + (f" in the {one.name.lower()}" * (len(tables) > 1))
        for one, table in zip(record.divisions, tables, strict=True)
        for place in table
    }
    champions = [entry.pk for entry in record.entries.values() if entry.honour == "champion"]
    for entry in reasons.keys() & champions:
        reasons[entry] = f"Won the title. {reasons[entry]}"
    for entries, remark in (
        (proposal.promoted, ", and goes up"),
        (proposal.relegated, ", and goes down"),
        ([one for one in champions if one in proposal.relegated], ". A champion, so check this"),
        (sum(proposal.ties, ()), ". Level across the line, so check this"),
    ):
        for entry in entries:
            reasons[entry] += remark
    return {
        record.entries[entry].entrant: Proposed(level, f"{reasons[entry]}.")
        for level, entries in enumerate(proposal.divisions)
        for entry in entries
    }
