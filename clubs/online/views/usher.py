"""What a league table's page is told: what can be done about the absent, and where to go next."""

from dataclasses import asdict, dataclass, field
from datetime import datetime, timedelta

from django.http import HttpResponse, JsonResponse
from django.utils import timezone
from django.utils.timesince import timeuntil
from django.views.decorators.cache import never_cache

from clubs.models import Match, Player
from clubs.models.sides import side_playing
from clubs.online import lobby, no_shows
from clubs.online.tonight import Tonight
from clubs.online.waiting import Wait
from clubs.refusal import Refused
from clubs.web.access import Audience, MemberRequest, open_to
from clubs.web.finding import address, match_or_404
from clubs.web.form_pages import confirm
from games.engine.wording import listed

# Players who have finished are taken back to the lobby after this.
LINGERING = timedelta(minutes=1)
# Whoever opens a finished table later than this has come to look at it.
STILL_LEAVING = timedelta(minutes=5)


@dataclass
class Word:
    """See "The usher" in docs/protocol.md."""

    lines: list[str] = field(default_factory=list)
    actions: list[dict[str, object]] = field(default_factory=list)
    go: str | None = None
    is_last: bool = False

    def offer(self, label: str, do: str, **fields: object) -> None:
        self.actions.append({"label": label, "send": {"do": do, **fields}})


@open_to(Audience.MEMBERS)
@never_cache
def usher(request: MemberRequest, pk: int) -> HttpResponse:
    match = match_or_404(request, pk)
    if request.method == "POST":
        try:
            return JsonResponse({"go": _act(request, match)})
        except Refused as refusal:
            return JsonResponse({"refusal": str(refusal)})
    return JsonResponse(asdict(_word(request, match)))


@open_to(Audience.MEMBERS)
def substitute(request: MemberRequest, pk: int) -> HttpResponse:
    match = match_or_404(request, pk)
    calls = no_shows.vacancies(Match.objects.filter(pk=pk), request.player)

    return confirm(
        request,
        lambda: no_shows.step_in(match, request.player),
        template="clubs/online/substitute.html",
        title=f"Play in place of {calls[0].player}?" if calls else "No substitute is needed",
        season=match.season,
        lead=f"{match} is waiting to start." if calls else f"{match} has no seat for you now.",
        submit="Take the seat",
        is_wanted=bool(calls),
        done="The seat is yours. They are waiting for you at the table.",
        onward=match.get_absolute_url(),
    )


def _act(request: MemberRequest, match: Match) -> str | None:
    """Returns where that leads, if it leads away from the table."""
    player, night = request.player, match.round.night if match.round else None
    match request.POST.get("do"), request.POST.get("player", ""):
        case "nudge", _:
            no_shows.nudge(match, by=player)
        case "substitute", absent if absent.isdecimal():
            no_shows.call_for_substitute(match, int(absent[:18]), by=player)
        case "claim", _:
            no_shows.claim_forfeit(match, by=player)
            return _way_back(request, match)
        case "leave", _ if night:
            lobby.check_out(night, player)
            return _way_back(request, match)
        case _:
            raise Refused("The club did not understand that.")
    return None


def _word(request: MemberRequest, match: Match) -> Word:
    player = request.player
    night = match.round.night if match.round else None
    tonight = Tonight(night) if night and night.lobby_is_open else None
    if tonight:
        lobby.note_seen(tonight, player)
    plays = side_playing(match, player) is not None
    if match.table is None or match.table.pk != request.GET.get("table"):
        # The page's table has been cleared away: the match has other players now, or a result.
        table = match.table if plays and not hasattr(match, "result") else None
        return Word(go=table.get_absolute_url() if table else _way_back(request, match))
    if not plays:
        return Word(is_last=True)
    if not match.table.started_at:
        return _while_waiting(Wait(match, player), tonight)
    if tonight is None or player not in tonight.present:
        return Word(is_last=True)
    ended_at = match.table.ended_at
    return _after_play(request, match, tonight, tonight.now - ended_at) if ended_at else Word()


def _after_play(request: MemberRequest, match: Match, tonight: Tonight, ago: timedelta) -> Word:
    following = tonight.seat_of(request.player)
    if following and following.table:
        return Word(go=following.table.get_absolute_url())
    if ago < STILL_LEAVING and (tonight.is_over or ago > LINGERING):
        return Word(go=_way_back(request, match))
    return Word(is_last=tonight.is_over)


def _way_back(request: MemberRequest, match: Match) -> str:
    if match.round and match.round.night.lobby_is_open:
        return address(request, "lobby", match.round.night_id)
    return match.get_absolute_url()


def _while_waiting(wait: Wait, tonight: Tonight | None) -> Word:
    word, match = Word(), wait.match
    if wait.is_waiting and wait.absent:
        _about_the_absent(word, wait)
    if tonight and (sit_by := tonight.sit_by(match)):
        word.lines.append(
            f"In {_time_until(sit_by)} the round goes on without anyone who is not ready."
        )
        if match.season.format.seats_players:
            word.offer("I cannot stay", "leave")
    return word


def _about_the_absent(word: Word, wait: Wait) -> None:
    if wait.due is None:
        word.lines.append("Someone is still playing an earlier match.")
    elif not wait.is_due:
        word.lines.append(f"This match is due in {_time_until(wait.due)}. Its seats are kept.")
    if wait.to_nudge:
        word.offer(f"Nudge {_names(wait.to_nudge)}", "nudge")
    elif wait.is_due and (nudged := [one for one in wait.absent if one.user_id]):
        word.lines.append(f"A nudge has gone to {_names(nudged)}.")
    for player in wait.to_replace:
        if wait.has_called_for(player):
            word.lines.append(f"The club has been asked for a substitute for {player}.")
        else:
            word.offer(f"Find a substitute for {player}", "substitute", player=player.pk)
    if wait.is_due and not (wait.season.format.game.teams or wait.season.format.is_any_time):
        word.lines.append("With a bot in anyone’s seat, an organiser must accept the result.")
    _about_a_forfeit(word, wait)


def _about_a_forfeit(word: Word, wait: Wait) -> None:
    if wait.is_due and (other := wait.absent_side):
        if wait.claim_at is None:
            word.lines.append(wait.why_no_claim)
        elif wait.claim_at > wait.now:
            left = _time_until(wait.claim_at)
            word.lines.append(
                f"Stay here. If {other.name} do not come in {left}, you can claim the match."
            )
        else:
            word.offer("Claim the forfeit", "claim")


def _names(players: list[Player]) -> str:
    return listed(players) if len(players) < 3 else "those missing"


def _time_until(moment: datetime) -> str:
    """Rounded up, so that it never comes to nothing."""
    return timeuntil(max(moment, timezone.now()) + timedelta(seconds=61), depth=1)
