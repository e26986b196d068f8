from games.models.books import BookReader, SignalBook
from games.models.tables import JournalEntry, Seat, Table

__all__ = ["BookReader", "JournalEntry", "Seat", "SignalBook", "Table"]
