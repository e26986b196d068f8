"""Signal books: sealed in the database, and opened only for those whom the team lets in."""

from games.books.readers import Viewer, shut_out

__all__ = ["Viewer", "shut_out"]
