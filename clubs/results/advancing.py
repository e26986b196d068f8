"""Sending the winner of a playoff tie on to the next."""

from django.db import transaction

from clubs.models import Entry, Match
from clubs.nights.line_ups import drop_tables
from clubs.standings.brackets import bracket_of


@transaction.atomic
def advance(match: Match) -> None:
    """Sends winners on after a playoff result changes. A tie that has started is left alone."""
    if match.stage is None:
        return
    # Two ties that end at once must each see the other's winner.
    match.season.note_change()
    for slots in bracket_of(match.division):
        for slot in slots:
            if slot.match and slot.is_stale and not slot.has_started:
                _recast(slot.match, *slot.due)


def _recast(match: Match, home: Entry | None, away: Entry | None) -> None:
    drop_tables([match])
    match.appearances.all().delete()
    Match.objects.filter(pk=match.pk).update(home=home, away=away, stands_as_played=False)
