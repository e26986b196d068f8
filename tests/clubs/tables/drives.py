from clubs.models import Appearance
from clubs.nights import seating
from clubs.tables.opening import table_for


def drive_table(season, *players):
    """The table of a further round, with the players in these seats."""
    match = seating.seat_round(season.nights.first(), players).matches.get()
    match.appearances.all().delete()
    Appearance.objects.bulk_create(
        Appearance(match=match, player=player, seat=seat) for seat, player in enumerate(players)
    )
    return table_for(match, by=players[0])
