"""What a member can do in an online night's lobby."""

from datetime import timedelta

from django.utils import timezone

from clubs.models import CheckIn, Lobby, Night, Player
from clubs.models.lobbies import LONGEST_REMARK
from clubs.online import bots
from clubs.online.running import keep_running
from clubs.online.tonight import Tonight
from clubs.refusal import Refused
from clubs.writes.services import service
from games.limits import Limit, TooMany

REMARKS = Limit("chat messages", per_hour=200)
# Pages ask for news far more often than it is worth storing that they have.
SEEN_EVERY = timedelta(seconds=10)
KEPT_FOR = timedelta(days=3)


@service
def check_in(night: Night, player: Player) -> None:
    here = {"state": CheckIn.State.IN, "seen_at": timezone.now()}
    _open_lobby(night).check_ins.update_or_create(player=player, defaults=here)
    keep_running(night.pk)


@service
def check_out(night: Night, player: Player) -> None:
    """They are drawn no more. A match that they have begun is still theirs to finish."""
    theirs = CheckIn.objects.filter(lobby__night=night, player=player)
    theirs.update(state=CheckIn.State.LEFT, wants_bots=False)


@service
def ask_for_bots(night: Night, player: Player) -> None:
    tonight = Tonight(night)
    if not (tonight.is_open and bots.are_on_offer(tonight) and player in tonight.unseated):
        raise Refused("Bots are not on offer now.")
    CheckIn.objects.filter(lobby=tonight.lobby, player=player).update(wants_bots=True)


@service
def say(night: Night, player: Player, text: str) -> None:
    """The chat stays open after the podium, until the lobby shuts."""
    text = " ".join(text.replace("\0", " ").split())
    if not 0 < len(text) <= LONGEST_REMARK:
        raise Refused(f"A chat message has 1 to {LONGEST_REMARK} characters.")
    try:
        REMARKS.spend(player.pk)
    except TooMany as limit:
        raise Refused(str(limit)) from limit
    lobby = Tonight(night).lobby if night.lobby_is_open else None
    (lobby or _open_lobby(night)).remarks.create(by=player, text=text)


def note_seen(tonight: Tonight, player: Player) -> None:
    if tonight.lobby and tonight.is_open:
        stale = tonight.lobby.check_ins.filter(player=player, seen_at__lte=tonight.now - SEEN_EVERY)
        # On SQLite even an update of no rows would wait its turn to write.
        if stale.exists():
            stale.update(seen_at=tonight.now)


def forget_old_lobbies() -> None:
    Lobby.objects.filter(looked_at__lt=timezone.now() - KEPT_FOR).delete()


def _open_lobby(night: Night) -> Lobby:
    tonight = Tonight(night)
    if not tonight.is_open:
        raise Refused("This night is over." if tonight.is_over else "The lobby is not open yet.")
    if tonight.lobby:
        return tonight.lobby
    Lobby.objects.filter(night=night).delete()
    return Lobby.objects.create(night=night)
