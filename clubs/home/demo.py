"""An invented club in mid-season. Bots play its past matches in full, so each has a replay."""

from datetime import datetime, time, timedelta

from clubs.accounts import logins
from clubs.deals.demo import play_past_deals
from clubs.jobs.queue import add_job
from clubs.members import clubs, teams
from clubs.members.players import add_players, change_login
from clubs.models import Club, League, Match, Milestone, Player, Result, Season, Team
from clubs.nights import seating, upcoming
from clubs.results import recording
from clubs.seasons import setup
from clubs.tables import opening
from clubs.writes.services import service
from games.bots.bot import Level
from games.bots.simulation import play_match
from games.host import Ending
from games.models import JournalEntry
from games.workers import Crew

NAME = "The Demo Card Club"
ORGANISER = "Olive Overtrump"
ROSTERS = {
    "Night Owls": (ORGANISER, "Barnaby Bluff"),
    "Sly Foxes": ("Felix Flush", "Delia Dealer"),
    "Poker Faces": ("Priya Pip", "Tomasz Trick"),
    "The Nudges": ("Nell Nudge", "Winston Wink"),
    "Wild Sevens": ("Sami Shuffle", "Kit Kitty"),
    "Pam’s People": ("Anouk Ante", "Rufus Ruff"),
}
NIGHTS_PLAYED = 5


@service
def add_demo() -> None:
    """Does nothing if the demo was ever added, so that one that is deleted stays deleted."""
    if not Milestone.objects.get_or_create(name="demo")[1]:
        return
    club = clubs.found_club(logins.new_login(ORGANISER), name=NAME, time_zone="Europe/London")
    # Public, so that the front page can lead to it.
    club.is_demo = club.has_public_standings = True
    club.description = "Loser at half past seven, Loo afterwards, and tea in between."
    club.venue = "The Imaginary Arms"
    club.colour, club.crest = Club.Colour.CLARET, Club.Crest.OWL
    club.save()
    others = [name for names in ROSTERS.values() for name in names if name != ORGANISER]
    add_players(club, ((name, "") for name in others))
    owner = club.players.get(name=ORGANISER)
    tonight = _run_loser_league(owner)
    _run_loo_league(owner)
    own = next(match for match in tonight if match in upcoming.Agenda(owner).unplayed_matches)
    another = next(match for match in tonight if match != own)
    player = Player.objects.filter(teams__entries=another.home_id).earliest("pk")
    change_login(player, logins.new_login(player.name))
    for match in (own, another):
        opening.table_for(match, by=owner)
    add_job(play_past_deals, club.pk, crew=Crew.BOTS)


def demo_people() -> list[Player]:
    """Its organiser and its player, until they are given passwords."""
    with_logins = Player.objects.filter(club__is_demo=True, user__isnull=False)
    first_two = with_logins.select_related("user").order_by("user")[:2]
    return [p for p in first_two if p.user and not p.user.has_usable_password()]


def _run_loser_league(owner: Player) -> list[Match]:
    """Returns tonight's fixtures."""
    club = owner.club
    entrants: list[Team] = [
        teams.form_team(club, name, list(club.players.filter(name__in=names)))
        for name, names in ROSTERS.items()
    ]
    season = Season(league=League(club=club, name="Loser league", game_key="loser"))
    season.name, season.team_size, season.meetings = "Season 1", 2, 2
    setup.start_season(season, [entrants], _first_night(club, time(19, 30)))
    tonight = season.nights.all()[NIGHTS_PLAYED].starts_at
    for seed, match in enumerate(season.matches.filter(starts_at__lt=tonight)):
        _let_bots_play(match, owner, seed)
    return list(season.matches.filter(starts_at=tonight))


def _run_loo_league(owner: Player) -> None:
    club = owner.club
    players = list(club.players.all())
    season = Season(league=League(club=club, name="Loo league", game_key="loo"), name="Season 1")
    setup.start_season(season, [players], _first_night(club, time(20, 30)), 2 * NIGHTS_PLAYED)
    *past, tonight = season.nights.all()[: NIGHTS_PLAYED + 1]
    for night in past:
        seating.seat_round(night, players)
    for seed, match in enumerate(season.matches.all()):
        _let_bots_play(match, owner, seed)
    seating.seat_round(tonight, players)


def _first_night(club: Club, at: time) -> datetime:
    day = club.today - timedelta(weeks=NIGHTS_PLAYED)
    return datetime.combine(day, at, club.zone)


def _let_bots_play(match: Match, owner: Player, seed: int) -> None:
    table = opening.table_for(match, by=owner)
    table.first_dealer = 0
    # An expert would think for longer than anyone will wait for a server to start.
    played = play_match(table.game, table.size, table.rules, [Level.REGULAR] * table.size, seed)
    JournalEntry.objects.bulk_create(
        JournalEntry(
            table=table, seq=seq, body={**move, "id": str(seq)} if "seat" in move else move
        )
        for seq, move in enumerate(played.moves, start=1)
    )
    table.opened_at = table.started_at = match.starts_at
    table.ended_at = match.starts_at + timedelta(seconds=played.seconds)
    table.save()
    recording.record_live_result(match, Ending(played.match.scores, played.match.outcomes))
    Result.objects.filter(match=match).update(entered_at=table.ended_at)
    match.log.update(at=table.ended_at)
