from games.models.books import BookReader, BookWipe, SignalBook
from games.models.leases import Lease
from games.models.tables import JournalEntry, Seat, Table, UnreadableJournal
from games.models.tallies import Tally

__all__ = [
    "BookReader",
    "BookWipe",
    "JournalEntry",
    "Lease",
    "Seat",
    "SignalBook",
    "Table",
    "Tally",
    "UnreadableJournal",
]
