"""How each player would hear of each kind of thing."""

from collections.abc import Collection, Mapping

from clubs.models import AlertChoice, Player
from clubs.models.alerts import Kind, Way
from clubs.writes.services import service


def usual_way(kind: Kind) -> Way:
    return Way.OFF if kind == Kind.GAME_WANTED else Way.PUSH


def ways_of(player: Player) -> dict[Kind, Way]:
    chosen = dict(player.alert_choices.values_list("kind", "way"))
    return {kind: Way(chosen.get(kind, usual_way(kind))) for kind in Kind}


def ways_for(kind: Kind, players: Collection[Player]) -> dict[Player, Way]:
    rows = AlertChoice.objects.filter(kind=kind, player__in=players)
    chosen = dict(rows.values_list("player", "way"))
    return {player: Way(chosen.get(player.pk, usual_way(kind))) for player in players}


@service
def choose(player: Player, ways: Mapping[Kind, Way]) -> None:
    player.alert_choices.filter(kind__in=ways).delete()
    AlertChoice.objects.bulk_create(
        AlertChoice(player=player, kind=kind, way=way)
        for kind, way in ways.items()
        if way != usual_way(kind)
    )
