"""A duplicate round of Loo, at real tables."""

import pytest

from clubs.files.writing import to_csv
from clubs.models import Club, Match, Player, Result
from clubs.nights.fixtures import postpone
from clubs.nights.seating import seat_round
from clubs.refusal import Refused
from clubs.results.recording import strike_out_result
from clubs.seasons.closing import close_season
from clubs.sheets import exports
from clubs.sheets.imports.standings import sheet_standings
from clubs.tables.opening import abandon, table_for
from clubs.templatetags.seasons import scoreboard
from games.live.connection import Goodbye
from tests import cast, leagues
from tests.clubs.sheets.imports.bringing import results, start_from
from tests.games.live.sockets import play_until


class Room:
    """Two tables of six, which play one deal."""

    def __init__(self):
        self.club = club = Club.objects.create(name="Lantern Street Card Club", slug="lantern")
        self.organiser = cast.player(club, "Orla Organiser", role=Player.Role.ORGANISER)
        players = [cast.player(club, f"Player {n:02}") for n in range(12)]
        self.season = leagues.loo_season(club, players, is_duplicate=True, rules={"deals": 1})
        self.night = self.season.nights.first()
        self.first, self.second = seat_round(self.night, players).matches.all()

    async def start(self, venue, match):
        table = table_for(match, by=self.organiser)
        match.refresh_from_db()
        seats = [await venue.join(table, player.user) for player in match.entrants]
        await venue.all_ready(seats)
        return seats

    async def play(self, venue, match, *, standing):
        """Those who stand exchange all five, for which six cannot be served without a reshuffle."""
        seats = await self.start(venue, match)
        assert {score for _, score in scoreboard(Match.objects.get(pk=match.pk))} == {""}
        while seats[0].view["phase"] in ("declaring", "exchanging"):
            seat = seats[seats[0].view["turn"]]
            if seat.you["action"] == "exchange":
                await seat.move("exchange", cards=seat.you["hand"])
            else:
                await seat.move("stand" if seat.you["seat"] in standing else "fold")
            await venue.settle()
        await play_until(venue, seats, lambda: seats[0].table["stage"] == "over")
        match.refresh_from_db()
        return [move["cards"] for move in match.table.record().moves if move["do"] == "shuffle"]


@pytest.fixture
async def room(venue, monkeypatch):
    monkeypatch.setattr("secrets.token_hex", lambda size: "no flush is dealt")
    return Room()


def shown_to(player, match):
    """Whether the replay, the record and the account of each deal are."""
    client, table = cast.signed_in(player), match.table.get_absolute_url()
    pages = ("replay/", "replay/1.json", "record.json")
    answers = {client.get(table + page).status_code == 200 for page in pages}
    (answer,) = answers | {"Deal by deal" in client.get(match.get_absolute_url()).text}
    return answer


async def test_tables_get_the_same_cards_and_stay_shut_until_all_have_finished(venue, room):
    first = await room.play(venue, room.first, standing=range(6))
    readers = [room.organiser, room.first.entrants[0], room.second.entrants[0]]
    assert [shown_to(reader, room.first) for reader in readers] == [False] * 3

    table = table_for(room.second, by=room.organiser)
    Player.objects.filter(pk=readers[1].pk).update(role=Player.Role.ORGANISER)
    for watcher in (room.organiser, readers[1], cast.player(room.club, "Milo Member")):
        assert (await venue.join(table, watcher.user)).close_code == Goodbye.NOT_ALLOWED
    assert (Result.objects.count(), room.first.log.count()) == (0, 0)
    assert (
        "This table has finished"
        in cast.signed_in(readers[2]).get(room.first.get_absolute_url()).text
    )
    with pytest.raises(Refused, match="comes by itself"):
        leagues.score(room.first, [0] * 6, by=room.organiser)

    await venue.restart()
    assert await room.play(venue, room.second, standing=range(6)) == first
    assert len(first) == 2
    assert [shown_to(reader, room.first) for reader in readers] == [True] * 3

    strike_out_result(room.second, by=room.organiser)
    assert table_for(room.second, by=room.organiser).deal_key == ""


async def test_each_seat_is_placed_against_that_seat_at_the_other_table(venue, room):
    await room.play(venue, room.first, standing=[0])
    await room.play(venue, room.second, standing=[1])
    assert Result.objects.get(match=room.first).scores == [5, 0, 0, 0, 0, -5]

    def placings(season):
        return {name: row.line.cells[-2:] for name, row in leagues.rows(season).items()}

    # The dealers both lost the ante, and so are level with those who folded at both tables.
    found = placings(room.season)
    stakes_and_placings = [("+2.5", "100"), ("−2.5", "0"), *[("0.0", "50")] * 4]
    assert [found[str(player)] for player in room.first.entrants] == stakes_and_placings
    page = cast.signed_in(room.organiser).get(room.night.get_absolute_url()).text
    assert (page.count("<b>+2.5"), page.count("<b>−2.5")) == (2, 2)
    sheet = to_csv(exports.results(room.season))
    assert placings(start_from(room.club, "loo", sheet)) == found
    assert "2.5" in to_csv(sheet_standings(results("loo", sheet), "loo")).decode()


@pytest.mark.parametrize("ending", ["scored", "postponed", "abandoned"])
async def test_results_wait_only_while_another_table_may_play_those_cards(venue, room, ending):
    await room.play(venue, room.first, standing=[0])
    with pytest.raises(Refused, match="waiting for its last table"):
        close_season(room.season, {})
    sheets = cast.signed_in(room.organiser).get(leagues.address("night_results", room.night))
    assert [bool(sheet.form) for sheet in sheets.context["sheets"]] == [False, True]
    room.second.refresh_from_db()
    if ending == "scored":
        leagues.score(room.second, [0] * 6)
    elif ending == "postponed":
        postpone(room.second, room.second.starts_at + leagues.WEEK)
        assert table_for(room.second, by=room.organiser).deal_key == ""
    else:
        await room.start(venue, room.second)
        abandon(room.second, by=room.organiser)
    assert Result.objects.counting().get(match=room.first).scores == [5, 0, 0, 0, 0, -5]
