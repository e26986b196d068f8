"""Ways to rank entries, each with its columns, its cross-table and its wording."""
