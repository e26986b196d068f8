"""Running tables: one actor for each, over a shared journal."""
