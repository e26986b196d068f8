"""In a drive, partners find their own signal book again, and no rival ever gets it."""

from types import SimpleNamespace

import pytest

from clubs.members import clubs, players
from clubs.members.erasing import erase
from clubs.members.merging import merge
from clubs.models import Match, Partnership
from clubs.nights import seating
from clubs.tables.host import ClubHost
from clubs.tables.opening import table_for
from games.books import Viewer
from games.books.desk import edit_book, open_book
from games.models import BookReader, BookWipe, SignalBook
from tests import cast
from tests.clubs.tables.drives import drive_table
from tests.leagues import season_of
from tests.people import NOTES, share_book


@pytest.fixture
def room(club):
    """Ann and Cy have written a book, against Bo and Di."""
    names = ("ann", "bo", "cy", "di", "ed", "flo")
    room = SimpleNamespace(**{name: cast.player(club, name.title()) for name in names})
    room.season = season_of(club, "loser", "drive", tables="mixed")
    room.table = drive_table(room.season, room.ann, room.bo, room.cy, room.di)
    room.book = books_at(room.table)[0]
    share_book(room.book, [room.ann.user, room.cy.user])
    return room


def books_at(table):
    return [sitter.book_id for sitter in ClubHost().line_up(table)]


def viewer(player):
    return Viewer(player.user_id, player.user.credential)


def shown(book, player):
    return open_book(book, viewer(player)).shown


def test_the_same_pair_has_the_same_book_in_any_seats_and_any_season(room, club):
    later = season_of(club, "loser", "ladder")
    match = cast.loo_table(later, [room.ed, room.cy, room.flo, room.ann])
    first, second, third, fourth = books_at(table_for(match, by=room.ed))
    assert room.book == second == fourth != first == third
    assert not any(sitter.is_substitute for sitter in ClubHost().line_up(room.table))


def test_new_partners_and_a_three_have_other_books(room):
    rivals = books_at(drive_table(room.season, room.ann, room.cy, room.bo, room.di))
    threes = drive_table(room.season, room.ann, room.bo, room.cy, room.di, room.ed, room.flo)
    assert len({*books_at(room.table), *rivals, *books_at(threes)}) == 6
    assert books_at(room.table)[0] == room.book


def test_after_a_swap_the_newcomer_gets_a_blank_book(room):
    match = Match.objects.get(table=room.table)
    seating.swap(match.round, room.cy, room.ed)
    match.refresh_from_db()
    assert room.book not in books_at(table_for(match, by=room.ann))


def test_loo_has_no_books(club):
    sitters = [cast.player(club, f"Player {n}") for n in range(5)]
    table = table_for(cast.loo_table(cast.season(club, "loo"), sitters), by=sitters[0])
    assert (books_at(table), Partnership.objects.count()) == ([None] * 5, 0)


@pytest.mark.parametrize("change", [players.leave, lambda one: players.change_login(one, None)])
def test_a_login_that_is_no_longer_the_players_loses_the_book(room, change):
    user_id = room.cy.user_id
    change(room.cy)
    assert not BookReader.objects.filter(user=user_id)
    assert (shown(room.book, room.ann)["notes"], shown(room.book, room.ann)["exposed"]) == (
        NOTES,
        True,
    )


def test_erasing_empties_the_book_and_passes_no_threes_book_to_a_pair(room):
    table = drive_table(room.season, room.ann, room.bo, room.cy, room.di, room.ed, room.flo)
    three = books_at(table)[0]
    share_book(three, [room.ann.user, room.cy.user, room.ed.user])
    edit_book(three, viewer(room.ann), {"action": "restart"})
    erase(room.ed)
    assert (SignalBook.objects.get(pk=three).sealed, BookWipe.objects.count()) == ("", 0)
    assert books_at(drive_table(room.season, room.ann, room.bo, room.cy, room.di))[0] == room.book


@pytest.mark.parametrize("has_blank_book", [False, True])
def test_a_merged_player_finds_their_book(room, club, has_blank_book):
    kept = cast.player(club, "Cyril", login=False)
    if has_blank_book:
        drive_table(room.season, room.ann, room.bo, kept, room.di)
    merge(kept, room.cy)
    book = books_at(drive_table(room.season, room.ann, room.bo, kept, room.di))[0]
    assert shown(book, kept)["notes"] == shown(book, room.ann)["notes"] == NOTES
    assert Partnership.objects.count() == SignalBook.objects.count() == 2


def test_an_organiser_who_merges_a_player_into_themselves_still_waits(room, owner):
    merge(owner, room.cy)
    book = books_at(drive_table(room.season, room.ann, room.bo, owner, room.di))[0]
    assert shown(book, owner)["access"] == "waiting"
    assert shown(book, room.ann)["exposed"]


def test_of_two_written_books_the_kept_players_stays(room):
    book = books_at(drive_table(room.season, room.ann, room.bo, room.ed, room.di))[0]
    edit_book(book, viewer(room.ed), {"action": "notes", "notes": "Ed's own"})
    merge(room.ed, room.cy)
    assert room.ed.partnerships.get().book_id == book
    assert shown(book, room.ed)["notes"] == "Ed's own"
    assert not SignalBook.objects.filter(pk=room.book)


def test_merging_partners_into_one_leaves_no_book(room):
    Match.objects.all().delete()
    merge(room.ann, room.cy)
    assert not room.ann.partnerships.exists()
    assert not SignalBook.objects.filter(pk=room.book)


def test_the_books_go_with_the_club(room, club):
    edit_book(room.book, viewer(room.ann), {"action": "restart"})
    clubs.delete_club(club)
    assert not SignalBook.objects.exists()
    assert not BookWipe.objects.exists()
