"""What a form about a match, a round or a night takes for granted, in sentences."""

from django.utils import timezone
from django.utils.dateformat import format as format_date

from clubs.models import Match, Night, Round
from clubs.models.sides import sides_of
from games.engine.wording import listed


def facts_of(subject: object) -> list[str]:
    match subject:
        case Match():
            return _who_plays(subject)
        case Round():
            tables = subject.matches.order_by("number").for_listing()
            return [fact for match in tables for fact in _who_plays(match)]
        case Night():
            at = format_date(timezone.localtime(subject.starts_at), "H:i")
            return [f"The night is {subject}, at {at}."]
    return []


def _who_plays(match: Match) -> list[str]:
    sides = sides_of(match)
    if not match.season.format.has_teams:
        return [
            f"{match} is {(' v ' if len(sides) == 2 else ', ').join(side.name for side in sides)}."
        ]
    return [f"The match is {match}."] + [
        f"{side.name} field {listed(sorted(str(player) for player in side.players))}."
        for side in sides
        if side.players
    ]
