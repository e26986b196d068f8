"""Signal books: one that an impostor wants to read, and one that has been wiped."""

from django.contrib.sessions.backends.db import SessionStore

from games.books import Viewer, readers
from games.books.desk import edit_book, open_book
from tests.remote import cookie_of

NOTES = "Tug the left ear twice, then say “Pam”."


def write_book(story):
    """Gives the cookie of someone who got into the writer's login with an organiser's link."""
    book, (writer, teammate) = story.teams[0].book_id, (one.user for one in story.rosters[0])
    viewer = Viewer(writer.pk, writer.credential)
    signal = {"gestures": ["wink", "ear"], "meaning": "winner"}
    edit_book(book, viewer, {"action": "add", "signal": signal})
    edit_book(book, viewer, {"action": "notes", "notes": NOTES})
    cookie = cookie_of(writer)
    session = SessionStore(cookie.partition("=")[2])
    session["credential"] = "from a link"
    session.save()
    open_book(book, Viewer(teammate.pk, teammate.credential))
    open_book(book, Viewer.of(writer.pk, session))
    return cookie


def wipe_book(story):
    """A stranger is let in and disowned, and the old book can still be brought back."""
    book, users = story.teams[4].book_id, [player.user for player in story.rosters[4]]
    writer, teammate = (Viewer(one.pk, one.credential, "Safari on an iPhone") for one in users)
    stranger = Viewer(teammate.user_id, "from a link")

    def let_in(viewer):
        open_book(book, viewer)
        asking = story.teams[4].book.readers.get(credential=viewer.credential)
        edit_book(book, writer, {"action": "approve", "request": asking.pk})
        return asking.pk

    edit_book(book, writer, {"action": "notes", "notes": "Yawn for four of a kind."})
    edit_book(book, writer, {"action": "disown", "reader": let_in(stranger)})
    let_in(teammate)
    edit_book(book, writer, {"action": "restart"})
    # The new book is then known to someone who should not know it.
    readers.expose(book)
