"""Sending the winner of a playoff tie on to the next."""

from clubs.models import Entry, Match
from clubs.standings.brackets import bracket_of
from clubs.writes.services import service


@service
def advance(match: Match) -> None:
    """Sends winners on after a tie's result changes. A tie that has started is left alone.

    In the playoffs that takes an organiser's decision. In a knockout it simply stands.
    """
    if match.stage is None:
        return
    for slots in bracket_of(match.division):
        for slot in slots:
            if slot.match and slot.is_stale and not slot.has_started:
                _recast(slot.match, *slot.due)
            elif slot.match and slot.needs_decision and match.season.format.is_bracket:
                Match.objects.filter(pk=slot.match.pk).update(stands_as_played=True)
                advance(match)
                return


def _recast(match: Match, home: Entry | None, away: Entry | None) -> None:
    match.appearances.all().delete()
    Match.objects.filter(pk=match.pk).update(
        home=home, away=away, stands_as_played=False, rules=None
    )
