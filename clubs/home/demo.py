"""An invented club in mid-season. Bots play last week's matches in full, so each has a replay."""

from datetime import datetime, time, timedelta
from random import Random

from clubs.accounts import logins
from clubs.deals.demo import play_past_deals
from clubs.jobs.queue import add_job
from clubs.league.scores import Score
from clubs.members import clubs, teams
from clubs.members.players import add_players, change_login
from clubs.models import (
    Club,
    League,
    Match,
    Milestone,
    MoneyLine,
    Player,
    Result,
    Season,
    Team,
    User,
)
from clubs.models.matches import MatchQuerySet
from clubs.money import ledger
from clubs.nights import seating, upcoming
from clubs.results import recording
from clubs.seasons import closing, events, setup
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
FACES = {
    ORGANISER: "bjgaffgfb",
    "Barnaby Bluff": "dsfcaabdd",
    "Felix Flush": "acdaabcbc",
    "Delia Dealer": "gnaaaeaeg",
    "Priya Pip": "fmaaadagb",
    "Tomasz Trick": "bbcecabhe",
    "Nell Nudge": "ckdaabdcf",
    "Winston Wink": "hqfdbcfaa",
    "Sami Shuffle": "eeabaaaje",
    "Kit Kitty": "chhaeacad",
    "Anouk Ante": "aieadadih",
    "Rufus Ruff": "gpbfaaacb",
}
PINNED = "We meet in the back room. Table money is £2, and there is cake."
NEWEST = "New to Loser? Come early, and Olive will teach you."
NIGHTS_PLAYED = 5
WEEK = timedelta(weeks=1)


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
    entrants = [
        teams.form_team(club, name, list(club.players.filter(name__in=names)))
        for name, names in ROSTERS.items()
    ]
    rng = Random(0)
    tonight = _run_loser_league(owner, entrants, rng)
    _run_loo_league(owner, rng)
    _run_drive(owner, rng)
    _hold_cup(owner, entrants, rng)
    _collect_subs(owner)
    club.notices.create(text=PINNED, is_pinned=True, by=owner, posted_at=_ago(club, WEEK, time(22)))
    club.notices.create(text=NEWEST, by=owner)
    own = next(match for match in tonight if match in upcoming.Agenda(owner).unplayed_matches)
    another = next(match for match in tonight if match != own)
    player = Player.objects.filter(teams__entries=another.home_id).earliest("pk")
    change_login(player, logins.new_login(player.name))
    for name, face in FACES.items():
        club.players.filter(name=name).update(chosen_face=face)
        User.objects.filter(players__club=club, players__name=name).update(chosen_face=face)
    for match in (own, another):
        opening.table_for(match, by=owner)
    add_job(play_past_deals, club.pk, crew=Crew.BOTS)


def demo_people() -> list[Player]:
    """Its organiser and its player, until they are given passwords."""
    with_logins = Player.objects.filter(club__is_demo=True, user__isnull=False)
    first_two = with_logins.select_related("user").order_by("user")[:2]
    return [p for p in first_two if p.user and not p.user.has_usable_password()]


def _run_loser_league(owner: Player, entrants: list[Team], rng: Random) -> list[Match]:
    """Returns tonight's fixtures."""
    club = owner.club
    season = Season(league=League(club=club, name="Loser league", game_key="loser"))
    season.name, season.team_size, season.meetings = "Season 1", 2, 2
    setup.start_season(season, [entrants], _ago(club, NIGHTS_PLAYED * WEEK, time(19, 30)))
    tonight = season.nights.all()[NIGHTS_PLAYED].starts_at
    _play(season, season.matches.filter(starts_at__lt=tonight), owner, rng)
    return list(season.matches.filter(starts_at=tonight))


def _run_loo_league(owner: Player, rng: Random) -> None:
    club = owner.club
    players = list(club.players.all())
    season = Season(league=League(club=club, name="Loo league", game_key="loo"), name="Season 1")
    first = _ago(club, NIGHTS_PLAYED * WEEK, time(20, 30))
    setup.start_season(season, [players], first, 2 * NIGHTS_PLAYED)
    *past, tonight = season.nights.all()[: NIGHTS_PLAYED + 1]
    for night in past:
        seating.seat_round(night, players)
    _play(season, season.matches.all(), owner, rng)
    seating.seat_round(tonight, players)


def _run_drive(owner: Player, rng: Random) -> None:
    club = owner.club
    players = list(club.players.all())
    league = League(club=club, name="Teatime drive", game_key="loser")
    season = Season(league=league, name="Season 1", draw="drive", rounds_per_night=2)
    setup.start_season(season, [players], _ago(club, timedelta(days=9), time(16)), nights=4)
    for night in season.nights.all()[:2]:
        for _ in range(season.rounds_per_night):
            seating.seat_round(night, players)
    _hand_in_sheets(season, season.matches.all(), owner, rng)


def _hold_cup(owner: Player, entrants: list[Team], rng: Random) -> None:
    league = League(club=owner.club, name="Loser nights", game_key="loser")
    cup = Season(league=league, name="The Teapot Cup", draw="knockout", is_event=True)
    cup.team_size, cup.rounds_per_night = 2, events.STAGES
    setup.start_season(cup, [entrants], _ago(owner.club, timedelta(days=4), time(14)))
    while ties := list(cup.matches.filter(result=None).exclude(home=None).exclude(away=None)):
        for tie in ties:
            recording.record_result(tie, _sheet(tie, rng), source=Result.Source.FORM, by=owner)
    closing.close_season(cup, {})


def _collect_subs(owner: Player) -> None:
    """Three have yet to pay."""
    club = owner.club
    ledger.set_up(club, currency="£", yearly_sub=1000, night_fee=200)
    club.refresh_from_db()
    ledger.charge_subs(club, by=owner)
    for player in club.players.all()[3:]:
        ledger.add_line(player, MoneyLine.Kind.PAYMENT, club.yearly_sub, by=owner)


def _ago(club: Club, gap: timedelta, at: time) -> datetime:
    return datetime.combine(club.today - gap, at, club.zone)


def _play(season: Season, matches: MatchQuerySet, owner: Player, rng: Random) -> None:
    """All but the last night with real cards, since every match that bots play delays the start."""
    last = matches.latest("starts_at").starts_at
    _hand_in_sheets(season, matches.filter(starts_at__lt=last), owner, rng)
    for seed, match in enumerate(matches.filter(starts_at=last)):
        _let_bots_play(match, owner, seed)


def _hand_in_sheets(season: Season, matches: MatchQuerySet, owner: Player, rng: Random) -> None:
    sheets = [
        recording.FirstResult(
            match, _sheet(match, rng), [seat.player for seat in match.appearances.all()]
        )
        for match in matches.for_listing()
    ]
    recording.record_first_results(season, sheets, source=Result.Source.FORM, by=owner)


def _sheet(match: Match, rng: Random) -> Score:
    if match.season.league.game_key == "loser":
        return Score(rng.sample([len("LOSER"), rng.randrange(len("LOSER"))], 2))
    chips = [rng.randint(-15, 15) for _ in range(len(match.appearances.all()) - 1)]
    return Score([*chips, -sum(chips)])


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
