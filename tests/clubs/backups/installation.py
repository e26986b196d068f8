"""A small installation to back up, and ways to look inside a backup."""

import json
import zipfile

from clubs.league.scores import Score
from clubs.members import partnerships
from clubs.models import Club, Player, Result
from clubs.results.recording import record_result
from games.books import Viewer
from games.books.contents import Contents
from games.books.desk import edit_book
from games.models import JournalEntry, Table
from tests import cast
from tests.people import give_password, share_book

NOTES = "Tug the left ear twice."


def fill():
    club = Club.objects.create(name="Lantern Street Card Club", slug="lantern")
    owner = cast.player(club, "Łukasz Owner", role=Player.Role.OWNER)
    give_password(owner.user)
    cast.signed_in(owner)
    owls, foxes = cast.team(club, "Owls"), cast.team(club, "Foxes")
    owls.book.sealed = Contents(notes=NOTES).seal()
    owls.book.save()
    partners = [owner, owls.players.first()]
    partnerships.give_book(partners)
    share_book(partnerships.book_of(partners), [player.user for player in partners])
    wiper = Viewer(owner.user_id, "from a link", "Safari on an iPhone")
    edit_book(partnerships.book_of(partners), wiper, {"action": "restart"})
    fixture = cast.fixture(cast.season(club, "loser"), owls, foxes)
    record_result(fixture, Score([2, 5]), source=Result.Source.FORM, by=owner)
    loo = cast.loo_table(cast.season(club, "loo"), list(club.players.order_by("pk")))
    record_result(loo, Score([9, 2, -1, -4, -6]), source=Result.Source.FORM, by=owner)
    table = Table.objects.create(kind=Table.Kind.CASUAL, game_key="loo", size=5, first_dealer=0)
    JournalEntry.objects.create(table=table, seq=1, body={"seat": 1, "do": "stand"})


def contents(file):
    """All that a backup says, but for when it was made."""
    with zipfile.ZipFile(file) as archive:
        found = {
            name: [json.loads(line) for line in archive.read(name).splitlines()]
            for name in archive.namelist()
            if name.endswith(".jsonl")
        }
        return found | json.loads(archive.read("manifest.json")) | {"made_at": None}
