"""A club with one of everything, and the value that each part of a URL takes in it."""

from datetime import timedelta
from random import Random

from clubs.alerts.devices import push_key
from clubs.league.scores import Score
from clubs.members import links
from clubs.models import Club, Feed, Result
from clubs.results.recording import record_result
from clubs.tables import opening
from clubs.tables.open_tables import call_for_players
from games.bots.dealer import chance_move
from tests import cast
from tests.clubs.deals.dealing import laid_out
from tests.people import NOTES, written_book

ADDRESS = "private@example.org"
PHONE, WAITING, OWED, NOTICE = "01632 960001", "Nell Asking", "A broken cup", "Key under the mat"
JOINING = "token-for-joining"
NIGHTS = (cast.FIRST_NIGHT, cast.FIRST_NIGHT + timedelta(weeks=1))


class World:
    def __init__(self, organiser, game_key, draw=""):
        club = organiser.club
        # As `serve` does when it starts.
        push_key()
        players = [cast.player(club, f"Player {n}", email=ADDRESS, phone=PHONE) for n in range(5)]
        team = cast.team(club, "Owls", players[:2])
        written_book(team)
        Club.objects.filter(pk=club.pk).update(currency="£", night_fee=200, joining_token=JOINING)
        season = cast.season(club, game_key, draw=draw)
        if season.format.has_teams:
            foxes = cast.team(club, "Foxes", players[2:4])
            match, replayed = (cast.fixture(season, team, foxes, when) for when in NIGHTS)
        else:
            seated = players[: min(season.league.game.seat_counts)]
            match, replayed = (cast.loo_table(season, seated, when) for when in NIGHTS)
        score = Score([5, 2] if game_key == "loser" else [20, -5, -5, -5, -5])
        record_result(match, score, source=Result.Source.FORM, by=players[0])
        entry = season.entries.earliest("pk")
        self.link = links.personal_link(players[0])
        self.handover = links.offer_club(players[1])
        self.feed = Feed.objects.create(holder=organiser, scope="club")
        deal = laid_out(club, cast.FIRST_NIGHT.date())
        self.values = {
            "attempts/pk": deal.attempts.get().pk,
            "deals/pk": deal.pk,
            "day": deal.day,
            "month": f"{deal.day:%Y-%m}",
            "slug": club.slug,
            "calendars/pk": self.feed.pk,
            "imports/pk": club.imports.create(summary="", rows={}, digest="").pk,
            "deductions/pk": entry.deductions.create(points=1, reason="Late").pk,
            "divisions/pk": match.division_id,
            "entries/pk": entry.pk,
            "joining/pk": club.join_requests.create(user=cast.user("Nell"), name=WAITING).pk,
            "lines/pk": players[0]
            .money.create(club=club, kind="charge", amount=1, day="2026-01-08", note=OWED)
            .pk,
            "notices/pk": club.notices.create(text=NOTICE).pk,
            "leagues/pk": season.league_id,
            "matches/pk": match.pk,
            "members/pk": players[0].pk,
            "nights/pk": match.round.night_id,
            "open-tables/pk": call_for_players(season.league.game, 6, None, by=organiser).pk,
            "players/pk": players[0].pk,
            "rounds/pk": match.round_id,
            "seasons/pk": season.pk,
            "teams/pk": team.pk,
            "table_id": _finished_table(replayed, organiser).pk,
            "entry": entry.pk,
            "game": game_key,
            "kind": "csv",
            "name": "standings",
            "number": 1,
            "side": 0,
            "table": "standings",
            "token": "not-a-token",
        }

    def secrets_from(self, who):
        """What no page may show to this person."""
        secrets = [NOTES]
        if who != "owner":
            secrets.append(self.handover.token)
        if who not in ("owner", "organiser"):
            secrets += [ADDRESS, self.link.token, self.link.spaced_code, self.feed.token]
            secrets += [PHONE, WAITING, OWED, JOINING]
        if who in ("visitor", "outsider"):
            secrets.append(NOTICE)
        return secrets


def _finished_table(match, by):
    table = opening.table_for(match, by=by)
    table.started_at = table.ended_at = match.starts_at
    table.save()
    shuffle = chance_move(table.new_match().due, Random(0))
    table.journal.create(seq=1, body=shuffle)
    return table
