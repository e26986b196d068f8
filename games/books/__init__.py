"""Signal books: sealed in the database, and opened only for those whom the team lets in."""

from games.books.clearing import erase, move_if_blank
from games.books.readers import shut_out
from games.books.viewers import Viewer

__all__ = ["Viewer", "erase", "move_if_blank", "shut_out"]
