"""Several processes: PostgreSQL says which owns a table, and the rest relay over Redis."""
