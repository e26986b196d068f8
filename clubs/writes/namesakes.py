"""Numbers the players of a club who share a name, so that every list can tell them apart."""

from collections import defaultdict

from clubs.models import Player


def number_namesakes(club_id: int) -> bool:
    """Returns whether any number changed."""
    alike = defaultdict(list)
    players = Player.objects.filter(club=club_id).order_by("pk")
    for pk, name, number in players.values_list("pk", "name", "namesake"):
        alike[name.casefold()].append((pk, number))
    changed = [
        Player(pk=pk, namesake=due)
        for namesakes in alike.values()
        for due, (pk, number) in enumerate(namesakes, start=int(len(namesakes) > 1))
        if due != number
    ]
    Player.objects.bulk_update(changed, ["namesake"])
    return bool(changed)
